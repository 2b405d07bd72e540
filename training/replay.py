"""Reads the same pictures under many sets of limits, and repeats only the work that a change of limit can alter."""

import operator
from dataclasses import asdict
from functools import partialmethod
from pathlib import Path

from vision.limits import Limits
from vision.networks import FaceNetwork, Finder
from vision.reader import DieReader
from vision.reading import Reading

LEVELS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98, 0.995)


class RememberingFinder(Finder):
    def __init__(self, folder: Path):
        super().__init__(folder)
        self._known = {}

    def _search(self, levels, image, gain, margin_px):
        if (key := (id(image), levels[0].shape if levels else None, margin_px)) not in self._known:
            self._known[key] = super()._search(levels, image, gain, margin_px)
        return list(self._known[key])

    def best_inside(self, image, box, gain):
        if (key := (id(image), box)) not in self._known:
            self._known[key] = super().best_inside(image, box, gain)
        return self._known[key]


class RememberingFaces(FaceNetwork):
    def __init__(self, folder: Path):
        super().__init__(folder)
        self._known = {}

    def glance(self, image, box, mirrored=False):
        if (key := (id(image), box, mirrored)) not in self._known:
            self._known[key] = super().glance(image, box, mirrored)
        return self._known[key]


class WatchedLimit:
    """Stands in for a limit. `alike` keeps the levels that would have answered every comparison in the same way."""

    __array_ufunc__ = None  # makes NumPy's numbers leave the comparison to this class

    def __init__(self, level: float):
        self._level, self.alike = level, {level, *LEVELS}

    def _compare(self, holds, other) -> bool:
        answer = holds(self._level, float(other))
        self.alike = {level for level in self.alike if holds(level, float(other)) == answer}
        return answer

    __lt__, __le__ = partialmethod(_compare, operator.lt), partialmethod(_compare, operator.le)
    __gt__, __ge__ = partialmethod(_compare, operator.gt), partialmethod(_compare, operator.ge)


class Replay:
    """Pictures are known by their identity, so the caller keeps them, in colour and unchanged."""

    def __init__(self, folder: Path):
        self._networks = RememberingFinder(folder), RememberingFaces(folder)
        self._known: dict[int, list[tuple[list[set[float]], Reading]]] = {}

    def read(self, images: list, limits: Limits) -> list[Reading]:
        levels = list(asdict(limits).values())
        return [self._read(image, levels) for image in images]

    def _read(self, image, levels: list[float]) -> Reading:
        known = self._known.setdefault(id(image), [])
        for alike, reading in known:
            if all(map(operator.contains, alike, levels)):
                return reading
        watched = [WatchedLimit(level) for level in levels]
        reading = DieReader(None, *self._networks, Limits(*watched)).read(image)
        known.append(([limit.alike for limit in watched], reading))
        return reading
