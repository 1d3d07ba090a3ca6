"""The real application in this process, and the phones that talk to it."""

import itertools
from contextlib import ExitStack, closing
from functools import partial

import httpx
from starlette.testclient import TestClient

from gamenight.server.app import create_app
from gamenight.storage.database import Database

_CLIENT = ("127.0.0.1", 1)


class House:
    def __init__(self, folder):
        self._folder = folder
        self._numbers = itertools.count()
        self.sockets = {}
        self.open()

    def open(self):
        self._held = ExitStack()
        self._read = {}
        """Answers since anything last happened. The invariants ask for the same ones many times."""
        database = self._held.enter_context(closing(Database(self._folder)))
        app = create_app(database, lan=False, port=0, household_code="CODE")
        self.http = self._held.enter_context(TestClient(app, client=_CLIENT))
        # The test client changes threads eight times in a request, and this only once.
        transport = httpx.ASGITransport(app, client=_CLIENT)
        self._reader = httpx.AsyncClient(transport=transport, base_url=self.http.base_url)

    def close(self):
        for phone in list(self.sockets):
            self.hang_up(phone)
        self._held.close()

    def new_phone(self):
        return f"phone-{next(self._numbers):032}"

    def connect(self, phone, night):
        self._read.clear()
        held = self.sockets[phone] = ExitStack()
        path, protocols = f"/api/ui/nights/{night}/live", ["gamenight", f"token.{phone}"]
        held.enter_context(self.http.websocket_connect(path, protocols)).receive_json()

    def hang_up(self, phone):
        self._read.clear()
        self.sockets.pop(phone).close()

    def get(self, path, phone=None):
        if (path, phone) not in self._read:
            headers = {"Authorization": f"Bearer {phone}"} if phone else {}
            answer = self.http.portal.call(partial(self._reader.get, path, headers=headers))
            self._read[path, phone] = answer.raise_for_status()
        return self._read[path, phone].json()

    def request(self, path, phone, body):
        """A POST that can be sent again, as a phone would after losing the answer."""
        headers = {"Authorization": f"Bearer {phone}", "Idempotency-Key": str(next(self._numbers))}

        def send():
            self._read.clear()
            return self.http.post(path, json=body, headers=headers)

        return send
