"""What a pad must be told about a game that it does not know."""

from typing import Annotated, Literal

from gamenight.core.options import Rules, cents, choice, number, text

MOST_POINTS = 999_999_999
"""In one entry. A full pad's totals are then still exact in a browser."""


class ScorepadRules(Rules, frozen=True, kw_only=True):
    title: Annotated[str, text("Game", "What it is called, in the night and in History.")] = (
        "Scores"
    )
    wins: Annotated[
        Literal["highest", "lowest"],
        choice("Who wins", "Ties share the win.", highest="Highest score", lowest="Lowest score"),
    ] = "highest"
    target: Annotated[
        int | None,
        number("Target", "It ends after the round in which anyone reaches this.", 1, MOST_POINTS),
    ] = None
    rounds: Annotated[int | None, number("Rounds", "It ends after so many.", 1, 1000)] = None
    ante: Annotated[int, cents("Ante", "Everyone pays this, and the winners share it.")] = 0
