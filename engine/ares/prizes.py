"""Milestones and awards."""

from functools import lru_cache

from engine.ares.boards import EQUATOR_ROW, ROW_LENGTHS, next_to
from engine.ares.forms import VALUE
from engine.ares.parameters import cash_cubes
from engine.ares.spaces import covered
from engine.ares.state import Award, Game, Milestone, Play, rules
from engine.commands import Command, Question
from engine.events import event
from engine.state import Step

MOST_OF_A_GROUP = 3
MILESTONE_POINTS = 5
FIRST_PLACE_POINTS = 5
SECOND_PLACE_POINTS = 2


@lru_cache(maxsize=64)
def _still_open(names: tuple[str, ...], taken: tuple[Milestone, ...] | tuple[Award, ...]) -> tuple[str, ...]:
    if len(taken) >= MOST_OF_A_GROUP:
        return ()
    gone = [prize.name for prize in taken]
    return tuple(name for name in names if name not in gone)


def open_milestones(game: Game) -> tuple[str, ...]:
    return _still_open(game.board.milestones, game.milestones)


def open_awards(game: Game) -> tuple[str, ...]:
    return _still_open(game.board.awards, game.awards)


def all_taken(game: Game) -> bool:
    return len(game.milestones) == len(game.awards) == MOST_OF_A_GROUP


def pending_awards(game: Game) -> list[str]:
    return [award.name for award in game.awards if not award.points]


def take_prize(turn: Play, name: str, owner: str) -> None:
    """Claims a milestone or funds an award. The caller announces it."""
    game = turn.state
    if name in game.board.milestones:
        turn.set(milestones=(*game.milestones, Milestone(name, owner)))
    else:
        turn.set(awards=(*game.awards, Award(name)))
    if all_taken(turn.state):
        cash_cubes(turn, "science")


def judging(game: Game, cost: int) -> list[Step]:
    """Ruling: one card judges every pending award, in the order funded, whoever funded it."""
    humans = range(1, game.options.players + 1)
    return [
        step
        for award in pending_awards(game)
        for step in (*(give_award_value(award, human) for human in humans), judge_award(award, cost))
    ]


def value_on_map(game: Game, award: str) -> int | None:
    """The player's value for an award that counts tiles, where the map shows it."""
    if not game.options.map or game.options.players > 1:
        return None
    own = covered(game, owner="player") & ~covered(game, "reserved")
    match award:
        case "Landlord":
            return own.bit_count() + game.off_map_cities
        case "Cultivator":
            return covered(game, "greenery", "player").bit_count()
        case "Desert Settler":
            return (own >> sum(ROW_LENGTHS[:EQUATOR_ROW])).bit_count()
        case "Estate Dealer":
            return (own & next_to(covered(game, "ocean"))).bit_count()
    return None


def _ask_value(game: Game, award: str, human: int) -> Question:
    on_map = value_on_map(game, award)
    prompt = event("ask_award_value", award=award, human=human, humans=game.options.players, on_map=on_map)
    return Question("award_value", prompt, (VALUE,))


@rules.asks(_ask_value)
def give_award_value(turn: Play, command: Command, award: str, human: int) -> None:
    game = turn.state
    turn.set(award_values=(*game.award_values, command.args["value"]))
    turn.say("award_value_heard", value=command.args["value"], human=human, humans=game.options.players)


def award_points(values: tuple[int, ...]) -> tuple[int, ...]:
    """Second place exists only with two or more humans, and not after a tie for first."""
    best = max(values)
    places = {best: FIRST_PLACE_POINTS}
    if len(values) > 2 and values.count(best) == 1:
        places[max(value for value in values if value < best)] = SECOND_PLACE_POINTS
    return tuple(places.get(value, 0) for value in values)


@rules.step
def judge_award(turn: Play, name: str, cost: int) -> None:
    game = turn.state
    points = award_points((cost, *game.award_values))
    awards = tuple(Award(name, points) if award.name == name else award for award in game.awards)
    turn.set(awards=awards, award_values=())
    humans = game.options.players
    shares = tuple(event("award_share", who=who, humans=humans, points=won) for who, won in enumerate(points) if won)
    turn.say("award_judged", award=name, cost=cost, shares=shares)
