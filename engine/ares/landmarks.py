"""Names a space so that a miscount shows: from the nearer end of its row, and by something that can be seen near it."""

from functools import cache

from engine.ares.boards import COORDINATES, EQUATOR_ROW, NEIGHBOURS, ROW_LENGTHS
from engine.ares.state import Game, Tile
from engine.events import Event, event

# The rarer a thing is on the map, the better it tells one space from another.
_RARITY = {"special": 0, "city": 1, "ocean": 2, "greenery": 3, "reserved": 4, "noctis": 5, "ocean_space": 6}


def thing(tile: Tile) -> Event:
    return event("thing", kind=tile.kind, owner=tile.owner)


def _steps_from_rim(row: int, nth: int) -> int:
    return min(nth - 1, ROW_LENGTHS[row - 1] - nth, EQUATOR_ROW - 1 - abs(row - EQUATOR_ROW))


def _landmark(game: Game, space: int) -> Event:
    board, tiles = game.board, {tile.space: tile for tile in game.tiles}
    seen = []
    for direction, there in NEIGHBOURS[space].items():
        if there in tiles:
            seen.append((direction, tiles[there]))
        elif (board.noctis | board.ocean_spaces) >> there & 1:
            seen.append((direction, Tile(there, "noctis" if board.noctis >> there & 1 else "ocean_space", None)))
    if not seen:
        return event("from_rim", steps=_steps_from_rim(*COORDINATES[space]))
    # Of two equally rare things, the one in the same row is quicker to check.
    direction, tile = min(seen, key=lambda sight: (_RARITY[sight[1].kind], sight[0] not in ("left", "right")))
    return event("landmark", thing=thing(tile), lies=direction)


@cache
def position(space: int) -> Event:
    row, nth = COORDINATES[space]
    from_right = ROW_LENGTHS[row - 1] + 1 - nth
    return event("position", side="left" if nth <= from_right else "right", count=min(nth, from_right))


def place(game: Game, space: int) -> Event:
    row, nth = COORDINATES[space]
    return event("place", row=row, space=nth, position=position(space), landmark=_landmark(game, space))
