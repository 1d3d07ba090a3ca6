"""Typed handlers as routes. A handler's annotations drive its decoding and its description."""

import re
from codecs import BOM_UTF8
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypeVar, get_type_hints

import msgspec
from msgspec import Struct
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gamenight import refusals
from gamenight.core.errors import IllegalMove
from gamenight.core.text import printable
from gamenight.refusals import BadRequest, Refusal
from gamenight.server.call import Call
from gamenight.server.visitors import SlowDown

LARGEST_BODY = 64 * 1024
DEEPEST_BODY = 32

_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^][{}"]+', re.DOTALL)

_STATUS: Mapping[type[Exception], int] = {
    refusals.BadRequest: 400,
    refusals.NotSignedIn: 401,
    refusals.NotAllowed: 403,
    refusals.NotFound: 404,
    refusals.NotNow: 409,
    IllegalMove: 409,
    refusals.TooLarge: 413,
    refusals.TooMany: 429,
    refusals.NotSaved: 409,
}

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


class Problem(Struct):
    error: str


def json_response(value: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def refusal_response(refusal: Refusal | IllegalMove) -> Response:
    status = next(_STATUS[kind] for kind in type(refusal).__mro__ if kind in _STATUS)
    response = json_response(Problem(printable(str(refusal))), status)
    if isinstance(refusal, SlowDown):
        response.headers["Retry-After"] = str(refusal.seconds)
    return response


def decode(data: bytes | str, decoder: "msgspec.json.Decoder[Any]") -> Any:
    data = data.encode() if isinstance(data, str) else data.removeprefix(BOM_UTF8)
    if _is_too_deep(data):
        raise BadRequest(f"The request's body is nested too deeply: over {DEEPEST_BODY} levels.")
    try:
        return decoder.decode(data)
    except msgspec.ValidationError as error:
        raise BadRequest(f"The request is not right: {printable(str(error))[:200]}.") from None
    except (msgspec.DecodeError, UnicodeError):
        raise BadRequest("The request's body is not JSON.") from None


def _is_too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= DEEPEST_BODY:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", data))
    return any(depth > DEEPEST_BODY for depth in accumulate(steps))


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    body_type: Any
    """`None` for no body, `bytes` for a raw one, and otherwise what the JSON must be."""
    answer_type: Any
    largest_body: int
    queries: tuple[str, ...]

    def route(self, *, slow: bool, compressed: bool) -> Route:
        """Only so many calls of `slow` handlers may be under way at once."""
        is_json = self.body_type not in (None, bytes)
        decoder = msgspec.json.Decoder(self.body_type) if is_json else None

        async def as_job(call: Call, *body: object) -> Any:
            with call.visitor.job():
                return await self.handler(call, *body)

        handler = as_job if slow else self.handler

        async def respond(request: Request) -> Response:
            try:
                call = Call(request)
                if self.body_type is None:
                    answer = await handler(call)
                else:
                    body = await call.body(self.largest_body)
                    answer = await handler(call, decode(body, decoder) if decoder else body)
            except (Refusal, IllegalMove) as refusal:
                return refusal_response(refusal)
            return answer if isinstance(answer, Response) else json_response(answer)

        middleware = [Middleware(GZipMiddleware, compresslevel=6)] if compressed else []
        return Route(self.path, respond, methods=[self.method], middleware=middleware)


class Endpoints(list[Endpoint]):
    """A decorator that collects handlers. Each takes a `Call`, and perhaps a typed `body`."""

    def __call__(
        self,
        method: str,
        path: str,
        largest_body: int = LARGEST_BODY,
        queries: tuple[str, ...] = (),
    ) -> Callable[[Handler], Handler]:
        def collect(handler: Handler) -> Handler:
            hints = get_type_hints(handler, include_extras=True)
            body, answer = hints.get("body"), hints["return"]
            self.append(Endpoint(method, path, handler, body, answer, largest_body, queries))
            return handler

        return collect
