"""Picking from the three permits or the three objectives on offer."""

from engine.commands import Command, Question
from engine.events import Event, event
from engine.sf1906 import forms
from engine.sf1906.state import RULES, Game, Permit
from engine.state import Turn


def read_roll(turn: Turn[Game], roll: Command) -> int:
    face: int = roll.args["face"]
    turn.say("die_shows", face=face)
    return face


def pick(turn: Turn[Game], roll: Command) -> int:
    """1-2 left, 3-4 middle, 5-6 right, as 1, 2, 3."""
    return (read_roll(turn, roll) + 1) // 2


def permit_words(permit: Permit) -> Event:
    return event("colour_number", colour=permit.colour or event("other_colour"), number=permit.number)


@RULES.asks(lambda game: forms.roll_for("roll_for_objective"))
def pick_objective(turn: Turn[Game], roll: Command) -> None:
    turn.say("objective_picked", place=pick(turn, roll))
    turn.set(objectives=turn.state.objectives + 1)


@RULES.asks(lambda game: forms.roll_for("roll_for_permit"))
def pick_permit(turn: Turn[Game], roll: Command) -> None:
    turn.say("permit_picked", place=pick(turn, roll))
    turn.set(permits=turn.state.permits + 1, permits_picked=turn.state.permits_picked + 1)
    if turn.state.mapped:
        turn.then(name_permit())


def _which_permit(game: Game) -> Question:
    box = forms.box_of(game)
    prompt = event("ask_permit", colour=box.colours[0], icon=next(iter(box.icons), None), has_icons=bool(box.icons))
    return Question("permit", prompt, (forms.permit(box), forms.permit_of_other_colour(box)))


@RULES.asks(_which_permit)
def name_permit(turn: Turn[Game], answer: Command) -> None:
    icons = tuple(dict.fromkeys(answer.args.get("icons") or ()))
    permit = Permit(answer.args.get("colour", ""), answer.args["number"], icons)
    turn.say("permit_named", permit=permit_words(permit), icons=icons, count=len(icons))
    turn.set(row=(*turn.state.row, permit))
