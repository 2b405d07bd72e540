import os
from contextlib import closing

import numpy as np
import pytest

from device.hardware import usb_camera
from device.hardware.camera import open_camera, usb_cameras
from device.hardware.video_file import VideoFile
from engine.errors import Failure, Mistake
from tests.support.posts import until
from tests.support.videos import write_video
from tests.support.webcam import Webcam, Webcams


def flat(level):
    return np.full((48, 64, 3), level, np.uint8)


def noise(count):
    return np.random.default_rng(0).integers(0, 255, (count, 48, 64, 3), np.uint8)


def times(spec):
    with closing(open_camera(str(spec))) as camera:
        return [time_s for _, time_s in iter(camera.read, None)]


@pytest.fixture
def webcams(tmp_path, monkeypatch):
    yield (webcams := Webcams(tmp_path, monkeypatch))
    webcams.unplug_all()


@pytest.mark.parametrize(
    "name", ["tirada ñ 주사위.MP4", "100%d.mp4", "a:b.mp4", "video", os.fsdecode(b"\xe9.mp4")], ids=ascii
)
def test_a_video_gives_every_frame_with_its_time_whatever_its_name(tmp_path, monkeypatch, name):
    write_video(tmp_path / "plain.mp4", noise(5), fps=20).rename(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert times(name) == pytest.approx([0, 0.05, 0.1, 0.15, 0.2])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such video"),
        (lambda path: path.touch(), "empty"),
        (lambda path: path.mkdir(), "not a video"),
        (lambda path: path.write_text("roll 4\n" * 999), "not a video"),
        (lambda path: os.truncate(write_video(path, noise(40)), 9000), "cut off"),
    ],
)
def test_an_unreadable_video_is_named_with_the_cause_and_no_noise(tmp_path, capfd, make, cause):
    make(tmp_path / "rolls.mp4")
    with pytest.raises(Mistake, match=rf"rolls\.mp4: .*{cause}"):
        VideoFile(tmp_path / "rolls.mp4")
    assert capfd.readouterr().err == ""


def test_a_video_that_breaks_off_midway_says_so(tmp_path):
    path = write_video(tmp_path / "rolls.avi", noise(90), codec="MJPG")
    os.truncate(path, path.stat().st_size // 2)
    with pytest.raises(Mistake, match=r"rolls\.avi: the video is cut off after \d\.\d of 6\.0 seconds"):
        times(path)


def test_auto_takes_the_first_real_camera_and_not_a_codec_or_a_metadata_node(webcams):
    webcams.add_node(0, "bcm2835-codec-decode", bus="platform")
    with pytest.raises(Failure, match="No camera was found"):
        open_camera("auto")
    webcams.plug(2, Webcam()).show(flat(7))
    assert usb_cameras() == {2: "HD Webcam"}
    with closing(open_camera("auto")) as camera:
        assert camera.read()[0].max() == 7


def test_frames_that_waited_in_the_driver_are_never_handed_out(webcams):
    webcam = webcams.plug(0, Webcam())
    with closing(open_camera("0")) as camera:
        webcam.show(*map(flat, range(6)))
        until(webcam.frames.empty)
        assert camera.read()[0].max() >= 4


def test_a_camera_is_followed_to_its_new_index_when_plugged_in_again(webcams):
    webcams.plug(0, Webcam("Tray camera")).show(flat(1))
    with closing(open_camera("0")) as camera:
        camera.read()
        webcams.unplug(0)
        with pytest.raises(Failure, match="stopped sending"):
            camera.read()
    webcams.plug(0, Webcam("Door camera")).show(flat(2))
    webcams.plug(2, Webcam("Tray camera")).show(flat(3))
    with closing(open_camera("0")) as camera:
        assert camera.read()[0].max() == 3


def test_a_hang_has_a_time_limit_and_the_device_is_released_when_it_ends(webcams, monkeypatch):
    monkeypatch.setattr(usb_camera, "FRAME_LIMIT_S", 0.05)
    webcam = webcams.plug(0, Webcam())
    webcam.show(flat(1))
    with closing(open_camera("/dev/video0")) as camera:
        camera.read()
        with pytest.raises(Failure, match="sent no picture"):
            camera.read()
    webcam.show(flat(2))
    until(lambda: webcam.released)


def test_a_missing_or_busy_camera_names_the_fix(webcams):
    webcams.plug(2, Webcam()).busy = True
    with pytest.raises(Failure, match=r"no camera 0.*2 \(HD Webcam\)"):
        open_camera("0")
    with closing(open_camera("2")) as camera, pytest.raises(Failure, match="Close programs that use it"):
        camera.read()
    with pytest.raises(Mistake, match="between 0 and 99"):
        open_camera("200")
