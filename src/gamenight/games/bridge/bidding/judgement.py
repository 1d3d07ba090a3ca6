"""The expert's bidding: among the calls that the system allows, simulation chooses."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from gamenight.core.cards import Cards
from gamenight.games.bridge.auction import BID_RANK, DOUBLE, PASS, Call, Contract
from gamenight.games.bridge.bidding import bidder
from gamenight.games.bridge.bidding.estimate import Partnership, likely_tricks
from gamenight.games.bridge.bidding.imagining import Ints, imagine
from gamenight.games.bridge.bidding.picture import HCP, LENGTH, POINTS, Count, Picture, count_of
from gamenight.games.bridge.bidding.position import Position
from gamenight.games.bridge.bidding.system import Offer
from gamenight.games.bridge.hands import HAND_SIZE
from gamenight.games.bridge.scoring import GAME, contract_value, score_items

_DEALS = 200
# How far a hand may fall short of a call's needs and still try it: in points, and in suit length.
_STRETCH, _STRETCH_TO_END, _STRETCH_LENGTH = 2, 5, 1
# The points by which another call must beat the system's own, which partner will read best.
_MARGIN = 15
_UNFINISHED = frozenset(("forcing", "game forcing", "invites", "describes"))


class Candidate(NamedTuple):
    call: Call
    points: float | None
    """The mean score for our side if the auction ends there. `None` if it was not simulated."""


def weigh(position: Position, hand: Cards, rng: Random) -> list[Candidate]:
    """The calls worth thinking about, best first."""
    count = count_of(hand)
    book = bidder.choose(position, count)
    call = book.meaning.call
    talking = book.meaning.signals & _UNFINISHED and "asks for aces" not in book.meaning.signals
    rivals = _rivals(position, count) if book.section.judgement else []
    if (talking and "invites" not in book.meaning.signals) or not set(rivals) - {call}:
        return [Candidate(call, None)]
    table = _Simulation(position, hand, np.random.default_rng(rng.getrandbits(64)))
    scores = {each: table.score_of(each) for each in dict.fromkeys([call, *rivals])}
    if talking:
        scores[call] = table.score_of_invitation(call)
    scores[call] += _MARGIN
    ranked = sorted(scores, key=lambda each: -scores[each])
    return [Candidate(each, scores[each]) for each in ranked]


def prospects(position: Position, hand: Cards, call: Call, rng: Random) -> float:
    """The mean score after a call that leaves the auction open, if our side goes on wisely."""
    table = _Simulation(position, hand, np.random.default_rng(rng.getrandbits(64)))
    later = position.auction.after(call)
    bids = [] if later.over else [bid for bid in later.legal_calls() if bid in BID_RANK]
    onward = [table.score_in(Contract.read(bid, position.seat)) for bid in bids]
    return max([table.score_of(call), *onward])


def _rivals(position: Position, count: Count) -> list[Call]:
    """Calls that partner will take as placing the contract, and that the hand nearly fits."""
    calls = [] if position.forced else [PASS]
    for offer in bidder.offers_in(position):
        call = offer.meaning.call
        if (
            call not in (PASS, *calls)
            and offer.section.judgement
            and _nearly(position, offer, count)
        ):
            signals = bidder.meaning_of(position, call).signals
            if "asks for aces" in signals or not signals & (_UNFINISHED | {"artificial"}):
                calls.append(call)
    return calls


def _nearly(position: Position, offer: Offer, count: Count) -> bool:
    call, (least, most) = offer.meaning.call, offer.meaning.shows
    ends = call == DOUBLE or int(call[0]) >= position.game_level(call[1:])
    slack = dict.fromkeys((HCP, POINTS), _STRETCH_TO_END if ends else _STRETCH)
    slack |= dict.fromkeys(LENGTH.values(), _STRETCH_LENGTH)
    eased = tuple(low - slack.get(place, 0) for place, low in enumerate(least))
    return Picture(eased, most).admits(count)


class _Simulation:
    def __init__(self, position: Position, hand: Cards, rng: np.random.Generator) -> None:
        self._position = position
        deals = imagine(position.seat, hand, position.pictures, _DEALS, rng)
        self._sides = [Partnership(deals[:, side], deals[:, side + 2]) for side in (0, 1)]
        half = rng.standard_normal(_DEALS // 2)
        self._luck = np.concatenate([half, -half])
        self._tricks: dict[tuple[int, str], Ints] = {}

    def score_of(self, call: Call) -> float:
        position = self._position
        if "asks for aces" in bidder.meaning_of(position, call).signals:
            return self._score_of_blackwood()
        contract = position.auction.after(call).contract()
        if contract is None:
            return 0.0
        mean = float(self._scores(contract).mean())
        if call == DOUBLE and not position.last_chance:
            # They may yet run, and partner may have had a better use for the hand.
            mean -= 60
        return mean

    def score_in(self, contract: Contract) -> float:
        return float(self._scores(contract).mean())

    def score_of_invitation(self, call: Call) -> float:
        """Partner goes on to game with the better half of their hands."""
        contract = self._position.auction.after(call).contract()
        assert contract is not None
        game = Contract(
            self._position.game_level(contract.strain), contract.strain, 0, contract.declarer
        )
        pair = self._sides[contract.declarer % 2]
        strength = likely_tricks(pair, contract.strain, np.zeros(_DEALS)) + pair.surplus
        accepts = strength > np.median(strength)
        return float(np.where(accepts, self._scores(game), self._scores(contract)).mean())

    def _score_of_blackwood(self) -> float:
        """A slam in the best strain, or five of it if two aces turn out to be missing."""
        seat = self._position.seat
        enough = self._sides[seat % 2].held["ace"].sum(1) >= 3

        def mean(strain: str) -> float:
            five, six = (self._scores(Contract(level, strain, 0, seat)) for level in (5, 6))
            return float(np.where(enough, six, five).mean())

        return max(map(mean, "CDHS"))

    def _scores(self, contract: Contract) -> Ints:
        """For our side in each deal. A contract of ours that fails badly is taken to be doubled."""
        position, side = self._position, contract.declarer % 2
        key = side, contract.strain
        if key not in self._tricks:
            self._tricks[key] = likely_tricks(self._sides[side], contract.strain, self._luck)
        tricks = self._tricks[key]
        state = position.score.vulnerable[side], position.score.part_scores[side]
        scores = _by_tricks(contract, *state)[tricks]
        if not contract.doubled and position.contested:
            doubled = Contract(contract.level, contract.strain, 1, side)
            badly = contract.tricks_needed - tricks >= (2 if contract.level > 3 else 3)
            scores = np.where(badly, _by_tricks(doubled, *state)[tricks], scores)
        return scores if side == position.seat % 2 else -scores


@cache
def _by_tricks(contract: Contract, vulnerable: bool, part_score: int) -> Ints:
    return np.array([worth(contract, n, vulnerable, part_score) for n in range(HAND_SIZE + 1)])


def worth(contract: Contract, tricks: int, vulnerable: bool, part_score: int) -> int:
    """A deal's points for declarer, with a game or a part-score at its worth to the rubber."""
    items = score_items(contract, tricks, vulnerable=vulnerable, modern=True)
    points = sum(item.points for item in items)
    if points < 0:
        return points
    is_game = contract_value(contract) + part_score >= GAME
    return points + ((500 if vulnerable else 350) if is_game else 50)
