"""The scripted players."""

from statistics import mean

import pytest

from engine import catalogue, simulation
from tests.support.sf1906 import setups as sf1906_setups


def games(name, count=12, **settings):
    return [
        simulation.load(name).finish({k.replace("_", "-"): v for k, v in settings.items()}, n) for n in range(count)
    ]


@pytest.mark.parametrize("name", catalogue.names())
def test_each_variant_plays_to_the_score_that_the_rules_give(name):
    played = simulation.load(name)
    parsers = {setting.name: setting.parse for setting in played.settings}
    for seed, variant in enumerate(({}, *played.variants)):
        settings = {key: parsers[key](text) for key, text in variant.items()}
        finished = played.finish(settings, seed)
        assert played.play(settings, seed).score == played.automa.score(finished).ai


def test_a_faster_player_shortens_the_game_and_an_idle_one_lays_no_tile():
    idle, slow, fast = (games("ares", 6, pace=pace) for pace in (0, 2, 6))
    assert all(tile.owner != "player" for game in idle for tile in game.tiles)
    assert all(a.generation > b.generation > c.generation for a, b, c in zip(idle, slow, fast, strict=True))


def test_the_causes_are_the_tags_of_the_cards_that_ares_plays_first():
    ares = simulation.load("ares")
    outcomes = [ares.play({"pace": 3}, seed) for seed in range(12)]
    # 67 of the 208 cards have a building tag.
    assert mean(outcome.causes["building"] for outcome in outcomes) == pytest.approx(40 * 67 / 208, abs=2)


def test_the_1906_player_s_objections_take_effect():
    assert all(game.built == 0 for game in games("sf1906", no_plot=100))
    assert all(game.rubble <= 1 for game in games("sf1906", rubble=1))
    assert all(game.bumped and game.year == 1912 for game in games("sf1906", blocking=100, play_1912=True))
    assert not any(game.bumped or game.year != 1911 for game in games("sf1906", blocking=0))


def test_1906_counts_the_action_cards_that_were_played_with():
    sf1906 = simulation.load("sf1906")
    for settings in sf1906_setups():
        finished = sf1906.finish(settings, 1)
        causes = sf1906.outcome(finished).causes
        assert sum(causes.values()) == 18
        assert all(finished.actions.count(action) <= count for action, count in causes.items())
