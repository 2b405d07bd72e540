"""A real Piper voice, cut in halves and sounded in pieces."""

import io

import numpy as np
import pytest

from speech.speaking import halves
from tests.support.synthesisers import PIPER_VOICE

pytestmark = pytest.mark.skipif(not PIPER_VOICE.exists(), reason="no Piper voice: scripts/test fetches it")


def test_it_sounds_as_piper_does_by_itself():
    from piper import PiperVoice, SynthesisConfig

    from speech.speaking.lean_piper import PIECE_FRAMES, InPieces

    voice, steady = PiperVoice.load(PIPER_VOICE), SynthesisConfig(noise_scale=0, noise_w_scale=0)
    (whole,) = (chunk.audio_float_array for chunk in voice.synthesize("I take two coins and a permit.", steady))
    voice.session = InPieces(PIPER_VOICE)
    (joined,) = (chunk.audio_float_array for chunk in voice.synthesize("I take two coins and a permit.", steady))
    assert len(joined) == len(whole) > 3 * PIECE_FRAMES * 256
    assert np.std(joined - whole) < np.std(whole) / 10


@pytest.mark.parametrize("kept", [3, 7, 1_000_000])
def test_a_voice_that_has_lost_its_end_is_not_cut(kept):
    with PIPER_VOICE.open("rb") as file, pytest.raises(ValueError, match="the voice"):
        halves.cut(io.BytesIO(file.read(kept)), io.BytesIO(), io.BytesIO())
