import logging

import pytest

from gamenight.analysis.workers import Workers
from gamenight.tables import lobby, room
from tests.server.house import House
from tests.server.local import LocalServer
from tests.serving import Server, faultless_server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that do not stop it."""
    with faultless_server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def local(tmp_path, monkeypatch, caplog):
    """Quick to start. Its dice are seeded, its bots need no processes, and it may log no error."""

    async def run_here(workers, job, *arguments):
        return job(*arguments)

    monkeypatch.setattr(Workers, "run", run_here)
    monkeypatch.setattr(lobby, "new_secret", lambda: "5eed" * 16)
    with LocalServer(tmp_path / "data") as running:
        yield running
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
def house(local):
    return House(local)


@pytest.fixture
def no_grace(monkeypatch):
    """At `local`, a host with no socket counts as away at once."""
    monkeypatch.setattr(room, "_SECONDS_HOST_MAY_BE_GONE", 0)
