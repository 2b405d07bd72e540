import json
import shutil

import cv2

from tests.support import automa
from tests.support.photos import development


def test_one_line_for_each_file_and_a_bad_one_does_not_stop_the_rest(dice, tmp_path):
    shutil.copy(development("cup", 6)[0].path, tmp_path / "número.png")
    (tmp_path / "empty.jpg").touch()
    hand, pair = (str(photo.path) for photo in (development("hands")[0], development("table", 4, 4)[0]))
    done = automa("read-die", "empty.jpg", "./número.png", hand, pair, "--json", cwd=tmp_path)
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"file": "empty.jpg", "dice": [], "value": None, "reason": "empty.jpg: the file is empty"},
        {"file": "./número.png", "dice": [6], "value": 6, "reason": None},
        {"file": hand, "dice": [], "value": None, "reason": "no die in view"},
        {"file": pair, "dice": [4, 4], "value": None, "reason": "more than one die in view"},
    ]
    assert (done.returncode, done.stderr) == (2, "automa: empty.jpg: the file is empty\n")


def test_annotate_draws_the_die_and_overwrites_nothing(dice, tmp_path):
    shutil.copy(development("table", 4)[0].path, tmp_path / "die.jpg")
    (tmp_path / "die.seen.png").write_text("mine")
    done = automa("read-die", "die.jpg", "--annotate", cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "die.jpg: 4, drawn in die.seen-2.png\n", "")
    assert (tmp_path / "die.seen.png").read_text() == "mine"
    pips = cv2.inRange(cv2.imread(str(tmp_path / "die.seen-2.png")), (255, 0, 255), (255, 0, 255))
    assert cv2.connectedComponents(pips)[0] - 1 == 4
