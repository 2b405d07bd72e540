"""Weighs the readings of an utterance: a command, perhaps a command, or talk. Scores are natural logarithms.

Each reading's score is freed of the grammar's share, which only served the search, and charged instead for how
unexpected its words are. So a word that sounds the same as a command ("for", "know") always loses to it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from speech.listening.grammar import Grammar
from speech.listening.outcomes import Meaning
from speech.listening.phrases import Words
from speech.listening.recogniser import Reading

# How much less is expected than a one-word answer to the open question.
ASIDE_COST = 2.0
ILLEGAL_COST = 4.0
COMMAND_WORD_COST = 0.5
TALK_COST = 4.0
TALK_WORD_COST = 2.0
# The lead that a command needs over the likeliest talk, and over any other command.
SURE_LEAD = 0.0
UNSURE_LEAD = -2.0
NEAR_LEAD = -3.0
CHOICE_LEAD = 1.0
COSTLY_EXTRA = 2.0
AFTER_TALK_EXTRA = 3.0
ADDRESSED_BONUS = 3.0
PLAIN_TALK_WORDS = 4


class Grade(IntEnum):
    TALK = 0
    NEAR = 1
    UNSURE = 2
    SURE = 3


@dataclass(frozen=True)
class Verdict:
    """`words` is the likeliest reading, which ends at `end_s`, and `meaning` the likeliest command among them all.

    `lead` is that command's lead over talk, and `choice_lead` over other commands. `called`: it has the wake word.
    """

    words: Words = ()
    end_s: float = 0.0
    unfinished: bool = False
    called: bool = False
    meaning: Meaning | None = None
    lead: float = -math.inf
    choice_lead: float = math.inf
    joined: bool = False

    @property
    def is_plain_talk(self) -> bool:
        return len(self.words) >= PLAIN_TALK_WORDS and not (self.meaning or self.unfinished or self.called)


def _cost(words: Words, meaning: Meaning | None, grammar: Grammar) -> float:
    if meaning is None:
        return TALK_COST + TALK_WORD_COST * len(words)
    rank = ILLEGAL_COST if not meaning.legal else 0 if meaning.form in grammar.menu.answers else ASIDE_COST
    return rank + COMMAND_WORD_COST * (len(words) - 1)


def judge(readings: Sequence[Reading], grammar: Grammar) -> Verdict:
    scored = []
    for reading in readings:
        words = grammar.without_wake_word(reading.words)
        meaning = grammar.meaning(words)
        scored.append((reading.score + grammar.cost(reading.words) - _cost(words, meaning, grammar), reading, meaning))
    scored.sort(key=lambda entry: -entry[0])
    if not scored or not (likeliest := scored[0][1]).words:
        return Verdict()
    words = grammar.without_wake_word(likeliest.words)
    score, _, meaning = next((entry for entry in scored if entry[2]), (-math.inf, None, None))
    talk = next((other for other, _, rival in scored if not rival), -math.inf)
    choices = (other for other, _, rival in scored if rival and meaning and rival.command != meaning.command)
    return Verdict(
        likeliest.words,
        likeliest.spans_s[-1][1],
        unfinished=not scored[0][2] and grammar.begins(words),
        called=words != likeliest.words,
        meaning=meaning,
        lead=score - talk if meaning else -math.inf,
        choice_lead=score - next(choices, -math.inf) if meaning else math.inf,
    )


def grade(verdict: Verdict, *, addressed: bool, after_talk: bool) -> Grade:
    """`addressed`: by the button or the wake word, so that the speech is hardly talk."""
    lead = verdict.lead + (ADDRESSED_BONUS if addressed else -AFTER_TALK_EXTRA if after_talk else 0)
    if verdict.meaning and lead >= UNSURE_LEAD:
        extra = COSTLY_EXTRA if verdict.meaning.form.costly else 0
        is_sure = lead >= SURE_LEAD + extra and verdict.choice_lead >= CHOICE_LEAD + extra
        return Grade.SURE if is_sure else Grade.UNSURE
    return Grade.NEAR if lead >= NEAR_LEAD or (addressed and verdict.words) else Grade.TALK
