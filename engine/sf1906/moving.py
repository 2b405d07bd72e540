"""The AI's pawn, from the year board over the six action cards, year after year."""

from engine.commands import YES_OR_NO, Command, Question
from engine.events import event
from engine.sf1906 import forms
from engine.sf1906.actions import STEP_FOR, name_action
from engine.sf1906.bonuses import year_bonus
from engine.sf1906.coins import add_coins
from engine.sf1906.offers import pick
from engine.sf1906.scoring import start_scoring
from engine.sf1906.snapshots import snapshot
from engine.sf1906.state import ACTION_CARDS, FIRST_YEAR, LAST_YEAR, RULES, YEAR_BOARD, YEAR_BOARD_COINS, Game
from engine.state import Turn

# Where the AI goes when the player stands on the space that it rolled.
BUMPED_TO = {1: 2, 2: 3, 3: 2}


def is_set_up(year: int, card: int) -> bool:
    return (year, card) == (FIRST_YEAR, YEAR_BOARD)


def _where_to(game: Game, year: int, card: int) -> Question:
    if is_set_up(year, card):
        return forms.roll_for("roll_to_start")
    if card == YEAR_BOARD:
        return forms.roll_for("roll_for_year_board", year=year)
    return forms.roll_for("roll_for_card", card=card)


@RULES.asks(_where_to)
def move(turn: Turn[Game], roll: Command, year: int, card: int) -> None:
    space = pick(turn, roll)
    turn.set(bumped=False)
    if not is_set_up(year, card):
        turn.set(before_move=snapshot(turn))
    land(turn, year, card, space)


def land(turn: Turn[Game], year: int, card: int, space: int) -> None:
    turn.set(year=year, card=card, ai_space=space)
    if card == YEAR_BOARD:
        _land_on_year_board(turn, space)
    else:
        action = turn.state.action_on(card, space)
        turn.say("lands_on_card", space=space, action=action)
        turn.then(STEP_FOR[action] if action else name_action(card, space), move_on())


def _land_on_year_board(turn: Turn[Game], space: int) -> None:
    turn.say("lands_on_year_board", space=space, coins=YEAR_BOARD_COINS[space])
    add_coins(turn, YEAR_BOARD_COINS[space])
    if turn.state.year == FIRST_YEAR:
        turn.say("player_takes_space")
    turn.then(year_bonus(), move_on())


@RULES.step
def move_on(turn: Turn[Game]) -> None:
    game = turn.state
    if game.card < ACTION_CARDS:
        turn.then(move(game.year, game.card + 1))
    elif game.year < LAST_YEAR:
        turn.then(move(game.year + 1, YEAR_BOARD))
    elif game.year == LAST_YEAR:
        turn.then(play_1912())
    else:
        turn.then(start_scoring())


@RULES.asks(lambda game: Question("play_1912", event("ask_1912"), YES_OR_NO))
def play_1912(turn: Turn[Game], answer: Command) -> None:
    played = answer.name == "yes"
    turn.say("extra_year", played=played)
    turn.then(move(LAST_YEAR + 1, YEAR_BOARD) if played else start_scoring())
