"""The 1906 San Francisco automa, as the table sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.automa import Automa
from engine.commands import ROLL, YES_OR_NO, Command
from engine.events import Event, event
from engine.panels import Panel
from engine.sf1906 import forms, put_back
from engine.sf1906.corrections import coins_are
from engine.sf1906.objections import close_objections
from engine.sf1906.offers import permit_words
from engine.sf1906.panels import lay_out
from engine.sf1906.scoring import result, start_scoring
from engine.sf1906.set_up import difficulty
from engine.sf1906.settings import SETTINGS, contradicts, new_game
from engine.sf1906.state import RULES, Game
from engine.state import Score, Turn

_KINDS = {
    "die": (ROLL,),
    "action": (forms.ACTION,),
    "play_1912": YES_OR_NO,
    "player_score": (forms.SCORE,),
    "ai_score": (forms.SCORE,),
    "city": (forms.city(forms.STAND_IN),),
    "permit": (forms.permit(forms.STAND_IN), forms.permit_of_other_colour(forms.STAND_IN)),
}


def _pawn(game: Game) -> Event:
    if game.ai_space is None:
        return event("pawn_not_placed")
    return event("pawn_stands", year=game.year, card=game.card, space=game.ai_space)


class SanFrancisco(Automa[Game]):
    name = "sf1906"
    state_type = Game
    rules = RULES
    settings = SETTINGS
    kinds = _KINDS

    def new(self, settings: Mapping[str, Any], seed: int) -> Game:
        return new_game(settings, seed)

    def contradicts(self, state: Game, name: str, given: Mapping[str, Any]) -> bool:
        return contradicts(state, name, given[name])

    def begin(self, turn: Turn[Game], command: Command) -> None:
        close_objections(turn, command)

    def is_scoring(self, state: Game) -> bool:
        return state.scoring

    def end_early(self, turn: Turn[Game]) -> None:
        turn.agenda = (start_scoring(),)

    def score(self, state: Game) -> Score | None:
        return state.score

    def view(self, state: Game) -> dict[str, Any]:
        view: dict[str, Any] = {
            "year": state.year,
            "card": state.card,
            "ai_space": state.ai_space,
            "coins": state.coins,
            "laps": state.laps,
            "built": state.built,
            "permits": state.permits,
            "objectives": state.objectives,
            "hidden_objectives": state.hidden_objectives,
            "score": state.score and {"ai": state.score.ai, "player": state.score.player},
        }
        if state.mapped:
            view["target"] = state.target and {"card": state.target.card, "plot": state.target.plot}
        return view

    def panels(self, state: Game) -> Sequence[Panel]:
        return tuple(lay_out(state))

    def status(self, state: Game) -> Sequence[Event]:
        holdings = event(
            "ai_holds",
            built=state.built,
            permits=state.permits,
            objectives=state.objectives,
            hidden=state.hidden_objectives,
        )
        row = [event("permit_row", permits=tuple(map(permit_words, state.row)))] if state.row else []
        first = result(state.score) if state.score else _pawn(state)
        return first, coins_are(state), holdings, *row, difficulty(state)

    def resumed(self, state: Game) -> Sequence[Event]:
        return (_pawn(state),) if state.ai_space is None else (_pawn(state), coins_are(state))

    def put_back(self, now: Game, earlier: Game) -> Sequence[Event]:
        return *put_back.pieces(now, earlier), *put_back.pawn(now, earlier)


AUTOMA = SanFrancisco()
