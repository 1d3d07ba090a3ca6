"""What each game says of itself on the stage: its moments, its glances and its luck."""

from collections import Counter
from itertools import product
from random import Random
from statistics import fmean, pvariance

import pytest

from gamenight.core.chance import seeded_source
from gamenight.core.log import Log
from gamenight.games import GAMES
from tests.secrecy import steps_of
from tests.support import NAMES, PADS, bot_game, scripted, some_players

HOT = "0: roll; dice 1 1 1 5 5 5; 0: keep 1 1 1 5 5 5"
OPEN = {"entry": 0, "two_triplets": 0}
CAST_26 = "0: roll; dice 6 1 1 1 1; 0: roll; dice 6 1 1 1; 0: roll; dice 6 1 1; 0: roll; dice 6 1"
MAY_I = "deal 7C 7D 7H 8C 8D 8H / 2C 3C 4C 5D KD JK / 9S / AS ..."
SIX_CARDS = {"contracts": [[2, 0], [2, 0]], "deal": 6}
DEAL = "deal N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
SEVEN_SPADES = f"{DEAL}; 0: 7S; 1: pass; 2: pass; 3: pass"


def told(game, script, players=2, rules=None, mode="table", stakes="cents"):
    """The last glance, and every moment."""
    record = scripted(game, script, players, rules, mode) | {"stakes": stakes}
    log, steps = steps_of(record)
    commentator = log.spec.commentator(mode, log.players)
    views = [log.game.view(step.after, None) for step in steps]
    moments = filter(None, map(commentator.moment, views, views[1:]))
    return commentator.glance(views[-1]), [f"{each.headline} {each.detail}" for each in moments]


@pytest.mark.parametrize(
    ("game", "script", "rules", "expected"),
    [
        (
            "farkle",
            f"first 0; {HOT}; 0: roll; dice 5 5 5 2 3 4; 0: keep 5 5 5; 0: roll; dice 2 3 4",
            OPEN,
            ["Hot dice! Ann has 1,500, and all six to roll again", "Farkle! Ann loses 2,000"],
        ),
        (
            "farkle",
            "first 0; 0: roll; dice 1 2 3 3 4 6; 0: keep 1; 0: roll; dice 2 2 3 4 6",
            OPEN,
            [],
        ),
        ("farkle", "first 0; 0: roll; dice 2 2 2 2 2 2", {}, ["Six of a kind! Ann wins outright"]),
        (
            "par",
            f"first 0; 0: bet 5; {CAST_26}; 0: roll; dice 2; 0: roll; dice 2 2 2 1 1",
            {},
            ["Big payoff! Ann wins 30¢"],
        ),
        (
            "mayi",
            f"first 1; {MAY_I}; 1: pass; 0: draw; 0: down 7C 7D 7H / 8C 8D 8H; 0: discard AS",
            SIX_CARDS,
            ["First one down! Ann lays 2 sets", "Ann goes out! Bo is caught with 80"],
        ),
        (
            "bridge",
            f"first 0; {SEVEN_SPADES}; 1: play AH; 0: claim 13; 1: accept; 3: accept",
            {},
            ["A slam is on! Ann goes for 7♠", "Grand slam! Ann and Cy score 1,360"],
        ),
    ],
)
def test_a_tables_moments(game, script, rules, expected):
    assert told(game, script, 4 if game == "bridge" else 2, rules)[1] == expected


@pytest.mark.parametrize(
    ("game", "script", "expected"),
    [
        (
            "farkle",
            "turn 1000; turn 1000; turn 0; turn 50; turn 2000; turn 9000",
            [
                "What a turn! Ann scores 2,000",
                "Last round! Bo has 10,050. Can anyone beat it?",
            ],
        ),
        ("farkle", "turn 1000; turn 1050", ["Into the lead! Bo overtakes Ann"]),
        ("par", "turn 5 24; turn 5 18", ["6 under par! Bo pays 30¢"]),
        ("qualify", "turn 5 30 1", ["A perfect 30! Bo wins 30¢"]),
        (
            "mayi",
            "buy 0; hand 0 35; hand 40 0",
            ["Ann goes out! Bo is caught with 35", "Bo goes out! Bo overtakes Ann"],
        ),
        (
            "bridge",
            "deal 2S N 8; deal 3H E 9; deal 4SX E 7; deal 6NT W 12; deal 3NT E 9",
            [
                "Into the lead! Bo and Di overtake Ann and Cy",
                "Ouch! 4♠ doubled down 3 costs Bo and Di 500",
                "Small slam! Bo and Di score 690",
                "Rubber! Bo and Di score 800",
            ],
        ),
    ],
)
def test_a_pads_moments(game, script, expected):
    players = 4 if game == "bridge" else 2
    assert told(game, f"first 0; {script}", players, mode="pad")[1] == expected


def test_a_glance_shows_the_roll_and_follows_the_stakes():
    glance, _ = told("par", "first 0; 0: bet 5; 0: roll; dice 6 1 2 3 4", stakes="hidden")
    assert glance.headline == "Ann has 6, and needs 19 more"
    assert [pile.dice for pile in glance.middle + glance.beside] == [(6, 1, 2, 3, 4), (6,)]
    assert glance.notes == {0: "bets 5 points"}


def test_a_bridge_glance_shows_the_trick_and_dummy():
    glance, _ = told("bridge", f"first 0; {SEVEN_SPADES}; 1: play AH", 4)
    assert glance.stand == "Deal 1: 7♠ by Ann"
    assert [(pile.label, pile.cards) for pile in glance.middle] == [("Bo", ("AH",))]
    assert [(pile.label, len(pile.cards)) for pile in glance.beside] == [("Dummy", 13)]


def every_kind_of_game():
    for game, spec in GAMES.items():
        for mode in spec.commentators:
            yield game, mode


@pytest.mark.parametrize(("game", "mode"), list(every_kind_of_game()))
def test_there_is_always_something_to_show(game, mode):
    if mode == "pad":
        record = scripted(game, f"first 0; {PADS[game][1]}", PADS[game][0], mode=mode)
    else:
        rules = {"contracts": [[2, 0], [1, 1]]} if game == "mayi" else None
        record = bot_game(game, ["casual"] * some_players(game), rules, seed=2).record()
    log, steps = steps_of(record)
    commentator, seats = log.spec.commentator(mode, log.players), set(range(len(log.players)))
    for step in steps:
        before, after = (log.game.view(state, None) for state in (step.before, step.after))
        if moment := commentator.moment(before, after):
            assert moment.seats
            assert seats.issuperset(moment.seats)
        if log.game.chance(step.after) is None and not log.game.result(step.after).over:
            glance = commentator.glance(after)
            assert glance.stand
            assert glance.headline
            assert seats | {None} >= {glance.turn, *glance.notes}


def test_a_farkle_rolls_luck_is_measured_against_every_way_that_it_could_fall():
    script = "first 0; 0: roll; dice 1 1 1 2 3 4; 0: keep 1 1 1; 0: roll"
    log, _ = steps_of(scripted("farkle", script))
    commentator = log.spec.commentator("table", log.players)
    rolls = (f"dice {' '.join(dice)}" for dice in product("123456", repeat=3))
    afters = (log.game.apply(log.state, None, roll) for roll in rolls)
    draws = [draw for after in afters for draw in commentator.draws(log.state, after)]
    got = [draw.got for draw in draws]
    assert Counter(got)[-1000] == 60
    assert (draws[0].mean, draws[0].variance) == pytest.approx((fmean(got), pvariance(got)))


@pytest.mark.parametrize("game", ["qualify", "par", "mayi", "bridge"])
def test_luck_averages_nothing_and_has_the_spread_that_is_claimed(game):
    spec, source, rng, deviations = GAMES[game], seeded_source(1), Random(1), []
    names = NAMES[: some_players(game)]
    commentator = spec.commentator("table", names)
    while len(deviations) < 2000:
        log = Log(spec, "table", names, spec.read_rules(None))
        steps = log.propose_chance(source)
        while not (draws := [d for s in steps if s.actor is None for d in drawn(commentator, s)]):
            log.accept(steps)
            seat = log.to_act()[0]
            steps = log.propose(seat, rng.choice(log.game.moves(log.view(seat))), source)
        deviations += [(got - mean) / variance**0.5 for _, got, mean, variance in draws]
    assert fmean(deviations) == pytest.approx(0, abs=0.1)
    assert pvariance(deviations) == pytest.approx(1, abs=0.35)


def drawn(commentator, step):
    return () if step.move.startswith("first") else commentator.draws(step.before, step.after)
