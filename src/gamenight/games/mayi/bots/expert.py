"""The expert, which puts a value on every legal move and makes the best."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from gamenight.games.mayi.bots.building import Building
from gamenight.games.mayi.bots.choices import Choice
from gamenight.games.mayi.bots.finishing import Finishing
from gamenight.games.mayi.bots.network import Judge, expected_lead
from gamenight.games.mayi.bots.reading import Reading
from gamenight.games.mayi.bots.reasons import in_words
from gamenight.games.mayi.bots.table import going_in_circles
from gamenight.games.mayi.rules import MayI
from gamenight.games.mayi.view import MayIView

_GAME = MayI()


class Ranked(NamedTuple):
    move: str
    value: float
    """How many points fewer than the others' average this hand is then expected to cost."""
    why: str


def expert(view: MayIView, rng: Random) -> str:
    return max(next(tiers(view)), key=lambda choice: choice.value).move


def rank(view: MayIView) -> list[Ranked]:
    """Every legal move, best first. The first is the one that `expert` makes."""
    choices = sorted(chain(*tiers(view)), key=lambda choice: -choice.value)
    return [Ranked(choice.move, choice.value, in_words(view, choice)) for choice in choices]


def tiers(view: MayIView, judge: Judge = expected_lead) -> Iterator[list[Choice]]:
    """The moves worth making, and then any that a firm rule puts after them."""
    moves = _GAME.moves(view)
    if not moves:
        return
    reading = Reading(view, judge)
    stage = Finishing(reading) if view.down[reading.seat] else Building(reading)
    if view.phase == "play":
        if melding := Finishing(reading).melding(moves):
            # Melding leaves every discard open, so it comes first.
            yield melding
            yield [choice.after(melding, "meld_first") for choice in stage.discards()]
        else:
            yield stage.discards()
    elif view.seat != view.turn:
        yield Building(reading).out_of_turn(view.pile[-1])
    else:
        draw, take = stage.on_turn(view.pile[-1])
        if going_in_circles(view):
            draw, take = draw._replace(reason="circles"), take.after([draw], "circles")
        yield [draw, take]
