"""Tables made over HTTP, and devices to look at them with."""

import json
import re
from dataclasses import dataclass, field

import httpx
from playwright.sync_api import expect

PATIENCE_MS = 20_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 760}}


class Server(httpx.Client):
    def __init__(self, url, data_folder):
        super().__init__(base_url=url, timeout=PATIENCE_MS / 1000, trust_env=False)
        self.url = url
        self.data_folder = data_folder

    def ask(self, path, body=None, token=None):
        """GET, or POST if there is a body. The answer must be a success."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = self.request("GET" if body is None else "POST", path, json=body, headers=headers)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def table(self, game, players, rules=None, pace="instant", start=True):
        """A new table. Each player is a name, `{"bot": LEVEL}`, or None for an open seat."""
        seats = [player if isinstance(player, dict) else None for player in players]
        body = {"game": game, "seats": seats, "rules": rules or {}, "settings": {"pace": pace}}
        made = self.ask("/api/tables", body)
        table = Table(self, game, made["code"], made["host_token"])
        for seat, name in enumerate(players):
            if isinstance(name, str):
                path = f"/api/tables/{table.code}/seats/{seat}"
                table.tokens[seat] = self.ask(path, {"name": name})["token"]
        if start:
            table.start()
        return table


@dataclass
class Table:
    server: Server
    game: str
    code: str
    host_token: str
    tokens: dict = field(default_factory=dict)
    moves_made: int = 0

    def start(self):
        self.server.ask(f"/api/tables/{self.code}/start", {}, self.host_token)

    def snapshot(self, seat=None):
        return self.server.ask(f"/api/tables/{self.code}", token=self.tokens.get(seat))

    def play(self, seat, move):
        self.moves_made += 1
        body = {"id": f"test-{self.moves_made}", "move": move}
        return self.server.ask(f"/api/tables/{self.code}/moves", body, self.tokens[seat])

    def step(self):
        """Plays some legal move for whoever is to act. Returns the table after it."""
        seat = self.snapshot()["to_act"][0]
        return self.play(seat, self.snapshot(seat)["legal_moves"][0])


class Devices:
    """Each phone or laptop is a browser profile of its own."""

    def __init__(self, browser, server):
        self.errors = []
        self._browser = browser
        self._server = server
        self._contexts = []
        self._expected = []

    def phone(self, table=None, seats=(), host=False, **options):
        """A page at home, or at `table`, already holding `seats` and perhaps the host's token."""
        return self._open(table, seats, host, PHONE | options)

    def laptop(self, table=None, seats=(), host=False, **options):
        return self._open(table, seats, host, LAPTOP | options)

    def allow_error(self, pattern):
        """Chromium logs every refused or failed request, so a test of one must allow it."""
        self._expected.append(pattern)

    def close(self):
        for context in self._contexts:
            context.close()

    def _open(self, table, seats, host, options):
        options = {"base_url": self._server.url, "reduced_motion": "reduce"} | options
        if table and (seats or host):
            tokens = [table.host_token] * host + [table.tokens[seat] for seat in seats]
            kept = json.dumps({"game": table.game, "tokens": tokens, "visited": 0})
            storage = [{"name": f"gamenight.table.{table.code}", "value": kept}]
            origin = {"origin": self._server.url, "localStorage": storage}
            options["storage_state"] = {"cookies": [], "origins": [origin]}
        context = self._browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and self._log(message.text))
        page.on("pageerror", lambda error: self._log(str(error)))
        page.goto(f"/t/{table.code}" if table else "/")
        return page

    def _log(self, text):
        if not any(re.search(pattern, text) for pattern in self._expected):
            self.errors.append(text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def join(page, name):
    """Takes a seat from the lobby, as a guest does."""
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.get_by_role("list", name="Seats")).to_contain_text(name)


def standings(page):
    """The panel that appears when the game is over."""
    return page.get_by_role("region", name="Standings")


def code_of(page):
    page.wait_for_url(re.compile(r"/t/[A-Z]{5}$"))
    return page.url[-5:]


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )
