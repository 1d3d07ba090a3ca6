from collections import Counter
from fractions import Fraction
from math import comb

import pytest

import gamenight
from gamenight.games.qualify.scoring import bets_won
from tests.support import bot_game, scripted


def mean_gain(payoff, par):
    totals = {0: Fraction(1)}
    for dice in range(1, 6):
        after = Counter()
        for total, chance in totals.items():
            for high in range(1, 7):
                after[total + high] += chance * Fraction(high**dice - (high - 1) ** dice, 6**dice)
        totals = after
    return sum(
        chance * Fraction(comb(5, n) * 5 ** (5 - n), 6**5) * bets_won(payoff, total, n, par=par)
        for total, chance in totals.items()
        for n in range(6)
    )


def test_known_figures():
    assert mean_gain("pips", par=False) == Fraction(-28377924287, 304679870005248)
    others = [mean_gain("dice", False), mean_gain("pips", True), mean_gain("dice", True)]
    assert [round(float(gain), 5) for gain in others] == [-0.44216, -0.70388, -1.14595]


@pytest.mark.parametrize(("game", "turns"), [("qualify", 12), ("par", 6)])
def test_circuits_and_bet_limits(game, turns):
    rules = {"circuits": 2, "min_bet": 30, "max_bet": 40}
    events = bot_game(game, ["random", "casual", "expert"], rules).record()["events"]
    bets = [int(move.split()[1]) for _, move in events if move.startswith("bet")]
    assert len(bets) == turns
    assert all(30 <= bet <= 40 for bet in bets)


def test_no_house_limit():
    record = scripted("par", "first 0; 0: bet 50000", rules={"max_bet": None})
    assert gamenight.load(record).view(0).bets == (50_000, None)


def test_limits_that_cross_are_refused():
    with pytest.raises(ValueError, match="min_bet"):
        gamenight.new("qualify", ["Ann", "Bo"], {"min_bet": 101})


def test_a_tie_shares_the_win():
    record = scripted("qualify", "first 0; turn 5 20; turn 5 20", mode="pad")
    assert gamenight.load(record).result().winners == [0, 1]
