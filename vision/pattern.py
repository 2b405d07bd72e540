"""Checks a reading without the network: do these spots lie as that face's pips do, and do the pixels show them?"""

import cv2
import numpy as np

from vision.images import Floats, Image, cut, grey
from vision.reading import Box

# Pips in the order met when walking round the face. A slanted view keeps that order, and keeps midpoints.
_ROUND = {
    4: np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32),
    6: np.array([(-1, -1), (1, -1), (1, 0), (1, 1), (-1, 1), (-1, 0)], np.float32),
}
MOST_MISFIT = 0.2  # of the distance from the face's centre to its outer pips
MOST_SLANT = 3.2  # the face's longest direction over its shortest
MOST_OFF_CENTRE = 0.36  # in widths of the die; the top of a die seen at 55 degrees is 0.3 off
LEAST_CONTRAST = 10  # grey levels
FAINTEST_PIP = 0.25  # of the usual pip on the same face
MOST_MOTTLING = 0.15  # of the pip's contrast
STRONGEST_GAP = 0.6
LEAST_SPOT = 0.25  # of the pip's area
TWINS_ALIKE = 0.3  # the logarithm of the ratio of their widths, heights and areas


def _fit_round(pips: Floats) -> tuple[Floats, float] | None:
    """The outer pips in order, and how far the worst lies from the best slanted view of the pattern."""
    ordered = pips[np.argsort(np.arctan2(pips[:, 1], pips[:, 0]))]
    model, fits = _ROUND[len(pips)], []
    for start in range(len(pips) // 2):
        seen = np.roll(ordered, start, 0)
        view = (model.T @ seen) / (model * model).sum(0)[:, None]
        longest, shortest = np.linalg.svd(view, compute_uv=False)
        if longest < MOST_SLANT * shortest:
            fits.append((seen, float(np.hypot(*(model @ view - seen).T).max())))
    return min(fits, key=lambda fit: fit[1], default=None)


def _gaps(value: int, pips: Floats) -> Floats | None:
    """Where a higher face would have a pip and this one has none. None if the pips do not lie as this face's."""
    centre = pips.mean(0)
    around = pips - centre
    distances = np.hypot(*around.T)
    allowed = MOST_MISFIT * float(distances.max())
    if value % 2:
        if distances.min() > allowed:
            return None
        around = np.delete(around, distances.argmin(), 0)
    gaps = np.zeros((1 - value % 2, 2), np.float32)
    if value >= 4:
        fit = _fit_round(around)
        if fit is None or fit[1] > allowed:
            return None
        if value == 4:
            gaps = np.vstack([gaps, (fit[0] + np.roll(fit[0], 1, 0)) / 2])
    found: Floats = gaps + centre
    return found


def _is_hole(crop: Image, nearest: Floats, ink: Floats, contrast: float) -> bool:
    """Whether a wide "pip" has the very colour of all that surrounds the "die", as the inside of a written 6 has."""
    same = np.linalg.norm(crop - ink, axis=2) < 0.1 * contrast
    return bool(same[nearest < 0.14**2].mean() > 0.6 and same[(nearest > 0.5**2) & (nearest < 0.65**2)].mean() > 0.45)


def _has_twin(inked: Floats, pip: Floats, die_px: float) -> bool:
    """Whether the die has just one more spot, and it is like this pip. A side beside a one has several."""
    _, labels, stats, centres = cv2.connectedComponentsWithStats(inked.astype(np.uint8))
    own = labels[min(int(pip[1]), len(labels) - 1), min(int(pip[0]), len(labels) - 1)]
    sizes = stats[1:, cv2.CC_STAT_WIDTH : cv2.CC_STAT_AREA + 1] / stats[own, cv2.CC_STAT_WIDTH : cv2.CC_STAT_AREA + 1]
    spots = sizes[(np.hypot(*(centres[1:] - len(inked) / 2).T) < 0.45 * die_px) & (sizes[:, 2] > LEAST_SPOT)]
    return bool(own and len(spots) == 2 and (abs(np.log(spots)) < TWINS_ALIKE).all())


def confirms(value: int, pips: Floats, crop: Image, die_px: float) -> bool:
    """`pips` are points in `crop`, a square with a die `die_px` wide at its centre."""
    if len(pips) != value or (gaps := _gaps(value, pips)) is None:
        return False
    if np.hypot(*(pips.mean(0) - len(crop) / 2)) > MOST_OFF_CENTRE * die_px:
        return False
    centres = np.arange(len(crop), dtype=np.float32) + 0.5
    across, down = ((centres - pips[:, axis, None]) ** 2 for axis in (0, 1))
    squared = (across[:, None, :] + down[:, :, None]) / die_px**2
    nearest = squared.min(0)
    # A one's pip may be twice as wide as the others.
    inner, outer = (0.15, 0.32) if value == 1 else (0.08, 0.18)
    ring = crop[(nearest > inner**2) & (nearest < outer**2)].astype(np.float32)
    # Large pips reach into that ring, so the body's colour is taken from the part least like their middles.
    unlike = ((ring - crop[nearest < 0.05**2].mean(0)) ** 2).sum(1)
    body = np.median(ring[np.argsort(unlike)[len(ring) // 3 :]], axis=0)
    # Glare can whiten a pip's middle, so a pip counts by its most distinct half.
    spots = [crop[to_pip < 0.06**2] - body for to_pip in squared]
    inks = np.array([spot[np.argsort((spot * spot).sum(1))[len(spot) // 2 :]].mean(0) for spot in spots])
    ink = np.median(inks, axis=0)
    contrast = float(np.linalg.norm(ink))
    if contrast < LEAST_CONTRAST * np.sqrt(3) or np.linalg.norm(inks, axis=1).min() < FAINTEST_PIP * contrast:
        return False
    if value == 1 and _is_hole(crop, nearest, body + ink, contrast):
        return False
    if value == 1 and _has_twin(np.linalg.norm(crop - body - ink, axis=2) < 0.4 * contrast, pips[0], die_px):
        return False
    between = (cv2.getRectSubPix(crop, (1, 1), (x - 0.5, y - 0.5))[0, 0] - body for x, y in gaps.tolist())
    return all(gap @ ink < STRONGEST_GAP * contrast**2 for gap in between)


def is_plain_pip(image: Image, around: Box) -> bool:
    """Whether the pip at the centre of this die-sized box is of one colour, with no pips of its own."""
    middle, face = (grey(cut(image, around, span, 32)) for span in (0.1, 0.7))
    return bool(middle.std() < MOST_MOTTLING * abs(np.median(middle) - np.median(face)))
