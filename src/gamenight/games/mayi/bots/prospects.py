"""How likely a hand is to make its contract, and which of its cards would then be left over.

Each plan is weighed by how easily the unseen cards would fill its gaps. Several hands are measured
against the same plans at once, so arrays go by hand, then by plan, then by card or rank.
"""

from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamenight.core.cards import RANKS
from gamenight.games.mayi.bots.counting import RANK_OF, WILD, Array, unpacked
from gamenight.games.mayi.bots.network import Facts
from gamenight.games.mayi.bots.plans import Plan, nearest_plans, split_wilds, usable_wilds
from gamenight.games.mayi.bots.reading import Reading
from gamenight.games.mayi.contracts import SET_SIZE, SET_SIZES, HandRules
from gamenight.games.mayi.view import MayIView

Whole = NDArray[np.int_]

# The weight of one unseen copy of a card. It sets how much the longer plans count.
_REACH = 0.03
# A card with no copy unseen may yet come round, so it counts as this much of one.
_LONG_SHOT = 0.3


class Prospects(NamedTuple):
    facts: Facts
    spare: Array
    """For each hand, the copies of each card that are likely to fit none of its own melds."""


class Plans(NamedTuple):
    """The arrays have a row for each of the nearest plans, and each that lacks one card more."""

    nearest: list[Plan]
    every: list[Plan]
    runs: Array
    sets: Array
    adds: Array


def plans_for(view: MayIView) -> Plans:
    return _plans(split_wilds(view.rules, view.hand)[0], view.hand_rules, view.rules.deuces_wild)


@lru_cache(maxsize=16)
def _plans(held: int, contract: HandRules, deuces_wild: bool) -> Plans:
    plans = nearest_plans(held, contract, deuces_wild, 1)
    fewest = min(plan.short for plan in plans)
    return Plans(
        [plan for plan in plans if plan.short == fewest],
        plans,
        unpacked([sum(plan.runs) for plan in plans]),
        unpacked([plan.sets for plan in plans])[:, : len(RANKS)],
        unpacked([plan.adds for plan in plans]),
    )


def prospects(reading: Reading, hands: Array) -> Prospects:
    """For hands that differ from this seat's own by a card at most."""
    view, draw = reading.view, reading.next_draw
    plans = plans_for(view)
    runs, sets, adds = plans.runs, plans.sets, plans.adds
    over = hands[:, None] - runs
    after_runs = np.maximum(0, over)
    run_gaps = np.subtract(after_runs, over, out=over)
    set_gaps = np.maximum(0, sets - after_runs @ RANK_OF)
    gaps = np.concatenate([run_gaps, set_gaps], axis=2)

    wilds = np.array([usable_wilds(view.rules, view.hand_rules, int(n)) for n in hands[:, WILD]])
    lacks = gaps.sum(axis=2).astype(int)
    filled = np.minimum(wilds[:, None], lacks)
    if view.rules.limits_wilds:
        allowed = np.minimum(filled, _room_for_wilds(view, plans, run_gaps, set_gaps))
        weights = _weigh(reading, gaps, lacks, allowed)
        # A plan that cannot use its wild cards is no nearer than one that lacks as many more.
        lacks = np.where(allowed < filled, lacks - allowed + wilds[:, None], lacks)
    else:
        weights = _weigh(reading, gaps, lacks, filled)
    total, fewest = weights.sum(axis=1), lacks.min(axis=1)
    shares = weights / total[:, None]
    short = np.maximum(0, fewest - wilds)
    nearest = lacks == fewest[:, None]

    def chance_to_help(which: Array) -> Array:
        wanted = (which[:, None] @ gaps)[:, 0]
        helps: Array = (wanted[:, : WILD + 1] + wanted[:, WILD + 1 :] @ RANK_OF.T > 0) @ draw
        return helps

    facts: Facts = {
        "short": short / 3,
        "none_short": short == 0,
        "one_short": short == 1,
        "two_short": short == 2,
        "ease": np.log(total) / 5,
        "ease_of_nearest": np.log((weights * nearest).sum(axis=1)) / 5,
        "draw_helps": 4 * chance_to_help(nearest),
        "draw_helps_a_little": 3 * chance_to_help(lacks <= fewest[:, None] + 1),
        "wilds_over": np.maximum(0, wilds - fewest),
        "draw_adds": 5 * shares @ (adds @ draw),
        "short_in_sets": (shares * set_gaps.sum(axis=2)).sum(axis=1) / 2,
    }
    after_runs *= 1 - adds
    return Prospects(facts, (shares[:, None] @ after_runs)[:, 0])


def _room_for_wilds(view: MayIView, plans: Plans, run_gaps: Array, set_gaps: Array) -> Whole:
    """How many of each plan's gaps wild cards may fill, given the limit in each meld."""
    most = view.rules.most_wilds
    longest = SET_SIZES[-1]
    per_set = np.where(plans.sets % SET_SIZE, most(longest), most(SET_SIZE))
    room: Array = np.minimum(set_gaps, per_set * np.ceil(plans.sets / longest)).sum(axis=2)
    for place, length in enumerate(sorted(view.hand_rules.runs, reverse=True)):
        run = unpacked([plan.runs[place] for plan in plans.every])
        room += np.minimum((run_gaps * run).sum(axis=2), most(length))
    return room.astype(int)


def _weigh(reading: Reading, gaps: Array, lacks: Whole, filled: Whole) -> Array:
    """For each plan, the chance of getting all the cards that wild ones do not stand for."""
    copies = np.concatenate([reading.unseen, reading.unseen @ RANK_OF])
    chances = _REACH * (copies + _LONG_SHOT)
    # Each wild card spares a gap of the plan's average hardness, and may stand in any of them.
    hardness = gaps @ (1 / chances) / np.maximum(1, lacks)
    ways = _binomials(reading.view.hand_rules.cards)[lacks, filled]
    weights = np.exp(gaps @ np.log(chances)) * ways * hardness**filled
    return np.where(lacks > filled, weights, 1.0)


@cache
def _binomials(most: int) -> Array:
    return np.array([[comb(n, k) for k in range(most + 1)] for n in range(most + 1)], float)
