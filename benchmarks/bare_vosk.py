"""The baseline for listening: Vosk as it comes, with a grammar of just the commands, fed in blocks of 0.1 s."""

import json
from functools import cache

import numpy as np
import vosk

from speech.listening.grammar import covering
from tests.support import listening
from tests.support.utterances import RATE_HZ

BLOCK = RATE_HZ // 10


class BareVosk:
    """Any command found in a result counts. `ended_s` is how much sound it had taken when it last found one."""

    def __init__(self, lang="en"):
        vosk.SetLogLevel(-1)
        self._model = vosk.Model(str(listening.MODELS / lang))
        self._recogniser = cache(self._new_recogniser)
        self.ended_s = None

    def _new_recogniser(self, menu):
        lexicon = listening.interpreter(menu.lang).lexicon(menu.game)
        sentences = map(" ".join, covering(phrase for form in menu.offered for phrase in lexicon.phrases(form)))
        return vosk.KaldiRecognizer(self._model, RATE_HZ, json.dumps(list(sentences), ensure_ascii=False))

    def commands(self, samples, menu):
        recogniser, found = self._recogniser(menu), []
        pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16)
        for start in range(0, len(pcm), BLOCK):
            is_over = recogniser.AcceptWaveform(pcm[start : start + BLOCK].tobytes())
            if is_over and (more := list(_within(recogniser.Result(), menu))):
                found += more
                self.ended_s = (start + BLOCK) / RATE_HZ
        return [*found, *_within(recogniser.FinalResult(), menu)]


def _within(result, menu):
    """From left to right, the longest commands among the words."""
    grammar, words = listening.interpreter(menu.lang).grammar(menu), tuple(json.loads(result)["text"].split())
    while words:
        for length in range(len(words), 0, -1):
            if (meaning := grammar.meaning(words[:length])) and meaning.legal:
                yield menu.typed(meaning.form, meaning.command)
                break
        words = words[length:]
