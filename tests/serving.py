"""A real server process, and a plain HTTP client for its tables and nights."""

import itertools
import json
import re
import secrets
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


def new_device():
    """A token such as a browser makes for itself."""
    return secrets.token_urlsafe(24)


def new_guest():
    """The header with which a proxy on this computer reports someone not seen before."""
    return {"X-Forwarded-For": f"2001:db8:{next(_guests):x}::1"}


def assert_refused(response, status, words):
    assert response.status_code == status
    assert words in response.json()["error"]


def receive(socket):
    return json.loads(socket.recv(30))


def hear(socket, condition):
    """The next message that meets the condition."""
    while not condition(heard := receive(socket)):
        pass
    return heard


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

    def start(self, port=0):
        with self.output.open("w") as output:
            command = [*COMMAND, "--port", str(port), "--data", str(self.data), *self._arguments]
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

    def ui_post(self, path, token=None, **body):
        return self.http.post(f"/api/ui/{path}", json=body, headers=bearer(token))

    def socket(self, path, token=None, headers=None, **options):
        url, headers = f"ws://127.0.0.1:{self.port}{path}", bearer(token) | (headers or {})
        return connect(url, additional_headers=headers, proxy=None, **options)

    def night(self, host="Ann", *guests, stakes="cents"):
        """Each guest joins with a device of their own. A `host` of None does not play."""
        made = self.http.post("/api/nights", json={"name": host, "stakes": stakes})
        night = RemoteNight(self, made.raise_for_status().json()["code"], made.json()["token"])
        if host is not None:
            night.tokens[host] = night.host
        for name in guests:
            night.join(name)
        return night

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
        url = f"/api/ui/tables/{self.code}/{path}".rstrip("/")
        return self.server.http.get(url, headers=bearer(token))

    def ui_post(self, path, token=None, **body):
        return self.server.ui_post(f"tables/{self.code}/{path}", token, **body)

    def act(self, token, type, **fields):
        return self.ui_post("actions", token, type=type, **fields)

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

    def live(self, token=None, headers=None, **options):
        return self.server.socket(f"/api/tables/{self.code}/live", token, headers, **options)


class RemoteNight:
    """People are given by name here, and sent by id."""

    def __init__(self, server, code, host):
        self.server, self.code, self.host = server, code, host
        self.tokens = {}
        """By name."""

    def post(self, path, token=None, **body):
        url = f"/api/nights/{self.code}/{path}"
        return self.server.http.post(url, json=body, headers=bearer(token))

    def summary(self):
        return self.server.http.get(f"/api/nights/{self.code}").raise_for_status().json()

    def ui(self, path="", token=None):
        url = f"/api/ui/nights/{self.code}/{path}".rstrip("/")
        return self.server.http.get(url, headers=bearer(token))

    def ui_post(self, path, token=None, **body):
        return self.server.ui_post(f"nights/{self.code}/{path}", token, **body)

    def act(self, token, type, **fields):
        return self.ui_post("actions", token, type=type, **fields)

    def look(self, token=None):
        return self.ui(token=token).raise_for_status().json()

    def live(self, token=None, headers=None, **options):
        return self.server.socket(f"/api/ui/nights/{self.code}/live", token, headers, **options)

    @property
    def ids(self):
        """By name, with those who have gone home."""
        return {each["name"]: each["id"] for each in self.ui("people").json()}

    def names(self):
        return [person["name"] for person in self.look()["people"]]

    def balances(self):
        return {each["name"]: each["cents"] for each in self.look()["ledger"]["balances"]}

    def join(self, name, device=None):
        """Gives their token, which is `device` if they come as a browser that has one."""
        post = self.ui_post if device else self.post
        path = "join" if device else "people"
        self.tokens[name] = post(path, device, name=name).raise_for_status().json()["token"]
        return self.tokens[name]

    def game(self, game="farkle", seats=None, start=True, **body):
        """Each seat is a name, `{"bot": level}`, or None to leave it open. By default, everyone."""
        ids, seats = self.ids, seats or self.names()
        plans = [{"person": ids[seat]} if isinstance(seat, str) else seat for seat in seats]
        made = self.post("games", self.host, game=game, seats=plans, **body)
        assert made.status_code == 200, made.text
        table = RemoteTable(self.server, made.json()["code"], self.host)
        for number, seat in enumerate(seats):
            if isinstance(seat, str):
                table.tokens[number] = self.tokens.get(seat, self.host)
        if start:
            table.post("start", self.host).raise_for_status()
        return table

    def won_by_first(self, *names):
        """A finished Farkle pad, on which the first of them wins 25 cents from each other."""
        pad = self.game("farkle", names, mode="pad")
        for entry in ["first 0", "turn 10000"] + ["turn 0"] * (len(pad.tokens) - 1):
            pad.move(None, entry).raise_for_status()
        return pad
