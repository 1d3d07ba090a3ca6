"""May I's offers, over HTTP."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import hear, wait_for
from tests.support import NAMES


def seated(server, countdown=None, **body):
    """A table of four people, and its seats in order from the one on turn."""
    table = server.table("mayi", NAMES[:4], settings={"countdown": countdown}, **body)
    turn = table.look()["view"]["turn"]
    return table, [(turn + step) % 4 for step in range(4)]


def buys(table):
    return [seat for seat, verb, _ in table.look()["view"]["history"] if verb == "buy"]


def test_the_record_is_withheld_until_the_game_is_over(server):
    table, _ = seated(server, rules={"contracts": [[0, 4]], "deal": 20, "restocks": 0})
    for token in (None, table.host, table.tokens[0]):
        refused = table.get("record", token)
        assert (refused.is_client_error, list(refused.json())) == (True, ["error"])
    assert table.look()["view"]["hand"] == []
    table.play_out()
    assert table.get("record").json()["events"][1][1].startswith("deal ")


def test_the_nearest_seat_wins_however_late(server):
    table, (turn, near, middle, far) = seated(server)
    for seat, move in [(far, "may-i"), (middle, "may-i"), (turn, "draw")]:
        table.move(seat, move).raise_for_status()
    now = table.look()
    assert (now["to_act"], now["countdown"]) == ([near], None)
    table.move(near, "may-i")
    assert buys(table) == [near]


def test_the_countdown_passes_for_those_who_do_not_answer_but_not_for_the_turn(server):
    rules = {"contracts": [[0, 4]], "deal": 20, "restocks": 0}
    table, (turn, *others) = seated(server, countdown=1, rules=rules)
    wait_for(lambda: table.look()["to_act"] == [turn])
    assert table.look(turn)["legal_moves"] == ["take", "draw"]
    table.play_out()
    passes = table.get("record").json()["events"][2:5]
    assert passes == [[seat, "pass"] for seat in sorted(others)]


def test_the_countdown_allows_for_passing_a_shared_phone(server):
    table, (turn, near, middle, _) = seated(server, countdown=100)
    with table.live(table.tokens[middle]) as alone:
        assert hear(alone, bool)["countdown"]["seconds"] == 100
    with table.live(f"{table.tokens[turn]},{table.tokens[near]}") as shared:
        assert hear(shared, bool)["countdown"]["seconds"] == 210
        assert table.move(turn, "draw").json()["countdown"]["seconds"] == 105


def test_an_answer_does_not_restart_the_countdown(server):
    table, (*_, far) = seated(server, countdown=300)
    before = wait_for(lambda: (left := table.look()["countdown"]["seconds_left"]) < 299.9 and left)
    assert table.move(far, "may-i").json()["countdown"]["seconds_left"] <= before


def test_pass_for_me(server):
    table, (turn, near, *_) = seated(server)
    assert table.act(table.tokens[turn], "pass_for_me", seat=near, on=True).status_code == 403
    for seat in (turn, near):
        table.act(table.tokens[seat], "pass_for_me", seat=seat, on=True).raise_for_status()
    wait_for(lambda: near not in table.look()["to_act"])
    table.move(turn, "take").raise_for_status()
    table.move(turn, table.look(turn)["legal_moves"][-1]).raise_for_status()
    own = table.look(near)
    assert (own["auto_pass"], own["legal_moves"]) == (True, ["take", "draw"])


def test_pass_for_me_ends_with_the_deal(local):
    table, (_, near, *_) = seated(
        local, rules={"contracts": [[0, 4], [1, 0]], "deal": 20, "restocks": 0}
    )
    table.act(table.tokens[near], "pass_for_me", seat=near, on=True).raise_for_status()
    while (now := table.look(near))["view"]["hand_number"] == 1:
        assert now["auto_pass"]
        seat = now["to_act"][0]
        table.move(seat, (table.look(seat)["legal_moves"] or ["pass"])[-1])
    assert not now["auto_pass"]
    local.restart()
    assert not table.look(near)["auto_pass"]


def test_a_late_answer_gets_a_notice_and_never_buys_the_next_discard(server):
    table, (turn, near, middle, _) = seated(server)
    window = table.look()["window"]
    table.move(turn, "take", window=window)
    assert "too late" in table.move(middle, "may-i", window=window).json()["notice"]
    seq = table.move(turn, table.look(turn)["legal_moves"][-1]).json()["seq"]
    late = table.move(middle, "may-i", window=window)
    assert (late.status_code, late.json()["seq"]) == (200, seq)
    assert "too late" in late.json()["notice"]
    table.move(near, "draw")
    assert (buys(table), table.look(middle)["legal_moves"]) == ([], ["may-i", "pass"])


@pytest.mark.parametrize("ids", ["aa", "ab"])
def test_a_double_tap_buys_once(server, ids):
    table, (turn, near, *_) = seated(server)
    window = table.move(turn, "draw").json()["window"]
    with ThreadPoolExecutor(2) as pool:
        taps = list(pool.map(lambda id: table.move(near, "may-i", id, window=window), ids))
    assert [tap.status_code for tap in taps] == [200, 200]
    assert (buys(table), len(table.look(near)["view"]["hand"])) == ([near], 13)
