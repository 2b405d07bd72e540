"""Chooses the reader's limits for the networks as they are, on rendered pictures and every third photo.

python -m training.limits

It also chooses them once without each set of photos, so that the benchmarks can judge that set.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, fields, replace
from functools import partial
from pathlib import Path

import cv2

from tests.support.photos import SETS, cut_out_dice, development
from training.replay import LEVELS, Replay
from training.trials import Trial, trials
from vision.limits import FILE_NAME, Limits
from vision.networks import WEIGHTS
from vision.reading import Reading

# A die that is not seen is a roll missed, and one seen in an empty picture is a question for nothing.
COSTS = {"wrong": 60, "false": 8, "unseen": 4, "imagined": 1.5, "refused": 1, "right": 0, "silent": 0}
# Rendered pictures are many, and far harder than a table. They supply the near misses that photos lack.
RENDERED, RENDERED_WEIGHT = "rendered", 0.04
START = 0.7
# Wrong faces are too rare in any trial to set the limits that guard against them, so those have a floor.
# No trial prices time either, and the two ceilings keep a plain die from costing more glances and a wider search.
BOUNDS = {"every_chance": (0.9, 1), "median_chance": (0.8, 1), "enough_chance": (0.95, 0.98), "plain_belief": (0, 0.8)}
CAMERA_SIZES = (640, 480), (320, 240)
LEFT_OUT = Path(__file__).with_name("left_out.json")


def verdict(trial: Trial, reading: Reading) -> str:
    if reading.value:
        return "right" if reading.value == trial.value else "wrong" if len(trial.values) == 1 else "false"
    if bool(reading.seen) != bool(trial.values):
        return "imagined" if reading.seen else "unseen"
    return "refused" if trial.value else "silent"


def photo_trials(name: str) -> list[Trial]:
    """The set's development photos. Where few show one die, single dice are cut out of the others too."""
    found = [Trial(photo.load(), photo.values) for photo in development(name)]
    if name == "cup":  # These are tiny, so each is also seen at a camera's size.
        found += [Trial(cv2.resize(one.image, CAMERA_SIZES[index % 2]), one.values) for index, one in enumerate(found)]
    return found + [Trial(crop, (value,)) for value, crop in cut_out_dice(name, development(name))]


def counts(replay: Replay, pictures: list[Trial], limits: Limits) -> Counter:
    return Counter(map(verdict, pictures, replay.read([trial.image for trial in pictures], limits)))


def cost(replay: Replay, sets: dict[str, list[Trial]], limits: Limits) -> float:
    return sum(
        (RENDERED_WEIGHT if name == RENDERED else 1) * COSTS[outcome] * count
        for name, pictures in sets.items()
        for outcome, count in sorted(counts(replay, pictures, limits).items())
    )


def fit(cost_of: Callable[[Limits], float]) -> Limits:
    """Moves each limit in turn to its best level, for as long as any move lowers the cost."""
    bounds = {field.name: BOUNDS.get(field.name, (0, 1)) for field in fields(Limits)}
    limits, before = Limits(**{name: min(max(START, low), high) for name, (low, high) in bounds.items()}), None
    while limits != before:
        before = limits
        for name, (low, high) in bounds.items():
            moves = [replace(limits, **{name: level}) for level in LEVELS if low <= level <= high]
            limits = min([limits, *moves], key=cost_of)
    return limits


def limits_without(name: str) -> Limits:
    """The limits as they were chosen with that set of photos left out."""
    return Limits(**json.loads(LEFT_OUT.read_bytes())[name])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pictures", type=int, default=2000, help="how many to render")
    parser.add_argument("--seed", type=int, default=11)
    options = parser.parse_args()
    sets = {RENDERED: trials(options.pictures, options.seed)} | {name: photo_trials(name) for name in SETS}
    replay, chosen = Replay(WEIGHTS), {}
    for left_out in ("nothing", *SETS):
        limits = fit(partial(cost, replay, {name: sets[name] for name in sets if name != left_out}))
        chosen[left_out] = asdict(limits)
        print(f"Without {left_out}: {limits}", flush=True)
    (WEIGHTS / FILE_NAME).write_text(json.dumps(chosen.pop("nothing"), indent=2) + "\n")
    LEFT_OUT.write_text(json.dumps(chosen, indent=2) + "\n")


if __name__ == "__main__":
    main()
