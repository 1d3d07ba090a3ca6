import json
import subprocess
import sys

import pytest

from tests.serving import COMMAND, wait_for


def refusal(*arguments):
    ran = subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=60
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    (line,) = ran.stderr.splitlines()
    return line


def test_tables_carry_on_after_a_kill_bots_included(own_server):
    people = own_server.table("par")
    seat = people.look()["to_act"][0]
    people.move(seat, "bet 5")
    before = people.move(seat, "roll", id="once").json()
    bots = own_server.table(
        "par", [{"bot": "casual"}] * 2, start=False, settings={"pace": "relaxed"}
    )
    with bots.live() as watching:
        watching.recv(30)
        bots.post("start", bots.host)
        assert json.loads(watching.recv(30))["status"] == "playing"
        own_server.restart()
    again = people.move(seat, "roll", id="once").json()
    assert again | {"host_away_in": 0} == before | {"host_away_in": 0}
    wait_for(lambda: bots.look()["result"]["over"])


@pytest.mark.skipif(sys.platform == "win32", reason="There, terminating a process kills it.")
def test_a_server_stops_cleanly_in_the_middle_of_a_solve(own_server):
    seats, slow_to_solve = [{"bot": "expert"}] * 2, {"target": 20_000, "straight": 2_450}
    table = own_server.table("farkle", seats, rules=slow_to_solve)
    assert table.look()["status"] == "playing"
    own_server.process.terminate()
    assert own_server.process.wait(10) == 0
    assert own_server.output.read_text().endswith("stops the table.\n")


def test_a_port_in_use_is_one_line(server, tmp_path):
    assert f"Port {server.port} is in use" in refusal("--port", server.port, "--data", tmp_path)


def test_a_folder_that_cannot_be_written_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in refusal("--port", 0, "--data", tmp_path / "file" / "data")
    assert "it is a file" in refusal("--port", 0, "--data", tmp_path / "file")


def test_a_second_server_on_one_folder_is_refused(server):
    assert "Another gamenight" in refusal("--port", 0, "--data", server.data)
