"""The package, really built and installed, serves its page and plays."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import serving


@pytest.fixture
def serve_installed(python, tmp_path, monkeypatch, request):
    """Starts the `gamenight` command of the new venv."""

    def start():
        program = shutil.which("gamenight", path=Path(python).parent)
        monkeypatch.setattr(serving, "COMMAND", [program, "serve"])
        server = serving.Server(tmp_path / "data")
        request.addfinalizer(server.kill)
        return server

    return start


def test_a_git_url_installs_with_no_node(project, python, no_node, serve_installed):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", project)
    run("git", "-C", project, "add", ".")
    run("git", "-C", project, *author, "commit", "--no-gpg-sign", "--message", "Everything")
    run(sys.executable, "-m", "pip", "--python", python, "install", f"git+{project.as_uri()}")
    shutil.rmtree(project / "src")

    server = serve_installed()
    assert_serves_the_page(server.http)
    assert_plays_a_move(server.table("farkle"))


def test_a_wheel_built_from_the_sdist_installs(project, python, serve_installed):
    run(sys.executable, "-m", "build", "--outdir", "dist", project)
    (wheel,) = Path("dist").glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", wheel)
    shutil.rmtree(project / "src")

    server = serve_installed()
    assert_serves_the_page(server.http)
    assert_plays_a_move(server.table("farkle"))
    assert server.http.get("/api/ui/lessons/par/0").raise_for_status().json()["steps"]


def run(*command):
    subprocess.run(command, check=True, timeout=480)


def assert_serves_the_page(http):
    page = http.get("/").raise_for_status().text
    for kind, suffix in (("javascript", "js"), ("css", "css")):
        asset = re.search(rf'"(/assets/[^"]+\.{suffix})"', page)
        assert asset, page
        assert kind in http.get(asset[1]).raise_for_status().headers["content-type"]


def assert_plays_a_move(table):
    (seat,) = table.look()["to_act"]
    before = table.look(seat)
    after = table.move(seat, before["legal_moves"][0]).raise_for_status().json()
    assert after["seq"] > before["seq"]
