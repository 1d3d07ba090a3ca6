"""Private routes for score pads. New entries go through the public route for moves."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gamenight.core.notation import whole_number
from gamenight.server.call import Call
from gamenight.server.endpoint import Endpoints
from gamenight.server.routes.public import Sitter
from gamenight.tables import corrections
from gamenight.tables.corrections import Correction, Entry, Undoing
from gamenight.tables.drafts import with_drafts
from gamenight.tables.snapshot import Snapshot, snapshot

endpoint = Endpoints()


@endpoint("GET", "/api/ui/tables/{code}/entries")
async def entries(call: Call) -> list[Entry]:
    """List a pad's entries."""
    return await corrections.entries(await call.table())


@endpoint("GET", "/api/ui/tables/{code}/entries/{index}/before")
async def view_before(call: Call) -> Any:
    """See a pad as it stood just before an entry."""
    index = whole_number(call.path("index"), "An entry's number")
    return corrections.view_before(await call.table(), index)


@endpoint("GET", "/api/ui/tables/{code}/trial", queries=("at", "moves"))
async def trial(call: Call) -> list[str]:
    """Say how some entries, one a line, would be told at an earlier place or at the end."""
    at = whole_number(call.query("at"), "An entry's number") if call.query("at") else None
    return corrections.trial(await call.table(), at, call.query("moves").splitlines())


@endpoint("POST", "/api/ui/tables/{code}/corrections")
async def correct(call: Call, body: Correction) -> Snapshot:
    """Change, remove or insert an earlier entry, with the host's token."""
    return await _rewrite(call, partial(corrections.correct, wanted=body))


@endpoint("POST", "/api/ui/tables/{code}/corrections/undo")
async def undo(call: Call, body: Undoing) -> Snapshot:
    """Take back the latest correction, with the host's token."""
    return await _rewrite(call, partial(corrections.undo, wanted=body))


@endpoint("POST", "/api/ui/tables/{code}/latecomers")
async def add_latecomer(call: Call, body: Sitter) -> Snapshot:
    """Add a player to a pad that is under way, with the host's token."""
    return await _rewrite(call, partial(corrections.add_latecomer, name=body.name))


async def _rewrite(call: Call, work: Callable[..., None]) -> Snapshot:
    table, threads = await call.table(), call.registry.folder.threads
    await with_drafts(threads, lambda draft: call.change_table(partial(work, draft=draft)))
    return snapshot(table, call.keys)
