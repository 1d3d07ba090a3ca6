"""The coach of Qualify and Par: what each move gains on average, in cents."""

from fractions import Fraction
from functools import partial

from gamenight.core.coach import Advice, Coach
from gamenight.core.money import Money
from gamenight.core.odds import percent
from gamenight.games.qualify.chances import chance_of_matches, chance_to_qualify, gain_per_bet
from gamenight.games.qualify.options import listed_bets
from gamenight.games.qualify.scoring import CASTS, PAR
from gamenight.games.qualify.view import QualifyView


def coach(money: Money) -> Coach:
    return Coach(partial(advise, money=money), "cents")


def advise(view: QualifyView, money: Money) -> list[Advice]:
    assert view.seat is not None
    if (bet := view.bets[view.seat]) is None:
        return _bets(view, money)
    gain = bet * _gain_per_cent(view, view.total, CASTS - len(view.aside))
    return [Advice("roll", float(gain), _prospect(view), exact=True)]


def _gain_per_cent(view: QualifyView, total: int, casts_left: int) -> Fraction:
    par = view.banker is None
    opponents = len(view.money) - 1 if par else 1
    return opponents * gain_per_bet(view.rules.payoff, total, casts_left, par=par)


def _bets(view: QualifyView, money: Money) -> list[Advice]:
    """Every bet loses on average, so the smallest comes first."""
    rate = float(_gain_per_cent(view, 0, CASTS))
    if view.banker is None:
        verdict = "The odds are steeply against the shooter, so bet small."
    elif view.rules.payoff == "dice":
        verdict = "With this payoff the Banker has a big edge, so bet small."
    else:
        verdict = "The game is all but fair, so bet what you enjoy."

    def betting(bet: int) -> Advice:
        why = f"A bet of {money(bet)} loses {money.roughly(-rate * bet)} on average. {verdict}"
        return Advice(f"bet {bet}", rate * bet, why, exact=True)

    return [betting(bet) for bet in listed_bets(view.rules)]


def _prospect(view: QualifyView) -> str:
    if view.phase == "payoff":
        hit = percent(1 - chance_of_matches(0))
        return f"You have qualified. At least one {view.pay_number} shows {hit} of the time."
    if view.prospect == "sure":
        return "You are sure to qualify. The higher the total, the higher your Pay Number."
    if view.prospect == "lost":
        still = f", but each pip short of {PAR} costs a bet" if view.banker is None else ""
        return f"You cannot qualify now{still}."
    chance = percent(chance_to_qualify(view.total, CASTS - len(view.aside)))
    more = " more" if view.aside else ""
    return f"You need {view.needed}{more}, and your chance to qualify is {chance}."
