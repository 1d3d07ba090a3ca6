"""Routes for our own browser client. They are private, and change with it."""

from typing import Any

from msgspec import Struct
from starlette.responses import Response

from gamenight.core.fairness import Proof
from gamenight.core.game import Mode
from gamenight.core.options import Option, write_rules
from gamenight.core.pages import Section, Sheet
from gamenight.core.text import quoted
from gamenight.games import BOXES, box_for
from gamenight.server.addresses import Invite, invite, qr_svg
from gamenight.server.endpoint import Call, Endpoints
from gamenight.server.routes.public import Seated, Sitter
from gamenight.tables import absence, lobby
from gamenight.tables.actions import AnyAction
from gamenight.tables.refusals import NotFound
from gamenight.tables.snapshot import Snapshot, snapshot
from gamenight.tables.story import Line
from gamenight.tables.tokens import key_of, new_token

endpoint = Endpoints()


class WantedSeat(Struct):
    seat: int


class Knocked(Struct):
    token: str
    number: str


class GameInfo(Struct):
    name: str
    title: str
    blurb: str
    fewest: int
    most: int
    modes: list[Mode]
    options: tuple[Option, ...]
    presets: dict[str, dict[str, Any]]


@endpoint("GET", "/api/ui/games")
async def games(call: Call) -> list[GameInfo]:
    """List the games and their options."""
    return [
        GameInfo(
            name=box.name,
            title=box.title,
            blurb=box.blurb,
            fewest=box.players[0],
            most=box.players[-1],
            modes=list(box.modes),
            options=box.options,
            presets={name: write_rules(rules) for name, rules in box.presets.items()},
        )
        for box in BOXES.values()
    ]


@endpoint("GET", "/api/ui/games/{game}/rules")
async def house_rules(call: Call) -> list[Section]:
    """Get a game's rule page under the house rules."""
    with lobby.as_bad_request():
        box = box_for(call.path("game"))
    return box.rule_page(box.presets["house"])


@endpoint("GET", "/api/ui/tables/{code}/rules")
async def table_rules(call: Call) -> list[Section]:
    """Get the rule page as this table plays."""
    setup = (await call.table()).setup
    return setup.box.rule_page(setup.box.read_rules(setup.rules))


@endpoint("GET", "/api/ui/tables/{code}/sheet")
async def sheet(call: Call) -> Sheet:
    """Get the score sheet."""
    log = (await call.table()).started_log()
    return log.game.sheet(log.state, log.players)


@endpoint("GET", "/api/ui/tables/{code}/lookups/{name}")
async def lookup(call: Call) -> Any:
    """Ask the game something about the view of the token's seat, or a spectator's."""
    table, name = await call.table(), call.path("name")
    if name not in table.setup.box.lookups:
        raise NotFound(f"This game has nothing called {quoted(name)} to look up.")
    view = table.view(next(iter(table.setup.seats_of(call.keys)), None))
    return await call.hall.workers.run(table.setup.box.lookups[name], view)


@endpoint("GET", "/api/ui/tables/{code}/story")
async def story(call: Call) -> list[Line]:
    """Get the whole story so far."""
    return (await call.table()).story.lines


@endpoint("GET", "/api/ui/tables/{code}/invite")
async def table_invite(call: Call) -> Invite:
    """Get the address that a phone should open."""
    return invite(call.request, f"/t/{(await call.table()).code}")


@endpoint("GET", "/api/ui/tables/{code}/qr.svg")
async def table_qr(call: Call) -> Response:
    """Get that address as a QR code."""
    return qr_svg((await table_invite(call)).url)


@endpoint("POST", "/api/ui/tables/{code}/join")
async def join(call: Call, body: Sitter) -> Seated:
    """Take the first open seat, or a new one."""
    table, token = await call.table(), new_token()
    await table.change(lambda setup: lobby.join(setup, body.name, key_of(token)))
    return Seated(token)


@endpoint("POST", "/api/ui/tables/{code}/knocks")
async def knock(call: Call, body: WantedSeat) -> Knocked:
    """Ask for a seat back. The token works once the host has agreed."""
    token, asked = absence.knock(await call.table(), body.seat)
    return Knocked(token, asked.number)


@endpoint("GET", "/api/ui/tables/{code}/fairness")
async def fairness(call: Call) -> Proof | None:
    """Get the commitment and the seeds, and after the game the secret."""
    table = await call.table()
    return table.setup.proof(revealed=table.status == "over")


@endpoint("POST", "/api/ui/tables/{code}/actions")
async def act(call: Call, body: AnyAction) -> Snapshot:
    """Do something at the table other than a move."""
    table = await call.table()
    await body.perform(call.hall, table, call.keys)
    return snapshot(table, call.keys)
