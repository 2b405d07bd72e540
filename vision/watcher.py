"""Turns a stream of frames into rolls: one for each throw, and none for anything else."""

from collections import deque
from dataclasses import dataclass, replace

from vision.images import Image, as_colour, brightness
from vision.motion import Motion
from vision.reader import DARK_LEVEL, DieReader
from vision.reading import UNCLEAR, Box, Reading, Sighting
from vision.tray import Tray
from vision.views import View

SETTLE_S = 0.18
# Before saying that a die cannot be read, the hand is given time to leave. If nothing at all moves, less will do.
DOUBT_S, QUIET_DOUBT_S = 0.45, 0.26
# After this long at rest, a die is judged whatever else moves; after twice as long, even if it seems to be held.
PATIENCE_S = 1.2
LOOK_EVERY_S = 0.12
LOOKS_KEPT = 5
# Something may move in view all evening. No throw began longer than this before its die came to rest.
LONGEST_THROW_S = 3.0


@dataclass(frozen=True)
class Roll:
    """`began_s` is when its motion began. A die at rest that cannot be read, or two dice, is a roll with no value."""

    time_s: float
    began_s: float
    reading: Reading


def _is_confirmed(readings: deque[Reading]) -> bool:
    """Whether an earlier reading agrees with the last. One that gave no value, or saw nothing, abstains."""
    *earlier, last = readings
    for reading in reversed(earlier):
        if last.value and not reading.seen:
            continue
        again = [any(die.box.gap(same.box) < 0.1 for same in reading.seen) for die in last.seen]
        if sum(again) > 1:  # Several dice, however many.
            return True
        if not all(again):
            return False
        if reading.value or not last.value or reading.dice not in ((), last.dice):
            return reading.value == last.value and len(reading.seen) == len(last.seen)
    return False


class _Watch:
    """Watches from one first frame on. The reader runs only while something moves, and until all is at rest again."""

    def __init__(self, reader: DieReader, frame: Image, time_s: float) -> None:
        self._reader = reader
        self._motion = Motion(frame)
        self.frame, self.time_s = frame, time_s
        self._began_s: float | None = None
        self.view = View(frame.copy(), self._motion.now, reader.read(frame, lambda box: True))
        self._looked_s = time_s
        self._readings = deque([self.view.reading], LOOKS_KEPT)
        self._tray = Tray(self.view, self._motion.scale)

    def _is_imagined(self, box: Box) -> bool:
        """No die turns up where nothing has moved."""
        return self._motion.still_since(box) < (self._began_s or 0) and not self._tray.had_die_at(box)

    def _look(self) -> None:
        frame = self.frame
        reading = self._reader.read(frame, lambda box: self._is_imagined(box) or self._tray.is_scenery(frame, box))
        if all(self._is_imagined(die.box) for die in reading.seen):
            reading = Reading.of()
        self.view = View(self.frame.copy(), self._motion.now, reading)
        self._looked_s = self.time_s
        self._readings.append(reading)

    def feed(self, frame: Image, time_s: float) -> Roll | None:
        self.frame, self.time_s = frame, time_s
        moved = self._motion.feed(frame, time_s)
        if self._began_s is None:
            if not moved:
                return None
            self._began_s = time_s
        if not self._wants_look():
            return None
        earlier = self.view
        self._look()
        self._tray.follow(earlier, self.view, still=not moved)
        return self._settle(self._began_s, time_s - self._still_since(), _is_confirmed(self._readings))

    def finish(self) -> Roll | None:
        if self._began_s is None:
            return None
        self._look()
        if self._still_since() >= self.time_s:
            return None
        still_s = self.time_s - self._still_since()
        return self._settle(self._began_s, DOUBT_S if still_s >= SETTLE_S else SETTLE_S, agreed=True)

    def _wants_look(self) -> bool:
        """Now and then while things move, and in every frame from when they have settled until a verdict is due."""
        since_s = self._still_since()
        due_s = since_s + (DOUBT_S if self.view.reading.seen else QUIET_DOUBT_S)
        deciding = self.time_s >= since_s + SETTLE_S and self._looked_s < due_s
        return deciding or self.time_s - self._looked_s >= LOOK_EVERY_S

    def _still_since(self) -> float:
        dice = self.view.reading.seen
        since_s = max((self._motion.still_since(die.box) for die in dice), default=self._motion.last_moved_s)
        return max(since_s, self._began_s or 0)

    def _with_overlooked_die(self, view: View) -> View:
        """A second die that was seen rolling still counts, if it is lost from sight where something has landed."""
        if not view.reading.value:
            return view
        (die,) = view.reading.seen
        pairs = [reading.seen for reading in self._readings if len(reading.seen) > 1]
        others = [other.box for seen in reversed(pairs) for other in seen if other.box.gap(die.box) > 1]
        if others and self._tray.is_taken(others[0], view):
            return replace(view, reading=Reading.of(die, Sighting(others[0], None, UNCLEAR)))
        return view

    def _settle(self, began_s: float, still_s: float, agreed: bool) -> Roll | None:
        view = self.view
        clear = view.reading.seen and len(view.reading.dice) == len(view.reading.seen)
        quiet = self.time_s - self._motion.last_moved_s >= QUIET_DOUBT_S
        if still_s < (SETTLE_S if clear else QUIET_DOUBT_S if quiet else DOUBT_S):
            return None
        if not view.reading.seen:
            box = self._tray.newcomer(view)
            if box is None:
                if still_s >= DOUBT_S:
                    self._tray.rest_without_die(view)
                    self._began_s = None
                return None
            view = replace(view, reading=Reading.of(Sighting(box, None, UNCLEAR)))
        elif still_s < PATIENCE_S and (not agreed or self._motion.loose_since(self.time_s - SETTLE_S)):
            return None
        elif not agreed:
            view = replace(view, reading=Reading.of(*(Sighting(die.box, None, UNCLEAR) for die in view.reading.seen)))

        view = self._with_overlooked_die(view)
        thrown = self._tray.thrown_dice(view)
        if any(self._tray.is_under_hand(die, view) and (still_s < 2 * PATIENCE_S or not die.value) for die in thrown):
            if self.time_s - self._motion.last_moved_s > 3 * PATIENCE_S:
                self._began_s = None
            return None
        if not thrown and self.time_s - self._motion.last_moved_s < SETTLE_S:
            return None
        self._tray.rest(view)
        self._began_s = None
        began_s = max(began_s, self.time_s - still_s - LONGEST_THROW_S)
        return Roll(self.time_s, began_s, view.reading) if thrown else None


class Watcher:
    """A die that lies there in the first frame is no roll."""

    def __init__(self, reader: DieReader) -> None:
        self._reader = reader
        self._watch: _Watch | None = None

    @property
    def reading(self) -> Reading:
        """What the reader saw when it last looked."""
        return self._watch.view.reading if self._watch else Reading.of()

    def feed(self, picture: Image, time_s: float) -> Roll | None:
        frame = as_colour(picture)
        # In the dark nothing is known, so what lay there before the lamp went out is still taken to lie there.
        if brightness(frame) < DARK_LEVEL:
            return None
        if self._watch and frame.shape == self._watch.frame.shape and time_s >= self._watch.time_s:
            return self._watch.feed(frame, time_s)
        self._watch = _Watch(self._reader, frame, time_s)
        return None

    def finish(self) -> Roll | None:
        """At the end of a file: the roll of a die that had stopped, but not yet for long enough."""
        return self._watch.finish() if self._watch else None
