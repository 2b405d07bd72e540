"""The listener: takes a stream of frames, and gives the commands that were spoken in it."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from speech.listening.activity import LEAD_IN_FRAMES, LEAD_OUT_FRAMES, ONSET_FRAMES, Activity, Speech, Utterance
from speech.listening.audio import FRAME_S, Samples
from speech.listening.interpreter import Interpreter, with_every_answer
from speech.listening.judge import UNSURE_LEAD, Grade, Verdict, doubt_of_speaker, grade
from speech.listening.outcomes import Heard, Missed, Outcome, Situation
from speech.menu import WAKE

# The pause that ends an utterance. It is read halfway through that pause, so the reading adds no delay.
OVER_AFTER_S = 0.38
# The recogniser knows better than the network where the last word ended, within this much.
MOST_TRIMMED_S = 0.13
# "City row three ... space four": the start of a command waits this long for the rest.
THINKING_S = 1.5
# A command that is not clear, or that may go on, waits this long to see what follows it.
HOLD_S = 0.9
# Speech this long that is no command shows that a doubtful word just before it was talk too.
SENTENCE_S = 1.2
SENTENCE_WORDS = 4
LONGEST_COMMAND_S = 12.0
# Speech that begins this soon after speech that was not listened to may be only the end of a command.
RUNS_ON_S = 0.2
# After the wake word alone, or a phrase that the box must ask about, the wake word is not needed.
ATTENTIVE_S = 8.0
# How long the player's voice is expected to stand as far above the room as it last did.
SAME_ROOM_S = 60.0


@dataclass
class _Turn:
    """What is known of an utterance, from its speech up to frame `read_to`."""

    situation: Situation
    start_s: float
    # Some of it may have been lost, and "twenty four" would be heard as "four".
    damaged: bool
    read_to: int = 0
    end_s: float = 0.0
    speech: Speech | None = None
    verdict: Verdict = field(default_factory=Verdict)
    # Whether `speech` and `verdict` take in the turn before.
    joined: bool = False

    @property
    def is_sentence(self) -> bool:
        verdict = self.verdict
        is_long = self.end_s - self.start_s >= SENTENCE_S
        return is_long and verdict.lead < UNSURE_LEAD and not verdict.unfinished and not verdict.called


@dataclass(frozen=True)
class _Held:
    """A turn that is over, but that the next one may still go on from or discredit."""

    turn: _Turn
    outcome: Outcome | None
    until_s: float
    doubtful: bool


class Listener:
    """For one stream, in the interpreter's language."""

    def __init__(self, interpreter: Interpreter) -> None:
        self.interpreter = interpreter
        self._activity = Activity()
        self._situations: deque[Situation] = deque(maxlen=ONSET_FRAMES)
        self._turn: _Turn | None = None
        self._held: _Held | None = None
        self._talked_s = self._attentive_s = self._unheard_s = self._commanded_s = -math.inf
        self._player_db = 0.0

    @property
    def now_s(self) -> float:
        return self._activity.frames_seen * FRAME_S

    @property
    def attentive(self) -> bool:
        """Whether a command would be taken without the wake word."""
        return not self.interpreter.wake_word or self.now_s < self._attentive_s

    def hear(self, frames: Iterable[Samples], situation: Situation) -> Iterator[Outcome]:
        """A whole stream in one situation."""
        yield from filter(None, (self.feed(frame, situation) for frame in frames))
        yield from iter(self.finish, None)

    def feed(self, frame: Samples, situation: Situation) -> Outcome | None:
        self._situations.append(situation)
        self._activity.feed(frame)
        if not (utterance := self._activity.utterance):
            return self._release() if self._held and self.now_s >= self._held.until_s else None
        if not self._turn:
            start_s = utterance.start * FRAME_S
            self._turn = _Turn(self._situations[0], start_s, damaged=start_s < self._unheard_s + RUNS_ON_S)
        if self._activity.pause_frames < LEAD_OUT_FRAMES:
            return None
        if earlier := self._read(utterance, self._turn):
            return earlier
        return self._conclude(self._turn) if self.now_s >= self._turn.end_s + OVER_AFTER_S else None

    def finish(self) -> Outcome | None:
        """Takes all speech as over, at the end of the stream or of a button press. Call it until it gives None."""
        utterance, turn = self._activity.utterance, self._turn
        if utterance and turn and (outcome := self._read(utterance, turn) or self._conclude(turn)):
            return outcome
        return self._release()

    def skip(self, frame: Samples) -> Outcome | None:
        """In place of `feed`, for a frame that may hold the box's own voice. Speech that runs into it is dropped."""
        if not self._activity.pause_frames:
            self._turn = None
        outcome = self.finish()
        if self.now_s < self._attentive_s:
            self._attentive_s += FRAME_S
        self._turn = None
        if self._activity.skip(frame):
            self._unheard_s = self.now_s
        return outcome

    def lost_sound(self) -> None:
        """Some frames never came, so the speech in progress cannot be trusted."""
        self._unheard_s = self.now_s
        if self._turn:
            self._turn.damaged = True

    def catch_up(self, situation: Situation) -> None:
        """For a recording, which stood still while the table answered: speech already begun is meant for this."""
        self._situations.extend([situation] * ONSET_FRAMES)
        if self._turn:
            self._turn = _Turn(situation, self._turn.start_s, self._turn.damaged)

    def _read(self, utterance: Utterance, turn: _Turn) -> Outcome | None:
        """Brings the turn's verdict up to date. Returns the outcome of the turn before, if that settles it."""
        if turn.read_to != utterance.end:
            # However talk goes on, it will not become a command, and reading it again would be wasted.
            is_talk = turn.is_sentence and len(turn.verdict.words) >= SENTENCE_WORDS
            turn.read_to, turn.end_s, turn.joined = utterance.end, utterance.end * FRAME_S, False
            if utterance.too_long:
                turn.verdict = Verdict()
            elif not is_talk:
                turn.speech = utterance.speech()
                turn.verdict = self.interpreter.read(turn.speech, turn.situation.menu)
                spoken_s = (utterance.start - LEAD_IN_FRAMES) * FRAME_S + turn.verdict.end_s
                turn.end_s = min(turn.end_s, max(spoken_s, turn.end_s - MOST_TRIMMED_S))
                self._join(turn)
        if not self._held or turn.joined:
            return None
        if self._held.doubtful and turn.is_sentence and not self._answers_ahead(turn):
            self._held, self._talked_s = None, turn.start_s
        return self._release()

    def _answers_ahead(self, turn: _Turn) -> bool:
        """A quick player, or a recording, may already be answering the next question."""
        if turn.speech is None or not turn.verdict.words:
            return False
        return self.interpreter.read(turn.speech, with_every_answer(turn.situation.menu)).lead >= UNSURE_LEAD

    def _join(self, turn: _Turn) -> None:
        before = self._held.turn if self._held else None
        if not (before and before.speech and turn.speech) or turn.end_s - before.start_s > LONGEST_COMMAND_S:
            return
        if before.verdict.unfinished or (before.verdict.meaning and before.verdict.meaning.may_go_on):
            speech = before.speech.then(turn.speech)
            whole = self.interpreter.read(speech, before.situation.menu)
            is_longer = len(whole.words) > max(len(before.verdict.words), len(turn.verdict.words))
            if is_longer and (whole.lead >= UNSURE_LEAD or whole.unfinished):
                turn.speech, turn.verdict, turn.joined = speech, whole, True

    def _conclude(self, turn: _Turn) -> Outcome | None:
        self._activity.close()
        if self._held:
            before = self._held.turn
            turn.situation, turn.start_s = before.situation, before.start_s
            turn.damaged |= before.damaged
        self._turn = self._held = None
        verdict = turn.verdict
        if verdict.called and verdict.words == self.interpreter.wake_word:
            self._attentive_s = self.now_s + ATTENTIVE_S
            return None
        addressed = turn.situation.pressed or verdict.called or turn.start_s < self._attentive_s
        graded = self._grade(turn, addressed)
        if turn.is_sentence or (graded <= Grade.NEAR and verdict.words and not verdict.unfinished):
            self._talked_s = turn.end_s
        may_go_on = verdict.meaning and verdict.meaning.may_go_on
        outcome = self._outcome(turn, graded, addressed)
        is_short_list = may_go_on and verdict.meaning and verdict.meaning.unlikely
        wait_s = THINKING_S if is_short_list or (verdict.unfinished and graded < Grade.SURE) else HOLD_S
        self._held = _Held(turn, outcome, turn.end_s + wait_s, doubtful=outcome is not None and graded < Grade.CLEAR)
        return self._release() if graded is Grade.CLEAR and not may_go_on else None

    def _grade(self, turn: _Turn, addressed: bool) -> Grade:
        doubt = 0.0
        if turn.speech and turn.start_s - self._commanded_s < SAME_ROOM_S:
            doubt = doubt_of_speaker(turn.speech, self._player_db)
        graded = grade(turn.verdict, addressed=addressed, since_talk_s=turn.start_s - self._talked_s, doubt=doubt)
        if turn.speech and graded >= Grade.SURE:
            self._commanded_s, self._player_db = turn.end_s, turn.speech.clarity_db
        return graded

    def _outcome(self, turn: _Turn, graded: Grade, addressed: bool) -> Outcome | None:
        meaning = turn.verdict.meaning
        sure = graded >= Grade.SURE and not turn.damaged
        if turn.situation.asleep:
            wakes = meaning is not None and meaning.form == WAKE and sure
            return Heard(meaning, sure, turn.situation, turn.start_s, turn.end_s) if meaning and wakes else None
        if graded is Grade.TALK or (self.interpreter.wake_word and not addressed):
            return None
        # A lone "nine" at the die gets an earcon, where "roll nine" gets the reason.
        if not meaning or graded is Grade.NEAR or not (meaning.legal or (sure and " " in meaning.text)):
            return Missed()
        return Heard(meaning, sure, turn.situation, turn.start_s, turn.end_s)

    def _release(self) -> Outcome | None:
        outcome, self._held = self._held.outcome if self._held else None, None
        if isinstance(outcome, Heard) and self.interpreter.wake_word:
            self._attentive_s = -math.inf if outcome.sure else self.now_s + ATTENTIVE_S
        return outcome
