"""Every action is all or nothing, and is carried out once however often it is sent."""

import sqlite3
from contextlib import ExitStack, closing
from typing import get_args

import pytest

from gamenight.family.nights import NightAction
from gamenight.server.app import ENDPOINTS
from gamenight.storage.database import FILE_NAME
from gamenight.tables.actions import AnyAction
from tests.server.actions import ACTIONS, DELETING, NOT_SAVED, Stage
from tests.server.house import House
from tests.serving import assert_refused, bearer


def test_every_action_is_tried():
    types = {each.__struct_config__.tag for each in get_args(AnyAction | NightAction)}
    posts = (each.path for each in ENDPOINTS if each.method == "POST")
    routes = {path.removeprefix("/api/ui/") for path in posts if path.startswith("/api/ui/")}
    # The odds and the warnings change nothing, and a second household token does no harm.
    changing = {path for path in routes if "actions" not in path and "odds" not in path}
    assert ACTIONS.keys() == types | changing - {"household", "games/{game}/warnings"}


def on_disk(server):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        return list(database.iterdump())


def shown(house, token):
    """Every page, but for its timers."""
    paths = [f"nights/{code}" for (code,) in house.sql("SELECT code FROM rooms")]
    paths += [f"tables/{code}" for (code,) in house.sql("SELECT code FROM tables")]
    pages = (house.server.http.get(f"/api/ui/{path}", headers=bearer(token)) for path in paths)
    return house.get("people"), [page.json() | {"host_away_in": None} for page in pages]


def send(server, request, key="once"):
    headers = bearer(request.token) | {"Idempotency-Key": key}
    body = {"content" if isinstance(request.body, str) else "json": request.body}
    return server.http.post(f"/api/ui/{request.path}", headers=headers, **body)


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_is_one_transaction_and_happens_once(house, no_grace, monkeypatch, name):
    server, writes = house.server, []
    write = server.database.write

    def state():
        return on_disk(server), shown(house, request.token)

    def fail_at_the_end(statements):
        return write([*statements, ("INSERT INTO nowhere VALUES (1)", ())])

    def assert_same_answer(again):
        if name in DELETING:
            assert again.status_code == 404
        else:
            assert again.status_code == 200, again.text
            assert (
                "code" not in (answer.json() or ()) or again.json()["code"] == answer.json()["code"]
            )

    with ExitStack() as sockets:
        request = ACTIONS[name](Stage(house, sockets))
        before = state()
        if name not in NOT_SAVED:
            monkeypatch.setattr(server.database, "write", fail_at_the_end)
            assert_refused(send(server, request), 409, "not saved")
            assert state() == before
        monkeypatch.setattr(server.database, "write", lambda it: writes.append(it) or write(it))
        answer = send(server, request).raise_for_status()
        after = state()
        assert (len(writes), after[0] != before[0]) == (name not in NOT_SAVED,) * 2
        assert_same_answer(send(server, request))
        assert state() == after
    server.restart()
    assert_same_answer(send(server, request))
    assert on_disk(server) == after[0]


def test_a_key_belongs_to_its_device(house):
    stage = Stage(house, None)
    request = stage.at_night("tables", game="par", people=[])
    assert send(house.server, request).is_success
    assert send(house.server, request._replace(token=stage.bo)).status_code == 403
    assert send(house.server, request, "twice").is_success
    assert len(stage.night.summary()["games"]) == 2


def test_a_key_that_was_used_for_one_route_does_not_answer_for_another(own_server):
    stage = Stage(House(own_server), None)
    send(own_server, stage.act_at_night("add_name", name="Gran")).raise_for_status()
    assert send(own_server, stage.at_night("tables", game="par", people=[])).is_success
