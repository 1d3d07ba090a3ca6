"""The house rules of Qualify and Par."""

from typing import Annotated, Literal

from gamenight.core.options import MOST_CENTS, Rules, cents, choice, number

Payoff = Literal["pips", "dice"]


class QualifyRules(Rules, frozen=True, kw_only=True, cache_hash=True):
    circuits: Annotated[int, number("Times round", "How often each player banks.", 1, 100)] = 1
    min_bet: Annotated[int, cents("Smallest bet", "The least that may be bet.", 1)] = 1
    max_bet: Annotated[
        int | None, cents("House limit", "The most that may be bet. Empty for no limit.", 1)
    ] = 100
    payoff: Annotated[
        Payoff,
        choice(
            "Payoff",
            "What each matching die of the Payoff Roll pays.",
            pips="The bet × the Pay Number",
            dice="The bet, once",
        ),
    ] = "pips"

    def check(self, players: int) -> None:
        if self.max_bet is not None and self.max_bet < self.min_bet:
            raise ValueError(f"min_bet ({self.min_bet}) is more than max_bet ({self.max_bet}).")


class ParRules(QualifyRules, frozen=True, kw_only=True, cache_hash=True):
    circuits: Annotated[int, number("Times round", "How often each player shoots.", 1, 100)] = 3


def listed_bets(rules: QualifyRules) -> list[int]:
    """The bets to offer: the lowest thousand, and the limit. Any in between is taken too."""
    most = min(rules.min_bet + 999, rules.max_bet or MOST_CENTS)
    bets = list(range(rules.min_bet, most + 1))
    return [*bets, rules.max_bet] if rules.max_bet and rules.max_bet > most else bets
