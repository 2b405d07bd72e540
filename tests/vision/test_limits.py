import math
from dataclasses import astuple, fields, replace

import numpy as np
import pytest

from training.dice import SYMBOL
from training.limits import fit, verdict
from training.replay import LEVELS, Replay
from training.trials import Trial, trials
from vision.limits import Limits
from vision.networks import WEIGHTS
from vision.reader import DieReader
from vision.reading import UNCLEAR, Box, Reading, Sighting


def seen(*values):
    return Reading.of(*(Sighting(Box(50, 50, 40), value, None if value else UNCLEAR) for value in values))


@pytest.mark.parametrize(
    ("shown", "reading", "expected"),
    [
        ((4,), seen(4), "right"),
        ((4,), seen(5), "wrong"),
        ((SYMBOL,), seen(1), "wrong"),
        ((4,), seen(None), "refused"),
        ((4,), seen(), "unseen"),
        ((4, 2), seen(4), "false"),
        ((4, 2), seen(4, 2), "silent"),
        ((), seen(1), "false"),
        ((), seen(None), "imagined"),
        ((), seen(), "silent"),
    ],
)
def test_each_outcome_of_a_trial_is_named(shown, reading, expected):
    assert verdict(Trial(np.zeros(0), shown), reading) == expected


def test_a_replay_gives_the_readers_own_answers_under_any_limits():
    images, replay, rng = [trial.image for trial in trials(16, seed=5)], Replay(WEIGHTS), np.random.default_rng(0)
    answers = set()
    for _ in range(10):
        limits = Limits(*rng.choice(LEVELS, len(fields(Limits))).tolist())
        reader = DieReader(limits=limits)
        readings = replay.read(images, limits)
        assert readings == [reader.read(image) for image in images]
        answers.add(tuple(readings))
    assert len(answers) > 2


def test_fitting_finds_the_cheapest_limits_within_their_bounds():
    cheapest = replace(Limits(*(LEVELS * 2)[: len(fields(Limits))]), every_chance=0.3, enough_chance=0.995)
    fitted = fit(lambda limits: math.dist(astuple(limits), astuple(cheapest)))
    assert fitted == replace(cheapest, every_chance=0.9, enough_chance=0.98)
