"""What the player may tell the box at any time. A correction redoes nothing."""

from engine.commands import Command
from engine.events import Event, Refused, event
from engine.sf1906 import city, forms
from engine.sf1906.actions import STEP_FOR, name_action
from engine.sf1906.set_up import actions_of, are_different
from engine.sf1906.state import ACTION_CARDS, RULES, Address, Game, Plot
from engine.state import Turn


def coins_are(game: Game) -> Event:
    return event("coins_are", total=game.coins, marker=game.marker, laps=game.laps)


def _act_if_now_known(turn: Turn[Game]) -> None:
    """A correction may answer the open question."""
    card, space = turn.state.card, turn.state.ai_space
    if space and turn.agenda[0] == name_action(card, space) and (action := turn.state.action_on(card, space)):
        turn.agenda = (STEP_FOR[action], *turn.agenda[1:])


@RULES.aside(forms.SPACE_IS)
def space_is(turn: Turn[Game], correction: Command) -> None:
    turn.say("space_holds", **correction.args)
    turn.set(actions=turn.state.actions_with(**correction.args))
    _act_if_now_known(turn)


@RULES.aside(forms.COINS)
def coins(turn: Turn[Game], correction: Command) -> None:
    turn.set(coins=correction.args["total"])
    turn.events.append(coins_are(turn.state))


@RULES.aside(forms.PERMITS, offered=lambda game: not game.mapped)
def permits(turn: Turn[Game], correction: Command) -> None:
    if turn.state.mapped:
        raise Refused("permits_are_known")
    turn.set(permits=correction.args["count"])
    turn.say("permits_are", count=turn.state.permits)


@RULES.aside(
    forms.action_cards(forms.STAND_IN),
    offered=lambda game: game.box is not None and len(game.box.action_cards) >= ACTION_CARDS,
    form_in=lambda game: forms.action_cards(forms.box_of(game)),
)
def action_cards(turn: Turn[Game], correction: Command) -> None:
    box, cards = turn.state.box, tuple(correction.args["cards"])
    if box is None or not box.action_cards:
        raise Refused("no_action_cards")
    if not are_different(cards, ACTION_CARDS):
        raise Refused("actions_need_six")
    turn.say("action_cards_are", cards=cards)
    turn.set(action_cards=cards, actions=actions_of(box, cards))
    _act_if_now_known(turn)


def _free_plot(game: Game, report: Command) -> tuple[Address, Plot]:
    address = Address(report.args["map_card"], report.args["plot"])
    if game.box is None:
        raise Refused("no_map")
    if not game.city:
        raise Refused("city_unknown")
    if address.card not in game.city:
        raise Refused("card_not_in_city", card=address.card, cards=game.city)
    if address.plot > (plots := len(game.box.map_cards[address.card])):
        raise Refused("no_such_plot", card=address.card, plots=plots)
    if (plot := dict(city.free_plots(game)).get(address)) is None:
        raise Refused("plot_is_built_on", plot=city.plot_words(game, address))
    return address, plot


def _has_city(game: Game) -> bool:
    return bool(game.city)


@RULES.aside(forms.cleaned(forms.STAND_IN), offered=_has_city, form_in=lambda game: forms.cleaned(forms.box_of(game)))
def cleaned(turn: Turn[Game], report: Command) -> None:
    game = turn.state
    address, plot = _free_plot(game, report)
    if not plot.rubble:
        raise Refused("plot_has_no_rubble", plot=city.plot_words(game, address))
    turn.say("player_cleaned", plot=city.plot_words(game, address))
    turn.set(cleaned=(*game.cleaned, address))


@RULES.aside(forms.built_on(forms.STAND_IN), offered=_has_city, form_in=lambda game: forms.built_on(forms.box_of(game)))
def built_on(turn: Turn[Game], report: Command) -> None:
    game = turn.state
    address, _ = _free_plot(game, report)
    turn.say("player_built", plot=city.plot_words(game, address))
    turn.set(taken=(*game.taken, address))
