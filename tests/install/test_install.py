"""The package, really built and installed, serves its page and plays."""

import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest


def test_a_git_url_installs_with_no_node(project, python, no_node):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", project)
    run("git", "-C", project, "add", ".")
    run("git", "-C", project, *author, "commit", "--no-gpg-sign", "--message", "Everything")
    run(sys.executable, "-m", "pip", "--python", python, "install", f"git+{project.as_uri()}")
    shutil.rmtree(project / "src")

    with serving(python) as http:
        assert_serves_the_page(http)
        assert_plays_a_move(http)


def test_a_wheel_built_from_the_sdist_installs(project, python):
    run(sys.executable, "-m", "build", "--outdir", "dist", project)
    (wheel,) = Path("dist").glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", wheel)
    shutil.rmtree(project / "src")

    with serving(python) as http:
        assert_serves_the_page(http)
        assert_plays_a_move(http)


def run(*command):
    subprocess.run(command, check=True, timeout=480)


@contextmanager
def serving(python):
    program = shutil.which("gamenight", path=Path(python).parent)
    log = Path("server.txt")
    with log.open("w") as output:
        command = [program, "serve", "--port", "0", "--data", "data"]
        server = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT)
    try:
        with httpx.Client(base_url=address_in(log, server), timeout=60, trust_env=False) as http:
            yield http
    finally:
        server.kill()
        server.wait()


def address_in(log, server):
    deadline = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < deadline:
        if found := re.search(rb"(http://localhost:\d+)\D", log.read_bytes()):
            return found[1].decode()
        time.sleep(0.05)
    pytest.fail(f"The server did not start:\n{log.read_text(errors='replace')}")


def assert_serves_the_page(http):
    page = http.get("/").raise_for_status().text
    for kind, suffix in (("javascript", "js"), ("css", "css")):
        asset = re.search(rf'"(/assets/[^"]+\.{suffix})"', page)
        assert asset, page
        assert kind in http.get(asset[1]).raise_for_status().headers["content-type"]


def assert_plays_a_move(http):
    def call(method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = http.request(method, f"/api/tables{path}", headers=headers, json=body or None)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    created = call("POST", "", game="farkle", seats=[None, None])
    table = f"/{created['code']}"
    tokens = [call("POST", f"{table}/seats/{n}", name=f"Player {n}")["token"] for n in (0, 1)]
    call("POST", f"{table}/start", created["host_token"])
    token = next(token for token in tokens if call("GET", table, token)["legal_moves"])
    before = call("GET", table, token)
    after = call("POST", f"{table}/moves", token, id="first", move=before["legal_moves"][0])
    assert after["seq"] > before["seq"]
