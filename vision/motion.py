"""Tells where a stream of frames is moving, cheaply, and without taking flicker or noise for movement."""

import math

import cv2
import numpy as np

from vision.images import Floats, Image, grey, scaled
from vision.reading import Box

LEAST_CHANGE = 9  # grey levels
NOISE_MARGIN = 6.5  # times the median difference, which is about 4.4 standard deviations
# An edge may differ by this share of its contrast, so that a camera trembling by a pixel still counts as still.
EDGE_ALLOWANCE = 0.3
LAMP_WINDOW_PX = (31, 15)
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def thumbnail_scale(frame: Image) -> float:
    """A power of two that leaves about 160 x 120 pixels, or more of a large frame, whose die may be as small."""
    pixels = frame.shape[0] * frame.shape[1]
    if pixels < 200_000:
        return 0.5
    return float(0.5 ** max(2, math.ceil(math.log(pixels / 60_000, 4))))


def region(box: Box, scale: float, span: float) -> tuple[slice, slice]:
    """The thumbnail's rows and columns within `span` times the box."""
    reach = box.size * span / 2
    top, bottom, left, right = ((centre + side * reach) * scale for centre in (box.y, box.x) for side in (-1, 1))
    return slice(max(0, int(top)), max(1, math.ceil(bottom))), slice(max(0, int(left)), max(1, math.ceil(right)))


def reaches_edge(mask: Image) -> bool:
    """As an arm does, and nothing that lies in the tray."""
    return any(edge.any() for edge in (mask[:3], mask[-3:], mask[:, :3], mask[:, -3:]))


class Thumbnail:
    def __init__(self, frame: Image, scale: float) -> None:
        self.colour = scaled(frame, scale)
        self.levels: Floats = grey(self.colour).astype(np.float32)
        self.lamp: Floats = cv2.blur(self.levels, LAMP_WINDOW_PX) + 4

    def moved_since(self, earlier: "Thumbnail") -> Image:
        """A mask of what differs once the light is made equal. The brighter picture is dimmed, so no noise grows."""
        lamp = cv2.min(self.lamp, earlier.lamp)
        now, before = self.levels * (lamp / self.lamp), earlier.levels * (lamp / earlier.lamp)
        difference = cv2.absdiff(now, before)
        sample = difference[::4, ::4].ravel()
        noise = float(np.partition(sample, len(sample) // 2)[len(sample) // 2])
        # In dim light everything has less contrast. When the whole picture changes, the median is no longer noise.
        least = LEAST_CHANGE * min(max(float(lamp[::8, ::8].max()) / 100, 0.4), 1)
        limit = min(max(least, NOISE_MARGIN * noise), 4 * LEAST_CHANGE)
        if difference.max() <= limit:
            return np.zeros(difference.shape, np.uint8)
        edges = cv2.min(*(cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, _NEIGHBOURS) for levels in (now, before)))
        moved = (difference > limit + EDGE_ALLOWANCE * edges).astype(np.uint8)
        # A lone pixel is noise.
        with_company: Image = moved & (cv2.boxFilter(moved, -1, (3, 3), normalize=False) >= 2)
        return with_company

    def has_new_edges(self, earlier: "Thumbnail") -> bool:
        now, before = (cv2.morphologyEx(t.levels, cv2.MORPH_GRADIENT, np.ones((5, 5))) for t in (self, earlier))
        return bool((now > 2 * LEAST_CHANGE + 1.5 * cv2.dilate(before, _NEIGHBOURS)).mean() > 0.002)

    def differs_from(self, earlier: "Thumbnail") -> Image:
        """A mask of what has been covered or uncovered, plain insides included. Overall light is made equal."""
        gain = float(np.median(self.lamp[::4, ::4] / earlier.lamp[::4, ::4]))
        difference = cv2.absdiff(self.colour, cv2.convertScaleAbs(earlier.colour, alpha=gain))
        # In dim light a hand differs less from the table.
        light = min(max(float(np.median(self.lamp[::4, ::4])) / 100, 0.5), 1)
        mask: Image = cv2.blur(difference, (2, 2)).max(2) > 2 * LEAST_CHANGE * light
        return mask


class Motion:
    """Keeps, for each pixel of the thumbnail, when it last moved."""

    def __init__(self, frame: Image) -> None:
        self.scale = thumbnail_scale(frame)
        # Frames are compared with the last one that moved, not with the one before, so a slow slide adds up.
        self.now = self._anchor = Thumbnail(frame, self.scale)
        self._moved_s = np.full(self.now.levels.shape, -math.inf)
        self.last_moved_s = -math.inf

    def feed(self, frame: Image, time_s: float) -> bool:
        """Whether anything moved."""
        self.now = Thumbnail(frame, self.scale)
        moved = self.now.moved_since(self._anchor)
        if not cv2.countNonZero(moved):
            return False
        self._anchor = self.now
        self._moved_s[moved > 0] = self.last_moved_s = time_s
        return True

    def still_since(self, box: Box) -> float:
        return float(self._moved_s[region(box, self.scale, 1.4)].max(initial=-math.inf))

    def loose_since(self, time_s: float) -> bool:
        """Whether something has moved that does not reach in from the edge as an arm does: a second die, perhaps."""
        return self.last_moved_s > time_s and not reaches_edge(self._moved_s > time_s)
