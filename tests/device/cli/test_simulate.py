"""`automa simulate`, as a user runs it."""

import json
import os
import pty
import signal
import subprocess
from functools import partial

import pytest

from device.simulation import plot
from engine.errors import Failure
from tests.support import AUTOMA, automa


def test_the_results_depend_on_the_seed_and_not_on_the_cores():
    call = ("simulate", "ares", "--games", 60, "--no-compare", "--json", "--set", "pace=8")
    one, two, other = automa(*call, "--jobs", 1), automa(*call, "--jobs", 2), automa(*call, "--seed", 2)
    assert (one.returncode, one.stderr) == (0, "")
    assert one.stdout == two.stdout
    result = json.loads(one.stdout)
    assert result["score"] != json.loads(other.stdout)["score"]
    assert (result["games"], sum(result["score"]["counts"].values()), result["settings"]["pace"]) == (60, 60, "8")


def test_both_automas_get_tables_and_a_plot(tmp_path):
    done = automa("simulate", "--games", 2, "--set", "board=Hellas", "--plot", tmp_path / "balance.png")
    assert (done.returncode, done.stderr) == (0, "")
    for words in ("card-points=on", "pace=6", "The score that beats it", "difficulty=architect", "The lead over"):
        assert words in done.stdout
    assert "board=elysium" not in done.stdout
    assert (tmp_path / "balance.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["chess"], "ares, sf1906"),
        (["ares", "--games", "0"], "--games"),
        (["ares", "--set", "pace=fast"], "pace: 'fast' is not a whole number from 0 to 12"),
        (["ares", "--set", "pace"], "KEY=VALUE"),
        (["ares", "--set", "difficulty=20"], "not one of"),
        (["ares", "--set", "map=off"], "can only play with map=on"),
        (["sf1906", "--set", "city=A,B,C,D"], "needs a box file"),
        (["ares", "--plot", "balance.doc"], ".png"),
        (["ares", "--plot", "nowhere/balance.png"], "no such folder"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(args, words):
    done = automa("simulate", *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert len(done.stderr.splitlines()) <= 2


def test_a_plot_without_matplotlib_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(plot, "find_spec", lambda name: None)
    with pytest.raises(Failure, match="pip install matplotlib"):
        plot.check(tmp_path / "balance.png")


def test_a_terminal_shows_progress_and_ctrl_c_ends_every_process():
    screen, terminal = pty.openpty()
    call = [*AUTOMA, "simulate", "sf1906", "--games", "1000000", "--no-compare", "--jobs", "2"]
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "1"}
    # A shell's background job ignores Ctrl-C, and hands that down.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        call, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True, env=environment, preexec_fn=heed
    ) as run:
        os.close(terminal)
        try:
            shown = b""
            while b"200/1000000" not in shown:
                shown += os.read(screen, 4096)
            os.killpg(run.pid, signal.SIGINT)
            # The pipe closes only when the workers, which share it, have ended too.
            assert run.communicate(timeout=120)[0] == b""
        finally:
            run.kill()
    assert run.returncode == 130
    assert b"Traceback" not in os.read(screen, 65536)
    os.close(screen)
