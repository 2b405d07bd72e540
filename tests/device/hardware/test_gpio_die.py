import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.hardware.gpio_button import Button
from device.hardware.gpio_die import DARK, DieDecoder, Throw
from tests.support.pins import SHOWING

TICK_S = 0.01
PIPS = SHOWING["pips"]
REST_S = 3


def watch(wiring, showing, steps, settle_s=0.7):
    """Each step is a pattern and how long it shows. The serial is the step's number."""
    decoder = DieDecoder(wiring, settle_s, showing)
    seen = (
        decoder.see(pattern, TICK_S, serial)
        for serial, (pattern, seconds) in enumerate(steps)
        for _ in range(round(seconds / TICK_S))
    )
    return [throw for throw in seen if throw]


def faces(*args, **options):
    return [throw.face for throw in watch(*args, **options)]


@st.composite
def animations(draw, wiring, end):
    """Counting or at random, slowing to at most 0.65 s a step, with any pattern at all for a moment between steps."""
    count = draw(st.integers(8, 20))
    shown = [(end - back - 1) % 6 + 1 for back in reversed(range(count))]
    if draw(st.booleans()):
        for index in reversed(range(count - 1)):
            shown[index] = draw(st.sampled_from([face for face in range(1, 7) if face != shown[index + 1]]))
    last_s, slowing = draw(st.floats(0.05, 0.65)), draw(st.floats(1, 1.5))
    steps = []
    for index, face in enumerate(shown):
        steps.append((draw(st.integers(0, max(SHOWING[wiring].values()))), draw(st.sampled_from([0, 0.01, 0.02]))))
        steps.append((SHOWING[wiring][face], max(0.03, last_s / slowing ** max(0, count - 2 - index))))
    return steps


@settings(max_examples=150)
@given(st.data(), st.sampled_from(list(SHOWING)), st.lists(st.integers(1, 6), min_size=2, max_size=4))
def test_every_throw_is_one_roll_of_its_last_face(data, wiring, rolls):
    first, *thrown = rolls
    steps = [(SHOWING[wiring][first], REST_S)]
    for face in thrown:
        steps += [*data.draw(animations(wiring, face)), (SHOWING[wiring][face], REST_S)]
        if data.draw(st.booleans()):
            steps.append((DARK, REST_S))
    assert faces(wiring, steps[0][0], steps) == thrown


def test_the_serial_is_that_of_the_first_step_not_of_going_dark():
    steps = [(DARK, REST_S), *((PIPS[face], 0.1) for face in (1, 2, 3)), (PIPS[4], REST_S)]
    assert watch("pips", PIPS[5], steps) == [Throw(4, 1)]


def test_steps_that_grow_longer_than_the_settling_time_are_waited_for():
    steps = [(PIPS[face], seconds) for face, seconds in zip(range(1, 7), (0.3, 0.45, 0.65, 0.95, 1.4, 4), strict=True)]
    assert faces("pips", DARK, steps) == [6]


def test_an_animation_that_stays_within_the_five_is_a_throw():
    assert faces("pips", PIPS[5], [*((PIPS[face], 0.1) for face in (1, 4, 3, 2)), (PIPS[5], REST_S)]) == [5]


def test_a_die_that_is_blank_while_it_rolls_may_show_the_same_face_again():
    assert faces("pips", PIPS[3], [(DARK, 0.5), (PIPS[3], REST_S), (DARK, 2), (PIPS[3], REST_S)]) == [3, 3]


@pytest.mark.parametrize(
    "steps",
    [
        pytest.param([], id="showing at the start"),
        pytest.param([(DARK, REST_S)], id="going dark"),
        pytest.param([(PIPS[4], REST_S), (PIPS[2], REST_S), (DARK, REST_S)], id="fading line by line"),
        pytest.param([(PIPS[6], 0.01), (PIPS[5], 0.2), (DARK, 0.01), (PIPS[5], 0.2)] * 20, id="spikes"),
        pytest.param([(DARK, 0.2), (PIPS[5], 0.2)] * 3 + [(DARK, REST_S)], id="blinking before it sleeps"),
    ],
)
def test_what_is_no_roll(steps):
    assert watch("pips", PIPS[5], [(PIPS[5], REST_S), *steps, (steps[-1][0] if steps else PIPS[5], REST_S)]) == []


@pytest.mark.parametrize(
    ("wiring", "end"), [("pips", 0b1000), ("pips", 0b1111), ("one-hot", 0b11), ("binary", 7), ("one-hot", DARK)]
)
def test_a_throw_that_ends_on_no_face_has_no_value(wiring, end):
    assert faces(wiring, DARK, [*((SHOWING[wiring][face], 0.1) for face in range(1, 7)), (end, REST_S)]) == [None]


def test_either_diagonal_shows_a_two_or_a_three():
    assert faces("pips", DARK, [(0b0100, REST_S), (DARK, 1), (0b0101, REST_S)]) == [2, 3]


def presses(contacts, push_to_talk=False):
    """One character for each 10 ms: # is closed. Returns when each press was seen, and whether it was ever held."""
    button = Button(push_to_talk, contacts[0] == "#")
    seen = [(button.see(contact == "#", TICK_S), button.held) for contact in contacts]
    return [tick for tick, (pressed, _) in enumerate(seen) if pressed], any(held for _, held in seen)


@pytest.mark.parametrize(
    ("contacts", "push_to_talk", "expected"),
    [
        ("..#.#.######.#.#.......", False, ([9], True)),
        ("..#####.....#####.....", False, ([5, 15], True)),
        ("..#..##...#....", False, ([], False)),
        ("." + "#" * 200 + ".....", False, ([4], True)),
        ("########.....", False, ([], False)),
        ("########.....", True, ([], False)),
        ("..#.########.#.....", True, ([17], True)),
        ("." + "#" * 60 + ".....", True, ([], True)),
    ],
)
def test_the_button_is_debounced(contacts, push_to_talk, expected):
    assert presses(contacts, push_to_talk) == expected
