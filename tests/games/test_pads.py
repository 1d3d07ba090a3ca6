"""The dice pads, with people coming and going."""

from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamenight
from gamenight.games.farkle.scoring import keeps
from tests.secrecy import steps_of
from tests.support import scripted

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
RULES = {
    "farkle": {"target": 2000, "entry": 0, "ante": 25},
    "qualify": {"circuits": 2},
    "par": {"circuits": 3},
}
TURNS = {
    "farkle": ["turn 500", "turn 0", "turn 1500"],
    "qualify": ["turn 5 20", "turn 10 28 2", "turn 3 26 0"],
    "par": ["turn 5 20", "turn 10 28 2", "turn 3 24"],
}


def pad(game, players, *entries, rules=None):
    match = gamenight.new(game, NAMES[:players], rules or RULES[game], mode="pad")
    for entry in entries:
        match.play(None, entry)
    return match


def at_the_dice(view):
    """Who rolls next, and against which Banker."""
    return (view.turn, None) if view.game == "farkle" else (view.shooter, view.banker)


steps = st.lists(
    st.tuples(st.sampled_from(["turn", "turn", "join", "leave", "late"]), st.integers(0, 4)),
    max_size=40,
)


@pytest.mark.parametrize("game", RULES)
@settings(max_examples=150, deadline=None, derandomize=True)
@given(players=st.integers(2, 5), first=st.integers(0, 4), steps=steps)
@pytest.mark.slow
def test_coming_and_going_moves_neither_the_turn_nor_the_money(game, players, first, steps):
    match = pad(game, players, f"first {first % players}")
    for verb, number in steps:
        if match.result().over:
            break
        view, result, seat = match.view(None), match.result(), number % players
        if verb == "turn":
            match.play(None, TURNS[game][number % 3])
        else:
            try:
                match.play(None, f"{verb} {seat}")
            except gamenight.IllegalMove:
                assert (match.view(None), match.result()) == (view, result)
                continue
            assert match.result().scores == result.scores
            if seat not in at_the_dice(view):
                assert at_the_dice(match.view(None)) == at_the_dice(view)
                assert not match.result().over
        now = match.view(None)
        if not now.over:
            roller, banker = at_the_dice(now)
            assert roller != banker
            assert all(now.presence[s] == "here" for s in (roller, banker) if s is not None)
        if game != "farkle":
            assert sum(match.result().money) == 0

    for _ in range(200):
        if not match.result().over:
            match.play(None, TURNS[game][0])
    result, presence = match.result(), match.view(None).presence
    assert result.over
    assert sum(result.money) == 0
    for seat in (seat for seat in range(players) if presence[seat] == "late"):
        assert seat not in result.winners
        assert result.money[seat] == 0
    assert gamenight.load(match.record()).result() == result


@pytest.mark.parametrize("game", RULES)
@pytest.mark.parametrize("first", range(3))
def test_a_latecomer_changes_nothing_that_was_played_before(game, first):
    turns = TURNS[game][:2] * 2
    without = pad(game, 3, f"first {first}", *turns)
    late = pad(game, 4, f"first {first}", "late 3", *turns)
    assert late.result().scores == [*without.result().scores, 0]
    late.play(None, "join 3")
    assert at_the_dice(late.view(None)) == at_the_dice(without.view(None))


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        (["leave 0", "leave 1"], "two to play"),
        (["join 0"], "already playing"),
        (["leave 0", "leave 0"], "not playing"),
        (["leave 3"], "no seat 3"),
        (["turn 500", "late 2"], "only before the first turn"),
    ],
)
def test_impossible_comings_and_goings_are_refused(entries, reason):
    match = pad("farkle", 3, "first 0", *entries[:-1])
    with pytest.raises(gamenight.IllegalMove, match=reason):
        match.play(None, entries[-1])


def test_the_last_round_says_what_each_player_needs():
    match = pad("farkle", 4, "first 0", "turn 500", "turn 2000", "leave 3")
    assert match.view(None).needs == {2: 2050, 0: 1550}
    match.play(None, "turn 2500")
    assert match.view(None).needs == {0: 2050}
    match.play(None, "leave 0")
    assert match.result().winners == [2]


def test_the_pad_offers_the_same_keeps_as_the_table():
    view = pad("farkle", 2, "first 0").view(None)
    rolls = combinations_with_replacement(range(1, 7), 6)
    offered = {keep[:2] for keep in view.keeps[""]}
    assert offered == {keep for roll in rolls for keep in keeps(view.rules, roll)}


def test_a_bet_is_remembered_however_long_ago_it_was():
    match = pad("par", 3, "first 0", "turn 7 20", "leave 0", rules={"circuits": 9})
    for _ in range(10):
        match.play(None, "turn 5 20")
    assert match.view(None).last_bets == {0: 7, 1: 5, 2: 5}


@pytest.mark.parametrize("game", ["farkle", "qualify", "par"])
def test_only_those_who_have_left_are_absent(game):
    def absent(script):
        log, _ = steps_of(scripted(game, f"first 0; {script}", players=4, mode="pad"))
        return list(log.game.absent(log.state))

    assert absent("late 3") == []
    assert absent("late 3; leave 1") == [1]
    assert absent("leave 1; leave 2; join 1") == [2]


@pytest.mark.parametrize("forced", [False, True])
def test_the_farkle_pad_says_what_follows_a_keep(forced):
    view = pad("farkle", 2, "first 0", rules={"must_roll_hot_dice": forced}).view(None)
    rolls = [(roll.dice, roll.forced) for roll in view.next_rolls]
    assert rolls == [(6, forced), *((dice, False) for dice in range(1, 6))]
