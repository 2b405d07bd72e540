"""How sure the networks must be at each of the reader's decisions. `training/limits.py` chooses the values."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from vision.networks import WEIGHTS

FILE_NAME = "limits.json"


@dataclass(frozen=True)
class Limits:
    """A score is the finder's, a chance is the face network's, and a belief joins the two. All run from 0 to 1."""

    # Is it a die? More is asked of what is cut by the edge or fills the picture, and of what is strange: it shows no
    # pips, as a key or a label does, or is of quite another size than the likeliest die.
    belief: float
    odd_belief: float
    strange_belief: float
    # With this score, a pattern of pips is enough to look again, whatever the face network says.
    sure_score: float
    # Is it a second die, beside a likelier one of its own size?
    second_belief: float
    # A plain die explains whatever overlaps it.
    plain_belief: float
    plain_chance: float
    # May it move the game? A one has no pattern to prove it, and any counter on a dark square resembles it.
    value_belief: float
    one_belief: float
    # Is it this face? Either the network is sure, of the die and in every glance, or the pattern holds in most.
    die_chance: float
    every_chance: float
    median_chance: float
    # Two glances as sure as this need no third.
    enough_chance: float

    @classmethod
    def load(cls, folder: Path = WEIGHTS) -> Self:
        return cls(**json.loads((folder / FILE_NAME).read_bytes()))
