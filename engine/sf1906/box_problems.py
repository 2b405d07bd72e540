"""What can be wrong with a box file."""

from collections.abc import Iterable
from typing import Any

from engine.errors import Mistake
from engine.events import Datum, Event
from engine.text import excerpt


def shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return f"'{excerpt(str(value))}'"


class Problem(Exception):
    """`text` is for someone editing the file. The event says it in any language, for someone using the page's form."""

    def __init__(self, text: str, kind: str = "layout", /, **data: Datum) -> None:
        super().__init__(text)
        self.text = text
        self.event = Event(f"box_problem_{kind}", data)


class BadBox(Mistake):
    """Its text is the first problem, and it has a note for each further one."""

    def __init__(self, found: Iterable[tuple[int, Problem]]) -> None:
        in_order = sorted(found, key=lambda pair: pair[0])
        first, *further = (f"line {line}: {problem.text}" for line, problem in in_order)
        super().__init__(first)
        for note in further:
            self.add_note(note)
        self.problems = [(line, problem.event) for line, problem in in_order]


def bad_line(line: int, text: str, kind: str = "layout") -> BadBox:
    return BadBox([(line, Problem(text, kind))])
