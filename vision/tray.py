"""Remembers the tray as it last lay at rest, to tell a throw from a nudge, a passing hand or a change of light."""

import math
from dataclasses import dataclass
from functools import cache, partial

import cv2
import numpy as np

from vision.hands import is_held, share_around, skin
from vision.images import Image, brightness
from vision.likeness import Likeness, likeness
from vision.motion import Thumbnail, reaches_edge, region
from vision.reading import Box, Reading, Sighting

# The least likeness, the greatest shift in widths of the die, and the greatest turn in degrees.
UNMOVED = (0.75, 0.05, 0)
DIMLY_SEEN = (0.7, 0.06, 5)
SCENERY = (0.9, 0.06, 5)
NUDGED = (0.9, 0.3, 10)
SLID = (0.97, 0.6, 0)
FOLLOWED = (0.8, 0.8, 20)  # from one look to the next
FURTHEST_PUSH, FURTHEST_SHAKE = 1.5, 2.5
# In a cup every throw lands much where the last did. So if the die takes up this share of the picture's height, and
# this share of the picture was hidden or changed, any movement counts as a throw.
CRAMPED, BLINDED = 0.35, 0.6
# A die shaken in a cup may land where it lay. A lens that hunts for focus makes two jumps: out, and back.
JUMPS_IN_TUMBLE = 3
# What cannot be read, and is this many times smaller than the die that was last read, is not that die.
SPECK_TO_DIE = 3
LAMP_SWITCHED = 0.25


@dataclass(frozen=True)
class View:
    frame: Image
    thumbnail: Thumbnail
    reading: Reading


def _partly_same(earlier: View, now: View) -> bool:
    """Whether a good part of the picture has not changed at all, so that the change is something lying over it."""
    before, after = earlier.thumbnail.levels, now.thumbnail.levels
    gain = float(np.median(after[::4, ::4] / np.maximum(before[::4, ::4], 1)))
    # A small change of light is left in: it tells another picture of the tray from the same one.
    drift = cv2.blur(before * (gain if abs(gain - 1) > LAMP_SWITCHED else 1) - after, (5, 5))
    return bool((abs(drift) < 2.5).mean() > 0.25)


def _step(was: Box, earlier: View, now: View) -> Likeness:
    """How alike the die is from one look to the next. If none is seen near it, the place where it `was` stands in."""
    before, after = (
        next((die.box for die in view.reading.seen if die.box.gap(was) < FURTHEST_SHAKE), was)
        for view in (earlier, now)
    )
    return likeness(earlier.frame, before, now.frame, after)


def _is_whole(seen: Sighting, die: Sighting) -> bool:
    """A side that shows between fingers may be read, but is too small to be the die."""
    return seen.box.size > 0.65 * die.box.size


def _pips_in_place(seen: Sighting, die: Sighting) -> int:
    return sum(any(math.dist(pip, old) < 0.08 * die.box.size for old in die.pips) for pip in seen.pips)


def _is_uncovered_part(seen: Sighting, die: Sighting) -> bool:
    """A six with a finger over one end is a four, whose pips are where they were."""
    return 0 < _pips_in_place(seen, die) == len(seen.pips) < len(die.pips)


def _shows_other_pips(earlier: Reading, now: Reading) -> bool:
    """A hand can hide a die's pips, but not show them somewhere else."""
    return bool(earlier.value and now.value) and 2 * _pips_in_place(now.seen[0], earlier.seen[0]) < len(
        now.seen[0].pips
    )


class Tray:
    """`scale` is that of the views' thumbnails."""

    def __init__(self, first: View, scale: float) -> None:
        self._scale = scale
        self._first = self._bare = first
        self._has_seen_die = False
        self._die_px = 0.0
        self.rest(first)

    def rest(self, view: View) -> None:
        self._rest = view
        self._has_seen_die |= bool(view.reading.seen)
        if view.reading.value:
            self._die_px = view.reading.seen[0].box.size
        # What has become of the die that lay there: seen to leave, lost from sight, or followed step by step.
        self._left = self._lost = self._blinded = False
        self._steps = self._jumps = 0
        self._furthest = 0.0

    def rest_without_die(self, view: View) -> None:
        """A die that is only hidden is remembered, for when it shows again."""
        if self._left or not self._rest.reading.seen:
            self._bare = view
            self.rest(view)

    def had_die_at(self, box: Box) -> bool:
        return any(die.box.gap(box) < 0.5 for die in self._rest.reading.seen)

    def is_scenery(self, frame: Image, box: Box) -> bool:
        """Whether this is a speck, or was there already when the watch began or when the tray was last bare."""
        if box.size * SPECK_TO_DIE < self._die_px:
            return True
        return any(likeness(view.frame, box, frame, box).within(*SCENERY) for view in (self._first, self._bare))

    def follow(self, earlier: View, now: View, still: bool) -> None:
        dice, seen = self._rest.reading.seen, now.reading.seen
        if not dice or self._left:
            return
        clear = not any(reaches_edge(view.thumbnail.moved_since(self._rest.thumbnail)) for view in (earlier, now))
        step = cache(partial(_step, dice[0].box, earlier, now))
        if len(dice) == 1 and (clear or _shows_other_pips(earlier.reading, now.reading)) and step().score < FOLLOWED[0]:
            self._jumps += bool(now.thumbnail.moved_since(earlier.thumbnail).any())
        if self._jumps >= JUMPS_IN_TUMBLE or all(self._is_bare_again(die.box, now) for die in dice):
            self._left = True
        elif not seen:
            self._lost = True
            differs = now.thumbnail.differs_from(self._rest.thumbnail)
            self._blinded |= bool(differs.mean() > BLINDED)
            self._left = all(self._is_vacated(die.box, now, differs, still) for die in dice)
        elif not clear and len(dice) == len(seen) == 1 and _is_uncovered_part(seen[0], dice[0]):
            self._lost = True
        elif len(dice) == len(seen) == 1 and _is_whole(seen[0], dice[0]):
            gap = seen[0].box.gap(dice[0].box)
            if seen[0].value and dice[0].value:
                self._furthest = max(self._furthest, gap)
                self._left = self._was_thrown(dice[0], seen[0], now, clear)
            else:
                self._lost |= gap > FURTHEST_PUSH
            if not self._lost and len(earlier.reading.seen) == 1:
                self._lost = not step().within(*FOLLOWED)
                self._steps += not step().within(*UNMOVED)
        else:
            self._lost = True

    def _was_thrown(self, old: Sighting, die: Sighting, now: View, clear: bool) -> bool:
        """Both were read. `clear`: no hand is in sight."""
        gap = die.box.gap(old.box)
        # Another value in the very same place may be no more than a fingertip over a pip.
        if gap > FURTHEST_PUSH if die.value == old.value else clear or gap > 0.15:
            return True
        if not self._is_strict(die, now):
            return False
        fit = likeness(self._rest.frame, old.box, now.frame, die.box)
        return fit.score > FOLLOWED[0] and fit.shift > 2 * UNMOVED[1]

    def thrown_dice(self, view: View) -> list[Sighting]:
        """Those of the dice at rest that did not lie there before."""
        return [die for die in view.reading.seen if self._left or not self._lay_there(die, view)]

    def _lay_there(self, die: Sighting, view: View) -> bool:
        old = min(self._rest.reading.seen, key=lambda old: old.box.gap(die.box), default=None)
        if old is None or old.box.gap(die.box) > FURTHEST_PUSH:
            # It may have lain there unseen, before the lamp came on or the camera had focused.
            before = [] if self._has_seen_die else [self._first]
            before += [self._rest] if brightness(view.frame) > 1.4 * brightness(self._rest.frame) else []
            return any(likeness(dim.frame, die.box, view.frame, die.box).within(*DIMLY_SEEN) for dim in before)
        if old.value and die.value and old.value != die.value:
            return False
        if self._furthest > old.box.gap(die.box) + 0.35:  # A push does not go out and come back.
            return False
        if not self._lost and self._steps > 1:
            return True
        # Where only a part of the die had been recognised, the pixels still show that the whole of it lay there.
        was = old.box if old.value else die.box
        fits = [likeness(self._rest.frame, box, view.frame, die.box) for box in {old.box, was}]
        allowed = (UNMOVED,) if self._is_strict(die, view) else (UNMOVED, NUDGED, SLID)
        return any(fit.within(*bounds) for fit in fits for bounds in allowed)

    def _is_strict(self, die: Sighting, view: View) -> bool:
        return self._blinded and bool(die.box.size > CRAMPED * min(view.frame.shape[:2]))

    def _is_bare_again(self, box: Box, now: View) -> bool:
        """Whether no hand is in sight, and all around where a die lay is as it was in the bare tray."""
        if any(die.box.gap(box) < FURTHEST_PUSH for die in now.reading.seen):
            return False
        differs = now.thumbnail.differs_from(self._bare.thumbnail)
        if differs[region(box, self._scale, 2)].mean() > 0.06:
            return False
        has_arm = reaches_edge(now.thumbnail.moved_since(self._bare.thumbnail))
        return not has_arm and likeness(self._rest.frame, box, now.frame, box).score < 0.65

    def _is_vacated(self, box: Box, now: View, differs: Image, still: bool) -> bool:
        """Whether the place where a die lay is seen to be empty, and not merely hidden."""
        if share_around(differs, box, self._scale) > 0.06:
            # More than the die has gone. Whatever covers only part of the picture must bring an outline with it.
            # The die may have come to rest in other light, so the bare tray is a second witness.
            witnesses = (self._rest, self._bare)
            covered = any(_partly_same(view, now) and now.thumbnail.has_new_edges(view.thumbnail) for view in witnesses)
            if covered or not still or (skin(now.thumbnail) & differs).mean() > 0.05:
                return False
        return likeness(self._rest.frame, box, now.frame, box).score < 0.65

    def is_under_hand(self, die: Sighting, view: View) -> bool:
        """Whether a hand holds this die, or anything half hides the one that lay here."""
        if not _partly_same(self._rest, view):
            return False
        differs = view.thumbnail.differs_from(self._rest.thumbnail)
        lay_here = not self._left and any(old.box.gap(die.box) < 0.4 for old in self._rest.reading.seen)
        if lay_here and not die.value and share_around(differs, die.box, self._scale) > 0.12:
            return True
        # A tray with no die in sight may have had a hand resting in it, whose absence is no hand.
        bare = (self._bare, self._first)
        return all(is_held(die.box, view.thumbnail, earlier.thumbnail, differs, self._scale) for earlier in bare)

    def newcomer(self, now: View) -> Box | None:
        """The one compact thing that has landed in the bare tray, if that is all that has changed: a strange die."""
        differs = now.thumbnail.differs_from(self._bare.thumbnail)
        mask = cv2.morphologyEx(differs.astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2)))
        left, top, width, height = cv2.boundingRect(mask)
        rows, columns = mask.shape
        inside = left > 0 and top > 0 and left + width < columns and top + height < rows
        if not inside or not 5 <= max(width, height) <= min(1.5 * min(width, height), 0.6 * min(rows, columns)):
            return None
        box = Box((left + width / 2) / self._scale, (top + height / 2) / self._scale, max(width, height) / self._scale)
        place = region(box, self._scale, 1.4)
        solid = cv2.countNonZero(mask) > 0.4 * width * height
        arrived = now.thumbnail.levels[place].std() > 1.5 * self._bare.thumbnail.levels[place].std()
        return box if solid and arrived and skin(now.thumbnail)[mask > 0].mean() < 0.5 else None
