from collections import Counter

import pytest

from device.saves.records import decode_state, encode_state
from engine import catalogue, chance, runner
from engine.commands import command
from engine.events import Refused, from_public, public
from tests.support.table import random_game, random_player


@pytest.mark.parametrize("game", catalogue.names())
def test_states_and_events_come_back_from_a_save_as_they_were(game):
    rules = catalogue.load(game)
    for seed, settings in enumerate(random_player(game).setups()):
        for _, state, events in random_game(game, seed, settings):
            assert decode_state(rules, encode_state(state)) == state
            assert from_public(public(events)) == tuple(events)


@pytest.mark.parametrize("game", catalogue.names())
def test_a_game_can_be_ended_at_every_question(game):
    rules = catalogue.load(game)
    for _, state, _ in random_game(game, 1):
        if not state.agenda:
            with pytest.raises(Refused):
                runner.apply(rules, state, command("end_game"))
            continue
        asked, _ = runner.apply(rules, state, command("end_game"))
        assert runner.apply(rules, asked, command("no"))[0] == state
        # Ending may first lead to the last moves, such as Ares's final greeneries. Ending again leaves those out.
        for name in ("yes", "end_game", "yes"):
            asked, _ = runner.apply(rules, asked, command(name))
        assert rules.is_scoring(asked)


def test_the_random_stream_is_splitmix64_for_good():
    # The generator's published first outputs for a state of 0. Saved games depend on the stream never changing.
    assert [chance.draw(0, counter, 2**64) for counter in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_the_virtual_die_is_fair():
    counts = Counter(chance.draw(seed, counter, 6) for seed in range(100) for counter in range(60))
    assert sum((counts[face] - 1000) ** 2 / 1000 for face in range(6)) < 15.09  # Chi-square, 5 degrees, p = 0.01.
