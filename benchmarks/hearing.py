"""How well real speakers' numbers, yes and no are heard, and how often their other lone words pass for a command.

python -m benchmarks.hearing [--speakers held-out|tuning|all|outside]

The clips are those of ../shared/voices, or with `outside` those that `python -m benchmarks.outside` fetches. Only a
command that the table acts on counts as right or wrong. docs/listening.md says which sets have been looked at.
"""

import argparse
import statistics
import time
from functools import partial
from itertools import product

import numpy as np

from benchmarks.bare_vosk import BareVosk
from speech.listening.audio import FRAME_S, RATE_HZ
from speech.listening.listener import Listener
from speech.listening.outcomes import Situation
from tests.support import listening, voices

LONE_WORDS_MOST = 0.05
# One error in one draw of the noise is the whole of its target. Draws up to 8 were looked at during tuning.
FURTHER_DRAWS = range(9, 17)


def timed(sound, menu):
    """The outcomes, and when the last came: the sound taken until then, plus the CPU time that it had to wait for."""
    listener, situation = Listener(listening.interpreter()), Situation(menu)
    found, now_s, given_s = [], 0.0, None
    for count, frame in enumerate(listening.frames(sound), 1):
        began_s = time.thread_time()
        outcome = listener.feed(frame, situation)
        now_s = max(now_s, count * FRAME_S) + time.thread_time() - began_s
        if outcome:
            found.append(outcome)
            given_s = now_s
    return [*found, *iter(listener.finish, None)], given_s


def score(found, clips):
    right = sum(commands == [clip.typed] for commands, clip in zip(found, clips, strict=True))
    wrong = sum(any(one != clip.typed for one in commands) for commands, clip in zip(found, clips, strict=True))
    return right, wrong


def answers(title, clips, snr_db, target, bare, draws=(0,)):
    ours, theirs, asked, delays_s, bare_delays_s = [], [], 0, [], []
    trials = list(product(clips, draws))
    clips = [clip for clip, _ in trials]
    for clip, draw in trials:
        sound, menu = clip.padded(snr_db, draw), listening.menu(clip.asking)
        ended_s = voices.BEFORE_S + voices.word_end_s(clip.samples())
        found, given_s = timed(sound, menu)
        ours.append(listening.typed(found))
        asked += clip.typed in listening.typed(found, sure=False)
        bare.ended_s = None
        theirs.append(bare.commands(sound, menu))
        delays_s += [given_s - ended_s] if given_s and ours[-1] else []
        bare_delays_s += [bare.ended_s - ended_s] if bare.ended_s else []
    (right, wrong), count = score(ours, clips), len(clips)
    verdict = ""
    if target:
        met = right >= target[0] * count and wrong <= target[1] * count
        verdict = f"; target {target[0]:.0%} and {target[1]:.1%}: {'met' if met else 'MISSED'}"
    print(f"{title}, {count} clips")
    print(
        f"  listener   {right} right ({right / count:.1%}), {wrong} wrong ({wrong / count:.1%}), {asked} asked{verdict}"
    )
    for commands, clip in zip(ours, clips, strict=True):
        if set(commands) - {clip.typed}:
            print(f"    {clip.path.stem}: {commands}")
    print("  bare Vosk  {} right, {} wrong".format(*score(theirs, clips)))
    print(
        f"  word's end to command: median {1000 * statistics.median(delays_s):.0f} ms, "
        f"9 in 10 within {1000 * np.percentile(delays_s, 90):.0f}; "
        f"bare Vosk {1000 * statistics.median(bare_delays_s):.0f} ms, its work not counted",
        flush=True,
    )


def lone_words(clips, snr_db, bare):
    print(f"Other lone words{f', noise at {snr_db} dB' if snr_db else ''}, {len(clips)} clips")
    for kind in ("die", "confirm"):
        menu, sounds = listening.menu(kind), [clip.padded(snr_db) for clip in clips]
        found = [listening.outcomes(sound, menu) for sound in sounds]
        false = [clip.path.stem.split("-")[1] for clip, one in zip(clips, found, strict=True) if listening.typed(one)]
        asked = sum(bool(listening.typed(one, sure=False)) for one in found)
        met = len(false) <= LONE_WORDS_MOST * len(clips)
        verdict = "" if snr_db else f"; target {LONE_WORDS_MOST:.0%}: {'met' if met else 'MISSED'}"
        baseline = sum(bool(bare.commands(sound, menu)) for sound in sounds)
        share = len(false) / len(clips)
        print(f"  at {kind}: {len(false)} commands ({share:.1%}) {false}, {asked} asked{verdict}; bare Vosk {baseline}")


def noise_alone(bare):
    sounds = [clip.samples() * gain for clip in voices.clips("noise") for gain in (1, 4)]
    print(f"Noise alone, as recorded and 12 dB louder, {sum(map(len, sounds)) / RATE_HZ:.0f} s")
    for kind in ("die", "confirm"):
        ours = sum(len(listening.commands(sound, listening.menu(kind))) for sound in sounds)
        baseline = sum(len(bare.commands(sound, listening.menu(kind))) for sound in sounds)
        print(f"  at {kind}: {ours} commands; bare Vosk {baseline}")


def korean(clips):
    """Only the outside set has any. A file's name holds its face."""
    menu, bare = listening.menu("die", lang="ko"), BareVosk("ko")
    print(f"Korean numbers, clean, {len(clips)} clips")
    for clip in clips:
        found = listening.outcomes(clip.padded(), menu)
        ours = f"heard {listening.typed(found)}, asked about {listening.typed(found, sure=False)}"
        print(f"  {clip.path.stem}: {ours}; bare Vosk {bare.commands(clip.padded(), menu)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--speakers", choices=voices.SETS, default="held-out")
    speakers = parser.parse_args().speakers
    clips = partial(voices.clips, **voices.SETS[speakers])
    bare = BareVosk()
    wide = clips("digits", "16k") + clips("yes-no")
    answers("Numbers, yes and no at 16 kHz, clean", wide, None, (0.95, 0.005), bare)
    answers("The same with kitchen noise at 12 dB", wide, 12, (0.90, 0.01), bare)
    answers("The same in eight other stretches of that noise", wide, 12, (0.90, 0.01), bare, FURTHER_DRAWS)
    narrow = clips("digits", "8k")
    answers("Numbers at 8 kHz, clean", narrow, None, None, bare)
    answers("The same with kitchen noise at 12 dB", narrow, 12, None, bare)
    for snr_db in (None, 12):
        lone_words(clips("chatter", "word"), snr_db, bare)
    noise_alone(bare)
    if speakers == "outside":
        korean(clips("korean"))


if __name__ == "__main__":
    main()
