"""A Vosk model, set up to give several readings of one utterance with a score for each."""

import json
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import vosk

from engine.errors import Failure
from speech.listening.audio import FRAME_SAMPLES, RATE_HZ, Samples

MOST_READINGS = 30
CACHED_GRAMMARS = 6
# A decoder grows as it is used, and its clock loses precision.
RENEW_AFTER_S = 600
# Added to the model's own options, of which the last wins. Its lattice beam of 2 would hide all but the closest
# rivals, and its dither would make one recording score differently each time.
OPTIONS = {"model.conf": ("--beam=13", "--lattice-beam=8"), "mfcc.conf": ("--dither=0",)}
# Of the loudest frame against full scale, and of the hiss against that.
LEVEL = 0.1
HISS = 0.01
_QUIET = -3


class Reading(NamedTuple):
    """`score` is a log likelihood, the grammar's share included. `spans_s` has each word's start and end."""

    words: tuple[str, ...]
    score: float
    spans_s: tuple[tuple[float, float], ...]


class _Decoder:
    def __init__(self, model: Any, sentences: tuple[str, ...]) -> None:
        # With escaped Korean, nothing is ever heard.
        self._vosk = vosk.KaldiRecognizer(model, RATE_HZ, json.dumps(sentences, ensure_ascii=False))
        self._vosk.SetMaxAlternatives(MOST_READINGS)
        self._vosk.SetWords(True)
        # Vosk counts its times from the first sound that it was ever given.
        self.fed_s = 0.0

    def read(self, pcm: bytes) -> list[Reading]:
        before_s = self.fed_s
        self.fed_s += len(pcm) / 2 / RATE_HZ
        self._vosk.AcceptWaveform(pcm)
        return [
            Reading(
                tuple(found["text"].split()),
                found["confidence"],
                tuple((word["start"] - before_s, word["end"] - before_s) for word in found.get("result", ())),
            )
            for found in json.loads(self._vosk.FinalResult()).get("alternatives", ())
        ]


def _load(folder: Path) -> Any:
    """Vosk takes options only from the model's folder, so it is given a folder of links with options of our own."""
    if not (folder / "conf").is_dir():
        # The makers' older layout, for which Vosk has built-in options much like ours.
        return vosk.Model(str(folder))
    with tempfile.TemporaryDirectory(prefix="automa-model-") as name:
        view = Path(name)
        (view / "conf").mkdir()
        for path in (*folder.iterdir(), *(folder / "conf").iterdir()):
            link = view / path.relative_to(folder)
            if path.name in OPTIONS:
                link.write_bytes(b"\n".join([path.read_bytes(), *map(str.encode, OPTIONS[path.name]), b""]))
            elif not link.exists():
                link.symlink_to(path.resolve())
        return vosk.Model(name)


def _levelled(samples: Samples) -> bytes:
    """At the loudness that the model likes best, over a faint fixed hiss: digital silence is unlike any room."""
    loudest = float(samples.reshape(-1, FRAME_SAMPLES).std(axis=1).max())
    hiss = np.random.default_rng(0).standard_normal(len(samples))
    levelled = LEVEL * (samples / max(loudest, 1e-6) + HISS * hiss)
    return bytes((np.clip(levelled, -1, 1) * 32767).round().astype(np.int16))


class Recogniser:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(_QUIET)
        try:
            self._model = _load(folder)
        except OSError as error:
            raise Failure(f"cannot load the speech model in {folder}: {error.strerror}: {error.filename}") from None
        except Exception:  # Vosk raises nothing more specific.
            raise Failure(f"the speech model in {folder} is damaged. Run: automa models fetch {folder.name}") from None
        self._decoders: dict[tuple[str, ...], _Decoder] = {}

    def knows(self, word: str) -> bool:
        return word.isprintable() and bool(self._model.vosk_model_find_word(word) > 0)

    def read(self, samples: Samples, sentences: tuple[str, ...]) -> list[Reading]:
        """The likeliest readings of one whole utterance, by a bigram model of the sentences."""
        decoder = self._decoders.pop(sentences, None) or _Decoder(self._model, sentences)
        readings = decoder.read(_levelled(samples))
        if decoder.fed_s < RENEW_AFTER_S:
            self._decoders[sentences] = decoder
        if len(self._decoders) > CACHED_GRAMMARS:
            del self._decoders[next(iter(self._decoders))]
        return readings
