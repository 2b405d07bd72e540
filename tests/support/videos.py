"""Builds videos of throws from the real photographs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from tests.support.photos import Photo, development
from vision.reader import DieReader

FPS = 15
SIZE_PX = (192, 144)


def write_video(path: Path, frames: Iterable[np.ndarray], fps: float = FPS, codec: str = "mp4v") -> Path:
    writer = None
    for frame in frames:
        writer = writer or cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), fps, frame.shape[1::-1])
        writer.write(frame)
    writer.release()
    return path


def _tray(*cups: np.ndarray) -> np.ndarray:
    frame = np.full((SIZE_PX[1], SIZE_PX[0], 3), 110, np.uint8)
    if len(cups) == 1:
        frame[8:136, 32:160] = cups[0]
    elif cups:
        frame[24:120] = np.hstack([cv2.resize(cup, (96, 96), interpolation=cv2.INTER_AREA) for cup in cups])
    return frame


@cache
def _clear_photos(value: int) -> list[Photo]:
    """Games must not hang on a photo that the reader refuses. How many it refuses is the benchmark's business."""
    reader = DieReader()

    def is_clear(photo):
        return all(reader.read(_tray(cv2.blur(photo.load(), (k, k)))).value for k in (1, 2, 3))

    return [photo for photo in development("cup", value)[:16:2] if is_clear(photo)]


def roll_frames(rolls: Sequence[int | tuple[int, int] | None], rest_frames: int = 5) -> Iterable[np.ndarray]:
    """Each throw is an empty tray, a blur, and the die at rest. A pair is two dice; None a die that cannot be read."""
    used = Counter()

    def cup(value):
        used[value] += 1
        choices = _clear_photos(value)
        return choices[used[value] % len(choices)].load()

    for roll in rolls:
        if roll is None:
            die = np.full((128, 128, 3), 110, np.uint8)
            cv2.rectangle(die, (38, 38), (90, 90), (235, 235, 235), -1)
            cv2.putText(die, "R", (49, 79), cv2.FONT_HERSHEY_DUPLEX, 1.4, (20, 20, 20), 3, cv2.LINE_AA)
            rest = _tray(die)
        else:
            rest = _tray(*map(cup, roll if isinstance(roll, tuple) else (roll,)))
        yield from [_tray()] * 3
        yield cv2.blur(np.roll(rest, 20, 1), (25, 5))
        yield from [rest] * (rest_frames if isinstance(roll, int) else rest_frames + 7)


def rolls_video(path: Path, rolls: Sequence[int | tuple[int, int] | None]) -> Path:
    """An MP4 of these throws, at 0.6 seconds each."""
    return write_video(path, roll_frames(rolls))
