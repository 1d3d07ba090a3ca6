"""How a person appears at the table."""

from typing import Literal

from msgspec import Struct

Avatar = Literal[
    "fox", "owl", "cat", "dog", "bear", "panda", "frog", "rabbit", "pig",
    "lion", "penguin", "monkey", "koala", "octopus", "whale", "chick", "cow",
]  # fmt: skip
Colour = Literal[
    "red", "aqua", "yellow", "purple", "green", "orange", "blue", "pink", "lime", "silver"
]
"""In the order in which they are dealt, where neighbours are least alike."""


class Look(Struct, frozen=True, gc=False):
    avatar: Avatar | None = None
    """`None` for their initial."""
    colour: Colour | None = None
