"""Sound of any rate and channel count, as the mono 16 kHz frames that the listener takes."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from engine.errors import Mistake

Samples: TypeAlias = NDArray[np.float32]

RATE_HZ = 16_000
FRAME_SAMPLES = 512
FRAME_S = FRAME_SAMPLES / RATE_HZ
LOWEST_RATE_HZ, HIGHEST_RATE_HZ = 4_000, 768_000
# A file of floats may go beyond full scale, even as far as 16-bit values.
LOUDEST = 32768.0
AGREEMENT_KEPT, OPPOSED = 0.98, -0.5
# A header written to a pipe cannot know the length, and claims about 2 or 4 GB.
_UNKNOWN_WAV_BYTES = 0x7FF00000


class Framer:
    """Mixes a stream down, resamples it and cuts it into frames."""

    def __init__(self, rate_hz: float) -> None:
        self._resampler = None if rate_hz == RATE_HZ else soxr.ResampleStream(rate_hz, RATE_HZ, 1, quality="MQ")
        self._rest: Samples = np.zeros(0, np.float32)
        # For each channel, its running product with the first.
        self._agreement = np.zeros(1)

    def frames(self, block: Samples, last: bool = False) -> list[Samples]:
        """`block` has one column for each channel, or is mono. Full scale is 1."""
        block = np.clip(np.nan_to_num(block), -LOUDEST, LOUDEST).astype(np.float32)
        mono = self._mixed(block) if block.ndim > 1 else block
        if self._resampler:
            mono = self._resampler.resample_chunk(mono, last=last)
        samples = np.concatenate([self._rest, mono])
        if last:
            samples = np.pad(samples, (0, -len(samples) % FRAME_SAMPLES))
        whole = len(samples) - len(samples) % FRAME_SAMPLES
        self._rest = samples[whole:]
        return list(samples[:whole].reshape(-1, FRAME_SAMPLES))

    def _mixed(self, block: Samples) -> Samples:
        """A balanced microphone in a stereo socket gives two opposed channels, whose plain mean is silence."""
        self._agreement = AGREEMENT_KEPT * self._agreement + block[:, 0] @ block
        signs = np.where(self._agreement < OPPOSED * self._agreement[0], -1, 1)
        mono: Samples = (block @ signs / len(signs)).astype(np.float32)
        return mono


def _unreadable(path: Path, cause: str) -> Mistake:
    return Mistake(f"cannot read the recording {path}: {cause}. Give a whole WAV or FLAC file.")


def _is_cut_off_wav(path: Path) -> bool:
    """libsndfile reads what there is of such a file without a word."""
    with path.open("rb") as file:
        header = file.read(12)
    promised = int.from_bytes(header[4:8], "little")
    return header[:4] == b"RIFF" and path.stat().st_size < promised < _UNKNOWN_WAV_BYTES


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise _unreadable(path, "it is a folder" if path.is_dir() else "it is not an ordinary file")
        if not status.st_size:
            raise _unreadable(path, "it is empty")
        if _is_cut_off_wav(path):
            raise _unreadable(path, "it is cut off")
        # By descriptor, so that the contents decide the format and the name may hold any bytes.
        with soundfile.SoundFile(os.open(path, os.O_RDONLY)) as file:
            if not LOWEST_RATE_HZ <= file.samplerate <= HIGHEST_RATE_HZ:
                raise _unreadable(path, f"its rate, {file.samplerate} Hz, cannot hold speech")
            yield file
    except OSError as error:
        raise _unreadable(path, (error.strerror or str(error)).lower()) from None
    except soundfile.LibsndfileError as error:
        cause = error.error_string.removeprefix("Error : ").rstrip(".").lower()
        raise _unreadable(path, f"it is damaged or holds no sound ({cause})") from None


def check_recording(path: Path) -> None:
    """Raises `Mistake` for a file that cannot be opened or has lost its end."""
    with _opened(path) as file:
        if file.frames:
            file.seek(file.frames - 1)
            file.read(1)


def read_frames(path: Path) -> Iterator[Samples]:
    """A recording of any length, read a little at a time. Raises `Mistake` where it is damaged."""
    with _opened(path) as file:
        framer = Framer(file.samplerate)
        while len(block := file.read(file.samplerate // 4, dtype="float32", always_2d=True)):
            yield from framer.frames(block)
        yield from framer.frames(block, last=True)
