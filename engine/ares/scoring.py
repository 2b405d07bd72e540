"""The final sums."""

from engine.ares.boards import AROUND, listed
from engine.ares.prizes import MILESTONE_POINTS
from engine.ares.spaces import covered
from engine.ares.state import Game
from engine.state import Score


def _tile_points(game: Game, owner: str) -> dict[str, int]:
    if not game.options.map:
        return {"tiles": game.tally.ai_tile_score if owner == "ares" else game.tally.player_tile_score}
    greeneries = covered(game, "greenery")
    return {
        "greeneries": covered(game, "greenery", owner).bit_count(),
        "cities": sum((AROUND[city] & greeneries).bit_count() for city in listed(covered(game, "city", owner))),
    }


def award_total(game: Game, who: int) -> int:
    """`who` is 0 for Ares, and counts the humans from 1."""
    return sum(award.points[who] for award in game.awards if award.points)


def parts(game: Game, owner: str) -> dict[str, int]:
    """The lines of the score sheet, for "ares" or for the one "player"."""
    ares = owner == "ares"
    lines = {
        "rating": game.rating if ares else game.tally.player_rating,
        **_tile_points(game, owner),
        "milestones": MILESTONE_POINTS * sum(milestone.owner == owner for milestone in game.milestones),
        "awards": award_total(game, 0 if ares else 1),
    }
    if not ares or game.options.card_points:
        lines["cards"] = game.card_points if ares else game.tally.card_points
    return lines


def score(game: Game) -> Score:
    ai = sum(parts(game, "ares").values())
    if game.options.players > 1:
        return Score(ai, None, None)
    player = sum(parts(game, "player").values())
    # Ruling: the player wins a tie.
    return Score(ai, player, "player" if player >= ai else "ai")
