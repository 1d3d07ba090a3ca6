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
    "shed",
    "needed",
    "feeds",
    "keep_wild",
    "keep_playable",
    "meld_first",
    "stuck",
    "nearly_plays",
]


class Choice(NamedTuple):
    move: str
    value: float
    reason: Reason
    card: Card
