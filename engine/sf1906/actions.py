"""What the AI does on a space of an action card. It never pays."""

from engine.commands import Command, Question
from engine.events import event
from engine.sf1906 import city, forms
from engine.sf1906.building import build
from engine.sf1906.coins import add_coins, pay
from engine.sf1906.offers import pick_objective, pick_permit
from engine.sf1906.snapshots import snapshot
from engine.sf1906.state import RULES, Address, Game
from engine.state import Turn

INCOME_COINS = 1
URBANISE_COINS = 2
CLEANUP_COINS = 3
NO_RUBBLE_COINS = 2


@RULES.step
def income(turn: Turn[Game]) -> None:
    pay(turn, "takes_income", INCOME_COINS)


@RULES.step
def materials(turn: Turn[Game]) -> None:
    turn.say("takes_hidden_objective")
    turn.set(hidden_objectives=turn.state.hidden_objectives + 1)


@RULES.step
def urbanise(turn: Turn[Game]) -> None:
    turn.set(urbanism_steps=turn.state.urbanism_steps + 1)
    pay(turn, "urbanises", URBANISE_COINS)


@RULES.step
def cleanup(turn: Turn[Game]) -> None:
    game = turn.state
    turn.set(cleanup_bonuses=game.cleanup_bonuses + 1)
    if address := city.first_rubble(game):
        take_rubble_from(turn, address)
        turn.say("cleans_plot", plot=city.plot_words(game, address), coins=CLEANUP_COINS)
        add_coins(turn, CLEANUP_COINS)
    elif game.rubble_left and not game.mapped:
        turn.set(before_cleanup=snapshot(turn), rubble=game.rubble + 1)
        pay(turn, "cleans_first_rubble", CLEANUP_COINS)
    else:
        pay(turn, "cleans_nothing", NO_RUBBLE_COINS)


def take_rubble_from(turn: Turn[Game], address: Address) -> None:
    turn.set(before_cleanup=snapshot(turn), rubble_from=(*turn.state.rubble_from, address), target=address)


STEP_FOR = {
    "income": income(),
    "materials": materials(),
    "permit": pick_permit(),
    "objective": pick_objective(),
    "urbanise": urbanise(),
    "cleanup": cleanup(),
    "build": build(),
}


def _which_action(game: Game, card: int, space: int) -> Question:
    return Question("action", event("ask_action", card=card, space=space), (forms.ACTION,))


@RULES.asks(_which_action)
def name_action(turn: Turn[Game], answer: Command, card: int, space: int) -> None:
    action = answer.args["action"]
    turn.say("action_named", action=action)
    turn.set(actions=turn.state.actions_with(card, space, action))
    turn.then(STEP_FOR[action])
