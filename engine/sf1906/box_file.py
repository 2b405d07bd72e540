"""Reads the file in which an owner describes their box, and explains its mistakes by line."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from engine.errors import Mistake
from engine.sf1906 import toml_lines
from engine.sf1906.state import ACTIONS, MAP_CARDS, SPACES
from engine.sf1906.toml_lines import Item
from engine.sf1906.vocabulary import meaning
from engine.text import excerpt, squeeze

VERSION = 1
MOST_CARDS = 24
MOST_PLOTS = 20
MOST_WORDS = 24
MOST_NAME_CHARS = 40
HIGHEST_NUMBER = 99

_SECTIONS = {squeeze(name): name for name in ("version", "icons", "colours", "action-cards", "map-cards")}
_SECTIONS["colors"] = "colours"
_PLOT_HINT = 'Write a colour, a number and, if it has any, rubble: "blue 5 rubble".'

T = TypeVar("T")


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return f"'{excerpt(str(value))}'"


def _name(text: str) -> str:
    """One of the owner's own words, as it will be shown and said."""
    visible = "".join(c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf")
    name = " ".join(visible.split())
    if not squeeze(name):
        raise Mistake(f"{_shown(text)} cannot be said or typed as a name. Use a letter or a digit in it.")
    if len(name) > MOST_NAME_CHARS or not name.isprintable():
        raise Mistake(f"{_shown(text)} is no name. Use at most {MOST_NAME_CHARS} printable characters.")
    return name


def _action(text: str) -> str:
    if action := meaning("action", text):
        return action
    raise Mistake(f"{_shown(text)} is not an action. Use one of: {', '.join(ACTIONS)}.")


def _plot_words(text: str) -> list[str]:
    words = re.split(r"[\s,;]+", text.strip())
    if any(word.isdecimal() for word in words):
        return [word for word in words if squeeze(word)]
    # "red3", and "빨강3잔해" as Korean is often typed.
    joined = re.fullmatch(r"(\D*[^\W\d])[-:]?(\d+)(\D*)", text.strip())
    return [word for part in joined.groups() for word in re.split(r"[\s,;]+", part) if squeeze(word)] if joined else []


class _Reader:
    """Reads on past a mistake, so that one check names them all."""

    def __init__(self) -> None:
        self.mistakes: list[tuple[int, str]] = []
        self.colours: dict[str, str] = {}

    def wrong(self, item: Item, message: str) -> None:
        self.mistakes.append((item.line, message))

    def each(self, item: Item, owner: str, most: int, read: Callable[[str], T]) -> list[T]:
        """Reads every text of a list."""
        if not isinstance(item.value, list):
            self.wrong(item, f'{owner} must be a list in square brackets, like ["…", "…"], not {_shown(item.value)}.')
            return []
        if len(item.value) > most:
            self.wrong(item, f"{owner} has {len(item.value)} entries. The limit is {most}.")
            return []
        values = []
        for entry in item.value:
            try:
                if not isinstance(entry.value, str):
                    raise Mistake(f"{_shown(entry.value)} must be text in quotes.")
                values.append(read(entry.value))
            except Mistake as error:
                self.wrong(entry, f"{owner}: {error}")
        return values

    def sections(self, items: dict[str, Item]) -> dict[str, Item]:
        found: dict[str, Item] = {}
        for key, item in items.items():
            if (section := _SECTIONS.get(squeeze(key))) is None:
                self.wrong(item, f"{_shown(key)} is unknown. A box has icons, colours, [action-cards] and [map-cards].")
            elif section in found:
                self.wrong(item, f"{section} is given on line {found[section].line} already. Join the two.")
            else:
                found[section] = item
        return found

    def icons(self, item: Item) -> list[str]:
        seen: set[str] = set()

        def icon(text: str) -> str:
            if squeeze(name := _name(text)) in seen:
                raise Mistake(f"{_shown(text)} is listed twice. Remove one.")
            seen.add(squeeze(name))
            return name

        return self.each(item, "icons", MOST_WORDS, icon)

    def colour(self, text: str) -> str:
        """The first spelling of a colour stands for all of them."""
        name = _name(text)
        if squeeze(name) not in self.colours and len(self.colours) >= MOST_WORDS:
            raise Mistake(f"{_shown(text)} is one colour too many. The limit is {MOST_WORDS}.")
        return self.colours.setdefault(squeeze(name), name)

    def plot(self, text: str) -> dict[str, Any]:
        words = _plot_words(text) if len(text) <= 3 * MOST_NAME_CHARS else []
        numbers = [index for index, word in enumerate(words) if word.isdecimal()]
        if len(numbers) != 1 or not numbers[0]:
            raise Mistake(f"{_shown(text)} is not a plot. {_PLOT_HINT}")
        colour, number, rest = words[: numbers[0]], int(words[numbers[0]]), " ".join(words[numbers[0] + 1 :])
        if rest and not meaning("plot", rest):
            raise Mistake(f"in {_shown(text)}, {_shown(rest)} is not understood. {_PLOT_HINT}")
        if any(meaning("plot", word) for word in colour):
            raise Mistake(f"in {_shown(text)}, the rubble must come last. {_PLOT_HINT}")
        if number > HIGHEST_NUMBER:
            raise Mistake(f"in {_shown(text)}, the number is above the limit of {HIGHEST_NUMBER}.")
        return {"colour": self.colour(" ".join(colour)), "number": number, "rubble": bool(rest)}

    def cards(self, table: Item, section: str) -> Iterable[tuple[str, Item]]:
        if not isinstance(table.value, dict):
            self.wrong(table, f"write [{section}] on a line of its own, and one card a line below it.")
            return
        if len(table.value) > MOST_CARDS:
            self.wrong(table, f"[{section}] has {len(table.value)} cards. The limit is {MOST_CARDS}.")
            return
        lines: dict[str, int] = {}
        for key, item in table.value.items():
            try:
                name = _name(key)
                if squeeze(name) in _SECTIONS:
                    raise Mistake(f"{name} is taken for a card here. Move it above the first [heading].")
                if squeeze(name) in lines:
                    raise Mistake(f"card {name} has the name of the card on line {lines[squeeze(name)]}. Rename one.")
            except Mistake as error:
                self.wrong(item, str(error))
            else:
                lines[squeeze(name)] = item.line
                yield name, item

    def action_cards(self, table: Item) -> dict[str, list[str]]:
        cards = {}
        for name, item in self.cards(table, "action-cards"):
            if isinstance(item.value, list) and len(item.value) != SPACES:
                self.wrong(item, f"action card {name} needs {SPACES} actions, left to right, not {len(item.value)}.")
            cards[name] = self.each(item, f"action card {name}", MOST_WORDS, _action)
        return cards

    def map_cards(self, table: Item) -> dict[str, list[dict[str, Any]]]:
        cards = {}
        for name, item in self.cards(table, "map-cards"):
            if item.value == []:
                self.wrong(item, f'map card {name} has no plots. List them like ["red 3", "blue 5 rubble"].')
            cards[name] = self.each(item, f"map card {name}", MOST_PLOTS, self.plot)
        if isinstance(table.value, dict) and len(table.value) < MAP_CARDS:
            self.wrong(table, f"a city needs {MAP_CARDS} map cards, and [map-cards] has {len(table.value)}.")
        return cards


def _check_version(item: Item) -> None:
    version = str(item.value).strip().removesuffix(".0")
    if version.isdecimal() and len(version) < 10 and int(version) > VERSION:
        raise Mistake(f"line {item.line}: a newer automa-table wrote this box (version {version}). Upgrade to use it.")
    if version != str(VERSION):
        raise Mistake(f"line {item.line}: {_shown(item.value)} is no version. Write version = {VERSION}.")


def parse_box(text: str) -> dict[str, Any]:
    """A `Box` as plain data. Raises `Mistake` for the first mistake, with a note for each further one."""
    reader = _Reader()
    sections = reader.sections(toml_lines.read(text))
    if "version" in sections:
        _check_version(sections["version"])
    icons = reader.icons(sections.get("icons", Item(1, [])))
    reader.each(sections.get("colours", Item(1, [])), "colours", MOST_WORDS, reader.colour)
    action_cards = reader.action_cards(sections.get("action-cards", Item(1, {})))
    map_cards = reader.map_cards(sections["map-cards"]) if "map-cards" in sections else {}
    if "map-cards" not in sections:
        last_line = text.rstrip().count("\n") + 1
        reader.wrong(Item(last_line, None), "the file ends with no [map-cards]. For a model, run: automa box example")
    if reader.mistakes:
        first, *further = (f"line {line}: {what}" for line, what in sorted(reader.mistakes, key=lambda it: it[0]))
        mistake = Mistake(first)
        for note in further:
            mistake.add_note(note)
        raise mistake
    return {"icons": icons, "colours": [*reader.colours.values()], "action_cards": action_cards, "map_cards": map_cards}
