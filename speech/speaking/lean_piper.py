"""Runs a Piper voice in little memory. As it comes, it takes 140 MB and 20 more for each second of a sentence."""

import ctypes
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice

from speech.speaking import halves

# The decoder sounds this many frames at a time. It looks about 13 each way, so with this margin the joins are exact.
PIECE_FRAMES, MARGIN_FRAMES = 44, 14
# Left to itself, glibc raises this size as it goes, and the heap then fills with the holes of freed weights.
_M_MMAP_THRESHOLD, _OWN_PAGES_FROM_BYTES = -3, 256 * 1024


def _session(descriptor: int, *, in_one_block: bool) -> Any:
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena, options.enable_mem_pattern = False, in_one_block
    # Each session has its own threads, which would spin while the other works.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Optimising would widen the 16-bit weights again for good.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # In the default order, all of them would be widened before any is used.
    options.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
    return onnxruntime.InferenceSession(f"/proc/self/fd/{descriptor}", options, providers=["CPUExecutionProvider"])


def _tell_glibc(function: str, *arguments: int) -> None:
    with suppress(AttributeError):
        getattr(ctypes.CDLL(None), function)(*arguments)


class InPieces:
    """Stands in for a voice's session."""

    def __init__(self, path: Path) -> None:
        with (
            path.open("rb") as voice,
            os.fdopen(os.memfd_create("planner"), "wb") as planner,
            os.fdopen(os.memfd_create("decoder"), "wb") as decoder,
        ):
            halves.cut(voice, planner, decoder)
            planner.flush()
            decoder.flush()
            self._planner = _session(planner.fileno(), in_one_block=False)
            self._decoder = _session(decoder.fileno(), in_one_block=True)

    def run(self, _: None, inputs: dict[str, Any]) -> list[Any]:
        names = [port.name for port in self._planner.get_outputs()]
        plan = dict(zip(names, self._planner.run(names, inputs), strict=True))
        # A voice with several speakers also hands over the speaker, as a single frame.
        frames = max(part.shape[-1] for part in plan.values())
        pieces = []
        for start in range(0, frames, PIECE_FRAMES):
            first, last = max(0, start - MARGIN_FRAMES), min(frames, start + PIECE_FRAMES + MARGIN_FRAMES)
            piece = {name: part[..., first:last] if part.shape[-1] > 1 else part for name, part in plan.items()}
            sound = self._decoder.run(None, piece)[0].reshape(last - first, -1)
            pieces.append(sound[start - first :][:PIECE_FRAMES].ravel())
        _tell_glibc("malloc_trim", 0)
        return [np.concatenate(pieces)]


def load(path: Path) -> PiperVoice:
    """A voice that is built in some other way is left to Piper, which also names what is wrong with a damaged one."""
    _tell_glibc("mallopt", _M_MMAP_THRESHOLD, _OWN_PAGES_FROM_BYTES)
    try:
        config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_text(encoding="utf-8")))
        return PiperVoice(session=InPieces(path), config=config)
    except Exception:  # onnxruntime's errors have no common class.
        return PiperVoice.load(path)
