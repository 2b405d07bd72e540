"""The game's words in every language, for settings and box files, which owners write in their own."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from engine.text import squeeze


@cache
def _word_tables() -> list[dict[str, Any]]:
    files = sorted((Path(__file__).parent / "locale").glob("*.toml"))
    return [tomllib.loads(path.read_text(encoding="utf-8-sig"))["words"] for path in files]


def meaning(table: str, text: str) -> str | None:
    """The option of `[words.<table>]` that the text names in any language."""
    word = squeeze(text)
    options = (
        option for tables in _word_tables() for option, ways in tables[table].items() if word in map(squeeze, ways)
    )
    return next(options, None)
