"""A stand-in for sounddevice, whose cards run in real time and fail as real ones do.

    cards = SoundCards(mic := Microphone(rates=(48_000,)), speaker := Speaker()).install(monkeypatch)
    mic.hear(samples, 16_000); cards.unplug(mic); cards.plug(mic); speaker.heard()

- A card refuses rates and channel counts that it lacks, and a second stream.
- Cards are listed only when PortAudio starts, and get another number when replugged.
- Starting PortAudio afresh breaks open streams, which `broken_streams` counts.
- An unplugged or `stalled` card just stops: no callback, no room to write. A `hangs` card blocks when opened.
- A slow callback overflows the input.
- A speaker may swallow the start of each stream, as HDMI does, and may be heard by a microphone.
"""

import threading
import time
from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np
import soxr

from device.hardware import sound_cards

FULL_SCALE = 32768
AUDIBLE = 0.01


class PortAudioError(Exception):
    pass


@dataclass(eq=False)
class Card:
    name: str
    rates: tuple[int, ...] = (48_000,)
    channels: tuple[int, ...] = (1, 2)
    stalled: bool = False
    hangs: bool = False
    number: int | None = None
    stream: object = None
    openings: int = 0


@dataclass(eq=False)
class Microphone(Card):
    name: str = "USB PnP Sound Device: Audio"
    overflows: int = 0
    _sounds: list = field(default_factory=list)

    def hear(self, samples, rate_hz, at=None):
        """Mono floats sound in the room from a `time.monotonic()` moment, by default now. Returns when they end."""
        at = time.monotonic() if at is None else at
        self._sounds.append((at, np.asarray(samples, np.float32), rate_hz, {}))
        return at + len(samples) / rate_hz

    def capture(self, at, frames, rate_hz):
        block = np.zeros(frames, np.float32)
        for sound in list(self._sounds):
            start, samples, own_rate_hz, resampled = sound
            if rate_hz not in resampled:
                resampled[rate_hz] = soxr.resample(samples, own_rate_hz, rate_hz)
            offset = round((at - start) * rate_hz)
            part = resampled[rate_hz][max(offset, 0) : max(offset + frames, 0)]
            block[max(-offset, 0) :][: len(part)] += part
            if offset > len(resampled[rate_hz]):
                self._sounds[:] = [other for other in self._sounds if other is not sound]
        return block


@dataclass(eq=False)
class Speaker(Card):
    name: str = "bcm2835 Headphones: -"
    swallows_s: float = 0.0
    heard_by: Microphone | None = None
    # (when it sounds, mono floats, rate) for each block written.
    played: list = field(default_factory=list)

    def heard(self):
        """All that has been played, as mono floats."""
        return np.concatenate([np.zeros(0, np.float32), *(samples for _, samples, _ in self.played)])

    def sound_times(self):
        """The `time.monotonic()` moment of every audible sample."""
        times = [at + np.flatnonzero(abs(samples) > AUDIBLE) / rate for at, samples, rate in list(self.played)]
        return np.concatenate([np.zeros(0), *times])


class _Stream:
    def __init__(self, cards, kind, samplerate=None, blocksize=None, device=None, channels=None, dtype=None,
                 latency=None, callback=None, finished_callback=None):  # fmt: skip
        self._cards, self._card = cards, cards.opened(device, kind, channels, samplerate)
        self._number = self._card.number
        self.samplerate = samplerate or self._card.rates[0]
        self.channels = channels or max(self._card.channels)
        self.blocksize = blocksize or int(self.samplerate) // 50
        self.dtype = dtype or "float32"
        self.latency = latency if isinstance(latency, float) else 0.035
        self._callback, self._finished = callback, finished_callback
        self.active = self.closed = False
        self._card.stream = self
        self._card.openings += 1

    def _is_plugged(self):
        return self._card.number == self._number

    def start(self):
        self.active = True
        self._started_at = time.monotonic()

    def abort(self, ignore_errors=True):
        self.active = False

    stop = abort

    def close(self, ignore_errors=True):
        self.abort()
        self.closed = True
        if self._card.stream is self:
            self._card.stream = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.close()


class _Input(_Stream):
    def __init__(self, cards, raw, **options):
        super().__init__(cards, Microphone, **options)
        self._raw = raw

    def start(self):
        super().start()
        threading.Thread(target=self._capture, name="stand-in microphone", daemon=True).start()

    def _capture(self):
        at, block_s = self._started_at, self.blocksize / self.samplerate
        overflowed = False
        while self.active and self._is_plugged():
            time.sleep(max(0.0, at + block_s - time.monotonic()))
            mono = self._card.capture(at, self.blocksize, self.samplerate)
            at += block_s
            if self._card.stalled or not self.active:
                continue
            block = np.repeat(mono[:, None], self.channels, axis=1)
            if np.dtype(self.dtype) == np.int16:
                block = (block * FULL_SCALE).clip(-FULL_SCALE, FULL_SCALE - 1).astype(np.int16)
            clock = SimpleNamespace(inputBufferAdcTime=0.0, currentTime=0.0)
            before = time.thread_time()
            self._callback(block.tobytes() if self._raw else block, self.blocksize, clock, _Flags(overflowed))
            overflowed = time.thread_time() - before > block_s
            self._card.overflows += overflowed
        if self._finished and not self.active:
            self._finished()


@dataclass
class _Flags:
    input_overflow: bool

    def __bool__(self):
        return self.input_overflow


class _Output(_Stream):
    """Blocking output of 16-bit samples, with a buffer as long as its latency."""

    def __init__(self, cards, **options):
        super().__init__(cards, Speaker, **options)
        self._full_until = 0.0

    @property
    def write_available(self):
        if not self._is_plugged() or not self.active:
            raise PortAudioError("Unanticipated host error [PaErrorCode -9999]: 'No such device' [ALSA error -19]")
        queued_s = max(0.0, self._full_until - time.monotonic())
        return 0 if self._card.stalled else max(0, int((self.latency - queued_s) * self.samplerate))

    def write(self, data):
        samples = np.frombuffer(data, np.int16)[:: self.channels].astype(np.float32) / FULL_SCALE
        while self.write_available < min(len(samples), self.latency * self.samplerate / 2):
            time.sleep(0.002)
        at = max(self._full_until, time.monotonic())
        self._full_until = at + len(samples) / self.samplerate
        samples[: max(0, round((self._started_at + self._card.swallows_s - at) * self.samplerate))] = 0
        self._card.played.append((at, samples, self.samplerate))
        if self._card.heard_by:
            self._card.heard_by.hear(samples, self.samplerate, at)
        return False

    def abort(self, ignore_errors=True):
        """What is still in the buffer is never heard."""
        if self.active:
            now = time.monotonic()
            self._card.played[:] = [
                (at, samples[: round((now - at) * rate)], rate) for at, samples, rate in self._card.played if at < now
            ]
        super().abort()


class SoundCards:
    """Takes the place of the sounddevice module."""

    PortAudioError = PortAudioError

    def __init__(self, *cards):
        self.scans = self.broken_streams = self._numbers = 0
        self._plugged, self._listed = [], []
        for card in cards:
            self.plug(card)
        self._initialize()

    def install(self, monkeypatch=None):
        """Without pytest's `monkeypatch`, for the rest of the process."""
        put = monkeypatch.setattr if monkeypatch else setattr
        put(sound_cards, "plugged_in", lambda: repr([(card.number, card.name) for card in self._plugged]))
        put(sound_cards, "_port_audio", sound_cards.PortAudio(self))
        return self

    def plug(self, card):
        card.number, card.stream = self._numbers, None
        self._numbers += 1
        self._plugged.insert(0, card)

    def unplug(self, card):
        self._plugged.remove(card)
        card.number = None

    def _terminate(self):
        for card, _ in self._listed:
            if card.stream:
                self.broken_streams += 1
                card.stream.close()

    def _initialize(self):
        self.scans += 1
        self._listed = [(card, card.number) for card in self._plugged]

    @property
    def default(self):
        kinds = [type(card) for card, _ in self._listed]
        return SimpleNamespace(device=[kinds.index(kind) if kind in kinds else -1 for kind in (Microphone, Speaker)])

    def query_devices(self, device=None, kind=None):
        infos = [
            {
                "name": f"{card.name} (hw:{number},0)",
                "index": index,
                "hostapi": 0,
                "max_input_channels": max(card.channels) * isinstance(card, Microphone),
                "max_output_channels": max(card.channels) * isinstance(card, Speaker),
                "default_samplerate": float(card.rates[0]),
            }
            for index, (card, number) in enumerate(self._listed)
        ]
        return infos if device is None else infos[device]

    def _checked(self, device, kind, channels, samplerate):
        card, number = self._listed[device]
        if card.number != number or card.stream:
            raise PortAudioError("Device unavailable [PaErrorCode -9985]")
        if not isinstance(card, kind) or (channels and channels not in card.channels):
            raise PortAudioError("Invalid number of channels [PaErrorCode -9998]")
        if samplerate and samplerate not in card.rates:
            raise PortAudioError("Invalid sample rate [PaErrorCode -9997]")
        return card

    def opened(self, device, kind, channels, samplerate):
        while self._listed[device][0].hangs:
            time.sleep(0.01)
        return self._checked(device, kind, channels, samplerate)

    def check_input_settings(self, device=None, channels=None, dtype=None, extra_settings=None, samplerate=None):
        self._checked(device, Microphone, channels, samplerate)

    def InputStream(self, **options):
        return _Input(self, raw=False, **options)

    def RawInputStream(self, **options):
        return _Input(self, raw=True, **options)

    def RawOutputStream(self, **options):
        return _Output(self, **options)
