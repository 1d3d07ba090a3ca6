"""Private routes for history, exports and named house rules."""

import time
from typing import Any

from msgspec import Struct
from starlette.responses import Response

from gamenight.core.game import Box
from gamenight.core.record_file import record_text
from gamenight.core.sheet_csv import sheet_csv
from gamenight.family import amending, history, house_rules, importing
from gamenight.family.history import Career, Page, PastGame, PastNight, Totals
from gamenight.family.house_rules import NamedRules
from gamenight.family.importing import LARGEST_RECORD, Imported
from gamenight.games import box_for
from gamenight.server.endpoint import Call, Endpoints
from gamenight.server.guessing import check_code
from gamenight.server.routes import public
from gamenight.server.routes.public import Seated
from gamenight.tables.lobby import as_bad_request
from gamenight.tables.refusals import NotAllowed
from gamenight.tables.table import Table

endpoint = Endpoints()


class Knock(Struct):
    code: str


class Renaming(Struct):
    old: str
    new: str
    merge: bool = False


class About(Struct):
    began: float
    has_record: bool
    may_delete: bool


class RulesToSave(NamedRules):
    table: str | None = None
    """The code of a table that the sender hosts. The household needs none."""
    replace: bool = False


class Named(Struct):
    name: str


@endpoint("POST", "/api/ui/household")
async def enter(call: Call, body: Knock) -> Seated:
    """Swap the household code for a token."""
    visitor, typed = call.visitor, "".join(filter(str.isalnum, body.code))
    if visitor.knows(f"home {typed}"):
        return Seated(await call.hall.household.admit(typed))
    visitor.require_guess()
    try:
        token = await call.hall.household.admit(typed)
    except NotAllowed:
        visitor.guessed(typed, right=False)
        raise
    visitor.learn(f"home {typed}")
    return Seated(token)


@endpoint("GET", "/api/ui/household")
async def is_household(call: Call) -> bool:
    """Say whether a token is the household's."""
    return await call.hall.household.includes(call.keys)


@endpoint("POST", "/api/ui/household/leave")
async def leave(call: Call) -> None:
    """Give up a household token."""
    await call.hall.household.forget(call.keys)


@endpoint("GET", "/api/ui/history/games", queries=("older", "name"))
async def games(call: Call) -> Page[PastGame]:
    """List a page of games, the newest first."""
    await call.hall.household.require(call.keys)
    older, name = _query(call, "older"), _query(call, "name")
    return await call.hall.database.read(lambda db: history.games(db, older, name))


@endpoint("GET", "/api/ui/history/nights", queries=("older",))
async def nights(call: Call) -> Page[PastNight]:
    """List a page of nights, the newest first."""
    await call.hall.household.require(call.keys)
    return await call.hall.database.read(lambda db: history.nights(db, _query(call, "older")))


@endpoint("GET", "/api/ui/history/people")
async def people(call: Call) -> list[Totals]:
    """List everyone who has finished a game."""
    await call.hall.household.require(call.keys)
    return await call.hall.database.read(history.people)


@endpoint("GET", "/api/ui/history/person", queries=("name",))
async def person(call: Call) -> Career:
    """Get one person's figures."""
    await call.hall.household.require(call.keys)
    return await call.hall.database.read(lambda db: history.career(db, _query(call, "name")))


@endpoint("POST", "/api/ui/history/rename")
async def rename(call: Call, body: Renaming) -> str:
    """Correct a name everywhere, or merge it into another."""
    await call.hall.household.require(call.keys)
    return await amending.rename(call.hall, body.old, body.new, merge=body.merge)


@endpoint("POST", "/api/ui/history/import", queries=("again",))
async def import_record(call: Call) -> Imported:
    """Add the game in a record's file, which is the body."""
    await call.hall.household.require(call.keys)
    data = await call.body(LARGEST_RECORD)
    return await importing.import_record(call.hall, data, again=_query(call, "again") == "yes")


@endpoint("GET", "/api/ui/tables/{code}/about")
async def about(call: Call) -> About:
    """Say when a game began, and what the sender can do with it."""
    table = await call.table()
    return About(
        began=await _began(call, table),
        has_record=table.status == "over" or not table.started_log().game.hides_cards,
        may_delete=table.setup.is_host(call.keys) or await is_household(call),
    )


@endpoint("GET", "/api/ui/tables/{code}/record.json")
async def record_file(call: Call) -> Response:
    """Download the record, unless it would show hidden cards."""
    text = record_text(await public.record(call))
    return await _download(call, text.encode(), "json", "application/json")


@endpoint("GET", "/api/ui/tables/{code}/sheet.csv")
async def sheet_file(call: Call) -> Response:
    """Download the score sheet."""
    table = await call.table()
    log, stakes = table.started_log(), table.setup.stakes
    sheet = log.game.sheet(log.state, log.players)
    data = sheet_csv(sheet, "points" if stakes == "hidden" else stakes)
    return await _download(call, data, "csv", "text/csv")


@endpoint("POST", "/api/ui/tables/{code}/delete")
async def delete_game(call: Call) -> None:
    """Delete a game, as its host or the household."""
    table = await call.table()
    if not await is_household(call):
        table.setup.require_host(call.keys)
    await amending.delete(call.hall, table)


@endpoint("GET", "/api/ui/games/{game}/saved-rules")
async def saved_rules(call: Call) -> list[NamedRules]:
    """List a game's named rules."""
    return await house_rules.saved(call.hall, _box(call))


@endpoint("POST", "/api/ui/games/{game}/saved-rules")
async def save_rules(call: Call, body: RulesToSave) -> list[NamedRules]:
    """Name some rules, as a host or the household. Only the household can replace any."""
    if body.replace or body.table is None:
        await call.hall.household.require(call.keys)
    elif not await is_household(call):
        await check_code(call.hall, call.visitor, call.keys, body.table)
        (await call.hall.table(body.table)).setup.require_host(call.keys)
    await house_rules.save(call.hall, _box(call), body, replace=body.replace)
    return await saved_rules(call)


@endpoint("POST", "/api/ui/games/{game}/saved-rules/delete")
async def delete_rules(call: Call, body: Named) -> list[NamedRules]:
    """Delete some named rules, as the household."""
    await call.hall.household.require(call.keys)
    await house_rules.delete(call.hall, _box(call), body.name)
    return await saved_rules(call)


def _query(call: Call, name: str) -> str:
    return call.request.query_params.get(name, "")


def _box(call: Call) -> Box[Any]:
    with as_bad_request():
        return box_for(call.path("game"))


async def _began(call: Call, table: Table) -> float:
    return await call.hall.database.read(lambda db: history.began(db, table.code))


async def _download(call: Call, data: bytes, suffix: str, media_type: str) -> Response:
    """Nothing that a person typed goes into the file's name."""
    table = await call.table()
    day = time.strftime("%Y-%m-%d", time.localtime(await _began(call, table)))
    name = f"{table.setup.game}-{day}-{table.code}.{suffix}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(data, headers=headers, media_type=media_type)
