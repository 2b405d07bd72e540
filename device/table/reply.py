"""What the table gives back for one input, and what the screen and the page are shown."""

from dataclasses import dataclass
from typing import Any, Literal

from engine.events import Event, public
from engine.panels import Panel
from speech.menu import Menu

Earcon = Literal["heard", "not_understood", "die_seen"]


@dataclass(frozen=True)
class Reply:
    """`heard` is the input as understood, in the player's language. `interrupts` drops what is still unspoken."""

    serial: int
    say: str
    events: tuple[Event, ...]
    state: dict[str, Any]
    menu: Menu
    panels: tuple[Panel, ...] = ()
    error: dict[str, str] | None = None
    heard: str | None = None
    earcon: Earcon | None = None
    interrupts: bool = False

    def line(self) -> dict[str, Any]:
        """The JSON line."""
        return {
            "serial": self.serial,
            "say": self.say,
            "events": public(self.events),
            "asking": self.menu.asking,
            "state": self.state,
            "error": self.error,
            "game": self.menu.game,
        }
