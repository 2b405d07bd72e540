"""The end: final greeneries, the awards still pending, the player's numbers and the result."""

from msgspec.structs import replace

from engine.ares import forms, prizes, scoring
from engine.ares.deck import read_back, turn_card
from engine.ares.parameters import change_cubes
from engine.ares.placing import place_for_ares, remember_placement
from engine.ares.state import PARAMETER_POOLS, Game, Play, rules
from engine.commands import Command, Question
from engine.events import Event, event
from engine.state import Step


def begin_ending(turn: Play) -> None:
    """Ruling: a game ended before Mars is terraformed has no final greeneries, and one ended among them no more."""
    game = turn.state
    turn.set(ending=True, reported=False, award_values=())
    turn.agenda = (judge_pending_awards(), *map(give_number, _numbers_needed(game)), announce_result())
    if game.ending or not game.terraformed:
        turn.say("scoring_begins")
        return
    cubes = sum(game.cubes[pool] for pool in PARAMETER_POOLS)
    turn.say("final_greeneries", count=cubes)
    steps = [step for nth in range(cubes) for step in (turn_card(game, "greenery", nth + 1, cubes), ares_greenery())]
    turn.then(*steps, player_greeneries())


@rules.step
def ares_greenery(turn: Play) -> None:
    game = turn.state
    read_back(turn)
    if not place_for_ares(turn, "greenery", game.card.cost):
        # The map is full, so no more cards need turning.
        turn.agenda = turn.agenda[turn.agenda.index(player_greeneries()) :]
    elif pool := next((pool for pool in PARAMETER_POOLS if game.cubes[pool]), None):
        change_cubes(turn, pool, -1)
    remember_placement(turn, game, Step("ares_greenery"))


def _ask_greeneries(game: Game) -> Question:
    prompt = event("ask_final_greenery", more=game.reported)
    return Question("final_greenery", prompt, forms.final_greenery_forms(game.options.map))


@rules.asks(_ask_greeneries)
def player_greeneries(turn: Play, command: Command) -> None:
    """Only passing comes here. A greenery is a report, which leaves the question open."""
    turn.say("scoring_begins")


@rules.step
def judge_pending_awards(turn: Play) -> None:
    """Ruling: cards are turned until one has a science tag."""
    if prizes.pending_awards(turn.state):
        turn.then(turn_card(turn.state, "award"), judge_if_science())


@rules.step
def judge_if_science(turn: Play) -> None:
    game = turn.state
    read_back(turn)
    turn.then(*prizes.judging(game, game.card.cost) if "science" in game.card.tags else [judge_pending_awards()])


def _numbers_needed(game: Game) -> list[str]:
    alone, unmapped = game.options.players == 1, not game.options.map
    needed = {
        "player_rating": alone,
        "card_points": alone,
        "player_tile_score": alone and unmapped,
        "ai_tile_score": unmapped,
    }
    return [kind for kind, is_needed in needed.items() if is_needed]


NUMBER_QUESTIONS = {
    kind: Question(kind, Event(f"ask_{kind}"), (forms.CARD_POINTS if kind == "card_points" else forms.POINTS,))
    for kind in ("player_rating", "card_points", "player_tile_score", "ai_tile_score")
}


@rules.asks(lambda game, kind: NUMBER_QUESTIONS[kind])
def give_number(turn: Play, command: Command, kind: str) -> None:
    turn.set(tally=replace(turn.state.tally, **{kind: command.args["points"]}))
    turn.say("number_heard", kind=kind, points=command.args["points"])


def _sum(game: Game, owner: str) -> Event:
    parts = scoring.parts(game, owner)
    lines = tuple(event("score_part", part=part, points=n) for part, n in parts.items() if n or part == "rating")
    return event("score_sum", owner=owner, parts=lines, total=sum(parts.values()))


def result(game: Game) -> list[Event]:
    score = scoring.score(game)
    if score.player is None:
        humans = range(1, game.options.players + 1)
        awards = (event("human_awards", human=human, points=scoring.award_total(game, human)) for human in humans)
        return [_sum(game, "ares"), *awards]
    winner = event("winner", winner=score.winner, margin=abs(score.ai - score.player))
    return [_sum(game, "ares"), _sum(game, "player"), winner]


@rules.step
def announce_result(turn: Play) -> None:
    turn.events += result(turn.state)
