"""Makes the real synthesiser's process fail as it does on people's machines."""

from pathlib import Path

from tests.support import ROOT

PIPER_VOICE = ROOT / ".cache" / "voices" / "en_US-ljspeech-medium.onnx"

_BLOCKING = """
import os, time
import pyttsx3.engine

real = pyttsx3.engine.Engine.runAndWait

def runAndWait(self):
    while os.path.exists({flag!r}):
        open({flag!r} + ".reached", "w").close()
        time.sleep(1000)
    real(self)

pyttsx3.engine.Engine.runAndWait = runAndWait
"""


def block_pyttsx3(folder, monkeypatch):
    """In processes started from now on, `runAndWait` hangs for good if the returned file exists when it is called."""
    flag = folder / "blocked"
    (folder / "sitecustomize.py").write_text(_BLOCKING.format(flag=str(flag)))
    monkeypatch.setenv("PYTHONPATH", str(folder))
    return flag


def synthesiser_pids(parent_pid):
    pids = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            parent = int((folder / "stat").read_text().rpartition(")")[2].split()[1])
            if parent == parent_pid and b"speaking/child.py" in (folder / "cmdline").read_bytes():
                pids.append(int(folder.name))
        except OSError:
            continue
    return pids


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False
