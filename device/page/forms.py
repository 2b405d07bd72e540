"""A menu's forms as the script needs them to make buttons, and the way back from a tap to a typed line."""

from functools import lru_cache
from typing import Any

from device.page.errors import malformed
from engine.commands import ROLL, Choice, Command, Form, Number, Slot, Text, check
from engine.events import Refused
from speech.menu import Menu
from speech.phrasebook import Phrasebook, plain
from speech.templates import slot_name

GROUPS = ("answers", "objections", "corrections", "general")


def _slot(slot: Slot, book: Phrasebook) -> dict[str, Any]:
    common = {"name": slot.name, "optional": slot.optional}
    if isinstance(slot, Number):
        return {**common, "type": "number", "low": slot.low, "high": slot.high}
    if isinstance(slot, Text):
        return {**common, "type": "text", "known": slot.spoken}
    options = [{"value": option, "label": book.word(slot, option)} for option in slot.options]
    return {**common, "type": "many" if slot.many else "choice", "options": options}


def _phrases(form: Form, book: Phrasebook) -> list[list[str]]:
    """The usual phrase for each set of slots that may be filled, as its words and its `{slot}`s."""
    usual: dict[frozenset[str], list[str]] = {}
    for pattern in book.patterns(form):
        usual.setdefault(frozenset(filter(None, map(slot_name, pattern))), [plain(token) for token in pattern])
    return list(usual.values())


def _can_be_filled(form: Form) -> bool:
    return all(slot.optional or not isinstance(slot, Choice) or slot.options for slot in form.slots)


@lru_cache(maxsize=64)
def describe(menu: Menu) -> list[dict[str, Any]]:
    """Each form that is offered. Its `id` is its place among them."""
    return [
        {
            "id": index,
            "name": form.name,
            "group": next(group for group in GROUPS if form in getattr(menu, group)),
            "costly": form.costly,
            "die": form.slots == ROLL.slots,
            "slots": [_slot(slot, menu.book) for slot in form.slots],
            "phrases": phrases,
        }
        for index, form in enumerate(menu.offered)
        if _can_be_filled(form) and (phrases := _phrases(form, menu.book))
    ]


def _fits(slot: Slot, value: Any) -> bool:
    if isinstance(slot, Number):
        return isinstance(value, int)
    if isinstance(slot, Choice) and slot.many:
        return isinstance(value, tuple) and bool(value)
    return isinstance(value, str)


def typed(menu: Menu, given: Command) -> str:
    """The line that a tap stands for. It is taken like any other, so a tap can do nothing that a line cannot."""
    fitting = [
        form
        for form in menu.offered
        if all(
            any(slot.name == name and _fits(slot, value) for slot in form.slots) for name, value in given.args.items()
        )
    ]
    try:
        return menu.typed(check(given, fitting), given)
    except (Refused, LookupError):
        raise malformed("Those values fill no form that is offered.") from None
