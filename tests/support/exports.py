"""The sample exports, which every later release must still import.

    python -m tests.support.exports

writes one for each automa in the current format. Run it only for a format that has not been released.
"""

import tempfile
from itertools import islice

from device.saves import database, transfer
from engine import catalogue
from tests.support import ROOT, automa
from tests.support.table import play, random_game

SAMPLES = ROOT / "tests" / "samples" / "exports"
SAMPLE_INPUTS = 12


def sample_path(game):
    return SAMPLES / f"{game}-format{transfer.FORMAT}-saves{database.VERSION}.json"


def write_samples():
    SAMPLES.mkdir(exist_ok=True)
    for game in catalogue.names():
        lines = [line for line, *_ in islice(random_game(game, 1), 1, SAMPLE_INPUTS + 1)]
        with tempfile.TemporaryDirectory() as folder:
            assert not any(line["error"] for line in play(folder, game, "--seed", 1, lines=lines, check=True).lines)
            exported = automa("games", "export", 1, "--json", "--data-dir", folder, check=True)
        sample_path(game).write_text(exported.stdout, encoding="utf-8")
        print(sample_path(game))


if __name__ == "__main__":
    write_samples()
