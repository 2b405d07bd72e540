"""Follows the dice that last lay at rest, to tell a throw from a nudge or a passing hand."""

import math
from functools import cache, partial

from vision.hands import share_around, skin
from vision.images import Image
from vision.likeness import Likeness, likeness
from vision.motion import reaches_edge, region
from vision.reading import Box, Reading, Sighting
from vision.views import View

# The least likeness, the greatest shift in widths of the die, and the greatest turn in degrees.
UNMOVED = (0.75, 0.05, 0)
NUDGED = (0.9, 0.3, 10)
SLID = (0.97, 0.6, 0)
FOLLOWED = (0.8, 0.8, 20)  # from one look to the next
GONE_SCORE = 0.65
FURTHEST_PUSH, FURTHEST_SHAKE = 1.5, 2.5
# In a cup every throw lands much where the last did. So if the die takes up this share of the picture's height, and
# this share of the picture was hidden or changed, any movement counts as a throw.
CRAMPED, BLINDED = 0.35, 0.6
# A die shaken in a cup may land where it lay. A lens that hunts for focus makes two jumps: out, and back.
JUMPS_IN_TUMBLE = 3
# The share of a die's surroundings that may differ with nothing lying there.
SPECKLE = 0.06
HAND_SPAN = 4  # widths of a die


def _step(was: Box, earlier: View, now: View) -> Likeness:
    """How alike the die is from one look to the next. If none is seen near it, the place where it `was` stands in."""
    before, after = (
        next((die.box for die in view.reading.seen if die.box.gap(was) < FURTHEST_SHAKE), was)
        for view in (earlier, now)
    )
    return likeness(earlier.frame, before, now.frame, after)


def _is_whole(seen: Sighting, die: Sighting) -> bool:
    """A side or a corner that shows between fingers may be read, but is too small to be the die."""
    return seen.box.size > (0.8 if seen.box.gap(die.box) < 0.5 else 0.65) * die.box.size


def _pips_in_place(seen: Sighting, die: Sighting) -> int:
    return sum(any(math.dist(pip, old) < 0.08 * die.box.size for old in die.pips) for pip in seen.pips)


def _is_uncovered_part(seen: Sighting, die: Sighting) -> bool:
    """A six with a finger over one end is a four, whose pips are where they were."""
    return 0 < _pips_in_place(seen, die) == len(seen.pips) < len(die.pips)


def _shows_other_pips(earlier: Reading, now: Reading) -> bool:
    """A hand can hide a die's pips, but not show them somewhere else."""
    if not (earlier.value and now.value):
        return False
    return _pips_in_place(now.seen[0], earlier.seen[0]) < len(now.seen[0].pips) / 2


class Trail:
    """What has become of the dice in `rest`: seen to leave, lost from sight, or followed step by step.

    `bare` shows the tray without them, as far as is known. `scale` is that of the views' thumbnails.
    """

    def __init__(self, rest: View, bare: View, scale: float) -> None:
        self._rest, self._bare, self._scale = rest, bare, scale
        self.left = self._lost = self._blinded = False
        self._steps = self._jumps = 0
        self._furthest = 0.0
        # The last look at the die before it was moved or hidden. The light may be other than when it came to rest.
        self._in_place = rest

    def follow(self, earlier: View, now: View, still: bool) -> None:
        dice, seen = self._rest.reading.seen, now.reading.seen
        if not dice or self.left:
            return
        clear = not any(reaches_edge(view.thumbnail.moved_since(self._rest.thumbnail)) for view in (earlier, now))
        step = cache(partial(_step, dice[0].box, earlier, now))
        if len(dice) == 1 and (clear or _shows_other_pips(earlier.reading, now.reading)) and step().score < FOLLOWED[0]:
            self._jumps += bool(now.thumbnail.moved_since(earlier.thumbnail).any())
        if self._jumps >= JUMPS_IN_TUMBLE or all(self._is_bare_again(die.box, now) for die in dice):
            self.left = True
        elif not seen:
            self._lost = True
            differs = now.thumbnail.differs_from(self._rest.thumbnail)
            self._blinded |= bool(differs.mean() > BLINDED)
            self.left = all(self._is_vacated(die.box, now, differs, still) for die in dice)
        elif len(dice) == len(seen) == 1 and _is_whole(seen[0], dice[0]) and not _is_uncovered_part(seen[0], dice[0]):
            gap = seen[0].box.gap(dice[0].box)
            if seen[0].value and dice[0].value:
                self._furthest = max(self._furthest, gap)
                self.left = self._was_thrown(dice[0], seen[0], now, clear)
            else:
                self._lost |= gap > FURTHEST_PUSH
            if not self._lost and len(earlier.reading.seen) == 1:
                self._lost = not step().within(*FOLLOWED)
                self._steps += not step().within(*UNMOVED)
                if not self._lost and not self._steps and gap < UNMOVED[1]:
                    self._in_place = now
        else:
            self._lost = True

    def is_unthrown(self, old: Sighting, die: Sighting, view: View) -> bool:
        """Whether a die at rest near an `old` one is that one, at most nudged."""
        if old.value and die.value and old.value != die.value:
            return False
        if self._furthest > old.box.gap(die.box) + 0.35:  # A push does not go out and come back.
            return False
        if not self._lost and self._steps > 1:
            return True
        # Where only a part of the die had been recognised, the pixels still show that the whole of it lay there.
        was = old.box if old.value else die.box
        fits = [likeness(self._rest.frame, box, view.frame, die.box) for box in {old.box, was}]
        if self._in_place is not self._rest:
            fits.append(likeness(self._in_place.frame, was, view.frame, die.box))
        allowed = (UNMOVED,) if self._is_strict(die, view) else (UNMOVED, NUDGED, SLID)
        return any(fit.within(*bounds) for fit in fits for bounds in allowed)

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

    def _is_strict(self, die: Sighting, view: View) -> bool:
        return self._blinded and bool(die.box.size > CRAMPED * min(view.frame.shape[:2]))

    def _is_gone(self, box: Box, now: View) -> bool:
        return likeness(self._rest.frame, box, now.frame, box).score < GONE_SCORE

    def _is_bare_again(self, box: Box, now: View) -> bool:
        """Whether no hand is near, and all around where a die lay is as it was in the bare tray."""
        if any(die.box.gap(box) < FURTHEST_PUSH for die in now.reading.seen):
            return False
        if now.thumbnail.differs_from(self._bare.thumbnail)[region(box, self._scale, 2)].mean() > SPECKLE:
            return False
        # A hand of the table's shade still has an outline.
        moved = now.thumbnail.moved_since(self._bare.thumbnail)
        has_hand = reaches_edge(moved) and moved[region(box, self._scale, HAND_SPAN)].any()
        return not has_hand and self._is_gone(box, now)

    def _is_vacated(self, box: Box, now: View, differs: Image, still: bool) -> bool:
        """Whether the place where a die lay is seen to be empty, and not merely hidden."""
        if share_around(differs, box, self._scale) > SPECKLE:
            # More than the die has gone. Whatever covers only part of the picture must bring an outline with it.
            # The die may have come to rest in other light, so the bare tray is a second witness.
            witnesses = (self._rest, self._bare)
            covered = any(now.is_partly_as(view) and now.thumbnail.has_new_edges(view.thumbnail) for view in witnesses)
            if covered or not still or (skin(now.thumbnail) & differs).mean() > 0.05:
                return False
        return self._is_gone(box, now)
