"""Mono sound in memory. numpy is imported late, so that a game with no speaker never loads it."""

import io
import wave
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

RATE_HZ = 22_050
SAMPLE_BYTES = 2
FULL_SCALE = 32_767

# The usual volume leaves room for "louder". Above the knee, peaks are rounded off instead of clipped.
_USUAL_PEAK = 0.5
_VOLUME_STEP_DB = 3.0
_KNEE = 0.7
_QUIET = 0.004
_EDGE_S = 0.005


@dataclass(frozen=True)
class Sound:
    """16-bit samples."""

    pcm: bytes = b""
    rate_hz: int = RATE_HZ

    @classmethod
    def silence(cls, seconds: float) -> "Sound":
        return cls(bytes(SAMPLE_BYTES * round(seconds * RATE_HZ)))

    @classmethod
    def from_samples(cls, samples: "NDArray[Any]", rate_hz: int = RATE_HZ) -> "Sound":
        return cls((samples.clip(-1, 1) * FULL_SCALE).round().astype("<i2").tobytes(), rate_hz)

    @classmethod
    def from_wav(cls, data: bytes) -> "Sound":
        """Raises `ValueError` for anything but 16-bit mono WAV."""
        try:
            with wave.open(io.BytesIO(data)) as file:
                if (file.getnchannels(), file.getsampwidth()) != (1, SAMPLE_BYTES):
                    raise ValueError("its sound is not 16-bit mono")
                return cls(file.readframes(len(data)), file.getframerate())
        except (wave.Error, EOFError):
            raise ValueError("it gave no sound") from None

    @classmethod
    def joined(cls, sounds: Iterable["Sound"]) -> "Sound":
        return cls(b"".join(sound.resampled(RATE_HZ).pcm for sound in sounds))

    @property
    def seconds(self) -> float:
        return len(self.pcm) / SAMPLE_BYTES / self.rate_hz

    def samples(self) -> "NDArray[Any]":
        """Floats from -1 to 1."""
        import numpy as np

        return np.frombuffer(self.pcm, "<i2").astype(np.float32) / FULL_SCALE

    def resampled(self, rate_hz: int) -> "Sound":
        if rate_hz == self.rate_hz:
            return self
        if not any(self.pcm):
            return Sound(bytes(SAMPLE_BYTES * round(self.seconds * rate_hz)), rate_hz)
        import soxr

        return Sound.from_samples(soxr.resample(self.samples(), self.rate_hz, rate_hz), rate_hz)

    def trimmed(self) -> "Sound":
        """Without the quiet at either end, which would delay the first word and keep the microphone shut."""
        loud = (abs(self.samples()) > _QUIET).nonzero()[0]
        if not len(loud):
            return Sound()
        edge = round(_EDGE_S * self.rate_hz)
        return Sound(self.pcm[SAMPLE_BYTES * max(0, loud[0] - edge) : SAMPLE_BYTES * (loud[-1] + edge)], self.rate_hz)

    def at_volume(self, steps: float) -> "Sound":
        """At so many steps from the usual volume, however loud it was made."""
        import numpy as np

        samples = self.samples()
        if not samples.any():
            return self
        size = abs(samples)
        size *= _USUAL_PEAK * 10 ** (steps * _VOLUME_STEP_DB / 20) / size.max()
        over = size > _KNEE
        size[over] = _KNEE + (1 - _KNEE) * np.tanh((size[over] - _KNEE) / (1 - _KNEE))
        return Sound.from_samples(np.copysign(size, samples), self.rate_hz)

    def wav(self) -> bytes:
        data = io.BytesIO()
        with wave.open(data, "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(SAMPLE_BYTES)
            file.setframerate(self.rate_hz)
            file.writeframes(self.pcm)
        return data.getvalue()
