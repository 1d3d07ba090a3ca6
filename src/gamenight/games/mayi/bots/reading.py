"""What the expert makes of the table: cards unseen, time left, and what others collect."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain

from gamenight.core.cards import JOKER, PACK, RANKS, SUITS, Card
from gamenight.games.mayi.bots.plans import are_neighbours
from gamenight.games.mayi.bots.shedding import steps_from_a_run
from gamenight.games.mayi.bots.table import own_seat, plays_on_table
from gamenight.games.mayi.melds import Meld
from gamenight.games.mayi.options import Contract
from gamenight.games.mayi.scoring import hand_points
from gamenight.games.mayi.view import MayIView

# The chance that a hand ends within a round: with nobody down, and for each player down with
# one card left.
_CALM, _ON_THE_BRINK = 0.06, 0.45
# Points lost by a discard for each like card that the next player was seen to pick up.
_FEEDING = 0.7
# The share of the points in hand that is lost by letting a player go out at once.
_GIFT = 0.3
_WILD_GIFT = 25.0
# The chances that a card will play: one card from a run, and of a rank that somebody picked up.
_NEAR_A_RUN, _SET_TO_COME = 0.35, 0.55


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
            chance: float = plays / view.hand_sizes[self.next_seat] ** 1.5
            return chance * _GIFT * (self.points_held + 10)
        if wild:
            # Late in a hand, whoever picks it up is likely to be caught with it.
            return _WILD_GIFT * max(0.0, 1 - 2.5 * self.danger)
        like = neighbours(card, view.contract)
        wanted = sum(weight for taken, weight in self._collected if taken in like)
        return _FEEDING * max(-0.6, wanted)

    def chance_to_play(self, card: Card, melds: Sequence[Meld]) -> float:
        """That a natural card fits the table, or a meld that somebody is seen to be building."""
        view = self.view
        if card in view.playable or (card not in view.hand and plays_on_table(view, card)):
            return 1.0
        reach = steps_from_a_run(melds, card)
        chance = _NEAR_A_RUN / reach[0] ** 2 if reach and reach[0] else 0.0
        if card[0] in self._ranks_collected:
            sets, runs = view.contract
            chance = max(chance, _SET_TO_COME * sets / (sets + runs))
        return chance

    @cached_property
    def _ranks_collected(self) -> set[str]:
        view = self.view
        builders = (seat for seat, down in enumerate(view.down) if not down and seat != self.seat)
        return {card[0] for seat in builders for card in view.known[seat] if card != JOKER}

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
