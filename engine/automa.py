"""What an automa provides. Its folder has `automa.py`, with an instance named `AUTOMA`, and `locale/`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from engine.commands import Command, Form
from engine.events import Event
from engine.panels import Panel
from engine.rules import Rules
from engine.settings import Setting
from engine.state import S, Score, Turn


class Automa(ABC, Generic[S]):
    name: str
    state_type: type[S]
    rules: Rules[S]
    settings: tuple[Setting, ...]
    # The answers to each kind of question, for `automa hear`, which has no game to ask.
    kinds: Mapping[str, tuple[Form, ...]]

    @abstractmethod
    def new(self, settings: Mapping[str, Any], seed: int) -> S:
        """A game with its first steps on the agenda. `settings` has every parsed setting, None where it is not set.

        Raises `Mistake` for settings that do not go together.
        """

    @abstractmethod
    def contradicts(self, state: S, name: str, given: Mapping[str, Any]) -> bool:
        """Whether one of the parsed settings in `given` differs from what this game is played with."""

    def begin(self, turn: Turn[S], command: Command) -> None:
        """Runs before every command. `turn.before` keeps the state as it was."""

    @abstractmethod
    def is_scoring(self, state: S) -> bool:
        """Whether play has ended, so that `end game` has nothing left to do."""

    @abstractmethod
    def end_early(self, turn: Turn[S]) -> None:
        """Replaces the agenda with the scoring."""

    @abstractmethod
    def score(self, state: S) -> Score | None: ...

    @abstractmethod
    def view(self, state: S) -> dict[str, Any]:
        """The JSON field `state`."""

    @abstractmethod
    def panels(self, state: S) -> Sequence[Panel]: ...

    @abstractmethod
    def status(self, state: S) -> Sequence[Event]:
        """The table, read out."""

    @abstractmethod
    def resumed(self, state: S) -> Sequence[Event]:
        """A short word on where a resumed game stands. The last announcement is repeated after it."""

    @abstractmethod
    def put_back(self, now: S, earlier: S) -> Sequence[Event]:
        """What the player must move on the table to get from `now` to `earlier`, the state one input before it."""
