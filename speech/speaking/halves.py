"""Cuts a Piper voice's ONNX file in two: the half that plans a sentence's frames, and the half that sounds them.

The few fields that this takes are read straight from the protobuf, and one at a time, so the voice is never in memory.
"""

import io
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

import numpy as np

_DECODER = b"/dec/"
# Field numbers: of a model, of its graph, of a node and of a tensor.
_GRAPH = 7
_NODE, _WEIGHTS, _INPUT, _OUTPUT = 1, 5, 11, 12
_TAKES, _GIVES, _NODE_NAME, _OPERATOR, _ATTRIBUTE = 1, 2, 3, 4, 5
_TYPE, _TENSOR_NAME, _RAW = 2, 8, 9
_NUMBER, _BYTES = 0, 2
_FLOAT, _HALF_FLOAT = b"\x01", b"\x0a"
_TO_FLOAT = b"\x0a\x02to\x18\x01\xa0\x01\x02"
_FLOAT_TENSOR = b"\x12\x04\x0a\x02\x08\x01"
_LARGE_BYTES = 100_000


class _Field(NamedTuple):
    number: int
    value: bytes
    kind: int = _BYTES

    def __bytes__(self) -> bytes:
        size = _varint(len(self.value)) if self.kind == _BYTES else b""
        return _varint(self.number << 3 | self.kind) + size + self.value


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _read_varint(file: BinaryIO) -> int:
    if not (byte := file.read(1)):
        raise ValueError("the voice is cut off")
    return byte[0] if byte[0] < 128 else byte[0] & 127 | _read_varint(file) << 7


def _fields(file: BinaryIO, end: int, skip: int = 0) -> Iterator[_Field]:
    """The field numbered `skip` is left unread: its value is its size, and the caller must move past it."""
    while file.tell() < end:
        number, kind = divmod(_read_varint(file), 8)
        size = _read_varint(file)
        if kind not in (_NUMBER, _BYTES) or (kind == _BYTES and file.tell() + size > end):
            raise ValueError("the voice is damaged")
        yield _Field(number, _varint(size) if kind == _NUMBER or number == skip else file.read(size), kind)


def _values(message: bytes, number: int) -> list[bytes]:
    return [field.value for field in _fields(io.BytesIO(message), len(message)) if field.number == number]


def _message(number: int, *fields: _Field) -> bytes:
    return bytes(_Field(number, b"".join(map(bytes, fields))))


def _port(number: int, name: bytes) -> bytes:
    return bytes(_Field(number, bytes(_Field(1, name)) + _FLOAT_TENSOR))


def _stored_in_16_bits(tensor: bytes) -> bytes:
    """The weights at half the size, and a node that widens them for just as long as they are in use."""
    fields = list(_fields(io.BytesIO(tensor), len(tensor)))
    values = {field.number: field.value for field in fields}
    if values[_TYPE] != _FLOAT or len(values.get(_RAW, b"")) < _LARGE_BYTES:
        return bytes(_Field(_WEIGHTS, tensor))
    name, raw = values[_TENSOR_NAME], np.frombuffer(values[_RAW], "<f4").astype("<f2").tobytes()
    changed = {_TYPE: _HALF_FLOAT, _TENSOR_NAME: name + b".16", _RAW: raw}
    weights = _message(_WEIGHTS, *(field._replace(value=changed.get(field.number, field.value)) for field in fields))
    cast = {_TAKES: changed[_TENSOR_NAME], _GIVES: name, _OPERATOR: b"Cast", _ATTRIBUTE: _TO_FLOAT}
    return weights + _message(_NODE, *(_Field(number, value) for number, value in cast.items()))


def _cut_graph(voice: BinaryIO, end: int, planner: BinaryIO, decoder: BinaryIO) -> None:
    """A graph lists its nodes in the order in which they run, and before their weights."""
    taken: set[bytes] = set()
    given: set[bytes] = set()
    for field in _fields(voice, end):
        half, data = planner, bytes(field)
        if field.number == _NODE and (given or b"".join(_values(field.value, _NODE_NAME)).startswith(_DECODER)):
            half = decoder
            taken.update(_values(field.value, _TAKES))
            given.update(_values(field.value, _GIVES))
        elif field.number == _WEIGHTS and (name := _values(field.value, _TENSOR_NAME)[0]) in taken:
            half = decoder
            given.add(name)
        elif field.number == _WEIGHTS:
            data = _stored_in_16_bits(field.value)
        elif field.number == _OUTPUT:
            half = decoder
        half.write(bytes(_Field(_GRAPH, data)))
    if not given:
        raise ValueError("the voice has no decoder")
    for name in sorted(taken - given - {b""}):
        planner.write(bytes(_Field(_GRAPH, _port(_OUTPUT, name))))
        decoder.write(bytes(_Field(_GRAPH, _port(_INPUT, name))))


def cut(voice: BinaryIO, planner: BinaryIO, decoder: BinaryIO) -> None:
    """Writes each half as a model, its graph in many pieces that protobuf merges. Raises `ValueError` if it cannot."""
    end = voice.seek(0, io.SEEK_END)
    voice.seek(0)
    for field in _fields(voice, end, skip=_GRAPH):
        if field.number == _GRAPH:
            _cut_graph(voice, voice.tell() + _read_varint(io.BytesIO(field.value)), planner, decoder)
        else:
            planner.write(bytes(field))
            decoder.write(bytes(field))
