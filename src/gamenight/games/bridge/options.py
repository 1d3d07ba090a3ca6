"""Rubber bridge's house rules."""

from typing import Annotated, Literal

from gamenight.core.options import Rules, cents, choice, described


class BridgeRules(Rules, frozen=True, kw_only=True, cache_hash=True):
    score_table: Annotated[
        Literal["old", "modern"],
        choice(
            "Score table",
            "Today's laws charge 300 from the fourth doubled undertrick, not vulnerable, and pay "
            "100 for making a redoubled contract.",
            old="The family's old table",
            modern="Today's laws",
        ),
    ] = "old"
    honours: Annotated[
        bool, described("Honours", "100 or 150 for the top trumps, or four aces, in one hand.")
    ] = True
    stake: Annotated[
        int, cents("Stake", "For each 100 points of difference. Each loser pays one winner.")
    ] = 0


PRESETS = {"house": BridgeRules(), "laws": BridgeRules(score_table="modern")}
