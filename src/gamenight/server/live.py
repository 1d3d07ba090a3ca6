"""The WebSockets of a table and of a night: all that a device may see, at once and on every change.

A table's also takes moves, which have the body of `POST .../moves` and get the same answer. A
refusal is `{"id": ..., "error": ...}`.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from gamenight.core.errors import IllegalMove
from gamenight.family.night_view import night_info
from gamenight.people.tokens import Keys, keys_of
from gamenight.refusals import Refusal
from gamenight.server.call import PROTOCOL, offered_tokens
from gamenight.server.endpoint import decode
from gamenight.tables import handover
from gamenight.tables.moves import Move, make_move
from gamenight.tables.registry import Registry
from gamenight.tables.room import Room
from gamenight.tables.snapshot import published, snapshot
from gamenight.tables.table import Table

_NOT_FOUND = 4404
_GONE = b"gone"
_CLOSE = {"type": "websocket.close", "code": _NOT_FOUND, "reason": "That has been deleted."}
# Each snapshot is whole, so a device that falls this far behind can skip the oldest.
_BACKLOG = 32
_encode = msgspec.json.Encoder().encode
_MOVE = msgspec.json.Decoder(Move)


class Live:
    """A socket's route. It is plain ASGI, as every snapshot passes this way."""

    def __init__(self, find: Callable[[Registry, str], Awaitable[Table | Room]]) -> None:
        self._find = find

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        await socket.accept(PROTOCOL if PROTOCOL in scope.get("subprotocols", ()) else None)
        try:
            keys = keys_of(offered_tokens(scope))
            followed = await self._find(socket.app.state.registry, socket.path_params["code"])
        except Refusal:
            await socket.close(_NOT_FOUND, "That cannot be opened.")
        else:
            await _Follower(followed, keys, send).follow(receive)


class _Follower:
    def __init__(self, followed: Table | Room, keys: Keys, send: Send) -> None:
        self.keys = keys
        self._followed, self._send = followed, send
        self._outbox: deque[bytes] = deque(maxlen=_BACKLOG)
        self._loop = asyncio.get_running_loop()
        self._mail = self._loop.create_future()

    def notify(self) -> None:
        followed = self._followed
        if followed.deleted:
            self._post(_GONE)
        elif isinstance(followed, Table):
            self._post(published(followed, self.keys))
        else:
            self._post(_encode(night_info(followed, self.keys)))

    async def follow(self, receive: Receive) -> None:
        followed, delivering = self._followed, asyncio.create_task(self._deliver())
        table = followed if isinstance(followed, Table) else None
        followed.watch(self)
        try:
            if table and handover.is_held_for(table, self.keys):
                with suppress(Refusal):
                    await table.room.change(partial(handover.welcome_back, table=table))
            while (message := await receive())["type"] == "websocket.receive":
                if message.get("text") == "ping":
                    self._post(b"pong")
                elif table:
                    await self._move(table, message.get("text") or message.get("bytes") or "")
        finally:
            delivering.cancel()
            followed.unwatch(self)

    def _post(self, text: bytes) -> None:
        self._outbox.append(text)
        if not self._mail.done():
            self._mail.set_result(None)

    async def _deliver(self) -> None:
        """Sends from its own task, so that a slow phone holds up nobody else."""
        # The other end may have gone already.
        with suppress(OSError, RuntimeError):
            while True:
                await self._mail
                while self._outbox:
                    if (text := self._outbox.popleft()) is _GONE:
                        await self._send(_CLOSE)
                        return
                    await self._send({"type": "websocket.send", "text": text.decode()})
                self._mail = self._loop.create_future()

    async def _move(self, table: Table, data: str | bytes) -> None:
        sent = None
        try:
            sent = decode(data, _MOVE)
            played, notice = await make_move(table, self.keys, sent)
            if not played:  # Nothing was published, but an answer is owed.
                self._post(_encode(replace(snapshot(table, self.keys), notice=notice)))
        except (Refusal, IllegalMove) as refusal:
            self._post(_encode({"id": sent and sent.id, "error": str(refusal)}))
