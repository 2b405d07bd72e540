"""PortAudio, shared by the microphone and the speaker: loaded late and quietly, its cards found by name.

PortAudio lists the cards once. To see one that was plugged in later it must start afresh, which breaks every open
stream. So a stream is only ever open inside `hold`, and the list is renewed only while no card is held.
"""

import atexit
import ctypes
import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from engine.errors import Failure
from engine.text import excerpt, fold

Kind = Literal["input", "output"]

AUTO = "auto"
LET_GO_S = 1.5
# The kernel lists a new card a moment before it may be opened, so one look is not enough.
SCANS_PER_CHANGE = 3
# A Bluetooth or busy card comes back with no change in the kernel's list.
SCAN_ANYWAY_S = 30.0

_DEVICE = {"input": "microphone", "output": "speaker"}
_CARD_NUMBER = re.compile(r"\s*\((plug)?hw:\d+,\d+\)")


def plugged_in() -> str:
    """The kernel's list of cards, which can be read without disturbing a stream."""
    try:
        return Path("/proc/asound/cards").read_text(errors="replace")
    except OSError:
        return ""


@cache
def _hush() -> None:
    """Sends what ALSA and PortAudio print nowhere, and keeps what Python prints."""
    with suppress(OSError, ValueError, AttributeError):
        # Neither library can be told to be quiet, but in glibc `stderr` is a variable that a program may set.
        if os.confstr("CS_GNU_LIBC_VERSION"):
            libc = ctypes.CDLL(None)
            libc.fopen.restype = ctypes.c_void_p
            if nowhere := libc.fopen(os.fsencode(os.devnull), b"we"):
                ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere


def _load() -> Any:
    _hush()
    try:
        library = import_module("sounddevice")
    except Exception as error:  # OSError without the library, and PortAudio's own error if it cannot start.
        raise Failure(f"sound cannot be used ({error}). Run: sudo apt install libportaudio2") from None
    # Its exit handler waits for every stream, and one on a vanished card may never close. The kernel frees them anyway.
    atexit.unregister(library._exit_handler)
    return library


class PortAudio:
    """Who holds a card, and when the list of cards was last renewed."""

    def __init__(self, library: Any = None) -> None:
        self.library = library
        self.wanted = False
        self.failed: set[Kind] = set()
        self._holders = 0
        self._changed = threading.Condition()
        self._seen = self._scanned = plugged_in()
        self._scans_left = SCANS_PER_CHANGE
        self._scanned_at = time.monotonic()

    @contextmanager
    def held(self, kind: Kind) -> Iterator[Any]:
        with self._changed:
            self._changed.wait_for(lambda: not self.wanted)
            if self.library is None:
                self._seen = self._scanned = plugged_in()
                self.library = _load()
            elif self._is_stale(kind):
                self._scan()
            self._holders += 1
        try:
            yield self.library
        finally:
            with self._changed:
                self._holders -= 1
                self._changed.notify_all()

    def _is_stale(self, kind: Kind) -> bool:
        if (listed := plugged_in()) != self._seen:
            self._seen, self._scans_left = listed, SCANS_PER_CHANGE
            return True
        if kind not in self.failed:
            return False
        hopeful = self._scans_left > 0 and (not self._holders or self._seen != self._scanned)
        return hopeful or time.monotonic() > self._scanned_at + SCAN_ANYWAY_S

    def _scan(self) -> None:
        self.wanted = True
        self._scanned_at = time.monotonic()
        try:
            if self._changed.wait_for(lambda: not self._holders, LET_GO_S):
                self._scans_left -= 1
                if self._scans_left <= 0:
                    self._scanned = self._seen
                # It is not running if the last start failed.
                with suppress(self.library.PortAudioError):
                    self.library._terminate()
                self.library._initialize()
        finally:
            self.wanted = False
            self._changed.notify_all()


_port_audio = PortAudio()


@dataclass(frozen=True)
class Card:
    """`library` is the sounddevice module, and `index` the `device` to give it. `channels` is the most it has."""

    library: Any
    index: int
    name: str
    rate_hz: int
    channels: int

    def wanted_back(self) -> bool:
        """Whether to close the stream, leave `hold` and enter it again, so that the other device can be looked for."""
        return _port_audio.wanted


def _cards(library: Any, kind: Kind) -> list[Card]:
    return [
        Card(library, index, info["name"], round(info["default_samplerate"]), info[f"max_{kind}_channels"])
        for index, info in enumerate(library.query_devices())
        if info[f"max_{kind}_channels"] > 0
    ]


def _named(cards: list[Card], name: str) -> Card | None:
    """The whole name, else the name without its card number (which changes between boots), else all of its words."""

    def words(text: str) -> list[str]:
        return fold(_CARD_NUMBER.sub("", text)).split()

    wanted = words(name)
    fitting = (
        [card for card in cards if fold(card.name) == fold(name)]
        or [card for card in cards if words(card.name) == wanted]
        or [card for card in cards if wanted and all(word in fold(card.name) for word in wanted)]
    )
    return fitting[0] if fitting else None


def _find(library: Any, kind: Kind, name: str) -> Card:
    cards, device = _cards(library, kind), _DEVICE[kind]
    if not cards:
        raise Failure(f"no {device} was found. Plug one in, and check that you are in the audio group.")
    if name == AUTO:
        default = library.default.device[0 if kind == "input" else 1]
        return next((card for card in cards if card.index == default), cards[0])
    if card := _named(cards, name):
        return card
    known = ", ".join(f'"{_CARD_NUMBER.sub("", card.name)}"' for card in cards)
    raise Failure(f'no {device} is named "{excerpt(name)}". Plug it in, or choose from: {known}.')


@contextmanager
def hold(kind: Kind, name: str = AUTO) -> Iterator[Card]:
    """The card with that name. Open and close its stream inside the block. Raises `Failure`, naming the fix.

    After an error in here or in the block, the next `hold` looks for cards anew.
    """
    port_audio = _port_audio
    try:
        with port_audio.held(kind) as library:
            port_audio.failed.discard(kind)
            yield _find(library, kind, name)
    except Exception:
        port_audio.failed.add(kind)
        raise


def names(kind: Kind) -> list[str]:
    """The cards that can record, or play. Raises `Failure` if PortAudio is missing."""
    with _port_audio.held(kind) as library:
        return [card.name for card in _cards(library, kind)]


def lookup(kind: Kind, name: str) -> str | None:
    """The whole name of the card that `name` picks, if it is plugged in."""
    try:
        with _port_audio.held(kind) as library:
            return _find(library, kind, name).name
    except Failure:
        return None
