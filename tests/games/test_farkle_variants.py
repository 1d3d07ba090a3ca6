"""Other families' Farkle: what the rule cases cannot say, and what the bots make of it."""

from random import Random

import pytest

import gamenight
from gamenight import IllegalMove
from gamenight.games.farkle import FARKLE
from gamenight.games.farkle.bots import best_points_strategy
from gamenight.games.farkle.calculator import judge, read
from gamenight.games.farkle.encoding import encoding
from gamenight.games.farkle.guide import GUIDE
from gamenight.games.farkle.odds import report
from gamenight.games.farkle.presets import PRESETS
from tests.support import NAMES, scripted

SHORT = {"target": 4000, "entry": 0}
BOTH_ON = "0: roll; dice 1 2 3 4 6 6; 0: keep 1; 0: bank; 1: roll"


def table(script, **rules):
    return gamenight.load(scripted("farkle", f"first 0; {script}", rules=SHORT | rules), seed=0)


def pad(script, players=2, **rules):
    return gamenight.load(scripted("farkle", f"first 0; {script}", players, rules, "pad"))


def story(match):
    log = match._log
    return [line for step in log.steps(1) for line in log.narrate(step)]


def test_adding_to_a_triple_needs_something_to_add():
    with pytest.raises(ValueError, match=r"add_to_triple.*of_a_kind"):
        gamenight.new("farkle", NAMES[:2], {"preset": "simple", "add_to_triple": True})


def test_a_least_score_above_the_target_is_warned_of():
    assert not any(rules.warnings() for rules in PRESETS.values())
    for key in ("min_bank", "entry"):
        [warning] = FARKLE.read_rules({"target": 2000, key: 2500}).warnings()
        assert "(2,500) is more than the whole game is played to (2,000)" in warning


def test_six_gathered_score_and_do_not_win():
    rolls = "0: roll; dice 4 4 4 2 3 6; 0: keep 4 4 4; 0: roll; dice 4 4 4"
    match = table(rolls, add_to_triple=True)
    assert [keep.points for keep in match.view(0).keeps] == [2800, 1200, 400]
    match.play(0, "keep 4 4 4")
    view = match.view(0)
    assert (view.turn_points, view.dice_left, view.triple) == (3200, 6, ())


def test_a_piggyback_inherits_dice_and_no_triple():
    turn = f"{BOTH_ON}; dice 4 4 4 2 3 6; 1: keep 4 4 4; 1: bank; 0: piggyback; dice 4 2 3"
    match = table(turn, add_to_triple=True, piggyback=True)
    assert match.result().scores == [100, 400]
    assert story(match)[-3::2] == ["Ann piggybacked on 400, with 3 dice to roll.", "Ann farkled."]


def test_a_piggyback_on_hot_dice_rolls_them_all_and_cannot_stop_first():
    match = table(f"{BOTH_ON}; dice 1 2 3 4 5 6; 1: keep 1 2 3 4 5 6; 1: bank", piggyback=True)
    assert match.legal_moves(0) == ["roll", "piggyback"]
    with pytest.raises(IllegalMove, match="Roll the dice first"):
        match.play(0, "bank")
    match.play(0, "piggyback")
    assert len(match.record()["events"][-1][1].split()) == 7


def test_a_roll_of_nothing_is_kept_whole():
    match = table("0: roll; dice 2 2 3 4 6 6", no_score=500)
    with pytest.raises(IllegalMove, match="keep all the dice for 500"):
        match.play(0, "keep 2 2")
    assert "worth 500" in GUIDE.now(match.view(0), NAMES)
    match.play(0, "keep 6 6 2 2 3 4")
    assert story(match)[-1] == "Ann kept a roll of nothing for 500. Hot dice!"


@pytest.mark.parametrize(
    ("dice", "keep", "move"),
    [("1 1 1 2 3 4", "1 1 1", "piggyback"), ("2 2 2 5 5 4", "2 2 2 5 5", "roll")],
)
def test_every_bot_takes_a_good_piggyback_and_leaves_a_bad_one(dice, keep, move):
    view = table(f"{BOTH_ON}; dice {dice}; 1: keep {keep}; 1: bank", piggyback=True).view(0)
    assert best_points_strategy(view, Random(0)) == move
    for level in ("casual", "expert"):
        assert gamenight.bot("farkle", level).choose(view) == move
    assert not any(each.exact for each in gamenight.advise(view))


def test_the_expert_leaves_no_easy_piggyback():
    def best(**rules):
        rolls = "dice 1 2 3 4 5 6; 1: keep 1 2 3 4 5 6; 1: roll; dice 1 2 3 4 6 6; 1: keep 1"
        return gamenight.advise(table(f"{BOTH_ON}; {rolls}", **rules).view(1))[0]

    assert (best().move, best(piggyback=True).move) == ("bank", "roll")
    assert best(piggyback=True).why.startswith("The next player could piggyback on 2,600")


def test_the_expert_rolls_on_with_a_triple_to_add_to():
    def best(**rules):
        view = table(f"{BOTH_ON}; dice 6 6 6 2 3 4; 1: keep 6 6 6", **rules).view(1)
        return gamenight.advise(view)[0]

    assert (best().move, best(add_to_triple=True).move) == ("bank", "roll")
    assert best(add_to_triple=True).exact


def test_the_calculator_knows_triples_and_piggybacks():
    rules = FARKLE.read_rules(SHORT | {"add_to_triple": True, "piggyback": True})
    play = judge(read(rules, {"dice": "423", "points": "400", "triple": "444"}))
    assert (play.keep, play.points, play.triple) == ((4,), 800, (4, 4, 4, 4))
    play = judge(read(rules, {"piggyback": "1000", "left": "3", "scores": "500 1500"}))
    assert play.headline == "Piggyback, and roll 3 dice."
    assert "piggyback" in play.warning
    for typed, cause in [
        ({"dice": "4234", "points": "400", "triple": "444"}, "no more than 2 can have been kept"),
        ({"piggyback": "1000", "left": "3"}, "on the board"),
        ({"piggyback": "1000", "scores": "500 1500"}, "the dice left"),
    ]:
        with pytest.raises(ValueError, match=cause):
            read(rules, typed)


@pytest.mark.slow
def test_the_odds_page_follows_the_rules():
    given = {"preset": "five_dice", "target": 1500, "add_to_triple": True, "piggyback": True}
    found = report(FARKLE.read_rules(given))
    tables = {part.title: part.table for part in found.parts}
    assert list(found.figures["farkle_chances"]) == [1, 2, 3, 4, 5]
    assert len(tables["When to stop"]) == len(tables["When to piggyback"]) == 6
    assert [row[0] for row in tables["When to stop, with a triple"][1:]] == ["1", "2"]


@pytest.mark.parametrize("seed", range(4))
def test_every_move_has_an_action_and_a_guide(seed):
    changes = {"add_to_triple": True, "piggyback": True, "no_score": 500, "full_house": 250}
    given = SHORT | changes | {"dice": 5 + seed % 2, "short_straight": 750}
    match = gamenight.new("farkle", NAMES[:3], given, seed)
    coded, sizes = encoding(FARKLE.read_rules(given), 3), set()
    bots = [gamenight.bot("farkle", level, seed) for level in ("random", "casual", "casual")]
    while match.to_act:
        view = match.view(match.to_act[0])
        assert set(gamenight.legal_moves(view)) <= set(coded.actions)
        assert GUIDE.at(view, NAMES, has_move=True).now
        sizes.add(len(coded.observe(view)))
        match.play(view.seat, bots[view.seat].choose(view))
    assert len(sizes) == 1


def test_five_dice_have_no_six_of_a_kind():
    with pytest.raises(IllegalMove, match="Six of a kind does not win"):
        pad("six-of-a-kind", dice=5)
    page = str(FARKLE.rule_page(FARKLE.read_rules({"dice": 5})))
    assert "six" not in page.lower()


def test_the_pad_scores_later_dice_by_the_triple():
    keeps = pad("turn 0", add_to_triple=True).view(None).keeps
    assert ((4, 4, 4, 5), 450, "4 4 4") in keeps[""]
    assert ((4,), 400, "4 4 4 4") in keeps["4 4 4"]


def test_an_adjustment_moves_no_turn_and_has_its_own_line():
    match = pad("turn 1,050; adjust 0 -25; turn 0; turn 100; adjust 1 1,000")
    assert (match.result().scores, match.view(None).turn) == ([1125, 1000], 1)
    assert match.record()["events"][1] == [None, "turn 1050"]
    rows = match._log.game.sheet(match._log.state, NAMES[:2]).rows
    assert [row.cells for row in rows] == [[1050, 0], [-25, None], [100, None], [None, 1000]]
    assert story(match)[1] == "Ann had 25 points taken off."
    assert match.view(None).position["scores"] == "1000 1100"


@pytest.mark.parametrize(
    ("script", "rules", "winner"),
    [
        ("turn 9900; adjust 0 100; turn 0; turn 0", {}, 0),
        ("turn 9900; turn 0; adjust 0 100; turn 0; turn 0; turn 0; turn 0", {}, 0),
        ("turn 9900; turn 0; adjust 0 200; turn 10050; turn 0; turn 0", {}, 0),
        ("turn 10000; turn 9950; adjust 1 75; turn 0", {}, 1),
        ("turn 10000; turn 9950; adjust 0 -100; turn 0", {}, 1),
        ("turn 10000; turn 9950; adjust 1 50; turn 0", {}, 0),
        ("turn 0; adjust 2 10000", {"last_round": False}, 2),
    ],
)
def test_an_adjustment_can_decide_the_game(script, rules, winner):
    assert pad(script, 3, **rules).result().winners == [winner]


def test_a_newcomer_is_refused_in_the_last_round_but_an_old_record_of_one_replays():
    closing = "late 2; leave 3; turn 0; turn 10000"
    match = pad(closing, 4)
    with pytest.raises(IllegalMove, match="too late to join"):
        match.play(None, "join 2")
    match.play(None, "join 3")
    assert pad(f"{closing}; join 2; turn 0", 4).result().money == [-25, 75, -25, -25]
