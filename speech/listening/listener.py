"""The listener: takes a stream of frames, and gives the commands that were spoken in it."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from engine.text import excerpt
from speech.listening import judge
from speech.listening.activity import ONSET_FRAMES, Activity, Utterance
from speech.listening.audio import FRAME_S, Samples
from speech.listening.grammar import Grammar
from speech.listening.judge import Verdict
from speech.listening.outcomes import Heard, Missed, Outcome, Situation
from speech.listening.phrases import Lexicon
from speech.listening.recogniser import Recogniser
from speech.menu import WAKE, Menu
from speech.phrasebook import phrasebook

# An utterance is read after a short pause, while the listener still waits to see whether it is really over.
READ_AFTER_S = 0.19
OVER_AFTER_S = 0.38
# The recogniser knows better than the network where the last word ended, within this much.
MOST_TRIMMED_S = 0.13
# "City row three ... space four": the start of a command waits this long for the rest.
THINKING_S = 1.5
# Speech that follows talk this closely is likely to be more of it.
AFTER_TALK_S = 1.5
# After the wake word alone, or a phrase that the box must ask about, the wake word is not needed.
ATTENTIVE_S = 8.0
CACHED_GRAMMARS = 16
MOST_WORDS_NAMED = 40


@dataclass
class _Turn:
    """What is known of an utterance. `verdict` holds for the speech up to frame `read_to`."""

    situation: Situation
    start_s: float
    # Its beginning may have been lost: "twenty four" would be heard as "four".
    damaged: bool
    verdict: Verdict | None = None
    read_to: int = 0
    end_s: float = 0.0
    sound: Samples | None = None
    is_talk: bool = False


class Listener:
    """For one stream and one language. A `wake_word` that the model lacks is not asked for: see `wake_word_fault`."""

    def __init__(self, recogniser: Recogniser, lang: str, wake_word: str = "") -> None:
        self.lang = lang
        self._recogniser = recogniser
        self._lexicon = cache(lambda game: Lexicon(phrasebook(lang, game), recogniser.knows))
        self.wake_word = Lexicon(phrasebook(lang, None), recogniser.knows).spoken(wake_word) or ()
        self.wake_word_fault = None
        if wake_word.strip() and not self.wake_word:
            self.wake_word_fault = (
                f'the {lang} speech model lacks the wake word "{excerpt(wake_word)}", so none is asked for. '
                "Choose a commoner word."
            )
        self._named: set[str] = set()
        self._grammar = lru_cache(CACHED_GRAMMARS)(lambda menu: Grammar(menu, self._lexicon(menu.game), self.wake_word))
        self.restart()

    def restart(self) -> None:
        """Begins another stream."""
        self._activity = Activity()
        self._situations: deque[Situation] = deque(maxlen=ONSET_FRAMES)
        self._turn: _Turn | None = None
        self._unfinished: _Turn | None = None
        self._talked_s = self._attentive_s = self._deaf_s = -np.inf

    @property
    def now_s(self) -> float:
        return self._activity.frames_seen * FRAME_S

    @property
    def attentive(self) -> bool:
        """Whether a command would be taken without the wake word."""
        return not self.wake_word or self.now_s < self._attentive_s

    def check(self, menu: Menu) -> str | None:
        """Gets ready for a menu. Returns a line naming its words that the model lacks, each of them only once."""
        self._grammar(menu)
        if not (words := sorted(self._lexicon(menu.game).missing - self._named)):
            return None
        self._named.update(words)
        more = f" and {len(words) - MOST_WORDS_NAMED} more" if len(words) > MOST_WORDS_NAMED else ""
        return (
            f"the {self.lang} speech model lacks these words: {', '.join(words[:MOST_WORDS_NAMED])}{more}. "
            "Say those commands another way, or type them."
        )

    def hear(self, frames: Iterable[Samples], situation: Situation) -> Iterator[Outcome]:
        """A whole stream in one situation."""
        self.restart()
        yield from filter(None, (self.feed(frame, situation) for frame in frames))
        yield from filter(None, [self.finish()])

    def feed(self, frame: Samples, situation: Situation) -> Outcome | None:
        self._situations.append(situation)
        self._activity.feed(frame)
        if not (utterance := self._activity.utterance):
            return None
        if not self._turn:
            start_s = utterance.start * FRAME_S
            self._turn = _Turn(self._situations[0], start_s, damaged=start_s < self._deaf_s + FRAME_S * 1.5)
        if self._activity.pause_frames * FRAME_S < READ_AFTER_S:
            return None
        self._read(utterance, self._turn)
        return self.finish() if self.now_s >= self._turn.end_s + OVER_AFTER_S else None

    def skip(self) -> Outcome | None:
        """In place of `feed`, for a frame that may hold the box's own voice. Speech that runs into it is dropped."""
        if self._turn and not self._activity.pause_frames:
            self._turn = None
        outcome = self.finish()
        self._activity.skip()
        self._unfinished, self._deaf_s = None, self.now_s
        if self._attentive_s > self.now_s - FRAME_S:
            self._attentive_s += FRAME_S
        return outcome

    def lost_sound(self) -> None:
        """Some frames never came, so the speech in progress cannot be trusted."""
        self._deaf_s = self.now_s
        if self._turn:
            self._turn.damaged = True

    def finish(self) -> Outcome | None:
        """Takes the speech in progress as over: the stream has ended, or the talk button was let go."""
        utterance, turn = self._activity.utterance, self._turn
        self._activity.close()
        self._turn = None
        if not utterance or not turn:
            return None
        self._read(utterance, turn)
        return self._conclude(turn)

    def _read(self, utterance: Utterance, turn: _Turn) -> None:
        if turn.read_to == utterance.end:
            return
        turn.read_to, turn.end_s, turn.verdict = utterance.end, utterance.end * FRAME_S, None
        if turn.is_talk or utterance.too_long:
            return
        grammar = self._grammar(turn.situation.menu)
        turn.sound = np.concatenate(utterance.frames)
        turn.verdict = verdict = self._judge(turn.sound, grammar)
        if verdict.words:
            spoken_s = utterance.first * FRAME_S + verdict.end_s
            turn.end_s = min(turn.end_s, max(spoken_s, turn.end_s - MOST_TRIMMED_S))
        begun = self._unfinished
        if begun and begun.sound is not None and turn.start_s < begun.end_s + THINKING_S:
            joined = np.concatenate([begun.sound, turn.sound])
            whole = self._judge(joined, grammar)
            is_longer = len(whole.words) > len(verdict.words)
            if is_longer and (whole.lead >= judge.UNSURE_LEAD or whole.unfinished):
                turn.verdict, turn.sound = replace(whole, joined=True), joined
        # Whatever follows within this utterance, it will not be a command, and reading it again would be wasted.
        turn.is_talk = turn.verdict.is_plain_talk

    def _judge(self, sound: Samples, grammar: Grammar) -> Verdict:
        return judge.judge(self._recogniser.read(sound, grammar.sentences), grammar)

    def _conclude(self, turn: _Turn) -> Outcome | None:
        verdict, situation = turn.verdict, turn.situation
        begun, self._unfinished = self._unfinished, None
        if begun and verdict and verdict.joined:
            turn.situation, turn.start_s, turn.damaged = begun.situation, begun.start_s, begun.damaged or turn.damaged
        elif begun:
            self._talked_s = begun.end_s
        if verdict is None:
            self._talked_s = turn.end_s
            return Missed() if situation.pressed and not situation.asleep else None
        if self.wake_word and verdict.words == self.wake_word:
            self._attentive_s = self.now_s + ATTENTIVE_S
            return None
        addressed = situation.pressed or verdict.called or turn.start_s < self._attentive_s
        after_talk = turn.start_s < self._talked_s + AFTER_TALK_S
        grade = judge.grade(verdict, addressed=addressed, after_talk=after_talk)
        if verdict.unfinished and grade is not judge.Grade.SURE:
            self._unfinished = turn if turn.end_s - turn.start_s < ATTENTIVE_S else None
            return None
        if grade <= judge.Grade.NEAR and verdict.words:
            self._talked_s = turn.end_s
        return self._outcome(turn, verdict, grade, addressed)

    def _outcome(self, turn: _Turn, verdict: Verdict, grade: judge.Grade, addressed: bool) -> Outcome | None:
        meaning = verdict.meaning
        sure = grade is judge.Grade.SURE and not turn.damaged
        if turn.situation.asleep:
            if not (meaning and meaning.form == WAKE and grade is judge.Grade.SURE):
                return None
            sure = True
        elif grade is judge.Grade.TALK or (self.wake_word and not addressed):
            return None
        if grade is judge.Grade.NEAR or not meaning or not (sure or meaning.legal):
            return Missed()
        self._attentive_s = -np.inf if sure or not self.wake_word else self.now_s + ATTENTIVE_S
        return Heard(meaning, sure, turn.situation, turn.start_s, turn.end_s)
