"""The expert, which puts a value on every legal move and makes the best."""

from random import Random
from typing import NamedTuple

from gamenight.games.mayi.bots.building import Building
from gamenight.games.mayi.bots.choices import Choice
from gamenight.games.mayi.bots.finishing import Finishing
from gamenight.games.mayi.bots.reading import Reading
from gamenight.games.mayi.bots.reasons import in_words
from gamenight.games.mayi.bots.table import going_in_circles
from gamenight.games.mayi.rules import MayI
from gamenight.games.mayi.view import MayIView

_GAME = MayI()


class Ranked(NamedTuple):
    move: str
    value: float
    """Estimated points saved. Only differences between the moves of one decision mean anything."""
    why: str


def expert(view: MayIView, rng: Random) -> str:
    return max(_choices(view), key=lambda choice: choice.value).move


def rank(view: MayIView) -> list[Ranked]:
    """Every legal move, best first. The first is the one that `expert` makes."""
    choices = sorted(_choices(view), key=lambda choice: -choice.value)
    return [Ranked(choice.move, choice.value, in_words(view, choice)) for choice in choices]


def _choices(view: MayIView) -> list[Choice]:
    moves = _GAME.moves(view)
    if not moves:
        return []
    reading = Reading(view)
    down = view.down[reading.seat]
    if view.phase == "play":
        if down or moves[0].startswith("down"):
            return Finishing(reading).plays(moves)
        return Building(reading).discards()
    card = view.pile[-1]
    if view.seat != view.turn:
        return Building(reading).out_of_turn(card)
    if going_in_circles(view):
        return [Choice("draw", 0.0, "circles", card), Choice("take", -0.1, "circles", card)]
    return (Finishing(reading) if down else Building(reading)).on_turn(card)
