"""The real process, with a full disk, dead workers, damaged tables and files that are not its."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from gamenight.storage.database import FILE_NAME, Database
from tests.server.test_process import refusal
from tests.serving import Server, bearer, wait_for
from tests.stored import execute, files_in, stored_table

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Needs prlimit and /proc.")
BOTS = [{"bot": "casual"}] * 2
LONG_GAME = {"rules": {"circuits": 100}, "settings": {"pace": "instant"}}


@contextmanager
def full_disk(server):
    """The kernel refuses the server every write past the first 4 KB of a file."""
    import resource

    limit, pid = resource.RLIMIT_FSIZE, server.process.pid
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (4096, before[1]))
    yield
    resource.prlimit(pid, limit, before)


def living_in_group(group):
    """The command line of each process, by its id."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _, its_group = (folder / "stat").read_text().rpartition(")")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                found[int(folder.name)] = (folder / "cmdline").read_bytes()
    return found


def moves_on(table):
    seq = table.look()["seq"]
    return wait_for(lambda: table.look()["seq"] > seq + 5)


@on_linux
def test_a_full_disk_refuses_the_move_and_play_resumes(own_server):
    people, bots = own_server.table("par"), own_server.table("par", BOTS, **LONG_GAME)
    seat = people.look()["to_act"][0]
    before = people.look(seat)
    moves_on(bots)
    with full_disk(own_server):
        for _ in range(20):
            refused = people.move(seat, "bet 5", id="again")
            assert refused.status_code == 409
        assert "full" in refused.json()["error"]
        assert "not saved" in refused.json()["error"]
        made = own_server.http.post("/api/tables", json={"game": "par", "seats": [None, None]})
        assert made.status_code == 409
        after, stalled = people.look(seat), bots.look()
        assert (after["seq"], after["view"]) == (before["seq"], before["view"])
        assert stalled["seq"] == stored_table(bots).seq
        assert not stalled["result"]["over"]
    assert people.move(seat, "bet 5", id="again").json()["seq"] == before["seq"] + 1
    moves_on(bots)
    assert "Traceback" not in own_server.output.read_text()
    own_server.restart()
    assert people.get("record").json()["events"][1:] == [[seat, "bet 5"]]
    assert bots.look()["seq"] > stalled["seq"]


@on_linux
def test_a_killed_worker_is_replaced_and_none_outlives_the_server(tmp_path):
    server = Server(tmp_path / "data", start_new_session=True)
    group = server.process.pid

    def workers():
        return {pid for pid, line in living_in_group(group).items() if b"spawn_main" in line}

    try:
        bots = server.table("mayi", [{"bot": "expert"}] * 3, settings={"pace": "instant"})
        moves_on(bots)
        first = wait_for(workers)
        os.kill(min(first), signal.SIGKILL)
        wait_for(lambda: workers() and not workers() & first)
        moves_on(bots)
        assert "failed" not in server.output.read_text()
    finally:
        server.kill()
    wait_for(lambda: not living_in_group(group))


def test_damaged_tables_do_not_stop_the_others(own_server):
    damage = [
        "UPDATE entries SET events = 'garbage' WHERE code = ?",
        "UPDATE entries SET events = '[[0, \"fly\"]]' WHERE code = ?",
        "UPDATE entries SET rewind = 'x' WHERE code = ?",
        "UPDATE tables SET setup = json_set(setup, '$.game', 'chess') WHERE code = ?",
        "UPDATE tables SET setup = '{\"game\":' WHERE code = ?",
    ]
    sound = own_server.table("par", rules={"circuits": 1})
    damaged = [own_server.table("par") for _ in damage]
    record = damaged[0].get("record").json()
    own_server.kill()
    for table, sql in zip(damaged, damage, strict=True):
        execute(own_server.data, sql, table.code)
    own_server.start()
    for table in damaged:
        assert table.get().json() == {
            "error": f"Table {table.code} is damaged and cannot be opened."
        }
    assert sound.play_out()["result"]["over"]
    household = bearer(own_server.household())
    listed = own_server.http.get("/api/ui/history/games", headers=household).json()["items"]
    assert sound.code in [game["code"] for game in listed]
    ann = sound.look()["seats"][0]["person"]
    for page in ("people", f"person?id={ann}", "nights"):
        own_server.http.get(f"/api/ui/history/{page}", headers=household).raise_for_status()
    renaming = {"url": "/api/ui/history/rename", "json": {"person": ann, "name": "Anne"}}
    own_server.http.post(**renaming, headers=household).raise_for_status()
    deleting = f"/api/ui/tables/{sound.code}/delete"
    own_server.http.post(deleting, headers=household).raise_for_status()
    imported = own_server.http.post("/api/ui/history/import", json=record, headers=household)
    assert imported.status_code == 200
    assert "Traceback" not in own_server.output.read_text()


def refusal_leaving_untouched(folder):
    before = files_in(folder)
    line = refusal("--port", 0, "--data", folder)
    assert files_in(folder) == before
    return line


def test_a_second_server_touches_nothing(own_server):
    table = own_server.table()
    assert "Another gamenight" in refusal_leaving_untouched(own_server.data)
    assert table.move(table.look()["to_act"][0], "roll").status_code == 200


@pytest.mark.parametrize("ending", ["database.close()", "os._exit(0)"], ids=["closed", "crashed"])
def test_a_newer_database_is_refused_untouched(tmp_path, ending):
    """After a crash, only the write-ahead log says that it is newer."""
    Database(tmp_path).close()
    upgrade = "database = sqlite3.connect(sys.argv[1]); database.execute('PRAGMA user_version=99')"
    script = f"import os, sqlite3, sys; {upgrade}; {ending}"
    subprocess.run([sys.executable, "-c", script, tmp_path / FILE_NAME], check=True)
    assert "newer gamenight" in refusal_leaving_untouched(tmp_path)


def test_a_file_that_is_not_a_database_is_refused_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("Milk, eggs, dice.\n" * 100)
    assert "not a database" in refusal_leaving_untouched(tmp_path)


def test_another_programs_database_is_refused_untouched(tmp_path):
    execute(tmp_path, "CREATE TABLE recipes (name)")
    assert "other program" in refusal_leaving_untouched(tmp_path)
