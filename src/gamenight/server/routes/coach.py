"""Private routes for the coach: hints and the guide during a game, and the review after it."""

from typing import Any

from msgspec import Struct

from gamenight.analysis.review import Account, Verdict, accounts
from gamenight.core.coach import Advice
from gamenight.core.game import Result
from gamenight.core.guide import Guidance
from gamenight.core.pages import Sheet
from gamenight.core.text import quoted
from gamenight.engine.advice import advise_at
from gamenight.refusals import NotAllowed, NotFound, NotNow
from gamenight.server.call import Call
from gamenight.server.endpoint import Endpoints
from gamenight.server.reviews import Review, credits_in, loss_unit, review_of, share_solved
from gamenight.server.routes.ui import wanted_seat
from gamenight.tables.story import Line
from gamenight.tables.table import Table

endpoint = Endpoints()

_STORY_LINES = 8


class Guided(Struct):
    seq: int
    """The table's, so that a screen never takes this for another position."""
    guidance: Guidance | None
    """Null unless the seat has "I'm new" on, in a game that is in play and has a guide."""


class Played(Struct):
    seat: int | None
    move: str | None
    lines: list[str]
    chooser: int | None
    """The seat of whoever chose the move. Null for a stand-in bot's, the clock's or the host's."""
    by: str | None
    """Who chose it, in words, if that was not the seat's own player."""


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
    solved: float
    """The share of the rules that is solved. No verdict comes until that is 1."""
    verdicts: list[Verdict]
    accounts: list[Account]
    """Empty until the last verdict is in."""


@endpoint("GET", "/api/ui/tables/{code}/hint", queries=("seat",))
async def hint(call: Call) -> Advice:
    """Get the best move for the token's seat, from that seat's view."""
    table = await call.table()
    if table.setup.mode == "pad":
        raise NotNow("A score pad has no hints.")
    seat = table.require_seat(table.caller(call.keys), wanted_seat(call))
    if not table.setup.settings.hints:
        raise NotAllowed("The host has turned hints off.")
    view = table.view(seat)
    share_solved(call.registry.solver, table)
    advice = await call.registry.workers.run(advise_at, view, table.room.stakes)
    if not advice:
        raise NotNow("You have no move to make just now.")
    return advice[0]


@endpoint("GET", "/api/ui/tables/{code}/guide", queries=("seat",))
async def guide(call: Call) -> Guided:
    """Get what to tell a newcomer in the token's seat, from that seat's view."""
    table = await call.table()
    seat = table.require_seat(table.caller(call.keys), wanted_seat(call))
    log, setup = table.started_log(), table.setup
    wanted = setup.seats[seat].is_new and setup.mode == "table" and table.status == "playing"
    if not (wanted and log.spec.guide):
        return Guided(table.seq, None)
    view = table.view(seat)
    has_move = bool(log.game.moves(view))
    return Guided(table.seq, log.spec.guide.at(view, log.players, has_move=has_move))


@endpoint("GET", "/api/ui/tables/{code}/solved")
async def solved(call: Call) -> float:
    """Have this table's rules solved, and get the share of that work that is done."""
    return share_solved(call.registry.solver, await call.table())


@endpoint("GET", "/api/ui/tables/{code}/review")
async def outline(call: Call) -> Outline:
    """List a finished game's moments."""
    table = await call.table()
    replay = (await review_of(table)).replay

    def played() -> list[Played]:
        credited = enumerate(zip(replay.moments, credits_in(table, replay), strict=True))
        return [Played(it.seat, it.move, replay.lines_of(n), *who) for n, (it, who) in credited]

    return Outline(
        await call.registry.folder.threads.run(len(replay.moments), played), loss_unit(table)
    )


@endpoint("GET", "/api/ui/tables/{code}/review/positions/{moment}")
async def position(call: Call) -> Position:
    """Get the position at one moment of a finished game."""
    table = await call.table()
    replay = (await review_of(table)).replay
    number = _moment(call, len(replay.moments))
    game, names = replay.log.game, replay.log.players
    state, (seat, _, place, line) = next(replay.positions(number))
    view = game.view(state, seat)
    sheet = await call.registry.folder.threads.run(place, game.sheet, state, names)
    return Position(
        seat=seat,
        view=view,
        legal_moves=game.moves(view),
        to_act=game.to_act(state),
        result=game.result(state),
        story=[Line(n, replay.story[n]) for n in range(max(0, line - _STORY_LINES), line)],
        sheet=sheet,
        in_words=game.describe(view, names),
    )


@endpoint("GET", "/api/ui/tables/{code}/review/verdicts/{moment}")
async def verdicts(call: Call) -> Findings:
    """Get the verdicts so far from one moment on. Asking is what moves the work along."""
    table = await call.table()
    review = await review_of(table)
    start = _moment(call, len(review.replay.moments))
    if loss_unit(table) is None:
        raise NotFound("The coach has no advice on this game.")
    if start >= len(review.verdicts):
        if (share := share_solved(call.registry.solver, table)) < 1:
            return Findings(share, [], [])
        await review.advance(call.registry.long_workers)
    found, run = review.verdicts[start:], call.registry.folder.threads.run
    settled = await run(len(review.verdicts), _accounts, table, review) if review.done else []
    return Findings(1.0, found, settled)


def _accounts(table: Table, review: Review) -> list[Account]:
    credited = zip(review.replay.moments, credits_in(table, review.replay), strict=True)
    # What someone else chose for a seat is its luck, and not its skill.
    own = [each.seat if who.seat == each.seat else None for each, who in credited]
    return accounts(own, review.verdicts)


def _moment(call: Call, moments: int) -> int:
    word = call.path("moment")
    if not (word.isdecimal() and len(word) < 10 and int(word) < moments):
        raise NotFound(f"This game has no moment {quoted(word)}.")
    return int(word)
