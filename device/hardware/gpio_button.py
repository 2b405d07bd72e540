"""Turns a bouncing contact, read again and again, into presses. The debounce is ours, so that it can be tested."""

BOUNCE_S = 0.025
# With push-to-talk, a longer press was for talking.
SHORT_PRESS_S = 0.4


class Button:
    """A button that is down at the start, perhaps stuck, counts only after it has been let go."""

    def __init__(self, push_to_talk: bool, down: bool) -> None:
        self.held = False
        self._push_to_talk = push_to_talk
        self._contact = self._down = down
        self._steady_s = self._down_s = 0.0

    def see(self, contact: bool, elapsed_s: float) -> bool:
        """Whether this reading completes a press: on the way down, or with push-to-talk on a quick release."""
        self._down_s += elapsed_s
        self._steady_s = self._steady_s + elapsed_s if contact == self._contact else 0.0
        self._contact = contact
        if contact == self._down or self._steady_s < BOUNCE_S:
            return False
        was_held, self.held, self._down = self.held, contact, contact
        if contact:
            self._down_s = 0.0
            return not self._push_to_talk
        return self._push_to_talk and was_held and self._down_s < SHORT_PRESS_S
