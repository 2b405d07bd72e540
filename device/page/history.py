"""The game's log, with each input put back into the player's language."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from device.page.words import capital
from engine import catalogue
from engine.commands import END_GAME, YES_OR_NO
from engine.events import Refused
from speech.languages import ENGLISH
from speech.parser import parse
from speech.phrasebook import phrasebook


@lru_cache(maxsize=1024)
def _in_language(typed: str, lang: str, game: str) -> str:
    """A line with the owner's own words in it fits no general form, and stays as it was typed."""
    if lang == ENGLISH:
        return typed
    automa = catalogue.load(game)
    answers = (form for forms in automa.kinds.values() for form in forms)
    forms = (*answers, *(aside.form for aside in automa.rules.asides.values()), *YES_OR_NO, END_GAME)
    try:
        return phrasebook(lang, game).phrase(*parse(typed, forms, ENGLISH, game))
    except (Refused, LookupError):
        return typed


def entries(log: Sequence[tuple[str | None, str]], lang: str, game: str | None) -> list[dict[str, Any]]:
    """The newest first."""
    return [
        {"input": capital(_in_language(typed, lang, game)) if typed and game else None, "say": say}
        for typed, say in reversed(log)
    ]
