"""Calls, the auction, and the contract that it ends in."""

import re

from msgspec import Struct

from gamenight.core.cards import SUIT_NAMES, SUIT_SIGNS
from gamenight.core.errors import IllegalMove
from gamenight.core.text import quoted

Call = str

STRAINS = ("C", "D", "H", "S", "NT")
BIDS = tuple(f"{level}{strain}" for level in range(1, 8) for strain in STRAINS)
BID_RANK = {bid: rank for rank, bid in enumerate(BIDS)}
PASS, DOUBLE, REDOUBLE = "pass", "double", "redouble"
BOOK = 6

_STRAIN_WORDS = {
    **{suit: name.upper() for suit, name in SUIT_NAMES.items()},
    "NT": "NOTRUMPS",
}
_SPELLINGS = {
    **{
        bid[0] + word: bid
        for bid in BIDS
        for name in [_STRAIN_WORDS[bid[1:]]]
        for word in (bid[1:], name[0], name[:-1], name)
    },
    **dict.fromkeys(("P", "PASS"), PASS),
    **dict.fromkeys(("X", "D", "DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("XX", "R", "RDBL", "REDOUBLE"), REDOUBLE),
}
_CONTRACT = re.compile(r"([1-7])(NT|[CDHSN])(X{0,2})")


def call_spelled(word: str) -> Call | None:
    """The call that a word stands for, in any usual spelling."""
    return _SPELLINGS.get(word.upper())


def show_call(call: Call) -> str:
    return call[0] + SUIT_SIGNS[call[1]] if call[1:] in SUIT_SIGNS else call


class Contract(Struct, frozen=True):
    level: int
    strain: str
    doubled: int
    """1 for doubled and 2 for redoubled."""
    declarer: int

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{'X' * self.doubled}"

    @classmethod
    def read(cls, text: str, declarer: int) -> "Contract":
        found = _CONTRACT.fullmatch(text.upper())
        if not found:
            raise IllegalMove(f"{quoted(text)} is not a contract. Write one as 3NT, 4S or 4SX.")
        return cls(int(found[1]), "NT" if found[2] == "N" else found[2], len(found[3]), declarer)

    @property
    def tricks_needed(self) -> int:
        return BOOK + self.level

    def shown(self) -> str:
        return (
            show_call(f"{self.level}{self.strain}") + ("", " doubled", " redoubled")[self.doubled]
        )


class Auction(Struct, frozen=True):
    """Start one with only a dealer, and go on with `after`."""

    dealer: int
    calls: tuple[Call, ...] = ()
    bid: Call | None = None
    """The highest so far."""
    bidder: int | None = None
    doubled: int = 0

    @property
    def turn(self) -> int:
        return (self.dealer + len(self.calls)) % 4

    @property
    def over(self) -> bool:
        return len(self.calls) > 3 and self.calls[-3:] == (PASS, PASS, PASS)

    def legal_calls(self) -> list[Call]:
        if self.bid is None:
            return [PASS, *BIDS]
        penalty = self._penalty_call()
        return [PASS, *([penalty] if penalty else []), *BIDS[BID_RANK[self.bid] + 1 :]]

    def after(self, call: Call) -> "Auction":
        if self.over:
            raise IllegalMove("The auction is over.")
        calls = (*self.calls, call)
        if call in BID_RANK:
            if self.bid and BID_RANK[call] <= BID_RANK[self.bid]:
                raise IllegalMove(f"A bid must be higher than {show_call(self.bid)}.")
            return Auction(self.dealer, calls, call, self.turn)
        if call not in (PASS, DOUBLE, REDOUBLE):
            raise IllegalMove(f"{quoted(call)} is not a call. Bid, as in 1NT, or pass or double.")
        if call == DOUBLE != self._penalty_call():
            raise IllegalMove("You can only double the other side's bid, and only once.")
        if call == REDOUBLE != self._penalty_call():
            raise IllegalMove("You can only redouble when your side's bid has been doubled.")
        return Auction(self.dealer, calls, self.bid, self.bidder, self.doubled + (call != PASS))

    def contract(self) -> Contract | None:
        """What would be played if all passed now. The side's first to name the strain declares."""
        if self.bid is None or self.bidder is None:
            return None
        strain = self.bid[1:]
        declarer = next(
            seat % 4
            for seat, call in enumerate(self.calls, self.dealer)
            if call[1:] == strain and seat % 2 == self.bidder % 2
        )
        return Contract(int(self.bid[0]), strain, self.doubled, declarer)

    def _penalty_call(self) -> Call | None:
        if self.bidder is None:
            return None
        if self.bidder % 2 == self.turn % 2:
            return REDOUBLE if self.doubled == 1 else None
        return None if self.doubled else DOUBLE
