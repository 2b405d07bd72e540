"""Reads the dice in one picture, and gives no value unless every check agrees."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from vision import pattern, reading
from vision.images import Image, as_colour, brightness
from vision.networks import DIE_IN_CROP_PX, NO_DIE, NO_PIPS, FaceNetwork, Finder, Glance
from vision.reading import Box, Reading, Sighting

if TYPE_CHECKING:
    from vision.calibration import Calibration

# The finder sees a picture at half its size, but at no fewer pixels than the first and no more than the second.
# The third is for another try at a large photo in which it found nothing.
LEAST_SEARCH_PIXELS, MOST_SEARCH_PIXELS, MOST_RETRY_PIXELS = 160 * 120, 640 * 360, 1600 * 1200
MOST_CANDIDATES = 48
DARK_LEVEL = 14
SMALLEST_DIE_PX = 22

# A belief joins the two networks' chances that something is a die.
LEAST_BELIEF, LEAST_ODD_BELIEF = 0.35, 0.7
SIZES_ALIKE = 2.2
LEAST_MEAN_CHANCE = 0.85
LEAST_CHANCE = 0.6
# From this chance on, the network overrules a learnt face with "unclear".
LEAST_OBJECTION = 0.6


def _is_part_of(box: Box, die: Box) -> bool:
    return box.gap(die) < 0.4 and box.size < 1.6 * die.size


def _is_framed(glance: Glance) -> bool:
    return glance.box.gap(glance.better) < 0.08 and 0.88 < glance.better.size / glance.box.size < 1.14


def _is_rival(glance: Glance, belief: float, best: Box) -> bool:
    """Whether this is a second die. Dice differ little in size, so one of an odd size must be beyond doubt."""
    alike = 1 / SIZES_ALIKE < glance.better.size / best.size < SIZES_ALIKE
    return alike or belief > LEAST_ODD_BELIEF


class DieReader:
    """Not to be shared between threads."""

    def __init__(self, calibration: "Calibration | None" = None) -> None:
        self._calibration = calibration
        self._finder = Finder()
        self._faces = FaceNetwork()

    def read(self, picture: Image) -> Reading:
        image = as_colour(picture)
        level = brightness(image)
        pixels = image.shape[0] * image.shape[1]
        gain = min(max(150 / max(level, 1), 1), 6)
        searched = min(max(pixels / 4, LEAST_SEARCH_PIXELS), MOST_SEARCH_PIXELS)
        dice = self._dice(image, min(math.sqrt(searched / pixels), 1), gain)
        if not dice and pixels / 4 > 1.5 * searched:
            dice = self._dice(image, min(math.sqrt(MOST_RETRY_PIXELS / pixels), 0.5), gain)
        if not dice and level < DARK_LEVEL:
            return Reading((), None, reading.TOO_DARK)
        return Reading.of(*(self._judge(image, glance, alone=len(dice) == 1) for glance in dice))

    def _dice(self, image: Image, scale: float, gain: float) -> list[Glance]:
        """A glance at each thing that both networks take for a die."""
        dice: list[tuple[float, Glance]] = []
        for score, box in self._finder.find(image, scale, gain)[:MOST_CANDIDATES]:
            if any(_is_part_of(box, die.better) for _, die in dice):
                continue
            if self._calibration and self._calibration.is_furniture(image, box):
                continue
            glance = self._faces.glance(image, box)
            if glance.chances[NO_DIE] < 0.9 and not _is_framed(glance):
                glance = self._faces.glance(image, glance.better)
            belief = math.sqrt(score) * float(1 - glance.chances[NO_DIE])
            if belief > LEAST_BELIEF and all(glance.better.gap(die.better) > 0.4 for _, die in dice):
                dice.append((belief, glance))
        if not dice:
            return []
        best = max(dice, key=lambda die: die[0])[1]
        return [die for belief, die in dice if die is best or _is_rival(die, belief, best.better)]

    def _judge(self, image: Image, first: Glance, alone: bool) -> Sighting:
        box = first.better
        glances = [self._faces.glance(image, box, mirrored=True)]
        if alone:
            glances += [self._faces.glance(image, replace(box, size=box.size * zoom)) for zoom in (0.93, 1.08)]
        chances = np.array([glance.chances for glance in glances])
        value = int(chances.mean(0).argmax())
        sure = chances[:, value].mean() >= LEAST_MEAN_CHANCE and chances[:, value].min() >= LEAST_CHANCE
        pips = glances[0].in_picture()
        if box.size < SMALLEST_DIE_PX:
            return Sighting(box, None, reading.TOO_SMALL, pips)
        learnt = self._calibration.value(image, box) if self._calibration and alone else None
        if sure and value not in (NO_DIE, NO_PIPS):
            confirmed = (pattern.confirms(value, glance.pips, glance.crop, DIE_IN_CROP_PX) for glance in glances)
            if learnt in (None, value) and any(confirmed):
                return Sighting(box, value, None, pips)
        if learnt and (value in (NO_DIE, NO_PIPS, learnt) or chances[:, value].mean() < LEAST_OBJECTION):
            return Sighting(box, learnt)
        height, width = image.shape[:2]
        if min(box.x, box.y, width - box.x, height - box.y) < 0.4 * box.size:
            return Sighting(box, None, reading.CUT_OFF, pips)
        return Sighting(box, None, reading.NOT_PIPS if value == NO_PIPS else reading.UNCLEAR, pips)
