"""Checks a reading without the network: do these spots lie as that face's pips do, and do the pixels show them?"""

import cv2
import numpy as np

from vision.images import Floats, Image

# Pips in the order met when walking round the face. A slanted view keeps that order, and keeps midpoints.
_ROUND = {
    4: np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32),
    6: np.array([(-1, -1), (1, -1), (1, 0), (1, 1), (-1, 1), (-1, 0)], np.float32),
}
MOST_MISFIT = 0.2  # of the distance from the face's centre to its outer pips
MOST_SLANT = 3.2  # the face's longest direction over its shortest
LEAST_CONTRAST = 10  # grey levels
FAINTEST_PIP = 0.25  # of the usual pip on the same face
STRONGEST_GAP = 0.6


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


def confirms(value: int, pips: Floats, crop: Image, die_px: float) -> bool:
    """`pips` are points in `crop`, which shows a die `die_px` wide."""
    if len(pips) != value or (gaps := _gaps(value, pips)) is None:
        return False
    y, x = np.mgrid[: crop.shape[0], : crop.shape[1]] + 0.5
    to_pip = np.hypot(x[..., None] - pips[:, 0], y[..., None] - pips[:, 1])
    nearest = to_pip.min(2) / die_px
    # A one's pip may be twice as wide as the others.
    inner, outer = (0.17, 0.27) if value == 1 else (0.1, 0.17)
    body = np.median(crop[(nearest > inner) & (nearest < outer)], axis=0)
    difference = crop - body
    # Glare can whiten a pip's middle, so a pip counts by its most distinct half.
    spots = [difference[to_pip[..., index] < 0.06 * die_px] for index in range(value)]
    inks = np.array([spot[np.argsort((spot * spot).sum(1))[len(spot) // 2 :]].mean(0) for spot in spots])
    ink = np.median(inks, axis=0)
    contrast = float(np.linalg.norm(ink))
    if contrast < LEAST_CONTRAST * np.sqrt(3) or np.linalg.norm(inks, axis=1).min() < FAINTEST_PIP * contrast:
        return False
    inkiness = (difference @ ink / contrast**2).astype(np.float32)
    return all(cv2.getRectSubPix(inkiness, (2, 2), (x - 0.5, y - 0.5)).mean() < STRONGEST_GAP for x, y in gaps.tolist())
