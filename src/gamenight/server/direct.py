"""A short way onto a WebSocket. By ASGI, each message costs a task switch and five calls."""

import struct
from collections.abc import Callable
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SendNow = Callable[[bytes], bool]
"""Sends UTF-8 text on an accepted socket, or else says False because that would mean waiting."""

_KEY = "gamenight.send_now"
_WHOLE_TEXT = 0x81


class DirectProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket, with a `SendNow` in each connection's scope."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        super().__init__(app_state=app_state | {_KEY: self._send_now}, **others)

    def _send_now(self, text: bytes) -> bool:
        transport = self.transport
        if self.close_sent or transport.is_closing() or transport.get_write_buffer_size():
            return False
        transport.write(text_frame(text))
        return True


def send_now_in(scope: Scope) -> SendNow:
    """Under any other server, everything goes the long way."""
    send_now: SendNow = scope.get("state", {}).get(_KEY, lambda text: False)
    return send_now


def text_frame(text: bytes) -> bytes:
    """As in RFC 6455, section 5.2."""
    size = len(text)
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size) + text
    if size < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size) + text
