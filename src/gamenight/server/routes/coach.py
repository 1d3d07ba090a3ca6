"""Private routes for the coach: hints during a game, and the review after it."""

from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gamenight._library import advise
from gamenight._library.review import Account, Verdict, accounts
from gamenight.core.coach import Advice
from gamenight.core.game import Result
from gamenight.core.pages import Sheet
from gamenight.core.text import quoted
from gamenight.server.endpoint import Call, Endpoints
from gamenight.server.reviews import review_of
from gamenight.tables.refusals import NotAllowed, NotFound, NotNow, TooMany
from gamenight.tables.stakes import reword
from gamenight.tables.story import Line
from gamenight.tables.table import Table

endpoint = Endpoints()

_STORY_LINES = 8


class Played(Struct):
    seat: int | None
    move: str | None
    lines: list[str]


class Outline(Struct):
    moments: list[Played]
    unit: str | None
    """What a loss is counted in. `None` if there is no advice, as on a score pad."""


class Position(Struct):
    """One moment, as the seat that moved in it saw it."""

    seat: int | None
    view: Any
    legal_moves: list[str]
    to_act: list[int]
    result: Result
    story: list[Line]
    sheet: Sheet
    in_words: list[str]


class Findings(Struct):
    studied: float
    """The share of the study that is done. No verdict comes until that is 1."""
    verdicts: list[Verdict]
    accounts: list[Account]
    """Empty until the last verdict is in."""


@endpoint("GET", "/api/ui/tables/{code}/hint")
async def hint(call: Call) -> Advice:
    """Get the best move for the token's seat, from that seat's view."""
    table = await call.table()
    seat = table.setup.require_seat(call.keys)
    if not table.setup.settings.hints:
        raise NotAllowed("The host has turned hints off.")
    view = table.view(seat)
    _studied(call, table)
    advice = await call.hall.workers.run(advise, view)
    if not advice:
        raise NotNow("You have no move to make just now.")
    return _reworded(advice[0], table)


@endpoint("GET", "/api/ui/tables/{code}/study")
async def study(call: Call) -> float:
    """Have this table's rules solved, and get the share of that work that is done."""
    return _studied(call, await call.table())


@endpoint("GET", "/api/ui/tables/{code}/review")
async def outline(call: Call) -> Outline:
    """List a finished game's moments."""
    table = await call.table()
    moments = (await review_of(table)).replay.moments
    played = [Played(each.seat, each.move, _told(each.lines, table)) for each in moments]
    return Outline(played, _unit(table))


@endpoint("GET", "/api/ui/tables/{code}/review/positions/{moment}")
async def position(call: Call) -> Position:
    """Get the position at one moment of a finished game."""
    table = await call.table()
    replay = (await review_of(table)).replay
    number = _moment(call, len(replay.moments))
    game, names = table.started_log().game, replay.log.players
    state, seat, *_ = replay.moments[number]
    view = game.view(state, seat)
    story = list(enumerate(_told(replay.story_before(number), table)))[-_STORY_LINES:]
    return Position(
        seat=seat,
        view=view,
        legal_moves=game.moves(view),
        to_act=game.to_act(state),
        result=game.result(state),
        story=[Line(*line) for line in story],
        sheet=game.sheet(state, names),
        in_words=game.describe(view, names),
    )


@endpoint("GET", "/api/ui/tables/{code}/review/verdicts/{moment}")
async def verdicts(call: Call) -> Findings:
    """Get the verdicts so far from one moment on. Asking is what moves the work along."""
    table = await call.table()
    review = await review_of(table)
    start = _moment(call, len(review.replay.moments))
    if _unit(table) is None:
        raise NotFound("The coach has no advice on this game.")
    if start >= len(review.verdicts):
        if (studied := _studied(call, table)) < 1:
            return Findings(studied, [], [])
        await review.advance(call.hall.long_workers)
    settled = accounts(review.replay.moments, review.verdicts) if review.done else []
    found = [
        replace(each, best=each.best and _reworded(each.best, table))
        for each in review.verdicts[start:]
    ]
    return Findings(1.0, found, settled)


def _reworded(advice: Advice, table: Table) -> Advice:
    return replace(advice, why=reword(advice.why, table.setup.stakes))


def _told(lines: list[str], table: Table) -> list[str]:
    return [reword(line, table.setup.stakes, table.setup.names) for line in lines]


def _studied(call: Call, table: Table) -> float:
    log = table.started_log()
    if _unit(table) is None:
        return 1.0
    # With a full queue the work has not begun, and asking again will begin it.
    with suppress(TooMany):
        return call.hall.studies.request(log.box, log.rules)
    return 0.0


def _unit(table: Table) -> str | None:
    coach = table.setup.box.coach
    return coach.unit if coach and table.setup.mode == "table" else None


def _moment(call: Call, moments: int) -> int:
    word = call.path("moment")
    if not (word.isdecimal() and len(word) < 10 and int(word) < moments):
        raise NotFound(f"This game has no moment {quoted(word)}.")
    return int(word)
