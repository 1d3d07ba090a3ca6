"""How a person appears at the table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, get_args
from zlib import crc32

from msgspec import Struct

from gamenight.people.names import name_key

Avatar = Literal[
    "fox", "owl", "cat", "dog", "bear", "panda", "frog", "rabbit", "pig",
    "lion", "penguin", "monkey", "koala", "octopus", "whale", "chick", "cow",
]  # fmt: skip
Colour = Literal[
    "red", "aqua", "yellow", "purple", "green", "orange", "blue", "pink", "lime", "silver"
]
COLOURS: tuple[Colour, ...] = get_args(Colour)
"""In the order in which they are dealt, where neighbours are least alike."""


class Look(Struct, frozen=True, gc=False):
    avatar: Avatar | None = None
    """`None` for their initial."""
    colour: Colour | None = None


class Worn(NamedTuple):
    """One person's look in one room."""

    look: Look
    picked: bool
    """False for a colour that they were only dealt."""


def dealt(name: str, taken: Iterable[Look]) -> Look:
    """The colour that fewest have. A name starts from the same one each time, so often keeps it."""
    counts = Counter(look.colour for look in taken)
    start = crc32(name_key(name).encode()) % len(COLOURS)
    return Look(None, min(COLOURS[start:] + COLOURS[:start], key=counts.__getitem__))


def shown_looks(names: Mapping[str, str], worn: Mapping[str, Worn]) -> dict[str, Look]:
    """By id. Whoever was only dealt a colour gives way to someone who picks it."""
    here = {person: worn[person] for person in names if person in worn}
    wanted = {look.colour for look, picked in here.values() if picked}
    looks = {
        person: look
        for person, (look, picked) in here.items()
        if picked or look.colour not in wanted
    }
    # Not in their order round the table, which the host can change.
    for person in sorted(names.keys() - looks.keys()):
        looks[person] = dealt(names[person], looks.values())
    return looks
