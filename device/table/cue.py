"""What the sources need to know about the table, shared between threads, and the queue that they post to."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Literal

from device.table.inputs import Input
from speech.menu import Menu

if TYPE_CHECKING:
    from device.table.reply import Reply

Recording = Literal["video", "audio"]

# The room still rings, and the sound card still holds samples, for this long after the box stops speaking.
ECHO_S = 0.3


class Cue:
    """The loop sets `serial`, `menu` and `asleep`, and the voice sets `speaking`. Sources read them, and `post`."""

    def __init__(self, menu: Menu) -> None:
        self.queue: queue.SimpleQueue[tuple[Input, Future[Reply | None]] | None] = queue.SimpleQueue()
        self.serial = 0
        self.menu = menu
        self.asleep = False
        self.speaking = False
        # Set while the push-to-talk button is held, and while the microphone's sound is being listened to.
        self.talk_button = threading.Event()
        self.listening = threading.Event()
        self._spoke_at = float("-inf")
        self._recordings: set[Recording] = set()
        self._changed = threading.Condition()

    def post(self, item: Input) -> "Future[Reply | None]":
        """The future is done once the input is saved and answered. Its result is None if no line came of it."""
        answered: Future[Reply | None] = Future()
        self.queue.put((item, answered))
        return answered

    def nudge(self) -> None:
        """Makes the loop look at whether it should stop. Safe in a signal handler."""
        self.queue.put(None)

    def open(self, serial: int, menu: Menu, asleep: bool) -> None:
        with self._changed:
            self.serial, self.menu, self.asleep = serial, menu, asleep
            self._changed.notify_all()

    def question(self) -> tuple[int, Menu]:
        with self._changed:
            return self.serial, self.menu

    def set_speaking(self, speaking: bool) -> None:
        """Only for sound that a microphone could hear: writing WAV files is not speaking."""
        with self._changed:
            if self.speaking and not speaking:
                self._spoke_at = time.monotonic()
            self.speaking = speaking
            self._changed.notify_all()

    def hears_itself(self, at: float | None = None) -> bool:
        """Whether sound captured at a `time.monotonic()` moment, by default now, may be the box's own."""
        return self.speaking or (time.monotonic() if at is None else at) < self._spoke_at + ECHO_S

    def add_recording(self, kind: Recording) -> None:
        with self._changed:
            self._recordings.add(kind)

    def end_recording(self, kind: Recording) -> None:
        with self._changed:
            self._recordings.discard(kind)
            self._changed.notify_all()
        self.nudge()

    def playing(self) -> Recording | None:
        """The file that may advance: a video only while a die is awaited, a recording only while no video does."""
        if "video" in self._recordings and self.menu.asking == "die":
            return "video"
        return "audio" if "audio" in self._recordings else None

    def wait_for(self, condition: Callable[[], bool], timeout_s: float) -> bool:
        with self._changed:
            return self._changed.wait_for(condition, timeout_s)


class SerialLog:
    """Remembers which question was open at each moment of a source's own clock."""

    def __init__(self) -> None:
        self._changes: deque[tuple[float, int]] = deque(maxlen=64)

    def note(self, time_s: float, serial: int) -> None:
        if not self._changes or self._changes[-1][1] != serial:
            self._changes.append((time_s, serial))

    def at(self, time_s: float) -> int:
        """The serial at that moment. For one before the log begins, the oldest serial that it holds."""
        return next((serial for since, serial in reversed(self._changes) if since <= time_s), self._changes[0][1])
