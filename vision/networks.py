"""Runs the two small networks: one finds dice in a picture, the other looks closely at one of them.

`training/` makes their weights, and shares the sizes and the scaling of pixels with this file.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from vision import pattern
from vision.images import OUTSIDE, Floats, Image, cut, grey, scaled
from vision.reading import Box

WEIGHTS = Path(__file__).with_name("weights")

CELL_PX = 8
USUAL_DIE_PX = 20
# The finder knows dice from 8 to 46 pixels wide, so a picture is searched at sizes this far apart.
LEVEL_STEP = 3
LEAST_SCORE = 0.12
INSIDE_PX = 128

CROP_PX = 64
DIE_IN_CROP_PX = 48
NO_DIE, NO_PIPS, CLASSES = 0, 7, 8  # classes 1 to 6 are the faces
SHIFT_UNIT_PX, LOG_SIZE_UNIT = 8, 0.25
LEAST_PIP_SCORE = 0.35
DARK_BODY_SHARE = 0.3
_SHADOW_CURVE = np.rint(255 * np.linspace(0, 1, 256) ** 0.45).astype(np.uint8)

Place = tuple[float, Box]  # with the finder's score


def _lift_shadows(crop: Image) -> Image:
    """Beside its own white pips, the outline of a black die in a dark place is too faint to be seen."""
    middle = grey(crop)[CROP_PX // 4 : -CROP_PX // 4, CROP_PX // 4 : -CROP_PX // 4]
    levels = np.sort(middle, axis=None, kind="stable")
    body, brightest = int(levels[len(levels) // 3]), int(levels[-1])
    return cv2.LUT(crop, _SHADOW_CURVE) if body < DARK_BODY_SHARE * brightest else crop


def _planes(image: Image) -> Image:
    """Channels first. OpenCV's `blobFromImage` takes several times as long."""
    return np.stack(cv2.split(image))


def standardise(crop: Image) -> Floats:
    """Channels first, with the lamp's colour and strength taken out."""
    crop = _lift_shadows(crop)
    mean, deviation = cv2.meanStdDev(crop)
    planes = _planes(crop).astype(np.float32)
    planes -= mean.astype(np.float32).reshape(3, 1, 1)
    planes *= 1 / (float(deviation.sum()) / 3 + 6)
    return planes


def _load(path: Path) -> cv2.dnn.Net:
    # OpenCV's own threads cost more than they save on networks this small, and the recogniser needs the other cores.
    cv2.setNumThreads(1)
    return cv2.dnn.readNetFromONNX(np.fromfile(path, np.uint8))


def _sigmoid(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(logits / 2)


def _peaks(scores: Floats, least: float) -> list[tuple[int, int]]:
    rows, columns = np.nonzero((scores >= least) & (scores == cv2.dilate(scores, np.ones((3, 3), np.uint8))))
    return list(zip(rows.tolist(), columns.tolist(), strict=True))


def _whole_cells(length_px: int) -> int:
    return -(-length_px // CELL_PX) * CELL_PX


def _cells(finder: cv2.dnn.Net, picture: Image) -> Floats:
    finder.setInput(_planes(picture)[None], "", 1 / OUTSIDE, (OUTSIDE,) * 3)
    cells: Floats = finder.forward()[0]
    return cells


class Finder:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        self._nets = [_load(folder / "finder.onnx") for _ in range(3)]

    def find(
        self, image: Image, scale: float, gain: float, suffices: Callable[[Place], bool] = lambda place: False
    ) -> list[Place]:
        """Places that may hold a die, the likeliest first, in the picture at `scale` and at smaller sizes.

        The largest size costs the most, and is left out if the best place in the others `suffices`.
        """
        levels = [scaled(image, scale)]
        while min(levels[-1].shape[:2]) > 40:
            levels.append(scaled(levels[-1], 1 / LEVEL_STEP))
        # The smaller levels stand side by side in a second picture, so that two passes search them all.
        found = self._search(levels[1:], image, gain, CELL_PX)
        if not found or not suffices(max(found, key=lambda place: place[0])):
            found += self._search(levels[:1], image, gain, 0)
        kept: list[Place] = []
        for score, box in sorted(found, key=lambda candidate: -candidate[0])[:200]:
            if not any(box.gap(other) < 0.3 and 0.6 < box.size / other.size < 1.67 for _, other in kept):
                kept.append((score, box))
        return kept

    def best_inside(self, image: Image, box: Box, gain: float) -> float:
        """The score of the likeliest smaller die within this box, at a fraction of the cost of a whole search."""
        inside = cv2.convertScaleAbs(cut(image, box, 1, INSIDE_PX), alpha=gain)
        return float(_sigmoid(_cells(self._nets[2], inside)[0]).max())

    def _search(self, levels: list[Image], image: Image, gain: float, margin_px: int) -> list[Place]:
        if not levels:
            return []
        lefts = np.cumsum([margin_px] + [_whole_cells(level.shape[1]) + 2 * margin_px for level in levels]).tolist()
        sheet = np.full((_whole_cells(levels[0].shape[0]) + 2 * margin_px, lefts[-1], 3), OUTSIDE, np.uint8)
        for left, level in zip(lefts, levels, strict=False):
            height, width = level.shape[:2]
            sheet[margin_px : margin_px + height, left : left + width] = cv2.convertScaleAbs(level, alpha=gain)
        # A change of shape makes OpenCV set a network up anew, so each pass keeps its own copy.
        logits, right, down, log_size = _cells(self._nets[bool(margin_px)], sheet)
        scores, found = _sigmoid(logits), []
        for row, column in _peaks(scores, LEAST_SCORE):
            x = (column + 0.5 + float(right[row, column])) * CELL_PX
            y = (row + 0.5 + float(down[row, column])) * CELL_PX - margin_px
            for left, level in zip(lefts, levels, strict=False):
                if 0 <= x - left <= level.shape[1] and 0 <= y <= level.shape[0]:
                    across, along = image.shape[1] / level.shape[1], image.shape[0] / level.shape[0]
                    size = USUAL_DIE_PX * math.exp(log_size[row, column]) * across
                    found.append((float(scores[row, column]), Box((x - left) * across, y * along, size)))
        return found


@dataclass(frozen=True)
class Glance:
    """One look at one place. `heat` maps the top face's pips in `crop`, and `better` is where the die really is."""

    box: Box
    crop: Image
    chances: Floats
    heat: Floats
    better: Box

    @cached_property
    def pips(self) -> Floats:
        padded, centres = cv2.copyMakeBorder(self.heat, 1, 1, 1, 1, cv2.BORDER_CONSTANT), []
        for row, column in _peaks(self.heat, LEAST_PIP_SCORE):
            near = cv2.moments(padded[row : row + 3, column : column + 3])
            centres.append((column - 0.5 + near["m10"] / near["m00"], row - 0.5 + near["m01"] / near["m00"]))
        return np.array(centres, np.float32).reshape(-1, 2) * (CROP_PX / len(self.heat))

    @property
    def face_chance(self) -> float:
        """Of the likeliest face with pips."""
        return float(self.chances[1:NO_PIPS].max())

    @cached_property
    def counted(self) -> int | None:
        """The face that the pips make, by the pattern check alone."""
        count = len(self.pips)
        return count if 1 <= count <= 6 and pattern.confirms(count, self.pips, self.crop, DIE_IN_CROP_PX) else None

    def in_picture(self) -> tuple[tuple[float, float], ...]:
        points = (self.pips - CROP_PX / 2) * self.box.size / DIE_IN_CROP_PX + (self.box.x, self.box.y)
        return tuple((x, y) for x, y in points.tolist())


class FaceNetwork:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        self._net = _load(folder / "face.onnx")

    def glance(self, image: Image, box: Box, mirrored: bool = False) -> Glance:
        crop = cut(image, box, CROP_PX / DIE_IN_CROP_PX, CROP_PX)
        self._net.setInput(standardise(cv2.flip(crop, 1) if mirrored else crop)[None])
        verdict, quarters = (np.asarray(output)[0] for output in self._net.forward(["verdict", "pips"]))
        cells = quarters.shape[-1]
        heat = _sigmoid(quarters.reshape(2, 2, cells, cells).transpose(2, 0, 3, 1).reshape(2 * cells, 2 * cells))
        right, down, log_size = verdict[CLASSES:].tolist()
        if mirrored:
            heat, right = cv2.flip(heat, 1), -right
        chances = np.exp(verdict[:CLASSES] - verdict[:CLASSES].max())
        step = SHIFT_UNIT_PX * box.size / DIE_IN_CROP_PX
        better = Box(box.x + right * step, box.y + down * step, box.size * math.exp(log_size * LOG_SIZE_UNIT))
        return Glance(box, crop, chances / chances.sum(), heat, better)
