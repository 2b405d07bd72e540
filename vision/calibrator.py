"""Leads the owner through a calibration: frames in, prompts out."""

import math
from dataclasses import dataclass

from vision import quality
from vision.calibration import LEAST_FIT, Calibration, Furniture, portrait
from vision.images import Image, as_colour
from vision.motion import Motion
from vision.reader import DieReader
from vision.reading import CUT_OFF, Sighting
from vision.tray import Tray
from vision.views import View

STILL_S = 0.5
# Whatever looks like a die and is left this long after being pointed out belongs to the table.
FURNITURE_S = 10.0


@dataclass(frozen=True)
class Prompt:
    """`face` is the one that is wanted, and `shown` the one that lies there instead."""

    name: str
    face: int = 0
    shown: int = 0


class Calibrator:
    """First the empty tray, then the faces from one to six. `result` is set when all is learnt."""

    def __init__(self) -> None:
        self.asking = Prompt("clear_tray")
        self.result: Calibration | None = None
        # Whether every face was read by its pips, without the calibration's help.
        self.has_pips = True
        self._learnt = Calibration()
        self._reader = DieReader(self._learnt)
        self._motion: Motion | None = None
        self._tray: Tray | None = None
        self._shape: tuple[int, ...] = ()
        self._judged_s = -math.inf
        self._complaint: Prompt | None = None
        self._complained_s = 0.0

    def feed(self, picture: Image, time_s: float) -> Prompt | None:
        """What to say now, if anything. A complaint is not repeated while its cause lasts."""
        frame = as_colour(picture)
        if self._motion is None or frame.shape != self._shape:
            self._motion, self._shape, self._judged_s = Motion(frame), frame.shape, time_s
        self._motion.feed(frame, time_s)
        if self.result or time_s - max(self._motion.last_moved_s, self._judged_s) < STILL_S:
            return None
        self._judged_s, asked = time_s, self.asking
        view = View(frame.copy(), self._motion.now, self._reader.read(frame))
        if quality.is_dim(frame):
            complaint: Prompt | None = Prompt("too_dark")
        elif self._tray:
            complaint = self._take_face(view, self._tray)
        else:
            complaint = self._take_tray(view, self._motion.scale, time_s)
        if self.asking != asked:
            self._complaint = None
            return self.asking
        if complaint == self._complaint:
            return None
        self._complaint, self._complained_s = complaint, time_s
        return complaint

    def _take_tray(self, view: View, scale: float, time_s: float) -> Prompt | None:
        # Either may be harmless: a white tray, or a spare die that lives in the corner.
        doubt = "not_empty" if view.reading.seen else "too_bright" if quality.is_burnt_out(view.frame) else None
        if doubt and (self._complaint != Prompt(doubt) or time_s - self._complained_s < FURNITURE_S):
            return Prompt(doubt)
        self._learnt = Calibration(furniture=[Furniture.at(view.frame, die.box) for die in view.reading.seen])
        self._reader, self._tray = DieReader(self._learnt), Tray(view, scale)
        self.asking = Prompt("first_face", 1)
        return None

    def _take_face(self, view: View, tray: Tray) -> Prompt | None:
        seen, wanted = view.reading.seen, self.asking.face
        # The reader may not know an unlearnt mark for a die at all, but what has just been put down must be one.
        if not view.reading.dice and len(seen) != 1 and (box := tray.newcomer(view)):
            seen = (Sighting(box, None),)
        if len(seen) != 1:
            return Prompt("one_die") if seen else None
        die = seen[0]
        if tray.is_under_hand(die, view):
            return None
        if fault := self._fault(view.frame, die):
            return Prompt(fault)
        picture = portrait(view.frame, die.box)
        fits = self._learnt.fits(picture)
        shown = die.value or (fits.index(max(fits)) + 1 if max(fits, default=0) >= LEAST_FIT else wanted)
        if shown != wanted:
            # The face just learnt is still lying there, until the owner has turned the die.
            return None if shown == wanted - 1 else Prompt("other_face", wanted, shown)
        self.has_pips &= die.value is not None
        self._learnt = Calibration([*(face.picture for face in self._learnt.faces), picture], self._learnt.furniture)
        if wanted == 6:
            self.result, self.asking = self._learnt, Prompt("done_pips" if self.has_pips else "done_marks")
        else:
            self.asking = Prompt("next_face", wanted + 1)
        return None

    @staticmethod
    def _fault(frame: Image, die: Sighting) -> str | None:
        if die.box.size < quality.SMALL_DIE_PX:
            return "too_small"
        if die.reason == CUT_OFF:
            return "at_edge"
        return "blurred" if quality.is_blurred(frame, die.box) else None
