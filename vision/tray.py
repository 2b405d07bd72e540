"""Remembers the tray, bare and as it last lay at rest, to tell what is new in it."""

import cv2
import numpy as np

from vision.hands import is_held, share_around, skin
from vision.images import Image, brightness
from vision.likeness import likeness
from vision.motion import region
from vision.reading import Box, Sighting
from vision.trail import FURTHEST_PUSH, Trail
from vision.views import View

# The least likeness, the greatest shift in widths of the die, and the greatest turn in degrees.
DIMLY_SEEN = (0.7, 0.06, 5)
SCENERY = (0.9, 0.06, 5)
# What cannot be read, and is this many times smaller than the die that was last read, is not that die.
SPECK_TO_DIE = 3


class Tray:
    """`scale` is that of the views' thumbnails."""

    def __init__(self, first: View, scale: float) -> None:
        self._scale = scale
        self._first = self._bare = first
        self._has_seen_die = False
        self._die_px = 0.0
        self.rest(first)

    def rest(self, view: View) -> None:
        self._rest, self._trail = view, Trail(view, self._bare, self._scale)
        self._has_seen_die |= bool(view.reading.seen)
        if view.reading.value:
            self._die_px = view.reading.seen[0].box.size

    def rest_without_die(self, view: View) -> None:
        """A die that is only hidden is remembered, for when it shows again."""
        if self._trail.left or not self._rest.reading.seen:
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
        self._trail.follow(earlier, now, still)

    def thrown_dice(self, view: View) -> list[Sighting]:
        """Those of the dice at rest that did not lie there before."""
        return [die for die in view.reading.seen if self._trail.left or not self._lay_there(die, view)]

    def _lay_there(self, die: Sighting, view: View) -> bool:
        old = min(self._rest.reading.seen, key=lambda old: old.box.gap(die.box), default=None)
        if old and old.box.gap(die.box) <= FURTHEST_PUSH:
            return self._trail.is_unthrown(old, die, view)
        # It may have lain there unseen, before the lamp came on or the camera had focused.
        before = [] if self._has_seen_die else [self._first]
        before += [self._rest] if brightness(view.frame) > 1.4 * brightness(self._rest.frame) else []
        return any(likeness(dim.frame, die.box, view.frame, die.box).within(*DIMLY_SEEN) for dim in before)

    def is_under_hand(self, die: Sighting, view: View) -> bool:
        """Whether a hand holds this die, or anything half hides the one that lay here."""
        if not view.is_partly_as(self._rest):
            return False
        differs = view.thumbnail.differs_from(self._rest.thumbnail)
        lay_here = not self._trail.left and any(old.box.gap(die.box) < 0.4 for old in self._rest.reading.seen)
        if lay_here and not die.value and share_around(differs, die.box, self._scale) > 0.12:
            return True
        # A tray with no die in sight may have had a hand resting in it, whose absence is no hand.
        bare = (self._bare, self._first)
        return all(is_held(die.box, view.thumbnail, earlier.thumbnail, differs, self._scale) for earlier in bare)

    def is_taken(self, box: Box, view: View) -> bool:
        """Whether something lies there that the bare tray did not have."""
        differs = view.thumbnail.differs_from(self._bare.thumbnail)
        return view.is_partly_as(self._bare) and bool(differs[region(box, self._scale, 0.8)].mean() > 0.5)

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
