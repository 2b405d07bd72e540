"""One look at the tray: the picture, and what the reader made of it."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.images import Image
from vision.motion import Thumbnail
from vision.reading import Reading

# The share by which the light changes, at least, when a lamp is switched.
LAMP_SWITCHED = 0.25


@dataclass(frozen=True)
class View:
    frame: Image
    thumbnail: Thumbnail
    reading: Reading

    def is_partly_as(self, earlier: "View") -> bool:
        """Whether a good part of the picture has not changed at all, so that the change is something lying over it."""
        before, after = earlier.thumbnail.levels, self.thumbnail.levels
        gain = float(np.median(after[::4, ::4] / np.maximum(before[::4, ::4], 1)))
        # A small change of light is left in: it tells another picture of the tray from the same one.
        drift = cv2.blur(before * (gain if abs(gain - 1) > LAMP_SWITCHED else 1) - after, (5, 5))
        return bool((abs(drift) < 2.5).mean() > 0.25)
