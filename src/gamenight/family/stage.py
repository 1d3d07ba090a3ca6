"""A night as its stage shows it. It holds nothing but what a watcher of each table may see."""

import asyncio
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec import Struct

from gamenight.core.commentary import Glance, Moment
from gamenight.core.game import Mode, Result
from gamenight.core.log import Log
from gamenight.family.night_view import NightInfo, night_info
from gamenight.people.tokens import Keys
from gamenight.tables.presence import Watcher
from gamenight.tables.room import Room
from gamenight.tables.snapshot import SeatInfo, snapshot
from gamenight.tables.story import Line
from gamenight.tables.table import Table

_LINES_SHOWN = 3


class StageTable(Struct, frozen=True):
    code: str
    game: str
    title: str
    mode: Mode
    seq: int
    seats: list[SeatInfo]
    result: Result
    order: list[int]
    """The seats from first place to last, without those who have left."""
    glance: Glance
    story: list[Line]
    moments: list[Moment]
    """Those since the last message."""


class StageInfo(Struct, frozen=True):
    night: NightInfo
    tables: list[StageTable]
    """The games in play. One that has just been won is listed once more."""


class _Seen(NamedTuple):
    log: Log
    events: int


class Stage:
    """All the stages of one night that do, or do not, make sound. They share each message."""

    keys: Keys = ()

    def __init__(self, room: Room, *, sounds: bool) -> None:
        self.room, self.code, self.sounds = room, room.code, sounds
        self.watchers: list[Watcher] = []
        self._seen: dict[str, _Seen] = {}
        self._night = -1, ""
        self._news: tuple[str, str] | None = None
        self._due = False

    @classmethod
    def of(cls, room: Room, *, sounds: bool) -> "Stage":
        same = (each for each in room.stages if isinstance(each, cls) and each.sounds == sounds)
        return next(same, None) or cls(room, sounds=sounds)

    @property
    def deleted(self) -> bool:
        return self.room.deleted

    def watch(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        if len(self.watchers) == 1:
            self.room.stages.append(self)
            self.room.watch(self)
        self.notify()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        if not self.watchers:
            self.room.stages.remove(self)
            self.room.unwatch(self)

    def notify(self) -> None:
        """A change to the room comes from every table at once, and the players are told first."""
        if not self._due:
            self._due = True
            asyncio.get_running_loop().call_soon(self._tell)

    def info(self) -> StageInfo:
        return StageInfo(night_info(self.room, ()), list(self._tables()))

    def news(self) -> tuple[str, str]:
        """The same as JSON fields: first the night, which a move leaves alone."""
        if self._news is None:
            if self._night[0] != self.room.edition:
                self._night = self.room.edition, _field("night", night_info(self.room, ()))
            self._news = self._night[1], _field("tables", list(self._tables()))
        return self._news

    def _tell(self) -> None:
        self._due, self._news = False, None
        for watcher in self.watchers:
            watcher.notify()

    def _tables(self) -> Iterator[StageTable]:
        before, self._seen = self._seen, {}
        for code, table in self.room.tables.items():
            if (log := table.log) is None or table.setup.abandoned:
                continue
            if playing := table.status == "playing":
                self._seen[code] = _Seen(log, len(log.events))
            if playing or code in before:
                # An undo or a correction makes a new log, in which nothing is news.
                same = code in before and before[code].log is log
                yield _on_stage(table, log, before[code].events if same else len(log.events))


def _field(name: str, value: object) -> str:
    return msgspec.json.encode({name: value}).decode()[1:-1]


def _on_stage(table: Table, log: Log, new_from: int) -> StageTable:
    game, commentator = log.game, log.spec.commentator(log.mode, log.players)
    steps = log.steps(max(log.start_of_play, new_from)) if new_from < len(log.events) else ()
    moments = (
        commentator.moment(game.view(step.before, None), game.view(step.after, None))
        for step in steps
    )
    result, absent, sign = log.result(), game.absent(log.state), 1 if log.lowest_wins else -1
    begun = log.events or not game.needs_first
    present = (seat for seat in range(len(log.players)) if seat not in absent)
    return StageTable(
        code=table.code,
        game=table.setup.game,
        title=log.title,
        mode=log.mode,
        seq=table.seq,
        seats=snapshot(table, ()).seats,
        result=result,
        order=sorted(present, key=lambda n: (n not in result.winners, sign * result.scores[n])),
        glance=commentator.glance(log.view(None)) if begun else Glance(),
        story=table.story.latest()[-_LINES_SHOWN:],
        moments=[each for each in moments if each],
    )
