"""How well the cards of a mapped game are heard by their letters, in Piper's voices, said in each of three ways.

python -m benchmarks.card_letters [--seed N] [--seeds N]

Seeds below 32 were looked at during tuning. The first run also synthesises the phrases.
"""

import argparse
import re
from collections import Counter

from benchmarks.bare_vosk import BareVosk
from speech import languages
from tests.support import listening
from tests.support.utterances import PIPER_VOICES, sequence, silence, speak

LETTER = re.compile(r"\b[A-Z]\b")
ALPHABET = languages.read(languages.COMMON / "en.toml")["words"]["letter"]
WAYS = {
    "run together": lambda said: said,
    "with commas": lambda said: re.sub(r"\b([A-Z]) ", r"\1, ", said),
    "spelt": lambda said: LETTER.sub(lambda letter: ALPHABET[letter[0].lower()][0], said),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=40, help="the first; each picks other letters")
    parser.add_argument("--seeds", type=int, default=8)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.seeds)
    examples = [example for seed in seeds for example in listening.examples(seed=seed) if LETTER.search(example.said)]
    bare = BareVosk()
    print(f"{'synthetic letters':<18}{'phrases':>8}{'right':>7}{'asked':>7}{'wrong':>7}{'bare Vosk right':>17}")
    for name, way in WAYS.items():
        counts = Counter()
        for example in examples:
            for voice in PIPER_VOICES:
                sound = sequence([speak(way(example.said), voice), silence(0.5)], gap_s=0.5)
                found = listening.outcomes(sound, example.menu)
                sure = listening.typed(found)
                counts["right"] += sure == [example.typed]
                counts["asked"] += not sure and listening.typed(found, sure=False) == [example.typed]
                counts["wrong"] += any(command != example.typed for command in sure)
                counts["bare"] += bare.commands(sound, example.menu) == [example.typed]
        figures = "".join(f"{counts[outcome]:>7}" for outcome in ("right", "asked", "wrong"))
        print(f"{name:<18}{len(examples) * len(PIPER_VOICES):>8}{figures}{counts['bare']:>17}", flush=True)


if __name__ == "__main__":
    main()
