"""How a person appears at the table."""

from msgspec import Struct


class Look(Struct, frozen=True, gc=False):
    avatar: str | None = None
    """`None` for their initial."""
    colour: str | None = None
