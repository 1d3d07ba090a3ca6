"""Abandoning a game, and playing one again."""

import pytest

from tests.serving import RemoteTable, assert_refused, receive

SHORT = {"circuits": 1}


def again(table, token, **answer):
    code = table.act(token, "play_again", **answer).raise_for_status().json()["rematch"]["code"]
    return RemoteTable(table.server, code, table.host)


def names(response):
    return [seat["name"] for seat in response.raise_for_status().json()["seats"]]


def test_play_again_makes_one_table_for_the_same_tokens(server):
    table = server.table("par", rules=SHORT)
    assert table.act(table.tokens[0], "play_again").status_code == 409
    table.play_out()
    codes = {table.act(token, "play_again").json()["next"] for token in table.tokens.values()}
    (table.code,) = codes
    assert (table.look(1)["seat"], table.look(1)["status"]) == (1, "lobby")
    for seat, token in table.tokens.items():
        assert table.act(token, "start", seed=f"{seat:08}").json()["status"] == "playing"
    assert table.ui("fairness").json()["seeds"] == ["00000000"]


def test_a_rematch_waits_for_those_who_are_here_and_seats_only_those_who_are_in(server):
    night = server.night(None, "Ann", "Bo", "Cy", "Di")
    ann, bo, cy, di = night.tokens.values()
    table = night.game("par", rules=SHORT)
    table.play_out()
    night.act(di, "go_home", person=night.ids["Di"])
    with table.live(bo) as one, table.live(cy) as other:
        receive(one), receive(other)
        lobby = again(table, ann)
        lobby.act(night.join("Ed"), "seat_person", person=night.ids["Ed"]).raise_for_status()
        assert_refused(lobby.act(ann, "start"), 409, "waiting to hear from Bo and Cy")
        again(table, bo, joining=False)
        again(table, cy)
        assert names(lobby.act(ann, "start")) == ["Ann", "Cy", "Ed"]


def test_a_pad_is_played_again_without_those_who_have_left(server):
    night = server.night("Ann", "Bo", "Cy", "Di")
    pad = night.game(mode="pad")
    for entry in ("first 0", "leave 3", "turn 10000", "turn 0", "turn 0"):
        pad.move(None, entry).raise_for_status()
    night.act(night.host, "go_home", person=night.ids["Bo"])
    assert names(again(pad, night.host).get()) == ["Ann", "Cy"]


@pytest.mark.parametrize("mode", ["table", "pad"])
@pytest.mark.parametrize("game", ["farkle", "qualify", "par", "mayi", "bridge"])
def test_an_abandoned_game_has_no_result_and_frees_its_people(house, game, mode):
    night = house.server.night("Ann", "Bo", "Cy", "Di")
    table = night.game(game, mode=mode)
    assert table.act(night.tokens["Bo"], "abandon").status_code == 403
    table.act(night.host, "abandon").raise_for_status()
    house.server.restart()
    seen = table.look(0)
    assert (seen["status"], seen["to_act"], seen["legal_moves"]) == ("over", [], [])
    assert (seen["result"]["money"], seen["result"]["winners"]) == ([0] * 4, [])
    assert_refused(table.move(0, "first 0"), 409, "abandoned")
    assert {(each["money"], each["table"]) for each in night.summary()["people"]} == {(0, None)}
    assert (house.totals(), house.get("games")["items"][0]["abandoned"]) == ({}, True)
    for page in ("review", "review/positions/0", "sheet.csv", "record.json"):
        assert table.ui(page).is_success, page


def test_an_abandoned_lobby_is_cleared_away(server):
    night = server.night("Ann", "Bo")
    lobby = night.game(start=False)
    lobby.act(night.host, "abandon").raise_for_status()
    assert (lobby.get().status_code, night.summary()["games"]) == (404, [])
