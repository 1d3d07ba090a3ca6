"""What stands out in one finished game, by seat."""

from collections import defaultdict
from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from gamenight.core.commentary import Draw, Feat
from gamenight.core.log import Log
from gamenight.core.money import Money


class Comeback(NamedTuple):
    share: float
    """The most that a winner was behind, over the range of the game's scores."""
    words: str


class Luck(NamedTuple):
    deviations: float
    """How many standard deviations above average chance was. It compares between games."""
    words: str
    """Empty unless that is above 0."""


class Highlights(NamedTuple):
    feats: Mapping[int, Feat]
    comebacks: Mapping[int, Comeback]
    luck: Mapping[int, Luck]


def highlights(log: Log) -> Highlights:
    game, commentator = log.game, log.spec.commentator(log.mode, log.players)
    draws: dict[int, list[Draw]] = defaultdict(list)
    standings: set[tuple[int, ...]] = set()
    for before, actor, _, after in log.steps(log.start_of_play):
        standings.add(tuple(game.result(after).scores))
        if actor is None:
            for draw in commentator.draws(before, after):
                draws[draw.seat].append(draw)
    luck = {}
    for seat, own in draws.items():
        _, got, mean, variance = map(sum, zip(*own, strict=True))
        if variance:
            words = commentator.luck_in_words(got, mean) if got > mean else ""
            luck[seat] = Luck((got - mean) / sqrt(variance), words)
    return Highlights(commentator.feats(log.state), _comebacks(log, standings), luck)


def _comebacks(log: Log, standings: set[tuple[int, ...]]) -> dict[int, Comeback]:
    best = min if log.lowest_wins else max
    reached = {0, *(score for scores in standings for score in scores)}
    written = Money(log.spec.stakes) if log.spec.unit == "cents" else "{:,}".format
    found = {}
    for seat in log.result().winners:
        if behind := max((abs(best(scores) - scores[seat]) for scores in standings), default=0):
            share = behind / (max(reached) - min(reached))
            found[seat] = Comeback(share, f"Won from {written(behind)} behind")
    return found
