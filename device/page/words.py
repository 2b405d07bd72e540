"""The page's own words, and a game's labels, in one language."""

import re
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from engine.events import Event
from engine.panels import Label
from speech.languages import ENGLISH
from speech.narrator import MissingWording, Narrator, narrator, word_id

LOCALE = Path(__file__).parent / "locale"
# An Ares map has some hundred labels, of which a move changes a few.
REMEMBERED_LABELS = 2048

_MESSAGE = re.compile(r"^page_(\w+) *=", re.MULTILINE)


def _narrator(lang: str, game: str | None) -> Narrator:
    # A language that has been added without a file for the page gets the English buttons.
    own = LOCALE / f"{lang}.ftl"
    return narrator(lang, game, own if own.is_file() else LOCALE / f"{ENGLISH}.ftl")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Words:
    def __init__(self, lang: str, game: str | None) -> None:
        self.lang = lang
        self._game = game
        self._labels: dict[bytes, str] = {}

    def text(self, event: Event, attribute: str | None = None) -> str:
        """In English where this language has a gap, and empty where that has one too."""
        for lang in dict.fromkeys((self.lang, ENGLISH)):
            try:
                return _narrator(lang, self._game).text(event, attribute)
            except MissingWording:
                continue
        return ""

    def label(self, label: Label) -> str:
        if not isinstance(label, Event):
            return str(label)
        if (key := msgspec.json.encode(label)) not in self._labels:
            if len(self._labels) >= REMEMBERED_LABELS:
                self._labels.clear()
            self._labels[key] = self.text(label)
        return self._labels[key]

    def name(self, table: str, option: str) -> str:
        """The message `<table>_<option>`, or else the option as it is."""
        return capital(self.label(Event(word_id(table, option))) or option)

    def hint(self, table: str, option: str) -> str:
        event = Event(word_id(table, option))
        return self.text(event, "hint") if _narrator(self.lang, self._game).has(event, "hint") else ""


@cache
def words(lang: str, game: str | None) -> Words:
    return Words(lang, game)


@lru_cache
def page_words(lang: str) -> dict[str, str]:
    """Every message `page_<name>`, by its name. The script fills in the marks such as `%1`."""
    names = _MESSAGE.findall((LOCALE / f"{ENGLISH}.ftl").read_text(encoding="utf-8"))
    return {name: words(lang, None).text(Event(f"page_{name}")) for name in names}
