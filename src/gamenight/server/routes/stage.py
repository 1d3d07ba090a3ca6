"""Private routes for a night's stage and its recap. Whoever has the night's code may read them."""

from collections import Counter
from collections.abc import Mapping
from weakref import WeakKeyDictionary

from msgspec import Struct

from gamenight.analysis.highlights import Highlights, highlights
from gamenight.core.log import Log
from gamenight.family.recap import Finished, Honour, Marks, honours, wins
from gamenight.family.stage import Stage, StageInfo
from gamenight.server.call import Call
from gamenight.server.endpoint import Endpoints
from gamenight.server.reviews import Review, credits_in, loss_unit, review_of, share_solved
from gamenight.storage import rooms
from gamenight.tables.table import Table

endpoint = Endpoints()

# A finished game's log never changes: a correction or a new name makes another.
_highlights = WeakKeyDictionary[Log, Highlights]()
_marks = WeakKeyDictionary[Log, Mapping[int, Marks]]()


class Recap(Struct):
    began: float
    """When the night did, in seconds since 1970."""
    wins: list[Honour]
    honours: list[Honour]
    judging: bool
    """True until the coach has been through every game, and can say who played best."""


@endpoint("GET", "/api/ui/nights/{code}/stage")
async def stage(call: Call) -> StageInfo:
    """Get what the stage shows. The night's socket sends it, given `?stage=quiet` or `sounding`."""
    return Stage(await call.night(), sounds=False).info()


@endpoint("GET", "/api/ui/nights/{code}/recap", queries=("judge",))
async def recap(call: Call) -> Recap:
    """Get the night's winners and honours. With `judge`, the coach first works for a little."""
    night, folder = await call.night(), call.registry.folder
    began = await folder.database.read(lambda db: rooms.began(db, night.code))
    results = ((table, table.result()) for table in night.tables.values())
    logs = {table: table.started_log() for table, result in results if result and result.winners}
    unjudged = [table for table, log in logs.items() if loss_unit(table) and log not in _marks]
    if unjudged and call.query("judge"):
        await _judge(call, unjudged[0])
    games = []
    for table, log in logs.items():
        if log not in _highlights:
            _highlights[log] = await folder.threads.run(len(log.events), highlights, log)
        games.append(Finished(table, _highlights[log], _marks.get(log, {})))
    if judging := any(logs[table] not in _marks for table in unjudged):
        games = [game._replace(marks={}) for game in games]
    return Recap(began, wins(games), honours(night, games), judging)


async def _judge(call: Call, table: Table) -> None:
    log, review = table.started_log(), await review_of(table)
    if not review.done and share_solved(call.registry.solver, table) == 1:
        await review.advance(call.registry.long_workers)
    if review.done:
        run = call.registry.folder.threads.run
        _marks[log] = await run(len(review.verdicts), _mark, table, review)


def _mark(table: Table, review: Review) -> dict[int, Marks]:
    good, made = Counter[int](), Counter[int]()
    for credit, verdict in zip(credits_in(table, review.replay), review.verdicts, strict=True):
        if credit.seat is not None and verdict.best:
            made[credit.seat] += 1
            good[credit.seat] += not verdict.slip
    return {seat: Marks(good[seat], count) for seat, count in made.items()}
