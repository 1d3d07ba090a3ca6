"""Farkle's house rules."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core.options import Rules, cents, choice, described, number

STEP = 50
"""All points are multiples of this."""
MOST_POINTS = 100_000


def _points(title: str, help: str, least: int = 0) -> Meta:
    return number(title, help, least, MOST_POINTS, STEP, "points")


class FarkleRules(Rules, frozen=True, kw_only=True, cache_hash=True):
    target: Annotated[int, _points("Play to", "The score that ends the game.", STEP)] = 10_000
    dice: Annotated[
        int, number("Dice", "With five, the combinations of six dice never come up.", 5, 6)
    ] = 6
    entry: Annotated[
        int, _points("To get on the board", "The least that a player's first score may be.")
    ] = 1000
    min_bank: Annotated[
        int, _points("Least score in a turn", "The least that may be scored on any turn.")
    ] = 0
    three_ones: Annotated[int, _points("Three 1s", "With 0, they score as three single 1s.")] = 1000
    of_a_kind: Annotated[
        Literal["double", "add", "fixed", "none"],
        choice(
            "Four, five and six of a kind",
            "What each die past the third does to a triple.",
            double="Doubles it: ×2, ×4, ×8",
            add="Adds it again: ×2, ×3, ×4",
            fixed="1000, 2000, 3000",
            none="Nothing",
        ),
    ] = "double"
    six_of_a_kind_wins: Annotated[
        bool, described("Six of a kind wins", "It ends the game the moment that it is rolled.")
    ] = True
    straight: Annotated[int, _points("Straight", "1 to 6 in one roll. 0 turns it off.")] = 2500
    short_straight: Annotated[
        int, _points("Short straight", "1 to 5, or 2 to 6, in one roll. 0 turns it off.")
    ] = 0
    three_pairs: Annotated[int, _points("Three pairs", "In one roll. 0 turns it off.")] = 0
    two_triplets: Annotated[
        int, _points("Two triplets", "In one roll. With 0, each scores by itself.")
    ] = 0
    four_and_pair: Annotated[
        int, _points("Four of a kind and a pair", "In one roll. 0 turns it off.")
    ] = 0
    full_house: Annotated[
        int, _points("Full house", "Added to a triple that comes with a pair. 0 turns it off.")
    ] = 0
    no_score: Annotated[
        int,
        _points(
            "Nothing in a full roll",
            "When you roll all the dice and none scores, you get this and hot dice. "
            "With 0, it is a farkle.",
        ),
    ] = 0
    add_to_triple: Annotated[
        bool,
        described(
            "Add to a triple",
            "After three of a kind, more of that number score in later rolls, until hot dice.",
        ),
    ] = False
    piggyback: Annotated[
        bool,
        described(
            "Piggyback",
            "The next player may start with the points just scored, and roll the dice left over.",
        ),
    ] = False
    last_round: Annotated[
        bool,
        described("Last round", "When someone reaches the target, the rest get one more turn."),
    ] = True
    must_roll_hot_dice: Annotated[
        bool, described("Hot dice must roll", "After keeping all the dice, a player may not stop.")
    ] = False
    three_farkles_penalty: Annotated[
        int, _points("Three farkles cost", "Points lost for farkling three turns in a row.")
    ] = 0
    ante: Annotated[int, cents("Ante", "What each player pays in. The winner takes it all.")] = 25

    def check(self, players: int) -> None:
        if self.add_to_triple and self.of_a_kind == "none":
            raise ValueError(
                "add_to_triple needs a fourth die to earn something, and of_a_kind gives it none."
            )

    def warnings(self) -> list[str]:
        leasts = {
            "The least score in a turn": self.min_bank,
            "The score to get on the board": self.entry,
        }
        return [
            f"{what} ({least:,}) is more than the whole game is played to ({self.target:,})."
            for what, least in leasts.items()
            if least > self.target
        ]
