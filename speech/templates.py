"""The notation of input phrases: `i (rolled|got) [a] {face}`.

`(a|b)` is one of several, `[a]` may be left out, `{slot}` is a slot, and `~word` is a word that can only be typed,
because no speech model has it.
"""

import re
from functools import cache

Pattern = tuple[str, ...]

_TOKEN = re.compile(r"[][()|]|\{\w+\}|[^][()|{}\s]+")


def slot_name(token: str) -> str | None:
    return token[1:-1] if token.startswith("{") else None


def _alternatives(tokens: list[str]) -> list[Pattern]:
    """Consumes tokens from the end of the reversed list, up to and including a closing bracket."""
    done: list[Pattern] = []
    current: list[Pattern] = [()]
    while tokens and (token := tokens.pop()) not in (")", "]"):
        if token == "|":
            done, current = done + current, [()]
            continue
        if token == "(":
            tails = _alternatives(tokens)
        elif token == "[":
            tails = [(), *_alternatives(tokens)]
        else:
            tails = [(token,)]
        current = [head + tail for head in current for tail in tails]
    return done + current


@cache
def expand(template: str) -> tuple[Pattern, ...]:
    """Every plain sequence of words and slots that a template allows, the plainest first."""
    return tuple(_alternatives(_TOKEN.findall(template)[::-1]))
