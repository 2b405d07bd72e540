"""Which spaces are legal for Ares, and counting through them by a card's cost."""

from collections.abc import Sequence
from typing import TypeVar

from engine.ares.boards import listed, next_to
from engine.ares.state import Game, Tile

T = TypeVar("T")


def count_by_cost(entries: Sequence[T], cost: int) -> T:
    """Starts again at the first entry after the last. A cost of 0 counts as 1."""
    return entries[(max(cost, 1) - 1) % len(entries)]


def tile_on(game: Game, space: int) -> Tile | None:
    return next((tile for tile in game.tiles if tile.space == space), None)


def covered(game: Game, kind: str | None = None, owner: str | None = None) -> int:
    """The spaces that have a tile, or only those with a tile of this kind or this owner."""
    spaces = 0
    for tile in game.tiles:
        if (kind is None or tile.kind == kind) and (owner is None or tile.owner == owner):
            spaces |= 1 << tile.space
    return spaces


def free_land(game: Game) -> int:
    return game.board.land & ~covered(game)


def legal(game: Game, kind: str) -> tuple[list[int], str]:
    """The spaces that Ares counts for a tile, in reading order, and the name of the rule that chose them."""
    if kind == "ocean":
        return listed(game.board.ocean_spaces & ~covered(game)), "ocean"
    free = free_land(game)
    if kind == "city":
        return listed(free & ~next_to(covered(game, "city"))), "city"
    if beside := free & next_to(covered(game, "city", "ares")):
        return listed(beside), "beside_city"
    # Ruling: failing that, next to any tile of Ares, and failing that, anywhere.
    if beside := free & next_to(covered(game, owner="ares")):
        return listed(beside), "beside_tile"
    return listed(free), "land"
