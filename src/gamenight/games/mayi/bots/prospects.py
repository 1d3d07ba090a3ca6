"""How likely a hand is to make its contract, and how one card more or less would change that.

Each plan is weighed by the chance of filling its gaps from the unseen cards. Changes are given
as logarithms of the total weight: about 1 for a card that brings the contract a step nearer.
"""

from math import comb, exp, log

from gamenight.core.cards import Card
from gamenight.games.mayi.bots.plans import (
    BIT,
    Need,
    cards_of,
    nearest_plans,
    split_wilds,
    usable_wilds,
)
from gamenight.games.mayi.bots.reading import Reading

# The chance of meeting one particular unseen card of two decks in time for it to matter.
_REACH = 0.08
# A card with no copy unseen may yet come round, so it counts as this much of one.
_LONG_SHOT = 0.35
# The weight of a plan that lacks nothing.
_MADE = 2.0


class Prospects:
    def __init__(self, reading: Reading) -> None:
        view = self._view = reading.view
        self._reading = reading
        held, wilds = split_wilds(view.rules, view.hand)
        self._wilds = usable_wilds(view.rules, view.contract, wilds)
        self._wilds_with = usable_wilds(view.rules, view.contract, wilds + 1)
        self._wilds_without = usable_wilds(view.rules, view.contract, max(0, wilds - 1))
        self.plans = nearest_plans(held, view.contract, view.rules.deuces_wild, 1)
        self.short = max(0, min(plan.short for plan in self.plans) - self._wilds)
        """The fewest cards that would make the contract."""
        self._chances: dict[int, float] = {}
        odds = {need: self._odds(need) for need in {n for p in self.plans for n in p.needs}}
        self.wanted = 0
        """Every card that some plan lacks."""
        for need in odds:
            self.wanted |= need.wanted
        self._gaps: list[tuple[float, float, int]] = []
        for plan in self.plans:
            product, hardness = 1.0, 0.0
            for need in plan.needs:
                chance, hard = odds[need]
                product *= chance
                hardness += hard
            self._gaps.append((product, hardness, plan.short))
        self._weights = [_weight(*gaps, self._wilds) for gaps in self._gaps]
        self._total = sum(self._weights)

    def gain(self, card: Card) -> float:
        """From holding this card too."""
        if self._view.rules.is_wild(card):
            return self._change_with_wilds(self._wilds_with)
        bit, total = BIT[card], self._total
        if not bit & self.wanted:
            return 0.0
        for plan, gaps, weight in zip(self.plans, self._gaps, self._weights, strict=True):
            for need in plan.needs:
                if need.wanted & bit:
                    chance = self._chance(need.wanted if need.is_set else bit)
                    after = _weight(gaps[0] / chance, gaps[1] - 1 / chance, gaps[2] - 1, self._wilds)
                    total += max(0.0, after - weight)
                    break
        return log(total / self._total)

    def gain_from_stock(self) -> float:
        """On average, from one unseen card."""
        reading, rules = self._reading, self._view.rules
        naturals = (card for card in cards_of(self.wanted) if not rules.is_wild(card))
        total = sum(copies * self.gain(card) for card in naturals if (copies := reading.unseen(card)))
        total += reading.unseen_wilds * self._change_with_wilds(self._wilds_with)
        return total / reading.unseen_total

    def losses(self) -> dict[Card, float]:
        """From throwing each card of the hand."""
        view = self._view
        usual = self._meeting(view.decks * (3 if view.contract[0] else 1))
        lost: dict[int, float] = {}
        for plan, gaps, weight in zip(self.plans, self._gaps, self._weights, strict=True):
            after = _weight(gaps[0] * usual, gaps[1] + 1 / usual, gaps[2] + 1, self._wilds)
            lost[plan.kept] = lost.get(plan.kept, 0.0) + max(0.3 * weight, weight - after)
        losses = {}
        for card in view.hand:
            if card in view.wild:
                losses[card] = -self._change_with_wilds(self._wilds_without)
            else:
                bit = BIT[card]
                share = sum([loss for kept, loss in lost.items() if kept & bit]) / self._total
                losses[card] = -log(max(1e-3, 1 - share))
        return losses

    def need_for(self, card: Card) -> Need | None:
        """The meld, nearest to complete, that a natural card would go in."""
        ranked = sorted(zip(self._weights, self.plans, strict=True), reverse=True)
        for _, plan in ranked:
            if needs := [need for need in plan.needs if need.wanted & BIT[card]]:
                return min(needs)
        return None

    def _change_with_wilds(self, wilds: int) -> float:
        return log(sum([_weight(*gaps, wilds) for gaps in self._gaps]) / self._total)

    def _odds(self, need: Need) -> tuple[float, float]:
        """The product of the chances of filling each gap, and the sum of their inverses."""
        if need.is_set:
            chance = self._chance(need.wanted)
            return chance**need.short * 0.6 ** (need.short - 1), need.short / chance
        product, hardness = 1.0, 0.0
        for card in cards_of(need.wanted):
            chance = self._chance(BIT[card])
            product *= chance
            hardness += 1 / chance
        return product, hardness

    def _chance(self, mask: int) -> float:
        """Of getting any one of these cards."""
        if mask not in self._chances:
            self._chances[mask] = self._meeting(sum(map(self._reading.unseen, cards_of(mask))))
        return self._chances[mask]

    def _meeting(self, copies: int) -> float:
        return 1 - exp(-_REACH * (2 * copies / self._view.decks + _LONG_SHOT))


def _weight(product: float, hardness: float, short: int, wilds: int) -> float:
    """The chance of filling all the gaps but `wilds` of them, summed over which are left."""
    if short <= wilds:
        return _MADE * (1 + wilds - short)
    if not wilds:
        return product
    return min(_MADE, product * comb(short, wilds) * (hardness / short) ** wilds)
