import pytest

from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that do not stop it."""
    running = Server(tmp_path_factory.mktemp("shared") / "data")
    yield running
    running.kill()
    assert "Traceback" not in running.output.read_text()


@pytest.fixture
def own_server(tmp_path):
    running = Server(tmp_path / "data")
    yield running
    running.kill()
