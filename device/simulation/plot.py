"""The results as a picture. It needs matplotlib, which is the optional `plot` extra."""

import io
import logging
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from device.simulation.summary import Spread, Summary, label, percentile
from engine.errors import Failure, Mistake
from engine.simulation import Simulation

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Study: TypeAlias = tuple[Simulation[Any], Sequence[Summary]]

FORMATS = (".png", ".svg", ".pdf")
_BLUE, _ORANGE = "#3b75af", "#d9822b"
_WIDTH_INCHES, _ROW_INCHES, _MARGIN_INCHES, _LEAST_ROWS = 13, 0.32, 1.5, 8


def check(path: Path) -> None:
    """Finds, before any game is played, what would stop the plot from being written."""
    if path.suffix.lower() not in FORMATS:
        raise Mistake(f"--plot {path}: the name must end in one of: {', '.join(FORMATS)}")
    if path.is_dir() or not path.parent.is_dir():
        raise Mistake(f"--plot {path}: " + ("this is a folder" if path.is_dir() else "there is no such folder"))
    if not find_spec("matplotlib"):
        raise Failure(f"--plot needs matplotlib. Run: {sys.executable} -m pip install matplotlib")


def _boxes(axes: "Axes", spreads: Sequence[Spread], title: str, colour: str) -> None:
    for row, spread in enumerate(spreads):
        low, high = (percentile(spread.counts, percent) for percent in (25, 75))
        axes.plot((spread.p5, spread.p95), (row, row), color=colour)
        axes.barh(row, high - low, left=low, height=0.55, color=colour)
        axes.plot((spread.median,) * 2, (row - 0.35, row + 0.35), color="black")
    axes.use_sticky_edges = False
    axes.set(title=title, ylim=(len(spreads) - 0.4, -0.6), yticks=[], axisbelow=True)
    axes.set_xlabel("median, middle half, 9 games in 10")
    axes.locator_params(axis="x", integer=True, min_n_ticks=1)
    axes.grid(axis="x", alpha=0.3)


def _causes(axes: "Axes", simulation: Simulation[Any], summary: Summary) -> None:
    causes = dict(sorted(summary.causes.items(), key=lambda item: item[1].score_share))
    rows = range(len(causes))
    axes.barh([row + 0.2 for row in rows], [100 * c.score_share for c in causes.values()], 0.4, color=_BLUE)
    axes.barh([row - 0.2 for row in rows], [100 * c.length_share for c in causes.values()], 0.4, color=_ORANGE)
    axes.set_yticks(rows, list(causes))
    axes.legend((summary.measure, simulation.length_unit), loc="lower right")
    axes.set(title=f"Each {simulation.cause_unit}", xlabel="share of the variance as set, %", axisbelow=True)
    axes.grid(axis="x", alpha=0.3)
    axes.set_visible(bool(causes))


def draw(path: Path, studies: Sequence[Study]) -> None:
    # It reports a font cache being built, or a settings folder that it cannot write to, and needs neither.
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    from matplotlib.figure import Figure

    heights = [max(len(summaries), _LEAST_ROWS) * _ROW_INCHES + _MARGIN_INCHES for _, summaries in studies]
    figure = Figure(figsize=(_WIDTH_INCHES, sum(heights)), layout="constrained")
    grid = figure.subplots(len(studies), 3, squeeze=False, height_ratios=heights, width_ratios=(3, 2, 2))
    for (simulation, summaries), (scores, lengths, causes) in zip(studies, grid, strict=True):
        first = summaries[0]
        title = f"{first.game}: {first.measure}, {first.games:,} games a row"
        _boxes(scores, [summary.score for summary in summaries], title, _BLUE)
        scores.set_yticks(range(len(summaries)), [label(each, "\n") for each in summaries])
        _boxes(lengths, [summary.length for summary in summaries], simulation.length_unit.capitalize(), _ORANGE)
        _causes(causes, simulation, first)
    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix.lower().removeprefix("."))
    path.write_bytes(picture.getvalue())
