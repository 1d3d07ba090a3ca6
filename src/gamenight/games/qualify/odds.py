"""The odds of Qualify and Par, told in figures and words."""

from fractions import Fraction
from functools import partial
from typing import get_args

from gamenight.core.odds import Bar, Headline, Odds, Part, Report, percent
from gamenight.core.text import counted
from gamenight.games.qualify.chances import (
    chance_to_qualify,
    gain_per_bet,
    last_cast_decides,
    totals,
)
from gamenight.games.qualify.options import Payoff, QualifyRules
from gamenight.games.qualify.scoring import CASTS, HIGHEST_TOTAL, PAR

_PAYOFFS: dict[Payoff, str] = {"pips": "Bet × Pay Number", "dice": "The bet, once"}
_RARE_TOTAL = 14
"""The chart has one bar for this and all below, which would be too low to see."""


def report(rules: QualifyRules, *, par: bool) -> Report:
    chance, gain = chance_to_qualify(), gain_per_bet(rules.payoff, par=par)
    from_here = {
        made: {
            total: chance_to_qualify(total, CASTS - made) for total in totals(until=CASTS - made)
        }
        for made in range(1, CASTS)
    }
    whose = "The shooter's gain per bet, from each player" if par else "A player's gain per bet"
    return Report(
        headlines=[
            Headline("The chance to qualify", f"{float(chance):.3%}", f"Exactly {chance}"),
            Headline(whose, _signed(gain), f"Exactly {_fraction(gain)}"),
        ],
        warning=_warning(rules.payoff, par=par),
        parts=[_spread(par=par), _edges(rules.payoff, par=par), _from_any_point(from_here)],
        figures={
            "qualify_chance": str(chance),
            "gain_per_bet": str(gain),
            "gain_by_payoff": {each: str(gain_per_bet(each, par=par)) for each in get_args(Payoff)},
            "totals": {total: str(share) for total, share in totals().items()},
            "qualify_chance_after": {
                made: {total: str(share) for total, share in chances.items()}
                for made, chances in from_here.items()
            },
        },
    )


def _signed(gain: Fraction) -> str:
    return f"{float(gain):+.{4 if abs(gain) < 0.001 else 3}%}".replace("-", "−")


def _fraction(gain: Fraction) -> str:
    return str(gain).replace("-", "−")


def _warning(payoff: Payoff, *, par: bool) -> str:
    loss = f"For each $1 bet, the shooter loses ${float(-gain_per_bet(payoff, par=par)):.2f}"
    if par:
        return (
            f"The shooter is at a steep disadvantage. {loss} to every other player, on average. "
            "The game is fair only because everyone shoots as often, so bet as little as you may."
        )
    return f"This payoff favours the Banker. {loss} on average." if payoff == "dice" else ""


def _spread(*, par: bool) -> Part:
    rare = sum(chance for total, chance in totals().items() if total <= _RARE_TOTAL)
    bars = [
        Bar(f"<{_RARE_TOTAL + 1}", float(rare), f"{_RARE_TOTAL} or less: {percent(rare)}", "bad")
    ]
    bars += [
        Bar(
            str(total),
            float(chance),
            f"{total}: {percent(chance)}, exactly {chance}",
            "good" if total > PAR else "plain" if par and total == PAR else "bad",
        )
        for total, chance in totals().items()
        if total > _RARE_TOTAL
    ]
    mean = float(sum(total * chance for total, chance in totals().items()))
    below = f"{PAR} is par, and each pip short of it costs a bet" if par else "less loses the bet"
    words = f"The five dice add to {mean:.2f} on average. {PAR + 1} to {HIGHEST_TOTAL} qualifies; "
    return Part("The spread of totals", [f"{words}{below}."], bars=bars)


def _edges(in_play: Payoff, *, par: bool) -> Part:
    gains = {payoff: gain_per_bet(payoff, par=par) for payoff in _PAYOFFS}
    rows = [
        [title + " (your rule)" * (payoff == in_play), _signed(gains[payoff])]
        for payoff, title in _PAYOFFS.items()
    ]
    words = (
        "What the shooter gains from each other player, as a share of the bet."
        if par
        else "What a player gains from the Banker, as a share of the bet. When a match pays the "
        "bet times the Pay Number, the game is all but fair."
    )
    return Part(
        "The edge under each payoff",
        [words],
        table=[["A match pays", "Mean gain"], *rows],
        footnote=f"Exactly {' and '.join(map(_fraction, gains.values()))}.",
    )


def _from_any_point(chances: dict[int, dict[int, Fraction]]) -> Part:
    heading = ["Total", *(counted(made, "cast") for made in chances)]
    rows = [
        [str(total), *(percent(by[total]) if total in by else "" for by in chances.values())]
        for total in range(PAR, 0, -1)
    ]
    words = (
        "Find the total that you have set aside, and how many casts you have made. The fifth "
        f"cast decides {float(last_cast_decides()):.2%} of turns."
    )
    return Part("The chance to qualify from any point", [words], table=[heading, *rows])


QUALIFY_ODDS = Odds(
    "Qualify's odds, as exact fractions.", "--rule payoff=dice", partial(report, par=False)
)
PAR_ODDS = Odds("Par's odds, as exact fractions.", "--json", partial(report, par=True))
