"""What every automa's state has, and the scratch pad on which one command changes it."""

from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.events import Datum, Event


class Step(Struct, frozen=True, array_like=True):
    """Something still to do. Saves hold the name and the arguments, so both stay as they are once released."""

    name: str
    args: tuple[int | str | bool | None, ...] = ()


class State(Struct, frozen=True, kw_only=True):
    """Immutable plain data. A field added after a release needs a default, so that older saves still open.

    The first step of the agenda is the open question. An empty agenda is a finished game.
    """

    agenda: tuple[Step, ...] = ()
    seed: int = 0


class Score(Struct, frozen=True):
    """`player` is None where several humans play. `winner` is "ai", "player", "tie" or, in that case, None."""

    ai: int
    player: int | None
    winner: str | None


S = TypeVar("S", bound=State)


class Turn(Generic[S]):
    """All that follows from one command. It is thrown away if the command is refused."""

    __slots__ = ("agenda", "before", "events", "state")

    def __init__(self, state: S) -> None:
        self.before = state
        self.state = state
        # The agenda is worked on here, and written back to the state when the turn ends.
        self.agenda = state.agenda
        self.events: list[Event] = []

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def say(self, type: str, /, **data: Datum) -> None:
        self.events.append(Event(type, data))

    def then(self, *steps: Step) -> None:
        """Puts steps at the front of the agenda, to be done in the order given."""
        self.agenda = steps + self.agenda
