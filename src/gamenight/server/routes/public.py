"""The HTTP interface that other programs may rely on."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.core.game import Mode
from gamenight.core.occasion import occasion_keys
from gamenight.core.text import quoted
from gamenight.family import history
from gamenight.server.endpoint import Call, Endpoints
from gamenight.tables import lobby
from gamenight.tables.lobby import SeatPlan
from gamenight.tables.refusals import NotFound, TooLate
from gamenight.tables.setup import Settings, Setup
from gamenight.tables.snapshot import Snapshot, snapshot
from gamenight.tables.tokens import key_of, new_token

endpoint = Endpoints()


class NewTable(Struct):
    game: str
    seats: list[SeatPlan | None]
    rules: dict[str, Any] | None = None
    mode: Mode = "table"
    settings: Settings = Settings()


class Created(Struct):
    code: str
    host_token: str


class Sitter(Struct):
    name: str


class Seated(Struct):
    token: str


class Move(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=128)] | int
    move: str
    seat: int | None = None
    """Which seat moves, when the request holds the tokens of several."""
    window: int | None = None
    """The offer that this move answers, so that it cannot land on a later one."""


@endpoint("GET", "/api/health")
async def health(call: Call) -> dict[str, bool]:
    """Answer if the server is up."""
    return {"ok": True}


@endpoint("POST", "/api/tables")
async def create_table(call: Call, body: NewTable) -> Created:
    """Make a table or a score pad."""
    token = new_token()
    setup = lobby.arrange(
        body.game, body.mode, body.rules, body.seats, body.settings, key_of(token)
    )
    call.visitor.count_table()
    table = await call.hall.create(setup)
    call.visitor.learn(table.code)
    return Created(table.code, token)


@endpoint("POST", "/api/tables/{code}/seats/{seat}")
async def take_seat(call: Call, body: Sitter) -> Seated:
    """Take an open seat."""
    table, token, seat = await call.table(), new_token(), call.path("seat")
    if not (seat.isascii() and seat.isdigit() and len(seat) < 4):
        raise NotFound(f"There is no seat {quoted(seat)}.")
    await table.change(lambda setup: lobby.sit(setup, int(seat), body.name, key_of(token)))
    return Seated(token)


@endpoint("POST", "/api/tables/{code}/start")
async def start(call: Call) -> Snapshot:
    """Start the game, with the host's token."""

    def start_as_host(setup: Setup) -> Setup:
        setup.require_host(call.keys)
        return lobby.start(setup)

    table = await call.table()
    await table.change(start_as_host)
    return snapshot(table, call.keys)


@endpoint("GET", "/api/tables/{code}")
async def look(call: Call) -> Snapshot:
    """See the table from a seat, or with no token as a spectator."""
    table = await call.table()
    if call.keys:
        table.setup.require_member(call.keys)
    return snapshot(table, call.keys)


@endpoint("POST", "/api/tables/{code}/moves")
async def move(call: Call, body: Move) -> Snapshot:
    """Make a move. The answer comes once it is on disk. The same id is never played twice."""
    table = await call.table()
    try:
        await table.move(call.keys, str(body.id), body.move, body.seat, body.window)
    except TooLate as late:
        return replace(snapshot(table, call.keys), notice=str(late))
    return snapshot(table, call.keys)


@endpoint("GET", "/api/tables/{code}/record")
async def record(call: Call) -> dict[str, Any]:
    """Get the record, unless it would show hidden cards."""
    table = await call.table()
    began = await call.hall.database.read(lambda db: history.began(db, table.code))
    return table.record() | occasion_keys(began, [seat.bot for seat in table.setup.seats])
