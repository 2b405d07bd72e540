"""The mapped city, and the AI's search through it."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.events import Event, event
from engine.sf1906.forms import box_of
from engine.sf1906.state import Address, Game, Plot

# What a permit and a plot must share, and whether the plot has rubble.
PASSES = (("colour", False), ("colour", True), ("number", False), ("number", True))


class Fit(NamedTuple):
    """`place` is the permit's place in the AI's row, from 1."""

    place: int
    address: Address
    by: str
    rubble: bool


def free_plots(game: Game) -> Iterator[tuple[Address, Plot]]:
    """The plots with no building, in search order, each with the rubble that it has now."""
    occupied = {*game.taken, *(building.address for building in game.buildings)}
    cleared = {*game.cleaned, *game.rubble_from}
    for card in game.city:
        for index, plot in enumerate(box_of(game).map_cards[card], 1):
            if (address := Address(card, index)) not in occupied:
                yield address, Plot(plot.colour, plot.number, False) if address in cleared else plot


def first_rubble(game: Game) -> Address | None:
    return next((address for address, plot in free_plots(game) if plot.rubble), None)


def search(game: Game) -> Fit | None:
    plots = list(free_plots(game))
    for by, rubble in PASSES:
        for place, permit in enumerate(game.row, 1):
            for address, plot in plots:
                if plot.rubble == rubble and getattr(plot, by) == getattr(permit, by):
                    return Fit(place, address, by, rubble)
    return None


def plot_words(game: Game, address: Address) -> Event:
    """The plot, with two landmarks: where its card lies, and what is printed on it."""
    plot = box_of(game).map_cards[address.card][address.plot - 1]
    return event(
        "plot_address",
        card=address.card,
        corner=game.city.index(address.card) + 1,
        plot=address.plot,
        face=event("colour_number", colour=plot.colour, number=plot.number),
    )
