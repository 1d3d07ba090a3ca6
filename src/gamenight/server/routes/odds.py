"""Private routes for the odds."""

from typing import Any

from msgspec import Struct

from gamenight.core.game import GameSpec
from gamenight.core.odds import Odds, Report
from gamenight.core.options import Rules, write_rules
from gamenight.games import GAMES, spec_for
from gamenight.refusals import NotFound, as_bad_request
from gamenight.server.call import Call
from gamenight.server.endpoint import Endpoints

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
    """`None` until the rules have been solved."""


class Judged(Struct):
    progress: float
    """Under 1, the verdict is an estimate, and worth asking for again."""
    verdict: Any


@endpoint("GET", "/api/ui/odds")
async def games_with_odds(call: Call) -> list[OnOffer]:
    """List the games that have odds to show."""
    return [OnOffer(spec.name, bool(spec.odds.calculator)) for spec in GAMES.values() if spec.odds]


@endpoint("POST", "/api/ui/odds/{game}")
async def odds_report(call: Call, body: Question) -> Reported:
    """Get a game's odds under some rules, or how far the work on them has got."""
    spec, odds, rules = _asked_about(call, body)
    progress = call.registry.solver.request(spec, rules)
    report = await call.registry.workers.run(odds.report, rules) if progress == 1 else None
    return Reported(write_rules(rules), progress, report)


@endpoint("POST", "/api/ui/odds/{game}/calculator")
async def calculate(call: Call, body: Question) -> Judged:
    """Get the best play in a position."""
    spec, odds, rules = _asked_about(call, body)
    if odds.calculator is None:
        raise NotFound(f"{spec.title} has no calculator.")
    with as_bad_request():
        position = odds.calculator.read(rules, body.position)
    progress = call.registry.solver.request(spec, rules)
    return Judged(progress, await call.registry.workers.run(odds.calculator.judge, position))


def _asked_about(call: Call, question: Question) -> tuple[GameSpec[Any], Odds, Rules]:
    with as_bad_request():
        spec = spec_for(call.path("game"))
        rules = spec.read_rules(question.rules)
        spec.check(rules, spec.players[0])
    if spec.odds is None:
        raise NotFound(f"{spec.title} has no odds to show.")
    return spec, spec.odds, rules
