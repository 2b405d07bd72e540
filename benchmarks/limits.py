"""Fits the listener's limits, in speech/listening/judge.py, on the tuning half of the recordings alone.

python -m benchmarks.limits [--rounds N] [--set NAME=VALUE]... [--errors]

Each limit in turn is moved a step while that lowers the price of the errors by enough. The best limits are printed, to
be copied into the source. The first run takes about ten minutes, and keeps the recogniser's readings in .cache.
"""

import argparse
import ast
import pickle
import random
import zlib
from collections import Counter
from types import SimpleNamespace
from typing import NamedTuple

from benchmarks.variants import in_noise, variant
from speech.listening import activity, judge, recogniser
from speech.listening.grammar import decoys
from speech.listening.listener import Listener
from speech.listening.outcomes import Heard, Situation
from speech.menu import Menu
from tests.support import ROOT, listening, voices
from tests.support.utterances import PIPER_VOICES, sequence, silence, speak

READINGS = ROOT / ".cache" / "readings.pickle"
QUIET_VARIANTS, NOISY_VARIANTS = 3, 6
SYNTHETIC_WORDS = 240
TALK_AT = ("die", "confirm", "player_score", "card")
# Of each outcome but the right one. A command from talk is dear because there is so little talk to fit on.
PRICES = {"missed": 1.0, "asked": 0.7, "wrong": 5.0, "false": 2.0, "false from talk": 8.0, "asked in vain": 0.1}
# A smaller gain would only fit the accidents of these few speakers.
LEAST_GAIN = 3.0
# The limit, the place within it if it has several numbers, and the step.
STEPS = (
    ("ANSWER_DOUBT", 0, 0.5),
    ("ANSWER_DOUBT", 1, 0.5),
    ("GAME_WORD_DOUBT", 0, 0.5),
    ("GAME_WORD_DOUBT", 1, 0.5),
    ("CASUAL_DOUBT", 0, 0.5),
    ("CASUAL_DOUBT", 1, 0.5),
    ("LONE_WORD_DOUBT", 0, 0.5),
    ("CHOICE_LEAD", None, 0.4),
    ("GENERAL_COST", None, 1.0),
    ("SILENCE_COST", None, 1.5),
    ("TALK_COST", None, 0.5),
    ("TALK_WORD_COST", None, 1.0),
    ("TEMPERATURE", None, 0.25),
)


class Trial(NamedTuple):
    """With no `typed`, the sound must give no command."""

    group: str
    name: str
    frames: list
    menu: Menu
    typed: str


def remember(readings):
    """Only the judging is done afresh: the detector's measures are kept with the frames, and the readings by sound."""
    read = recogniser.Recogniser.read
    grammars = {}

    def read_once(self, samples, sentences, tint=recogniser.PLAIN):
        if id(sentences) not in grammars:
            grammars[id(sentences)] = sentences, zlib.crc32(repr(sentences).encode())
        key = zlib.crc32(samples.tobytes()), len(samples), grammars[id(sentences)][1], tint, self.level
        if key not in readings:
            readings[key] = read(self, samples, sentences, tint)
        return readings[key]

    recogniser.Recogniser.read = read_once
    activity.Activity._measure = lambda self, frame: frame
    activity._silero = lambda: SimpleNamespace(SileroVoiceActivityDetector=object)


def measured(sound):
    detector = activity.Activity()
    return [detector._measure(frame) for frame in listening.frames(sound)]


def real_words():
    answers = voices.clips("digits", "16k", held_out=False) + voices.clips("yes-no", held_out=False)
    others = voices.clips("chatter", "word", held_out=False)
    for room, count in (("quiet", QUIET_VARIANTS), ("noise", NOISY_VARIANTS)):
        for number in range(count):
            for index, clip in enumerate(answers + others):
                frames = measured(variant(clip, number, room == "noise"))
                kind = clip.asking if clip.text else ("die", "confirm")[(index + number) % 2]
                group = f"{'answers' if clip.text else 'lone words'} in {room}"
                yield Trial(group, f"{clip.path.stem} {number}", frames, listening.menu(kind), clip.typed)


def real_talk():
    for clip in voices.clips("chatter", voices.TALK, held_out=False):
        frames = measured(clip.samples())
        yield from (Trial("talk", clip.path.stem, frames, listening.menu(kind), "") for kind in TALK_AT)


def synthetic():
    """The real recordings have no command but numbers, yes and no, and only 26 other words."""
    for index, example in enumerate(listening.examples("en", seed=0)):
        for voice in PIPER_VOICES:
            sound = sequence([example.said, silence(0.5)], voice, gap_s=0.5)
            yield Trial("Piper commands", f"{example.said}, {voice}", measured(sound), example.menu, example.typed)
        sound = in_noise(speak(example.said, PIPER_VOICES[index % len(PIPER_VOICES)]), index)
        yield Trial("Piper commands in noise", example.said, measured(sound), example.menu, example.typed)
    for index, word in enumerate(random.Random(0).sample(decoys("en"), SYNTHETIC_WORDS)):
        sound = sequence([word, silence(0.5)], PIPER_VOICES[index % len(PIPER_VOICES)], gap_s=0.5)
        yield Trial("Piper lone words", word, measured(sound), listening.menu(("die", "confirm")[index % 2]), "")


def result(trial):
    found = list(Listener(listening.interpreter()).hear(trial.frames, Situation(trial.menu)))
    sure, unsure = listening.typed(found), listening.typed(found, sure=False)
    if trial.typed:
        if sure:
            return "right" if sure == [trial.typed] else "wrong", sure
        return "asked" if trial.typed in unsure else "missed", unsure
    if sure := [one.meaning.text for one in found if isinstance(one, Heard) and one.sure]:
        return "false from talk" if trial.group == "talk" else "false", sure
    return "asked in vain" if unsure else "right", unsure


def price(trials):
    return sum(PRICES.get(result(trial)[0], 0) for trial in trials)


def report(trials, errors):
    groups = {}
    for trial in trials:
        outcome, commands = result(trial)
        groups.setdefault(trial.group, Counter())[outcome] += 1
        if errors and outcome not in ("right", "asked in vain"):
            print(f"    {trial.group}: {trial.name} at {trial.menu.asking}: {outcome} {commands}")
    for group, counts in groups.items():
        print(f"{group:<26}{counts.total():>5}  {', '.join(f'{n} {name}' for name, n in counts.most_common())}")


def moved(value, place, step):
    if place is None:
        return round(value + step, 2)
    return tuple(moved(number, None, step * (at == place)) for at, number in enumerate(value))


def fit(trials, rounds):
    best = price(trials)
    print(f"Price of the errors: {best:.1f}", flush=True)
    for name, place, size in STEPS * rounds:
        for step in (size, -size):
            kept = began = getattr(judge, name)
            while True:
                setattr(judge, name, moved(kept, place, step))
                if (tried := price(trials)) > best - LEAST_GAIN:
                    break
                best, kept = tried, getattr(judge, name)
                print(f"{name} = {kept}: {best:.1f}", flush=True)
            setattr(judge, name, kept)
            if kept != began:
                break


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=1, help="0 only counts the errors")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="start from this limit")
    parser.add_argument("--errors", action="store_true", help="list each error")
    options = parser.parse_args()
    for name, _, value in (given.partition("=") for given in options.set):
        setattr(judge, name, ast.literal_eval(value))
    trials = [*real_words(), *real_talk(), *synthetic()]
    readings = pickle.loads(READINGS.read_bytes()) if READINGS.exists() else {}
    remember(readings)
    try:
        if options.rounds:
            fit(trials, options.rounds)
        report(trials, options.errors)
    finally:
        READINGS.write_bytes(pickle.dumps(readings))


if __name__ == "__main__":
    main()
