"""Decides which things in a picture are dice, from what the two networks make of them."""

import math
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TYPE_CHECKING

import numpy as np

from vision import pattern
from vision.images import Image
from vision.limits import Limits
from vision.networks import NO_DIE, NO_PIPS, FaceNetwork, Finder, Glance, Place
from vision.reading import Box

if TYPE_CHECKING:
    from vision.calibration import Calibration

# The finder sees a picture at half its size, but at no fewer pixels than the first and no more than the second.
# The third is for another try at a large photo in which it found nothing: a die of 30 pixels in 12 million keeps 10.
LEAST_SEARCH_PIXELS, MOST_SEARCH_PIXELS, MOST_RETRY_PIXELS = 160 * 120, 640 * 360, 1360 * 1020
MOST_CANDIDATES = 48
SMALLEST_DIE_PX = 22
# From the picture's edge to the die's centre, in widths of the die.
LEAST_INSIDE = 0.43

SIZES_ALIKE = 2.2
SIZES_NESTED = 1.5
TRAY_TO_DIE = 3
SPECK_TO_DIE = 4
LEAST_STRAY_SCORE, LEAST_SPECK_SCORE = 0.36, 0.6
# Of the picture's shorter side. The finder's estimate of a size is the rougher.
LARGEST_DIE, LARGEST_PLACE = 1.15, 1.2
SIDE_TO_DIE = (1.3, 2.5)
# In the finder's pixels. What only its largest size of the picture shows is under a third as wide as such a die.
LARGE_DIE_PX = 85

SURE_OF_DIE = 0.7  # the finder's score
CLEAR_CHANCE = 0.95
CLOSER_CHANCE = 0.8
LEAST_SCORE_TO_RETRY = 0.6
CLOSER = 0.65


def is_cut_off(box: Box, image: Image) -> bool:
    """Half a four looks like a whole two. A die that fills the picture may touch its edges."""
    height, width = image.shape[:2]
    return min(box.x, box.y, width - box.x, height - box.y) < LEAST_INSIDE * min(box.size, height, width)


def fills_picture(box: Box, image: Image) -> bool:
    return bool(box.size > 0.8 * min(image.shape[:2]))


@dataclass(frozen=True)
class Candidate:
    score: float
    glance: Glance
    limits: Limits

    @property
    def box(self) -> Box:
        return self.glance.better

    @property
    def belief(self) -> float:
        """Joins the two networks' chances that this is a die."""
        return math.sqrt(self.score) * float(1 - self.glance.chances[NO_DIE])

    @property
    def is_plain(self) -> bool:
        clear = bool(self.glance.chances[1:NO_PIPS].max() > self.limits.plain_chance)
        return clear and self.belief > self.limits.plain_belief

    @property
    def deserves_more_looks(self) -> bool:
        """One glance may doubt a black die in a dark place, although the finder is sure and the pips show."""
        return self.score > self.limits.sure_score and self.glance.counted is not None

    def has_pip_at(self, image: Image, box: Box, score: float) -> bool:
        """What is pip-sized, of one colour, and far less like a die than the die around it, is a pip."""
        lesser = self.box.size > TRAY_TO_DIE * box.size and self.score > score + 0.15 and not self.is_one
        return lesser and pattern.is_plain_pip(image, replace(box, size=self.box.size))

    def is_tray_of(self, other: "Candidate") -> bool:
        """A pip has no pips of its own."""
        if self.box.size <= TRAY_TO_DIE * other.box.size or not self.overlaps(other.box):
            return False
        believed = other.belief > self.limits.belief
        if len(other.glance.pips) <= 1:
            return believed and other.is_one and other.glance.counted == 1
        if not self.has_whole_pattern:
            return self.is_one or believed or other.score > self.score or other.glance.counted is not None
        # Gleams in a pip make no one face. Beside the pips, a thing without a pattern of its own is the die's side.
        likely = other.score > self.score or (believed and bool(other.glance.chances[1:NO_PIPS].max() > 0.5))
        return likely and (other.glance.counted is not None or self.takes_for_pip(other.box))

    @property
    def has_whole_pattern(self) -> bool:
        return self.is_plain and (self.glance.counted or 0) > 1

    def takes_for_pip(self, box: Box) -> bool:
        small = self.box.size > SIZES_ALIKE * box.size
        return small and any(box.gap(replace(box, x=x, y=y)) < 0.5 for x, y in self.glance.in_picture())

    def may_be_part_of(self, score: float, box: Box) -> bool:
        """Whether a larger place around this die deserves a glance."""
        if self.is_one and box.size > SIZES_NESTED * self.box.size:
            return True
        return score > LEAST_SCORE_TO_RETRY and SIDE_TO_DIE[0] < box.size / self.box.size < SIDE_TO_DIE[1]

    def disputes(self, die: "Candidate") -> bool:
        """Whether that die may be just a side or a glossy pip of this one, or one of several dice in a tray."""
        if self.has_whole_pattern and self.takes_for_pip(die.box):
            return True
        around = self.overlaps(die.box) and SIDE_TO_DIE[0] < self.box.size / die.box.size < SIDE_TO_DIE[1]
        return around and self.is_plain and self.glance.counted not in (None, die.glance.chances.argmax())

    def is_part_of(self, other: "Candidate") -> bool:
        """The loop of a written six resembles a die that shows a one, and a die's side a die seen from above."""
        if other.box.size < self.box.size * SIDE_TO_DIE[0] or not other.overlaps(self.box):
            return False
        if other.has_whole_pattern and not self.glance.counted:
            return True
        differs = bool(other.glance.chances.argmax() != self.glance.chances.argmax())
        side = (
            differs and other.is_plain and other.score > self.score and other.box.size < self.box.size * SIDE_TO_DIE[1]
        )
        return side or (other.is_pipless and self.is_one)

    @property
    def is_one(self) -> bool:
        return bool(self.glance.chances.argmax() == 1)

    @property
    def is_pipless(self) -> bool:
        return bool(self.glance.chances[NO_PIPS] > 0.5)

    def is_beside(self, best: "Candidate") -> bool:
        """Whether this is a second die."""
        if _ratio(self.box, best.box) < SIZES_ALIKE:
            return self.belief > self.limits.second_belief or self.score > SURE_OF_DIE
        return self.belief > self.limits.strange_belief and not self.is_pipless

    def overlaps(self, box: Box) -> bool:
        return self.box.gap(box) < (0.5 if _ratio(self.box, box) > SIZES_NESTED else 0.4)


def _ratio(first: Box, second: Box) -> float:
    return max(first.size, second.size) / min(first.size, second.size)


def _is_framed(glance: Glance) -> bool:
    return glance.box.gap(glance.better) < 0.08 and _ratio(glance.box, glance.better) < 1.13


def _is_stray(score: float, box: Box, found: list[Candidate]) -> bool:
    """Whether this is too faint to be worth a glance, being of quite another size than the dice already found."""
    if not found or any(_ratio(die.box, box) <= SIZES_ALIKE for die in found):
        return False
    if all(die.box.size > SPECK_TO_DIE * box.size and not die.overlaps(box) for die in found):
        return score < LEAST_SPECK_SCORE
    return score < LEAST_STRAY_SCORE and any(die.glance.counted for die in found)


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    """A tray with dice in it resembles a face with pips, so a plain die beats whatever surrounds it."""
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda one: (0, one.box.size) if one.is_plain else (1, -one.belief)):
        if not any(other.overlaps(candidate.box) for other in kept) and not any(map(candidate.is_part_of, candidates)):
            kept.append(candidate)
    return kept


class Search:
    def __init__(self, finder: Finder, faces: FaceNetwork, limits: Limits, calibration: "Calibration | None") -> None:
        self._finder, self._faces, self._limits, self._calibration = finder, faces, limits, calibration

    def dice(self, image: Image, gain: float) -> list[Candidate]:
        """`gain` brightens a dim picture."""
        pixels = image.shape[0] * image.shape[1]
        searched = min(max(pixels / 4, LEAST_SEARCH_PIXELS), MOST_SEARCH_PIXELS)
        dice = self._at_scale(image, min(math.sqrt(searched / pixels), 1), gain)
        if not dice and pixels / 4 > 1.5 * searched:
            dice = self._at_scale(image, min(math.sqrt(MOST_RETRY_PIXELS / pixels), 0.5), gain)
        return dice

    def _frame(self, image: Image, box: Box) -> Glance:
        glance = self._faces.glance(image, box)
        for _ in range(2):
            if glance.chances[NO_DIE] < 0.8 and not _is_framed(glance):
                glance = self._faces.glance(image, glance.better)
        return glance

    def _look(self, image: Image, box: Box, score: float) -> Glance:
        """The finder may have framed the cup that a die lies in, so an unclear glance is tried closer in."""
        glance = self._frame(image, box)
        if score < LEAST_SCORE_TO_RETRY or glance.chances[1:NO_PIPS].max() > CLEAR_CHANCE:
            return glance
        x, y = np.mean(glance.in_picture() or [(box.x, box.y)], axis=0).tolist()
        closer = self._frame(image, Box(x, y, glance.box.size * CLOSER))
        value = int(closer.chances.argmax())
        # Part of a face can look like a lower face, so no pip may have been lost on the way in.
        whole = _is_framed(closer) and len(glance.pips) <= value < NO_PIPS and glance.chances[NO_PIPS] < 0.9
        return (
            closer if whole and value and closer.chances[value] > max(CLOSER_CHANCE, glance.chances[value]) else glance
        )

    def _at_scale(self, image: Image, scale: float, gain: float) -> list[Candidate]:
        limits, look = self._limits, cache(partial(self._look, image))

        def suffices(place: Place) -> bool:
            """Whether this is a large die, whose pips are not themselves dice in a tray."""
            score, box = place
            if box.size * scale < LARGE_DIE_PX or math.sqrt(score) <= limits.plain_belief:
                return False
            die = Candidate(score, look(box, score), limits)
            pips = [Box(x, y, die.box.size) for x, y in die.glance.in_picture()]
            furniture = self._calibration and self._calibration.is_furniture(image, box)
            return die.is_plain and not furniture and all(pattern.is_plain_pip(image, pip) for pip in pips)

        def least_belief(box: Box) -> float:
            odd = is_cut_off(box, image) or fills_picture(box, image)
            return limits.odd_belief if odd else limits.belief

        found: list[Candidate] = []
        looked: list[Candidate] = []
        for score, box in self._finder.find(image, scale, gain, suffices)[:MOST_CANDIDATES]:
            # A glance costs time, so none is spent where no answer could change the outcome.
            plain = [die for die in found if die.is_plain and not any(map(die.is_tray_of, looked))]
            inside = [die for die in plain if die.overlaps(box)]
            around = bool(inside) and all(die.may_be_part_of(score, box) for die in inside)
            if not around and any(die.box.size < SIZES_NESTED * box.size for die in inside):
                continue
            if any(die.has_pip_at(image, box, score) for die in inside):
                continue
            if math.sqrt(score) <= least_belief(box) or (not around and _is_stray(score, box, found)):
                continue
            if box.size > LARGEST_PLACE * min(image.shape[:2]):
                continue
            if self._calibration and self._calibration.is_furniture(image, box):
                continue
            candidate = Candidate(score, look(box, score), limits)
            looked.append(candidate)
            if candidate.box.size > LARGEST_DIE * min(image.shape[:2]):
                continue
            # Whoever has calibrated may well own a die with numerals or a logo.
            strange = candidate.is_pipless and not self._calibration
            if strange and (is_cut_off(candidate.box, image) or candidate.box.size < SMALLEST_DIE_PX):
                continue
            believed = candidate.belief > (limits.strange_belief if strange else least_belief(candidate.box))
            if believed or candidate.deserves_more_looks:
                found.append(candidate)
            elif score > SURE_OF_DIE and self._calibration and self._calibration.value(image, box):
                found.append(Candidate(score, replace(candidate.glance, better=box), limits))
        dice = _distinct([die for die in found if not any(map(die.is_tray_of, looked))])
        if not dice:
            return []
        best = max(dice, key=lambda die: (die.is_plain, die.belief))
        dice = [die for die in dice if die is best or die.is_beside(best)]
        rivals = [rival for rival in looked if len(dice) == 1 and rival.disputes(best)]
        return dice + rivals[:1]
