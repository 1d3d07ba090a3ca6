"""Stand-in bots, a new host, and chat."""

from gamenight.tables import room
from tests.serving import assert_refused, hear, new_device, receive, wait_for

FOUR = ["Ann", "Bo", "Cy", "Di"]


def test_a_bot_holds_a_seat_until_its_person_is_back(server):
    table = server.table("bridge", FOUR, settings={"pace": "instant"})
    seat = table.look()["to_act"][0]
    hold = {"type": "hold_seat", "seat": seat, "bot": "casual"}
    assert table.act(table.tokens[seat - 1 if seat else 1], **hold).status_code == 403
    table.act(table.host, **hold).raise_for_status()
    wait_for(lambda: table.look()["to_act"] != [seat])
    with table.live(table.tokens[seat]) as socket:
        hear(socket, lambda now: now["seats"][seat]["stand_in"] is None)
        assert "is here" in table.act(table.host, **hold).json()["error"]


def test_a_nights_players_hold_a_seat_only_at_a_table_that_the_host_is_not_at(server):
    night = server.night("Ann", "Bo", "Cy", "Di")
    table = night.game("par", ["Bo", "Cy"])
    hold = {"type": "hold_seat", "seat": 1, "bot": None}
    assert table.act(night.tokens["Di"], **hold).status_code == 403
    assert table.act(night.tokens["Bo"], **hold).is_success
    with table.live(night.host) as socket:
        receive(socket)
        assert table.act(night.tokens["Bo"], **hold).status_code == 403


def test_a_player_takes_over_from_a_host_who_is_away_and_the_host_takes_it_back(local, monkeypatch):
    night = local.night("Ann", "Bo", "Cy")
    table, bo = night.game(), night.tokens["Bo"]
    assert_refused(table.act(bo, "take_over"), 409, "only just left")
    monkeypatch.setattr(room, "_SECONDS_HOST_MAY_BE_GONE", 0)
    with night.live(night.host) as socket:
        receive(socket)
        assert_refused(table.act(bo, "take_over"), 409, "is here")
    wait_for(lambda: table.act(bo, "take_over").is_success)
    with table.live(bo) as socket:
        receive(socket)
        assert_refused(table.act(night.tokens["Cy"], "take_over"), 409, "is here")
    local.restart()
    assert (table.look(1)["host"], night.look(bo)["host"]) == (True, True)
    assert night.look(night.host)["room"]["may_take_back"]
    with table.live(bo) as socket:
        night.act(night.host, "take_over").raise_for_status()
        heard = hear(socket, lambda now: not now["host"])
    assert heard["chat"][-1]["text"] == "Ann is the host again."
    assert table.act(bo, "abandon").status_code == 403


def test_the_role_of_host_never_lands_on_a_name_that_anyone_could_take_up(local, no_grace):
    night = local.night("Ann")
    night.act(night.host, "add_name", name="Gran")
    old, new = night.join("Bo"), new_device()
    night.act(old, "take_over").raise_for_status()
    night.host = old
    night.game("par", ["Gran", "Bo"])
    asked = night.act(new, "claim", persons=[night.ids["Bo"]]).json()["room"]["claims"][0]
    night.act(old, "answer_claim", number=asked["number"], admit=True).raise_for_status()
    night.act(night.tokens["Ann"], "take_over").raise_for_status()
    assert night.act(new, "take_over").json()["room"]["host_name"] == "Bo"
    assert not night.look(night.join("Gran"))["host"]


def test_chat_is_short_plain_and_for_the_tables_own_people(server):
    table = server.table()
    said = table.act(table.tokens[1], "say", text=" Well\n done ").json()["chat"][-1]
    assert (said["name"], said["text"]) == ("Bo", "Well done")
    for text in (" ", "x" * 141):
        assert table.act(table.tokens[1], "say", text=text).status_code == 400
    assert table.act(None, "say", text="Hello").status_code == 401
    assert table.act(table.tokens[1], "say", text="I am Ann", seat=0).status_code == 403


def test_a_seed_after_the_start_is_left_out(server):
    table = server.table(start=False)
    table.act(table.tokens[0], "add_seed", seed="0a" * 8)
    table.act(table.host, "start", seed="0b" * 8)
    table.act(table.tokens[1], "add_seed", seed="0c" * 8)
    assert table.ui("fairness").json()["seeds"] == ["0a" * 8, "0b" * 8]
