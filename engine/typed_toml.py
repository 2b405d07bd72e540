"""TOML as people type and paste it."""

import re
import tomllib
from typing import Any

_BARE_KEY = re.compile(r"^([ \t]*)(\w[\w \t-]{0,80}?)([ \t]{0,80}=)", re.MULTILINE)
_BARE_TABLE = re.compile(r"^([ \t]*\[) ?(\w[\w -]{0,80}?) ?(\][ \t]*(?:#.*)?)$", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_AS_MEANT = str.maketrans(
    dict.fromkeys("“”„«»＂", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\ufeff", "")
    | {"，": ",", "＝": "=", "［": "[", "］": "]"}
)


def mended(text: str) -> str:
    """Drops a pasted code fence, straightens curly quotes, and quotes names such as `Río`, as TOML demands."""
    text = _CODE_FENCE.sub("", text.translate(_AS_MEANT))
    return _BARE_TABLE.sub(r'\1"\2"\3', _BARE_KEY.sub(r'\1"\2"\3', text))


def loads(text: str) -> dict[str, Any]:
    """Mending is tried last, since a curly quote may belong to a value."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(mended(text))
