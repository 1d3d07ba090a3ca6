"""Who is playing, on a pad where people may join late and leave early."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from gamenight.core.errors import IllegalMove
from gamenight.core.notation import whole_number
from gamenight.core.seats import clockwise_from, with_seat

Presence = Literal["here", "late", "left"]
"""`late` has not played yet, and owes nothing."""

_AFTER: dict[str, Presence] = {"late": "late", "join": "here", "leave": "left"}
VERBS = tuple(_AFTER)


class Roster(Struct, frozen=True):
    seats: tuple[Presence, ...]

    @classmethod
    def of(cls, players: int) -> "Roster":
        return cls((_AFTER["join"],) * players)

    def here(self) -> list[int]:
        return [seat for seat, presence in enumerate(self.seats) if presence == "here"]

    def taking_part(self) -> list[int]:
        return [seat for seat, presence in enumerate(self.seats) if presence != "late"]

    def gone(self) -> list[int]:
        return [seat for seat, presence in enumerate(self.seats) if presence == "left"]

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that is here."""
        following = clockwise_from(seat + 1, len(self.seats))
        return next(each for each in following if self.seats[each] == "here")

    def after(self, verb: str, word: str, *, under_way: bool) -> tuple["Roster", int]:
        """The roster after `late`, `join` or `leave`, and the seat that it was about."""
        seat = whole_number(word, "A seat")
        if seat >= len(self.seats):
            raise IllegalMove(f"There is no seat {seat} at this table.")
        if verb == "late" and under_way:
            raise IllegalMove("A player can be marked late only before the first turn.")
        if (self.seats[seat] == "here") == (verb == "join"):
            raise IllegalMove(f"That player is {'already' if verb == 'join' else 'not'} playing.")
        roster = Roster(with_seat(self.seats, seat, _AFTER[verb]))
        if len(roster.here()) < 2:
            raise IllegalMove("It takes two to play.")
        return roster, seat


def narrate_roster(move: str, names: Sequence[str]) -> list[str]:
    verb, seat = move.split()
    news = {"late": "was not there at the start", "join": "joined", "leave": "left"}
    return [f"{names[int(seat)]} {news[verb]}."]
