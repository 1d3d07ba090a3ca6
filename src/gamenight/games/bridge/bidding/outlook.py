"""What a call is likely to score, over deals that fit the auction."""

from functools import cache
from random import Random

import numpy as np

from gamenight.core.cards import Cards
from gamenight.games.bridge.auction import (
    BID_RANK,
    BIDS,
    DOUBLE,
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
"""How often opponents who have been bidding find a better contract that is still open to them."""
_HINDSIGHT = 150
"""Points off the total of a choice made after partner's reply, which few deals would flatter."""
_EARLY_DOUBLE = 60
"""Points off a double that does not end the auction: they may run, or partner may misjudge."""


class Outlook:
    """Scores are for the side whose call it is. Arrays are by deal."""

    def __init__(self, position: Position, hand: Cards, rng: Random) -> None:
        self._position, self._side = position, position.seat % 2
        deals = likely_deals(position, hand, _DEALS, np.random.default_rng(rng.getrandbits(64)))
        self._partners_counts = counts_of(deals[partner(position.seat)])
        self._pairs = [Partnership(deals[side], deals[side + 2]) for side in (0, 1)]
        self._chances: dict[tuple[int, str], Floats] = {}
        self._tables: dict[int, Floats] = {}

    def of(self, call: Call) -> float:
        """The mean score if partner replies by the book and we then place the contract."""
        later = bidder.after(self._position, call)
        if later.auction.over or later.auction.after(PASS).over:
            total = self._if_it_ends(later.auction).sum()
        else:
            total = self._after_replies(_after_a_silent_pass(later))
        early = call == DOUBLE and not self._position.last_chance
        return float(total) / _DEALS - early * _EARLY_DOUBLE

    def _after_replies(self, position: Position) -> float:
        calls, chosen = choose_for_each(position, self._partners_counts)
        replies = np.array(calls)[chosen]
        total = 0.0
        for reply in map(str, np.unique(replies)):
            auction, deals = position.auction.after(reply), replies == reply
            options = [self._if_it_ends(auction)[deals].sum()]
            if reply != PASS and auction.bid not in (None, BIDS[-1]):
                higher = self._by_bid(self._side)[BID_RANK[auction.bid or ""] + 1 :, deals]
                options.append(higher.sum(1).max() - _HINDSIGHT)
            total += max(options)
        return total

    def _if_it_ends(self, auction: Auction) -> Floats:
        contract = auction.contract()
        if contract is None:
            return np.zeros(_DEALS)
        side, rank = contract.declarer % 2, BID_RANK[f"{contract.level}{contract.strain}"]
        scores = self._scores(contract) if contract.doubled else self._by_bid(side)[rank]
        if not self._position.contested or auction.over or rank == len(BIDS) - 1:
            return scores
        theirs = self._by_bid(1 - self._side)[rank + 1 :].min(0)
        blended: Floats = scores + _THEY_BID_ON * np.minimum(0, theirs - scores)
        return blended

    def _by_bid(self, side: int) -> Floats:
        """By bid and deal, the score if one side plays there."""
        if side not in self._tables:
            contracts = (Contract(n, strain, 0, side) for n in range(1, 8) for strain in STRAINS)
            self._tables[side] = np.array(list(map(self._scores, contracts)))
        return self._tables[side]

    def _scores(self, contract: Contract) -> Floats:
        position, side = self._position, contract.declarer % 2
        key = side, contract.strain
        if key not in self._chances:
            self._chances[key] = trick_chances(self._pairs[side], contract.strain)
        score, ours = position.score, side == self._side
        by_tricks = _by_tricks(
            contract, score.vulnerable[side], score.part_scores[side], ours and position.contested
        )
        return self._chances[key] @ (by_tricks if ours else -by_tricks)


def _after_a_silent_pass(position: Position) -> Position:
    """Quicker than `bidder.after`, as it does not ask what the pass denies."""
    meanings = (*position.meanings, Meaning(PASS, Picture(), "", frozenset()))
    return Position(position.auction.after(PASS), position.score, meanings, position.pictures)


@cache
def _by_tricks(contract: Contract, vulnerable: bool, part_score: int, exposed: bool) -> Floats:
    """An `exposed` contract is taken to be doubled whenever it fails badly."""
    doubled = Contract(contract.level, contract.strain, max(1, contract.doubled), contract.declarer)
    bad = contract.tricks_needed - (2 if contract.level > 3 else 3) if exposed else -1
    played = [doubled if tricks <= bad else contract for tricks in range(HAND_SIZE + 1)]
    return np.array(
        [worth(each, tricks, vulnerable, part_score) for tricks, each in enumerate(played)], float
    )


def worth(contract: Contract, tricks: int, vulnerable: bool, part_score: int) -> int:
    """A deal's points for declarer, with a game or a part-score at its worth to the rubber."""
    items = score_items(contract, tricks, vulnerable=vulnerable, modern=True)
    points = sum(item.points for item in items)
    if points < 0:
        return points
    if contract_value(contract) + part_score < GAME:
        return points + _PART_SCORE_WORTH
    return points + (_RUBBER_WORTH if vulnerable else _GAME_WORTH)
