"""What the expert makes of the table: cards unseen, time left, and what others collect."""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import chain

from gamenight.core.cards import JOKER, PACK, RANKS, SUITS, Card
from gamenight.games.mayi.bots.plans import are_neighbours
from gamenight.games.mayi.bots.table import own_seat, plays_on_table
from gamenight.games.mayi.options import Contract
from gamenight.games.mayi.scoring import hand_points
from gamenight.games.mayi.view import MayIView

# The chance that a hand ends within a round: with nobody down, and for each player down with
# one card left.
_CALM, _ON_THE_BRINK = 0.05, 0.4
# Points lost by a discard for each like card that the next player was seen to pick up.
_FEEDING = 1.5
# The share of the points in hand that is lost by letting a player go out at once.
_GIFT = 0.5
_WILD_GIFT = 25.0


@lru_cache(maxsize=1024)
def neighbours(card: Card, contract: Contract) -> frozenset[Card]:
    if card == JOKER:
        return frozenset()
    return frozenset(other for other in PACK if are_neighbours(card, other, contract))


class Reading:
    def __init__(self, view: MayIView) -> None:
        self.view = view
        self.seat = own_seat(view)
        self.next_seat = (self.seat + 1) % len(view.down)

    @cached_property
    def _seen(self) -> Counter[Card]:
        view = self.view
        others = (cards for seat, cards in enumerate(view.known) if seat != self.seat)
        return Counter(chain(view.hand, view.pile, *others, *(meld.cards for meld in view.melds)))

    def unseen(self, card: Card) -> int:
        """The copies of a card that could still be in the stock."""
        copies = self.view.rules.jokers_per_deck if card == JOKER else 1
        return copies * self.view.decks - self._seen.get(card, 0)

    @cached_property
    def unseen_wilds(self) -> int:
        deuces = [RANKS[0] + suit for suit in SUITS] if self.view.rules.deuces_wild else []
        return sum(map(self.unseen, [JOKER, *deuces]))

    @cached_property
    def unseen_total(self) -> int:
        view = self.view
        return max(1, (len(PACK) + view.rules.jokers_per_deck) * view.decks - self._seen.total())

    @cached_property
    def danger(self) -> float:
        """About the chance that the hand ends before this seat's next turn."""
        view = self.view
        safe = 1 - _CALM
        for seat, size in enumerate(view.hand_sizes):
            if view.down[seat] and seat != self.seat:
                safe *= 1 - _ON_THE_BRINK / max(1, size)
        if not view.restocks_left:
            safe *= 1 - min(0.9, len(view.down) / max(1, view.stock))
        return 1 - safe

    @cached_property
    def points_held(self) -> int:
        return hand_points(self.view.rules, self.view.hand)

    def feeding(self, card: Card) -> float:
        """The points that throwing this card is likely to cost by helping somebody else."""
        view = self.view
        wild = view.rules.is_wild(card)
        if view.down[self.next_seat]:
            plays = wild or card in view.playable
            cost = plays * _GIFT * (self.points_held + 10) / view.hand_sizes[self.next_seat] ** 1.5
            return cost + wild * _WILD_GIFT / 2
        if wild:
            return _WILD_GIFT
        like = neighbours(card, view.contract)
        wanted = sum(weight for taken, weight in self._collected if taken in like)
        return _FEEDING * max(-0.6, wanted)

    def would_play(self, card: Card) -> bool:
        return plays_on_table(self.view, card)

    @cached_property
    def _collected(self) -> list[tuple[Card, float]]:
        """Cards that tell what others want, or with a weight below 0, what they do not."""
        view = self.view
        signs = []
        for seat, cards in enumerate(view.known):
            if seat == self.next_seat:
                signs += [(card, 1.0) for card in cards]
            elif seat != self.seat and view.buys_left[seat] and not view.down[seat]:
                signs += [(card, 0.4) for card in cards]
        for act in view.history[-40:]:
            if act.seat == self.next_seat and act.verb in ("discard", "decline"):
                signs.append((act.card, -0.3))
        return signs
