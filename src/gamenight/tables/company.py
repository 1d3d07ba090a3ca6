"""What passes between the people at a table and is not saved: chat, and requests that wait."""

import time
from collections import deque
from itertools import count

from msgspec import Struct

_REMARKS_KEPT = 12
# From the clock, so that the numbers still rise after a restart.
_remark_numbers = count(time.time_ns() // 1_000_000)


class Remark(Struct, frozen=True, gc=False):
    n: int
    seat: int | None
    """`None` for a note from the table itself, or a host with no seat."""
    name: str | None
    """`None` for a note from the table itself."""
    text: str
    rewound: bool = False
    """Whether this is the note of an undo, after which screens start afresh."""


class Knock(Struct, frozen=True):
    """Someone on a new device, asking for a seat back."""

    seat: int
    key: str
    old_key: str | None
    """Whose seat it was, since seats can change places in a lobby."""
    at: float

    @property
    def number(self) -> str:
        """Shown on both screens, so that the host lets in the right device."""
        return f"{int(self.key[:8], 16) % 10_000:04}"


class UndoRequest(Struct, frozen=True):
    seat: int
    index: int
    """Where the move is among the events."""
    told: str
    """The move, as the table saw it."""
    waiting: tuple[int, ...]
    """Those who have yet to agree."""


class Company:
    def __init__(self) -> None:
        self.remarks: deque[Remark] = deque(maxlen=_REMARKS_KEPT)
        self.knocks: list[Knock] = []
        self.undo: UndoRequest | None = None
        self.undo_lapses = 0.0

    def say(self, seat: int | None, name: str | None, text: str) -> None:
        self.remarks.append(Remark(next(_remark_numbers), seat, name, text))

    def note(self, text: str, *, rewound: bool = False) -> None:
        self.remarks.append(Remark(next(_remark_numbers), None, None, text, rewound))
