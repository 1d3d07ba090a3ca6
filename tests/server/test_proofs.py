"""The records that a real table serves, checked by `gamenight verify`."""

import json

from tests.serving import RemoteTable, bearer
from tests.stored import verify


def test_a_table_verifies_after_an_undo_a_restart_and_an_import(own_server):
    table = own_server.table("par", start=False, rules={"circuits": 1, "first_by": "roll"})
    promised, seeds = table.look()["commitment"], ["a" * 32, "b" * 32]
    for seat, seed in enumerate(seeds):
        table.act(table.tokens[seat], "add_seed", seed=seed).raise_for_status()
    table.post("start", table.host).raise_for_status()
    table.act(table.tokens[0], "add_seed", seed="c" * 32)  # Too late to count.
    (seat,) = table.look()["to_act"]
    table.move(seat, "bet 5").raise_for_status()
    table.act(table.tokens[seat], "ask_undo", seat=seat).raise_for_status()
    table.act(table.tokens[1 - seat], "answer_undo", agree=True).raise_for_status()
    table.move(seat, "bet 4").raise_for_status()
    table.move(seat, "roll").raise_for_status()
    assert "not revealed" in verify(table.get("record").json()).stderr
    own_server.restart()
    table.play_out()
    record = table.ui("record.json").json()
    assert json.loads(verify(record, "--json", "--commitment", promised).stdout)["seeds"] == seeds

    def imported(record):
        url, household = "/api/ui/history/import?again=yes", bearer(own_server.household())
        code = own_server.http.post(url, json=record, headers=household).json()["code"]
        return RemoteTable(own_server, code, None).get("record").json()

    assert imported(record) == record
    assert "fairness" not in imported(record | {"fairness": record["fairness"] | {"seeds": []}})
