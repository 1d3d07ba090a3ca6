"""`adjust SEAT POINTS`: a pad's entry for whatever its rules do not know."""

from collections.abc import Sequence

from msgspec import Struct

from gamenight.core.errors import IllegalMove
from gamenight.core.notation import signed_number, whole_number
from gamenight.core.pages import Row
from gamenight.core.text import counted


class Adjustment(Struct, frozen=True):
    seat: int
    points: int

    @classmethod
    def read(cls, words: Sequence[str], players: int) -> "Adjustment":
        """From the words after `adjust`."""
        if len(words) != 2:
            raise IllegalMove("An adjustment is a seat and its points, as in 'adjust 0 -50'.")
        seat, points = whole_number(words[0], "A seat"), signed_number(words[1], "An adjustment")
        if seat >= players:
            raise IllegalMove(f"There is no seat {seat} at this table.")
        if not points:
            raise IllegalMove("An adjustment of 0 would change nothing.")
        return cls(seat, points)

    def row(self, players: int) -> Row:
        cells = [self.points if seat == self.seat else None for seat in range(players)]
        return Row("±", cells, "adjustment")

    def narrate(self, names: Sequence[str]) -> str:
        change = "added" if self.points > 0 else "taken off"
        return f"{names[self.seat]} had {counted(abs(self.points), 'point')} {change}."
