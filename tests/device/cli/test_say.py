import numpy as np
import pytest

from speech.speaking.sound import Sound
from tests.support import automa


@pytest.fixture
def alsa(tmp_path, monkeypatch):
    """Gives the real PortAudio and ALSA these devices and no others."""

    def configure(text):
        (tmp_path / "alsa.conf").write_text(text)
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))

    configure("pcm.unplugged { type hw }")
    return configure


def test_it_writes_numbered_files_in_a_new_folder(tmp_path, alsa):
    for text, lang, folder in (("-Añade un cubo.", "ES", "out"), ("주사위를 굴리세요.", "ko", "out/")):
        done = automa("say", "--lang", lang, "--speaker", folder, "--", text, cwd=tmp_path)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    for name in ("00001.wav", "00002.wav"):
        sound = Sound.from_wav((tmp_path / "out" / name).read_bytes())
        assert 0.8 < sound.seconds < 3 and sound.samples().std() > 0.02


def test_it_plays_through_the_real_portaudio_without_its_noise(tmp_path, alsa):
    raw = tmp_path / "played.raw"
    alsa(f'pcm.table {{ type file; slave.pcm {{ type null }} file "{raw}"; format raw }}\npcm.broken {{ type hw }}')
    done = automa("say", "Card", "five.", "--speaker", "table", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    left, right = np.fromfile(raw, np.int16).reshape(-1, 2).T
    assert (left == right).all() and 20_000 < np.ptp(np.flatnonzero(left)) < 60_000
    assert not (tmp_path / "table").exists()


def test_with_no_speaker_it_fails_with_the_fix(alsa):
    done = automa("say", "Hello")
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "automa: no speaker was found. Plug one in, and check that you are in the audio group.",
        "To write a WAV file instead, add: --speaker out/",
    ]


def test_with_no_synthesiser_it_fails_with_the_fix_and_writes_nothing(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('eSpeak is not installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    done = automa("say", "Hello", "--speaker", tmp_path / "out")
    assert done.returncode == 1 and "sudo apt install espeak-ng" in done.stderr
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ... ", "no words"), ("a" * 10_001, "limit"), ("a\udcff", "UTF-8")],
    ids=["empty", "long", "bytes"],
)
def test_bad_text_is_refused(tmp_path, text, cause):
    done = automa("say", text, "--speaker", tmp_path / "out")
    assert done.returncode == 2 and cause in done.stderr
    assert not (tmp_path / "out").exists()
