"""What a player can work out from their view during the play."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.core.cards import PACK, Card, Cards
from gamenight.games.bridge.hands import HAND_SIZE, RANK_OF, in_order, partner
from gamenight.games.bridge.tricks import playable
from gamenight.games.bridge.view import BridgeView

TEN, JACK, QUEEN, KING, ACE = range(8, 13)


class CardChoice(NamedTuple):
    card: Card
    why: str


def in_suit(cards: Cards, suit: str) -> Cards:
    return tuple(card for card in cards if card[1] == suit)


def above(cards: Cards, card: Card) -> Cards:
    """Those of `cards` that outrank a card in its own suit."""
    return tuple(each for each in cards if each[1] == card[1] and RANK_OF[each] > RANK_OF[card])


class Seen:
    """From the hand that plays next, which may be dummy. All cards are held highest first."""

    def __init__(self, view: BridgeView) -> None:
        if view.contract is None or view.seat is None or view.turn is None or view.leader is None:
            raise ValueError("Cards are chosen from a player's view of the play.")
        self.view, self.contract = view, view.contract
        self.seat, self.leader, self.trick = view.turn, view.leader, view.trick
        self.trumps = view.contract.strain
        self.dummy = partner(view.contract.declarer)
        self.declaring = self.seat % 2 == self.dummy % 2
        self.opponents = ((self.seat + 1) % 4, (self.seat + 3) % 4)
        self.tricks_left = HAND_SIZE - len(view.tricks)

        self.played: list[list[Card]] = [[], [], [], []]
        self.voids: list[set[str]] = [set(), set(), set(), set()]
        for leader, cards in self.history():
            for place, card in enumerate(cards):
                self.played[(leader + place) % 4].append(card)
                if card[1] != cards[0][1]:
                    self.voids[(leader + place) % 4].add(cards[0][1])

        self.hands = {**view.exposed, view.seat: view.hand}
        if view.dummy is not None:
            self.hands[self.dummy] = view.dummy
        self.unseen = in_order(set(PACK).difference(*self.played, *self.hands.values()))
        self.hidden = [seat for seat in range(4) if seat not in self.hands]
        if len(self.hidden) == 1:
            self.hands[self.hidden.pop()], self.unseen = self.unseen, ()

    def history(self) -> Iterator[tuple[int, Cards]]:
        """Each trick's leader and cards, with the trick on the table last."""
        yield from ((trick.leader, trick.cards) for trick in self.view.tricks)
        if self.trick:
            yield self.leader, self.trick

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def legal(self) -> Cards:
        return tuple(playable(self.hand, self.trick))

    @property
    def tricks_wanted(self) -> int:
        """How many more make the contract, or for the defence, beat it."""
        needed = self.contract.tricks_needed
        return (needed if self.declaring else HAND_SIZE + 1 - needed) - self.view.won[self.seat % 2]

    def mine(self, suit: str) -> Cards:
        return in_suit(self.hand, suit)

    def partners(self, suit: str) -> Cards:
        """Nothing, if partner's hand is hidden."""
        return in_suit(self.hands.get(partner(self.seat), ()), suit)

    def may_hold(self, seat: int, suit: str) -> Cards:
        if seat in self.hands:
            return in_suit(self.hands[seat], suit)
        return () if suit in self.voids[seat] else in_suit(self.unseen, suit)

    def against(self, suit: str) -> Cards:
        """The cards of a suit that the opponents may hold."""
        return in_order({card for seat in self.opponents for card in self.may_hold(seat, suit)})

    def is_master(self, card: Card) -> bool:
        return not above(self.against(card[1]), card)

    def may_ruff(self, seat: int, suit: str) -> bool:
        return not self.may_hold(seat, suit) and bool(self.may_hold(seat, self.trumps))

    def equals(self, card: Card) -> Cards:
        """The cards of this hand that have nothing still in play between them and `card`."""
        others = (hand for seat, hand in self.hands.items() if seat != self.seat)
        rest = in_suit(sum(others, self.unseen + self.trick), card[1])
        higher = above(rest, card)
        return tuple(each for each in self.mine(card[1]) if above(rest, each) == higher)
