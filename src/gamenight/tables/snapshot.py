"""A table as one device may see it. This is the only way that a game's state leaves the server."""

import time
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.game import Level, Mode, Result
from gamenight.tables.clock import Countdown
from gamenight.tables.company import Remark, UndoRequest
from gamenight.tables.setup import Seat, Settings, Status
from gamenight.tables.story import Line
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys


class SeatInfo(Struct, frozen=True, gc=False):
    name: str | None
    bot: Level | None
    online: bool
    stand_in: Level | None


class KnockInfo(Struct, frozen=True):
    seat: int
    number: str


class Outlook(Struct, frozen=True):
    """What one seat sees and may do."""

    seat: int | None
    view: Any
    legal_moves: list[str]
    auto_pass: bool
    plays_for_bot: bool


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
    night: str | None
    host: bool
    held: list[int | None]
    also: list[Outlook]
    window: int | None
    countdown: Countdown | None
    waiting_for: list[int]
    stacked: int
    commitment: str | None
    anyone_starts: bool
    host_away_in: float | None
    knocks: list[KnockInfo]
    undo: UndoRequest | None
    chat: list[Remark]
    notice: str | None = None


def snapshot(table: Table, keys: Keys) -> Snapshot:
    return _for_device(_common(table), table, keys)


def published(table: Table, keys: Keys) -> Snapshot:
    """The same, for a `Watcher` that is being notified: its fellows share most of the work."""
    return _for_device(_common_to_edition(table, table.edition), table, keys)


# One is enough, since a table notifies all its watchers before anything else can happen.
@lru_cache(maxsize=1)
def _common_to_edition(table: Table, edition: int) -> Snapshot:
    return _common(table)


def _common(table: Table) -> Snapshot:
    """What anyone may know. It holds no view, so no seat's can reach another through it."""
    setup, log, online = table.setup, table.log, table.online()
    window = log.game.window(log.state) if log else None
    return Snapshot(
        seat=None,
        view=None,
        legal_moves=[],
        auto_pass=False,
        plays_for_bot=False,
        night=None,
        host=False,
        held=[],
        also=[],
        code=table.code,
        game=setup.game,
        mode=setup.mode,
        status=table.status,
        seq=table.seq,
        seats=[
            SeatInfo(seat.name, seat.bot, bool(seat.bot) or number in online, seat.stand_in)
            for number, seat in enumerate(setup.seats)
        ],
        settings=setup.settings,
        rules=None if log else setup.rules,
        to_act=log.to_act() if log else [],
        result=log.result() if log else None,
        story=table.story.latest(),
        next=setup.next,
        window=window.id if window else None,
        countdown=table.clock.countdown(time.monotonic()),
        commitment=setup.commitment,
        anyone_starts=setup.anyone_starts,
        host_away_in=table.seconds_until_host_is_away(),
        knocks=[KnockInfo(knock.seat, knock.number) for knock in table.company.knocks],
        undo=table.company.undo,
        chat=list(table.company.remarks),
        stacked=len(setup.stacked.keys() - {"first"}),
        waiting_for=table.clock.waiting_for,
    )


def _for_device(common: Snapshot, table: Table, keys: Keys) -> Snapshot:
    setup = table.setup
    held, host = list(map(setup.seat_of, keys)), setup.is_host(keys)
    outlooks = [_outlook(table, seat) for seat in dict.fromkeys(held) if seat is not None]
    own = outlooks[0] if outlooks else _outlook(table, None)
    return replace(
        common,
        seat=own.seat,
        view=own.view,
        legal_moves=own.legal_moves,
        auto_pass=own.auto_pass,
        plays_for_bot=own.plays_for_bot,
        night=setup.night if outlooks or host else None,
        host=host,
        held=held,
        also=outlooks[1:],
    )


def _outlook(table: Table, seat: int | None) -> Outlook:
    sitter = Seat() if seat is None else table.setup.seats[seat]
    if table.log is None:
        return Outlook(seat, None, [], sitter.auto_pass, sitter.plays_for_bot)
    view = table.view(seat)
    return Outlook(seat, view, table.log.game.moves(view), sitter.auto_pass, sitter.plays_for_bot)
