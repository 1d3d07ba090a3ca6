"""The expert's bidding: among the calls that the system allows, simulation chooses."""

from random import Random
from typing import NamedTuple

from gamenight.core.cards import Cards
from gamenight.games.bridge.auction import BID_RANK, PASS, Call
from gamenight.games.bridge.bidding import bidder
from gamenight.games.bridge.bidding.outlook import Outlook, worth
from gamenight.games.bridge.bidding.picture import HCP, LENGTH, POINTS, Count, Picture, count_of
from gamenight.games.bridge.bidding.position import Position
from gamenight.games.bridge.bidding.system import Offer

__all__ = ["Candidate", "weigh", "worth"]

# How far a hand may fall short of a call's needs and still try it: in points, and in suit length.
_STRETCH, _STRETCH_TO_END, _STRETCH_LENGTH = 2, 5, 1
_MARGIN = 15
"""The points by which another call must beat the system's own, which partner will read best."""
_DESCRIBING = frozenset(("forcing", "game forcing", "describes", "artificial"))


class Candidate(NamedTuple):
    call: Call
    points: float | None
    """About the mean score for our side. `None` if there was no choice to simulate."""


def weigh(position: Position, hand: Cards, rng: Random) -> list[Candidate]:
    """The calls worth thinking about, best first."""
    count = count_of(hand)
    book = bidder.choose(position, count)
    call = book.meaning.call
    free = book.section.judgement and not _only_describes(book.meaning.signals)
    calls = dict.fromkeys([call, *(_rivals(position, count) if free else [])])
    if len(calls) == 1:
        return [Candidate(call, None)]
    outlook = Outlook(position, hand, rng)
    scores = {each: outlook.of(each) for each in calls}
    scores[call] += _MARGIN
    return [Candidate(each, scores[each]) for each in sorted(scores, key=lambda c: -scores[c])]


def _only_describes(signals: frozenset[str]) -> bool:
    return bool(signals & _DESCRIBING) and "asks for aces" not in signals


def _rivals(position: Position, count: Count) -> list[Call]:
    """Calls that place the contract or ask partner to, and that the hand nearly fits."""
    calls = [] if position.forced else [PASS]
    for offer in bidder.offers_in(position):
        call = offer.meaning.call
        if (
            call not in (PASS, *calls)
            and offer.section.judgement
            and _nearly(position, offer, count)
            and not _only_describes(bidder.meaning_of(position, call).signals)
        ):
            calls.append(call)
    return calls


def _nearly(position: Position, offer: Offer, count: Count) -> bool:
    call, (least, most) = offer.meaning.call, offer.meaning.shows
    ends = call not in BID_RANK or int(call[0]) >= position.game_level(call[1:])
    slack = dict.fromkeys((HCP, POINTS), _STRETCH_TO_END if ends else _STRETCH)
    slack |= dict.fromkeys(LENGTH.values(), _STRETCH_LENGTH)
    eased = tuple(low - slack.get(place, 0) for place, low in enumerate(least))
    return Picture(eased, most).admits(count)
