"""What an undo takes back, and each way in which asking for one can end."""

import pytest

from gamenight.tables import presence, undo
from tests.serving import assert_refused, hear, receive, wait_for

FOUR = ["Ann", "Bo", "Cy", "Di"]


@pytest.fixture(autouse=True)
def only_sockets_count(monkeypatch):
    monkeypatch.setattr(presence, "_SECONDS_BETWEEN_POLLS", 0)


def events(table):
    return [move for _, move in table.get("record").json()["events"][1:]]


def ask(table, seat, **more):
    return table.act(table.tokens[seat], "ask_undo", seat=seat, **more)


@pytest.fixture
def bet(local):
    """A table at which one seat has bet, that seat, and the other one's open socket."""
    table = local.table("par")
    (seat,) = table.look()["to_act"]
    table.move(seat, "bet 5").raise_for_status()
    with table.live(table.tokens[1 - seat]) as socket:
        receive(socket)
        yield table, seat, socket


def last_note(socket):
    return hear(socket, lambda now: now.get("chat"))["chat"][-1]["text"]


def test_play_pauses_until_the_table_agrees(bet):
    table, seat, socket = bet
    asked = ask(table, seat).json()["undo"]
    assert (asked["waiting"], "bet 5¢" in asked["told"]) == ([1 - seat], True)
    assert_refused(table.move(seat, "roll", id="a"), 409, "paused")
    assert_refused(ask(table, seat), 409, "already deciding")
    table.act(table.tokens[1 - seat], "answer_undo", agree=True).raise_for_status()
    assert (last_note(socket), events(table)) == (f"Taken back: {asked['told']}", [])
    assert table.move(seat, "bet 3", id="a").is_success


@pytest.mark.parametrize(("by_asker", "words"), [(False, "said no"), (True, "no longer wants")])
def test_a_refusal_or_a_withdrawal_is_told_and_play_goes_on(bet, by_asker, words):
    table, seat, socket = bet
    ask(table, seat)
    token = table.tokens[seat if by_asker else 1 - seat]
    table.act(token, "answer_undo", agree=False).raise_for_status()
    assert (words in last_note(socket), events(table)) == (True, ["bet 5"])
    assert_refused(table.act(token, "answer_undo", agree=True), 409, "Nobody is asking")
    assert table.move(seat, "roll").is_success


def test_a_lapse_is_told_with_who_did_not_answer(bet, monkeypatch):
    table, seat, socket = bet
    monkeypatch.setattr(undo, "SECONDS_TO_AGREE", 0)
    ask(table, seat).raise_for_status()
    assert last_note(socket) == f"{FOUR[1 - seat]} did not answer in time, so the move stands."
    assert table.move(seat, "roll").is_success


def test_someone_who_goes_away_or_is_away_is_not_waited_for(bet):
    table, seat, socket = bet
    assert ask(table, seat).json()["undo"]
    socket.close()
    wait_for(lambda: events(table) == [])
    table.move(seat, "bet 3")
    assert (ask(table, seat).json()["undo"], events(table)) == (None, [])


def test_a_device_with_no_socket_is_waited_for_while_it_polls(local, monkeypatch):
    monkeypatch.setattr(presence, "_SECONDS_BETWEEN_POLLS", 600)
    table = local.table("par")
    (seat,) = table.look()["to_act"]
    table.move(seat, "bet 5")
    table.look(1 - seat)
    assert ask(table, seat).json()["undo"]["waiting"] == [1 - seat]


def test_abandoning_the_game_ends_the_request(bet):
    table, seat, socket = bet
    ask(table, seat)
    assert table.act(table.host, "abandon").json()["undo"] is None
    assert ("abandoned" in last_note(socket), events(table)) == (True, ["bet 5"])


def test_only_the_move_that_was_shown_is_taken_back(local):
    table = local.table("par")
    (seat,) = table.look()["to_act"]
    table.move(seat, "bet 5")
    start = table.ui("undo", table.tokens[seat]).json()["start"]
    assert_refused(ask(table, seat, start=start + 1), 409, "no longer your last move")
    assert ask(table, seat, start=start).is_success


def test_one_tap_of_two_moves_is_one_undo(local):
    table = local.table(rules={"entry": 0})
    (seat,) = table.look()["to_act"]
    keep = table.move(seat, "roll").json()["legal_moves"][0]
    rolled = events(table)
    assert table.move(seat, keep, then="fly").status_code == 409
    assert events(table) == rolled
    table.move(seat, keep, then="bank").raise_for_status()
    assert events(table) == [*rolled, keep, "bank"]
    local.restart()
    assert table.ui("undo", table.tokens[seat]).json()["cost"] == ""
    ask(table, seat).raise_for_status()
    assert events(table) == rolled


def test_dummy_is_warned_of_how_much_goes(local):
    table = local.table("bridge", FOUR)
    (declarer,) = table.look()["to_act"]
    for step, call in enumerate(["1NT", "pass", "pass", "pass"]):
        table.move((declarer + step) % 4, call).raise_for_status()
    for _ in range(12):
        (seat,) = table.look()["to_act"]
        table.move(seat, table.look(seat)["legal_moves"][0]).raise_for_status()
    dummy = (declarer + 2) % 4
    plan = table.ui("undo", table.tokens[dummy]).json()
    assert plan["told"].startswith(f"{FOUR[dummy]} pass")
    assert "13 moves" in plan["cost"]
    assert len(plan["later"]) >= 12
