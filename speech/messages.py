"""A Fluent bundle that parses each message when it is first wanted. Parsing them all would take a fifth of a start."""

import re
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Message

_NAME = r"-?[a-zA-Z][a-zA-Z0-9_-]*"
# An entry begins with its name at the margin, and its further lines never do.
_ENTRY = re.compile(rf"^(?=({_NAME}) *=)", re.MULTILINE)
# Where a message or a term may be referred to: first in a placeable.
_REFERENCE = re.compile(rf"\{{\s*({_NAME})")


class Messages:
    """Of two entries with one name, the earlier file's counts. The loop and the page may share one of these."""

    def __init__(self, lang: str, paths: Iterable[Path], functions: dict[str, Callable[..., Any]]) -> None:
        self.bundle = FluentBundle([lang], functions=functions, use_isolating=False)
        self._lock = threading.Lock()
        self._unparsed: dict[str, str] = {}
        for path in paths:
            parts = _ENTRY.split(path.read_text(encoding="utf-8-sig"))
            self._unparsed = dict(zip(parts[1::2], parts[2::2], strict=True)) | self._unparsed

    def get(self, name: str) -> Message | None:
        with self._lock:
            wanted = [name]
            while wanted:
                if source := self._unparsed.pop(wanted.pop(), None):
                    self.bundle.add_resource(FluentResource(source))
                    wanted += _REFERENCE.findall(source)
            return self.bundle.get_message(name) if self.bundle.has_message(name) else None
