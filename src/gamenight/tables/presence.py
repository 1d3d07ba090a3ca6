"""Which devices are at a table, or anywhere in a room. None of it is saved."""

import time
from collections import Counter
from typing import Protocol

from gamenight.people.tokens import Keys

_SECONDS_BETWEEN_POLLS = 10


class Watcher(Protocol):
    """A device that follows a table or a night live."""

    keys: Keys

    def notify(self) -> None:
        """Called on every change, and must not wait."""


class StageWatcher(Watcher, Protocol):
    """A screen that follows all of a night's tables at once."""

    sounds: bool


class Presence:
    def __init__(self) -> None:
        self._sockets = Counter[str]()
        self._asked_at: dict[str, float] = {}
        self._left_at: dict[str, float] = {}
        self._opened_at = time.monotonic()

    def connect(self, keys: Keys) -> None:
        self._sockets.update(keys)

    def disconnect(self, keys: Keys, known: Keys) -> None:
        """Only the `known` keys are remembered, so that strangers cannot fill the memory."""
        self._sockets -= Counter(keys)
        for key in known:
            self._asked_at.pop(key, None)
            self._left_at[key] = time.monotonic()

    def note_request(self, known: Keys) -> None:
        for key in known:
            self._asked_at[key] = time.monotonic()

    def is_connected(self, keys: Keys) -> bool:
        return not self._sockets.keys().isdisjoint(keys)

    def is_here(self, keys: Keys) -> bool:
        """Connected, or else making requests, as a program with no socket does."""
        since = time.monotonic() - _SECONDS_BETWEEN_POLLS
        return self.is_connected(keys) or any(self._asked_at.get(k, since) > since for k in keys)

    def seconds_away(self, keys: Keys) -> float | None:
        """`None` while connected."""
        if self.is_connected(keys):
            return None
        last = self._opened_at
        for key in keys:
            last = max(last, self._asked_at.get(key, 0), self._left_at.get(key, 0))
        return time.monotonic() - last
