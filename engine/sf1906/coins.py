"""The AI's coin marker, which goes round and round the track."""

from engine.sf1906.state import Game
from engine.state import Turn


def add_coins(turn: Turn[Game], coins: int) -> None:
    """Follows the event that names the coins, and announces only the laps."""
    laps = turn.state.laps
    turn.set(coins=turn.state.coins + coins)
    if change := turn.state.laps - laps:
        turn.say("lap_gained" if change > 0 else "lap_lost", houses=abs(change), marker=turn.state.marker)


def pay(turn: Turn[Game], reason: str, coins: int) -> None:
    turn.say(reason, coins=coins)
    add_coins(turn, coins)
