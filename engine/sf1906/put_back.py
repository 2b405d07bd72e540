"""What the player must move on the table to get from one state to another, for undo and for objections.

Undoing an objection gives the AI again what the objection took away, so every change can go either way.
"""

from collections.abc import Iterator

from engine.events import Event, event
from engine.sf1906.city import plot_words
from engine.sf1906.offers import permit_words
from engine.sf1906.state import Building, Game

_COUNTED = ("objectives", "hidden_objectives", "rubble", "cleanup_bonuses", "urbanism_steps")


def pawn(now: Game, then: Game) -> Iterator[Event]:
    if then.ai_space is None:
        if now.ai_space is not None:
            yield event("back_pawn_off")
    elif (now.card, now.ai_space) != (then.card, then.ai_space):
        yield event("back_pawn", card=then.card, space=then.ai_space)


def pieces(now: Game, then: Game) -> Iterator[Event]:
    yield from _buildings(now, then)
    yield from _permits(now, then)
    for address in now.rubble_from:
        if address not in then.rubble_from:
            yield event("back_rubble_to", plot=plot_words(now, address))
    for address in then.rubble_from:
        if address not in now.rubble_from:
            yield event("again_rubble_from", plot=plot_words(now, address))
    for piece in _COUNTED:
        if extra := getattr(now, piece) - getattr(then, piece):
            yield event(f"back_{piece}" if extra > 0 else f"again_{piece}", count=abs(extra))
    yield from _coins(now, then)


def _about(what: str, game: Game, building: Building) -> Event:
    return event(
        what,
        plot=plot_words(game, building.address),
        permit=permit_words(building.permit),
        place=building.place,
        icons=building.won,
        count=len(building.won),
    )


def _buildings(now: Game, then: Game) -> Iterator[Event]:
    gone = [building for building in now.buildings if building not in then.buildings]
    back = [building for building in then.buildings if building not in now.buildings]
    if gone and back and gone[0].place == back[0].place:
        yield event("building_moves", plot=plot_words(now, back[0].address))
    elif now.mapped:
        yield from (_about("back_building_from", now, building) for building in gone)
        yield from (_about("again_building_on", now, building) for building in back)
    elif now.built != then.built:
        yield event("back_building" if now.built > then.built else "again_building")


def _permits(now: Game, then: Game) -> Iterator[Event]:
    picked = now.permits_picked - then.permits_picked
    if picked:
        yield event("back_permit")
    if now.permits - picked + now.built != then.permits + then.built:
        yield event("permits_are", count=then.permits)


def _coins(now: Game, then: Game) -> Iterator[Event]:
    if now.marker != then.marker:
        yield event("back_marker", marker=then.marker)
    if extra := now.laps - then.laps:
        yield event("back_laps" if extra > 0 else "again_laps", count=abs(extra))
