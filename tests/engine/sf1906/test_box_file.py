"""Box files as owners write them, and their mistakes."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Mistake
from speech import languages
from speech.narrator import narrator
from tests.support.sf1906 import BOX

CLEAN = """\
icons = ["water", "gas"]
[action-cards]
A = ["income", "build", "urbanise"]
[map-cards]
A = ["red 3", "blue 5 rubble"]
B = [
    "red 1",  # "blue 2" is below
    "blue 2",
]
C = ["light green 4"]
D = ["red 3"]
"""


def plot(colour, number, rubble=False):
    return {"colour": colour, "number": number, "rubble": rubble}


def mistakes(text):
    with pytest.raises(Mistake) as caught:
        BOX.parse(text)
    for lang in languages.names():
        assert all(narrator(lang, "sf1906").text(problem) for _, problem in caught.value.problems)
    return [str(caught.value), *getattr(caught.value, "__notes__", [])]


def test_a_box_becomes_plain_data():
    assert json.loads(json.dumps(BOX.parse(CLEAN))) == {
        "icons": ["water", "gas"],
        "colours": ["red", "blue", "light green"],
        "action_cards": {"A": ["income", "build", "urbanise"]},
        "map_cards": {
            "A": [plot("red", 3), plot("blue", 5, True)],
            "B": [plot("red", 1), plot("blue", 2)],
            "C": [plot("light green", 4)],
            "D": [plot("red", 3)],
        },
    }


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"red 1"', '" RED   01 "'),
        ('"red 1"', '"Réd1"'),
        ('"red 1"', '"red, 1"'),
        ('"red 1"', '"red: 1"'),
        ('"red 1"', '"red\u00a0１"'),
        ('"red 1"', "“red 1”"),
        ("blue 5 rubble", "blue 5 (Rubble)"),
        ("blue 5 rubble", "blue 5, con escombros"),
        ("blue 5 rubble", "blue5잔해"),
        ('"income", "build", "urbanise"', '"Ingresos", "건설", "urbanize"'),
        ("[map-cards]", "[Map Cards]"),
        ("icons =", "```toml\nicons ="),
        ("[map-cards]", "[ map_cards ]  # mine"),
        ("icons =", "version = 1\nIcons\u00a0="),
    ],
)
def test_it_reads_the_same_however_it_is_typed(clean, typed):
    assert BOX.parse(CLEAN.replace(clean, typed)) == BOX.parse(CLEAN)


def test_cards_may_be_named_in_any_language_without_quotes():
    text = CLEAN.replace("C =", "Río Alto =").replace("D =", "가 =")
    assert list(BOX.parse(text)["map_cards"]) == ["A", "B", "Río Alto", "가"]


def test_only_the_map_cards_are_needed():
    box = BOX.parse(CLEAN[CLEAN.index("[map-cards]") :])
    assert (box["icons"], box["action_cards"], len(box["map_cards"])) == ([], {}, 4)


@pytest.mark.parametrize(
    ("clean", "wrong", "line", "words"),
    [
        ('    "blue 2",', '    "blue",', 8, "map card B: 'blue' is not a plot"),
        ('D = ["red 3"]', 'D = ["3"]', 11, "is not a plot"),
        ('D = ["red 3"]', 'D = ["red 3, blue 4"]', 11, "is not a plot"),
        ('D = ["red 3"]', 'D = ["red 3.5"]', 11, "is not a plot"),
        ('D = ["red 3"]', 'D = ["red -3"]', 11, "is not a plot"),
        ('D = ["red 3"]', 'D = ["red 100"]', 11, "limit of 99"),
        ('D = ["red 3"]', 'D = ["red 3 no rubble"]', 11, "'no rubble' is not understood"),
        ('D = ["red 3"]', 'D = ["red 3 *"]', 11, "'*' is not understood"),
        ('D = ["red 3"]', 'D = ["red 3*"]', 11, "is not a plot"),
        ('D = ["red 3"]', 'D = ["red rubble 3"]', 11, "rubble must come last"),
        ('D = ["red 3"]', 'D = ["🔴 3"]', 11, "cannot be said or typed"),
        ('D = ["red 3"]', f'D = ["{"x" * 41} 3"]', 11, "at most 40"),
        ('D = ["red 3"]', "D = [3]", 11, "must be text in quotes"),
        ('D = ["red 3"]', 'D = "red 3"', 11, "must be a list"),
        ('D = ["red 3"]', "D = []", 11, "has no plots"),
        ('D = ["red 3"]', f"D = {['red 3'] * 21}", 11, "The limit is 20"),
        ('D = ["red 3"]', 'a = ["red 3"]', 11, "the card on line 5"),
        ('D = ["red 3"]', 'A = ["red 3"]', 11, "repeats a name"),
        ('D = ["red 3"]', "D = [red 3]", 11, "is not TOML"),
        ('D = ["red 3"]', 'D = ["red 3"', 11, "closing ] is missing"),
        ('D = ["red 3"]', "", 4, "needs 4 map cards"),
        ('D = ["red 3"]', 'D = ["red 3"]\nicons = ["tram"]', 12, "Move it above"),
        ('"build", ', "", 3, "needs 3 actions"),
        ('"build"', '"biuld"', 3, "'biuld' is not an action. Use one of: income,"),
        ('"gas"', '"Wáter"', 1, "listed twice"),
        ("icons", "ikons", 1, "'ikons' is unknown"),
        ("icons", "version = 2\nroads = 1\nicons", 1, "newer automa-table"),
        ("[action-cards]", "[[action-cards]]", 2, "on a line of its own"),
        (CLEAN, "", 1, "no [map-cards]"),
        (CLEAN, "a = " + "[" * 5000, 1, "not a box file"),
        (CLEAN, "a" + ".a" * 50 + " = 1", 1, "too deep"),
        (CLEAN, "\na" + ".a" * 100_000 + " = 1", 2, "not a box file"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_explained_by_its_line(clean, wrong, line, words):
    (mistake,) = mistakes(CLEAN.replace(clean, wrong))
    assert mistake.startswith(f"line {line}: ")
    assert words in mistake


def test_all_mistakes_are_named_in_the_order_of_their_lines():
    text = CLEAN.replace("red 3", "red").replace("income", "rent")
    assert [mistake.split(":")[0] for mistake in mistakes(text)] == ["line 3", "line 5", "line 11"]


@pytest.mark.parametrize(("lang", "words"), [("es", '"azul" no es un espacio'), ("ko", '읽을 수 없습니다: "azul"')])
def test_the_page_gets_each_mistake_in_its_own_language(lang, words):
    with pytest.raises(Mistake) as caught:
        BOX.parse(CLEAN.replace("light green 4", "azul"))
    ((line, problem),) = caught.value.problems
    assert line == 10
    assert words in narrator(lang, "sf1906").text(problem)


def test_the_example_is_marked_as_invented():
    assert BOX.example.read_text(encoding="utf-8").startswith("# INVENTED EXAMPLE.")


@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("[]{}\"'\\=,.#\n 1a가“", max_size=4))
def test_any_slip_gives_a_box_or_a_mistake_with_a_line(at, cut, typed):
    try:
        assert len(BOX.parse(CLEAN[:at] + typed + CLEAN[at + cut :])["map_cards"]) >= 4
    except Mistake as mistake:
        assert str(mistake).startswith("line ")
        assert "\n" not in str(mistake)
