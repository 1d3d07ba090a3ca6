"""The WebSocket: a snapshot at once, and another on every change.

It also takes moves, which is not promised to other programs. A move has the body of
`POST .../moves`. Its answer is the next snapshot, or else `{"id": ..., "error": ...}`.
"""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamenight.core.errors import IllegalMove
from gamenight.server.direct import send_now_in
from gamenight.server.endpoint import MOST_TOKENS, bearer_tokens, decode
from gamenight.server.routes.public import Move
from gamenight.tables.refusals import Refusal
from gamenight.tables.snapshot import published, snapshot
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys, keys_of

# A browser cannot set a WebSocket's headers, and a URL would put its tokens in logs.
_PROTOCOL, _TOKEN_PREFIX = "gamenight", "token."
_NO_SUCH_TABLE = 4404
# Each snapshot is whole, so a device that falls this far behind can skip the oldest.
_BACKLOG = 32
_encode = msgspec.json.Encoder().encode
_MOVE = msgspec.json.Decoder(Move)


class _Follower:
    def __init__(self, socket: WebSocket, table: Table, keys: Keys) -> None:
        self.keys = keys
        self._socket = socket
        self._table = table
        self._outbox: deque[bytes] = deque(maxlen=_BACKLOG)
        self._has_mail = asyncio.Event()
        """Set until the last of the outbox has gone, so that nothing overtakes it."""
        self._send_now = send_now_in(socket.scope)

    def notify(self) -> None:
        if self._table.deleted:
            self._has_mail.set()
        else:
            self._post(_encode(published(self._table, self.keys)))

    def _post(self, text: bytes) -> None:
        if self._has_mail.is_set() or not self._send_now(text):
            self._outbox.append(text)
            self._has_mail.set()

    async def deliver(self) -> None:
        """Sends what had to wait from its own task, so that a slow phone holds up nobody else."""
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._has_mail.wait():
                while self._outbox:
                    await self._socket.send_text(self._outbox.popleft().decode())
                self._has_mail.clear()
                if self._table.deleted:
                    await self._socket.close(_NO_SUCH_TABLE, "That game has been deleted.")

    async def listen(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if message.get("text") == "ping":
                self._post(b"pong")
            else:
                await self._move(message.get("text") or message.get("bytes") or "")

    async def _move(self, data: str | bytes) -> None:
        table, sent = self._table, None
        try:
            sent = decode(data, _MOVE)
            edition = table.edition
            await table.move(self.keys, str(sent.id), sent.move, sent.seat, sent.window)
            if table.edition == edition:  # A repeated id changes nothing, but is owed an answer.
                self._post(_encode(snapshot(table, self.keys)))
        except (Refusal, IllegalMove) as refusal:
            self._post(_encode({"id": sent and sent.id, "error": str(refusal)}))


async def live(socket: WebSocket) -> None:
    offered: list[str] = socket.scope.get("subprotocols", [])[:MOST_TOKENS]
    await socket.accept(_PROTOCOL if _PROTOCOL in offered else None)
    try:
        tokens = bearer_tokens(socket)
        table = await socket.app.state.hall.table(socket.path_params["code"])
    except Refusal:
        await socket.close(_NO_SUCH_TABLE, "That table cannot be opened.")
        return
    tokens += [each[len(_TOKEN_PREFIX) :] for each in offered if each.startswith(_TOKEN_PREFIX)]
    follower = _Follower(socket, table, keys_of(tokens))
    delivering = asyncio.create_task(follower.deliver())
    table.watch(follower)
    try:
        with suppress(Refusal):
            await table.welcome_back(follower.keys)
        await follower.listen()
    finally:
        delivering.cancel()
        table.unwatch(follower)
