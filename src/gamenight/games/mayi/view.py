"""What a May I player sees, and could remember."""

from typing import Literal

from msgspec import Struct

from gamenight.core.cards import Card, Cards
from gamenight.core.game import View
from gamenight.games.mayi.contracts import Counts, HandRules
from gamenight.games.mayi.melds import Meld
from gamenight.games.mayi.options import MayIRules

Phase = Literal["claim", "play", "shuffle", "over"]
"""In `claim` the top discard is on offer. In `play` the player on turn melds and discards.

`shuffle` awaits a deal or a restock, and is never seen at a table.
"""


class Claim(Struct, frozen=True):
    """One discard on offer, and the answers so far."""

    window: int
    """Counts the offers of the whole game, so that an answer can name the one it is for."""
    card: Card
    thrower: int | None
    """`None` for the first upcard."""
    waiting: tuple[int, ...]
    """Those who may buy and have not answered."""
    askers: tuple[int, ...] = ()
    declined: bool = False
    """The player on turn has chosen the stock."""
    taker: int | None = None
    """Once it is settled, who got the card: the player on turn, a buyer, or nobody."""


class Act(Struct, frozen=True, array_like=True, gc=False):
    """Something that everyone saw. `ask` is a "May I?", won or lost, and `buy` follows a win."""

    seat: int
    verb: Literal["take", "decline", "ask", "buy", "discard"]
    card: Card


class HandEnd(Struct, frozen=True):
    """A finished hand, with everyone's cards face up."""

    number: int
    hands: tuple[Cards, ...]
    melds: tuple[Meld, ...]
    points: tuple[int, ...]
    """The player who went out has 0, less any bonus."""
    out: int | None
    blind: bool
    """Whether they went down on that same turn."""
    prize: int


class MayIView(View, frozen=True, kw_only=True):
    rules: MayIRules
    hand_number: int
    contract: Counts
    hand_rules: HandRules
    must_buy: bool
    """Whether this seat holds too few cards to lay the contract without a buy."""
    buys_needed: int
    """How many buys that would take."""
    bonus: int
    """What this seat would have taken off its score for going out on its present or next turn."""
    decks: int
    dealer: int
    turn: int
    phase: Phase
    hand: Cards
    """Sorted, and empty for a spectator."""
    fresh: Cards
    """The cards that last came into this hand, until its next discard."""
    wild: Cards
    """This hand's wild cards."""
    playable: Cards
    """This hand's cards that fit a meld on the table, whether or not it may add them yet."""
    hand_sizes: tuple[int, ...]
    down: tuple[bool, ...]
    may_add: bool
    """Whether this seat may add to melds and swap jokers right now."""
    buys_left: tuple[int, ...]
    melds: tuple[Meld, ...]
    pile: Cards
    """The discards, the top one last."""
    stock: int
    restocks_left: int
    claim: Claim | None
    """In `claim`, the open offer. In `play`, how it was settled."""
    known: tuple[Cards, ...]
    """For each seat, the cards that it picked up in plain sight and has not played."""
    history: tuple[Act, ...]
    """This hand's latest public acts."""
    scores: tuple[int, ...]
    pot: int
    last: HandEnd | None
