"""The table as the terminal and the page draw it."""

from collections.abc import Iterator

from engine.ares import scoring
from engine.ares.boards import COORDINATES, ROW_LENGTHS, SPACE_AT
from engine.ares.landmarks import thing
from engine.ares.readout import award_standing
from engine.ares.spaces import tile_on
from engine.ares.state import COLDEST_CELSIUS, MOST_OCEANS, MOST_OXYGEN_PERCENT, POOLS, WARMEST_CELSIUS, Game, Tile
from engine.events import event
from engine.panels import Cell, Fact, Facts, Grid, Label, Owner, Panel, Sheet, Tone

_OWNERS: dict[str | None, Owner] = {"ares": "ai", "player": "player", "neutral": "neutral"}
_TONES: dict[str, Tone] = {
    "city": "city",
    "greenery": "greenery",
    "ocean": "ocean",
    "special": "special",
    "reserved": "reserved",
    "noctis": "reserved",
    "ocean_space": "water",
    "land": "land",
}


def _cell(game: Game, space: int) -> Cell:
    board, (row, nth) = game.board, COORDINATES[space]
    terrain = "noctis" if board.noctis >> space & 1 else "ocean_space" if board.ocean_spaces >> space & 1 else "land"
    tile = tile_on(game, space) or Tile(space, terrain, None)
    return Cell(
        text=event("cell_text", kind=tile.kind, owner=tile.owner),
        label=event("cell_label", row=row, space=nth, thing=thing(tile)),
        tone=_TONES[tile.kind],
        owner=_OWNERS.get(tile.owner),
        marked=tile in game.tiles[-1:],
        slots={"row": row, "space": nth},
    )


def _map(game: Game) -> Grid:
    numbers = range(1, len(ROW_LENGTHS) + 1)
    rows = tuple(tuple(_cell(game, SPACE_AT[row, nth + 1]) for nth in range(ROW_LENGTHS[row - 1])) for row in numbers)
    title = event("title_map", board=game.options.board)
    return Grid(title, tuple(numbers), rows, hexagonal=True, legend=event("map_legend"))


def _tracks(game: Game) -> Facts:
    facts = (
        Fact(event("label_generation"), game.generation),
        Fact(event("label_oxygen"), game.oxygen, (0, MOST_OXYGEN_PERCENT)),
        Fact(event("label_temperature"), game.temperature, (COLDEST_CELSIUS, WARMEST_CELSIUS)),
        Fact(event("label_oceans"), game.oceans, (0, MOST_OCEANS)),
    )
    return Facts(event("title_tracks"), facts)


def _ares(game: Game) -> Facts:
    facts = [Fact(event("label_rating"), game.rating)]
    facts += [Fact(event("label_cubes", pool=pool), game.cubes[pool]) for pool in POOLS]
    if game.options.card_points:
        facts.append(Fact(event("label_part", part="cards"), game.card_points))
    return Facts(event("title_ares"), tuple(facts))


def _prizes(game: Game) -> Iterator[Facts]:
    claimed = {milestone.name: event("label_owner", owner=milestone.owner) for milestone in game.milestones}
    funded = {award.name: award_standing(game, award) for award in game.awards}
    for group, names, taken in (("milestone", game.board.milestones, claimed), ("award", game.board.awards, funded)):
        facts = tuple(Fact(event(f"label_{group}", name=name), taken.get(name, "–")) for name in names)
        yield Facts(event(f"title_{group}s"), facts)


def _sheet(game: Game) -> Sheet:
    columns: dict[str, dict[str, int]] = {"ares": scoring.parts(game, "ares")}
    headings: list[Label] = ["", event("label_owner", owner="ares")]
    if game.options.players == 1:
        columns["player"] = scoring.parts(game, "player")
        headings.append(event("label_owner", owner="player"))
    totals: list[Label] = [sum(parts.values()) for parts in columns.values()]
    for human in range(1, game.options.players + 1) if game.options.players > 1 else ():
        columns[str(human)] = {"awards": scoring.award_total(game, human)}
        headings.append(event("label_human", human=human))
        totals.append("–")
    lines = dict.fromkeys(part for parts in columns.values() for part in parts)
    rows = [(event("label_part", part=part), *(parts.get(part, "–") for parts in columns.values())) for part in lines]
    return Sheet(event("title_score"), tuple(headings), (*rows, (event("label_part", part="total"), *totals)))


def panels(game: Game) -> list[Panel]:
    sheet = [] if game.agenda else [_sheet(game)]
    grid = [_map(game)] if game.options.map else []
    return [*sheet, *grid, _tracks(game), _ares(game), *_prizes(game)]
