"""What the expert makes of the table: cards unseen, time left, and what others collect.

The divisors only bring each fact near to 1, for the network.
"""

from functools import cached_property, lru_cache
from itertools import chain

import numpy as np

from gamenight.core.cards import JOKER, PACK, Card, Cards
from gamenight.games.mayi.bots.counting import (
    NEAR,
    SAME_RANK,
    WILD,
    Array,
    Openings,
    counts,
    places,
)
from gamenight.games.mayi.bots.network import Facts, Judge, expected_lead
from gamenight.games.mayi.bots.plans import are_neighbours
from gamenight.games.mayi.bots.table import own_seat
from gamenight.games.mayi.contracts import RUN_SIZE, SET_SIZE
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.view import MayIView

MOST_BUYS = 3
"""More buys in hand than this are no better."""
_MOST_ROUNDS = 10
_NEARLY_OUT = 2


class Reading:
    def __init__(self, view: MayIView, judge: Judge = expected_lead) -> None:
        self.view, self.rules, self.judge = view, view.rules, judge
        self.seat, self.players = own_seat(view), len(view.down)
        self.next_seat = (self.seat + 1) % self.players
        self._others = [seat for seat in range(self.players) if seat != self.seat]
        self._builders = [seat for seat in self._others if not view.down[seat]]
        self._left_to_shed = [view.hand_sizes[seat] for seat in self._others if view.down[seat]]

        laid = (meld.cards for meld in view.melds)
        known = (view.known[seat] for seat in self._others)
        seen = counts(self.rules, chain(view.hand, view.pile, *known, *laid))
        self.unseen = 2 * (_one_deck(self.rules) - seen / view.decks)
        """The copies of each card that could still be in the stock, for every two decks."""
        self.next_draw = self.unseen / max(1.0, self.unseen.sum())
        """The chance of each card from the stock."""
        self.rank_unseen = SAME_RANK @ self.unseen
        collected = self._picked_up(self._builders)
        self.ranks_collected = np.minimum(1, SAME_RANK @ collected)
        """Marks the cards of a rank that somebody who is not yet down was seen to take."""
        self.near_collected = np.minimum(1, NEAR @ collected)

    @property
    def someone_nearly_out(self) -> bool:
        return any(size <= _NEARLY_OUT for size in self._left_to_shed)

    @cached_property
    def facts(self) -> Facts:
        view, others, builders = self.view, len(self._others), self._builders
        # The network knows only the usual lengths, so a run of 10 is told to it as two and a half.
        sets, runs = sum(view.hand_rules.sets) / SET_SIZE, sum(view.hand_rules.runs) / RUN_SIZE
        rounds = [act.verb for act in view.history].count("discard") / self.players
        buys = sum(min(MOST_BUYS, view.buys_left[seat]) for seat in builders)
        wilds = sum(self.rules.is_wild(card) for seat in self._others for card in view.known[seat])
        return {
            "sets": sets / 3,
            "runs": runs / 3,
            "any_sets": sets > 0,
            "any_runs": runs > 0,
            "players": (self.players - 4) / 4,
            "rounds": min(_MOST_ROUNDS, rounds) / 8,
            "others_down": len(self._left_to_shed) / others,
            "danger": sum(1 / size for size in self._left_to_shed),
            "others_on_one_card": self._left_to_shed.count(1),
            "others_on_two_cards": self._left_to_shed.count(2),
            "others_left_to_shed": sum(self._left_to_shed) / others / 5,
            "builders_cards": sum(view.hand_sizes[seat] for seat in builders) / others / 12,
            "builders_known": sum(len(view.known[seat]) for seat in builders) / others / 3,
            "builders_buys": buys / others / 3,
            "next_is_down": view.down[self.next_seat],
            "previous_is_down": view.down[self.seat - 1],
            "others_wilds": wilds / others,
            "draw_is_wild": 20 * self.next_draw[WILD],
        }

    def feeding(self, thrown: Cards, table: Openings) -> Facts:
        """The signs that each of these cards would help somebody else."""
        view, next_seat = self.view, self.next_seat
        at = np.array([places(self.rules)[card] for card in thrown])
        same_rank, near, wild = SAME_RANK[at], NEAR[at], (at == WILD).astype(float)
        plays = table.plays[at] + wild
        buyers = [seat for seat in self._builders if seat != next_seat and view.buys_left[seat]]
        for_buyers = self._picked_up(buyers)
        facts: Facts = {
            "thrown": 1,
            "thrown_wild": wild,
            "thrown_plays": plays,
            "thrown_rank_unseen": self.rank_unseen[at] / 8,
            "thrown_near_unseen": near @ self.unseen / 8,
            "buyers_took_rank": same_rank @ for_buyers,
            "buyers_took_near": near @ for_buyers,
        }
        if view.down[next_seat]:
            return facts | {
                "next_plays_it": plays,
                "next_goes_out": plays / view.hand_sizes[next_seat],
            }
        taken = self._picked_up([next_seat])
        return facts | {
            "next_took_rank": same_rank @ taken,
            "next_took_near": near @ taken,
            "next_refused_rank": np.minimum(2, same_rank @ self._refused) / 2,
            "next_refused_near": np.minimum(2, near @ self._refused) / 2,
        }

    def is_wanted(self, card: Card) -> bool:
        """Whether the next player can play this card, or was seen to take one like it."""
        view = self.view
        if view.down[self.next_seat]:
            return card in view.playable
        taken = (each for each in view.known[self.next_seat] if not self.rules.is_wild(each))
        return any(are_neighbours(card, each, view.contract) for each in taken)

    @cached_property
    def _refused(self) -> Array:
        acts = (act for act in self.view.history if act.seat == self.next_seat)
        return counts(self.rules, (act.card for act in acts if act.verb in ("discard", "decline")))

    def _picked_up(self, seats: list[int]) -> Array:
        return counts(self.rules, [card for seat in seats for card in self.view.known[seat]])


@lru_cache(maxsize=16)
def _one_deck(rules: MayIRules) -> Array:
    return counts(rules, PACK + (JOKER,) * rules.jokers_per_deck)
