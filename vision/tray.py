"""Remembers the tray as it last lay at rest, to tell a throw from a nudge, a passing hand or a change of light."""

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


@dataclass(frozen=True)
class View:
    frame: Image
    thumbnail: Thumbnail
    reading: Reading


def _partly_same(earlier: View, now: View) -> bool:
    """Whether a good part of the picture has not changed at all, so that the change is something lying over it."""
    drift = cv2.blur(earlier.thumbnail.levels - now.thumbnail.levels, (5, 5))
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


class Tray:
    """`scale` is that of the views' thumbnails."""

    def __init__(self, first: View, scale: float) -> None:
        self._scale = scale
        self._first = self._bare = first
        self._has_seen_die = False
        self.rest(first)

    def rest(self, view: View) -> None:
        self._rest = view
        self._has_seen_die |= bool(view.reading.seen)
        # What has become of the die that lay there: seen to leave, lost from sight, or followed step by step.
        self._left = self._lost = self._blinded = False
        self._steps = self._jumps = 0
        self._furthest = 0.0

    def rest_without_die(self, view: View) -> None:
        """A die that is only hidden is remembered, for when it shows again."""
        self._bare = view
        if self._left or not self._rest.reading.seen:
            self.rest(view)

    def is_scenery(self, frame: Image, box: Box) -> bool:
        """Whether this was there already when the watch began, or when the tray was last bare."""
        return any(likeness(view.frame, box, frame, box).within(*SCENERY) for view in (self._first, self._bare))

    def follow(self, earlier: View, now: View, still: bool) -> None:
        dice, seen = self._rest.reading.seen, now.reading.seen
        if not dice or self._left:
            return
        clear = not any(reaches_edge(view.thumbnail.moved_since(self._rest.thumbnail)) for view in (earlier, now))
        step = cache(partial(_step, dice[0].box, earlier, now))
        if clear and len(dice) == 1 and step().score < FOLLOWED[0]:
            self._jumps += bool(now.thumbnail.moved_since(earlier.thumbnail).any())
        if self._jumps >= JUMPS_IN_TUMBLE:
            self._left = True
        elif not seen:
            self._lost = True
            differs = now.thumbnail.differs_from(self._rest.thumbnail)
            self._blinded |= bool(differs.mean() > BLINDED)
            self._left = all(self._is_vacated(die.box, now, differs, still) for die in dice)
        elif len(dice) == len(seen) == 1 and seen[0].value and dice[0].value and _is_whole(seen[0], dice[0]):
            gap = seen[0].box.gap(dice[0].box)
            self._furthest = max(self._furthest, gap)
            # Another value in the very same place may be no more than a fingertip over a pip.
            self._left = gap > FURTHEST_PUSH if seen[0].value == dice[0].value else clear or gap > 0.15
            if self._is_strict(seen[0], now):
                fit = likeness(self._rest.frame, dice[0].box, now.frame, seen[0].box)
                self._left |= fit.score > FOLLOWED[0] and fit.shift > 2 * UNMOVED[1]
            if not self._lost and len(earlier.reading.seen) == 1:
                self._lost = not step().within(*FOLLOWED)
                self._steps += not step().within(*UNMOVED)
        else:
            self._lost = True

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
