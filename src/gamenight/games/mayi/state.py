"""The whole of a May I game, hidden cards included."""

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.cards import Cards, first_missing, shown, without
from gamenight.core.errors import IllegalMove
from gamenight.core.seats import with_seat
from gamenight.games.mayi.contracts import HandRules
from gamenight.games.mayi.melds import Meld
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.scoring import Scorecard
from gamenight.games.mayi.view import Act, Claim, HandEnd, Phase

_REMEMBERED_ACTS = 160


class Player(Struct, frozen=True):
    hand: Cards = ()
    fresh: Cards = ()
    known: Cards = ()
    buys: int = 0
    down: bool = False

    def given(self, *, seen: Cards = (), unseen: Cards = ()) -> "Player":
        cards = (*seen, *unseen)
        hand = tuple(sorted((*self.hand, *cards)))
        return replace(self, hand=hand, fresh=cards, known=(*self.known, *seen))

    def less(self, cards: Cards) -> "Player":
        if missing := first_missing(self.hand, cards):
            enough = "that many of the" if missing in self.hand else "the"
            raise IllegalMove(f"You do not hold {enough} {shown(missing)}.")
        hand, known = without(self.hand, cards), list(self.known)
        for card in cards:
            if card in known:
                known.remove(card)
        fresh = tuple(card for card in self.fresh if card in hand)
        return replace(self, hand=hand, fresh=fresh, known=tuple(known))


class State(Struct, frozen=True):
    card: Scorecard
    players: tuple[Player, ...]
    phase: Phase = "shuffle"
    turn: int = 0
    stock: Cards = ()
    """The top card first."""
    pile: Cards = ()
    """Empty between hands."""
    melds: tuple[Meld, ...] = ()
    just_down: bool = False
    restocks: int = 0
    claim: Claim | None = None
    windows: int = 0
    history: tuple[Act, ...] = ()
    last: HandEnd | None = None

    @property
    def rules(self) -> MayIRules:
        return self.card.rules

    @property
    def hand_rules(self) -> HandRules:
        return self.card.hand_rules

    @property
    def player(self) -> Player:
        """The player on turn."""
        return self.players[self.turn]

    @property
    def may_add(self) -> bool:
        waits_a_turn = self.just_down and not self.rules.lay_off_same_turn
        return self.phase == "play" and self.player.down and not waits_a_turn

    def with_player(self, seat: int, player: Player) -> "State":
        return replace(self, players=with_seat(self.players, seat, player))

    def seen(self, act: Act) -> "State":
        return replace(self, history=(*self.history[1 - _REMEMBERED_ACTS :], act))
