"""Mending the box's picture of the table, at any time."""

from msgspec.structs import replace

from engine.ares import forms
from engine.ares.landmarks import place, thing
from engine.ares.parameters import change_cubes, set_level
from engine.ares.reports import ask_if_odd, check_free, lay_for_player, named_space, oddity
from engine.ares.spaces import tile_on
from engine.ares.state import PARAMETER_POOLS, STEP_CELSIUS, Game, Placement, Play, Tile, rules
from engine.commands import Command, Question
from engine.events import Refused


def _has_tiles(game: Game) -> bool:
    return bool(game.tiles)


def _repaired(turn: Play) -> None:
    if turn.agenda[0].name == "player_turn":
        turn.set(reported=True)


def _set_track(turn: Play, pool: str, value: int) -> None:
    """Completes or reopens the parameter as usual, but gives no bonus."""
    turn.say("track_now", pool=pool, value=value)
    set_level(turn, pool, value)
    if turn.state.ending and turn.before.terraformed and not turn.state.terraformed:
        turn.say("ending_goes_on")
    _repaired(turn)


@rules.aside(forms.SET_TEMPERATURE)
def set_temperature(turn: Play, command: Command) -> None:
    if command.args["value"] % STEP_CELSIUS:
        raise Refused("odd_temperature")
    _set_track(turn, "heat", command.args["value"])


@rules.aside(forms.SET_OXYGEN)
def set_oxygen(turn: Play, command: Command) -> None:
    _set_track(turn, "oxygen", command.args["value"])


@rules.aside(forms.SET_OCEANS, offered=lambda game: not game.options.map)
def set_oceans(turn: Play, command: Command) -> None:
    if turn.state.options.map:
        raise Refused("oceans_are_tiles")
    _set_track(turn, "water", command.args["value"])


def _lifted(game: Game, space: int) -> tuple[Game, Tile]:
    """The game without the tile on a space, and that tile."""
    tile = tile_on(game, space)
    if tile is None:
        raise Refused("no_tile", place=place(game, space))
    return replace(game, tiles=tuple(other for other in game.tiles if other is not tile)), tile


@rules.aside(forms.REMOVE_LAST_TILE, offered=_has_tiles)
@rules.aside(forms.REMOVE_TILE, offered=_has_tiles)
def remove_tile(turn: Play, command: Command) -> None:
    turn.state, tile = _lifted(turn.state, named_space(turn.state, command))
    turn.say("tile_removed", thing=thing(tile), place=place(turn.state, tile.space))
    if tile.kind == "ocean":
        _set_track(turn, "water", turn.state.oceans - 1)
    _repaired(turn)


def _move(turn: Play, start: int, end: int) -> None:
    game, tile = _lifted(turn.state, start)
    check_free(turn.state, tile.kind, end)
    turn.set(tiles=(*(other for other in game.tiles if other.space != end), replace(tile, space=end)))
    turn.say("tile_moved", thing=thing(tile), place=place(game, end))
    _repaired(turn)


def _ask_if_moved(game: Game, kind: str, start: int, end: int, why: str) -> Question:
    return ask_if_odd(replace(game, tiles=tuple(tile for tile in game.tiles if tile.space != start)), kind, end, why)


@rules.asks(_ask_if_moved)
def confirm_move(turn: Play, command: Command, kind: str, start: int, end: int, why: str) -> None:
    if command.name == "yes":
        _move(turn, start, end)
    else:
        turn.say("nothing_changed")


@rules.aside(forms.MOVE_LAST_TILE, offered=lambda game: False)
@rules.aside(forms.MOVE_TILE, offered=_has_tiles)
def move_tile(turn: Play, command: Command) -> None:
    start, end = named_space(turn.state, command), named_space(turn.state, command, "to_")
    game, tile = _lifted(turn.state, start)
    check_free(turn.state, tile.kind, end)
    if why := oddity(game, tile.kind, end):
        turn.then(confirm_move(tile.kind, start, end, why))
    else:
        _move(turn, start, end)


def _take_back(turn: Play, placement: Placement) -> Tile:
    """Undoes Ares's newest tile and all that it did, in silence: what follows announces every value afresh."""
    game, said = turn.state, len(turn.events)
    *tiles, tile = game.tiles
    turn.set(tiles=tuple(tiles), rating=game.rating - placement.rating_gained)
    set_level(turn, "oxygen", game.oxygen - placement.oxygen_gained)
    set_level(turn, "water", game.oceans - (tile.kind == "ocean"))
    for pool in PARAMETER_POOLS:
        change_cubes(turn, pool, placement.cubes_spent[pool])
    del turn.events[said:]
    return tile


@rules.aside(forms.TAKEN, offered=lambda game: game.placement is not None, objection=True)
def taken(turn: Play, command: Command) -> None:
    """The unreported tile was there first, so it moves the tracks before Ares's tag is resolved again."""
    game, placement = turn.state, turn.before.placement
    if placement is None:
        raise Refused("nothing_placed" if game.options.map else "map_off")
    tile = _take_back(turn, placement)
    lay_for_player(turn, command.args["kind"], tile.space)
    turn.say("counts_again")
    if turn.agenda[0].name == "pause":
        turn.agenda = turn.agenda[1:]
    rules.steps[placement.step.name](turn, *placement.step.args)
    if turn.state.oxygen < game.oxygen:
        turn.say("track_now", pool="oxygen", value=turn.state.oxygen)
