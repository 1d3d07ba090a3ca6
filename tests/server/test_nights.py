"""A night as its own page runs it. test_night_routes.py has the routes for other programs."""

import re

import pytest

from tests.serving import RemoteNight, RemoteTable, assert_refused, hear, new_device, receive

MONEY = re.compile(r"¢|\$|\bmoney\b|\bcents\b|\bante\b", re.IGNORECASE)


def pick(night, game, names=None, **body):
    ids = night.ids
    people = [ids[name] for name in names or night.names()]
    return night.ui_post("tables", night.host, game=game, people=people, **body)


def lobby(night, game, names=None, **body):
    code = pick(night, game, names, **body).raise_for_status().json()["code"]
    return RemoteTable(night.server, code, night.host)


def seated(table):
    return [seat["name"] for seat in table.look()["seats"]]


def adopt(table, token):
    return table.ui_post("night", token, stakes="cents")


def test_the_same_tokens_work_at_each_game_and_lead_on(server):
    night = server.night("Ann", "Bo")
    bo = night.tokens["Bo"]
    night.act(night.host, "add_name", name="Gran").raise_for_status()
    first = night.game("farkle")
    first.act(night.host, "abandon").raise_for_status()
    second = lobby(night, "bridge", ["Bo", "Gran"])
    second.act(night.host, "start", fill="casual").raise_for_status()
    assert (first.look(1)["next"], night.look(bo)["next"]) == (second.code, second.code)
    assert [first.get(token=bo).json()["seat"], second.get(token=bo).json()["seat"]] == [1, 0]
    assert first.get(token=night.host).json()["held"] == [0, 2]
    assert second.get(token=night.host).json()["held"] == [1]
    assert [seat["bot"] for seat in second.look()["seats"]] == [None, None, "casual", "casual"]


def test_a_second_table_pulls_nobody_out_of_the_first(server):
    night = server.night(*"ABCDEFGHI")
    mayi = night.game("mayi", "ABCDEF", settings={"countdown": None})
    with mayi.live(night.tokens["B"]) as playing, night.live(night.tokens["G"]) as waiting:
        before = receive(playing)
        assert receive(waiting)["next"] is None
        assert_refused(pick(night, "farkle", "FGH"), 409, "F is in another game")
        farkle = lobby(night, "farkle", "GHI")
        assert hear(waiting, lambda now: now["next"])["next"] == farkle.code
    assert_refused(farkle.act(night.tokens["B"], "seat_person", person=night.ids["B"]), 409, "B is")
    farkle.act(night.host, "start").raise_for_status()
    for seat in (0, 1):
        assert (mayi.look(seat)["next"], mayi.look(seat)["seq"]) == (None, before["seq"])


def test_someone_who_leaves_a_pad_is_free_and_cannot_be_in_two_games_by_coming_back(server):
    night = server.night("Ann", "Bo", "Cy")
    pad = night.game(mode="pad")
    for entry in ("first 0", "leave 2"):
        pad.move(None, entry).raise_for_status()
    night.game("par", ["Cy", None], start=False)
    assert_refused(pad.move(None, "join 2"), 409, "Cy is in another game")


def test_a_name_with_no_device_is_taken_up_once_with_its_seat(server):
    night = server.night("Ann")
    night.act(night.host, "add_name", name="Gran")
    table = night.game("farkle")
    gran = night.join("gran", new_device())
    assert night.names() == ["Ann", "Gran"]
    assert table.get(token=gran).json()["seat"] == 1
    assert table.get(token=night.host).json()["held"] == [0]
    assert_refused(night.ui_post("join", new_device(), name="Gran"), 409, "already here")
    table.act(night.host, "abandon")
    assert night.game("par").get(token=gran).json()["seat"] == 1


def test_typing_a_name_never_takes_a_hidden_hand(server):
    night = server.night("Ann", "Bo")
    night.act(night.host, "add_name", name="Gran")
    table, other = night.game("mayi", ["Ann", "Gran"]), night.game("par", ["Bo", None], False)
    assert_refused(night.post("people", name="Gran"), 409, "ask to move")
    token = other.post("seats/1", name="Gran").json()["token"]
    assert (table.get(token=token).json()["seat"], seated(other)) == (None, ["Bo", "Gran 2"])


def test_a_namesake_who_walks_in_is_someone_else(server):
    night = server.night("Bo", "Ann")
    ann = night.tokens["Ann"]
    night.won_by_first("Ann", "Bo")
    table = lobby(night, "mayi", ["Bo"])
    other = table.ui_post("join", new_device(), name="ann").json()["token"]
    assert seated(table) == ["Bo", "ann 2"]
    assert_refused(table.act(other, "rename", name="ANN"), 409, "already here")
    table.act(other, "rename", name="Annie").raise_for_status()
    table.act(night.host, "rename", name="Bob").raise_for_status()
    table.act(night.host, "abandon").raise_for_status()
    assert night.names() == ["Bob", "Ann", "Annie"]
    assert night.balances() == {"Ann": 25, "Bob": -25}
    after = night.game("mayi")
    assert [after.get(token=each).json()["seat"] for each in (ann, other)] == [1, 2]


def test_a_table_code_does_not_tell_the_nights(server):
    night = server.night("Ann", "Bo")
    bo = night.tokens["Bo"]
    for table in (night.won_by_first(), night.game("farkle")):
        pages = [table.get(), table.get("record"), *map(table.ui, ["people", "about", "invite"])]
        assert not any(night.code in page.raise_for_status().text for page in pages)
        assert table.get(token=bo).json()["night"] == night.code
        assert adopt(table, bo).status_code == 403
        assert RemoteNight(server, table.code, None).ui().status_code == 404


def test_the_wrong_number_of_people_is_refused_with_the_remedy(server):
    night = server.night("Ann")
    assert_refused(pick(night, "bridge", mode="pad"), 400, "Add 3 more")
    for name in "BCDE":
        night.join(name)
    assert_refused(pick(night, "bridge"), 400, "1 must sit out")
    assert night.look()["ledger"]["games"] == []


def test_the_ledger_follows_corrections_and_play_again_and_outlives_a_restart(local):
    night = local.night("Ann", "Bo", "Cy")
    night.won_by_first()
    pad = night.won_by_first()
    assert night.balances() == {"Ann": 100, "Bo": -50, "Cy": -50}
    change = {"index": 3, "was": "turn 0", "move": "turn 12000"}
    pad.ui_post("corrections", night.host, **change).raise_for_status()
    again = pad.act(night.host, "play_again").json()["next"]
    local.restart()
    ann, bo, cy = night.ids.values()
    ledger = night.look()["ledger"]
    assert night.balances() == {"Ann": 25, "Bo": -50, "Cy": 25}
    assert [tuple(each.values()) for each in ledger["payments"]] == [(bo, ann, 25), (bo, cy, 25)]
    assert ledger["games"][-1]["code"] == again


def test_a_finished_table_becomes_the_first_game_and_its_bots_one_party(server):
    table = server.table("par", ["Ann", {"bot": "casual"}, {"bot": "casual"}], start=False)
    table.act(table.host, "set_settings", settings={"pace": "instant"})
    table.post("start", table.host)
    won = table.play_out(lambda moves: moves[0])["result"]["money"][0]
    night = RemoteNight(server, adopt(table, table.host).json()["code"], table.host)
    assert adopt(table, table.host).json()["code"] == night.code
    assert night.names() == ["Ann"]
    assert night.balances() == {"Ann": won, "The bots": -won}
    assert lobby(night, "farkle").get(token=table.tokens[0]).json()["seat"] == 0


@pytest.mark.parametrize("game", ["qualify", "par", "farkle", "mayi", "bridge"])
def test_hidden_stakes_leave_the_rules_alone_and_no_money_on_their_page(server, game):
    table = lobby(server.night(stakes="hidden"), game)
    assert not MONEY.search(table.ui("rules").text)
    assert table.look()["rules"] == lobby(server.night(), game).look()["rules"]


def test_hiding_the_stakes_rewords_a_game_under_way(server):
    night = server.night("Ann", "Bo")
    table = night.game("par")
    seat = table.look()["to_act"][0]
    night.act(night.host, "set_stakes", stakes="hidden").raise_for_status()
    assert "A bet of 1 point" in table.ui("hint", table.tokens[seat]).json()["why"]
    refusal = table.move(seat, "bet 0").json()["error"]
    assert refusal == "The smallest bet is 1 point."
    table.play_out(lambda moves: moves[0])
    assert "bet 1 point." in table.ui("story").text
    notes = [row["note"] for row in table.ui("sheet").json()["rows"]]
    assert not MONEY.search(" ".join([table.ui("story").text, *notes]))
    for page in ("review", "review/positions/5", "review/verdicts/0"):
        assert "¢" not in table.ui(page).raise_for_status().text
    assert night.balances() == {"Ann": 0, "Bo": 0}
    night.act(night.host, "set_stakes", stakes="chips")
    assert "bet 1 chip." in table.ui("story").text


def test_showing_the_stakes_brings_the_ante_that_was_there_all_along(server):
    night = server.night("Ann", "Bo", stakes="hidden")
    night.won_by_first()
    night.act(night.host, "set_stakes", stakes="cents").raise_for_status()
    assert lobby(night, "farkle").look()["rules"]["ante"] == 25


def test_seats_follow_the_list_and_rules_carry_over(server):
    night = server.night("Ann", "Bo", "Cy", "Di")
    night.act(night.host, "move_up", person=night.ids["Cy"]).raise_for_status()
    night.act(night.host, "go_home", person=night.ids["Di"]).raise_for_status()
    night.game("farkle", mode="pad", rules={"target": 3000}).act(night.host, "abandon")
    table = lobby(night, "farkle")
    assert (seated(table), table.look()["rules"]["target"]) == (["Ann", "Cy", "Bo"], 3000)


def test_going_home_gives_up_a_lobby_seat_and_keeps_the_winnings(server):
    night = server.night("Ann", "Bo", "Cy")
    night.won_by_first("Bo", "Ann")
    table, bo = lobby(night, "farkle"), night.tokens["Bo"]
    night.act(bo, "go_home", person=night.ids["Bo"]).raise_for_status()
    assert (seated(table), night.balances()["Bo"]) == (["Ann", "Cy"], 25)
    assert_refused(table.act(night.host, "seat_person", person=night.ids["Bo"]), 409, "gone home")
    night.join("Bo", bo)
    assert night.names() == ["Ann", "Bo", "Cy"]
