"""The settings of Ares, and how a game keeps them."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from engine.ares.boards import BOARDS
from engine.ares.cards import EXPANSIONS
from engine.commands import Choice
from engine.errors import Mistake
from engine.settings import Setting, number, one_of, pick, switch

# The box has five colours, and Ares takes one.
MOST_PLAYERS = 4


def _expansions(text: str) -> list[str]:
    names = [name for name in re.split(r"[,;+]", text) if name.strip()] or [text]
    chosen = {pick(name, (*EXPANSIONS, "all", "none")) for name in names}
    if "none" in chosen and len(chosen) > 1:
        raise Mistake("'none' is the base game alone, so name either it or the expansions")
    return [expansion for expansion in EXPANSIONS if chosen & {expansion, "all"}]


SETTINGS = (
    one_of("board", *BOARDS),
    Setting(
        "expansions",
        "corporate_era",
        _expansions,
        (Choice("value", "expansions", EXPANSIONS, many=True), Choice("value", "expansions", ("none", "all"))),
    ),
    switch("prelude", "off"),
    one_of("deck", "virtual", "physical"),
    switch("neutral-tiles", "on"),
    switch("map", "on"),
    number("players", 1, 1, MOST_PLAYERS),
    switch("card-points", "off"),
    switch("terraform-rating", "off"),
)


def _with_prelude(expansions: list[str], prelude: bool) -> tuple[str, ...]:
    return tuple(name for name in EXPANSIONS if name in expansions or (prelude and name == "prelude"))


class Options(Struct, frozen=True, kw_only=True):
    """The switch `prelude` is a short way to add that expansion, so the rules look only at `expansions`."""

    board: str
    expansions: tuple[str, ...]
    prelude: bool
    deck: str
    neutral_tiles: bool
    map: bool
    players: int
    card_points: bool
    terraform_rating: bool

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> "Options":
        values = {setting.name.replace("-", "_"): settings[setting.name] for setting in SETTINGS}
        return cls(**{**values, "expansions": _with_prelude(values["expansions"], values["prelude"])})

    def contradicts(self, name: str, given: Mapping[str, Any]) -> bool:
        if name == "expansions":
            return _with_prelude(given[name], given.get("prelude", self.prelude)) != self.expansions
        if name == "prelude":
            return (given[name] or "prelude" in given.get("expansions", ())) != ("prelude" in self.expansions)
        return bool(getattr(self, name.replace("-", "_")) != given[name])
