import csv
import io
import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from gamenight.family import nights
from gamenight.tables.database import FILE_NAME
from tests.records import farkle_pad
from tests.serving import RemoteTable, bearer, faultless_server, household_code_in, wait_for


class House:
    """A server, as the household uses it."""

    def __init__(self, server):
        self.server, self.token = server, server.household()

    def ask(self, method, path, **request):
        return self.server.http.request(
            method, f"/api/ui/{path}", headers=bearer(self.token), **request
        )

    def get(self, path, **params):
        return self.ask("GET", f"history/{path}", params=params).raise_for_status().json()

    def send(self, data, **params):
        data = data if isinstance(data, bytes) else json.dumps(data, indent=1).encode()
        return self.ask("POST", "history/import", content=data, params=params)

    def add(self, *players, **how):
        return self.send(farkle_pad(players, **how), again="yes").raise_for_status().json()["code"]

    def rename(self, old, new, merge=False):
        return self.ask("POST", "history/rename", json={"old": old, "new": new, "merge": merge})

    def totals(self):
        return {p["name"]: (p["games"], p["wins"], p["money"]) for p in self.get("people")}

    def names_at(self, code):
        return [seat["name"] for seat in RemoteTable(self.server, code, None).look()["seats"]]

    def sql(self, statement, values=()):
        with closing(sqlite3.connect(self.server.data / FILE_NAME)) as db, db:
            return db.execute(statement, values).fetchall()

    def night_of(self, codes, people, created=1e9):
        night = nights.new_night("key", "cents")
        night.people, night.created = [nights.Person(name) for name in people], created
        self.sql(*nights.save(night))
        for code in codes:
            change = "night = ?, setup = json_set(setup, '$.night', ?)"
            self.sql(f"UPDATE tables SET {change} WHERE code = ?", (night.code, night.code, code))
        return night.code


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with faultless_server(tmp_path_factory.mktemp("history") / "data") as server:
        yield server


@pytest.fixture
def house(running):
    house = House(running)
    for (code,) in house.sql("SELECT code FROM tables"):
        house.ask("POST", f"tables/{code}/delete").raise_for_status()
    house.sql("DELETE FROM nights")
    house.sql("DELETE FROM house_rules")
    return house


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


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "history/games", None),
        ("GET", "history/nights", None),
        ("GET", "history/people", None),
        ("GET", "history/person?name=Ann", None),
        ("POST", "history/rename", {"old": "Ann", "new": "Eve"}),
        ("POST", "history/import?again=yes", farkle_pad()),
        ("POST", "tables/{past}/delete", None),
        ("POST", "games/farkle/saved-rules", {"name": "Mine", "rules": {}}),
        ("POST", "games/farkle/saved-rules/delete", {"name": "Mine"}),
    ],
)
def test_a_guest_is_kept_out(house, method, path, body):
    past, table = house.add("Ann", "Bo"), house.server.table()
    url = f"/api/ui/{path.format(past=past)}"
    for token in (None, "made-up", table.host, table.tokens[0], table.code):
        reply = house.server.http.request(method, url, json=body, headers=bearer(token))
        assert reply.status_code == 401
    assert house.totals() == {"Ann": (1, 1, 25), "Bo": (1, 0, -25)}


def test_pages_run_newest_first_and_keep_their_place(house):
    codes = [house.add("Ann", "Bo") for _ in range(32)]
    house.server.table(start=False)
    first = house.get("games")
    house.add("Cy", "Di")
    second = house.get("games", older=first["older"])
    assert [game["code"] for game in first["items"] + second["items"]] == codes[::-1]
    assert second["older"] is None
    assert len(house.get("games", name="Cy")["items"]) == 1
    assert house.ask("GET", "history/games?older=soon").status_code == 400


def test_a_person_has_games_wins_a_best_turn_and_a_running_total(house):
    house.add("Ann", "Bo", turns=(12000, 0))
    house.add("Bo", "Ann", ante=100)
    unstaked = house.add("Ann", "Bo", ante=7)
    hide = "UPDATE tables SET setup = json_set(setup, '$.stakes', 'hidden') WHERE code = ?"
    house.sql(hide, (unstaked,))
    career = house.get("person", name="Ann")
    form = {"game": "farkle", "games": 3, "wins": 2, "money": -75}
    assert career["forms"] == [form | {"best_turn": 12000, "unit": "points"}]
    assert [total for _, total in career["winnings"]] == [25, -75, -75]
    assert house.ask("GET", "history/person?name=Zed").status_code == 404


def test_a_bot_is_not_a_person_and_keeps_its_name(house):
    seats, quick = ["Ann", {"bot": "random"}], {"pace": "instant"}
    table = house.server.table("qualify", seats, settings=quick)
    table.play_out()
    assert list(house.totals()) == ["Ann"]
    house.add("Pip", "Bo")
    house.rename("Pip", "Philip").raise_for_status()
    assert house.names_at(table.code) == ["Ann", "Pip"]


def test_a_merge_rewrites_stored_games_live_tables_and_nights(house):
    stored, other = house.add("Anne", "Bo"), house.add("Ann", "Bo")
    house.night_of([stored, other], ["Anne", "Bo", "Ann"])
    live = house.server.table(seats=("Bo", "Anne"))
    assert "already someone called Ann" in house.rename("Anne", "Ann").json()["error"]
    assert house.rename("Anne", "  Ann ", merge=True).json() == "Ann"
    assert house.totals() == {"Ann": (2, 2, 50), "Bo": (2, 0, -50)}
    assert (house.names_at(stored), house.names_at(live.code)) == (["Ann", "Bo"], ["Bo", "Ann"])
    assert "Anne" not in live.ui("story").text
    [night] = house.get("nights")["items"]
    assert night["people"] == ["Bo", "Ann"]
    assert [game["code"] for game in night["games"]] == [other, stored]


def test_a_nights_ledger_follows_a_rename_and_a_deletion(house):
    made = house.send(farkle_pad(("Anne", "Bo"), turns=(10000,))).json()
    pad = RemoteTable(house.server, made["code"], *made["tokens"])
    url, stakes = f"/api/ui/tables/{pad.code}/night", {"stakes": "cents"}
    night = house.server.http.post(url, json=stakes, headers=bearer(pad.host)).json()["code"]
    pad.move(None, "turn 0").raise_for_status()
    house.rename("Anne", "Ann").raise_for_status()
    seen = house.ask("GET", f"nights/{night}")
    assert [person["name"] for person in seen.json()["people"]] == ["Ann", "Bo"]
    assert "Anne" not in seen.text
    assert pad.code in seen.text
    house.ask("POST", f"tables/{pad.code}/delete").raise_for_status()
    assert pad.code not in house.ask("GET", f"nights/{night}").raise_for_status().text


def test_two_who_sat_together_cannot_merge(house):
    house.add("Anne", "Bo")
    together = house.add("Ann", "Anne")
    before = house.totals()
    error = house.rename("Anne", "ann", merge=True).json()["error"]
    assert "both sat in Farkle" in error
    assert together in error
    assert house.rename("Anne", " ").status_code == 400
    assert house.rename("Zed", "Zoe").status_code == 404
    assert house.totals() == before


def test_the_host_or_the_household_deletes_a_game(house):
    table = house.server.table("qualify", settings={"pace": "instant"})
    table.play_out()
    rematch = table.act(table.host, "play_again").json()["next"]
    url = f"/api/ui/tables/{rematch}/delete"
    assert house.server.http.post(url, headers=bearer(table.tokens[0])).status_code == 403
    assert house.server.http.post(url, headers=bearer(table.host)).is_success
    assert table.look()["next"] is None
    house.ask("POST", f"tables/{table.code}/delete").raise_for_status()
    assert table.get().status_code == 404
    assert house.sql("SELECT * FROM entries") == house.get("people") == []


def test_an_old_night_goes_with_its_last_game(house):
    codes = [house.add("Ann", "Bo"), house.add("Ann", "Bo")]
    house.night_of(codes, ["Ann", "Bo"])
    for code, nights_left in zip(codes, (1, 0), strict=True):
        house.ask("POST", f"tables/{code}/delete").raise_for_status()
        assert len(house.get("nights")["items"]) == nights_left


def test_names_stay_text_in_a_csv(house):
    names = ["=1+1", "+x", "@x", "-2", "<b>", 'Zoë, "Z"']
    code = house.add(*names, turns=(10000, 0, 0, 0, 0, 0))
    reply = house.ask("GET", f"tables/{code}/sheet.csv")
    assert reply.headers["content-disposition"].endswith(f'-{code}.csv"')
    assert reply.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert rows[0] == ["Points", "'=1+1", "'+x", "'@x", "'-2", "<b>", 'Zoë, "Z"', "Note"]
    assert rows[-1][:3] == ["Total", "10000", "0"]


@pytest.mark.parametrize("game", ["mayi", "bridge"])
def test_no_export_shows_hidden_cards(house, game):
    table = house.server.table(game, ("Ann", "Bo", "Cy", "Di"))
    assert table.ui("record.json", table.host).status_code == 403
    assert house.ask("GET", f"tables/{table.code}/record.json").status_code == 403
    assert not table.ui("about").json()["has_record"]
    other_deal = house.server.table(game, ("Ann", "Bo", "Cy", "Di"))
    sheets = [each.ui("sheet.csv").raise_for_status().text for each in (table, other_deal)]
    assert sheets[0] == sheets[1]


def test_a_record_is_counted_once_unless_asked(house):
    with ThreadPoolExecutor(3) as pool:
        replies = [each.json() for each in pool.map(house.send, [farkle_pad()] * 3)]
    assert sorted(reply["known"] for reply in replies) == [False, True, True]
    code = replies[0]["code"]
    exported = house.ask("GET", f"tables/{code}/record.json").content
    house.rename("Ann", "Anne").raise_for_status()
    assert house.send(exported).json() == {"code": code, "known": True, "tokens": []}
    assert not house.send(farkle_pad(turns=(0, 0, 10000, 0))).json()["known"]
    assert not house.send(exported, again="yes").json()["known"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_saved_on_windows_opens(house, encoding):
    text = json.dumps(farkle_pad(("Zoë", "Bo")), indent=2, ensure_ascii=False)
    code = house.send(text.replace("\n", "\r\n").encode(encoding)).json()["code"]
    assert house.names_at(code) == ["Zoë", "Bo"]


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (farkle_pad(turns=(1000, 33)), 400, "line 21: Event 2, 'turn 33'"),
        (farkle_pad(ante=-1), 400, "line 10: ante"),
        (farkle_pad(("Ann", "B" * 41)), 400, "Player 2: A name has at most 40"),
        (b'{\n"format": 1\n"game"', 400, "line "),
        (b" " * (2**21 + 1), 413, "at most"),
    ],
    ids=["move", "rule", "name", "syntax", "size"],
)
def test_a_bad_record_is_refused_with_its_cause(house, data, status, cause):
    reply = house.send(data)
    assert reply.status_code == status
    assert cause in reply.json()["error"]
    assert house.sql("SELECT * FROM tables") == []


def test_an_unfinished_pad_is_carried_on(house):
    record = farkle_pad(turns=(1000,))
    made = house.send(record).json()
    pad = RemoteTable(house.server, made["code"], *made["tokens"])
    pad.move(None, "turn 10000").raise_for_status()
    assert house.send(record).json()["known"]
    pad.move(None, "turn 0").raise_for_status()
    assert house.totals()["Bo"] == (1, 1, 25)


def test_a_table_that_stopped_before_its_dice_is_carried_on(house):
    record = farkle_pad() | {"mode": "table", "events": [[None, "first 0"], [0, "roll"]]}
    made = house.send(record).json()
    table = RemoteTable(house.server, made["code"], made["tokens"][0])
    table.tokens = dict(enumerate(made["tokens"][1:]))
    assert table.look(table.look()["to_act"][0])["legal_moves"]


def test_an_import_keeps_its_date_and_its_bots(house):
    occasion = {"began": "2001-09-09T01:46:40Z", "bots": [None, "casual"]}
    six_alike = [[None, "first 0"], [0, "roll"], [None, "dice 2 2 2 2 2 2"]]
    record = farkle_pad() | {"mode": "table", "events": six_alike} | occasion
    code = house.send(record).json()["code"]
    assert [game["began"] for game in house.get("games")["items"]] == [1e9]
    assert house.totals() == {"Ann": (1, 1, 25)}
    assert house.ask("GET", f"tables/{code}/record.json").json().items() >= occasion.items()


def test_an_imported_bot_plays_on(house):
    opening = {"mode": "table", "events": [[None, "first 0"]], "bots": ["random", None]}
    made = house.send(farkle_pad() | opening).json()
    host, own = made["tokens"]
    table = RemoteTable(house.server, made["code"], host)
    table.tokens = {1: own}
    assert table.look(1)["seat"] == 1
    wait_for(lambda: len(table.get("record").json()["events"]) > 1)


@pytest.mark.parametrize(
    "occasion",
    [
        {"began": "last Friday", "bots": [None, "clever"]},
        {"began": "2999-01-01", "bots": ["casual"]},
        {"began": "0001-01-01", "bots": 2},
        {"began": 5, "bots": [None, "casual"], "mode": "pad"},
    ],
)
def test_a_date_or_bots_that_cannot_be_right_are_passed_over(house, occasion):
    record, before = farkle_pad() | {"mode": "table", "events": [[None, "first 0"]]}, time.time()
    code = house.send(record | occasion).json()["code"]
    assert before <= house.get("games")["items"][0]["began"] <= time.time()
    assert "bots" not in RemoteTable(house.server, code, None).get("record").json()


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
