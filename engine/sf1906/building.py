"""The build action: the player searches the city in guided mode, and the box in mapped mode."""

from engine.sf1906 import city
from engine.sf1906.coins import pay
from engine.sf1906.offers import permit_words, pick_permit
from engine.sf1906.snapshots import snapshot
from engine.sf1906.state import RULES, Building, Game
from engine.state import Turn

NO_BUILDING_COINS = 2
NO_PLOT_COINS = 1


@RULES.step
def build(turn: Turn[Game]) -> None:
    if not turn.state.unbuilt:
        # Ruling: the author gives these coins only for the 1912 bonus.
        pay(turn, "no_building_left", NO_BUILDING_COINS)
    elif not turn.state.permits:
        turn.say("needs_permit")
        turn.then(pick_permit(), place_building())
    else:
        turn.then(place_building())


@RULES.step
def place_building(turn: Turn[Game]) -> None:
    game = turn.state
    fit = city.search(game) if game.mapped else None
    if game.mapped and not fit:
        find_no_plot(turn)
        return
    turn.set(before_build=snapshot(turn), built=game.built + 1, permits=game.permits - 1)
    if fit:
        _build_on(turn, fit)
    else:
        turn.say("guided_search", in_full=not game.search_told)
        turn.say("guided_discard" if game.built else "first_discard", each=game.step_per_icon)
        turn.set(search_told=True)


def find_no_plot(turn: Turn[Game]) -> None:
    # Ruling: any player who cannot act takes a coin in the base game.
    pay(turn, "no_plot_fits", NO_PLOT_COINS)


def _build_on(turn: Turn[Game], fit: city.Fit) -> None:
    game = turn.state
    permit = game.row[fit.place - 1]
    previous_icons = game.buildings[-1].permit.icons if game.buildings else ()
    won = tuple(icon for icon in permit.icons if icon in previous_icons)
    turn.set(
        row=game.row[: fit.place - 1] + game.row[fit.place :],
        buildings=(*game.buildings, Building(fit.address, permit, fit.place, won)),
        target=fit.address,
    )
    turn.say("builds_on", plot=city.plot_words(game, fit.address), by=fit.by, rubble=fit.rubble)
    if fit.rubble:
        turn.say("builds_on_rubble")
        turn.set(rubble_from=(*game.rubble_from, fit.address), cleanup_bonuses=game.cleanup_bonuses + 1)
    turn.say("discards", permit=permit_words(permit), place=fit.place, held=len(game.row))
    if won:
        # Ruling: the author's "benefit of urbanising" is the step, without the action's two coins.
        steps = len(won) if game.step_per_icon else 1
        turn.say("icons_shared", icons=won, count=len(won), steps=steps)
        turn.set(urbanism_steps=game.urbanism_steps + steps)
