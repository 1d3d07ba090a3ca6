"""An auction as a bidder follows it: the calls, what each one meant, and the score."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from gamenight.games.bridge.auction import BID_RANK, PASS, Auction, Call, Contract
from gamenight.games.bridge.bidding.picture import LENGTH, Picture
from gamenight.games.bridge.hands import partner
from gamenight.games.bridge.scoring import GAME, contract_value


class Score(NamedTuple):
    """What the state of the rubber means for bidding. Each pair is by side."""

    vulnerable: tuple[bool, ...] = (False, False)
    part_scores: tuple[int, ...] = (0, 0)


class Meaning(NamedTuple):
    call: Call
    shows: Picture
    says: str
    signals: frozenset[str]
    """Such as "forcing" or "invites"."""


@dataclass(frozen=True, eq=False)
class Position:
    """Every property is from the side of the player whose call it is."""

    auction: Auction
    score: Score
    meanings: tuple[Meaning, ...] = ()
    """One for each call."""
    pictures: tuple[Picture, ...] = (Picture(),) * 4
    """By seat."""
    before: "Position | None" = None
    """Where the last call was made."""

    @cached_property
    def seat(self) -> int:
        return self.auction.turn

    @cached_property
    def own(self) -> Picture:
        return self.pictures[self.seat]

    @cached_property
    def partners(self) -> Picture:
        return self.pictures[partner(self.seat)]

    @cached_property
    def our_meanings(self) -> list[Meaning]:
        """Our side's, from its first call that was not a pass. The last is partner's."""
        ours = list(self.meanings[len(self.meanings) % 2 :: 2])
        while ours and ours[0].call == PASS:
            del ours[0]
        return ours

    @cached_property
    def opened_by(self) -> str:
        for place, call in enumerate(self.auction.calls):
            if call != PASS:
                return "them" if (len(self.auction.calls) - place) % 2 else "us"
        return "nobody"

    @cached_property
    def their_suits(self) -> list[str]:
        """The suits that the other side has bid naturally."""
        theirs = self.meanings[1 - len(self.meanings) % 2 :: 2]
        natural = (each.call for each in theirs if "artificial" not in each.signals)
        return list(dict.fromkeys(c[1] for c in natural if c in BID_RANK and c[1:] != "NT"))

    @cached_property
    def open_suits(self) -> list[str]:
        """All but those that the other side has bid and in which we have shown no real length."""
        return [
            suit
            for suit, place in LENGTH.items()
            if suit not in self.their_suits
            or max(self.own.least[place], self.partners.least[place]) >= 4
        ]

    @cached_property
    def contested(self) -> bool:
        return any(call != PASS for call in self.auction.calls[1 - len(self.meanings) % 2 :: 2])

    @cached_property
    def level(self) -> int:
        return int(self.auction.bid[0]) if self.auction.bid else 0

    @cached_property
    def ours(self) -> bool:
        """Whether the highest bid is our side's."""
        return self.auction.bidder in (self.seat, partner(self.seat))

    @cached_property
    def last_chance(self) -> bool:
        """Whether a pass ends the auction."""
        return self.auction.bid is not None and self.auction.calls[-2:] == (PASS, PASS)

    def partner_signals(self, signal: str) -> bool:
        return len(self.meanings) > 1 and signal in self.meanings[-2].signals

    def cheapest_level(self, strain: str) -> int:
        bid = self.auction.bid
        return self.level + (not bid or BID_RANK[bid[0] + strain] <= BID_RANK[bid])

    def game_level(self, strain: str) -> int:
        """The lowest level that makes game for us, counting our part-score."""
        return _game_level(strain, self.score.part_scores[self.seat % 2])

    @cached_property
    def game_reached(self) -> bool:
        """Whether our side has bid enough for game."""
        bids = [each.call for each in self.our_meanings if each.call in BID_RANK]
        return bool(bids) and int(bids[-1][0]) >= self.game_level(bids[-1][1:])

    @cached_property
    def game_forced(self) -> bool:
        forced = any("game forcing" in each.signals for each in self.our_meanings)
        return forced and not self.game_reached

    @cached_property
    def forced(self) -> bool:
        """Whether a pass would let partner down."""
        if self.auction.calls[-1:] != (PASS,) or self.auction.bid == "7NT":
            return False
        if self.partner_signals("forcing") or self.partner_signals("game forcing"):
            return True
        return self.game_forced and not self.auction.doubled


@cache
def _game_level(strain: str, part_score: int) -> int:
    short = GAME - part_score
    return next(n for n in range(1, 8) if contract_value(Contract(n, strain, 0, 0)) >= short)
