"""The value of the position that a move would leave, in points.

The divisors only bring each fact near to 1, for the network.
"""

from collections.abc import Sequence

import numpy as np

from gamenight.core.cards import Card, Cards, without
from gamenight.games.mayi.bots.counting import (
    CENTRAL,
    WILD,
    Array,
    Openings,
    counts_of_each,
    natural_points,
    openings,
)
from gamenight.games.mayi.bots.network import Facts
from gamenight.games.mayi.bots.prospects import prospects
from gamenight.games.mayi.bots.reading import MOST_BUYS, Reading
from gamenight.games.mayi.bots.way_out import Melds
from gamenight.games.mayi.scoring import hand_points

# The network knows only the usual contracts. Far from a longer one it would give up and collect low
# cards, though the others are as far. So until someone is down, being far from it costs points.
_NEAR_ENOUGH = 2
POINTS_A_FAR_CARD = 8


class Evaluator:
    """This seat's future with these melds on the table, either down or still building."""

    def __init__(self, reading: Reading, melds: Melds, *, down: bool) -> None:
        self._reading, self._view, self._rules = reading, reading.view, reading.rules
        self._table: Openings = openings(reading.rules, melds)
        self._down = down

    def drawing(self, hand: Cards) -> float:
        """On turn, with a card to come from the stock."""
        return self._judge(self._facts([hand], wait=0, to_come=1), 1)[0]

    def leaving_or_claiming(self, card: Card) -> list[float]:
        """Without the discard on offer and with it, whether it would be taken or bought."""
        reading, hand = self._reading, self._view.hand
        wait = (reading.seat - self._view.turn) % reading.players
        to_come = np.array([0, self._rules.penalty_cards] if wait else [1, 0], float)
        buying = np.array([0, wait > 0], float)
        return self._judge(self._facts([hand, (*hand, card)], wait, to_come, buying), 2)

    def throwing(self, hand: Cards, cards: Cards) -> list[float]:
        """After ending the turn with each of these cards."""
        facts = self._facts([without(hand, (card,)) for card in cards], self._reading.players - 1)
        values = self._judge(facts | self._reading.feeding(cards, self._table), len(cards))
        return values if len(hand) > 1 else [value + self._view.bonus for value in values]

    def ending_turn(self, hand: Cards) -> float:
        """After the best discard, or with no card left."""
        if hand:
            return max(self.throwing(hand, hand))
        return self._judge(self._facts([hand], self._reading.players - 1), 1)[0] + self._view.bonus

    def _judge(self, facts: Facts, positions: int) -> list[float]:
        values, view = self._reading.judge(facts, positions), self._view
        if self._down or view.hand_rules.usual_lengths or any(view.down):
            return values
        far = np.maximum(0, 3 * facts["short"] - _NEAR_ENOUGH)
        urged: list[float] = (values - POINTS_A_FAR_CARD * far).tolist()
        return urged

    def _facts(
        self,
        hands: Sequence[Cards],
        wait: int,
        to_come: float | Array = 0,
        buying: float | Array = 0,
    ) -> Facts:
        """For each of these hands, `wait` turns before its own."""
        reading, view, rules = self._reading, self._view, self._rules
        held = counts_of_each(rules, hands)
        sizes = held.sum(axis=1)
        between_turns = sizes + to_come - (wait == 0)
        facts = reading.facts | {
            "wait": wait / reading.players,
            "on_turn": wait == 0,
            "to_come": to_come,
            "draw_plays": 3 * (reading.next_draw @ self._table.plays),
            "draw_one_off": 3 * (reading.next_draw @ self._table.one_off),
            "cards": between_turns / 10,
            "out": sizes == 0,
            "points": np.array([hand_points(rules, hand) / 50 for hand in hands]),
            "wilds": held[:, WILD] / 2,
            "dearest": ((held > 0) * natural_points(rules)).max(axis=1) / 10,
        }
        if self._down:
            return facts | {"down": 1} | self._spare_facts(held)
        building = prospects(reading, held)
        facts["buys"] = np.minimum(MOST_BUYS, view.buys_left[reading.seat] - buying) / 3
        facts["must_buy"] = between_turns < view.hand_rules.needed
        return facts | building.facts | self._spare_facts(building.spare)

    def _spare_facts(self, spare: Array) -> Facts:
        """How hard it will be to get rid of the cards that fit none of this seat's own melds."""
        reading, table = self._reading, self._table
        stuck = spare * (1 - table.plays)
        stuck[:, WILD] = 0
        return {
            "spare_plays": spare @ table.plays / 2,
            "stuck": stuck.sum(axis=1) / 4,
            "stuck_points": stuck @ natural_points(self._rules) / 40,
            "stuck_one_off": stuck @ table.one_off,
            "stuck_two_off": stuck @ table.two_off,
            "stuck_rank_collected": stuck @ reading.ranks_collected,
            "stuck_near_collected": stuck @ reading.near_collected,
            "stuck_rank_unseen": stuck @ reading.rank_unseen / 24,
            "stuck_central": stuck @ CENTRAL / 4,
        }
