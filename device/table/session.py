"""Answers one input at a time. It has no threads and no clock: the loop brings it the inputs."""

import logging
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from device.saves.database import Damaged, NotSaved
from device.saves.records import Origin
from device.saves.store import InUse, Store
from device.settings import Settings
from device.table import choices, menus
from device.table.game import Game
from device.table.inputs import Line, Phrase, Press, Roll
from device.table.lobby import Lobby, title
from device.table.reply import Earcon, Reply
from device.table.wording import Wording
from engine import catalogue
from engine.commands import NEXT_TURN, ROLL, YES_OR_NO, Command, Form, check, command
from engine.errors import AutomaError, Mistake
from engine.events import Event, Refused, event
from speech import help
from speech.menu import HELP, REPEAT, RESUME, STATUS, UNDO, WHY, Menu, lobby_menu
from speech.parser import MAX_LINE_CHARS

_log = logging.getLogger(__name__)

# These change nothing, so they are answered even when they were begun under an earlier question.
_HARMLESS = (REPEAT, STATUS, HELP, WHY)
# After these the player needs the words that would do, not the question again.
_WRONG_WORDS = ("not_understood", "not_text", "too_long", "not_now", "not_an_option", "incomplete")
_SAY_WHAT_TO_DO = ("die_unreadable", "several_dice", "game_over")
_EARCONS: dict[str, Earcon] = {"voice": "heard", "camera": "die_seen", "gpio": "die_seen"}


@dataclass(frozen=True)
class Powers:
    """What only the program around the table can do or know. Without `shut_down`, the owner has not allowed it."""

    shut_down: Callable[[], None] | None = None
    can_hear: Callable[[str], bool] = lambda lang: True


@dataclass(frozen=True)
class _Pending:
    """A yes-or-no question of the table's own. It is not part of the game, and is not saved."""

    prompt: Event
    on_yes: Callable[[], Reply]


class Session:
    def __init__(
        self, store: Store, settings: Settings, given: Mapping[str, str] | None = None, powers: Powers | None = None
    ) -> None:
        """`given` are the `--set` options. Call `play`, `resume` or `offer` before the first input."""
        self.store = store
        self.choices = choices.Choices(store, settings)
        self.lobby = Lobby(store, settings, self.choices, given or {})
        self.game: Game | None = None
        self.serial = 0
        self.asleep = False
        # The error of the last write, until one succeeds.
        self.unsaved: NotSaved | None = None
        self._powers = powers or Powers()
        self._wording = Wording(store, self.choices)
        self._pending: _Pending | None = None
        self._asked_at = 0
        self._announcement: tuple[Event, ...] = ()
        self._lessons: frozenset[str] = frozenset()
        self._always_new = False
        self._die_was_unread = False
        self._helped = False
        self.menu: Menu

    # Opening a game

    def play(self, name: str, *, new: bool = False) -> Reply:
        """Resumes that game's unfinished save, or starts one."""
        automa = catalogue.load(name)
        if not new and (saved := self.lobby.unfinished(automa.name)):
            return self.resume(saved.id)
        game = self.lobby.new_game(automa, self.serial + 1)
        return self._sit_at(game, game.last.events)

    def resume(self, game_id: int) -> Reply:
        game = Game.resume(self.store, game_id)
        try:
            self.lobby.insist(game)
            last_said = self.store.announcement(game_id)
        except AutomaError:
            game.close()
            raise
        # The question that was open keeps its serial, so a phone that slept through a restart is still in step.
        self.serial = max(self.serial, self.store.game(game_id).serial - 1)
        opening = (event("resuming", game=title(game.automa.name)), *game.automa.resumed(game.state))
        return self._sit_at(game, (*opening, *([event("last_said")] if last_said else []), *last_said))

    def offer(self, *events: Event, new: bool = False) -> Reply:
        """Asks which game. With `new`, the one named is started afresh."""
        self._always_new = new
        return self._sit_at(None, events)

    def _sit_at(self, game: Game | None, events: Sequence[Event]) -> Reply:
        if self.game:
            self.game.close()
        self.game = game
        self._always_new = self._always_new and not game
        rolls_itself = game and self.choices.now.virtual_die and "die" in game.automa.kinds and game.question
        return self._announce([*events, *([event("chose_virtual_die")] if rolls_itself else [])])

    # Inputs

    def take(self, item: Line | Phrase | Roll | Press) -> Reply | None:
        """None if the input is not worth an answer. One that is refused changes nothing."""
        try:
            if isinstance(item, Roll):
                return self._take_roll(item)
            if isinstance(item, Press):
                form = RESUME if RESUME in self.menu.answers else NEXT_TURN
                return self._carry_out(form, Command(form.name), "typed")
            return self._take_words(item)
        except Refused as refusal:
            return self._refuse(refusal, by_voice=isinstance(item, Phrase))
        except AutomaError as error:
            _log.error("%s", error)
            self.unsaved = error if isinstance(error, NotSaved) else self.unsaved
            codes = {NotSaved: "not_saved", Damaged: "damaged", InUse: "in_use", Mistake: "bad_setting"}
            code = next((code for kind, code in codes.items() if isinstance(error, kind)), "failed")
            return self._refuse(Refused(code), detail=str(error))

    def _take_roll(self, roll: Roll) -> Reply | None:
        if not self.game or "die" not in self.game.automa.kinds or self.choices.now.virtual_die:
            return None
        question = self.game.question
        wanted = question is not None and question.kind == "die"
        if not wanted or roll.serial < self._asked_at:
            if roll.value is None or question is None:
                return None
            raise Refused("stale" if wanted else "no_die_wanted")
        if roll.value is None:
            self._die_was_unread = roll.dice <= 1
            raise Refused("several_dice", count=roll.dice) if roll.dice > 1 else Refused("die_unreadable")
        return self._carry_out(ROLL, command(ROLL.name, face=roll.value), roll.source)

    def _take_words(self, item: Line | Phrase) -> Reply | None:
        stale = item.serial not in (None, self.serial)
        if stale and isinstance(item, Line):
            raise Refused("stale")
        if any(unicodedata.category(c) in ("Cc", "Cs") and not c.isspace() for c in item.text[:MAX_LINE_CHARS]):
            raise Refused("not_text")
        try:
            form, given = self.menu.parse(item.text)
        except Refused as refusal:
            over = refusal.code == "not_understood" and self.menu.asking is None
            raise Refused("stale") if stale else Refused("game_over") if over else refusal from None
        if isinstance(item, Line):
            return self._carry_out(form, given, "typed")
        if self.asleep and given.name != "wake":
            return None
        # "Did you say…?" may have come and gone since the speech began, with the same question still beneath it.
        if stale and form not in _HARMLESS and (item.serial < self._asked_at or form in YES_OR_NO):
            raise Refused("stale")
        if item.sure:
            return self._carry_out(form, given, "voice")
        if form in YES_OR_NO:
            raise Refused("unsure")
        check(given, [form])
        words = self.menu.book.phrase(form, given)
        return self._ask(event("ask_did_you_say", words=words), lambda: self._carry_out(form, given, "voice"))

    def _carry_out(self, form: Form, given: Command, source: str) -> Reply:
        heard = self.menu.book.phrase(form, given)
        helped, self._helped = self._helped, False
        if form is HELP:
            self._helped = not helped
            reply = self._reply(help.more_help(self.menu) if helped else help.first_help(self.menu))
        elif form in _HARMLESS:
            reply = self._look(form)
        elif self._pending and form in (*YES_OR_NO, UNDO):
            # "Undo" takes back the question, and not the good move before it.
            reply = self._settle(self._pending, given)
        else:
            reply = self._command_to_box(given, source) or self._command_to_game(form, given, source)
        return replace(reply, heard=heard, earcon=_EARCONS.get(source))

    def repeat(self) -> Reply:
        return self._reply([*(() if self._pending else self._announcement), *self._prompt()], self._lessons)

    def _look(self, form: Form) -> Reply:
        if form is REPEAT:
            return self.repeat()
        if form is STATUS:
            return self._reply([*(self.game.automa.status(self.game.state) if self.game else ()), *self._prompt()])
        reasons = self._wording.why((*self._announcement, *self._prompt()), self.menu.game)
        return replace(self._reply([event("why")]), say=reasons) if reasons else self._reply([event("no_reason")])

    def _command_to_box(self, given: Command, source: str) -> Reply | None:
        if given.name in choices.COMMANDS:
            if given.name == "language" and source == "voice" and not self._powers.can_hear(given.args["language"]):
                raise Refused("no_model")
            chosen = self.choices.take(given)
            self._update_menu()
            return self._reply([chosen, *(self._prompt() if given.name == "language" else ())])
        match given.name:
            case "sleep" | "wake":
                self.asleep = given.name == "sleep"
                return self._reply([event("asleep")] if self.asleep else [event("awake"), *self._prompt()])
            case "results":
                # They name every game, which the wording of the game in hand cannot.
                finished = tuple(self.lobby.results())
                return replace(self._reply(()), events=finished, say=self._wording.say(finished, None))
            case "shut_down":
                if not self._powers.shut_down:
                    raise Refused("shut_down_not_allowed")
                return self._ask(event("ask_shut_down"), self._shut_down)
            case "new_game" if self.game and self.game.question:
                return self._ask(event("ask_leave_game"), lambda: self.offer(event("game_kept")))
            case "new_game":
                return self.offer()
            case "start" if self.game and self.game.question:
                return self._ask(event("ask_leave_game"), lambda: self.play(given.args["game"], new=True))
            case "start":
                return self.play(given.args["game"], new=True)
        return None

    def _command_to_game(self, form: Form, given: Command, source: str) -> Reply:
        if not self.game:
            return self._command_to_lobby(form, given)
        game, serial = self.game, self.serial + 1
        question = game.question
        if given.name == NEXT_TURN.name and (self._pending or not question or NEXT_TURN not in question.answers):
            if self.menu.asking != "die" or not self.choices.now.virtual_die:
                return self._reply([*self._prompt(), *self._owed()])
            form, given, source = ROLL, game.virtual_roll(), "virtual"
        if given.name == "undo":
            return replace(self._moved(game.undo(self._last_words(game), serial)), interrupts=True)
        if given.name == "correct_roll":
            check(given, [form])
            return replace(self._moved(game.correct_roll(given.args["face"], serial)), interrupts=True)
        face = given.args["face"] if form == ROLL else None
        unread = face is not None and self._die_was_unread and source in ("voice", "typed")
        return self._moved(game.play(given, Origin(self.menu.typed(form, given), source, face, unread), serial))

    def _command_to_lobby(self, form: Form, given: Command) -> Reply:
        if given.name == NEXT_TURN.name:
            return self._reply(self._prompt())
        check(given, [form] if form in (*self.menu.offered, RESUME) else [])
        if given.name == "set":
            return self._announce([self.lobby.choose_by_voice(form, given)])
        if form is not RESUME:
            return self.play(given.args["game"], new=self._always_new)
        if not (saved := self.lobby.unfinished()):
            raise Refused("nothing_to_resume")
        return self.resume(saved.id)

    def _shut_down(self) -> Reply:
        if self._powers.shut_down:
            self._powers.shut_down()
        self._open_again(None)
        return self._reply([event("shutting_down")])

    def _last_words(self, game: Game) -> str | None:
        """The game's last input in the player's language."""
        menu = menus.game_menu(self.menu.lang, game.automa, game.state_before_last(), just_rolled=False)
        try:
            return menu.book.phrase(*menu.parse(game.last.origin.typed or ""))
        except Refused:
            return None

    # Questions

    def _ask(self, prompt: Event, on_yes: Callable[[], Reply]) -> Reply:
        self._open_again(_Pending(prompt, on_yes))
        return self._reply([prompt])

    def _settle(self, pending: _Pending, answer: Command) -> Reply:
        self._open_again(None)
        return pending.on_yes() if answer.name == "yes" else self._reply([event("never_mind"), *self._prompt()])

    def _open_again(self, pending: _Pending | None) -> None:
        self._pending = pending
        self.serial += 1
        self._update_menu()

    def _moved(self, events: Sequence[Event]) -> Reply:
        self.unsaved = None
        return self._announce(events)

    def _announce(self, events: Sequence[Event]) -> Reply:
        self._open_again(None)
        self._asked_at, self._die_was_unread = self.serial, False
        self._announcement = tuple(events)
        said = (*events, *self._prompt())
        self._lessons = self._wording.teach(said, self.menu.game)
        return self._reply(said, self._lessons)

    def _update_menu(self) -> None:
        lang, game = self.choices.now.lang, self.game
        if game:
            menu = menus.game_menu(lang, game.automa, game.state, game.just_rolled)
        else:
            menu = lobby_menu(lang, can_resume=self.lobby.unfinished() is not None)
        self.menu = menus.confirming(menu) if self._pending else menu

    def _prompt(self) -> list[Event]:
        if self._pending:
            return [self._pending.prompt]
        if not self.game:
            return [self.lobby.prompt()]
        question = self.game.question
        return [question.prompt if question else event("game_over")]

    def _owed(self) -> list[Event]:
        return [event("die_owed")] if self.menu.asking == "die" else help.may_say(self.menu) if self.menu.asking else []

    # Replies

    def _reply(self, events: Sequence[Event], lessons: frozenset[str] = frozenset()) -> Reply:
        game = self.game
        return Reply(
            self.serial,
            self._wording.say(events, self.menu.game, lessons),
            tuple(events),
            game.automa.view(game.state) if game else {},
            self.menu,
            tuple(game.automa.panels(game.state)) if game else (),
        )

    def _refuse(self, refusal: Refused, *, by_voice: bool = False, detail: str = "") -> Reply:
        # The number may have been a correction's, whose range is not that of the open question.
        instead = [] if refusal.code == "out_of_range" else help.may_say(self.menu)
        if refusal.code in _WRONG_WORDS:
            after = instead
        elif refusal.code in _SAY_WHAT_TO_DO:
            after = instead = []
        else:
            after = self._prompt()
        message = self._wording.say([refusal.event, *([] if detail else instead)], self.menu.game)
        error = {"code": refusal.code, "message": " ".join(f"{message} {detail}".split())}
        return replace(self._reply([refusal.event, *after]), error=error, earcon="not_understood" if by_voice else None)

    def log(self, most: int) -> list[tuple[str | None, str]]:
        """The game's latest inputs, oldest first: each in its typed English form, with what was said of it."""
        if not self.game:
            return []
        moves = self.store.moves(self.game.id, self.game.last.number - most + 1)
        return [(move.origin.typed, self._wording.say(move.events, self.menu.game)) for move in moves]
