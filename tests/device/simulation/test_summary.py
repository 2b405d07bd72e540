"""The statistics, on made-up games whose answers are known."""

from functools import reduce
from itertools import product
from operator import add

import pytest

from device.simulation.summary import summarise
from device.simulation.tally import Tally
from engine import simulation
from engine.simulation import Outcome


def summary_of(outcomes, game="ares"):
    tally = reduce(add, (Tally.of(outcomes[first : first + 7]) for first in range(0, len(outcomes), 7)))
    return summarise(simulation.load(game), {}, {}, 1, tally)


@pytest.mark.parametrize(
    ("game", "needed"), [("ares", [10, 25, 50, 75, 90, 99]), ("sf1906", [11, 26, 51, 76, 91, 100])]
)
def test_the_score_that_wins_depends_on_who_wins_a_tie(game, needed):
    summary = summary_of([Outcome({"all": score}, 5, {}) for score in range(1, 101)], game)
    assert list(summary.to_win.values()) == needed
    assert (summary.score.mean, summary.score.sd, summary.score.p5, summary.score.p95) == (50.5, 28.866, 5, 95)


def test_effects_and_shares_are_recovered():
    outcomes = [
        Outcome({"big": 3 * a, "small": b}, 10 - b, {"a": a, "b": b, "idle": idle, "constant": 1})
        for a, b, idle in product(range(4), repeat=3)
    ]
    summary = summary_of(outcomes)
    assert {name: part.share for name, part in summary.parts.items()} == {"big": 0.9, "small": 0.1}
    found = {name: (c.score, c.score_share, c.length, c.length_share) for name, c in summary.causes.items()}
    assert found == {"a": (3, 0.9, 0, 0), "b": (1, 0.1, -1, 1), "idle": (0, 0, 0, 0)}
    assert summary.score_by_length[7].mean == 7.5
