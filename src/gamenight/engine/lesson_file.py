"""The TOML file that `GameSpec.lessons` names: a list of `[[lesson]]`, each with `[[lesson.step]]`.

**Events** are written as in a record, with commas or line breaks between them:
`"Pip: roll, dice 3 4"`. The name may be left out when chance, or just one seat, is awaited. A
shuffle that ends in `...` goes on with all the cards that it has not named.

**Words** take their figures from the game, so that they stay true. `{turn_points}` is a field of
the learner's view as the step begins, `{last.turn.gain:$}` writes an amount of money without its
sign, and `{usual.deal}` is an option of the `house` preset.

**Things** on the screen are a kind and a name:

    die 5, card 7H, chip 25, level 1, call 1S, meld 0
    button keep       by the first word of its move, or else by the start of its label
    part Set aside    by the first words of what a screen reader calls it
"""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, toml

LEARNER = "You"
"""The learner's place among a lesson's `players`."""

Thing = Annotated[str, Meta(pattern=r"^(die|card|chip|level|call|meld|button|part) \S")]


class StepScript(Struct, frozen=True, forbid_unknown_fields=True):
    """One idea. The learner makes `move`, or taps Next if there is none."""

    say: str
    do: str = ""
    """The instruction. It stays in sight while `say` gives way to the answer to a wrong tap."""
    look: tuple[Thing, ...] = ()
    """What `say` is about."""
    about: tuple[str, ...] = ()
    """The options that `say` depends on. A table that has changed one is told so here."""
    move: str | None = None
    then: str | None = None
    """A second move that the screen makes with the same tap."""
    taps: tuple[Thing, ...] = ()
    """How the move is made on the screen, in order."""
    instead: dict[str, str] = {}
    """The answers to likely wrong moves, by the move or its first word. The rules answer others."""
    after: str = ""
    """The events that follow, which the learner watches."""
    in_result: bool = False
    """Whether it is said inside the dialog that shows a finished hand."""


class LessonScript(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    players: tuple[str, ...]
    before: str
    """The events that set the scene, from `first SEAT` on."""
    step: Annotated[tuple[StepScript, ...], Meta(min_length=1)]
    recap: tuple[str, ...]
    """What to remember, for the closing card."""
    rules: dict[str, Any] = {}
    """Changes that only make the lesson shorter. Its words still teach the `house` preset."""

    def __post_init__(self) -> None:
        if self.players.count(LEARNER) != 1:
            raise ValueError(f"players must have {LEARNER!r} once.")


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    lesson: Annotated[tuple[LessonScript, ...], Meta(min_length=1)]


@cache
def read_lessons(path: Path) -> tuple[LessonScript, ...]:
    return toml.decode(path.read_bytes(), type=_File).lesson


def events_in(text: str) -> list[tuple[str | None, str]]:
    """Each event's player, if it names one, and its move.

    >>> events_in("Pip: roll, dice 3 4")
    [('Pip', 'roll'), (None, 'dice 3 4')]
    """
    written = filter(None, map(str.strip, re.split(r"[,\n]", text)))
    return [(name or None, move) for name, _, move in (it.rpartition(": ") for it in written)]
