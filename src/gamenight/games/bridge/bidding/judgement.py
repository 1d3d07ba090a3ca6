"""The expert's bidding: among the calls that the system allows, simulation chooses."""

from random import Random
from typing import NamedTuple

import numpy as np

from gamenight.core.cards import SUITS, Cards
from gamenight.games.bridge.auction import BID_RANK, DOUBLE, PASS, Call
from gamenight.games.bridge.bidding import bidder
from gamenight.games.bridge.bidding.call_scores import CallScorer, worth
from gamenight.games.bridge.bidding.imagining import bits_of, misfit
from gamenight.games.bridge.bidding.picture import (
    HCP,
    LENGTH,
    POINTS,
    QUALITY,
    STOPPED,
    Count,
    Picture,
    count_of,
)
from gamenight.games.bridge.bidding.position import Position
from gamenight.games.bridge.bidding.system import Offer

__all__ = ["Candidate", "weigh", "worth"]

# How far a hand may be from a call's needs and still try it: in points, and in suit length.
_STRETCH, _STRETCH_TO_END, _SURPLUS, _STRETCH_LENGTH = 3, 5, 2, 1
_FAIR_CHANCE_OF_SLAM = 0.2
"""With less, a slam try would be a trick on partner."""
_SLAM_SEEKING = frozenset(("asks for aces", "slam try"))
_DESCRIBING = frozenset(("forcing", "game forcing", "describes", "artificial"))

# Points for what a look one reply ahead cannot see, tuned by bidding the rest of each auction.
_BY_THE_BOOK = 25
_FOR_EACH_UNTRUTH = -4
"""For each unit of misfit between the hand and what partner will take it to be."""
_EARLY_DOUBLE, _FINAL_DOUBLE = -90, -30
_COMPETING, _SEEKING_SLAM, _FIVE_LEVEL = 25, 15, -35


class Candidate(NamedTuple):
    call: Call
    points: float | None
    """About the mean score for our side. `None` if there was no choice to simulate."""


def weigh(position: Position, hand: Cards, rng: Random) -> list[Candidate]:
    """The calls worth thinking about, best first."""
    count = count_of(hand)
    book = bidder.choose(position, count)
    usual = book.meaning.call
    rivals = _rivals(position, count, usual) if book.section.judgement else []
    if not rivals:
        return [Candidate(usual, None)]
    scorer, bits = CallScorer(position, hand, rng), np.array(bits_of(hand))
    scores = {usual: scorer.of(usual) + _allowance(position, usual) + _BY_THE_BOOK}
    for call in rivals:
        later = bidder.after(position, call)
        if later.meanings[-1].signals & _SLAM_SEEKING and scorer.of_slam() < _FAIR_CHANCE_OF_SLAM:
            continue
        untruth = int(misfit(bits, later.pictures[position.seat]))
        scores[call] = scorer.of(call) + _allowance(position, call) + untruth * _FOR_EACH_UNTRUTH
    return [Candidate(each, scores[each]) for each in sorted(scores, key=lambda c: -scores[c])]


def _allowance(position: Position, call: Call) -> int:
    if call == DOUBLE:
        return _FINAL_DOUBLE if position.last_chance else _EARLY_DOUBLE
    if call not in BID_RANK:
        return 0
    signals = _signals(position, call)
    too_high = _FIVE_LEVEL if call in ("5H", "5S", "5NT") else 0
    if signals & _SLAM_SEEKING:
        return _SEEKING_SLAM + too_high
    competes = not (position.ours or _ends_the_search(position, call) or "invites" in signals)
    return _COMPETING if competes else too_high


def _rivals(position: Position, count: Count, usual: Call) -> list[Call]:
    """Other calls that the hand nearly fits. One that only describes it must fit exactly."""
    calls = [] if position.forced or usual == PASS else [PASS]
    for offer in bidder.offers_in(position):
        call = offer.meaning.call
        if call in (PASS, usual, *calls) or not offer.section.judgement:
            continue
        if offer.meaning.shows.admits(count) or (
            _eased(position, offer).admits(count) and not _only_describes(position, call)
        ):
            calls.append(call)
    return calls


def _eased(position: Position, offer: Offer) -> Picture:
    least, most = map(list, offer.meaning.shows)
    stretch = _STRETCH_TO_END if _ends_the_search(position, offer.meaning.call) else _STRETCH
    for place in (HCP, POINTS):
        least[place] -= stretch
        most[place] += _SURPLUS
    for suit in SUITS:
        least[LENGTH[suit]] -= _STRETCH_LENGTH
        least[STOPPED[suit]] = least[QUALITY[suit]] = 0
    return Picture(tuple(least), tuple(most))


def _ends_the_search(position: Position, call: Call) -> bool:
    return call not in BID_RANK or int(call[0]) >= position.game_level(call[1:])


def _only_describes(position: Position, call: Call) -> bool:
    signals = _signals(position, call)
    return bool(signals & _DESCRIBING) and not signals & _SLAM_SEEKING


def _signals(position: Position, call: Call) -> frozenset[str]:
    return bidder.after(position, call).meanings[-1].signals
