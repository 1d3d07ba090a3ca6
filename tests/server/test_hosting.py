"""The nginx configuration in docs/hosting.md, run by nginx itself."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.sync.client import connect

from gamenight.server.limits import WRONG_CODES
from tests.serving import Server, bearer, wait_for

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
NAME = "games.example.org"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

pytestmark = pytest.mark.skipif(not (NGINX or os.environ.get("CI")), reason="nginx is absent")


def configuration(folder, port, upstream):
    """The page's, with only its ports and its certificate's folder changed."""
    site = re.search(r"```nginx\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "/etc/ssl/gamenight": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return (
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f" http {{ access_log off; {scratch}\n{site} }}"
    )


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    assert NGINX, "CI must install nginx."
    folder = tmp_path_factory.mktemp("proxy")
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        f" -subj /CN={NAME} -addext subjectAltName=DNS:{NAME},IP:127.0.0.1"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    (folder / "index.html").write_text("<title>Game Night</title>")
    server = Server(folder / "data", env=os.environ | {"GAMENIGHT_CLIENT": str(folder)})
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(configuration(folder, port, server.port))
    nginx = subprocess.Popen([NGINX, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"])
    try:
        wait_for(lambda: nginx.poll() is not None or (folder / "pid").exists())
        assert nginx.poll() is None
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        yield SimpleNamespace(server=server, port=port, trust=trust, site=f"{NAME}:{port}")
    finally:
        nginx.terminate()
        nginx.wait()
        server.kill()


def browser(proxy, address="127.0.0.1"):
    """It connects on loopback, and sends the headers of a page at the site's own name."""
    return httpx.Client(
        base_url=f"https://127.0.0.1:{proxy.port}",
        headers={"Host": proxy.site, "Origin": f"https://{proxy.site}"},
        transport=httpx.HTTPTransport(verify=proxy.trust, local_address=address),
        trust_env=False,
        timeout=60,
    )


def test_the_page_an_invitation_a_move_and_the_socket(proxy):
    table = proxy.server.table()
    token = table.tokens[table.look()["to_act"][0]]
    with (
        browser(proxy) as http,
        connect(
            f"wss://{proxy.site}/api/tables/{table.code}/live",
            sock=socket.create_connection(("127.0.0.1", proxy.port)),
            ssl=proxy.trust,
            origin=f"https://{proxy.site}",
            subprotocols=["gamenight", f"token.{token}"],
        ) as live,
    ):
        page = http.get(f"/t/{table.code}")
        assert "Game Night" in page.text
        assert "Content-Security-Policy" in page.headers
        invitation = http.get(f"/api/ui/tables/{table.code}/invite").json()
        assert invitation == {"url": f"https://{proxy.site}/t/{table.code}", "reachable": True}
        assert json.loads(live.recv(60))["legal_moves"] == ["roll"]
        move = {"id": "a", "move": "roll"}
        moved = http.post(f"/api/tables/{table.code}/moves", json=move, headers=bearer(token))
        assert json.loads(live.recv(60))["seq"] == moved.json()["seq"]


def test_the_largest_record_gets_through_and_history_stays_shut(proxy):
    with browser(proxy) as http:
        assert http.get("/api/ui/history/games").status_code == 401
        household = bearer(proxy.server.household())
        answer = http.post("/api/ui/history/import", content=b" " * 2**21, headers=household)
        assert answer.json() == {"error": "This file is empty."}


def test_a_guest_is_known_by_the_address_that_the_proxy_saw(proxy):
    table = proxy.server.table()
    with browser(proxy, "127.0.0.2") as guesser, browser(proxy, "127.0.0.3") as relative:
        for number in range(WRONG_CODES.burst + 20):
            claim = {"X-Forwarded-For": f"192.0.2.{number}"}
            answer = guesser.get(f"/api/tables/{number:05}", headers=claim)
        assert answer.status_code == 429
        assert relative.get(f"/api/tables/{table.code}").is_success
