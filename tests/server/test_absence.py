"""Stand-in bots, seats that move to a new device, a new host, and chat."""

import asyncio
import json
from contextlib import closing

import pytest

from gamenight.family import hosting, nights
from gamenight.tables import absence, lobby
from gamenight.tables.database import Database
from gamenight.tables.hall import Hall
from gamenight.tables.refusals import NotAllowed, NotNow
from gamenight.tables.tokens import key_of, keys_of
from tests.server.test_nights import Night
from tests.serving import wait_for

FOUR = ["Ann", "Bo", "Cy", "Di"]


def knock(table, seat):
    url = f"/api/ui/tables/{table.code}/knocks"
    return table.server.http.post(url, json={"seat": seat}).raise_for_status().json()


def hear(socket, condition):
    while not condition(heard := json.loads(socket.recv(30))):
        pass
    return heard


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


def test_a_seat_moves_only_when_the_host_agrees_and_the_old_token_dies(server):
    table = server.table("bridge", FOUR)
    old, hand = table.tokens[1], table.look(1)["view"]
    stranger, new = knock(table, 1), knock(table, 1)
    answer = {"type": "answer_knock", "number": new["number"], "admit": True}
    with table.live(old) as old_socket, table.live(new["token"]) as new_socket:
        assert hear(new_socket, bool)["view"] == table.look()["view"] != hand
        assert table.act(new["token"], **answer).status_code == 401
        assert table.act(table.tokens[0], **answer).status_code == 403
        assert table.act(table.host, **answer).json()["knocks"] == []
        assert hear(new_socket, lambda now: now["seat"] == 1)["view"] == hand
        assert hear(old_socket, lambda now: now["seat"] is None)["view"] == table.look()["view"]
    for token in (old, stranger["token"]):
        assert table.get(token=token).status_code == 401
        assert table.act(token, "say", text="Hello").status_code == 401


def test_the_household_may_answer_and_a_refused_knock_gets_nothing(server):
    table, household = server.table(), server.household()
    for admit, status in [(False, 401), (True, 200)]:
        asked = knock(table, 0)
        table.act(household, "answer_knock", number=asked["number"], admit=admit).raise_for_status()
        assert table.get(token=asked["token"]).status_code == status


def test_a_knock_does_not_land_on_whoever_has_moved_into_that_place(server):
    table = server.table(start=False)
    asked = knock(table, 0)
    table.act(table.host, "move_seat", seat=0, to=1)
    answer = table.act(table.host, "answer_knock", number=asked["number"], admit=True)
    assert (answer.status_code, table.look(1)["seat"]) == (404, 0)


def test_a_moved_seat_stays_moved_for_the_rest_of_the_night(server):
    night = Night(server)
    old = night.join("Bo")
    table = night.game("farkle")
    new = knock(table, 1)
    table.act(night.host, "answer_knock", number=new["number"], admit=True)
    following = night.game("mayi")
    assert following.get(token=new["token"]).json()["seat"] == 1
    assert following.get(token=old).status_code == 401


def test_a_player_takes_over_the_table_and_its_night_from_a_host_who_is_away(tmp_path):
    async def scenario(hall):
        night, tokens = await hosting.open_night(hall, "Ann", "cents")
        ann, bo = keys_of(tokens), (key_of(await hosting.join(hall, night.code, "Bo")),)
        table, _ = await hosting.next_game(hall, night.code, ann, hosting.GamePlan("farkle"))
        await table.change(lobby.start)
        with pytest.raises(NotNow, match="only just left"):
            await absence.take_over(table, bo)
        table.host_seen_at -= 60
        await absence.take_over(table, bo)
        with pytest.raises(NotNow, match="only just left"):
            await absence.take_over(table, ann)
        with pytest.raises(NotAllowed):
            await absence.hold_seat(table, ann, 1, "casual")
        await absence.hold_seat(table, bo, 0, "casual")
        assert (await nights.read(hall, night.code)).host_key in bo

    async def main():
        with closing(Database(tmp_path)) as database, closing(Hall(database)) as hall:
            await scenario(hall)

    asyncio.run(main())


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
