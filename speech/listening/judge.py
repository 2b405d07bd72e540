"""Weighs the readings of an utterance: a command, perhaps a command, or talk. Scores are natural logarithms.

Each reading's score is freed of the grammar's share, which only served the search, and charged instead for how
unexpected its words are. So a word that sounds the same as a command ("for", "know") always loses to it, while a
mumble that fits twenty words equally is outweighed by their sum.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from engine.commands import YES_OR_NO, Choice, Number, Slot
from speech import languages
from speech.listening.activity import Speech
from speech.listening.grammar import Grammar
from speech.listening.outcomes import Meaning
from speech.listening.phrases import Words
from speech.listening.recogniser import Reading
from speech.menu import Menu

# How much less is expected than a one-word answer to the open question.
CORRECTION_COST = 1.5
GENERAL_COST = 4.8
ILLEGAL_COST = 5.0
UNLIKELY_COST = 4.0
# Any one of a score's many values is less likely than any one face of a die.
WIDE_NUMBER_COST, WIDE_NUMBER_VALUES = 0.5, 30
COMMAND_WORD_COST = 0.7
# A card named E fits for nothing into the end of "city", "B" or "C", so a reading pays for a name that takes no time.
FLEETING_COST = 4.0
WAKE_WORD_COST = 2.0
SILENCE_COST = 1.0
TALK_COST = 7.5
TALK_WORD_COST = 3.0
# Where most words are single syllables, a string of them can mimic any command, so each must cost more.
SYLLABLE_COST = 8.0
# Above 1, many poor rivals count for more against the best reading.
TEMPERATURE = 1.5

# Doubts that the sound itself raises, as the points of a line: (measures, doubt at each). The worst counts.
# Talk around a word can vanish as silence, leaving "five" of "set a timer for five minutes".
UNEXPLAINED_S = ((0.3, 1.0), (0.0, 10.0))
# A scrap of a word, or a cough.
VOICED_S = ((0.08, 0.2), (4.0, 0.0))
VOICE_CHANCE = ((0.2, 0.6), (2.0, 0.0))
# So faint that it is not at the table.
FAINT_DB = ((4.0, 10.0), (5.0, 0.0))
# So much fainter than the player's last command that it is someone further off. That counts only near the room's noise.
BELOW_PLAYER_DB = ((4.0, 9.0), (0.0, 3.0))
NEAR_ROOM_DB = ((11.0, 15.0), (3.0, 0.0))
# From a noisy room to a quiet one. Noise blurs even a true answer, so less is asked of it. Other commands get no such
# allowance, as noise also blurs an answer into one of those.
NOISY_TO_QUIET_DB = (20.0, 30.0)
# In the quiet, more is asked of numbers, lists, yes and no, which are easily misheard, than of a game's own words.
ANSWER_DOUBT = (-0.5, 1.0)
GAME_WORD_DOUBT = (-0.5, 0.0)
# "Yeah" is also what people say to each other, further from the microphone.
CASUAL_DOUBT = (1.5, 0.0)
# Noise that takes the end off "one" leaves "why".
LONE_WORD_DOUBT = (1.5, 0.0)
SINCE_TALK_S = ((1.0, 3.0, 15.0), (4.0, 2.0, 0.0))
ADDRESSED_BONUS = 3.0

# The lead that a command needs over all other readings together, after those doubts.
NEAR_LEAD = -3.0
UNSURE_LEAD = -2.0
SURE_LEAD = 0.0
CLEAR_LEAD = 4.5
# And over the next command alone.
CHOICE_LEAD = 1.2
COSTLY_EXTRA = 1.0


class Grade(IntEnum):
    """A `SURE` command is still dropped if talk follows it closely. A `CLEAR` one is not held back for that."""

    TALK = 0
    NEAR = 1
    UNSURE = 2
    SURE = 3
    CLEAR = 4


@dataclass(frozen=True)
class Verdict:
    """`words` is the likeliest reading, which ends at `end_s`, and `meaning` the likeliest command among them all.

    `unfinished`: the words only begin a command. `called`: they begin with the wake word.
    """

    words: Words = ()
    end_s: float = 0.0
    unfinished: bool = False
    called: bool = False
    meaning: Meaning | None = None
    lead: float = -math.inf
    choice_lead: float = math.inf

    @property
    def is_close(self) -> bool:
        """Whether another hearing might change what is done."""
        return self.lead > NEAR_LEAD - 1 and (self.lead < CLEAR_LEAD or self.choice_lead < CHOICE_LEAD + 1)


@dataclass(frozen=True, eq=False)
class _Weighed:
    weight: float
    reading: Reading
    meaning: Meaning | None


def _is_wide(slot: Slot) -> bool:
    return isinstance(slot, Number) and slot.high - slot.low >= WIDE_NUMBER_VALUES


def _weigh(reading: Reading, grammar: Grammar) -> _Weighed:
    words, menu = grammar.without_wake_word(reading.words), grammar.menu
    if meaning := grammar.meaning(words):
        rank = GENERAL_COST if meaning.form in menu.general else CORRECTION_COST
        rank = ILLEGAL_COST if not meaning.legal else 0 if meaning.form in menu.answers else rank
        rank += WIDE_NUMBER_COST * any(_is_wide(slot) for slot in meaning.form.slots)
        # Talk seldom hits on a longer command by chance.
        cost = rank / len(words) + COMMAND_WORD_COST * (len(words) - 1) + UNLIKELY_COST * meaning.unlikely
        if any(isinstance(slot, Choice) and slot.words is None for slot in meaning.form.slots):
            cost += FLEETING_COST * reading.fleeting
    elif grammar.begins(words):
        cost = TALK_COST + COMMAND_WORD_COST * (len(words) - 1)
    else:
        word_cost = SYLLABLE_COST if languages.describe(menu.lang).get("syllabic") else TALK_WORD_COST
        cost = TALK_COST + word_cost * (len(words) - 1) if words else SILENCE_COST
    if words != reading.words:
        cost += WAKE_WORD_COST
    return _Weighed(reading.score + grammar.cost(reading.words) - cost, reading, meaning)


def _together(entries: Iterable[_Weighed]) -> float:
    weights = np.array([-math.inf, *(entry.weight for entry in entries)])
    return TEMPERATURE * float(np.logaddexp.reduce(weights / TEMPERATURE))


def _doubt_of_words(meaning: Meaning | None, menu: Menu, clarity_db: float) -> float:
    if not meaning:
        return 0.0
    if meaning.form not in menu.answers:
        doubt = (0.0, 0.0) if " " in meaning.text else LONE_WORD_DOUBT
    elif meaning.form in YES_OR_NO:
        doubt = ANSWER_DOUBT if meaning.text == menu.book.phrase(meaning.form, meaning.command) else CASUAL_DOUBT
    else:
        is_word = not meaning.may_go_on and not any(isinstance(slot, Number) for slot in meaning.form.slots)
        doubt = GAME_WORD_DOUBT if is_word else ANSWER_DOUBT
    return float(np.interp(clarity_db, NOISY_TO_QUIET_DB, doubt))


def _doubt_of_sound(speech: Speech, reading: Reading) -> float:
    explained_s = reading.end_s - reading.start_s
    weaknesses = (
        np.interp(speech.near_s - explained_s, *UNEXPLAINED_S),
        np.interp(speech.voiced_s, *VOICED_S),
        np.interp(speech.voice_chance, *VOICE_CHANCE),
        np.interp(speech.clarity_db, *FAINT_DB),
    )
    return float(max(weaknesses))


def judge(speech: Speech, hearings: Sequence[Sequence[Reading]], grammar: Grammar) -> Verdict:
    """Each hearing is the readings of the speech in one tint. All hearings have an equal say."""
    weighed: list[_Weighed] = []
    for readings in hearings:
        entries = [_weigh(reading, grammar) for reading in readings]
        total = _together(entries)
        weighed += (replace(entry, weight=entry.weight - total) for entry in entries)
    weighed.sort(key=lambda entry: -entry.weight)
    if not weighed:
        return Verdict()
    by_command: dict[str, list[_Weighed]] = {}
    for entry in weighed:
        if entry.meaning:
            by_command.setdefault(repr(entry.meaning.command), []).append(entry)
    best, second = [*sorted(by_command.values(), key=_together, reverse=True), [], []][:2]
    likeliest = weighed[0].reading
    words = grammar.without_wake_word(likeliest.words)
    end_s = likeliest.end_s if likeliest.words else math.inf
    unfinished, called = not weighed[0].meaning and grammar.begins(words), words != likeliest.words
    if not best:
        return Verdict(likeliest.words, end_s, unfinished, called)
    weight = _together(best)
    lead = weight - _together(entry for entry in weighed if entry not in best)
    meaning = best[0].meaning
    doubt = _doubt_of_sound(speech, best[0].reading) + _doubt_of_words(meaning, grammar.menu, speech.clarity_db)
    # With no rival in sight, the lead is only known to be as wide as the search.
    lead = min(lead, TALK_COST + CLEAR_LEAD) - doubt
    return Verdict(likeliest.words, end_s, unfinished, called, meaning, lead, weight - _together(second))


def doubt_of_speaker(speech: Speech, player_db: float) -> float:
    """`player_db` is the clarity of the last command."""
    below = np.interp(player_db - speech.clarity_db, *BELOW_PLAYER_DB)
    return float(min(below, np.interp(speech.clarity_db, *NEAR_ROOM_DB)))


def grade(verdict: Verdict, *, addressed: bool, since_talk_s: float, doubt: float) -> Grade:
    """`addressed`: by the button or the wake word, so that the speech is hardly talk. `doubt` is of the speaker."""
    lead = verdict.lead + (ADDRESSED_BONUS if addressed else -np.interp(since_talk_s, *SINCE_TALK_S) - doubt)
    if not verdict.meaning or lead < UNSURE_LEAD:
        return Grade.NEAR if lead >= NEAR_LEAD or (addressed and verdict.words) else Grade.TALK
    extra = COSTLY_EXTRA if verdict.meaning.form.costly else 0
    if lead < SURE_LEAD + extra or verdict.choice_lead < CHOICE_LEAD + extra:
        return Grade.UNSURE
    return Grade.CLEAR if addressed or lead >= CLEAR_LEAD else Grade.SURE
