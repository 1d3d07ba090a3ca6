"""What a player of Qualify or Par sees. Nothing is hidden, so seats differ only in `seat`."""

from typing import Literal

from msgspec import Struct

from gamenight.core.dice import Dice
from gamenight.core.game import View
from gamenight.games.qualify.options import QualifyRules
from gamenight.games.qualify.tally import Turn

Phase = Literal["bet", "cast", "payoff", "rolling", "over"]
"""`rolling` awaits the dice, and is never seen at a table."""


class LastTurn(Struct, frozen=True):
    """The turn before: how it was settled, and its dice."""

    turn: Turn
    aside: Dice
    pay_number: int | None
    payoff_roll: Dice
    """Empty if the shooter did not qualify."""


class QualifyView(View, frozen=True, kw_only=True):
    rules: QualifyRules
    money: tuple[int, ...]
    banker: int | None
    """`None` in Par."""
    shooter: int
    round: int
    """From 1. A round is one seat's bank in Qualify, and one turn in Par."""
    rounds: int
    phase: Phase
    bets: tuple[int | None, ...]
    """Each seat's bet, from when it is placed until it is settled."""
    to_bet: tuple[int, ...]
    cast: Dice
    """The shooter's last cast, the die that was set aside included."""
    aside: Dice
    total: int
    dice_left: int
    """How many dice the next roll has."""
    needed: int
    """How many more pips qualify. 0 once there are enough."""
    prospect: Literal["sure", "open", "lost"]
    """Whether qualifying is still in doubt."""
    pay_number: int | None
    """Set for the Payoff Roll."""
    rolls: int
    """Rolls so far in the game, which tells one roll from the next."""
    last: LastTurn | None
