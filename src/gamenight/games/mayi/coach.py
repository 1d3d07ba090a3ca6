"""May I's coach: the expert's own ranking, in estimated points saved."""

from gamenight.core.coach import Advice, Coach
from gamenight.games.mayi.bots.expert import rank
from gamenight.games.mayi.view import MayIView


def _advise(view: MayIView) -> list[Advice]:
    return [Advice(each.move, float(each.value), each.why) for each in rank(view)]


COACH = Coach(_advise, "points")
