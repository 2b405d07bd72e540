import json

from tests.support import automa
from tests.support.videos import rolls_video


def test_one_line_for_each_roll(dice, tmp_path):
    done = automa("watch-die", "--camera", rolls_video(tmp_path / "rolls.mp4", [6, 6, (1, 5), 2]), "--json")
    rolls = list(map(json.loads, done.stdout.splitlines()))
    assert (done.returncode, done.stderr) == (0, "")
    assert rolls[0] == {"time": 0.467, "dice": [6], "value": 6, "reason": None}
    assert [(roll["dice"], roll["value"]) for roll in rolls[1:]] == [([6], 6), ([1, 5], None), ([2], 2)]


def test_a_file_that_is_no_video_is_one_plain_line(tmp_path):
    (tmp_path / "rolls.mp4").write_text("not a film")
    done = automa("watch-die", "--camera", "rolls.mp4", "--json", cwd=tmp_path)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert "rolls.mp4: this is not a video" in done.stderr
