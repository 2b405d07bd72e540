"""An electronic die on gpiozero's mock pins."""

from gpiozero.pins.mock import MockPin

from tests.support.posts import until

# The lit lines for each face, as in docs/gpio.md, the first pin being the lowest bit.
SHOWING = {
    "pips": {1: 0b0001, 2: 0b0010, 3: 0b0011, 4: 0b0110, 5: 0b0111, 6: 0b1110},
    "one-hot": {1: 1, 2: 2, 3: 4, 4: 8, 5: 16, 6: 32},
    "binary": {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6},
}


class DrivenPin(MockPin):
    """Once driven, it is stronger than the pull resistor. It counts its readings, and can be made to fail."""

    driven = None
    fault = None
    readings = 0

    def _get_state(self):
        if self.fault:
            raise self.fault
        self.readings += 1
        return super()._get_state() if self.driven is None else self.driven

    def wait(self, readings):
        """Waits on the reader's own pace, which a loaded machine cannot upset."""
        enough = self.readings + readings
        until(lambda: self.readings >= enough)


def show(pins, pattern, active_high=True):
    for bit, pin in enumerate(pins):
        pin.driven = bool(pattern >> bit & 1) == active_high
