"""Tables made over HTTP, and devices to look at them with."""

import json
import re
from functools import cached_property

from playwright.sync_api import expect

from tests import serving
from tests.browser.moves import note_answers

PATIENCE_MS = 20_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 760}}


class Server(serving.Server):
    """For setting a scene: whatever it is asked must succeed."""

    def start(self, port=0):
        super().start(port)
        self.url = f"http://localhost:{self.port}"  # As it tells people to open it.
        self.data_folder = self.data

    @cached_property
    def household_token(self):
        return self.household()

    def ask(self, path, body=None, token=None):
        """GET, or POST if there is a body."""
        method = "GET" if body is None else "POST"
        headers = serving.bearer(token)
        return _answer(self.http.request(method, self.url + path, json=body, headers=headers))

    def table(self, game, players, rules=None, pace="instant", start=True):
        # No offer may time out under a slow test.
        settings = {"pace": pace, "countdown": 300}
        made = super().table(game, players, start, rules=rules or {}, settings=settings)
        return Table(self, game, made.code, made.host, made.tokens)


def _answer(reply):
    assert reply.is_success, reply.text
    return reply.json() if reply.content else None


class Table(serving.RemoteTable):
    def __init__(self, server, game, code, host_token, tokens=None):
        super().__init__(server, code, host_token)
        self.game, self.host_token, self.tokens = game, host_token, tokens or {}

    snapshot = serving.RemoteTable.look

    def start(self):
        _answer(self.post("start", self.host))

    def do(self, token, type, **fields):
        return _answer(self.act(token, type, **fields))

    def play(self, seat, move):
        return _answer(self.move(seat, move))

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
        """A page at home, or at `table`, already holding `seats` and perhaps the host's token.

        `token` is the browser's own, `path` is where it opens, and `kept` is more for its storage.
        """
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
        kept, path = options.pop("kept", {}), options.pop("path", None)
        if token := options.pop("token", None):
            kept = kept | {"gamenight.device": token}
        if table and (seats or host):
            tokens = [table.host_token] * host + [table.tokens[seat] for seat in seats]
            kept = kept | {f"gamenight.table.{table.code}": json.dumps({"tokens": tokens})}
        context = self._browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        page = context.new_page()
        note_answers(page)
        page.on("console", lambda message: message.type == "error" and self._log(message.text))
        page.on("pageerror", lambda error: self._log(str(error)))
        # Playwright's `storage_state` would start a whole page of its own to do this.
        with page.add_init_script(f"Object.assign(localStorage, {json.dumps(kept)})"):
            page.goto(path or (f"/t/{table.code}" if table else "/"))
        return page

    def _log(self, text):
        if not any(re.search(pattern, text) for pattern in self._expected):
            self.errors.append(text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, item):
    button(page, "Menu").click()
    button(page, item).click()


def token_of(page):
    return page.evaluate("localStorage['gamenight.device']")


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
