"""History, and who may read it."""

import time

import pytest
from websockets.exceptions import ConnectionClosed

from tests.records import farkle_pad
from tests.server.house import House
from tests.serving import bearer, hear, household_code_in


def test_only_the_code_admits_and_the_token_outlasts_it(own_server):
    code = household_code_in(own_server.output)
    for wrong in ("", "é", code[:-1]):
        assert own_server.http.post("/api/ui/household", json={"code": wrong}).status_code == 403
    typed = code.lower().replace("-", " ")
    assert own_server.http.post("/api/ui/household", json={"code": typed}).is_success
    house = House(own_server)
    own_server.restart()
    assert house.get("people") == []
    house.ask("POST", "household/leave").raise_for_status()
    assert house.ask("GET", "history/people").status_code == 401


def test_a_guest_is_kept_out(house):
    past, table = house.add("Ann", "Bo"), house.server.table()
    ann, bo = map(house.id_of, ["Ann", "Bo"])
    for method, path, body in [
        ("GET", "history/games", None),
        ("GET", "history/nights", None),
        ("GET", "history/people", None),
        ("GET", f"history/person?id={ann}", None),
        ("POST", "history/rename", {"person": ann, "name": "Eve"}),
        ("POST", "history/join", {"person": ann, "into": bo}),
        ("POST", "history/part", {"person": ann}),
        ("POST", "history/import?again=yes", farkle_pad()),
        ("POST", f"tables/{past}/delete", None),
        ("POST", "games/farkle/saved-rules", {"name": "Mine", "rules": {}}),
        ("POST", "games/farkle/saved-rules/delete", {"name": "Mine"}),
    ]:
        for token in (None, "made-up", table.host, table.tokens[0], table.code):
            url, headers = f"/api/ui/{path}", bearer(token)
            reply = house.server.http.request(method, url, json=body, headers=headers)
            assert reply.status_code == 401, path
    assert house.totals() == {"Ann": (1, 1, 25), "Bo": (1, 0, -25)}


def test_pages_run_newest_first_and_keep_their_place(house):
    codes = [house.add("Ann", "Bo") for _ in range(32)]
    house.server.table(start=False)
    first = house.get("games")
    house.add("Cy", "Di")
    second = house.get("games", older=first["older"])
    assert [game["code"] for game in first["items"] + second["items"]] == codes[::-1]
    assert second["older"] is None
    assert len(house.get("games", person=house.id_of("Cy"))["items"]) == 1
    assert house.ask("GET", "history/games?older=soon").status_code == 400


def test_a_person_has_games_wins_a_best_turn_and_a_running_total(house):
    house.add("Ann", "Bo", turns=(12000, 0))
    house.add("Bo", "Ann", ante=100)
    house.send(farkle_pad(ante=7) | {"stakes": "hidden"}, again="yes").raise_for_status()
    career = house.get("person", id=house.id_of("Ann"))
    form = {"game": "farkle", "title": "Farkle", "games": 3, "wins": 2, "money": -75}
    assert career["forms"] == [form | {"best_turn": 12000, "unit": "points"}]
    assert [total for _, total in career["winnings"]] == [25, -75, -75]
    assert house.ask("GET", "history/person?id=Zed").status_code == 404


def test_a_bot_is_not_a_person_and_keeps_its_name(house):
    seats, quick = ["Ann", {"bot": "random"}], {"pace": "instant"}
    table = house.server.table("qualify", seats, settings=quick)
    table.play_out()
    assert list(house.totals()) == ["Ann"]
    house.add("Pip", "Bo")
    house.rename("Pip", "Philip").raise_for_status()
    assert house.names_at(table.code) == ["Ann", "Pip"]


def test_the_host_or_the_household_deletes_a_game(house):
    table = house.server.table("qualify", settings={"pace": "instant"})
    table.play_out()
    rematch = table.act(table.host, "play_again").json()["rematch"]["code"]
    url = f"/api/ui/tables/{rematch}/delete"
    assert house.server.http.post(url, headers=bearer(table.tokens[0])).status_code == 403
    assert house.server.http.post(url, headers=bearer(table.host)).is_success
    assert table.look()["rematch"] is None
    house.ask("POST", f"tables/{table.code}/delete").raise_for_status()
    assert table.get().status_code == 404
    assert house.sql("SELECT * FROM entries") == house.get("people") == []
    assert house.sql("SELECT * FROM rooms") == []


def test_a_clock_that_is_set_back_changes_no_order(house, monkeypatch):
    nights, codes = [], []
    for minutes in range(0, 40, 10):
        monkeypatch.setattr(time, "time", lambda minutes=minutes: 2e9 - 60 * minutes)
        if minutes % 20 == 0:
            nights.append(house.server.night("Ann", "Bo"))
        codes.append(nights[-1].won_by_first(*["Ann", "Bo"][:: -1 if codes else 1]).code)
    house.server.restart()
    assert [game["code"] for night in nights for game in night.summary()["games"]] == codes
    assert [game["code"] for game in house.get("games")["items"]] == codes[::-1]
    listed = house.get("nights")["items"]
    assert [night["code"] for night in listed] == [night.code for night in reversed(nights)]
    assert [game["code"] for night in listed for game in night["games"]] == codes[::-1]
    career = house.get("person", id=nights[0].ids["Ann"])
    assert [total for _, total in career["winnings"]] == [25, 0]


def test_a_night_is_deleted_once_it_has_no_games(house):
    night = house.server.night("Ann", "Bo")
    pad = night.won_by_first()
    night.game(start=False)
    assert "Delete those first" in night.act(night.host, "delete_night").json()["error"]
    house.ask("POST", f"tables/{pad.code}/delete").raise_for_status()
    assert night.balances() == {}
    assert pad.code not in night.ui().text
    empty = house.server.night(None)
    assert len(house.get("nights")["items"]) == 2
    with night.live() as socket:
        night.act(night.host, "delete_night").raise_for_status()
        with pytest.raises(ConnectionClosed, match="4404"):
            hear(socket, lambda now: False)
    empty.act(house.token, "delete_night").raise_for_status()
    assert (night.ui().status_code, house.get("nights")["items"]) == (404, [])
    assert house.sql("SELECT * FROM tables") == house.sql("SELECT * FROM devices") == []


def test_a_host_names_rules_and_only_the_household_replaces_them(house):
    table, path = house.server.table(start=False), "games/farkle/saved-rules"
    named = {"name": "Grandma's", "rules": {"ante": 10}, "table": table.code}

    def save(token, **changes):
        return house.server.http.post(
            f"/api/ui/{path}", json=named | changes, headers=bearer(token)
        )

    assert save(table.tokens[0]).status_code == 403
    assert save(table.host).is_success
    assert save(table.host, name="GRANDMA'S").status_code == 409
    assert save(table.host, replace=True).status_code == 401
    for bad in ({"name": "x" * 41}, {"name": "House"}, {"rules": {"ante": -1}}):
        assert save(table.host, **bad).status_code == 400
    assert save(house.token, replace=True, rules={"ante": 5}).is_success
    [listed] = house.server.http.get(f"/api/ui/{path}").json()
    assert (listed["name"], listed["rules"]["ante"]) == ("Grandma's", 5)
    statuses = [save(table.host, name=f"Set {n}").status_code for n in range(20)]
    assert statuses == [200] * 19 + [429]
    assert len(house.ask("POST", f"{path}/delete", json={"name": "Set 0"}).json()) == 19
