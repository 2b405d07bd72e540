"""Whole games through the real die reader, recogniser and synthesiser."""

import json
import random

import numpy as np
import soundfile

from tests.support import automa
from tests.support.table import Seat
from tests.support.utterances import recording
from tests.support.videos import rolls_video

ACTIONS = ("income", "materials", "permit", "objective", "urbanise", "cleanup", "build")
SPOKEN = {"urbanise": "urbanize", "cleanup": "clean up"}


def played(tmp_path, *args):
    """The JSON lines of a game, once it is known that each was written out as audible speech."""
    done = automa("play", *args, "--new", "--speaker", "out/", "--json", "--data-dir", "data", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    files = sorted((tmp_path / "out").glob("*.wav"))
    assert len(files) == len(lines)
    for file, line in zip(files, lines, strict=True):
        samples, rate_hz = soundfile.read(file)
        assert np.sqrt(np.mean(samples**2)) > 0.01
        assert len(samples) / rate_hz > 0.15 * len(line["say"].split())
    return lines


def course(lines):
    return [(line["asking"], line["state"], line["error"]) for line in lines]


def test_1906_from_photographs_and_speech(tmp_path, dice, models):
    seat, rng, rolls, answers = Seat(tmp_path / "typed"), random.Random(6), [], []
    expected = [seat.reply.line()]
    fixed = {"play_1912": "yes", "player_score": "score forty one", "ai_score": "score minus three"}
    while asking := seat.reply.menu.asking:
        if asking == "die":
            rolls.append(rng.randint(1, 6))
            line = f"roll {rolls[-1]}"
        else:
            line = fixed.get(asking) or ACTIONS[len(answers) % len(ACTIONS)]
            answers.append(SPOKEN.get(line, line))
        expected.append(seat.type(line).line())
    rolls_video(tmp_path / "rolls.mp4", rolls)
    recording(tmp_path / "answers.wav", answers)

    lines = played(tmp_path, "sf1906", "--camera", "rolls.mp4", "--mic", "answers.wav")

    assert course(lines) == course(expected)
    assert (lines[-1]["state"]["year"], lines[-1]["state"]["score"]["player"]) == (1912, 41)


def test_ares_by_voice(tmp_path, models):
    seat, said = Seat(tmp_path / "typed", "ares"), []
    expected = [seat.reply.line()]
    fixed = {
        "continue": "next turn",
        "confirm": "yes",
        "award_value": "value twelve",
        "final_greenery": "pass",
        "player_rating": "score forty one",
        "card_points": "score twenty",
    }
    reports = iter(["city row seven space two", "claim mayor", "fund banker", "remove four resources"])
    reported_in = 0
    while asking := seat.reply.menu.asking:
        state = seat.reply.state
        if asking != "player_turn":
            line = fixed[asking]
        elif report := next(reports, None):
            line = report
        elif reported_in == state["generation"]:
            line = "pass"
        else:
            reported_in = state["generation"]
            line = "temperature up five" if state["temperature"] < 8 else "pass"
            line = "oxygen up four" if line == "pass" and state["oxygen"] < 14 else line
        said.append(line)
        expected.append(seat.type(line).line())
    recording(tmp_path / "answers.wav", said)

    lines = played(tmp_path, "ares", "--seed", 1, "--mic", "answers.wav")

    assert course(lines) == course(expected)
    assert (lines[-1]["state"]["oceans"], lines[-1]["state"]["oxygen"], lines[-1]["state"]["temperature"]) == (9, 14, 8)
    assert lines[-1]["state"]["score"]["player"] > 61
