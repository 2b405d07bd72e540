"""Tells whether a hand lies on or against a die, from how the picture differs from earlier ones."""

import cv2
import numpy as np

from vision.images import Image
from vision.motion import Thumbnail, reaches_edge, region
from vision.reading import Box

SKIN_YCRCB = (np.array([35, 138, 80]), np.array([255, 185, 128]))
# In dice. The second is for a hand that is itself taken for the die, so that only its arm shows what it is.
LEAST_HAND_AREA, LEAST_ARM_AREA = 2.5, 1.2
# Of the whole step across an outline, the share that is made within three pixels. A shadow's edge is softer.
# The second limit is for what looks like a shadow in every other way: darker throughout, and of the table's colour.
LEAST_SHARPNESS, SHARPEST_SHADOW = 0.36, 0.48
MOST_SHADOW_TINT = 0.15
MOSTLY, SURROUNDED = 0.4, 0.45
_NEAR, _FAR, _GAP = (np.ones((side, side), np.uint8) for side in (3, 9, 15))


def skin(thumbnail: Thumbnail) -> Image:
    mask: Image = cv2.inRange(cv2.cvtColor(thumbnail.colour, cv2.COLOR_BGR2YCrCb), *SKIN_YCRCB) > 0
    return mask


def share_around(mask: Image, box: Box, scale: float) -> float:
    inner, outer = mask[region(box, scale, 1.3)], mask[region(box, scale, 2)]
    return float(outer.sum() - inner.sum()) / max(outer.size - inner.size, 1)


def _large_parts_at(mask: Image, box: Box, scale: float, least_area: float = LEAST_HAND_AREA) -> list[Image]:
    _, parts, sizes, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(mask, cv2.MORPH_OPEN, _NEAR))
    touching = set(np.unique(parts[region(box, scale, 1.1)]).tolist()) - {0}
    least_px = least_area * (box.size * scale) ** 2
    return [(parts == part).astype(np.uint8) for part in touching if sizes[part, cv2.CC_STAT_AREA] > least_px]


def _is_solid(part: Image, now: Thumbnail, bare: Thumbnail, box: Box, scale: float) -> bool:
    """A shadow multiplies what lies under it, so the ratio of the pictures shows none of the table's own edges."""
    ratio = cv2.log((now.colour + np.float32(16)) / (bare.colour + np.float32(16)))
    away = np.ones(part.shape, bool)
    away[region(box, scale, 2.5)] = False
    outline = away & (cv2.morphologyEx(part, cv2.MORPH_GRADIENT, _NEAR) > 0)
    near, far = (cv2.morphologyEx(ratio, cv2.MORPH_GRADIENT, size)[outline].sum() for size in (_NEAR, _FAR))
    inside = ratio[away & (part > 0)]
    inside -= np.median(ratio[part == 0], axis=0)  # The lamp may have changed since the tray was bare.
    dimmed = (inside.max(1) < 0) & (np.ptp(inside, axis=1) < MOST_SHADOW_TINT)
    return bool(near > far * (SHARPEST_SHADOW if dimmed.sum() > 0.9 * len(inside) else LEAST_SHARPNESS))


def is_held(box: Box, now: Thumbnail, bare: Thumbnail, changed: Image, scale: float) -> bool:
    """`bare` shows the tray without a hand, and `changed` masks what has come since the die was last at rest."""
    covered = now.differs_from(bare)
    new = changed & covered
    hand = (skin(now) & new).astype(np.uint8)
    if share_around(hand, box, scale) > 0.35 or _large_parts_at(hand, box, scale):
        return True
    if any(map(reaches_edge, _large_parts_at(hand, box, scale, LEAST_ARM_AREA))):
        return True
    # If little is as it was in the bare tray, the camera may have moved. A hand so large would surround the die.
    if covered.mean() > MOSTLY and share_around(new, box, scale) < SURROUNDED:
        return False
    # A glove, or any hand in a grey picture, is known by its outline. Parts of it may match the table.
    parts = _large_parts_at(cv2.morphologyEx(new.astype(np.uint8), cv2.MORPH_CLOSE, _GAP), box, scale)
    return any(reaches_edge(part) and _is_solid(part, now, bare, box, scale) for part in parts)
