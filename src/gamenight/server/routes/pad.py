"""Private routes for score pads. New entries go through the public route for moves."""

from functools import partial
from typing import Any

from gamenight.core.notation import whole_number
from gamenight.server.call import Call
from gamenight.server.endpoint import Endpoints
from gamenight.server.routes.public import Sitter
from gamenight.tables import corrections
from gamenight.tables.corrections import Correction, Entry
from gamenight.tables.snapshot import Snapshot, snapshot

endpoint = Endpoints()


@endpoint("GET", "/api/ui/tables/{code}/entries")
async def entries(call: Call) -> list[Entry]:
    """List a pad's entries."""
    return corrections.entries(await call.table())


@endpoint("GET", "/api/ui/tables/{code}/entries/{index}/before")
async def view_before(call: Call) -> Any:
    """See a pad as it stood just before an entry."""
    index = whole_number(call.path("index"), "An entry's number")
    return corrections.view_before(await call.table(), index)


@endpoint("POST", "/api/ui/tables/{code}/corrections")
async def correct(call: Call, body: Correction) -> Snapshot:
    """Change, remove or insert an earlier entry, with the host's token."""
    table = await call.table()
    await call.change_table(partial(corrections.correct, wanted=body))
    return snapshot(table, call.keys)


@endpoint("POST", "/api/ui/tables/{code}/latecomers")
async def add_latecomer(call: Call, body: Sitter) -> Snapshot:
    """Add a player to a pad that is under way, with the host's token."""
    table = await call.table()
    await call.change_table(partial(corrections.add_latecomer, name=body.name))
    return snapshot(table, call.keys)
