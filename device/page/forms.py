"""A menu's forms as the script needs them to make buttons, and the way back from a tap to a typed line."""

from collections.abc import Mapping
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
            "die": form.slots == ROLL.slots,
            "slots": [_slot(slot, menu.book) for slot in form.slots],
            "phrases": phrases,
        }
        for index, form in enumerate(menu.offered)
        if _can_be_filled(form) and (phrases := _phrases(form, menu.book))
    ]


def _fits(slot: Slot | None, value: Any) -> bool:
    if isinstance(slot, Number):
        return isinstance(value, int)
    if isinstance(slot, Choice) and slot.many:
        return isinstance(value, tuple) and bool(value)
    return slot is not None and isinstance(value, str)


def typed(menu: Menu, form_id: int, args: Mapping[str, Any]) -> str:
    """The line that a tap stands for. It is taken like any other, so a tap can do nothing that a line cannot."""
    if not 0 <= form_id < len(menu.offered):
        raise malformed("No such form is offered.")
    form = menu.offered[form_id]
    slots = {slot.name: slot for slot in form.slots}
    given = Command(form.name, dict(args))
    try:
        if all(_fits(slots.get(name), value) for name, value in args.items()):
            return menu.typed(check(given, [form]), given)
    except (Refused, LookupError):
        pass
    raise malformed(f"Those values do not fill the form {form.name}.")
