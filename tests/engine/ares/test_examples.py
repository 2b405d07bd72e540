"""The author's own examples, and the counts that go with them. The coordinates are ours."""

import pytest

from tests.support.ares import Typed


def with_rating_10(**settings):
    return Typed(**settings).play("1 space space", "1 building building")


def test_earth_spends_a_water_cube_on_the_third_ocean_space():
    game = Typed().play("1 jovian", "3 earth")
    assert game.tiles(None) == [("ocean", 1, 5)]
    assert (game["cubes"]["water"], game["oceans"], game["tr"]) == (0, 1, 0)


def test_microbe_and_animal_each_count_afresh():
    game = Typed().play("1 plant", "6 microbe animal")
    assert game.tiles() == [("greenery", 2, 4), ("greenery", 1, 3)]
    assert (game["oxygen"], game["cubes"]["oxygen"], game["tr"]) == (2, 0, 0)


def test_greeneries_go_round_ares_s_city():
    game = Typed().play("10 city", "1 plant", "6 microbe animal")
    assert game.tiles() == [("city", 3, 3), ("greenery", 4, 4), ("greenery", 2, 2)]


def test_science_counts_through_the_open_milestones_and_awards():
    game = Typed().report("claim terraformer", "claim mayor", "fund landlord").play("1 science")("value 0")
    game.play("1 science")
    assert game["cubes"]["science"] == 1
    game.play("8 science")
    assert game["milestones"] == {"Terraformer": "player", "Mayor": "player", "Gardener": "ares"}
    assert game["cubes"]["science"] == 0


def test_an_award_between_two_humans_has_a_second_place():
    game = Typed(players=2).report("fund thermalist").play("17 science")("value 15", "value 20")
    assert game["awards"] == {"Thermalist": {"ares": 2, "players": [0, 5]}}


def test_an_award_against_one_human_has_only_a_first_place():
    game = Typed().report("fund banker").play("27 science")("value 24")
    assert game["awards"] == {"Banker": {"ares": 5, "players": [0]}}


@pytest.mark.parametrize(("attack", "rating"), [("remove 4 resources", 6), ("remove 1 production", 8)])
def test_attacks_cost_rating(attack, rating):
    assert with_rating_10().report(attack)["tr"] == rating


def test_the_ninth_ocean_turns_water_cubes_into_rating():
    game = with_rating_10().play("1 jovian jovian").lay_oceans(8)
    assert (game["cubes"]["water"], game["tr"]) == (2, 10)
    game.lay_oceans(1)
    assert (game["cubes"]["water"], game["tr"]) == (0, 12)


@pytest.mark.parametrize("tag", ["jovian", "earth"])
def test_water_tags_only_add_a_cube_once_the_oceans_are_complete(tag):
    game = Typed().play("1 plant").lay_oceans(9).play(f"1 {tag}")
    assert game["cubes"] == {"water": 0, "oxygen": 2, "heat": 0, "science": 0}
    assert game.tiles() == []
    assert game("oxygen 14").play(f"1 {tag}")["cubes"] == {"water": 0, "oxygen": 0, "heat": 1, "science": 0}


def test_power_only_adds_a_water_cube_once_the_temperature_is_complete():
    game = Typed().play("1 jovian")("temperature 8").play("1 power")
    assert (game["cubes"]["water"], game["cubes"]["heat"], game["oceans"]) == (2, 0, 0)


@pytest.mark.parametrize(
    ("cost", "row", "space"), [(0, 1, 1), (1, 1, 1), (11, 3, 4), (20, 4, 6), (48, 9, 4), (49, 1, 1)]
)
def test_a_city_is_counted_by_cost(cost, row, space):
    assert Typed().play(f"{cost} city").tiles() == [("city", row, space)]


def test_neutral_tiles_come_from_four_costs_and_raise_nothing():
    game = Typed(neutral_tiles=True).play("8 space", "13", "13 city", "11 animal")
    assert game.tiles("neutral") == [("city", 3, 1), ("city", 7, 5), ("greenery", 2, 1), ("greenery", 6, 5)]
    assert (game["oxygen"], game["tr"], game.tiles(), game.asking) == (0, 0, [], "card")
