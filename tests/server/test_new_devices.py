"""People move to a new device with their seats and roles, and only when the right one agrees."""

import pytest

from tests.serving import RemoteTable, assert_refused, hear, new_device, receive

FOUR = ["Ann", "Bo", "Cy", "Di"]


def claim(place, *persons):
    """At a table or a night. Gives the new device's token, and the action that lets it in."""
    token = new_device()
    room = place.act(token, "claim", persons=persons).raise_for_status().json()["room"]
    (number,) = (each["number"] for each in room["claims"] if each["yours"])
    return token, {"type": "answer_claim", "number": number, "admit": True}


def sitter(table, seat):
    return table.look()["seats"][seat]["person"]


def test_a_seat_moves_only_when_the_host_agrees_and_the_old_token_dies(server):
    table = server.table("bridge", FOUR)
    old, hand = table.tokens[1], table.look(1)["view"]
    (stranger, _), (new, admit) = (claim(table, sitter(table, 1)) for _ in range(2))
    with table.live(new) as socket:
        assert receive(socket)["view"] == table.look()["view"] != hand
        assert table.act(new, **admit).status_code == 401
        assert table.act(table.tokens[0], **admit).status_code == 403
        assert table.act(table.host, **admit).json()["room"]["claims"] == []
        assert hear(socket, lambda now: now["seat"] == 1)["view"] == hand
    for token in (old, stranger):
        assert table.get(token=token).status_code == 401
        assert table.act(token, "say", text="Hello").status_code == 401


def test_a_seat_that_moves_to_a_watching_device_is_taken_back_from_its_bot(server):
    table = server.table("bridge", FOUR)
    seat = (table.look()["to_act"][0] + 2) % 4
    table.act(table.host, "hold_seat", seat=seat, bot="casual").raise_for_status()
    new, admit = claim(table, sitter(table, seat))
    with table.live(new) as socket:
        receive(socket)
        assert table.act(table.host, **admit).json()["seats"][seat]["stand_in"] is None


@pytest.mark.parametrize("at", ["the table", "the night's page", "another table"])
def test_a_connected_seat_moves_only_if_its_own_device_agrees(server, at):
    night = server.night(*FOUR)
    other, table = night.game("par", ["Cy", "Di"]), night.game("mayi", ["Ann", "Bo"])
    place, bo = {"the table": table, "another table": other}.get(at, night), night.tokens["Bo"]
    new, admit = claim(table, night.ids["Bo"])
    with place.live(bo) as socket:
        assert receive(socket)["room"]["claims"][0]["may_admit"]
        for token in (night.host, server.household()):
            assert_refused(table.act(token, **admit), 403, "only that device can agree")
        assert table.get(token=new).status_code == 401
        place.act(bo, **admit).raise_for_status()
        heard = hear(socket, lambda now: not now["room"]["you"])
        assert heard.get("view", {}).get("hand", []) == []
    assert table.get(token=new).json()["seat"] == 1


@pytest.mark.parametrize("victim", ["Ann", "Cy"])
def test_agreeing_for_oneself_moves_nobody_else(server, victim):
    night = server.night(*FOUR)
    table, bo = night.game("bridge"), night.tokens["Bo"]
    new, admit = claim(table, night.ids["Bo"], night.ids[victim])
    with table.live(bo) as socket:
        offered = receive(socket)["room"]["claims"][0]["may_admit"]
        assert (table.act(bo, **admit).status_code, offered) == (403, False)
    assert table.get(token=new).status_code == 401


def test_the_hosts_role_moves_too_with_those_who_borrow_the_device(server):
    night = server.night("Ann", "Bo")
    night.act(night.host, "add_name", name="Gran")
    table = night.game("mayi")
    new, admit = claim(night, night.ids["Ann"])
    night.act(night.host, **admit).raise_for_status()
    seen = table.get(token=new).json()
    assert (seen["host"], seen["held"], "amend" in seen["room"]["may"]) == (True, [0, 2], True)
    assert night.act(night.host, "add_name", name="Cy").status_code == 401
    assert table.get(token=night.host).status_code == 401


def test_both_people_on_a_shared_phone_move_and_stay_moved(local):
    night, shared = local.night("Ann"), new_device()
    for name in ("Bo", "Cy"):
        night.join(name, shared)
    table = night.game("mayi")
    people = {each["name"]: each for each in table.ui("people").json()}
    assert people["Bo"]["shares_with"] == [people["Cy"]["id"]]
    new, admit = claim(table, people["Bo"]["id"], people["Cy"]["id"])
    table.act(night.host, **admit).raise_for_status()
    table.act(night.host, "abandon").raise_for_status()
    local.restart()
    following = night.game("par")
    assert following.get(token=new).json()["held"] == [1, 2]
    assert following.get(token=shared).status_code == 401


def test_a_lone_player_is_let_back_in_by_the_household(server):
    plan = {"game": "par", "seats": [None, {"bot": "casual"}], "name": "Ann"}
    table = RemoteTable(server, server.ui_post("tables", new_device(), **plan).json()["code"], None)
    household = server.household()
    for admit, status in [(False, 401), (True, 200)]:
        new, answer = claim(table, sitter(table, 0))
        table.act(household, **answer | {"admit": admit}).raise_for_status()
        assert table.get(token=new).status_code == status
    assert {"run", "amend"} <= set(table.get(token=new).json()["room"]["may"])
    assert not table.look()["room"]["company"]


def test_a_claim_follows_its_person_to_another_seat(server):
    table = server.table(start=False)
    new, admit = claim(table, sitter(table, 0))
    table.act(table.host, "move_seat", seat=0, to=1)
    table.act(table.host, **admit).raise_for_status()
    assert (table.get(token=new).json()["seat"], table.look(1)["seat"]) == (1, 0)


def test_nobody_can_be_claimed_from_another_room(server):
    night, other = server.night("Ann"), server.night("Bo")
    assert_refused(night.act(new_device(), "claim", persons=[other.ids["Bo"]]), 400, "Nobody here")
