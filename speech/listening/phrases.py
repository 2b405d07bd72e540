"""The phrases of a menu that one model can hear, as sequences of its words."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from engine.commands import Choice, Form, Number, Slot, Text
from engine.text import fold
from speech import languages
from speech.numbers import LARGEST
from speech.parser import MAX_LIST_ITEMS
from speech.phrasebook import Phrasebook
from speech.templates import slot_name

Words: TypeAlias = tuple[str, ...]

# Heard in every number slot, so that "roll seven" is refused and not bent into a legal roll.
NEARBY_NUMBERS = range(13)
_WORD = re.compile(r"\d+|[^\W\d_]+(?:'[^\W\d_]+)?")


@dataclass(frozen=True, eq=False)
class Part:
    """One place in a phrase. `texts` has the words that can fill it, each with the text that the parser gets."""

    texts: dict[Words, str]
    many: bool = False

    @cached_property
    def beginnings(self) -> set[Words]:
        return {words[:length] for words in self.texts for length in range(len(words))}

    @cached_property
    def longest(self) -> int:
        return max(map(len, self.texts))


Phrase: TypeAlias = tuple[Part, ...]


def fits(phrase: Phrase, words: Words, items: int = 1) -> Iterator[Words | None]:
    """The texts of each way in which the words are the whole phrase, and None for each in which they only begin it."""
    if not phrase:
        if not words:
            yield ()
        return
    part = phrase[0]
    if words in part.beginnings:
        yield None
    for length in range(1, min(part.longest, len(words)) + 1):
        if (text := part.texts.get(words[:length])) is None:
            continue
        rests = list(fits(phrase[1:], words[length:]))
        if part.many and items < MAX_LIST_ITEMS:
            rests += fits(phrase, words[length:], items + 1)
        yield from (None if rest is None else (text, *rest) for rest in rests)


class Lexicon:
    """One phrasebook in one model's words. `missing` collects those that the model lacks."""

    def __init__(self, book: Phrasebook, knows: Callable[[str], bool]) -> None:
        self.book = book
        self.knows = knows
        self.missing: set[str] = set()
        self._letters: dict[str, list[str]] = languages.read(languages.COMMON / f"{book.lang}.toml").get("letters", {})
        self._parts: dict[tuple[Slot, bool] | str, Part] = {}
        self._phrases: dict[Form, list[Phrase]] = {}

    def phrases(self, form: Form) -> list[Phrase]:
        if form not in self._phrases:
            slots = {slot.name: slot for slot in form.slots}
            every = (
                tuple(
                    self._part((slots[name], index == len(pattern)) if (name := slot_name(token)) else token)
                    for index, token in enumerate(pattern, 1)
                )
                for pattern in self.book.patterns(form)
                if not any("~" in token for token in pattern)
            )
            self._phrases[form] = [phrase for phrase in every if all(part.texts for part in phrase)]
        return self._phrases[form]

    def spoken(self, text: str) -> Words | None:
        """The model's words for a text. None if it lacks one, or if the text can only be typed."""
        if "~" in text:
            return None
        words: list[str] = []
        for word in _WORD.findall(unicodedata.normalize("NFC", text).lower().replace("’", "'")):
            is_number = word.isdecimal() and int(word[:9]) <= LARGEST
            for piece in self.book.numbers.spell(int(word)).split() if is_number else [word]:
                words.append(next(filter(self.knows, (piece, fold(piece))), piece))
        lacking = {word for word in words if not self.knows(word)}
        self.missing |= lacking
        return tuple(words) if words and not lacking else None

    def _part(self, key: tuple[Slot, bool] | str) -> Part:
        if key not in self._parts:
            ways = [(key, key)] if isinstance(key, str) else self._ways(*key)
            texts = {words: text for said, text in reversed(list(ways)) if (words := self.spoken(said))}
            many = not isinstance(key, str) and isinstance(key[0], Choice) and key[0].many
            self._parts[key] = Part(dict(reversed(texts.items())), many)
        return self._parts[key]

    def _ways(self, slot: Slot, last: bool) -> Iterable[tuple[str, str]]:
        """Each way to say a value of the slot, with its text for the parser."""
        book = self.book
        if isinstance(slot, Text):
            return [(name, name) for name in slot.spoken]
        if isinstance(slot, Number):
            values = dict.fromkeys((*range(max(slot.low, -LARGEST), min(slot.high, LARGEST) + 1), *NEARBY_NUMBERS))
            ways = [way for value in values for way in book.numbers.every_way(value, last=last)]
            if slot.words:
                ways += (way for option in book.options(slot.words) for way in book.ways(slot.words, option))
            return [(way, way) for way in ways]
        pairs = [
            (said, way)
            for option in slot.options
            for way in book.ways(slot.words, option)
            for said in self._letters.get(way.lower(), [way])
        ]
        joins = book.ways("filler", "and") if slot.many else []
        return [*pairs, *((f"{join} {said}", f"{join} {way}") for join in joins for said, way in pairs)]
