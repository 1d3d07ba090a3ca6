"""Many evenings that the first release saved. The .json file is what that release said of them."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from gamenight.storage.database import FILE_NAME, Database
from gamenight.storage.migrations import VERSION
from tests.serving import RemoteTable, Server, bearer, faultless_server
from tests.support import RECORDS

SAMPLE = RECORDS.parent / "databases" / "version-1-evenings"
SAID = json.loads(SAMPLE.with_suffix(".json").read_text("utf-8"))
# That release put off a rename until the night was next read. The upgrade does not.
LATER = SAID["once_nights_are_read"]
TABLES = {code: each | LATER["tables"].get(code, {}) for code, each in SAID["tables"].items()}


def version_1(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(SAMPLE.with_suffix(".sql").read_text("utf-8"))
        database.execute("PRAGMA journal_mode = WAL")
    return folder


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0], list(database.iterdump())


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with faultless_server(version_1(tmp_path_factory.mktemp("upgraded"))) as server:
        yield server


def remote(server, code):
    table = RemoteTable(server, code, TABLES[code]["host_token"])
    table.tokens = {int(seat): token for seat, token in TABLES[code]["tokens"].items()}
    return table


def as_household(server, path, **query):
    asked = server.http.get(f"/api/ui/{path}", params=query, headers=bearer(SAID["household"]))
    return asked.raise_for_status().json()


def test_every_table_stands_and_every_token_opens_its_own_seat_and_no_other(upgraded):
    for code, said in TABLES.items():
        table = remote(upgraded, code)
        seen = table.look()
        assert (seen["status"], seen["result"]) == (said["status"], said["result"]), code
        assert seen["seq"] == SAID["tables"][code]["seq"], code
        assert [seat["name"] for seat in seen["seats"]] == said["names"], code
        assert [seat["bot"] for seat in seen["seats"]] == said["bots"], code
        for seat in table.tokens:
            assert table.look(seat)["seat"] == seat, code
        for seat, hand in said["hands"].items():
            assert table.look(int(seat))["view"]["hand"] == hand, code
        if table.host:
            assert table.get(token=table.host).json()["host"], code
        for token in said["shut_out"] if seen["mode"] == "table" else ():
            assert table.get(token=token).json().get("seat") is None, code


def in_todays_words(said):
    """Version 1 told of kept dice in bare figures."""
    text = json.dumps(said)
    for old, new in {"1": "the 1", "5": "the 5", "1 1 5": "two 1s and the 5"}.items():
        text = text.replace(f"kept {old} for", f"kept {new} for")
    return json.loads(text)


def test_every_game_plays_on_with_the_same_dice_and_no_move_counts_twice(tmp_path):
    with faultless_server(version_1(tmp_path)) as server:
        for code, said in TABLES.items():
            table = remote(server, code)
            if said["a_move"]:
                seat, id, move = said["a_move"]
                again = table.move(seat, move, id=id).raise_for_status().json()
                assert (again["seq"], again["notice"]) == (SAID["tables"][code]["seq"], None), code
            if said["next_move"]:
                after = table.move(*said["next_move"]).raise_for_status().json()
                expected = in_todays_words(said["after_next_move"])
                assert {key: after[key] for key in expected} == expected, code


def test_each_night_answers_under_its_code_with_the_same_ledger(upgraded):
    for code, said in SAID["nights"].items():
        night = upgraded.http.get(f"/api/nights/{code}").raise_for_status().json()
        names = {each["id"]: each["name"] for each in night["people"]}
        assert [each["code"] for each in night["games"]] == said["games"]
        assert [(names[p["payer"]], names[p["payee"]], p["cents"]) for p in night["payments"]] == [
            tuple(each.values()) for each in said["payments"]
        ]
        page = upgraded.http.get(
            f"/api/ui/nights/{code}", headers=bearer(said["host_token"])
        ).json()
        assert (page["host"], page["stakes"]) == (True, said["stakes"])
        for rows, old, keys in [
            (page["ledger"]["balances"], said["balances"], ("name", "games", "wins", "cents")),
            (page["people"], said["people"], ("name", "has_device")),
        ]:
            assert [[row[k] for k in keys] for row in rows] == [
                [row[k] for k in keys] for row in old
            ]


def test_history_shows_the_same_figures(upgraded):
    said = SAID["history"] | {"people": LATER["history"]["people"]}
    careers = said["careers"] | LATER["history"]["careers"]
    first = as_household(upgraded, "history/games")
    second = as_household(upgraded, "history/games", older=first["older"])
    assert [game["code"] for game in first["items"] + second["items"]] == said["games"]
    assert [n["code"] for n in as_household(upgraded, "history/nights")["items"]] == said["nights"]
    people = as_household(upgraded, "history/people")
    ids = {each["name"]: each.pop("id") for each in people}
    assert all(each.pop("look")["colour"] for each in people)
    assert sorted(people, key=str) == sorted(said["people"], key=str)
    for name, id in ids.items():
        career = as_household(upgraded, "history/person", id=id)
        assert all(form.pop("title") for form in career["forms"])
        assert {key: career[key] for key in careers[name]} == careers[name]
    for game, named in SAID["saved_rules"].items():
        assert as_household(upgraded, f"games/{game}/saved-rules") == named


def test_old_moves_get_their_authors(upgraded):
    with closing(sqlite3.connect(upgraded.data / FILE_NAME)) as database:
        authors = {kind for (kind,) in database.execute("SELECT author FROM entries")}
    assert authors == {None, "person", "for_bot", "bot", "stand_in", "clock"}


def test_a_copy_is_kept_first_and_only_once(tmp_path):
    before = contents(version_1(tmp_path) / FILE_NAME)
    for _ in range(2):
        Database(tmp_path).close()
    (copy,) = tmp_path.glob("before-upgrade*")
    assert contents(copy) == before
    assert contents(tmp_path / FILE_NAME)[0] == VERSION


_KILLED = """
import os, sys
from pathlib import Path
from gamenight.storage import database, migrations

migrate, left = migrations.migrate, iter(range(int(sys.argv[2]), -1, -1))

def doomed(connection, folder):
    # With no cache, what is half done reaches the disk.
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(lambda sql: next(left) or os._exit(9))
    migrate(connection, folder)

migrations.migrate = doomed
database.Database(Path(sys.argv[1]))
"""


@pytest.mark.parametrize("statements", [1, 12, 300, 1000])
def test_an_upgrade_that_is_killed_leaves_the_old_database_whole(tmp_path, statements):
    before = contents(version_1(tmp_path) / FILE_NAME)
    killed = subprocess.run([sys.executable, "-c", _KILLED, tmp_path, str(statements)], check=False)
    assert killed.returncode == 9
    assert contents(tmp_path / FILE_NAME) == before
    with Server(tmp_path) as server:
        assert len(as_household(server, "history/people")) == len(LATER["history"]["people"])


def test_damage_in_an_old_database_stays_where_it_was(tmp_path):
    night, sound = next((c, n["games"]) for c, n in SAID["nights"].items() if len(n["games"]) > 2)
    with closing(sqlite3.connect(version_1(tmp_path) / FILE_NAME)) as database, database:
        database.execute("UPDATE nights SET night = '{' WHERE code = ?", (night,))
        database.execute("UPDATE tables SET setup = '[1' WHERE code = ?", (sound[0],))
        database.execute("UPDATE entries SET events = 'x' WHERE code = ?", (sound[1],))
    with faultless_server(tmp_path) as server:
        assert all("damaged" in remote(server, code).get().text for code in sound[:2])
        games = server.http.get(f"/api/nights/{night}").json()["games"]
        assert [each["code"] for each in games] == sound[2:]
