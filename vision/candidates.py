"""A place that may hold a die, and how two such places stand to each other: as die and pip, side, tray or neighbour."""

import math
from dataclasses import dataclass, replace

from vision import pattern
from vision.images import Image
from vision.limits import Limits
from vision.networks import NO_DIE, NO_PIPS, Glance
from vision.reading import Box

SIZES_ALIKE = 2.2
SIZES_NESTED = 1.5
TRAY_TO_DIE = 3
SIDE_TO_DIE = (1.3, 2.5)
SURE_OF_DIE = 0.7  # the finder's score
FAIR_CHANCE = 0.8
FAIR_SCORE = 0.6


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
        return self.glance.face_chance > self.limits.plain_chance and self.belief > self.limits.plain_belief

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
        likelier, patterned = other.score > self.score, other.glance.counted is not None
        clear = self.glance.face_chance > self.limits.plain_chance and (self.glance.counted or 0) > 1
        if (clear or (self.is_plain and self.glance.counted)) and not self.takes_for_pip(other.box):
            return patterned and (likelier or self.is_one)  # Otherwise it is the die's side.
        if not self.has_whole_pattern:
            return self.is_one or believed or likelier or patterned
        # Gleams in a pip make no one face.
        return likelier or (believed and other.glance.face_chance > 0.5)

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
        return score > FAIR_SCORE and SIDE_TO_DIE[0] < box.size / self.box.size < SIDE_TO_DIE[1]

    def disputes(self, die: "Candidate") -> bool:
        """Whether that die may be just a side or a glossy pip of this one, or may not be alone after all."""
        if not self.overlaps(die.box) and size_ratio(self.box, die.box) < SIZES_NESTED:
            return self.is_plain
        if self.has_whole_pattern and self.takes_for_pip(die.box):
            return True
        around = self.overlaps(die.box) and SIDE_TO_DIE[0] < self.box.size / die.box.size < SIDE_TO_DIE[1]
        clear = around and self.glance.face_chance > FAIR_CHANCE
        return clear and self.glance.counted not in (None, die.glance.chances.argmax())

    def is_part_of(self, other: "Candidate") -> bool:
        """The loop of a written six resembles a die that shows a one, and a die's side a die seen from above."""
        if other.box.size < self.box.size * SIDE_TO_DIE[0] or not other.overlaps(self.box):
            return False
        if other.has_whole_pattern and (not self.glance.counted or other.box.size > TRAY_TO_DIE * self.box.size):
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
        if size_ratio(self.box, best.box) < SIZES_ALIKE:
            return self.belief > self.limits.second_belief or self.score > SURE_OF_DIE
        return self.belief > self.limits.strange_belief and not self.is_pipless

    def overlaps(self, box: Box) -> bool:
        return self.box.gap(box) < (0.5 if size_ratio(self.box, box) > SIZES_NESTED else 0.4)


def size_ratio(first: Box, second: Box) -> float:
    return max(first.size, second.size) / min(first.size, second.size)


def distinct(candidates: list[Candidate]) -> list[Candidate]:
    """A tray with dice in it resembles a face with pips, so a plain die beats whatever surrounds it."""
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda one: (0, one.box.size) if one.is_plain else (1, -one.belief)):
        if not any(other.overlaps(candidate.box) for other in kept) and not any(map(candidate.is_part_of, candidates)):
            kept.append(candidate)
    return kept
