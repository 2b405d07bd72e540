"""Ares as the table sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import asdict

# Importing `repairs` registers them and the reports with the rules.
from engine.ares import ending, forms, readout, repairs, scoring  # noqa: F401
from engine.ares.boards import COORDINATES
from engine.ares.generations import set_up
from engine.ares.options import SETTINGS, Options
from engine.ares.panels import panels
from engine.ares.placing import CONTINUE
from engine.ares.ranges import check_ranges
from engine.ares.state import Game, Play, rules
from engine.automa import Automa
from engine.commands import YES_OR_NO, Command, Form
from engine.events import Event, event
from engine.panels import Panel
from engine.state import Score

_KINDS: dict[str, tuple[Form, ...]] = {
    "card": forms.CARD_FORMS,
    "continue": CONTINUE.answers,
    "player_turn": forms.turn_forms(True, forms.MILESTONES, forms.AWARDS),
    "award_value": (forms.VALUE,),
    "final_greenery": forms.final_greenery_forms(True),
    "confirm": YES_OR_NO,
    **{kind: question.answers for kind, question in ending.NUMBER_QUESTIONS.items()},
}


def _coordinates(space: int) -> dict[str, int]:
    return dict(zip(("row", "space"), COORDINATES[space], strict=True))


class Ares(Automa[Game]):
    name = "ares"
    state_type = Game
    rules = rules
    settings = SETTINGS
    kinds = _KINDS

    def new(self, settings: Mapping[str, Any], seed: int) -> Game:
        return Game(agenda=(set_up(),), seed=seed, options=Options.of(settings))

    def contradicts(self, state: Game, name: str, given: Mapping[str, Any]) -> bool:
        return state.options.contradicts(name, given)

    def begin(self, turn: Play, command: Command) -> None:
        check_ranges(command)
        if turn.state.pause_due:
            turn.set(pause_due=False, placement=None)

    def is_scoring(self, state: Game) -> bool:
        return state.ending and ending.player_greeneries() not in state.agenda

    def end_early(self, turn: Play) -> None:
        ending.begin_ending(turn)

    def score(self, state: Game) -> Score | None:
        return None if state.agenda else scoring.score(state)

    def view(self, state: Game) -> dict[str, Any]:
        score = self.score(state)
        return {
            "board": state.options.board,
            "generation": state.generation,
            "tr": state.rating,
            "cubes": asdict(state.cubes),
            "oxygen": state.oxygen,
            "temperature": state.temperature,
            "oceans": state.oceans,
            "tiles": [
                {**_coordinates(tile.space), "kind": tile.kind, "owner": tile.owner}
                for tile in state.tiles
                if tile.kind != "reserved"
            ],
            "reserved": [_coordinates(tile.space) for tile in state.tiles if tile.kind == "reserved"],
            "milestones": {milestone.name: milestone.owner for milestone in state.milestones},
            "awards": {
                award.name: {"ares": award.points[0], "players": list(award.points[1:])} if award.points else None
                for award in state.awards
            },
            "score": score and {"ai": score.ai, "player": score.player},
        }

    def panels(self, state: Game) -> Sequence[Panel]:
        return panels(state)

    def status(self, state: Game) -> Sequence[Event]:
        return list(readout.status(state))

    def resumed(self, state: Game) -> Sequence[Event]:
        return [event("ares_resumed", generation=state.generation, rating=state.rating)]

    def put_back(self, now: Game, earlier: Game) -> Sequence[Event]:
        return list(readout.put_back(now, earlier))


AUTOMA = Ares()
