"""What holds over whole random games, checked with a geometry and a scoring of the test's own."""

import random

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from engine import runner
from engine.ares.automa import AUTOMA
from engine.events import Refused
from tests.support.ares import any_command, setups

MOST_INPUTS = 2000
# "o" is an ocean space and "N" the Noctis space.
TERRAIN = {
    "tharsis": ".o.oo .....o ....... .......o ..Nooo... .....ooo ....... ...... ....o",
    "hellas": "o.... o..... o...... o....oo. .....ooo. .....oo. o...... ...... .....",
    "elysium": "oooo. ...oo. ....oo. ...o.oo. ...o..... ........ ....... ...... .....",
}


def touch(one, other):
    across = (2 * one["space"] + abs(one["row"] - 5)) - (2 * other["space"] + abs(other["row"] - 5))
    return (abs(one["row"] - other["row"]), abs(across)) in ((0, 2), (1, 1))


def counted_space(view, kind, cost):
    """Where the rule sheet puts Ares's tile, on the map as it is without that tile."""
    *tiles, _ = view["tiles"]
    used = [(thing["row"], thing["space"]) for thing in (*tiles, *view["reserved"])]
    free = [
        {"row": row, "space": space}
        for row, line in enumerate(TERRAIN[view["board"]].split(), 1)
        for space, terrain in enumerate(line, 1)
        if terrain == ("o" if kind == "ocean" else ".") and (row, space) not in used
    ]

    def beside(kinds, owners):
        near = [tile for tile in tiles if tile["kind"] in kinds and tile["owner"] in owners]
        return [space for space in free if any(touch(space, tile) for tile in near)]

    if kind == "city":
        crowded = beside(["city"], ["ares", "player", "neutral"])
        free = [space for space in free if space not in crowded]
    elif kind == "greenery":
        free = beside(["city"], ["ares"]) or beside(["city", "greenery"], ["ares"]) or free
    return free[(max(cost, 1) - 1) % len(free)]


def check_table(state, events):
    view = AUTOMA.view(state)
    spaces = [(tile["row"], tile["space"]) for tile in (*view["tiles"], *view["reserved"])]
    assert len(spaces) == len(set(spaces))
    assert view["oxygen"] in range(15) and view["temperature"] in range(-30, 9, 2) and view["oceans"] in range(10)
    assert min(view["tr"], *view["cubes"].values()) >= 0 and view["cubes"]["science"] <= 1
    assert len(view["milestones"]) == len(state.milestones) <= 3 and len(view["awards"]) == len(state.awards) <= 3
    if state.options.map:
        assert view["oceans"] == sum(tile["kind"] == "ocean" for tile in view["tiles"])
    at_top = {"water": view["oceans"] == 9, "oxygen": view["oxygen"] == 14, "heat": view["temperature"] == 8}
    assert sorted(state.completed) == sorted(pool for pool in at_top if at_top[pool])
    for placed in (event.data for event in events if event.type == "ares_tile"):
        owner = None if placed["kind"] == "ocean" else "ares"
        where = counted_space(view, placed["kind"], placed["cost"])
        assert view["tiles"][-1] == {**where, "kind": placed["kind"], "owner": owner}


def check_score(state):
    view = AUTOMA.view(state)
    own = [tile for tile in view["tiles"] if tile["owner"] == "ares"]
    greeneries = [tile for tile in view["tiles"] if tile["kind"] == "greenery"]
    tiles = sum(sum(touch(tile, other) for other in greeneries) if tile["kind"] == "city" else 1 for tile in own)
    prizes = 5 * list(view["milestones"].values()).count("ares") + sum(won["ares"] for won in view["awards"].values())
    assert view["score"]["ai"] == view["tr"] + tiles + prizes + state.card_points + state.tally.ai_tile_score


@given(st.sampled_from(setups()), st.integers(0, 2**63 - 1))
def test_a_random_game_keeps_the_rules_and_ends(settings, seed):
    rng = random.Random(seed)
    state, events = runner.start(AUTOMA, settings, seed)
    for _ in range(MOST_INPUTS):
        check_table(state, events)
        if not state.agenda:
            break
        saved, given = msgspec.json.encode(state), any_command(state, rng)
        try:
            after, events = runner.apply(AUTOMA, state, given)
        except Refused:
            assert msgspec.json.encode(state) == saved
            continue
        # Undo loads the saved state, and the same input must then lead to the same cards.
        undone = msgspec.json.decode(saved, type=AUTOMA.state_type)
        assert undone == state
        assert runner.apply(AUTOMA, undone, given) == (after, events)
        state = after
    assert not state.agenda
    check_score(state)
