"""Turns the lines of an electronic die, read again and again, into rolls. It knows no pins and no clock."""

from dataclasses import dataclass

# What each pin carries, in the order of `die-pins`.
LINES = {
    "pips": ("centre", "one diagonal pair", "the other diagonal pair", "middle pair"),
    "one-hot": ("1", "2", "3", "4", "5", "6"),
    "binary": ("ones", "twos", "fours"),
}
# The face for each pattern of lit lines, the first line being the lowest bit. Either diagonal may show a two.
FACES = {
    "pips": {0b0001: 1, 0b0010: 2, 0b0100: 2, 0b0011: 3, 0b0101: 3, 0b0110: 4, 0b0111: 5, 0b1110: 6},
    "one-hot": {1 << (face - 1): face for face in range(1, 7)},
    "binary": {face: face for face in range(1, 7)},
}

DARK = 0
# Anything shorter is a spike, or a false face between two steps.
GLITCH_S = 0.04
# A slowing die's next step is longer than its last, but not by this much.
SLOWING = 1.7
# Fewer patterns than this before the dark is a blink or a fading light, not a roll that was missed.
_PATTERNS_IN_A_ROLL = 3


@dataclass(frozen=True)
class Throw:
    """`face` is None if the die came to rest on no face. `serial` is the one given when its animation began."""

    face: int | None
    serial: int


class DieDecoder:
    """A throw begins when a line lights that was not lit at rest, and ends when the lines have kept still.

    No face lights every line, so every animation begins a throw, even one that ends on the same face. Lights that
    only go out, at once or one by one, begin none.
    """

    def __init__(self, wiring: str, settle_s: float, showing: int) -> None:
        self._faces = FACES[wiring]
        self._settle_s = max(settle_s, 2 * GLITCH_S)
        self._pattern = self._at_rest = showing
        self._held_s = 0.0
        self._serial: int | None = None
        self._newly_lit_s = self._step_s = 0.0
        self._seen: set[int] = set()

    def see(self, pattern: int, elapsed_s: float, serial: int) -> Throw | None:
        """`elapsed_s` is the time since the reading before."""
        self._held_s += elapsed_s
        if self._pattern & ~self._at_rest:
            self._newly_lit_s += elapsed_s
        if pattern != self._pattern:
            self._step(pattern, serial)
            return None
        if self._held_s < GLITCH_S:
            return None
        if self._newly_lit_s < GLITCH_S:
            self._rest(DARK if pattern == DARK else self._at_rest)
            return None
        if self._serial is None or self._held_s < max(self._settle_s, SLOWING * self._step_s):
            return None
        throw, rolled = Throw(self._faces.get(pattern), self._serial), len(self._seen) >= _PATTERNS_IN_A_ROLL
        self._rest(pattern)
        return throw if pattern != DARK or rolled else None

    def _step(self, pattern: int, serial: int) -> None:
        if self._serial is not None:
            if self._held_s >= GLITCH_S:
                # A die that blanks between its faces has steps of two lengths, and the longer one counts.
                self._step_s = max(self._step_s, self._held_s)
        elif pattern & ~self._at_rest:
            self._serial = serial
        if self._serial is not None and pattern != DARK:
            self._seen.add(pattern)
        self._pattern, self._held_s = pattern, 0.0

    def _rest(self, pattern: int) -> None:
        self._at_rest, self._serial = pattern, None
        self._newly_lit_s = self._step_s = 0.0
        self._seen.clear()
