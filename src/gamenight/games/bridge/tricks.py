"""The play of the cards."""

from collections.abc import Sequence

from msgspec import Struct

from gamenight.core.cards import SUIT_NAMES, Card, Cards, shown
from gamenight.core.errors import IllegalMove
from gamenight.core.seats import with_seat
from gamenight.games.bridge.auction import Contract
from gamenight.games.bridge.hands import HAND_SIZE, RANK_OF, SEAT_NAMES, Hands


class Trick(Struct, frozen=True):
    leader: int
    cards: Cards
    """In the order played."""
    winner: int


def winning_place(cards: Sequence[Card], strain: str) -> int:
    """Which of a trick's cards, whole or not, is winning it."""
    best = 0
    for place, card in enumerate(cards):
        top = cards[best]
        if RANK_OF[card] > RANK_OF[top] if card[1] == top[1] else card[1] == strain:
            best = place
    return best


def playable(hand: Cards, trick: Cards) -> Sequence[Card]:
    """A player must follow suit if able."""
    if not trick:
        return hand
    led = trick[0][1]
    return [card for card in hand if card[1] == led] or hand


class Play(Struct, frozen=True):
    contract: Contract
    hands: Hands
    """The cards not yet played."""
    leader: int
    trick: Cards = ()
    tricks: tuple[Trick, ...] = ()
    won: tuple[int, ...] = (0, 0)
    """By side."""

    @classmethod
    def start(cls, contract: Contract, hands: Hands) -> "Play":
        return cls(contract, hands, (contract.declarer + 1) % 4)

    @property
    def turn(self) -> int:
        """The hand that the next card comes from, which may be dummy."""
        return (self.leader + len(self.trick)) % 4

    @property
    def tricks_left(self) -> int:
        return HAND_SIZE - len(self.tricks)

    def after(self, card: Card) -> "Play":
        seat, trick = self.turn, self.trick
        hand = self.hands[seat]
        if card not in hand:
            raise IllegalMove(f"{SEAT_NAMES[seat]} is to play, and has no {shown(card)}.")
        if trick and card[1] != (led := trick[0][1]) and led in "".join(hand):
            raise IllegalMove(f"{SEAT_NAMES[seat]} must follow suit: {SUIT_NAMES[led]}.")
        place = hand.index(card)
        hands = with_seat(self.hands, seat, hand[:place] + hand[place + 1 :])
        trick += (card,)
        if len(trick) < 4:
            return Play(self.contract, hands, self.leader, trick, self.tricks, self.won)
        winner = (self.leader + winning_place(trick, self.contract.strain)) % 4
        won = with_seat(self.won, winner % 2, self.won[winner % 2] + 1)
        tricks = (*self.tricks, Trick(self.leader, trick, winner))
        return Play(self.contract, hands, winner, (), tricks, won)
