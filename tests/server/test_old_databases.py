"""A database of each released version opens whole. Its .json file says what it held."""

import json
import sqlite3
from contextlib import closing

import pytest

from gamenight.storage.database import FILE_NAME
from gamenight.storage.migrations import VERSION
from tests.serving import RemoteTable, Server, bearer
from tests.stored import verify
from tests.support import RECORDS

DATABASES = RECORDS.parent / "databases"


@pytest.fixture(scope="module", params=range(1, VERSION + 1))
def old(request, tmp_path_factory):
    name, data = f"version-{request.param}", tmp_path_factory.mktemp("old")
    with closing(sqlite3.connect(data / FILE_NAME)) as database:
        database.executescript((DATABASES / f"{name}.sql").read_text("utf-8"))
    server = Server(data)
    yield server, json.loads((DATABASES / f"{name}.json").read_text("utf-8"))
    server.kill()
    assert "Traceback" not in server.output.read_text()


def as_household(server, path):
    return server.http.get(f"/api/ui/{path}", headers=bearer("household")).raise_for_status().json()


def test_a_table_in_play_carries_on(old):
    server, held = old
    table = RemoteTable(server, held["in_play"], None)
    table.tokens = {seat: f"seat-{seat}" for seat in range(3)}
    before = table.look(0)
    assert before["view"]["hand"] == held["hand"]
    assert table.move(*held["first_move"], id="first").json()["seq"] == before["seq"]
    seat = before["to_act"][0]
    assert table.move(seat, table.look(seat)["legal_moves"][0]).json()["seq"] == before["seq"] + 1


def test_an_undone_move_stays_undone(old):
    server, held = old
    events = RemoteTable(server, held["undone"], None).get("record").json()["events"]
    assert [move for _, move in events[1:]] == ["bet 3"]


def test_results_proofs_nights_and_pads_stand(old):
    server, held = old
    for code, result in held["results"].items():
        assert RemoteTable(server, code, None).look()["result"] == result
    assert verify(RemoteTable(server, held["finished"], None).get("record").json()).exit_code == 0
    balances = as_household(server, f"nights/{held['night']}")["ledger"]["balances"]
    assert {each["name"]: each["cents"] for each in balances} == held["balances"]
    pad = RemoteTable(server, held["pad"], ",".join(held["night_tokens"]))
    assert pad.move(None, "turn 550").json()["result"]["scores"] == [1550, 1500]


def test_history_and_saved_rules_are_there(old):
    server, held = old
    assert len(as_household(server, "history/games")["items"]) == 5
    assert [night["code"] for night in as_household(server, "history/nights")["items"]] == [
        held["night"]
    ]
    people = as_household(server, "history/people")
    assert {each["name"]: each["games"] for each in people} == {"Ann": 2, "Bo": 1}
    (saved,) = as_household(server, "games/farkle/saved-rules")
    assert (saved["name"], saved["rules"]["target"]) == ("Grandma's", 5000)


def test_everyone_has_a_colour_of_their_own_and_any_animal_that_they_picked(old):
    server, held = old
    night = as_household(server, f"nights/{held['night']}")
    looks = {each["name"]: each["look"] for each in night["people"]}
    assert len({look["colour"] for look in looks.values()}) == len(looks) > 1
    assert {name: look for name, look in looks.items() if look["avatar"]} == held.get("looks", {})
    assert not night["room"]["ended"]
