"""Private routes for the odds."""

from typing import Any

from msgspec import Struct

from gamenight.core.game import Box
from gamenight.core.odds import Odds, Report
from gamenight.core.options import Rules, write_rules
from gamenight.games import BOXES, box_for
from gamenight.server.endpoint import Call, Endpoints
from gamenight.tables.lobby import as_bad_request
from gamenight.tables.refusals import NotFound

endpoint = Endpoints()


class OnOffer(Struct):
    game: str
    calculator: bool


class Question(Struct):
    rules: dict[str, Any] = {}
    position: dict[str, str] = {}
    """Only the calculator reads this."""


class Reported(Struct):
    rules: dict[str, Any]
    progress: float
    report: Report | None
    """`None` until the rules have been studied."""


class Judged(Struct):
    progress: float
    """Under 1, the verdict is an estimate, and worth asking for again."""
    verdict: Any


@endpoint("GET", "/api/ui/odds")
async def games_with_odds(call: Call) -> list[OnOffer]:
    """List the games that have odds to show."""
    return [OnOffer(box.name, bool(box.odds.calculator)) for box in BOXES.values() if box.odds]


@endpoint("POST", "/api/ui/odds/{game}")
async def odds_report(call: Call, body: Question) -> Reported:
    """Get a game's odds under some rules, or how far the work on them has got."""
    box, odds, rules = _asked_about(call, body)
    progress = call.hall.studies.request(box, rules)
    report = await call.hall.workers.run(odds.report, rules) if progress == 1 else None
    return Reported(write_rules(rules), progress, report)


@endpoint("POST", "/api/ui/odds/{game}/calculator")
async def calculate(call: Call, body: Question) -> Judged:
    """Get the best play in a position."""
    box, odds, rules = _asked_about(call, body)
    if odds.calculator is None:
        raise NotFound(f"{box.title} has no calculator.")
    with as_bad_request():
        position = odds.calculator.read(rules, body.position)
    progress = call.hall.studies.request(box, rules)
    return Judged(progress, await call.hall.workers.run(odds.calculator.judge, position))


def _asked_about(call: Call, question: Question) -> tuple[Box[Any], Odds, Rules]:
    with as_bad_request():
        box = box_for(call.path("game"))
        rules = box.read_rules(question.rules)
        box.check(rules, box.players[0])
    if box.odds is None:
        raise NotFound(f"{box.title} has no odds to show.")
    return box, box.odds, rules
