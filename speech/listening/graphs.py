"""Reads the layout of a model's OpenFst graphs: whether one has lost its end, and where its words are."""

import mmap
import struct
from pathlib import Path

_HEADER_BYTES = 256
_CONST = b"const\x08\0\0\0standard"
_CONST_COUNTS, _STATE_BYTES, _ARC_BYTES = struct.Struct("<24xqq"), 20, 16
_LOOKAHEAD, _USUAL_LOOKAHEAD = b"olabel_lookahead", b"\1\0\1\0\0"
_LOOKAHEAD_HEADER, _REACH, _RANGE_BYTES = struct.Struct("<5s4xq"), struct.Struct("<I8x"), 8
_NGRAM = b"ngram\x08\0\0\0standard"
_NGRAM_HEADER, _NGRAM_COUNTS = struct.Struct("<4xi32x"), struct.Struct("<QQQ")
_BOTH_WORD_LISTS = 3
_MAGIC_BYTES = 4
# A graph with no states, to be followed by the list of its output words.
_EMPTY = b"\xd6\xfd\xb2\x7e\x06\0\0\0vector\x08\0\0\0standard" + struct.pack("<iiQqqq", 2, 2, 3, -1, 0, 0)


def _const_bytes(graph: mmap.mmap, at: int) -> int:
    states, arcs = _CONST_COUNTS.unpack_from(graph, at)
    end = int(at + _CONST_COUNTS.size + states * _STATE_BYTES + arcs * _ARC_BYTES)
    if graph.find(_LOOKAHEAD, 0, at) < 0:
        return end
    flags, reaches = _LOOKAHEAD_HEADER.unpack_from(graph, end)
    if flags != _USUAL_LOOKAHEAD:
        return end
    end += _LOOKAHEAD_HEADER.size
    # For each state, the ranges of words that it can reach.
    for _ in range(reaches):
        end += _REACH.size + _REACH.unpack_from(graph, end)[0] * _RANGE_BYTES
    return end


def _word_list(graph: mmap.mmap, at: int) -> slice | None:
    """The second of two like copies, which is much quicker to find than the first is to read. Raises `EOFError`."""
    (flags,) = _NGRAM_HEADER.unpack_from(graph, at)
    if flags != _BOTH_WORD_LISTS:
        return None
    first = at + _NGRAM_HEADER.size
    second = graph.find(graph[first : first + _MAGIC_BYTES], first + _MAGIC_BYTES)
    end = 2 * second - first
    if second < 0 or end > len(graph):
        raise EOFError
    return slice(second, end) if graph[first:second] == graph[second:end] else None


def _ngram_bytes(graph: mmap.mmap, at: int) -> int:
    if not (words := _word_list(graph, at)):
        return 0
    end = words.stop
    states, futures, finals = _NGRAM_COUNTS.unpack_from(graph, end)
    bitmaps = sum(8 * -(-bits // 64) for bits in (2 * states + 1, futures + states + 1, states))
    return int(end + _NGRAM_COUNTS.size + bitmaps + 4 * (2 * states + 2 * futures + finals + 3))


def _is_cut_off(path: Path) -> bool:
    """A graph of a kind that is not known here passes."""
    if path.stat().st_size < _HEADER_BYTES:
        return True
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as graph:
        for kind, least_bytes in ((_CONST, _const_bytes), (_NGRAM, _ngram_bytes)):
            if (at := graph.find(kind, 0, _HEADER_BYTES)) >= 0:
                try:
                    return len(graph) < least_bytes(graph, at + len(kind))
                except (struct.error, EOFError):
                    return True
    return False


def has_cut_off_graph(model: Path) -> bool:
    """Vosk crashes on such a graph, or loads it and is deaf."""
    return any(_is_cut_off(graph) for name in ("HCLr.fst", "Gr.fst") for graph in model.rglob(name))


def words_alone(path: Path) -> bytes | None:
    """A stand-in for a whole Gr.fst. A grammar takes its place, so all that Vosk wants of it is its list of words."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as graph:
        at = graph.find(_NGRAM, 0, _HEADER_BYTES)
        words = _word_list(graph, at + len(_NGRAM)) if at >= 0 else None
        return _EMPTY + graph[words] if words else None
