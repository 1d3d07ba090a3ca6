"""Who chose each move."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from gamenight.tables.setup import Setup

AuthorKind = Literal["person", "for_bot", "bot", "stand_in", "clock", "host"]
"""`for_bot` is a person playing a bot's seat. `clock` is any pass that the table makes for someone.

`host` makes a pad's entries, and stops a game early.
"""


# One of each is kept for every move, so the garbage collector is spared them.
class Author(Struct, frozen=True, gc=False):
    kind: AuthorKind
    person: str | None = None


class Decision(Struct, frozen=True, gc=False):
    """One tap: the events from `start` up to the next decision, with the chance that followed."""

    start: int
    author: Author


def own_author(setup: Setup, seat: int) -> Author:
    """For a move that came in a record, which says only whose seat it was."""
    person = setup.seats[seat].person
    return Author("person", person) if person else Author("bot")


class Credit(NamedTuple):
    seat: int | None
    """That of the player who chose a move, if a player did."""
    words: str | None
    """Who chose it, if that was not the seat's own player."""


def credit(
    setup: Setup, names: Sequence[str], decisions: Sequence[Decision], place: int, seat: int | None
) -> Credit:
    """For the move that `seat` made at one place among the events."""
    if seat is None:
        return Credit(None, None)
    author = decisions[bisect_right(decisions, place, key=lambda each: each.start) - 1].author
    match author.kind:
        case "for_bot":
            (own,) = setup.seats_of([author.person or ""])
            return Credit(own, f"{names[own]}, playing for {names[seat]}")
        case "stand_in":
            return Credit(None, f"A bot, while {names[seat]} was away")
        case "clock":
            return Credit(None, f"The table, passing for {names[seat]}")
    return Credit(seat, None)
