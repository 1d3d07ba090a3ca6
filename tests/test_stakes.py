"""Stakes change how every game writes money, and nothing else."""

import asyncio
import json
import math
import re
from contextlib import suppress
from functools import cache
from itertools import cycle, islice

import pytest
from click.testing import CliRunner
from msgspec.msgpack import encode

import gamenight
from gamenight.analysis.replay import Replay
from gamenight.analysis.review import judge_again
from gamenight.analysis.workers import Workers
from gamenight.cli import main
from gamenight.core.money import STAKES
from gamenight.core.record import read_record
from gamenight.engine.advice import advise_at
from gamenight.engine.match import log_for
from gamenight.games import GAMES
from tests.support import PADS, RELEASED, bot_game, scripted, some_players

CASH = r"[$¢]|\b(money|cents?|dollars?)\b"
UNWANTED = {
    "chips": re.compile(CASH, re.I),
    "hidden": re.compile(CASH + r"|\b(ante|prize|stake|pot|chip)s?\b", re.I),
}
RULES = {"farkle": {"target": 2000}, "bridge": {"stake": 10}, "scorepad": {"ante": 25}}
BAD_MOVES = ["bet 0", "bet 101", "turn 0 22", "turn 101 22"]
HINTS_EACH = 12

every_mode = pytest.mark.parametrize(
    ("game", "mode"), [(name, mode) for name, spec in GAMES.items() for mode in spec.modes]
)


@cache
def finished(game, mode):
    if mode == "table":
        return bot_game(game, ["casual"] * some_players(game), RULES.get(game), seed=3).record()
    players, script = PADS[game]
    match = gamenight.load(scripted(game, "first 0", players, RULES.get(game), mode))
    for entry in islice(cycle(script.split("; ")), 1000):
        with suppress(gamenight.IllegalMove):
            match.play(None, entry)
    assert match.result().over
    return match.record()


def all_that_is_read(record):
    """The rule page, the story, each view in words, some refusals and hints, and the sheet."""
    replay = Replay(record)
    log, game = replay.log, replay.log.game
    for section in log.spec.rule_page(log.rules):
        yield from [section.title, *section.paragraphs, *map(" ".join, section.table)]
    yield from replay.story
    positions = [(state, moment.seat) for state, moment in replay.positions()]
    for state, seat in positions[:-1]:
        yield from game.describe(game.view(state, seat), log.players)
        for move in BAD_MOVES:
            try:
                game.apply(state, seat, move)
            except gamenight.IllegalMove as refusal:
                yield str(refusal)
    for state, seat in positions[:: len(positions) // HINTS_EACH + 1]:
        if log.spec.coach:
            yield from (each.why for each in advise_at(game.view(state, seat), log.spec.stakes))
    yield from (f"{row.label} {row.note}" for row in game.sheet(log.state, log.players).rows)


@every_mode
@pytest.mark.parametrize("stakes", UNWANTED)
@pytest.mark.slow
def test_nothing_that_is_read_speaks_of_what_the_stakes_hide(game, mode, stakes):
    lines = all_that_is_read(finished(game, mode) | {"stakes": stakes})
    assert [line for line in lines if UNWANTED[stakes].search(line)] == []


@every_mode
def test_stakes_change_neither_the_rules_nor_the_result(game, mode):
    record = finished(game, mode)
    assert "stakes" not in record
    result = gamenight.load(record).result()
    assert any(result.money) or game not in RELEASED, "There is no money here to hide."
    for stakes in UNWANTED:
        match = gamenight.load(record | {"stakes": stakes})
        assert match.record() == record | {"stakes": stakes}
        assert match.result() == result


@every_mode
@pytest.mark.parametrize("stakes", STAKES)
def test_names_that_look_like_money_are_left_alone(game, mode, stakes):
    plain = finished(game, mode) | {"stakes": stakes}
    odd = dict(zip(plain["players"], ["50¢", "$1.25", "money", "Ante cents"], strict=False))

    def story(record):
        return "\n".join(Replay(record).story)

    renamed = re.sub(rf"\b({'|'.join(odd)})\b", lambda found: odd[found[0]], story(plain))
    assert story(plain | {"players": list(odd.values())}) == renamed


@pytest.mark.parametrize("game", GAMES)
def test_a_spec_is_built_once_for_each_stakes(game):
    spec = GAMES[game]
    assert spec.with_stakes("cents") is spec
    assert spec.with_stakes("chips") is spec.with_stakes("chips")
    assert [spec.with_stakes("hidden").with_stakes(each).stakes for each in STAKES] == list(STAKES)


@pytest.mark.parametrize("odd", [None, "euros", "HIDDEN", 3, ["chips"], {}])
def test_odd_stakes_replay_as_cents(odd):
    assert log_for(read_record(finished("par", "pad") | {"stakes": odd})).spec.stakes == "cents"


def test_a_worker_process_writes_money_the_same_way():
    record = scripted("par", "first 0; 0: bet 5") | {"stakes": "chips"}
    view = gamenight.load(scripted("par", "first 0")).view(0)

    async def ask():
        workers = Workers(1)
        try:
            hints = await workers.run(advise_at, view, "hidden")
            return hints[0], (await workers.run(judge_again, b"key", encode(record), 0, math.inf))[
                0
            ].best
        finally:
            workers.close()

    hint, best = asyncio.run(ask())
    assert hint.why.startswith("A bet of 1 point loses")
    assert best.why.startswith("A bet of 1 chip loses")
    assert gamenight.advise(view)[0].why.startswith("A bet of 1¢ loses")


@every_mode
@pytest.mark.parametrize(("stakes", "corner"), [("chips", '"Chips"'), ("hidden", '"Points"')])
def test_the_replay_command_follows_a_records_stakes(game, mode, stakes, corner):
    text = json.dumps(finished(game, mode) | {"stakes": stakes})
    told = CliRunner().invoke(main, ["replay", "-"], input=text)
    assert "Final standings" in told.output
    assert not UNWANTED[stakes].search(told.output)
    csv = CliRunner().invoke(main, ["replay", "-", "--csv"], input=text).stdout_bytes
    assert csv.decode("utf-8-sig").startswith(corner if GAMES[game].unit == "cents" else '"Points"')
