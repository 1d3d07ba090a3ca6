"""Private routes for nights. Whoever has a night's code may read it and join it."""

from msgspec import Struct
from starlette.responses import Response

from gamenight.family import hosting, nights
from gamenight.family.hosting import GamePlan
from gamenight.family.ledger import Ledger
from gamenight.server.addresses import Invite, invite, qr_svg
from gamenight.server.endpoint import Call, Endpoints
from gamenight.server.routes.public import Seated, Sitter
from gamenight.tables.refusals import NotFound, NotNow
from gamenight.tables.stakes import Stakes

endpoint = Endpoints()


class NewNight(Struct):
    name: str | None = None
    stakes: Stakes = "cents"


class Staking(Struct):
    stakes: Stakes


class Opened(Struct):
    code: str
    tokens: list[str]
    """New tokens, for the asker to keep beside those that it has."""


class PersonInfo(Struct):
    name: str
    has_device: bool
    you: bool


class NightInfo(Struct):
    code: str
    stakes: Stakes
    host: bool
    people: list[PersonInfo]
    ledger: Ledger


class Occasion(Struct):
    """All that a table's code tells about its night."""

    in_night: bool = False
    stakes: Stakes = "cents"
    next: str | None = None


@endpoint("POST", "/api/ui/nights")
async def open_night(call: Call, body: NewNight) -> Opened:
    """Start a night."""
    call.visitor.count_table()
    night, tokens = await hosting.open_night(call.hall, body.name, body.stakes)
    return _opened(call, night.code, tokens)


@endpoint("POST", "/api/ui/tables/{code}/night")
async def open_from_table(call: Call, body: Staking) -> Opened:
    """Make a table the first game of a night, with the host's token."""
    table = await call.table()
    code = await hosting.open_from(call.hall, table, call.keys, body.stakes)
    return _opened(call, code, [])


@endpoint("GET", "/api/ui/tables/{code}/occasion")
async def occasion(call: Call) -> Occasion:
    """Say how a table shows its stakes. Saying that there is no such table is left to it."""
    try:
        setup = (await call.table()).setup
    except (NotFound, NotNow):
        return Occasion()
    return Occasion(setup.night is not None, setup.stakes, setup.next)


@endpoint("GET", "/api/ui/nights/{code}")
async def look(call: Call) -> NightInfo:
    """Get a night's people, games and ledger."""
    night = await nights.read(call.hall, call.path("code"))
    people = [
        PersonInfo(each.name, each.has_device, you=each.has_device and each.key in call.keys)
        for each in night.people
    ]
    ledger = await nights.ledger(call.hall, night)
    for game in ledger.games:
        call.visitor.learn(game.code)
    return NightInfo(night.code, night.stakes, night.host_key in call.keys, people, ledger)


@endpoint("GET", "/api/ui/nights/{code}/invite")
async def night_invite(call: Call) -> Invite:
    """Get the address that a phone should open."""
    night = await nights.read(call.hall, call.path("code"))
    return invite(call.request, f"/n/{night.code}")


@endpoint("GET", "/api/ui/nights/{code}/qr.svg")
async def night_qr(call: Call) -> Response:
    """Get that address as a QR code."""
    return qr_svg((await night_invite(call)).url)


@endpoint("POST", "/api/ui/nights/{code}/join")
async def join(call: Call, body: Sitter) -> Seated:
    """Join a night, or claim a name that has no device."""
    return Seated(await hosting.join(call.hall, call.path("code"), body.name))


@endpoint("POST", "/api/ui/nights/{code}/names")
async def add_name(call: Call, body: Sitter) -> None:
    """Add someone who has no device, with the host's token."""
    await hosting.add_name(call.hall, call.path("code"), call.keys, body.name)


@endpoint("POST", "/api/ui/nights/{code}/departures")
async def remove_name(call: Call, body: Sitter) -> None:
    """Take someone off the list, with the host's token."""
    await hosting.remove_name(call.hall, call.path("code"), call.keys, body.name)


@endpoint("POST", "/api/ui/nights/{code}/order")
async def move_up(call: Call, body: Sitter) -> None:
    """Move someone one place up the list, with the host's token."""
    await hosting.move_up(call.hall, call.path("code"), call.keys, body.name)


@endpoint("POST", "/api/ui/nights/{code}/stakes")
async def set_stakes(call: Call, body: Staking) -> None:
    """Choose how stakes show, with the host's token."""
    await hosting.set_stakes(call.hall, call.path("code"), call.keys, body.stakes)


@endpoint("POST", "/api/ui/nights/{code}/games")
async def next_game(call: Call, body: GamePlan) -> Opened:
    """Set up the next table or pad, not yet started, with the host's token."""
    call.visitor.count_table()
    table, tokens = await hosting.next_game(call.hall, call.path("code"), call.keys, body)
    return _opened(call, table.code, tokens)


def _opened(call: Call, code: str, tokens: list[str]) -> Opened:
    call.visitor.learn(code)
    return Opened(code, tokens)
