"""A device that follows a table, a night or a stage, by socket or polling, and its news."""

from abc import ABC, abstractmethod
from collections import deque
from contextlib import ExitStack, suppress
from functools import partial

import msgspec

from gamenight.family.night_view import night_info
from gamenight.family.stage import Stage
from gamenight.people.tokens import Keys
from gamenight.refusals import BadRequest, Refusal
from gamenight.server.visitors import Visitor
from gamenight.tables import handover
from gamenight.tables.room import Room
from gamenight.tables.snapshot import published
from gamenight.tables.table import Table

Followed = Table | Room | Stage

News = str | tuple[str, str]
"""A message, or one in two parts, of which the first changes seldom."""

GONE = "gone"
"""The last news of something that has been deleted."""

# Each snapshot is whole, so a device that falls this far behind can skip the oldest.
_BACKLOG = 32


def night_or_stage(night: Room, stage: str) -> Followed:
    """A stage says whether it is `quiet`, or `sounding` for everyone."""
    if stage not in ("", "quiet", "sounding"):
        raise BadRequest("A stage is 'quiet' or 'sounding'.")
    return Stage.of(night, sounds=stage == "sounding") if stage else night


def players_key(followed: Followed, keys: Keys) -> str | None:
    """The first of these keys that is a player's or a host's there."""
    room = followed if isinstance(followed, Room) else followed.room
    return next(iter(room.known(keys)), None)


def news(followed: Followed, keys: Keys) -> News:
    if followed.deleted:
        return GONE
    if isinstance(followed, Table):
        return published(followed, keys)
    if isinstance(followed, Stage):
        return followed.news()
    return msgspec.json.encode(night_info(followed, keys)).decode()


def whole(message: News) -> str:
    return message if isinstance(message, str) else f"{{{message[1]},{message[0]}}}"


class Follower(ABC):
    def __init__(self, followed: Followed, keys: Keys, visitor: Visitor) -> None:
        """Takes a place until `leave`, or raises `SlowDown`."""
        self.followed, self.keys = followed, keys
        self.outbox: deque[News] = deque(maxlen=_BACKLOG)
        self._held = ExitStack()
        player = players_key(followed, keys)
        self._held.enter_context(visitor.following(followed.code, player))
        self.is_player = player is not None

    async def arrive(self) -> None:
        followed = self.followed
        followed.watch(self)
        self._held.callback(followed.unwatch, self)
        if isinstance(followed, Table) and handover.is_held_for(followed, self.keys):
            with suppress(Refusal):
                await followed.room.change(partial(handover.welcome_back, table=followed))

    def leave(self) -> None:
        self._held.close()

    def notify(self) -> None:
        self.post(news(self.followed, self.keys))

    @abstractmethod
    def post(self, message: News) -> None:
        """Add to the outbox, and see that it is delivered. This must not wait."""
