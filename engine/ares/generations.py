"""The course of the game: set-up, then in each generation Ares's cards and the player's turn."""

from engine.ares import prizes
from engine.ares.deck import turn_card
from engine.ares.ending import begin_ending
from engine.ares.forms import turn_forms
from engine.ares.neutral import neutral_tiles
from engine.ares.placing import pause_before
from engine.ares.state import Game, Play, rules
from engine.ares.tags import play_card
from engine.commands import YES_OR_NO, Command, Question
from engine.events import Event
from engine.state import Step

CARDS_A_GENERATION = 4
CARDS_IN_A_RAGE = 10
RAGE_GENERATION = 15
RAGE_GENERATION_WITH_PRELUDE = 13

_FIRST_PROMPT, _LATER_PROMPT = Event("ask_player_turn"), Event("ask_more_reports")
_CONFIRM_PASS = Question("confirm", Event("ask_pass"), YES_OR_NO)


def rage_generation(game: Game) -> int:
    return RAGE_GENERATION_WITH_PRELUDE if "prelude" in game.options.expansions else RAGE_GENERATION


@rules.step
def set_up(turn: Play) -> None:
    game, options = turn.state, turn.state.options
    turn.say("set_up", board=options.board, deck=options.deck, humans=options.players, rage=rage_generation(game))
    turn.then(*(neutral_tiles(game) if options.neutral_tiles else ()), begin_generation())


@rules.step
def begin_generation(turn: Play) -> None:
    game = turn.state
    if game.pause_due and game.options.deck == "virtual":
        pause_before(turn, Step("begin_generation"))
        return
    count = CARDS_IN_A_RAGE if game.generation >= rage_generation(game) else CARDS_A_GENERATION
    turn.say("generation_begins", generation=game.generation, cards=count)
    if game.generation == rage_generation(game):
        turn.say("rage_begins", cards=count)
    cards = [step for nth in range(1, count + 1) for step in (turn_card(game, "play", nth, count), play_card())]
    turn.then(*cards, player_turn())


def _ask_player(game: Game) -> Question:
    forms = turn_forms(game.options.map, prizes.open_milestones(game), prizes.open_awards(game))
    return Question("player_turn", _LATER_PROMPT if game.reported else _FIRST_PROMPT, forms)


@rules.asks(_ask_player)
def player_turn(turn: Play, command: Command) -> None:
    """Only passing comes here. Reports leave the question open."""
    if command.name == "pass" or turn.state.reported:
        _end_generation(turn)
    else:
        turn.then(confirm_pass())


@rules.asks(lambda game: _CONFIRM_PASS)
def confirm_pass(turn: Play, command: Command) -> None:
    if command.name == "yes":
        _end_generation(turn)
    else:
        turn.then(player_turn())


def _end_generation(turn: Play) -> None:
    game = turn.state
    turn.say("production", humans=game.options.players)
    if game.terraformed:
        begin_ending(turn)
    else:
        turn.set(generation=game.generation + 1, reported=False)
        turn.then(begin_generation())
