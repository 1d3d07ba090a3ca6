"""What is said at a table, by its people or by the table itself. It is not saved."""

import time
from collections import deque
from itertools import count

from msgspec import Struct

_REMARKS_KEPT = 12
# From the clock, so that the numbers usually still rise after a restart.
_remark_numbers = count(time.time_ns() // 1_000_000)


class Remark(Struct, frozen=True, gc=False):
    n: int
    seat: int | None
    """`None` for a note from the table itself, or someone with no seat."""
    name: str | None
    """`None` for a note from the table itself."""
    text: str
    rewound: bool = False
    """Whether this is the note of an undo, after which screens start afresh."""


class Chat:
    def __init__(self) -> None:
        self.remarks: deque[Remark] = deque(maxlen=_REMARKS_KEPT)

    def say(self, seat: int | None, name: str, text: str) -> None:
        self.remarks.append(Remark(next(_remark_numbers), seat, name, text))

    def note(self, text: str, rewound: bool = False) -> None:
        self.remarks.append(Remark(next(_remark_numbers), None, None, text, rewound))
