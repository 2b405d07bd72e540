"""Draws what the reader saw on a copy of the picture."""

import cv2

from vision.images import Image, as_colour, scaled
from vision.reading import Reading

READ, REFUSED, PIP = (60, 200, 0), (40, 40, 255), (255, 0, 255)
LEAST_SIDE_PX, MOST_SIDE_PX = 480, 1600
JPEG_QUALITY = 75


def _write(image: Image, text: str, at: tuple[int, int], size: float, colour: tuple[int, int, int]) -> None:
    (width, height), below = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, 2)
    x, y = max(at[0], 0), max(at[1], height + 4)
    cv2.rectangle(image, (x, y - height - 4), (x + width + 6, y + below), colour, -1)
    cv2.putText(image, text, (x + 3, y), cv2.FONT_HERSHEY_SIMPLEX, size, (255, 255, 255), 2, cv2.LINE_AA)


def annotate(picture: Image, reading: Reading, caption: bool = True) -> Image:
    """A die that was read has a green square and its value; one that was not, a red square. The caption is English."""
    side_px = max(picture.shape[:2])
    scale = min(max(side_px, LEAST_SIDE_PX), MOST_SIDE_PX) / side_px
    image = scaled(as_colour(picture), scale).copy()
    size = side_px * scale / 900
    for die in reading.seen:
        colour, reach = READ if die.value else REFUSED, die.box.size * scale * 0.55
        left, top = round(die.box.x * scale - reach), round(die.box.y * scale - reach)
        cv2.rectangle(image, (left, top), (left + round(2 * reach), top + round(2 * reach)), colour, 2)
        for x, y in die.pips:
            cv2.circle(image, (round(x * scale), round(y * scale)), max(1, round(reach / 16)), PIP, -1, cv2.LINE_AA)
        _write(image, str(die.value or "?"), (left, top - 6), size, colour)
    if caption:
        _write(image, str(reading), (0, image.shape[0] - 8), size, READ if reading.value else REFUSED)
    return image


def encode(image: Image, suffix: str) -> bytes:
    return cv2.imencode(suffix, image, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY] if suffix == ".jpg" else [])[
        1
    ].tobytes()
