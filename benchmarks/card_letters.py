"""How well the cards of a mapped game are heard by their letters, in Piper's voices, said in each of three ways.

python -m benchmarks.card_letters [--seed N] [--seeds N]

Seeds below 32 were looked at during tuning. The first run also synthesises the phrases.
"""

import argparse
import re
from collections import Counter

from benchmarks.bare_vosk import BareVosk
from benchmarks.spoken_forms import columns, tally
from speech import languages
from tests.support import listening
from tests.support.utterances import PIPER_VOICES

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
        said = [example._replace(said=way(example.said)) for example in examples]
        counts = sum((tally(said, voice, bare)[0] for voice in PIPER_VOICES), Counter())
        print(f"{name:<18}{len(examples) * len(PIPER_VOICES):>8}{columns(counts)}{counts['bare']:>17}", flush=True)


if __name__ == "__main__":
    main()
