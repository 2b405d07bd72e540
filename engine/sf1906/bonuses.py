"""The AI's bonus at the start of each year."""

from engine.commands import Command
from engine.sf1906 import forms
from engine.sf1906.building import build
from engine.sf1906.coins import pay
from engine.sf1906.offers import pick_objective, pick_permit, read_roll
from engine.sf1906.state import RULES, Game
from engine.state import Turn

HIGHEST_PERMIT_FACE = 3


@RULES.step
def year_bonus(turn: Turn[Game]) -> None:
    game = turn.state
    # After a bump the player has heard this already, and might take their bonus twice.
    if not game.bumped:
        turn.say("bonus_time", year=game.year)
    match game.year:
        case 1906:
            turn.say("bonus_permit")
            turn.then(pick_permit())
        case 1907:
            turn.then(permit_or_objective())
        case 1908:
            pay(turn, "bonus_for_buildings", 2 * game.built)
        case 1909:
            # Ruling: the two coins belong to the action, not to the step.
            turn.say("bonus_urbanism")
            turn.set(urbanism_steps=game.urbanism_steps + 1)
        case 1910:
            pay(turn, "bonus_coins", 3)
        case 1911:
            pay(turn, "bonus_for_buildings", game.built)
        case 1912:
            turn.say("bonus_build")
            turn.then(build())


@RULES.asks(lambda game: forms.roll_for("roll_for_bonus"))
def permit_or_objective(turn: Turn[Game], roll: Command) -> None:
    if read_roll(turn, roll) <= HIGHEST_PERMIT_FACE:
        turn.say("bonus_permit")
        turn.then(pick_permit())
    else:
        turn.say("bonus_objective")
        turn.then(pick_objective())
