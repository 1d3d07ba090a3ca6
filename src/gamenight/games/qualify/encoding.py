"""Qualify and Par as numbers. Money is in units of the largest bet on offer."""

from functools import partial

from gamenight.core.dice import FACES
from gamenight.games.qualify.options import QualifyRules, listed_bets
from gamenight.games.qualify.view import QualifyView
from gamenight.games.shared.encoding import Encoding, counts, one_of, seats_from


def encoding(rules: QualifyRules, players: int) -> Encoding:
    bets = listed_bets(rules)
    return Encoding(
        ["roll", *(f"bet {bet}" for bet in bets)],
        partial(_observe, unit=bets[-1]),
        lambda result: [cents / bets[-1] for cents in result.money],
    )


def _observe(view: QualifyView, unit: int) -> list[float]:
    numbers = [
        *one_of(view.phase, ("bet", "cast", "payoff")),
        *counts(view.aside, FACES),
        *one_of(view.pay_number, FACES),
        view.dice_left,
        view.needed,
        view.round / view.rounds,
    ]
    for seat in seats_from(view, len(view.money)):
        numbers += [view.money[seat] / unit, (view.bets[seat] or 0) / unit, seat in view.to_bet]
        numbers += one_of(seat, (view.shooter, view.banker))
    return numbers
