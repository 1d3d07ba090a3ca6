"""The record: a game as its players, its rules and its events."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from gamenight.core.chance import RollOff
from gamenight.core.game import Mode
from gamenight.core.money import STAKES, Stakes

FORMAT = 1

Event = tuple[int | None, str]
"""An actor and a move. Actor `None` is chance or the scorekeeper."""


class Record(Struct, frozen=True, kw_only=True):
    """Keys that are not listed here are allowed, and ignored."""

    format: int
    game: str
    mode: Mode = "table"
    players: list[str]
    rules: dict[str, Any] | None = None
    events: list[Event]
    stakes: Stakes = "cents"
    roll_off: RollOff = []
    fairness: Any = None
    """A `Proof`, if a table wrote it. Only an audit reads it, so any shape still replays."""
    began: Any = None
    bots: Any = None
    """Only History reads these two, through `record_notes`, so any shape still replays."""


def read_record(data: object) -> Record:
    """Check the shape of a record. Raises `ValueError`, naming the part at fault."""
    if not isinstance(data, Mapping):
        raise ValueError("A record is a JSON object with a game, players and events.")
    version = data.get("format")
    if type(version) is int and version != FORMAT:
        advice = " It needs a newer gamenight." if version > FORMAT else ""
        raise ValueError(f"This record has format {version}, not {FORMAT}.{advice}")
    # Stakes change only the words, so odd ones are no reason to refuse a game.
    stakes = data["stakes"] if data.get("stakes") in STAKES else "cents"
    try:
        return msgspec.convert({**data, "stakes": stakes}, Record)
    except msgspec.ValidationError as error:
        raise ValueError(f"This is not a game's record: {error}.") from None
