"""What a turn wins or loses."""

from gamenight.games.qualify.options import Payoff

CASTS = 5
PAR = 24
"""One more than this qualifies."""
LOWEST_TOTAL, HIGHEST_TOTAL = CASTS, 6 * CASTS


def pay_number(total: int) -> int | None:
    return total - PAR if total > PAR else None


def bets_won(payoff: Payoff, total: int, matches: int, *, par: bool) -> int:
    """How many bets the shooter wins from one opponent. Below 0 is a loss.

    >>> bets_won("pips", 28, 3, par=False), bets_won("pips", 21, 0, par=True)
    (12, -3)
    """
    number = pay_number(total)
    if number is None:
        return total - PAR if par else -1
    if not matches:
        return -1
    return matches * number if payoff == "pips" else matches
