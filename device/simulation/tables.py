"""The results as tables for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from device.simulation.summary import WIN_PERCENTS, Spread, Summary, label
from engine.simulation import Simulation

# A length that came up less often than this says little about the score.
LEAST_SHARE_OF_GAMES = 0.02


def _table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[RenderableType]:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for nth, heading in enumerate(headings):
        table.add_column(heading, justify="right" if nth else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    yield Text(f"\n{title}", style="bold")
    yield table


def _cells(spread: Spread) -> tuple[str, str, str]:
    return f"{spread.mean:.1f}", f"{spread.sd:.1f}", f"{spread.p5} to {spread.p95}"


def _origins(simulation: Simulation[Any], first: Summary) -> Iterator[RenderableType]:
    measure, unit = first.measure.capitalize(), simulation.length_unit
    yield from _table(
        f"What the {first.measure} is made of, as set",
        ("Part", "Mean", "SD", "Share of the variance"),
        ((name, f"{part.mean:.1f}", f"{part.sd:.1f}", f"{part.share:z.0%}") for name, part in first.parts.items()),
    )
    lengths_vary = first.length.sd > 0
    if first.causes:
        causes = sorted(first.causes.items(), key=lambda item: -item[1].score_share)
        headings = ("", measure, "Share of its variance", unit.capitalize(), "Share of their variance")
        rows = [
            (name, f"{c.score:+z.2f}", f"{c.score_share:z.0%}", f"{c.length:+z.2f}", f"{c.length_share:z.0%}")
            for name, c in causes
        ]
        shown = None if lengths_vary else 3
        title = f"What one more {simulation.cause_unit} does, as set"
        yield from _table(title, headings[:shown], (row[:shown] for row in rows))
    if lengths_vary:
        shares = {length: count / first.games for length, count in first.length.counts.items()}
        yield from _table(
            f"{measure} by the length of the game, as set",
            (unit.capitalize(), "Games", "Mean", "SD", "9 games in 10"),
            (
                (length, f"{shares[length]:.0%}", *_cells(spread))
                for length, spread in first.score_by_length.items()
                if shares[length] >= LEAST_SHARE_OF_GAMES
            ),
        )


def tables(simulation: Simulation[Any], summaries: Sequence[Summary]) -> Iterator[RenderableType]:
    """The first summary is the set-up that was asked for."""
    first, is_margin = summaries[0], simulation.measure == "margin"
    yield Text(f"{first.game}: {first.games:,} games for each row, seed {first.seed}", style="bold")
    yield Text("As set: " + " ".join(f"{name}={text}" for name, text in first.settings.items()))
    yield from _table(
        "What the automa adds to its base score" if is_margin else "The automa's score",
        ("Set-up", "Mean", "SD", "9 in 10", simulation.length_unit.capitalize(), "SD", "9 in 10"),
        ((label(summary), *_cells(summary.score), *_cells(summary.length)) for summary in summaries),
    )
    yield from _table(
        f"The {'lead over its base score' if is_margin else 'score'} that beats it, and how often",
        ("Set-up", *(f"{percent}%" for percent in WIN_PERCENTS)),
        ((label(summary), *summary.to_win.values()) for summary in summaries),
    )
    yield from _origins(simulation, first)
