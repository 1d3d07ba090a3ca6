"""What every pad promises, for whatever it declares. Its entries come from `PADS`."""

import json
from contextlib import suppress
from itertools import cycle, islice

import msgspec
import pytest
from click.testing import CliRunner

import gamenight
from gamenight import IllegalMove
from gamenight.analysis.replay import Replay
from gamenight.cli import main
from gamenight.games import GAMES
from tests.support import NAMES, ONLY_PADS, PADS, scripted
from tests.test_conformance import BAD_ENDINGS, GARBAGE

PAD_GAMES = {name: spec.game("pad") for name, spec in GAMES.items() if "pad" in spec.modes}

every_pad = pytest.mark.parametrize("game", PAD_GAMES)


def pads_that(declaration, value=True):
    names = [name for name, pad in PAD_GAMES.items() if getattr(pad, declaration) == value]
    return pytest.mark.parametrize("game", names)


def opened(game, script="first 0"):
    return gamenight.load(scripted(game, script, PADS[game][0], mode="pad"))


def finished(game, script="first 0"):
    pad = opened(game, script)
    for entry in islice(cycle(PADS[game][1].split("; ")), 1000):
        with suppress(IllegalMove):
            pad.play(None, entry)
    return pad


@every_pad
def test_it_ends_with_winners_and_its_record_survives_json(game):
    pad = finished(game)
    result = pad.result()
    assert result.over
    assert result.winners
    assert sum(result.money) == 0
    loaded = gamenight.load(json.loads(json.dumps(pad.record())))
    assert (loaded.record(), loaded.result()) == (pad.record(), result)
    assert msgspec.json.encode(loaded.view(None)) == msgspec.json.encode(pad.view(None))
    assert (loaded.view(None).game, loaded.view(None).mode) == (game, "pad")


@every_pad
def test_a_refused_entry_changes_nothing(game):
    pad = opened(game)
    verbs = {entry.split()[0] for entry in PADS[game][1].split("; ")}
    for entry in [*GARBAGE, *(f"{verb} {ending}" for verb in verbs for ending in BAD_ENDINGS)]:
        with pytest.raises(IllegalMove) as refusal:
            pad.play(None, entry)
        assert str(refusal.value).isprintable()
    assert pad.record() == opened(game).record()


@pads_that("needs_first")
def test_it_opens_with_who_is_first(game):
    with pytest.raises(IllegalMove, match="who is first"):
        opened(game, PADS[game][1])


@pads_that("needs_first", False)
def test_it_is_the_same_game_with_or_without_who_is_first(game):
    bare, usual = finished(game, ""), finished(game)
    assert bare.result() == usual.result()
    assert bare.record()["events"] == usual.record()["events"][1:]
    replays = [Replay(pad.record()) for pad in (bare, usual)]
    one, other = ([(state, it.move) for state, it in each.positions()] for each in replays)
    assert one == other


@pads_that("takes_adjustments")
def test_an_adjustment_changes_one_score_and_is_on_the_sheet(game):
    pad = opened(game, "first 0; adjust 1 1,050; adjust 1 -50")
    assert pad.result().scores == [1000 * (seat == 1) for seat in range(PADS[game][0])]
    assert pad._log.game.sheet(pad._log.state, pad._log.players).totals == pad.result().scores


@pytest.mark.parametrize("game", ONLY_PADS)
def test_a_game_that_is_only_a_pad_says_so(game):
    for attempt in (
        lambda: gamenight.new(game, NAMES[: PADS[game][0]]),
        lambda: gamenight.load(scripted(game, "first 0", PADS[game][0])),
        lambda: gamenight.bot(game, "casual"),
        lambda: gamenight.advise(opened(game).view(0)),
    ):
        with pytest.raises(ValueError, match=f"{game} is only a score pad"):
            attempt()
    for command, reason in [
        (f"play {game}", "only a score pad"),
        (f"simulate {game} --bots casual,casual", "only a score pad"),
        (f"odds {game}", "no odds"),
    ]:
        ran = CliRunner().invoke(main, command)
        assert ran.exit_code == 2
        assert reason in ran.output
