"""Whether every form of command is heard as meant, in synthetic voices.

python -m benchmarks.spoken_forms [--ways N] [--seed N] [--take N] [--voice VOICE]...

The first run also synthesises the phrases, which takes some minutes more. Seeds below 32 were looked at during tuning.
"""

import argparse
from collections import Counter

from benchmarks.bare_vosk import BareVosk
from tests.support import listening
from tests.support.utterances import PIPER_VOICES, sequence, silence, speak

VOICES = (*PIPER_VOICES, "espeak:en-us", "espeak:ko")


def tally(examples, voice, bare, take=0):
    """The counts of each outcome, and a line for each example that was not heard as meant."""
    counts, notes = Counter(), []
    for example in examples:
        sound = sequence([speak(example.said, voice, take), silence(0.5)], gap_s=0.5)
        found = listening.outcomes(sound, example.menu)
        sure, unsure = listening.typed(found), listening.typed(found, sure=False)
        counts["right"] += sure == [example.typed]
        counts["asked"] += not sure and unsure == [example.typed]
        counts["wrong"] += any(command != example.typed for command in sure)
        counts["bare"] += bool(bare) and bare.commands(sound, example.menu) == [example.typed]
        if sure != [example.typed]:
            notes.append(f'    "{example.said}" at {example.menu.asking}: heard {sure}, asked about {unsure}')
    return counts, notes


def columns(counts):
    return "".join(f"{counts[outcome]:>7}" for outcome in ("right", "asked", "wrong"))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--ways", type=int, default=1, help="phrasings of each form")
    parser.add_argument("--seed", type=int, default=7, help="picks the values in the slots")
    parser.add_argument("--take", type=int, default=0, help="above 0, Piper speaks with its usual randomness")
    parser.add_argument("--voice", action="append", choices=VOICES)
    parser.add_argument("--no-baseline", action="store_true")
    options = parser.parse_args()
    print(f"{'synthetic voice':<24}{'phrases':>8}{'right':>7}{'asked':>7}{'wrong':>7}{'bare Vosk right':>17}  target")
    for voice in options.voice or VOICES:
        lang = "ko" if voice == "espeak:ko" else "en"
        examples = listening.examples(lang, options.ways, options.seed)
        bare = None if options.no_baseline else BareVosk(lang)
        counts, notes = tally(examples, voice, bare, options.take)
        met = "met" if counts["right"] == len(examples) else "MISSED"
        target, notes = (f"all: {met}", notes) if voice in PIPER_VOICES else ("none", [])
        baseline = counts["bare"] if bare else "-"
        print(f"{voice:<24}{len(examples):>8}{columns(counts)}{baseline:>17}  {target}", *notes, sep="\n")


if __name__ == "__main__":
    main()
