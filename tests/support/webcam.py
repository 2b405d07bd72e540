"""A stand-in for webcams: their entries in /sys, and what OpenCV's `VideoCapture` does with them."""

import queue
import shutil
from pathlib import Path

import cv2

from device.hardware import camera, usb_camera


class Webcam:
    """Like a real driver, it queues every frame until it is grabbed. With none queued, `grab` hangs."""

    def __init__(self, name="HD Webcam"):
        self.name = name
        self.frames = queue.Queue()
        self.busy = self.released = False

    def show(self, *frames):
        for frame in frames:
            self.frames.put(frame)


class Webcams:
    def __init__(self, folder: Path, monkeypatch):
        self._folder, self._plugged = folder / "class" / "video4linux", {}
        self._folder.mkdir(parents=True)
        monkeypatch.setattr(camera, "VIDEO4LINUX", self._folder)
        monkeypatch.setattr(camera, "_first_seen_at", {})
        monkeypatch.setattr(camera, "find_spec", lambda name: None)
        monkeypatch.setattr(usb_camera, "WARM_UP_S", 0)
        monkeypatch.setattr(usb_camera, "FRAMES_PER_S", 1e9)
        monkeypatch.setattr(cv2, "VideoCapture", lambda index: _Capture(self._plugged.get(index)))

    def add_node(self, index: int, name: str, bus: str = "usb", node_of_device: int = 0) -> None:
        node = self._folder / f"video{index}"
        (node / "device").mkdir(parents=True)
        (node / "device" / "subsystem").symlink_to(self._folder.parent / bus)
        (node / "name").write_text(f"{name}\n")
        (node / "index").write_text(f"{node_of_device}\n")

    def plug(self, index: int, webcam: Webcam) -> Webcam:
        self._plugged[index] = webcam
        self.add_node(index, webcam.name)
        self.add_node(index + 1, webcam.name, node_of_device=1)
        return webcam

    def unplug(self, index: int) -> None:
        for node in (index, index + 1):
            shutil.rmtree(self._folder / f"video{node}")
        self._plugged.pop(index).show(None)

    def unplug_all(self) -> None:
        for index in list(self._plugged):
            self.unplug(index)


class _Capture:
    def __init__(self, webcam: Webcam | None):
        self._webcam, self._frame = webcam, None

    def isOpened(self):
        return bool(self._webcam and not self._webcam.busy)

    def set(self, _property, _value):
        return False

    def grab(self):
        self._frame = self._webcam.frames.get()
        return self._frame is not None

    def retrieve(self):
        return True, self._frame

    def release(self):
        if self._webcam:
            self._webcam.released = True
