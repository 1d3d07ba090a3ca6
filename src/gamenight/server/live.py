"""The WebSockets of a table and of a night: all that a device may see, at once and on every change.

A table's also takes moves, which have the body of `POST .../moves`. The answer is the same, with
the move's `id`. A refusal is `{"id": ..., "error": ...}`.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from gamenight.core.errors import IllegalMove
from gamenight.people.tokens import Keys, keys_of
from gamenight.refusals import Refusal
from gamenight.server.call import PROTOCOL, offered_tokens
from gamenight.server.eager import run_eagerly
from gamenight.server.endpoint import decode, refusal_response
from gamenight.server.followers import GONE, Followed, Follower, News, night_or_stage, whole
from gamenight.server.visitors import SlowDown, Visitor
from gamenight.tables.moves import Move, make_move
from gamenight.tables.registry import Registry
from gamenight.tables.room import Room
from gamenight.tables.snapshot import snapshot
from gamenight.tables.table import Table

_CHANGES = "changes"
"""Our page offers this subprotocol. A snapshot may then leave out fields that are as they were."""
_NOT_FOUND, _TOO_FAST = 4404, 4429
_CLOSE = {"type": "websocket.close", "code": _NOT_FOUND, "reason": "That has been deleted."}
_MOVE = msgspec.json.Decoder(Move)


class Live:
    """A socket's route. It is plain ASGI, as every move and every snapshot passes this way."""

    def __init__(self, find: Callable[[Registry, str], Awaitable[Table | Room]]) -> None:
        self._find = find
        self._courier = _Courier()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        protocol = PROTOCOL if PROTOCOL in scope.get("subprotocols", ()) else None
        try:
            keys = keys_of(offered_tokens(scope))
            found = await self._find(socket.app.state.registry, socket.path_params["code"])
            followed: Followed = found
            if isinstance(found, Room):
                followed = night_or_stage(found, socket.query_params.get("stage", ""))
            follower = _Socket(followed, keys, scope, send, self._courier)
        except SlowDown as refusal:
            await refusal_response(refusal)(scope, receive, send)
            return
        except Refusal:
            await socket.accept(protocol)
            await socket.close(_NOT_FOUND, "That cannot be opened.")
            return
        try:
            await socket.accept(protocol)
            await follower.arrive()
            # In a task of its own, so that each move does not resume all the middleware too.
            await asyncio.create_task(follower.listen(receive))
        except SlowDown as refusal:
            with suppress(RuntimeError):
                await socket.close(_TOO_FAST, str(refusal))
        finally:
            follower.leave()


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class _Courier:
    """Delivers all that was posted in one turn of the event loop, in a single round."""

    def __init__(self) -> None:
        self._round: list[_Socket] = []

    def call_for(self, socket: "_Socket") -> None:
        if not self._round:
            asyncio.get_running_loop().call_soon(self._go_round)
        self._round.append(socket)

    def _go_round(self) -> None:
        sockets, self._round = self._round, []
        for socket in sockets:
            socket.deliver()


class _Socket(Follower):
    def __init__(
        self, followed: Followed, keys: Keys, scope: Scope, send: Send, courier: _Courier
    ) -> None:
        self._visitor: Visitor = scope["visitor"]
        super().__init__(followed, keys, self._visitor)
        self._send, self._courier = send, courier
        self._takes_changes = _CHANGES in scope.get("subprotocols", ())
        self._lasting: str | None = None
        """That part of the last message, if the other end keeps it."""
        self._sending: asyncio.Task[None] | None = None

    def post(self, message: News) -> None:
        self.outbox.append(message)
        self._courier.call_for(self)

    def leave(self) -> None:
        super().leave()
        self.outbox.clear()
        if self._sending:
            self._sending.cancel()

    def deliver(self) -> None:
        """Only a slow phone costs a task, in which it holds up nobody else."""
        if self.outbox and (self._sending is None or self._sending.done()):
            self._sending = run_eagerly(self._send_all())

    async def _send_all(self) -> None:
        try:
            while self.outbox:
                text = self._text_of(self.outbox.popleft())
                await self._send(
                    _CLOSE if text is GONE else {"type": "websocket.send", "text": text}
                )
        except (OSError, RuntimeError):
            self.outbox.clear()  # The other end has gone.

    def _text_of(self, message: News) -> str:
        if isinstance(message, str) or not self._takes_changes:
            self._lasting = None
        elif message[0] is self._lasting:
            return f"{{{message[1]}}}"
        else:
            self._lasting = message[0]
        return whole(message)

    async def listen(self, receive: Receive) -> None:
        while (message := await receive())["type"] == "websocket.receive":
            self._visitor.count_request(player=self.is_player)
            if (text := message.get("text")) == "ping":
                self.post("pong")
            elif isinstance(self.followed, Table):
                await self._move(self.followed, text or message.get("bytes") or "")

    async def _move(self, table: Table, data: str | bytes) -> None:
        sent = None
        try:
            sent = decode(data, _MOVE)
            played, notice = await make_move(table, self.keys, sent)
        except (Refusal, IllegalMove) as refusal:
            self.post(_json({"id": sent and sent.id, "error": str(refusal)}))
            return
        named = f'"id":{_json(sent.id)}'
        if played and self.outbox and isinstance(unsent := self.outbox[-1], tuple):
            # The news of the move has not gone out yet, so it can be the answer too.
            self.outbox[-1] = unsent[0], f"{named},{unsent[1]}"
        else:
            answer = _json(replace(snapshot(table, self.keys), notice=notice))
            self.post(f"{{{named},{answer[1:]}")
