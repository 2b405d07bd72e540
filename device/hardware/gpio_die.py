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
    """A throw is a change in which some line lights up, and it ends when the lines have kept still.

    So an animation is one even if it ends on the same face. Lights that only go out, at once or one by one, are not.
    """

    def __init__(self, wiring: str, settle_s: float, showing: int) -> None:
        self._faces = FACES[wiring]
        self._lines = [1 << bit for bit in range(len(LINES[wiring]))]
        self._settle_s = max(settle_s, 2 * GLITCH_S)
        self._pattern = showing
        self._held_s = 0.0
        self._rest()

    def see(self, pattern: int, elapsed_s: float, serial: int) -> Throw | None:
        """`elapsed_s` is the time since the reading before."""
        self._held_s += elapsed_s
        if self._serial is not None:
            self._count(elapsed_s)
        if pattern != self._pattern:
            self._step(pattern, serial)
        elif self._serial is not None and self._held_s >= self._wait_s():
            throw = Throw(self._faces.get(pattern), self._serial)
            rolled = self._has_lit_up() and (pattern != DARK or len(self._seen - {DARK}) >= _PATTERNS_IN_A_ROLL)
            self._rest()
            return throw if rolled else None
        return None

    def _rest(self) -> None:
        self._at_rest = self._pattern
        self._serial: int | None = None
        # How long each line has been out since the rest. One that was out at rest has been so for long enough.
        self._out_s = {line: 0.0 if line & self._pattern else GLITCH_S for line in self._lines}
        self._lit_up_s = self._step_s = 0.0
        self._seen: set[int] = set()

    def _count(self, elapsed_s: float) -> None:
        if any(self._pattern & line and out_s >= GLITCH_S for line, out_s in self._out_s.items()):
            self._lit_up_s += elapsed_s
        for line in self._lines:
            if not self._pattern & line:
                self._out_s[line] += elapsed_s

    def _has_lit_up(self) -> bool:
        return self._lit_up_s >= GLITCH_S

    def _step(self, pattern: int, serial: int) -> None:
        if self._serial is None:
            self._serial = serial
        elif self._has_lit_up():
            # A die that blanks between its faces has steps of two lengths, and the longer one counts.
            self._step_s = max(self._step_s, self._held_s)
        self._seen.add(pattern)
        self._pattern, self._held_s = pattern, 0.0

    def _wait_s(self) -> float:
        was_a_spike = self._pattern == self._at_rest and not self._has_lit_up() and len(self._seen) <= 2
        return 2 * GLITCH_S if was_a_spike else max(self._settle_s, SLOWING * self._step_s)
