"""When a game was played and which seats were bots: a record's notes for History."""

import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import msgspec

from gamenight.core.game import Level
from gamenight.core.record import Record


def note_keys(began: float, bots: Sequence[Level | None]) -> dict[str, Any]:
    """
    >>> note_keys(1e9, [None, "expert"])
    {'began': '2001-09-09T01:46:40Z', 'bots': [None, 'expert']}
    """
    keys = {"began": f"{datetime.fromtimestamp(began, UTC):%Y-%m-%dT%H:%M:%SZ}"}
    return keys | ({"bots": list(bots)} if any(bots) else {})


def began_in(record: Record) -> float | None:
    """`None` unless the record gives a moment in the past. With no zone, it is local time."""
    with suppress(TypeError, ValueError, OverflowError, OSError):
        if 0 < (began := datetime.fromisoformat(record.began).timestamp()) <= time.time():
            return began
    return None


def bots_in(record: Record) -> list[Level | None]:
    """By seat. Everyone is a person unless the record is of a table, and marks every seat."""
    with suppress(msgspec.ValidationError):
        bots = msgspec.convert(record.bots, list[Level | None])
        if record.mode == "table" and len(bots) == len(record.players):
            return bots
    return [None] * len(record.players)
