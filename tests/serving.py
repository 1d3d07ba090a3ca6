"""A real server process, and a plain HTTP client for its tables."""

import itertools
import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

COMMAND = [sys.executable, "-m", "gamenight", "serve"]
_move_ids = itertools.count()
_guests = itertools.count(1)


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.02)
    return value


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def new_guest():
    """The header with which a proxy on this computer reports someone not seen before."""
    return {"X-Forwarded-For": f"2001:db8:{next(_guests):x}::1"}


def assert_refused(response, status, words):
    assert response.status_code == status
    assert words in response.json()["error"]


def receive(socket):
    return json.loads(socket.recv(30))


def household_code_in(output):
    """The code that a server printed to the file `output`."""
    return wait_for(lambda: re.search(r"History, is (\S+)\n", output.read_text("utf-8")))[1]


class Server:
    def __init__(self, data, *arguments, **popen):
        self.data, self._arguments, self._popen = data, arguments, popen
        self.output = data.parent / f"{data.name}.log"
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        with self.output.open("w") as output:
            command = [*COMMAND, "--port", "0", "--data", str(self.data), *self._arguments]
            self.process = subprocess.Popen(
                command, stdout=output, stderr=subprocess.STDOUT, **self._popen
            )

        def announced():
            assert self.process.poll() is None, self.output.read_text()
            return re.search(r"http://localhost:(\d+)\n", self.output.read_text())

        self.port = int(wait_for(announced)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        self.http.get("/api/health").raise_for_status()

    def household(self):
        """A new token for the household."""
        body = {"code": household_code_in(self.output)}
        return self.http.post("/api/ui/household", json=body).raise_for_status().json()["token"]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.http.close()

    def restart(self):
        self.kill()
        self.start()

    def table(self, game="farkle", seats=("Ann", "Bo"), start=True, **body):
        """Each seat is a name, `{"bot": level}`, or None to leave it open."""
        plans = [None if isinstance(seat, str) else seat for seat in seats]
        made = self.http.post("/api/tables", json={"game": game, "seats": plans, **body})
        assert made.status_code == 200, made.text
        table = RemoteTable(self, made.json()["code"], made.json()["host_token"])
        for number, seat in enumerate(seats):
            if isinstance(seat, str):
                table.tokens[number] = table.post(f"seats/{number}", name=seat).json()["token"]
        if start:
            table.post("start", table.host).raise_for_status()
        return table


@contextmanager
def faultless_server(data):
    """A server that must have logged no exception by the time it is stopped."""
    with Server(data) as server:
        yield server
    assert "Traceback" not in server.output.read_text()


class RemoteTable:
    def __init__(self, server, code, host):
        self.server, self.code, self.host = server, code, host
        self.tokens = {}

    def post(self, path, token=None, **body):
        url = f"/api/tables/{self.code}/{path}"
        return self.server.http.post(url, json=body, headers=bearer(token))

    def get(self, path="", token=None):
        url = f"/api/tables/{self.code}/{path}".rstrip("/")
        return self.server.http.get(url, headers=bearer(token))

    def ui(self, path, token=None):
        return self.server.http.get(f"/api/ui/tables/{self.code}/{path}", headers=bearer(token))

    def act(self, token, type, **fields):
        url = f"/api/ui/tables/{self.code}/actions"
        return self.server.http.post(url, json={"type": type, **fields}, headers=bearer(token))

    def look(self, seat=None):
        return self.get(token=self.tokens.get(seat)).raise_for_status().json()

    def move(self, seat, move, id=None, **fields):
        token = self.host if seat is None else self.tokens[seat]
        return self.post("moves", token, id=id or f"m{next(_move_ids)}", move=move, **fields)

    def play_out(self, choose=lambda moves: moves[-1]):
        """Move for every person until the game is over, and return the last snapshot."""

        def step():
            while not (now := self.look())["result"]["over"]:
                people = [seat for seat in now["to_act"] if seat in self.tokens]
                if not people:
                    return None
                if moves := self.look(people[0])["legal_moves"]:
                    self.move(people[0], choose(moves))
            return now

        return wait_for(step, 120)

    @contextmanager
    def live(self, token=None, headers=None, **options):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.code}/live"
        headers = bearer(token) | (headers or {})
        with connect(url, additional_headers=headers, proxy=None, **options) as socket:
            yield socket
