"""What every game's coach promises, and the review that is built on it."""

import math
from functools import cache
from itertools import pairwise

import pytest

import gamenight
from gamenight.analysis.replay import Replay
from gamenight.analysis.review import accounts, judge
from tests.support import COACHED, bot_game, scripted, some_players

SHORT = {"farkle": {"target": 2000}, "mayi": {"contracts": [[2, 0]]}}
EACH_A_SUIT = "deal N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


@cache
def finished(game, levels=None):
    levels = levels or ("casual",) * some_players(game)
    return bot_game(game, levels, SHORT.get(game), seed=3).record()


@pytest.mark.parametrize("game", COACHED)
@pytest.mark.slow
def test_advice_is_legal_ranked_explained_and_repeatable(game):
    replay = Replay(finished(game))
    rules = replay.log.game
    by_verb = {}
    *positions, _ = replay.positions()
    for state, moment in positions:
        by_verb[moment.move.split()[0]] = state, moment
    for state, moment in [*by_verb.values()][:8] + positions[-11:]:
        view = rules.view(state, moment.seat)
        advice = gamenight.advise(view)
        values = [each.value for each in advice]
        assert advice
        assert advice == gamenight.advise(view)
        assert all(isinstance(value, float) and math.isfinite(value) for value in values)
        assert all(better >= worse - 1e-9 for better, worse in pairwise(values))
        assert all(each.move in rules.moves(view) and each.why.endswith(".") for each in advice)
        assert gamenight.advise(rules.view(state, None)) == []


@pytest.mark.parametrize(("contract", "answer"), [("7S", "accept"), ("7NT", "reject")])
def test_the_coach_answers_a_bridge_claim(contract, answer):
    auction = f"0: {contract}; 1: pass; 2: pass; 3: pass"
    script = f"first 0; {EACH_A_SUIT}; {auction}; 1: play AH; 0: claim 13"
    match = gamenight.load(scripted("bridge", script, players=4))
    assert gamenight.advise(match.view(1))[0].move == answer


@pytest.mark.parametrize("game", COACHED)
def test_a_replay_has_every_move_and_a_batch_has_at_least_one_verdict(game):
    record = finished(game)
    replay = Replay(record)
    moments = replay.moments
    moves = [event for event in record["events"] if event[0] is not None]
    assert [[each.seat, each.move] for each in moments[:-1]] == moves
    assert len(judge(replay, len(moments) - 3, seconds=0)) == 1
    assert len(judge(replay, len(moments) - 3, seconds=math.inf)) == 3


def test_a_move_is_priced_however_it_was_spelled():
    script = "first 0; 0: roll; dice 1 1 1 5 2 3; 0: keep 5 1"
    verdict = judge(Replay(scripted("farkle", script, rules=SHORT["farkle"])), 1, math.inf)[0]
    assert verdict.best.move.startswith("keep 1 1 1")
    assert verdict.loss > 0.05


@pytest.mark.parametrize(
    ("game", "bettor", "bet", "slip"),
    [
        ("qualify", 1, 2, False),
        ("qualify", 1, 100, False),
        ("par", 0, 2, False),
        ("par", 0, 25, True),
    ],
)
def test_a_loss_too_small_to_matter_is_no_slip(game, bettor, bet, slip):
    verdict = judge(Replay(scripted(game, f"first 0; {bettor}: bet {bet}")), 0, math.inf)[0]
    assert verdict.loss > 0
    assert verdict.slip == slip


def test_in_the_solved_game_luck_is_just_the_change_at_the_rolls():
    replay = Replay(finished("farkle", ("random", "expert")))
    moments, verdicts = replay.moments, judge(replay, 0, math.inf)
    at_rolls = 0.0
    for moment, (verdict, following) in zip(moments, pairwise(verdicts), strict=False):
        if moment.move == "roll":
            lost = (verdict.loss or 0) * (1 if moment.seat == 0 else -1)
            at_rolls += following.chances[0] - (verdict.chances[0] - lost)
    careless, expert = accounts([each.seat for each in moments], verdicts)
    assert careless.luck == pytest.approx(at_rolls, abs=1e-6)
    assert careless.skill < -0.01
    assert (expert.skill, expert.gifts) == (0, pytest.approx(-careless.skill))
    assert all(verdict.best.exact for verdict in verdicts if verdict.best)


def test_with_three_players_luck_sums_to_nothing_and_is_an_estimate():
    replay = Replay(finished("farkle"))
    verdicts = judge(replay, 0, math.inf)
    settled = accounts([each.seat for each in replay.moments], verdicts)
    assert sum(each.luck for each in settled) == pytest.approx(0, abs=1e-6)
    assert sorted(each.end for each in settled) == [0, 0, 1]
    assert not next(verdict.best for verdict in verdicts if verdict.best).exact
