"""How likely a hand is to make its contract, and how one card more or less would change that.

Each plan is weighed by how easily the unseen cards would fill its gaps. Changes are given as
logarithms of the total weight: about 2 for a card that brings the contract a step nearer.
"""

from math import comb, log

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

# The weight of one unseen copy of a card. It sets how much the longer plans count.
_REACH = 0.018
# A card with no copy unseen may yet come round, so it counts as this much of one.
_LONG_SHOT = 0.35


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
                    after = _weight(
                        gaps[0] / chance, gaps[1] - 1 / chance, gaps[2] - 1, self._wilds
                    )
                    total += max(0.0, after - weight)
                    break
        return log(total / self._total)

    def gain_from_stock(self) -> float:
        """On average, from one unseen card."""
        reading, rules = self._reading, self._view.rules
        naturals = (card for card in cards_of(self.wanted) if not rules.is_wild(card))
        total = sum(
            copies * self.gain(card) for card in naturals if (copies := reading.unseen(card))
        )
        total += reading.unseen_wilds * self._change_with_wilds(self._wilds_with)
        return total / reading.unseen_total

    def losses(self) -> dict[Card, float]:
        """From throwing each card of the hand."""
        view = self._view
        usual = self._meeting(view.decks * (1 if view.contract[1] else 3))
        lost: dict[int, float] = {}
        for plan, gaps, weight in zip(self.plans, self._gaps, self._weights, strict=True):
            after = _weight(gaps[0] * usual, gaps[1] + 1 / usual, gaps[2] + 1, self._wilds)
            lost[plan.kept] = lost.get(plan.kept, 0.0) + max(0.0, weight - after)
        losses = {}
        for card in view.hand:
            if card in view.wild:
                losses[card] = -self._change_with_wilds(self._wilds_without)
            else:
                bit = BIT[card]
                total = self._total - sum([loss for kept, loss in lost.items() if kept & bit])
                losses[card] = -log(max(1e-3, total / self._total))
        return losses

    def chance_to_add(self, card: Card, *, held: bool) -> float:
        """That a natural card would be left over from this hand's melds, and play on them."""
        bit, chance = BIT[card], 0.0
        for plan, weight in zip(self.plans, self._weights, strict=True):
            if plan.adds & bit and not (held and plan.kept & bit):
                chance += weight
        return chance / self._total

    def need_for(self, card: Card) -> Need | None:
        """The meld, nearest to complete, that a natural card would go in."""
        ranked = sorted(zip(self._weights, self.plans, strict=True), reverse=True)
        for _, plan in ranked:
            if needs := [need for need in plan.needs if need.wanted & BIT[card]]:
                return min(needs)
        return None

    def _change_with_wilds(self, wilds: int) -> float:
        total = sum([_weight(*gaps, wilds) for gaps in self._gaps])
        return log(total / self._total)

    def _odds(self, need: Need) -> tuple[float, float]:
        """The product of the chances of filling each gap, and the sum of their inverses."""
        if need.is_set:
            chance = self._chance(need.wanted)
            return chance**need.short * 0.5 ** (need.short - 1), need.short / chance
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
        return _REACH * (2 * copies / self._view.decks + _LONG_SHOT)


def _weight(product: float, hardness: float, short: int, wilds: int) -> float:
    """The chance of filling all the gaps but `wilds` of them, summed over which are left."""
    if short <= wilds:
        return 1.0
    if not wilds:
        return product
    return product * comb(short, wilds) * (hardness / short) ** wilds
