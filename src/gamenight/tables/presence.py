"""Who is following a table live, and when its host was last seen."""

import time
from typing import Protocol

from gamenight.tables.setup import Setup
from gamenight.tables.tokens import Keys

_SECONDS_HOST_MAY_BE_GONE = 20


class Watcher(Protocol):
    """A device that follows a table live."""

    keys: Keys

    def notify(self) -> None:
        """Called by `Table.publish`, and must not wait."""


class Presence:
    """The part of a `Table` that knows who is there. None of it is saved."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.watchers: list[Watcher] = []
        self.host_seen_at = time.monotonic()
        self.watched_at: float | None = None
        """When a device last stopped following."""

    def online(self) -> set[int]:
        """The seats that some device is following live."""
        keys = {key for watcher in self.watchers for key in watcher.keys}
        return {number for number, seat in enumerate(self.setup.seats) if seat.key in keys}

    def note_visit(self, keys: Keys) -> None:
        if self.setup.is_host(keys):
            self.host_seen_at = time.monotonic()

    def seconds_until_host_is_away(self) -> float | None:
        """`None` while the host is following live."""
        if any(self.setup.is_host(watcher.keys) for watcher in self.watchers):
            return None
        return max(0, round(self.host_seen_at + _SECONDS_HOST_MAY_BE_GONE - time.monotonic()))
