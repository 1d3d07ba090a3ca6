"""Claims, stopping, honours, spellings, hidden cards and the terminal. Scores are in `cases`."""

import json
from random import Random

import pytest
from click.testing import CliRunner

import gamenight
from gamenight import IllegalMove
from gamenight.cli import main
from tests.secrecy import check_secrecy, steps_of
from tests.support import NAMES, scripted

DEAL = "N:AKQ2.543.T98.762 JT9.AKQ2.543.T98 876.JT9.AKQ2.543 543.876.J76.AKQJ"
STRONG_SOUTH = "N:5432.5432.432.32 876.876.765.7654 AKQJT.A.A98.AJT9 9.KQJT9.KQJT.KQ8"
ONE_SPADE = "0: 1S; 1: pass; 2: pass; 3: pass"
LED = f"{ONE_SPADE}; 1: play AH"
ONE_TRICK_LOST = f"{LED}; 0: play 9H; 3: play 6H; 0: play 3H"


def after(script="", deal=DEAL, rules=None):
    return gamenight.load(scripted("bridge", f"first 0; deal {deal}; {script}", 4, rules), seed=0)


def story(match):
    log, steps = steps_of(match.record())
    return [line for step in steps for line in log.narrate(step)]


def restless_game(seed, moves=260):
    """Random play with many claims, most of them rejected."""
    match, rng = gamenight.new("bridge", NAMES[:4], seed=seed), Random(seed)
    player = gamenight.bot("bridge", "random", seed)
    for _ in range(moves):
        if not match.to_act:
            break
        seat = rng.choice(match.to_act)
        view = match.view(seat)
        if view.claim:
            match.play(seat, "accept" if rng.random() < 0.4 else "reject")
        elif view.may_claim and rng.random() < 0.08:
            match.play(seat, f"claim {rng.randint(0, 13 - len(view.tricks))}")
        else:
            match.play(seat, player.choose(view))
    return match


class TestClaims:
    def test_both_defenders_must_accept_declarers(self):
        match = after(f"{LED}; 0: claim 8")
        assert match.to_act == [1, 3]
        assert match.legal_moves(3) == ["accept", "reject"]
        match.play(3, "accept")
        assert (match.to_act, match.legal_moves(3)) == ([1], [])
        match.play(1, "accept")
        assert match.result().scores == [60, 0, 60, 0]
        assert (match.view(None).last.taken, match.view(None).last.trick) == (8, ("AH",))

    @pytest.mark.parametrize(("claim", "taken"), [("claim 5", 7), ("claim", 0), ("concede", 12)])
    def test_declarer_alone_answers_a_defenders(self, claim, taken):
        match = after(f"{ONE_TRICK_LOST}; 1: {claim}")
        assert match.to_act == [0]
        match.play(0, "accept")
        assert match.view(None).last.taken == taken

    def test_tricks_already_won_are_added(self):
        won = f"{ONE_SPADE}; 1: play JS; 0: play 6S; 3: play 3S; 0: play AS"
        assert after(f"{won}; 0: claim 6; 1: accept; 3: accept").view(0).last.taken == 7

    def test_one_rejection_resumes_the_trick_with_the_hand_still_face_up(self):
        match = after(f"{LED}; 0: claim 13; 1: accept; 3: reject")
        assert match.legal_moves(0) == after(LED).legal_moves(0)
        assert match.view(1).exposed == match.view(3).exposed == {0: match.view(0).hand}
        assert match.view(2).exposed == match.view(None).exposed == {}

    def test_a_defenders_hand_is_not_shown_to_their_partner(self):
        match = after(f"{ONE_TRICK_LOST}; 1: claim 2")
        assert [list(match.view(seat).exposed) for seat in range(4)] == [[1], [], [1], []]

    def test_the_next_deal_starts_face_down(self):
        match = after(f"{LED}; 0: claim 7; 1: accept; 3: accept")
        for seat, call in [(1, "1C"), (2, "pass"), (3, "pass"), (0, "pass")]:
            match.play(seat, call)
        assert not any(match.view(seat).exposed for seat in range(4))

    def test_a_claim_is_offered_by_the_view_and_not_as_a_legal_move(self):
        match = after(LED)
        assert match.legal_moves(0) == ["play JH", "play TH", "play 9H"]
        assert [match.view(seat).may_claim for seat in (0, 1, 2, 3, None)] == [True] + [False] * 4

    @pytest.mark.parametrize(
        ("claim", "told"),
        [
            ("claim 3", "Bo claimed 3 of the last 12 tricks."),
            ("claim", "Bo claimed the last 12 tricks."),
            ("claim 0", "Bo conceded the last 12 tricks."),
        ],
    )
    def test_it_is_told(self, claim, told):
        assert story(after(f"{ONE_TRICK_LOST}; 1: {claim}"))[-1] == told


@pytest.mark.parametrize(
    ("script", "seat", "move", "reason"),
    [
        ("", 0, "claim 3", "not a call"),
        ("", 0, "8S", "not a call"),
        ("", 0, "double", "only double the other side"),
        ("0: 1S", 1, "1S", "higher than 1♠"),
        ("0: 1S", 1, "redouble", "only redouble"),
        ("0: 1S; 1: double; 2: pass", 3, "double", "only double"),
        (ONE_SPADE, 1, "claim 3", "before the opening lead"),
        (ONE_SPADE, 1, "play AS", "East is to play, and has no A♠"),
        (LED, 0, "play 5H", "South is to play, and has no 5♥"),
        (LED, 0, "play AD", "must follow suit: hearts"),
        (LED, 2, "play 9H", "You are dummy"),
        (LED, 2, "claim 3", "You are dummy"),
        (LED, 3, "claim 3", "not your turn"),
        (LED, 0, "claim -1", "whole number"),
        (LED, 0, "accept", "no claim"),
        (LED, 0, "stop", "not a move"),
        (ONE_TRICK_LOST, 1, "claim 13", "cannot claim 13 with 12 tricks left"),
        (f"{LED}; 0: claim 7", 0, "play 9H", "until the claim has been answered"),
        (f"{LED}; 0: claim 7", 2, "accept", "until the claim has been answered"),
        (f"{LED}; 0: claim 7", 1, "claim 7", "Accept it or reject it"),
    ],
)
def test_a_refusal_says_why(script, seat, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(script).play(seat, move)


def test_stopping_at_any_point_scores_the_finished_deals_and_replays():
    record = restless_game(1, moves=90).record()
    phases = set()
    for cut in range(1, len(record["events"])):
        events = record["events"][:cut]
        state = steps_of(record | {"events": events})[0].state
        phases.add(state.phase)
        stopped = gamenight.load(record | {"events": [*events, [None, "stop"]]})
        assert stopped.result() == state.rubber.stopped().result()
        match = gamenight.load(record | {"events": events}, seed=0)
        match.play(None, " Stop ")
        assert (match.to_act, match.result()) == ([], stopped.result())
        assert not any(match.legal_moves(seat) for seat in range(4))
        assert gamenight.load(match.record()).view(0) == match.view(0)
        with pytest.raises(IllegalMove, match="over"):
            match.play(None, "stop")
    assert phases >= {"deal", "auction", "play", "claim"}


def test_a_stopped_table_pays_for_the_only_part_score():
    match = after(f"{LED}; 0: claim 8; 1: accept; 3: accept", rules={"stake": 5})
    match.play(None, "stop")
    assert match.result() == gamenight.Result(True, [160, 0, 160, 0], [10, -10, 10, -10], [0, 2])


@pytest.mark.parametrize(
    ("deal", "bid", "rules", "honours"),
    [
        (DEAL, "1S", {}, []),
        (DEAL, "1C", {}, [(1, 100)]),
        (DEAL, "1C", {"honours": False}, []),
        (DEAL, "1NT", {}, []),
        (DEAL.replace(".T98 ", ".J98 ").replace("AKQJ", "AKQT"), "1C", {}, [(1, 100)]),
        (STRONG_SOUTH, "1S", {}, [(0, 150)]),
        (STRONG_SOUTH, "1NT", {}, [(0, 150)]),
    ],
)
def test_honours_are_found_in_any_hand_even_when_the_contract_fails(deal, bid, rules, honours):
    match = after(f"0: {bid}; 1: pass; 2: pass; 3: pass", deal, rules)
    match.play(1, match.legal_moves(1)[0])
    for seat, move in [(0, "claim 0"), (1, "accept"), (3, "accept")]:
        match.play(seat, move)
    entries = match.view(None).standing.entries
    assert [(e.side, e.points) for e in entries if e.reason == "Honours"] == honours


@pytest.mark.parametrize(
    ("script", "move", "spellings"),
    [
        ("", "1NT", ["1nt", "1N", " 1 nt ", "1 no trump", "1 Notrumps"]),
        ("", "4S", ["4s", "4♠", "4 ♠\ufe0f", "4 spades"]),
        ("", "1D", ["1d", "1♢", "1 diamond"]),
        ("", "pass", ["PASS", "p"]),
        ("0: 1S", "double", ["Double", "x", "dbl", "D"]),
        ("0: 1S; 1: double", "redouble", ["XX", "rdbl", "r"]),
        (LED, "play TH", ["PLAY th", "play 10H", "play, 10♥", "play ♥10", "play HT", "play 10 h"]),
        (LED, "claim 7", ["Claim  7"]),
    ],
)
def test_a_move_is_recorded_in_one_spelling(script, move, spellings):
    for spelling in spellings:
        match = after(script)
        match.play(match.to_act[0], spelling)
        assert match.record()["events"][-1][1] == move


@pytest.mark.parametrize(
    "deal",
    [
        DEAL.lower(),
        DEAL.replace("T", "10"),
        DEAL.replace(" ", ",  ").replace(":", ": "),
        DEAL.replace("AKQ2", "2QAK"),
        "W:543.876.J76.AKQJ AKQ2.543.T98.762 JT9.AKQ2.543.T98 876.JT9.AKQ2.543",
    ],
)
def test_ways_to_write_a_deal(deal):
    assert all(after(deal=deal).view(seat) == after().view(seat) for seat in range(4))


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        (DEAL[2:], "a seat and four hands"),
        (DEAL.rsplit(" ", 1)[0], "a seat and four hands"),
        (DEAL[:-1], "12 cards"),
        (DEAL[:-1] + "2", "2C is there twice"),
        (DEAL[:-1] + "X", "not a hand"),
    ],
)
def test_a_bad_deal_is_refused(deal, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(deal=deal)


@pytest.mark.parametrize("seed", range(3))
def test_no_seat_learns_of_a_hidden_card(seed):
    record = restless_game(seed).record()
    assert {"accept", "reject"} <= {move for _, move in record["events"]}
    check_secrecy(record, samples=260)


def test_dummy_is_shown_by_the_opening_lead_and_no_sooner():
    for seat in (None, 0, 1, 2, 3):
        assert after(ONE_SPADE).view(seat).dummy is None
        assert after(LED).view(seat).dummy == after().view(2).hand


def in_terminal(typed, seed, saved):
    arguments = ["play", "bridge", "--seed", str(seed), "--save", str(saved)]
    played = CliRunner().invoke(main, arguments, "\n".join(typed) + "\n", catch_exceptions=False)
    return played.output, json.loads(saved.read_bytes())["events"]


def test_a_deal_in_the_terminal_with_a_revoke_a_claim_and_a_stop(tmp_path):
    match = gamenight.new("bridge", NAMES[:4], seed=1)
    player, typed = gamenight.bot("bridge", "casual", 1), ["q"]
    while not (view := match.view(seat := match.to_act[0])).last:
        move = player.choose(view)
        if seat == 0:
            if view.contract is None:
                move = "pass" if view.auction.bid == "7NT" else "7NT"
            elif not view.tricks and view.turn != 0:
                typed.append(view.hand[0].lower())
            elif view.tricks and not view.exposed and "claim" not in typed:
                move = "claim"
            typed.append(move.removeprefix("play ").lower())
        match.play(seat, move)
    output, events = in_terminal([*typed, "stop"], 1, tmp_path / "game.json")
    expected = match.record()["events"]
    assert (events[: len(expected)], events[-1]) == (expected, [None, "stop"])
    assert ["North", "East", "South", "West"] in map(str.split, output.splitlines())
    for words in (
        "| … | 7NT]",
        "'q' is not a call",
        "South, dummy:",
        "Play from dummy.",
        "South is to play, and has no",
        "Player claimed the last",
        "The last deal was:",
        "The rubber was stopped unfinished.",
        "Final standings",
    ):
        assert words in output
