"""The player's preferences: kept with the saves, and overridden for one run by the options and the settings file."""

from typing import Any

from msgspec.structs import replace

from device.saves.store import Store
from device.settings import STEPS, Settings
from engine.commands import Command
from engine.events import Event, Refused, event
from speech import languages

_NUDGES = {"slower": ("speed", -1), "faster": ("speed", 1), "quieter": ("volume", -1), "louder": ("volume", 1)}
_SWITCHES = {
    "brief": ("brief", True),
    "full": ("brief", False),
    "step_by_step": ("step_by_step", True),
    "all_at_once": ("step_by_step", False),
    "virtual_die": ("virtual_die", True),
    "real_die": ("virtual_die", False),
}
COMMANDS = frozenset((*_NUDGES, *_SWITCHES, "language"))


class Choices:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        stored = store.preferences()
        self.now = replace(
            stored,
            lang=settings.lang or (stored.lang if stored.lang in languages.names() else languages.ENGLISH),
            virtual_die=stored.virtual_die if settings.die == settings.camera == "auto" else settings.die == "virtual",
        )

    def change(self, **changes: Any) -> None:
        """Only the change is stored, so that an option given for one run does not outlast it."""
        self._store.prefer(replace(self._store.preferences(), **changes))
        self.now = replace(self.now, **changes)

    def take(self, given: Command) -> Event:
        """Carries out one of `COMMANDS`."""
        if given.name == "language":
            self.change(lang=given.args["language"])
        elif given.name in _SWITCHES:
            name, on = _SWITCHES[given.name]
            self.change(**{name: on})
        else:
            name, step = _NUDGES[given.name]
            if abs(level := getattr(self.now, name) + step) > STEPS:
                raise Refused("at_limit")
            self.change(**{name: level})
        return event(f"chose_{given.name}")
