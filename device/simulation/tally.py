"""Sums over many games. They are whole numbers, so they come out the same however the games are shared among cores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import add, mul

from engine.simulation import Outcome


@dataclass
class Tally:
    """Its size does not grow with the number of games.

    `products[i][j]` is the sum of column i times column j. The columns are 1, the score, the length, each part and each
    cause, so the first row holds the count and the plain sums.
    """

    parts: tuple[str, ...]
    causes: tuple[str, ...]
    products: list[list[int]]
    by_length_and_score: Counter[tuple[int, int]] = field(default_factory=Counter)

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Tally":
        rows = [(1, game.score, game.length, *game.parts.values(), *game.causes.values()) for game in outcomes]
        columns = list(zip(*rows, strict=True))
        products = [[sum(map(mul, first, second)) for second in columns] for first in columns]
        counts = Counter((game.length, game.score) for game in outcomes)
        return cls(tuple(outcomes[0].parts), tuple(outcomes[0].causes), products, counts)

    def __add__(self, other: "Tally") -> "Tally":
        products = [list(map(add, mine, theirs)) for mine, theirs in zip(self.products, other.products, strict=True)]
        return Tally(self.parts, self.causes, products, self.by_length_and_score + other.by_length_and_score)

    @property
    def games(self) -> int:
        return self.products[0][0]

    def column(self, name: str, group: str | None = None) -> int:
        """The index of "score" or "length", or of a name in the group "parts" or "causes"."""
        if group is None:
            return 1 + ("score", "length").index(name)
        return 3 + (self.parts.index(name) if group == "parts" else len(self.parts) + self.causes.index(name))

    def mean(self, column: int) -> float:
        return self.products[0][column] / self.games

    def covariance(self, first: int, second: int) -> float:
        sums = self.products[0]
        return (self.products[first][second] * self.games - sums[first] * sums[second]) / self.games**2

    def scores(self, length: int | None = None) -> Counter[int]:
        """How often each score came up, in all games or in those of one length."""
        return _summed((score, n) for (its, score), n in self.by_length_and_score.items() if length in (None, its))

    def lengths(self) -> Counter[int]:
        return _summed((length, n) for (length, _), n in self.by_length_and_score.items())


def _summed(pairs: Iterable[tuple[int, int]]) -> Counter[int]:
    counts: Counter[int] = Counter()
    for value, count in sorted(pairs):
        counts[value] += count
    return counts
