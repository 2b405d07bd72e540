"""Reads TOML as people type it, keeping the line of every key and value, which `tomllib` forgets."""

import re
import tomllib
from typing import Any, NamedTuple

from engine.sf1906.box_problems import BadBox, bad_line
from engine.text import excerpt
from engine.typed_toml import mended

MOST_DEPTH = 4
# tomllib's time and memory grow with the square of the dots in a key.
MOST_DOTS_A_LINE = 200

_STRING = r'"""(?:\\.|[^\\])*?"{3,5}' r"|'''.*?'{3,5}" r'|"(?:\\.|[^"\\\n])*"' r"|'[^'\n]*'"
_TOKEN = re.compile(rf"#[^\n]*|({_STRING})|([\w+-]+)", re.DOTALL)


class Item(NamedTuple):
    """A table's value is a dict of items, and a list's a list of them. A key's item has the line of the key."""

    line: int
    value: Any


def _syntax_mistake(error: Exception, text: str) -> BadBox:
    lines = text.rstrip().split("\n")
    cause, _, place = str(error).partition(" (at ")
    found = re.match(r"line (\d+)", place)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    quoted = f"'{excerpt(lines[line - 1])}'"
    if "overwrite" in cause or "twice" in cause:
        return bad_line(line, f"{quoted} repeats a name that is used above. Rename or remove one of them.", "twice")
    if "Unclosed array" in cause:
        return bad_line(line, f"a comma or a closing ] is missing at or just before {quoted}.")
    return bad_line(line, f'{quoted} is not TOML ({cause}). Write lines like: A = ["red 3", "blue 5 rubble"]')


class _Locator:
    """Finds each key and value among the file's tokens. `tomllib` keeps their order, so it only looks ahead."""

    def __init__(self, text: str) -> None:
        self._lines: dict[str, list[tuple[int, int]]] = {}
        self._at, self._line = -1, 1
        line, counted = 1, 0
        for token in _TOKEN.finditer(text):
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            if token[1] or token[2]:
                word = token[2] or tomllib.loads(f"word = {token[1]}")["word"]
                self._lines.setdefault(word, []).append((token.start(), line))
        for places in self._lines.values():
            places.reverse()

    def _find(self, word: str) -> int:
        places = self._lines.get(word, [])
        while places and places[-1][0] <= self._at:
            places.pop()
        if places:
            self._at, self._line = places.pop()
        return self._line

    def place(self, value: Any, depth: int = 0) -> Item:
        line = self._line
        if depth > MOST_DEPTH:
            raise bad_line(line, "lists or tables lie too deep within each other.")
        if isinstance(value, dict):
            return Item(line, {k: Item(self._find(k), self.place(v, depth + 1).value) for k, v in value.items()})
        if isinstance(value, list):
            return Item(line, [self.place(item, depth + 1) for item in value])
        return Item(self._find(str(value)) if type(value) in (str, int) else line, value)


def read(text: str) -> dict[str, Item]:
    """Raises `BadBox`."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_DOTS_A_LINE:
            raise bad_line(number, f"this is not a box file: the line has over {MOST_DOTS_A_LINE} dots.")
    try:
        try:
            data = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            text = mended(text)
            data = tomllib.loads(text)
        items: dict[str, Item] = _Locator(text).place(data).value
    except tomllib.TOMLDecodeError as error:
        raise _syntax_mistake(error, text) from None
    except BadBox:
        raise
    except (RecursionError, ValueError):
        raise bad_line(1, "this is not a box file: it has a huge number, or brackets nested too deep.") from None
    return items
