"""Short tones that tell the player what the box made of an input, before any word."""

from functools import cache

from speech.speaking.sound import RATE_HZ, Sound

# Each note's pitch in hertz and length in seconds. All lie above 350 Hz, which a tiny speaker can still play.
NOTES = {
    "heard": ((660, 0.04), (990, 0.05)),
    "not_understood": ((494, 0.07), (370, 0.11)),
    "die_seen": ((1320, 0.06),),
}

# A pure tone sounds louder than speech with the same peak.
_STEPS_BELOW_SPEECH = 2
_FADE_S = 0.006


@cache
def earcon(name: str, volume: int = 0) -> Sound:
    import numpy as np

    notes = []
    for pitch_hz, length_s in NOTES[name]:
        time_s = np.arange(round(length_s * RATE_HZ)) / RATE_HZ
        fade = np.minimum(1, np.minimum(time_s, length_s - time_s) / _FADE_S)
        notes.append(np.sin(2 * np.pi * pitch_hz * time_s) * fade)
    return Sound.from_samples(np.concatenate(notes)).at_volume(volume - _STEPS_BELOW_SPEECH)
