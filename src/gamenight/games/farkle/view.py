"""What a Farkle player sees. Nothing is hidden, so seats differ only in `seat`."""

from typing import Literal

from msgspec import Struct

from gamenight.core.dice import Dice
from gamenight.core.game import View
from gamenight.games.farkle.options import FarkleRules
from gamenight.games.farkle.race import Outcome
from gamenight.games.farkle.scoring import Cup

Phase = Literal["roll", "rolling", "keep", "choose", "over"]
"""`roll` opens a turn, `keep` follows a roll, and `choose` is between rolling on and stopping.

`rolling` awaits the dice, and is never seen at a table.
"""


class Kept(Struct, frozen=True):
    """Dice set aside from one roll."""

    dice: Dice
    points: int


class Keep(Struct, frozen=True):
    """A legal keep from the roll on the table, and where it leads."""

    dice: Dice
    points: int
    dice_left: int
    """All of them, for hot dice."""
    hot_dice: bool
    may_stop: bool
    triple: Dice = ()

    @property
    def cup(self) -> Cup:
        return Cup(self.dice_left, self.triple)


class Piggyback(Struct, frozen=True):
    """What the last player left: the points to start with, and how many dice to roll."""

    points: int
    dice: int


class LastTurn(Struct, frozen=True):
    """How the turn before ended."""

    seat: int
    outcome: Outcome
    points: int
    """What was scored, or for a farkle what was lost."""
    penalty: int
    roll: Dice
    """The dice that were left on the table: for a farkle, the roll that did it."""
    kept: tuple[Kept, ...]
    inherited: int


class FarkleView(View, frozen=True, kw_only=True):
    rules: FarkleRules
    scores: tuple[int, ...]
    on_board: tuple[bool, ...]
    farkles: tuple[int, ...]
    turn: int
    closer: int | None
    """Who began the last round. It ends when the dice would come back to them."""
    leader: int | None
    phase: Phase
    roll: Dice
    """In `keep`, the dice just rolled. In `choose`, those of them that were not kept."""
    keeps: tuple[Keep, ...]
    """In `keep`, every legal keep, best first. Its move is `keep` and its dice."""
    kept: tuple[Kept, ...]
    """Set aside since all the dice were last rolled."""
    turn_points: int
    dice_left: int
    """How many dice the next roll has. In `keep`, how many were rolled."""
    hot_dice: bool
    may_stop: bool
    least_score: int
    """The least that this turn may stop with: the entry, for a player not on the board."""
    to_overtake: int | None
    """In the last round, the turn total that takes the lead."""
    pot: int
    rolls: int
    """Rolls so far in the game, which tells one roll from the next."""
    last: LastTurn | None
    triple: Dice
    """Under `add_to_triple`, the dice alike that the next roll may join. In `keep`, this roll."""
    no_score: bool
    """In `keep`, whether the roll is worth something only because nothing in it scores."""
    piggyback: Piggyback | None
    """In `roll`, what the player on turn may take up."""
    inherited: int
    """The part of `turn_points` that came by piggyback."""

    @property
    def cup(self) -> Cup:
        return Cup(self.dice_left, self.triple)
