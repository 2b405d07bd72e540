"""What the player reports on their turn.

Each report is understood at any time, so that one made out of turn is refused with its reason. It is never offered as a
correction, because the player's turn lists it among its answers.
"""

from collections.abc import Callable
from typing import TypeAlias

from engine.ares import forms, prizes
from engine.ares.boards import AROUND, ROW_LENGTHS, SPACE_AT
from engine.ares.landmarks import place, thing
from engine.ares.parameters import TRACKS, level, set_level
from engine.ares.spaces import covered, tile_on
from engine.ares.state import MOST_OCEANS, Game, Play, Tile, rules
from engine.commands import YES_OR_NO, Command, Form, Question
from engine.events import Refused, event

OXYGEN_BONUS_PERCENT = 8
OCEAN_BONUS_CELSIUS = 0
RATING_PER_RESOURCE = 1
RATING_PER_PRODUCTION = 2

Handler: TypeAlias = Callable[[Play, Command], None]


def report(form: Form) -> Callable[[Handler], Handler]:
    def register(handle: Handler) -> Handler:
        def in_turn(turn: Play, command: Command) -> None:
            asking = turn.agenda[0].name
            if asking == "player_greeneries":
                if command.args.get("kind") != "greenery":
                    raise Refused("only_greeneries")
            elif asking != "player_turn":
                raise Refused("not_your_turn" if not turn.state.ending and "confirm" not in asking else "not_now")
            turn.set(reported=True)
            handle(turn, command)

        return rules.aside(form, offered=lambda game: False)(in_turn)

    return register


def named_space(game: Game, command: Command, prefix: str = "") -> int:
    """The space that a command names, which is known to exist. Without a number it is the last of its row."""
    if not game.options.map:
        raise Refused("map_off")
    row, nth = command.args[f"{prefix}row"], command.args.get(f"{prefix}space")
    length = ROW_LENGTHS[row - 1]
    if nth is None:
        return SPACE_AT[row, length]
    return SPACE_AT[row, length + 1 - nth if command.args.get(f"{prefix}side") == "right" else nth]


def check_free(game: Game, kind: str, space: int) -> None:
    """The player may build on a space that they have reserved."""
    tile = tile_on(game, space)
    if tile and (tile.kind != "reserved" or kind == "reserved"):
        raise Refused("space_taken", thing=thing(tile), place=place(game, space))


def check_ocean_left(game: Game, kind: str) -> None:
    if kind == "ocean" and game.oceans == MOST_OCEANS:
        raise Refused("tenth_ocean")


def oddity(game: Game, kind: str, space: int) -> str | None:
    """Why a tile would not usually go there. Some cards allow it, but a miscount is likelier."""
    board = game.board
    if board.noctis >> space & 1:
        return "noctis"
    if bool(board.ocean_spaces >> space & 1) != (kind == "ocean"):
        return "land" if kind == "ocean" else "ocean_space"
    if kind == "city" and AROUND[space] & covered(game, "city"):
        return "beside_city"
    return None


def ask_if_odd(game: Game, kind: str, space: int, why: str) -> Question:
    return Question("confirm", event("ask_odd_tile", kind=kind, place=place(game, space), why=why), YES_OR_NO)


def raise_for_player(turn: Play, pool: str, steps: int = 1) -> None:
    """The player gets the bonuses that the tracks give. Steps beyond the top are lost."""
    _, step, top = TRACKS[pool]
    start = level(turn.state, pool)
    end = min(start + steps * step, top)
    turn.say("track_now" if end > start else "track_at_top", pool=pool, value=end)
    if pool == "oxygen" and start < OXYGEN_BONUS_PERCENT <= end and "heat" not in turn.state.completed:
        turn.say("oxygen_bonus")
        raise_for_player(turn, "heat")
    if pool == "heat" and start < OCEAN_BONUS_CELSIUS <= end and "water" not in turn.state.completed:
        turn.say("ocean_bonus")
    set_level(turn, pool, end)


def _raise_for_tile(turn: Play, kind: str) -> None:
    if kind == "ocean":
        raise_for_player(turn, "water")
    elif kind == "greenery" and "oxygen" not in turn.state.completed:
        raise_for_player(turn, "oxygen")


def lay_for_player(turn: Play, kind: str, space: int) -> None:
    game, tile = turn.state, Tile(space, kind, None if kind == "ocean" else "player")
    check_free(game, kind, space)
    check_ocean_left(game, kind)
    turn.set(tiles=(*(other for other in game.tiles if other.space != space), tile))
    turn.say("player_tile", kind=kind, place=place(game, space))
    _raise_for_tile(turn, kind)


@rules.asks(ask_if_odd)
def confirm_tile(turn: Play, command: Command, kind: str, space: int, why: str) -> None:
    if command.name == "yes":
        lay_for_player(turn, kind, space)
        turn.set(reported=True)
    else:
        turn.say("nothing_changed")


def _offer_tile(turn: Play, kind: str, space: int) -> None:
    game = turn.state
    if why := oddity(game, kind, space):
        check_free(game, kind, space)
        check_ocean_left(game, kind)
        # Until it is confirmed, this is no report.
        turn.set(reported=turn.before.reported)
        turn.then(confirm_tile(kind, space, why))
    else:
        lay_for_player(turn, kind, space)


@report(forms.TILE)
def tile(turn: Play, command: Command) -> None:
    _offer_tile(turn, command.args["kind"], named_space(turn.state, command))


@report(forms.RESERVE)
def reserve(turn: Play, command: Command) -> None:
    _offer_tile(turn, "reserved", named_space(turn.state, command))


@report(forms.BARE_TILE)
def bare_tile(turn: Play, command: Command) -> None:
    kind = command.args["kind"]
    if turn.state.options.map:
        raise Refused("needs_space", kind=kind)
    check_ocean_left(turn.state, kind)
    turn.say("bare_tile", kind=kind)
    _raise_for_tile(turn, kind)


@report(forms.CITY_OFF_MAP)
def city_off_map(turn: Play, command: Command) -> None:
    turn.set(off_map_cities=turn.state.off_map_cities + 1)
    turn.say("city_off_map")


@report(forms.TEMPERATURE_UP)
def temperature_up(turn: Play, command: Command) -> None:
    raise_for_player(turn, "heat", command.args.get("steps") or 1)


@report(forms.OXYGEN_UP)
def oxygen_up(turn: Play, command: Command) -> None:
    raise_for_player(turn, "oxygen", command.args.get("steps") or 1)


def _take(turn: Play, group: str, name: str, printed: tuple[str, ...], still_open: tuple[str, ...]) -> None:
    if name not in printed:
        raise Refused(f"no_such_{group}", board=turn.state.options.board, names=printed)
    if name not in still_open:
        raise Refused(f"{group}_taken", name=name) if still_open else Refused(f"fourth_{group}")
    turn.say(f"player_{group}", name=name)
    prizes.take_prize(turn, name, "player")


@report(forms.CLAIM)
def claim(turn: Play, command: Command) -> None:
    game = turn.state
    _take(turn, "milestone", command.args["milestone"], game.board.milestones, prizes.open_milestones(game))


@report(forms.FUND)
def fund(turn: Play, command: Command) -> None:
    game = turn.state
    _take(turn, "award", command.args["award"], game.board.awards, prizes.open_awards(game))


def _attack(turn: Play, target: str, count: int, rating_each: int) -> None:
    # Ruling: Ares's rating never goes below 0.
    lost = min(count * rating_each, turn.state.rating)
    turn.set(rating=turn.state.rating - lost)
    turn.say("attacked", target=target, count=count, points=lost, rating=turn.state.rating)


@report(forms.REMOVE_RESOURCES)
def remove_resources(turn: Play, command: Command) -> None:
    _attack(turn, "resources", command.args["count"], RATING_PER_RESOURCE)


@report(forms.REMOVE_PRODUCTION)
def remove_production(turn: Play, command: Command) -> None:
    _attack(turn, "production", command.args["count"], RATING_PER_PRODUCTION)
