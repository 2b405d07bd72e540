"""Whole rendered pictures with no die, one or several, on which the reader's limits are chosen."""

from dataclasses import dataclass

import cv2
import numpy as np

from training import scenes
from training.dice import SYMBOL
from training.scenes import Props, log_uniform, pick

WIDTH_PX, HEIGHT_PX = 400, 300
SMALLEST_DIE_PX = 30


@dataclass(frozen=True)
class Trial:
    """`values` are the top faces, with `SYMBOL` for one that has no pips."""

    image: np.ndarray
    values: tuple[int, ...]

    @property
    def value(self) -> int | None:
        return self.values[0] if len(self.values) == 1 and self.values[0] != SYMBOL else None


def _lay_tray(rng, scene, props: Props, centre, size_px: float) -> None:
    """A tray or a sheet of paper, which with its dice resembles a large face."""
    corners = cv2.boxPoints((centre.tolist(), (size_px * rng.uniform(3, 7, 2)).tolist(), rng.uniform(0, 90)))
    inside = cv2.fillPoly(np.zeros(scene.shape[:2], np.uint8), [np.int32(corners)], 1) > 0
    scene[inside] = scenes.bare_table(rng, props, WIDTH_PX)[inside]


def trial(rng, props: Props) -> Trial:
    count = rng.choice([0, 1, 2, 3], p=[0.25, 0.55, 0.15, 0.05])
    size = log_uniform(rng, SMALLEST_DIE_PX, HEIGHT_PX * (0.95 if count < 2 else 0.35))
    places = []
    while len(places) < max(count, 1):
        at = rng.uniform(size / 2, np.array([WIDTH_PX, HEIGHT_PX]) - size / 2)
        if places and rng.random() < 0.3:  # touching the last one
            turn = rng.uniform(0, 7)
            at = places[-1] + np.array([np.cos(turn), np.sin(turn)]) * size * rng.uniform(0.9, 1.1)
        in_view = (at > size * 0.3).all() and (at < np.array([WIDTH_PX, HEIGHT_PX]) - size * 0.3).all()
        if in_view and all(np.hypot(*(at - other)) > 0.9 * size for other in places):
            places.append(at)

    scene, ground = scenes.bare_table(rng, props, WIDTH_PX), rng.random()
    if ground < 0.2:
        scenes.lay_cup(rng, scene, places[0], size)
    elif ground < 0.35:
        _lay_tray(rng, scene, props, places[0], size)
    for _ in range(rng.choice([0, 1, 4])):
        scenes.lay_thing(rng, scene, props, rng.uniform(0, (WIDTH_PX, HEIGHT_PX)), log_uniform(rng, 20, 200))
    body = scenes.darken(rng, scene, places[0]) if rng.random() < 0.1 else None
    sprites = [pick(rng, props.dice) for _ in range(count)]
    for sprite, at in zip(sprites, places, strict=False):
        scenes.lay_die(rng, scene, sprite, at, size * (rng.uniform(0.85, 1.1) if count > 1 else 1), body)
    image = scenes.photograph(rng, scene, 1, size / 45)[:HEIGHT_PX]
    return Trial(image, tuple(sprite.value for sprite in sprites))


def trials(count: int, seed: int) -> list[Trial]:
    """Seed 0 would give the dice and tables that the networks learnt from."""
    rng = np.random.default_rng(seed)
    props = scenes.make_props(rng, count // 2)
    return [trial(rng, props) for _ in range(count)]
