"""Schemathesis and some awkward values against every route of a real server: never a 500."""

import http.client
import itertools
import json
import os
import re
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from gamenight.server.app import ENDPOINTS
from tests.serving import Server, bearer, new_guest

EXAMPLES = int(os.environ.get("GAMENIGHT_FUZZ_EXAMPLES", "3"))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
ROUTES = [(each.path, each.method) for each in ENDPOINTS]
AWKWARD = [2**63, -(2**63) - 1, 10**400, -1, 1e308, "", "\0", "a\0b", "\ud800", "²", "9" * 5000]
AWKWARD_IN_ADDRESSES = [
    *("%00", "%ED%A0%80", "%FF", "%C2%B2", "%0A", "..", "-1", "nan", "inf-B", "1e999"),
    *(str(2**63), "9" * 5000),
]
LESSON_QUERIES = ("name", "stakes", "move")


class Stage:
    """A server with a table in each state and a night, and the tokens of them all."""

    def __init__(self, server):
        over = server.table("par", rules={"circuits": 1})
        over.play_out()
        pad = server.table(mode="pad")
        for entry in ("first 0", "turn 1000"):
            pad.move(None, entry).raise_for_status()
        lobby = server.table("bridge", ["Ann", "Bo", None, None], start=False)
        playing = server.table("bridge", ["Ann", "Bo", "Cy", "Di"], settings={"hints": False})
        self.server, self.tables = server, [lobby, playing, pad, over]
        self.night = server.night("Ann", "Bo", "Cy")
        self.tables.append(self.night.game("par", ["Bo", None], start=False))
        self.person = self.night.ids["Cy"]
        self.veteran = over.look()["seats"][0]["person"]
        tokens = [token for each in self.tables for token in (each.host, *each.tokens.values())]
        self.headers = bearer(",".join([*tokens, server.household()]))
        self.schema = schemathesis.openapi.from_dict(server.http.get("/api/openapi.json").json())

    def real(self, path):
        """Values for each of a path's parameters that name something."""
        values = {
            "code": [self.night.code]
            if "/nights/" in path
            else [each.code for each in self.tables],
            "game": ["qualify"],
            "seat": ["2"],
            "index": ["1"],
            "moment": ["1"],
            "name": ["meanings"],
            "lesson": ["0"],
            "scene": ["0"],
        }
        if "/lessons/" in path:
            values["game"] = ["bridge"]
        return {name: values[name] for name in re.findall(r"{(\w+)}", path)}

    def addresses(self, path):
        real = self.real(path)
        chosen = itertools.product(*real.values())
        return [path.format(**dict(zip(real, each, strict=True))) for each in chosen]

    def send(self, method, address, body=None, headers=None):
        """With a client that sends what it is given."""
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=120)
        try:
            connection.request(method, address, body, self.headers | new_guest() | (headers or {}))
            answer = connection.getresponse()
            text = answer.read()
        finally:
            connection.close()
        assert answer.status < 500, (address[:200], repr(body)[:200], headers, text)
        return answer.status


@pytest.fixture(scope="module")
def fuzzed_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzing")
    (folder / "index.html").write_text("<title>Game Night</title>")
    server = Server(folder / "data", env=os.environ | {"GAMENIGHT_CLIENT": str(folder)})
    try:
        yield server
    finally:
        server.kill()
    assert "Traceback" not in server.output.read_text()


@pytest.fixture
def stage(fuzzed_server):
    """New for each test, since a route may delete a table or give up a token."""
    return Stage(fuzzed_server)


def damaged(value):
    """`value` with each of its parts in turn made awkward."""
    yield from AWKWARD
    if isinstance(value, dict):
        yield from (value | {key: bad} for key in value for bad in damaged(value[key]))
        yield from (value | {bad: 1} for bad in AWKWARD if isinstance(bad, str))
    elif isinstance(value, list) and value:
        yield from ([bad, *value[1:]] for bad in damaged(value[0]))


TABLE, UI, NIGHT = "/api/tables/{code}", "/api/ui/tables/{code}", "/api/ui/nights/{code}"
SOMEONE = "<someone>"
"""Stands for the id of one of the night's people."""
BODIES = [
    ("/api/tables", {"game": "par", "seats": [{"name": "A"}, None], "mode": "pad"}),
    ("/api/tables", {"game": "farkle", "seats": [None, None], "rules": {"target": 500}}),
    (f"{TABLE}/moves", {"id": 1, "move": "pass", "seat": 0, "window": 1, "then": "pass"}),
    (f"{UI}/actions", {"type": "say", "text": "Hello", "seat": 0}),
    (f"{UI}/actions", {"type": "move_seat", "seat": 0, "to": 0}),
    (f"{UI}/actions", {"type": "hold_seat", "seat": 0, "bot": None}),
    (f"{UI}/actions", {"type": "ask_undo", "seat": 0, "start": 1}),
    (f"{UI}/actions", {"type": "seat_person", "person": SOMEONE}),
    (f"{UI}/actions", {"type": "set_keeper", "person": SOMEONE}),
    (f"{UI}/join", {"name": "Ed", "seat": 2}),
    (f"{UI}/latecomers", {"name": "Ed"}),
    ("/api/ui/tables", {"game": "par", "seats": [None, None], "name": "Ann", "seat": 0}),
    ("/api/nights", {"name": "Ann", "stakes": "cents"}),
    ("/api/nights/{code}/people", {"name": "Di"}),
    ("/api/nights/{code}/games", {"game": "par", "seats": [{"person": SOMEONE}, None]}),
    (f"{UI}/corrections", {"index": 1, "was": "turn 1000", "move": "turn 1000"}),
    (f"{NIGHT}/join", {"name": "Di"}),
    (f"{NIGHT}/tables", {"game": "par", "people": [SOMEONE], "keeper": None}),
    (f"{NIGHT}/actions", {"type": "rename", "person": SOMEONE, "name": "Di"}),
    (f"{NIGHT}/actions", {"type": "claim", "persons": [SOMEONE]}),
    (f"{NIGHT}/actions", {"type": "answer_claim", "number": "1", "admit": True}),
    (f"{NIGHT}/actions", {"type": "add_name", "name": "Di"}),
    (f"{NIGHT}/actions", {"type": "go_home", "person": SOMEONE}),
    (f"{NIGHT}/actions", {"type": "move_up", "person": SOMEONE}),
    ("/api/ui/household", {"code": "B"}),
    ("/api/ui/history/rename", {"person": SOMEONE, "name": "Somebody"}),
    ("/api/ui/history/join", {"person": SOMEONE, "into": SOMEONE}),
    ("/api/ui/history/part", {"person": SOMEONE}),
    ("/api/ui/games/{game}/saved-rules", {"name": "Ours", "rules": {}, "table": "BCDFG"}),
    ("/api/ui/odds/farkle/calculator", {"rules": {}, "position": {"dice": "7"}}),
]


@pytest.mark.parametrize(("path", "body"), BODIES)
def test_awkward_bodies(stage, path, body):
    for address, bad in itertools.product(stage.addresses(path), damaged(body)):
        stage.send("POST", address, json.dumps(bad).replace(SOMEONE, stage.person))


def test_awkward_messages(stage):
    move = {"id": 1, "move": "nonsense", "seat": 0, "window": 1, "then": "pass"}
    messages = [*map(json.dumps, damaged(move)), b"\xff", "", "[" * 5000]
    for place in [*stage.tables, stage.night]:
        with place.live(headers=stage.headers, max_queue=None) as socket:
            for message in [*messages, "ping"]:
                socket.send(message)
            assert "pong" in iter(lambda: socket.recv(120), None)


def test_awkward_paths_and_queries(stage):
    for (path, method), bad in itertools.product(ROUTES, AWKWARD_IN_ADDRESSES):
        for name in stage.real(path):
            for address in stage.addresses(path.replace(f"{{{name}}}", bad)):
                stage.send(method, address, '{"name": "Ed"}' if method == "POST" else None)
        if "/history/" in path:
            for name in ("older", "person", "id", "again"):
                stage.send(method, f"{path}?{name}={bad}")
            stage.send(method, f"{path}?older={bad}%20{bad}")
        if "/lessons/" in path:
            for address, name in itertools.product(stage.addresses(path), LESSON_QUERIES):
                stage.send(method, f"{address}?{name}={bad}")
        if path.endswith(("/undo", "/hint", "/lookups/{name}")):
            for address in stage.addresses(path):
                stage.send(method, f"{address}?seat={bad}")


@pytest.mark.parametrize("bad", AWKWARD_IN_ADDRESSES, ids=lambda bad: bad[:20])
def test_awkward_pages(stage, bad):
    for address in (f"/{bad}", f"/{bad}.js", f"/assets/{bad}/a.js", f"/index.html/{bad}.js"):
        assert stage.send("GET", address) in (200, 400, 404)


@pytest.mark.parametrize(
    "name",
    [
        *("Host", "Origin", "Authorization", "X-Forwarded-For"),
        *("Range", "If-Modified-Since", "Idempotency-Key"),
    ],
)
def test_awkward_headers(stage, name):
    values = [b"", b"\0", b"\xed\xa0\x80", b"[", b"[::", b"a:b", b"9" * 5000, b"Bearer \xff,,"]
    values += [b"bytes=" + b"9" * 5000 + b"-", b"Mon, 1 Jan 99999999999999999999 00:00:00 GMT"]
    for value in values:
        for address in ("/", stage.addresses(f"{UI}/qr.svg")[0], "/api/ui/history/games"):
            stage.send("GET", address, headers={name: value})
        stage.send("POST", "/api/ui/nights", "{}", {name: value})


@pytest.mark.parametrize(("path", "method"), ROUTES)
def test_schemathesis(stage, path, method):
    operation, real = stage.schema[path][method], stage.real(path)
    modes = [GenerationMode.POSITIVE]
    if has_body := "requestBody" in operation.definition.raw:
        modes.append(GenerationMode.NEGATIVE)
    statuses = set()

    @settings(
        max_examples=EXAMPLES * (5 if has_body else 1),
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    def attempt(case):
        made_up = dict(case.path_parameters or {})
        for chosen in itertools.product(*real.values()):
            case.path_parameters = dict(zip(real, chosen, strict=True))
            answer = case.call(stage.server.url, headers=stage.headers | new_guest(), timeout=120)
            case.validate_response(answer, checks=CHECKS)
            statuses.add(answer.status_code)
        if made_up:
            stage.send(method, path.format(**{k: quote(str(v)) for k, v in made_up.items()}))

    attempt()
    if "/history/" in path:
        real_people = json.dumps({"person": stage.veteran, "into": stage.veteran, "name": "Ann"})
        statuses.add(stage.send(method, f"{path}?id={stage.veteran}", real_people))
    assert statuses - {401, 404, 429}, "It never got past the door."
