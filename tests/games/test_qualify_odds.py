from fractions import Fraction

import icepool
import pytest

import gamenight
from gamenight.games.qualify import PAR, QUALIFY
from gamenight.games.qualify.chances import (
    chance_to_qualify,
    gain_per_bet,
    last_cast_decides,
    totals,
)


def icepool_total(casts):
    return sum(icepool.d6.highest(dice) for dice in range(1, casts + 1))


def test_the_known_figures():
    assert chance_to_qualify() == Fraction(15269367931, 39182082048)
    assert gain_per_bet("pips", par=False) == Fraction(-28377924287, 304679870005248)
    assert round(float(gain_per_bet("dice", par=False)), 5) == -0.44216
    assert round(float(gain_per_bet("pips", par=True)), 5) == -0.70388
    assert round(float(gain_per_bet("dice", par=True)), 5) == -1.14595
    assert round(float(last_cast_decides()), 4) == 0.7338
    assert [chance_to_qualify(total, 1) * 6 for total in (18, 19, 23, 24)] == [0, 1, 5, 6]


@pytest.mark.parametrize("casts", range(1, 6))
def test_every_point_of_a_turn_agrees_with_icepool(casts):
    rest = icepool_total(casts)
    assert totals(casts) == {total: rest.probability(total) for total in rest.outcomes()}
    for total in range(25):
        assert chance_to_qualify(total, casts) == (rest + total >= 25).probability(True)


@pytest.mark.parametrize("spec", [QUALIFY, PAR], ids=["qualify", "par"])
@pytest.mark.parametrize("payoff", ["pips", "dice"])
def test_the_edge_agrees_with_icepool(spec, payoff):
    def settle(total, matches):
        if total < 25:
            return total - 24 if spec is PAR else -1
        return matches * (total - 24 if payoff == "pips" else 1) or -1

    mean = icepool.map(settle, icepool_total(5), 5 @ (icepool.d6 == 1)).mean()
    report = spec.odds.report(spec.read_rules({"payoff": payoff}))
    assert report.figures["gain_per_bet"] == str(mean)
    assert sum(bar.value for bar in report.parts[0].bars) == pytest.approx(1)
    assert ("steep disadvantage" in report.warning) == (spec is PAR)


def view_after(game, events, seat):
    record = {"format": 1, "game": game, "players": ["Ann", "Bo", "Cy"], "rules": {}}
    return gamenight.load(record | {"events": [[None, "first 0"], *events]}).view(seat)


def test_bets_are_valued_against_every_opponent_with_the_smallest_first():
    advice = gamenight.advise(view_after("par", [], 0))
    assert [each.move for each in advice] == [f"bet {bet}" for bet in range(1, 101)]
    assert advice[-1].value == pytest.approx(2 * -70.388, abs=0.001)
    assert "loses $1.41" in advice[-1].why
    assert all(each.exact for each in advice)


def test_a_roll_is_told_its_chance_from_here():
    events = [[1, "bet 10"], [2, "bet 1"]]
    for dice in ("6 1 1 1 1", "6 1 1 1", "6 1 1", "4 1"):
        events += [[1, "roll"], [None, f"dice {dice}"]]
    [advice] = gamenight.advise(view_after("qualify", events, 1))
    assert advice.why == "You need 3 more, and your chance to qualify is 66.7%."
    events += [[1, "roll"], [None, "dice 6"]]
    [advice] = gamenight.advise(view_after("qualify", events, 1))
    assert advice.value == pytest.approx(10 * (4 * 5 / 6 - (5 / 6) ** 5))
    assert "one 4 shows 59.8%" in advice.why
