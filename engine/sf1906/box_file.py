"""Reads the file in which an owner describes their box, and explains its mistakes by line."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from engine.sf1906 import toml_lines
from engine.sf1906.box_problems import BadBox, Problem, bad_line, shown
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

T = TypeVar("T")


def _too_many(text: str, most: int) -> Problem:
    return Problem(f"{text}. The limit is {most}.", "too_many", most=most)


def _name(text: str) -> str:
    """One of the owner's own words, as it will be shown and said."""
    visible = "".join(c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf")
    name = " ".join(visible.split())
    if not squeeze(name):
        fault = "cannot be said or typed as a name. Use a letter or a digit in it."
    elif len(name) > MOST_NAME_CHARS or not name.isprintable():
        fault = f"is no name. Use at most {MOST_NAME_CHARS} printable characters."
    else:
        return name
    raise Problem(f"{shown(text)} {fault}", "name", text=excerpt(text), most=MOST_NAME_CHARS)


def _action(text: str) -> str:
    if action := meaning("action", text):
        return action
    raise Problem(f"{shown(text)} is not an action. Use one of: {', '.join(ACTIONS)}.", "action", text=excerpt(text))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def _plot_parts(text: str) -> tuple[str, str, str] | None:
    """What comes before the plot's one number, the number, and what comes after it."""
    words = _words(text)
    match [index for index, word in enumerate(words) if word.isdecimal()]:
        case [at] if at:
            return " ".join(words[:at]).rstrip(" :-–"), words[at], " ".join(words[at + 1 :])
        # "red3", and "빨강3잔해" as Korean is often typed.
        case [] if joined := re.fullmatch(r"(\D*[^\W\d])[-:]?(\d+)(\D*)", text.strip()):
            return joined[1], joined[2], joined[3].strip()
    return None


def _plot(text: str) -> tuple[str, int, bool]:
    parts = _plot_parts(text) if len(text) <= 3 * MOST_NAME_CHARS else None
    colour, number, rest = parts or ("", "", "")
    if not parts:
        fault = f"{shown(text)} is not a plot"
    elif rest and not meaning("plot", rest):
        fault = f"in {shown(text)}, {shown(rest)} is not understood"
    elif any(meaning("plot", word) for word in _words(colour)):
        fault = f"in {shown(text)}, the rubble must come last"
    elif int(number) > HIGHEST_NUMBER:
        fault = f"in {shown(text)}, the number is above the limit of {HIGHEST_NUMBER}"
    else:
        return colour, int(number), bool(rest)
    fix = 'Write a colour, a number and, if it has any, rubble: "blue 5 rubble".'
    raise Problem(f"{fault}. {fix}", "plot", text=excerpt(text), highest=HIGHEST_NUMBER)


class _Reader:
    """Reads on past a mistake, so that one check names them all."""

    def __init__(self) -> None:
        self.problems: list[tuple[int, Problem]] = []
        self.colours: dict[str, str] = {}
        self.icons: dict[str, str] = {}

    def note(self, item: Item, problem: Problem) -> None:
        self.problems.append((item.line, problem))

    def each(self, item: Item, owner: str, most: int, read: Callable[[str], T]) -> list[T]:
        """Reads every text of a list."""
        if not isinstance(item.value, list):
            self.note(item, Problem(f'{owner} must be a list, like ["…", "…"], not {shown(item.value)}.'))
            return []
        if len(item.value) > most:
            self.note(item, _too_many(f"{owner} has {len(item.value)} entries", most))
            return []
        values = []
        for entry in item.value:
            try:
                if not isinstance(entry.value, str):
                    raise Problem(f"{shown(entry.value)} must be text in quotes.")
                values.append(read(entry.value))
            except Problem as problem:
                problem.text = f"{owner}: {problem.text}"
                self.note(entry, problem)
        return values

    def sections(self, items: dict[str, Item]) -> dict[str, Item]:
        found: dict[str, Item] = {}
        for key, item in items.items():
            if (section := _SECTIONS.get(squeeze(key))) is None:
                known = "icons, colours, [action-cards] and [map-cards]"
                self.note(item, Problem(f"{shown(key)} is unknown. A box has {known}."))
            elif section in found:
                self.note(item, Problem(f"{section} is given on line {found[section].line} already. Join the two."))
            else:
                found[section] = item
        return found

    def icon(self, text: str) -> None:
        if squeeze(name := _name(text)) in self.icons:
            raise Problem(f"{shown(text)} is listed twice. Remove one.", "twice")
        self.icons[squeeze(name)] = name

    def colour(self, text: str) -> str:
        """The first spelling of a colour stands for all of them."""
        name = _name(text)
        if squeeze(name) not in self.colours and len(self.colours) >= MOST_WORDS:
            raise _too_many(f"{shown(text)} is one colour too many", MOST_WORDS)
        return self.colours.setdefault(squeeze(name), name)

    def plot(self, text: str) -> dict[str, Any]:
        colour, number, rubble = _plot(text)
        return {"colour": self.colour(colour), "number": number, "rubble": rubble}

    def cards(self, table: Item, section: str) -> Iterator[tuple[str, Item]]:
        if not isinstance(table.value, dict):
            self.note(table, Problem(f"write [{section}] on a line of its own, and one card a line below it."))
            return
        if len(table.value) > MOST_CARDS:
            self.note(table, _too_many(f"[{section}] has {len(table.value)} cards", MOST_CARDS))
            return
        lines: dict[str, int] = {}
        for key, item in table.value.items():
            try:
                name = _name(key)
                if squeeze(name) in _SECTIONS:
                    raise Problem(f"{name} is taken for a card here. Move it above the first [heading].")
                if earlier := lines.get(squeeze(name)):
                    raise Problem(f"card {name} has the name of the card on line {earlier}. Rename one.", "twice")
            except Problem as problem:
                self.note(item, problem)
            else:
                lines[squeeze(name)] = item.line
                yield name, item

    def action_cards(self, table: Item) -> dict[str, list[str]]:
        cards = {}
        for name, item in self.cards(table, "action-cards"):
            if isinstance(item.value, list) and len(item.value) != SPACES:
                text = f"action card {name} needs {SPACES} actions, left to right, not {len(item.value)}."
                self.note(item, Problem(text, "three_actions"))
            cards[name] = self.each(item, f"action card {name}", MOST_WORDS, _action)
        return cards

    def map_cards(self, table: Item) -> dict[str, list[dict[str, Any]]]:
        cards = {}
        for name, item in self.cards(table, "map-cards"):
            if item.value == []:
                self.note(item, Problem(f'map card {name} has no plots. List them like ["red 3", "blue 5 rubble"].'))
            cards[name] = self.each(item, f"map card {name}", MOST_PLOTS, self.plot)
        if isinstance(table.value, dict) and len(table.value) < MAP_CARDS:
            text = f"a city needs {MAP_CARDS} map cards, and [map-cards] has {len(table.value)}."
            self.note(table, Problem(text, "four_cards"))
        return cards


def _check_version(item: Item) -> None:
    version = str(item.value).strip().removesuffix(".0")
    if version.isdecimal() and len(version) < 10 and int(version) > VERSION:
        raise bad_line(item.line, f"a newer automa-table wrote this box (version {version}). Upgrade to use it.")
    if version != str(VERSION):
        raise bad_line(item.line, f"{shown(item.value)} is no version. Write version = {VERSION}.")


def parse_box(text: str) -> dict[str, Any]:
    """A `Box` as plain data. Raises `BadBox`."""
    reader = _Reader()
    sections = reader.sections(toml_lines.read(text))
    if "version" in sections:
        _check_version(sections["version"])
    reader.each(sections.get("icons", Item(1, [])), "icons", MOST_WORDS, reader.icon)
    reader.each(sections.get("colours", Item(1, [])), "colours", MOST_WORDS, reader.colour)
    action_cards = reader.action_cards(sections.get("action-cards", Item(1, {})))
    map_cards = reader.map_cards(sections["map-cards"]) if "map-cards" in sections else {}
    if "map-cards" not in sections:
        end = Item(text.rstrip().count("\n") + 1, None)
        reader.note(
            end, Problem("the file ends with no [map-cards]. For a model, run: automa box example", "four_cards")
        )
    if reader.problems:
        raise BadBox(reader.problems)
    icons, colours = list(reader.icons.values()), list(reader.colours.values())
    return {"icons": icons, "colours": colours, "action_cards": action_cards, "map_cards": map_cards}
