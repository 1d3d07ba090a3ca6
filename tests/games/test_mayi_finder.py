"""The lay-down finder, against a brute force that shares no code with it."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from gamenight.games.mayi.contracts import CustomContract
from gamenight.games.mayi.finder import best_lay_down
from gamenight.games.mayi.melds import make_melds
from gamenight.games.mayi.options import MayIRules

LADDER = "A23456789TJQKA"
USUAL = [*MayIRules().contracts, (1, 0), (0, 1), (4, 0), (2, 2)]


def naturals_in(rules, cards):
    return [card for card in cards if card != "JK" and not (rules.deuces_wild and card[0] == "2")]


def is_meld(rules, kind, length, naturals):
    """Whether these cards make one, with wild cards for the rest."""
    wilds = length - len(naturals)
    if not naturals or (rules.max_wilds is not None and wilds > rules.max_wilds):
        return False
    if wilds > len(naturals) and not rules.wilds_may_outnumber:
        return False
    ranks, suits = {card[0] for card in naturals}, {card[1] for card in naturals}
    if kind == "set":
        return len(ranks) == 1
    stretches = (set(LADDER[low : low + length]) for low in range(15 - length))
    return len(suits) == 1 and len(ranks) == len(naturals) and any(ranks <= s for s in stretches)


def can_be_laid(rules, hand, wanted):
    """Tries every subset of each rank or suit as a meld, and every way to pack such melds."""
    cards = naturals_in(rules, hand)
    wilds = len(hand) - len(cards)

    @cache
    def melds(kind, length):
        part = ["set", "run"].index(kind)
        return [
            (sum(1 << place for place in places), length - size)
            for shared in {card[part] for card in cards}
            for size in range(max(1, length - wilds), length + 1)
            for places in combinations([n for n, c in enumerate(cards) if c[part] == shared], size)
            if is_meld(rules, kind, length, [cards[place] for place in places])
        ]

    @cache
    def packs(used, spare, done):
        return done == len(wanted) or any(
            not used & meld and wild <= spare and packs(used | meld, spare - wild, done + 1)
            for meld, wild in melds(*wanted[done])
        )

    return packs(0, wilds, 0)


def some_contract(rng):
    if rng.random() < 0.3:
        return rng.choice(USUAL)
    while True:
        sets = tuple(rng.choices([3, 4], k=rng.randint(0, 3)))
        runs = tuple(rng.choices([4, 4, 4, 5, 5, *range(4, 14)], k=rng.randint(0, 3)))
        if 0 < sum(sets + runs) <= 17:
            return CustomContract(sets=sets, runs=runs)


def position(rng):
    """Melds that overlap in suit and rank, with cards missing, which compete for the rest."""
    rules = MayIRules(
        contracts=(some_contract(rng),),
        deuces_wild=rng.random() < 0.3,
        max_wilds=rng.choice([None, None, None, 0, 1, 2, 3, 4]),
        wilds_may_outnumber=rng.random() < 0.5,
    )
    [contract], suits, cards = rules.hands, "SHDC"[: rng.randint(1, 3)], []
    for length in contract.runs:
        low, suit = rng.randrange(15 - length), rng.choice(suits)
        cards += [rank + suit for rank in LADDER[low : low + length]]
    for length in contract.sets:
        rank = rng.choice(cards or LADDER)[0]
        cards += [rank + suit for suit in rng.choices(suits, k=length)]
    missing = rng.randint(0, min(7, len(cards) - 1))
    cards = rng.sample(cards, len(cards) - missing)
    cards += [rng.choice(LADDER) + rng.choice(suits) for _ in range(rng.randint(0, 2))]
    return rules, tuple(sorted(cards + ["JK"] * max(0, missing + rng.randint(-2, 1))))


def check(rules, hand):
    """Whether the hand can be laid, on which the two must agree."""
    [contract] = rules.hands
    wanted = [("set", n) for n in contract.sets] + [("run", n) for n in contract.runs]
    found = best_lay_down(rules, hand, contract)
    assert (found is not None) == can_be_laid(rules, hand, wanted), (rules, hand)
    if found:
        assert Counter(sum(found, ())) <= Counter(hand)
        melds = make_melds(rules, contract, 0, found)
        assert [("set" if meld.rank else "run", len(meld.cards)) for meld in melds] == wanted
        for cards, (kind, length) in zip(found, wanted, strict=True):
            assert is_meld(rules, kind, length, naturals_in(rules, cards))
    return found is not None


@pytest.mark.slow
def test_the_finder_agrees_with_brute_force():
    rng, outcomes = Random(1), Counter()
    for _ in range(800):
        rules, hand = position(rng)
        outcomes[max(rules.hands[0].runs, default=0), check(rules, hand)] += 1
    assert all(outcomes[run, laid] >= 2 for run in (0, *range(4, 14)) for laid in (True, False))


@pytest.mark.parametrize(
    ("hand", "sets", "runs"),
    [
        ("4S 5S 6S 7S 8S 9S TS 7H JK JK", (3,), (7,)),
        ("4S 5S 6S 7S 8S JK JK JK JK JK", (), (5, 5)),
        ("7C 7D 7H 7S JK JK JK JK", (4, 4), ()),
    ],
)
def test_one_meld_gives_up_a_card_so_that_another_is_not_mostly_wild(hand, sets, runs):
    rules = MayIRules(contracts=(CustomContract(sets=sets, runs=runs),), wilds_may_outnumber=False)
    # Two runs of five need six natural cards.
    assert check(rules, tuple(hand.split())) == (runs != (5, 5))


def test_a_lay_down_is_judged_by_what_its_runs_can_take_before_its_sets():
    rules = MayIRules(contracts=((1, 1),))
    hand = tuple(sorted(["TD", "TC", "TH", "JS", "QS", "KS", "AS", "TS", "9S", "8S", "7S", "2H"]))
    tens, _ = best_lay_down(rules, hand, rules.hands[0])
    assert "TS" not in tens
