"""Asks the real picamera2 about itself, with stubs for what only a Pi has. Run as a script, in a process of its own.

Its argument is a folder made by `pip install --no-deps --target FOLDER picamera2==VERSION`. Prints JSON.
"""

import inspect
import json
import sys
import threading
from unittest.mock import MagicMock

PI_ONLY = "av av.container Imath jsonschema kms libarchive libcamera OpenEXR pidng pidng.camdefs pidng.core piexif"
PI_ONLY += " prctl pykms simplejpeg v4l2 videodev2"


class Stub:
    """For the two classes of libcamera to which picamera2 adds methods, which a mock does not allow."""

    Sycc = Smpte170m = Rec709 = Raw = object

    def __init__(self, **flips):
        pass

    def __str__(self):
        return "stub"


def parameters(member):
    """Name and default of each parameter, in order, as text. None for a property."""
    if isinstance(member, property):
        return None
    return {name: repr(parameter.default) for name, parameter in inspect.signature(member).parameters.items()}


def _raised(call):
    try:
        call()
    except Exception as error:
        return type(error).__name__
    return None


def main():
    sys.path[0] = sys.argv[1]
    for name in PI_ONLY.split():
        sys.modules[name] = MagicMock(__all__=[])
    sys.modules["libcamera"].Transform = type("Transform", (Stub,), {})
    sys.modules["libcamera"].ColorSpace = type("ColorSpace", (Stub,), {})
    from picamera2 import Picamera2

    Picamera2.__del__ = lambda self: None
    members = {
        name: parameters(member)
        for name, member in inspect.getmembers(Picamera2)
        if inspect.isfunction(member) or isinstance(member, property)
    }
    # A camera from which no frame comes.
    silent = object.__new__(Picamera2)
    silent.lock, silent._job_list, silent.completed_requests = threading.Lock(), [], []
    on_timeout = _raised(lambda: silent.capture_arrays(["main"], wait=0.01))
    queued = [len(silent._job_list)]
    silent.cancel_all_and_flush()
    queued.append(len(silent._job_list))
    print(json.dumps({"members": members, "no_camera": _raised(Picamera2), "timeout": on_timeout, "queued": queued}))


if __name__ == "__main__":
    main()
