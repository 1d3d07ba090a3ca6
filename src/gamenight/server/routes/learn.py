"""Private routes for lessons. Each works a lesson out afresh, and nothing is saved."""

from typing import Any

from gamenight.core.game import GameSpec
from gamenight.core.money import STAKES
from gamenight.core.notation import LONGEST_MOVE
from gamenight.core.text import listed, quoted
from gamenight.engine.lesson import Lesson, Rehearsal
from gamenight.engine.lesson_file import read_lessons
from gamenight.games import GAMES, spec_for
from gamenight.people.names import clean_name, distinct_name
from gamenight.refusals import BadRequest, NotFound, as_bad_request
from gamenight.server.call import Call
from gamenight.server.endpoint import Endpoints

endpoint = Endpoints()

_LESSON = "/api/ui/lessons/{game}/{lesson}"
_LEARNER = ("name", "stakes")


@endpoint("GET", "/api/ui/lessons")
async def titles(call: Call) -> dict[str, list[str]]:
    """List the lessons of each game that has any."""
    return {
        name: [script.title for script in read_lessons(spec.lessons)]
        for name, spec in GAMES.items()
        if spec.lessons
    }


@endpoint("GET", _LESSON, queries=_LEARNER)
async def lesson(call: Call) -> Lesson:
    """Get one of a game's lessons, counting from 0."""
    return _rehearsal(call).lesson


@endpoint("GET", _LESSON + "/{scene}/refusal", queries=(*_LEARNER, "move"))
async def refusal(call: Call) -> str | None:
    """Say why a move cannot be made in one scene of a lesson. Null if it can."""
    rehearsal, move = _rehearsal(call), call.query("move")
    if len(move) > LONGEST_MOVE:
        raise BadRequest(f"A move is text of at most {LONGEST_MOVE} characters.")
    return rehearsal.refusal(_place(call, "scene", len(rehearsal.lesson.scenes)), move)


@endpoint("GET", _LESSON + "/{scene}/lookups/{name}", queries=_LEARNER)
async def lookup(call: Call) -> Any:
    """Ask the game something about the learner's view in one scene of a lesson."""
    lookups, name = _spec(call).lookups, call.path("name")
    if name not in lookups:
        raise NotFound(f"This game has nothing called {quoted(name)} to look up.")
    scenes = _rehearsal(call).lesson.scenes
    view = scenes[_place(call, "scene", len(scenes))].view
    return await call.registry.workers.run(lookups[name], view)


def _spec(call: Call) -> GameSpec[Any]:
    with as_bad_request():
        spec = spec_for(call.path("game"))
    wanted = call.query("stakes") or "cents"
    for stakes in STAKES:
        if stakes == wanted:
            return spec.with_stakes(stakes)
    raise BadRequest(f"stakes must be {listed(STAKES, 'or')}, not {quoted(wanted)}.")


def _rehearsal(call: Call) -> Rehearsal:
    spec = _spec(call)
    scripts = read_lessons(spec.lessons) if spec.lessons else ()
    script = scripts[_place(call, "lesson", len(scripts))]
    name = distinct_name(clean_name(call.query("name") or "Guest"), script.players)
    return Rehearsal(spec, script, name)


def _place(call: Call, what: str, count: int) -> int:
    word = call.path(what)
    if word not in map(str, range(count)):
        raise NotFound(f"There is no {what} {quoted(word)}.")
    return int(word)
