"""The real photographs in ../shared/dice, with their authors' labels."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2

from tests.support import SHARED

SETS = ("cup", "table", "styles", "oblique", "hands", "empty")


@dataclass(frozen=True)
class Photo:
    path: Path
    values: tuple[int, ...]
    # Every third photo was looked at while the reader was made. Tests use only those; the rest are for the benchmark.
    for_development: bool

    def load(self):
        return cv2.imread(str(self.path))


@cache
def photos(name: str) -> tuple[Photo, ...]:
    folder = SHARED / "dice" / name
    with (folder / "labels.csv").open() as file:
        rows = list(csv.DictReader(file))
    return tuple(
        Photo(folder / row["file"], tuple(map(int, row["values"].split())), index % 3 == 0)
        for index, row in enumerate(rows)
    )


def development(name: str, *values: int) -> list[Photo]:
    """The set's development photos; with `values`, those that show exactly these."""
    return [photo for photo in photos(name) if photo.for_development and values in ((), photo.values)]
