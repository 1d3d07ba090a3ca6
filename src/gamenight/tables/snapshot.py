"""A table as one device may see it. This is the only way that a game's state leaves the server."""

from typing import Any

from msgspec import Struct

from gamenight.core.game import Level, Mode, Result
from gamenight.tables.setup import Settings, Status
from gamenight.tables.story import Line
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys


class SeatInfo(Struct, frozen=True, gc=False):
    name: str | None
    bot: Level | None
    online: bool


class Outlook(Struct, frozen=True):
    """What one seat sees and may do."""

    seat: int | None
    view: Any
    legal_moves: list[str]


class Snapshot(Outlook, frozen=True):
    """The table, with the outlook of the first seat that the request's tokens hold."""

    code: str
    game: str
    mode: Mode
    status: Status
    seq: int
    seats: list[SeatInfo]
    settings: Settings
    rules: dict[str, Any] | None
    to_act: list[int]
    result: Result | None
    story: list[Line]
    next: str | None
    host: bool
    held: list[int | None]
    also: list[Outlook]


def snapshot(table: Table, keys: Keys) -> Snapshot:
    setup, log = table.setup, table.log
    held = [setup.seat_of(key) for key in keys]
    seats = list(dict.fromkeys(seat for seat in held if seat is not None))
    own = _outlook(table, seats[0] if seats else None)
    online = {key for watcher in table.watchers for key in watcher.keys}
    return Snapshot(
        seat=own.seat,
        view=own.view,
        legal_moves=own.legal_moves,
        code=table.code,
        game=setup.game,
        mode=setup.mode,
        status=table.status,
        seq=table.seq,
        seats=[SeatInfo(s.name, s.bot, s.bot is not None or s.key in online) for s in setup.seats],
        settings=setup.settings,
        rules=None if log else setup.rules,
        to_act=log.to_act() if log else [],
        result=log.result() if log else None,
        story=table.story.latest(),
        next=setup.next,
        host=setup.is_host(keys),
        held=held,
        also=[_outlook(table, seat) for seat in seats[1:]],
    )


def _outlook(table: Table, seat: int | None) -> Outlook:
    if table.log is None:
        return Outlook(seat, None, [])
    view = table.log.view(seat)
    return Outlook(seat, view, table.log.game.moves(view))
