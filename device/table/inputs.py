"""What sources post to the table loop."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from engine.events import Event


@dataclass(frozen=True)
class Line:
    """Typed, or sent by the page. Without a serial it answers whatever is open."""

    text: str
    serial: int | None = None


@dataclass(frozen=True)
class Phrase:
    """A command that was heard, in words that parse. `serial` is that of the moment when the speech began.

    One that is not `sure` is put to the player as "Did you say …?".
    """

    text: str
    serial: int
    sure: bool = True


@dataclass(frozen=True)
class Misheard:
    """Speech that seemed meant for the box, but was no command. It gets an earcon and no words."""


@dataclass(frozen=True)
class Roll:
    """A die come to rest. `serial` is that of the moment when its motion began; `source` is "camera" or "gpio".

    With no `value`, `dice` is how many dice were seen.
    """

    value: int | None
    serial: int
    source: str
    dice: int = 1


@dataclass(frozen=True)
class Press:
    """The "next" button."""


@dataclass(frozen=True)
class Notice:
    """A device has failed or come back. `event` is spoken; `detail`, the cause and the fix, goes to stderr."""

    device: str
    working: bool
    event: Event
    detail: str = ""


@dataclass(frozen=True)
class Crash:
    """A source has met an error that must end the program, such as a recording that is cut off."""

    error: BaseException


@dataclass(frozen=True)
class Errand:
    """Work for the loop's own thread, which alone may touch the game and the saves."""

    run: Callable[[], None]


Input: TypeAlias = Line | Phrase | Misheard | Roll | Press | Notice | Crash | Errand
