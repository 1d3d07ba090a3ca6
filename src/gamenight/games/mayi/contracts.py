"""What one hand asks for: as the rules write it, and as it is played."""

from collections import Counter

from msgspec import Struct

from gamenight.core.text import counted, listed

SET_SIZE, RUN_SIZE = 3, 4
"""The usual lengths, which are also the least."""
SET_SIZES, RUN_SIZES = range(SET_SIZE, 5), range(RUN_SIZE, 14)

Counts = tuple[int, int]
"""So many sets, and so many runs."""


class CustomContract(
    Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True
):
    """A hand that gives each meld's length, and may change three of the table's options."""

    sets: tuple[int, ...] = ()
    runs: tuple[int, ...] = ()
    deal: int | None = None
    buys: int | None = None
    final_discard: bool | None = None


class HandRules(Struct, frozen=True, cache_hash=True):
    """One hand's contract, as the length of each meld, and the options that hold in it."""

    sets: tuple[int, ...]
    runs: tuple[int, ...]
    deal: int
    buys: int
    final_discard: bool

    @property
    def counts(self) -> Counts:
        return len(self.sets), len(self.runs)

    @property
    def cards(self) -> int:
        """In the contract."""
        return sum(self.sets) + sum(self.runs)

    @property
    def needed(self) -> int:
        """The cards that a player must hold, before drawing, to lay the contract."""
        return self.cards + self.final_discard - 1

    @property
    def usual_lengths(self) -> bool:
        return self.cards == SET_SIZE * len(self.sets) + RUN_SIZE * len(self.runs)

    def dealt(self, players: int) -> int:
        """Two players cannot buy each other's discards, so they are dealt what they need."""
        return max(self.deal, self.needed) if players == 2 else self.deal

    def in_words(self) -> str:
        """
        >>> HandRules((3, 3), (4,), 11, 3, True).in_words()
        '2 sets and 1 run'
        >>> HandRules((4,), (4, 7), 11, 3, True).in_words()
        '1 set of 4, 1 run of 4 and 1 run of 7'
        """
        return listed(
            counted(count, kind) + ("" if set(lengths) == {usual} else f" of {length}")
            for kind, lengths, usual in (("set", self.sets, SET_SIZE), ("run", self.runs, RUN_SIZE))
            for length, count in Counter(lengths).items()
        )


def spelled(count: int) -> str:
    """A meld's length as a word, where a figure could be taken for a rank."""
    words = "three four five six seven eight nine ten eleven twelve thirteen"
    return words.split()[count - SET_SIZE]


def a_buy_or_more(buys: int) -> str:
    return "a buy" if buys == 1 else f"{buys} buys"


def last_card_rule(hand: HandRules) -> str:
    return "must be discarded" if hand.final_discard else "may be melded"
