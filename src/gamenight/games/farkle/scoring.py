"""What dice are worth."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from gamenight.core.dice import FACES, Dice
from gamenight.games.farkle.options import FarkleRules

SINGLES = {1: 100, 5: 50}
_SHORT_STRAIGHTS = (Counter((1, 2, 3, 4, 5)), Counter((2, 3, 4, 5, 6)))


class Cup(NamedTuple):
    """What a roll is made with."""

    dice: int
    triple: Dice = ()
    """Under `add_to_triple`, the three or more alike that these dice may join."""


def of_a_kind(rules: FarkleRules, face: int, count: int) -> int:
    """The points for `count` dice of one face as a single combination, or 0 if they are none."""
    if count < 3:
        return SINGLES.get(face, 0) if count == 1 else 0
    triple = rules.three_ones if face == 1 else 100 * face
    extra = count - 3
    if not extra:
        return triple
    return {
        "double": triple << extra,
        "add": triple * (1 + extra),
        "fixed": 1000 * extra,
        "none": 0,
    }[rules.of_a_kind]


def _best_split(rules: FarkleRules, face: int, count: int) -> int:
    """The most that so many dice of one face score with every die scoring, or 0."""
    best = of_a_kind(rules, face, count)
    for part in range(1, count // 2 + 1):
        some, others = _best_split(rules, face, part), _best_split(rules, face, count - part)
        if some and others:
            best = max(best, some + others)
    return best


@lru_cache(maxsize=20_000)
def _score(rules: FarkleRules, dice: Dice, triple: Dice = ()) -> int:
    """A keep's best split into combinations, or 0 if some die of it does not score."""
    counts = Counter(dice)
    by_face = [
        _best_split(rules, face, triple.count(face) + count)
        - _best_split(rules, face, triple.count(face))
        for face, count in counts.items()
    ]
    patterns: dict[Dice, int] = {
        (1, 1, 1, 1, 1, 1): rules.straight,
        (2, 2, 2): rules.three_pairs,
        (3, 3): rules.two_triplets,
        (2, 4): rules.four_and_pair,
    }
    ways = [sum(by_face) if all(by_face) else 0, patterns.get(tuple(sorted(counts.values())), 0)]
    if len(dice) == 5:
        ways.append(_five_together(rules, counts))
    elif len(dice) == 6:
        for face in SINGLES.keys() & counts:
            if others := _five_together(rules, counts - Counter([face])):
                ways.append(others + SINGLES[face])
    return max(ways)


def _five_together(rules: FarkleRules, counts: Counter[int]) -> int:
    if counts in _SHORT_STRAIGHTS:
        return rules.short_straight
    if rules.full_house and sorted(counts.values()) == [2, 3]:
        return _best_split(rules, max(counts, key=counts.__getitem__), 3) + rules.full_house
    return 0


def keeps(rules: FarkleRules, roll: Dice, triple: Dice = ()) -> tuple[tuple[Dice, int], ...]:
    """Every legal keep from a roll, with its points, best first. None at all is a farkle.

    >>> keeps(FarkleRules(), (2, 5, 2, 2))
    (((2, 2, 2, 5), 250), ((2, 2, 2), 200), ((5,), 50))
    """
    return _keeps(rules, tuple(sorted(roll)), triple)


@lru_cache(maxsize=20_000)
def _keeps(rules: FarkleRules, roll: Dice, triple: Dice) -> tuple[tuple[Dice, int], ...]:
    by_face = [[(face,) * n for n in range(count + 1)] for face, count in Counter(roll).items()]
    subsets = (sum(parts, ()) for parts in product(*by_face))
    scoring = [(dice, points) for dice in subsets if (points := _score(rules, dice, triple))]
    if not scoring and rules.no_score and len(roll) == rules.dice:
        return ((roll, rules.no_score),)
    return tuple(sorted(scoring, key=lambda keep: (-keep[1], len(keep[0]))))


def is_no_score(rules: FarkleRules, keep: Dice) -> bool:
    """Whether a legal keep scores only because nothing in it does."""
    return len(keep) == rules.dice and not _score(rules, keep)


def every_keep(rules: FarkleRules, triple: Dice = ()) -> dict[Dice, int]:
    """All that could be kept from any roll, with its points, best first."""
    rolls = combinations_with_replacement(FACES, rules.dice - len(triple))
    found = {keep for roll in rolls for keep in keeps(rules, roll, triple)}
    return dict(sorted(found, key=lambda keep: (-keep[1], len(keep[0]), keep[0])))


def wins_outright(rules: FarkleRules, roll: Dice) -> bool:
    return rules.six_of_a_kind_wins and len(roll) == 6 and len(set(roll)) == 1


def cups(rules: FarkleRules) -> list[Cup]:
    """Every cup that a turn can come to. The last is the full one."""
    sizes = range(3, rules.dice) if rules.add_to_triple else ()
    triples = [(), *((face,) * size for face in FACES for size in sizes)]
    return sorted(
        Cup(dice, triple) for triple in triples for dice in range(1, rules.dice - len(triple) + 1)
    )


def triple_after(rules: FarkleRules, triple: Dice, kept: Dice) -> Dice:
    """What later dice may join after a keep, unless it makes hot dice."""
    if not rules.add_to_triple:
        return ()
    if triple:
        return triple + triple[:1] * kept.count(triple[0])
    return tuple(face for face in kept if kept.count(face) >= 3)


def cup_after(rules: FarkleRules, cup: Cup, kept: Dice) -> Cup:
    """The rest of the dice, or for hot dice all of them again."""
    left = cup.dice - len(kept)
    return Cup(left, triple_after(rules, cup.triple, kept)) if left else Cup(rules.dice)


def must_roll(rules: FarkleRules, dice_left: int) -> bool:
    """Whether a keep that leaves so many dice to roll forbids stopping, whatever the points."""
    return rules.must_roll_hot_dice and dice_left == rules.dice
