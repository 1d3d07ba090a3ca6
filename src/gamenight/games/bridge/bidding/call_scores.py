"""What a call is likely to score, over deals that fit the auction."""

from functools import cache
from random import Random

import numpy as np

from gamenight.core.cards import Cards
from gamenight.games.bridge.auction import (
    BID_RANK,
    BIDS,
    PASS,
    STRAINS,
    Auction,
    Call,
    Contract,
)
from gamenight.games.bridge.bidding import bidder
from gamenight.games.bridge.bidding.estimate import Floats, Partnership, trick_chances
from gamenight.games.bridge.bidding.imagining import counts_of
from gamenight.games.bridge.bidding.picture import Picture
from gamenight.games.bridge.bidding.position import Meaning, Position
from gamenight.games.bridge.bidding.reading import choose_for_each, likely_deals
from gamenight.games.bridge.hands import HAND_SIZE, partner
from gamenight.games.bridge.scoring import GAME, contract_value, score_items

_DEALS = 128
_GAME_WORTH, _RUBBER_WORTH, _PART_SCORE_WORTH = 350, 500, 50
_THEY_BID_ON = 0.3
"""How often the opponents find a better contract that is still open to them."""
_WE_ARE_DOUBLED, _THEY_ARE_DOUBLED = 0.85, 0.15
"""How often a contract that fails badly is doubled. Erring to the gloomy side bids best."""
_HINDSIGHT = 500
"""Points off the total of a choice made after partner's reply, which few deals would flatter."""
_SMALL_SLAM = 12


class CallScorer:
    """Scores are for the side whose call it is. Arrays are by deal."""

    def __init__(self, position: Position, hand: Cards, rng: Random) -> None:
        self._position, self._side = position, position.seat % 2
        deals = likely_deals(position, hand, _DEALS, np.random.default_rng(rng.getrandbits(64)))
        self._partners_counts = counts_of(deals[partner(position.seat)])
        pairs = [Partnership(deals[side], deals[side + 2]) for side in (0, 1)]
        self._chances = [{each: trick_chances(pair, each) for each in STRAINS} for pair in pairs]
        self._by_bid = [
            np.array([self._scores(Contract(int(bid[0]), bid[1:], 0, side)) for bid in BIDS])
            for side in (0, 1)
        ]
        theirs = self._by_bid[1 - self._side]
        their_best_from = np.minimum.accumulate(theirs[::-1])[::-1]
        self._their_best_over = np.vstack([their_best_from[1:], np.full(_DEALS, np.inf)])
        self._placings = _unless_outbid(self._by_bid[self._side], self._their_best_over)

    def of(self, call: Call) -> float:
        """The mean score if partner replies by the book and we then place the contract."""
        later = bidder.after(self._position, call)
        if later.auction.over or later.auction.after(PASS).over:
            return float(self._if_it_ends(later.auction).mean())
        return self._after_replies(_after_a_silent_pass(later)) / _DEALS

    def of_slam(self) -> float:
        """The chance of twelve tricks or more, in our best strain."""
        by_strain = self._chances[self._side].values()
        return max(float(chances[:, _SMALL_SLAM:].sum(1).mean()) for chances in by_strain)

    def _after_replies(self, position: Position) -> float:
        calls, chosen = choose_for_each(position, self._partners_counts)
        replies = np.array(calls)[chosen]
        total = 0.0
        for reply in map(str, np.unique(replies)):
            auction, deals = position.auction.after(reply), replies == reply
            options = [self._if_it_ends(auction)[deals].sum()]
            if reply != PASS and auction.bid not in (None, BIDS[-1]):
                higher = self._placings[BID_RANK[auction.bid or ""] + 1 :, deals]
                options.append(higher.sum(1).max() - _HINDSIGHT)
            total += float(max(options))
        return total

    def _if_it_ends(self, auction: Auction) -> Floats:
        contract = auction.contract()
        if contract is None:
            return np.zeros(_DEALS)
        side, rank = contract.declarer % 2, BID_RANK[f"{contract.level}{contract.strain}"]
        scores: Floats = self._scores(contract) if contract.doubled else self._by_bid[side][rank]
        return scores if auction.over else _unless_outbid(scores, self._their_best_over[rank])

    def _scores(self, contract: Contract) -> Floats:
        score, side = self._position.score, contract.declarer % 2
        sign, risk = (1, _WE_ARE_DOUBLED) if side == self._side else (-1, _THEY_ARE_DOUBLED)
        by_tricks = _by_tricks(contract, score.vulnerable[side], score.part_scores[side], risk)
        return self._chances[side][contract.strain] @ (sign * by_tricks)


def _unless_outbid(scores: Floats, their_best: Floats) -> Floats:
    return scores + _THEY_BID_ON * np.minimum(0, their_best - scores)


def _after_a_silent_pass(position: Position) -> Position:
    """Quicker than `bidder.after`, as it does not ask what the pass denies."""
    meanings = (*position.meanings, Meaning(PASS, Picture(), "", frozenset()))
    return Position(position.auction.after(PASS), position.score, meanings, position.pictures)


@cache
def _by_tricks(contract: Contract, vulnerable: bool, part_score: int, risk: float) -> Floats:
    """`risk` is the chance of a double when the contract fails badly."""
    doubled = Contract(contract.level, contract.strain, max(1, contract.doubled), contract.declarer)
    tricks = range(HAND_SIZE + 1)
    plain, punished = (
        np.array([worth(each, taken, vulnerable, part_score) for taken in tricks], float)
        for each in (contract, doubled)
    )
    fails_badly = np.array(tricks) <= contract.tricks_needed - (2 if contract.level > 3 else 3)
    return np.where(fails_badly, plain + risk * (punished - plain), plain)


def worth(contract: Contract, tricks: int, vulnerable: bool, part_score: int) -> int:
    """A deal's points for declarer, with a game or a part-score at its worth to the rubber."""
    items = score_items(contract, tricks, vulnerable=vulnerable, modern=True)
    points = sum(item.points for item in items)
    if points < 0:
        return points
    if contract_value(contract) + part_score < GAME:
        return points + _PART_SCORE_WORTH
    return points + (_RUBBER_WORTH if vulnerable else _GAME_WORTH)
