"""The table in words: as it stands, and what to move to get back to an earlier state."""

from collections.abc import Iterator
from itertools import groupby

from engine.ares.boards import COORDINATES
from engine.ares.ending import result
from engine.ares.landmarks import place, position, thing
from engine.ares.parameters import level
from engine.ares.state import PARAMETER_POOLS, POOLS, Award, Game
from engine.events import Event, event


def award_standing(game: Game, award: Award) -> Event:
    humans = game.options.players
    shares = tuple(event("award_share", who=who, humans=humans, points=n) for who, n in enumerate(award.points) if n)
    return event("award_won", shares=shares) if shares else event("award_pending")


def _cubes(game: Game) -> Event:
    pools = tuple(event("cube_count", pool=pool, cubes=game.cubes[pool]) for pool in POOLS if game.cubes[pool])
    return event("status_cubes", pools=pools, count=len(pools))


def status(game: Game) -> Iterator[Event]:
    if not game.agenda:
        yield from result(game)
        return
    yield event("status_generation", generation=game.generation, rating=game.rating)
    yield _cubes(game)
    yield event("status_tracks", oxygen=game.oxygen, temperature=game.temperature, oceans=game.oceans)
    for milestone in game.milestones:
        yield event("status_milestone", name=milestone.name, owner=milestone.owner)
    for award in game.awards:
        yield event("status_award", name=award.name, standing=award_standing(game, award))
    in_reading_order = sorted(game.tiles, key=lambda tile: tile.space)
    for row, tiles in groupby(in_reading_order, key=lambda tile: COORDINATES[tile.space][0]):
        listed = tuple(event("status_tile", thing=thing(tile), position=position(tile.space)) for tile in tiles)
        yield event("status_row", row=row, tiles=listed)


def _tiles_back(now: Game, earlier: Game) -> Iterator[Event]:
    for tile in reversed(now.tiles):
        if tile not in earlier.tiles:
            yield event("back_take_tile", thing=thing(tile), place=place(now, tile.space))
    for tile in earlier.tiles:
        if tile not in now.tiles:
            yield event("back_put_tile", thing=thing(tile), place=place(earlier, tile.space))
    for tile in now.unmapped[len(earlier.unmapped) :]:
        yield event("back_take_unmapped", thing=thing(tile))
    if now.off_map_cities != earlier.off_map_cities:
        yield event("back_city_off_map")


def _prizes_back(now: Game, earlier: Game) -> Iterator[Event]:
    for milestone in now.milestones[len(earlier.milestones) :]:
        yield event("back_milestone", name=milestone.name)
    for nth, award in enumerate(now.awards):
        if nth >= len(earlier.awards):
            yield event("back_award", name=award.name)
        elif award != earlier.awards[nth]:
            yield event("back_judging", name=award.name)


def put_back(now: Game, earlier: Game) -> Iterator[Event]:
    yield from _tiles_back(now, earlier)
    for pool in PARAMETER_POOLS:
        if level(now, pool) != level(earlier, pool):
            yield event("back_track", pool=pool, value=level(earlier, pool))
    yield from _prizes_back(now, earlier)
    if now.production_losses != earlier.production_losses:
        yield event("back_production_lost")
    passed = now.ending and not earlier.ending and earlier.agenda[0].name != "confirm_end"
    if passed or now.generation != earlier.generation:
        yield event("back_generation", generation=earlier.generation)
    if now.rating != earlier.rating:
        yield event("back_rating", rating=earlier.rating)
    if now.cubes != earlier.cubes:
        yield _cubes(earlier)
