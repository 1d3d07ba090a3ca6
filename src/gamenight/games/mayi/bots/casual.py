"""A greedy player, who looks at its own cards and the melds, and counts nothing."""

from random import Random

from gamenight.core.cards import Card
from gamenight.games.mayi.bots.plans import (
    BIT,
    Plan,
    are_neighbours,
    nearest_plans,
    split_wilds,
    usable_wilds,
)
from gamenight.games.mayi.bots.shedding import after_melding, left_over
from gamenight.games.mayi.bots.table import going_in_circles, own_seat, plays_on_table
from gamenight.games.mayi.scoring import card_points
from gamenight.games.mayi.turns import moves_in_play
from gamenight.games.mayi.view import MayIView


def casual(view: MayIView, rng: Random) -> str:
    if view.phase == "claim":
        card = view.pile[-1]
        if view.seat != view.turn:
            return "may-i" if _worth_buying(view, card) else "pass"
        return "take" if _helps(view, card) and not going_in_circles(view) else "draw"
    if melding := [move for move in moves_in_play(view) if not move.startswith("discard")]:
        return min(melding, key=lambda move: _melding_order(view, move))
    return f"discard {_least_useful(view)}"


def _melding_order(view: MayIView, move: str) -> tuple[bool, bool, int]:
    """First a play that leads to going out. Then natural cards, where they make the most room."""
    rules, (hand, melds) = view.rules, after_melding(view, move)
    naturals = tuple(card for card in hand if not rules.is_wild(card))
    stays_in = len(left_over(rules, hand, melds)[0]) > 1
    return stays_in, move.split()[1] in view.wild, len(left_over(rules, naturals, melds)[0])


def _plans(view: MayIView) -> tuple[list[Plan], int]:
    held, wilds = split_wilds(view.rules, view.hand)
    plans = nearest_plans(held, view.hand_rules, view.rules.deuces_wild, 0)
    return plans, usable_wilds(view.rules, view.hand_rules, wilds)


def _helps(view: MayIView, card: Card) -> bool:
    if view.rules.is_wild(card):
        return view.rules.max_wilds != 0 or view.down[own_seat(view)]
    if view.down[own_seat(view)]:
        return plays_on_table(view, card)
    return any(need.wanted & BIT[card] for plan in _plans(view)[0] for need in plan.needs)


def _worth_buying(view: MayIView, card: Card) -> bool:
    """A card that completes a meld. When the hand is too small to go down, it is less choosy."""
    plans, wilds = _plans(view)
    if view.must_buy and (plans[0].short <= wilds + 1 or _helps(view, card)):
        return True
    if view.rules.is_wild(card):
        return _helps(view, card)
    needs = (need for plan in plans for need in plan.needs)
    return any(need.wanted & BIT[card] and need.short <= 1 + wilds for need in needs)


def _least_useful(view: MayIView) -> Card:
    rules = view.rules
    naturals = [card for card in view.hand if card not in view.wild]
    if not naturals:
        return view.hand[-1]
    if view.down[own_seat(view)]:
        return min(naturals, key=lambda card: (card in view.playable, -card_points(rules, card)))
    plans, wilds = _plans(view)
    uses = {card: sum(1 for plan in plans if plan.kept & BIT[card]) for card in naturals}
    fewest = min(uses.values())
    wild_to_spare = len(view.wild) > min(wilds, plans[0].short)
    if wild_to_spare and fewest == len(plans) and rules.limits_wilds:
        return view.wild[0]

    def promise(card: Card) -> tuple[int, int]:
        near = sum(are_neighbours(card, other, view.contract) for other in naturals)
        return near, -card_points(rules, card)

    return min((card for card in uses if uses[card] == fewest), key=promise)
