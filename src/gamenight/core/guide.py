"""What a game tells someone who is new to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

ANY = "*"
"""In `Refusals`, whatever has no words of its own."""


class Refusals(Struct, frozen=True, kw_only=True):
    """Why a tap does nothing. Each field is named for the `data-` attribute of what was tapped.

    Something that can be greyed is explained only while it is, so a button may be listed that
    needs no more than a card or a die to be picked first.
    """

    move: dict[str, str] = {}
    """Buttons, by their move's first word."""
    held: dict[str, str] = {}
    face: dict[str, str] = {}
    call: dict[str, str] = {}
    meld: dict[str, str] = {}
    otherwise: str = ""
    """For anything else that is greyed."""


class Doubt(Struct, frozen=True):
    """A legal move that is a plain blunder, and what to ask before it is made."""

    move: str
    question: str
    why: str
    followed_by: str | None = None
    """If set, it is a blunder only when the same tap goes on to make this move."""
    or_more: bool = False
    """Whether the move ends in a number, and any greater one is a blunder too."""


class Guidance(Struct, frozen=True):
    """All that a screen needs for one position, so that no tap has to wait for the server."""

    now: str
    refusals: Refusals
    doubts: list[Doubt]
    """The gravest first."""


@dataclass(frozen=True)
class Guide:
    """Works from one seat's view alone, in a game that is not over. It must be quick."""

    now: Callable[[Any, Sequence[str]], str]
    """From the view and the names: what this seat can do, in three lines of a small phone."""
    refusals: Callable[[Any, Sequence[str]], Refusals]
    doubts: Callable[[Any], list[Doubt]]
    """From a view that has a move."""

    def at(self, view: Any, names: Sequence[str], *, has_move: bool) -> Guidance:
        doubts = self.doubts(view) if has_move else []
        return Guidance(self.now(view, names), self.refusals(view, names), doubts)
