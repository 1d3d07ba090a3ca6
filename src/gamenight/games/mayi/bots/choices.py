"""A move as the expert sees it, before its reason is put into words."""

from typing import Literal, NamedTuple

from gamenight.core.cards import Card

Reason = Literal[
    "fits",
    "wild",
    "plays",
    "later",
    "no_help",
    "stock_is_better",
    "better_than_stock",
    "blind",
    "circles",
    "must_buy",
    "room",
    "too_dear",
    "let_go",
    "down",
    "add",
    "swap",
    "out",
    "spare",
    "least_missed",
    "shed",
    "needed",
    "feeds",
    "keep_wild",
    "keep_playable",
    "meld_first",
    "stuck",
    "nearly_plays",
]

_JUST_BELOW = 0.5


class Choice(NamedTuple):
    move: str
    value: float
    reason: Reason
    card: Card

    def after(self, others: list["Choice"], reason: Reason) -> "Choice":
        """The same move, valued low enough to rank after the best of those that a rule prefers."""
        ceiling = max(other.value for other in others) - _JUST_BELOW
        return self._replace(value=min(self.value, ceiling), reason=reason)
