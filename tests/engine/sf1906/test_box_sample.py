from tests.support import ROOT
from tests.support.sf1906 import BOX


def test_the_sample_of_version_1_opens_whole():
    box = BOX.parse((ROOT / "tests" / "samples" / "box-1.toml").read_text(encoding="utf-8"))
    assert (box["icons"], set(box["colours"])) == (["water", "gas"], {"red", "blue", "ámbar"})
    assert box["action_cards"] == {"A": ["income", "build", "permit"]}
    plots = {name: [(p["colour"], p["number"], p["rubble"]) for p in card] for name, card in box["map_cards"].items()}
    assert plots == {
        "A": [("red", 3, False), ("blue", 5, True)],
        "B": [("red", 1, False)],
        "C": [("blue", 2, False)],
        "Río": [("red", 4, True)],
    }
