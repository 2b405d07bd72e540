"""Draws dice with numerals or a logo, of which there are no labelled photographs."""

import cv2
import numpy as np

NUMERALS = ("1", "2", "3", "4", "5", "6")
LOGO_FOR_SIX = (1, 2, 3, 4, 5, "&")
_PIPS = {1: [], 2: [(-1, -1), (1, 1)], 4: [(-1, -1), (1, 1), (-1, 1), (1, -1)]}


def bare_tray() -> np.ndarray:
    weave = np.random.default_rng(0).normal(0, 3, (240, 320, 1))
    return np.uint8(np.full((240, 320, 3), (60, 105, 45)) + weave)


def with_die(tray, mark: str | int, x=160, y=120, degrees=0, width_px=64, slant_degrees=0) -> np.ndarray:
    """A copy of the tray with a die on it. Text is drawn as such, and a number up to five as pips."""
    face, alpha = np.full((240, 240, 3), (215, 228, 235), np.uint8), np.zeros((240, 240), np.uint8)
    cv2.polylines(alpha, [np.int32([(40, 40), (200, 40), (200, 200), (40, 200)])], True, 255, 40, cv2.LINE_AA)
    cv2.rectangle(alpha, (40, 40), (200, 200), 255, -1)
    if isinstance(mark, str):
        (width, height), _ = cv2.getTextSize(mark, cv2.FONT_HERSHEY_DUPLEX, 5, 1)
        cv2.putText(face, mark, (120 - width // 2, 120 + height // 2), cv2.FONT_HERSHEY_DUPLEX, 5, (30, 25, 25), 14)
    else:
        for u, v in _PIPS[max(1, mark - mark % 2)] + [(0, 0)] * (mark % 2):
            cv2.circle(face, (120 + 50 * u, 120 + 50 * v), 19, (30, 25, 25), -1, cv2.LINE_AA)
    placing = cv2.getRotationMatrix2D((120, 120), degrees, width_px / 200)
    placing[:, 2] -= 120
    placing[1] *= np.cos(np.radians(slant_degrees))
    placing[:, 2] += (x, y)
    face, alpha = (cv2.warpAffine(cv2.blur(part, (3, 3)), placing, tray.shape[1::-1]) for part in (face, alpha))
    image = tray * (1 - 0.4 * cv2.blur(np.roll(alpha, (4, 3), (0, 1)), (7, 7))[..., None] / 255)
    cover = alpha[..., None] / 255
    # The side shows below the top, by as much as the camera slants.
    for drop in range(round(width_px * np.sin(np.radians(slant_degrees))), 0, -1):
        image += (np.array((150, 160, 165)) - image) * np.roll(cover, drop, 0)
    return np.uint8(image + (face - image) * cover)


def calibration_frames(marks, tray=None, frames_each=8):
    """An empty tray, then each face in turn, for ten frames a second."""
    tray = bare_tray() if tray is None else tray
    yield from [tray] * frames_each
    for index, mark in enumerate(marks):
        yield from [with_die(tray, mark, 150 + 6 * index, 120, 25 * index)] * frames_each
