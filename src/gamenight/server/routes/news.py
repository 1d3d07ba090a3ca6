"""Private routes for a page with no WebSocket, which follows a table or a night by long polling."""

import asyncio
from contextlib import suppress

from starlette.responses import Response

from gamenight.refusals import BadRequest, NotFound
from gamenight.server.call import Call
from gamenight.server.endpoint import Endpoints
from gamenight.server.followers import GONE, Followed, Follower, News, news, night_or_stage, whole
from gamenight.server.visitors import SlowDown

endpoint = Endpoints()

# Less than a page's patience with any request.
_SECONDS_HELD = 5
_SECONDS_BETWEEN_POLLS = 4
_SECONDS_WITH_NO_PLACE = 1
_ID_LENGTH = 24


class _Poller(Follower):
    """It is as present as a socket, until it stops asking."""

    def __init__(self, call: Call, followed: Followed, page: str) -> None:
        super().__init__(followed, call.keys, call.visitor)
        self.page = page
        self._posted = asyncio.Event()
        self._lapse = self._lapse_in(_SECONDS_HELD + _SECONDS_BETWEEN_POLLS)

    def post(self, message: News) -> None:
        self.outbox.append(message)
        self._posted.set()

    async def collect(self, call: Call) -> list[News]:
        self._renew(_SECONDS_HELD + _SECONDS_BETWEEN_POLLS)
        hung_up = asyncio.create_task(self._wake_on_hang_up(call))
        with suppress(TimeoutError):
            await asyncio.wait_for(self._posted.wait(), _SECONDS_HELD)
        if hung_up.cancel():
            self._renew(_SECONDS_BETWEEN_POLLS)
        else:
            self.leave()
        posted = list(self.outbox)
        self.outbox.clear()
        self._posted.clear()
        return posted

    async def _wake_on_hang_up(self, call: Call) -> None:
        await call.hung_up()
        self._posted.set()

    def _renew(self, seconds: float) -> None:
        self._lapse.cancel()
        self._lapse = self._lapse_in(seconds)

    def _lapse_in(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self.leave)


@endpoint("GET", "/api/ui/tables/{code}/news", queries=("page",))
async def table_news(call: Call) -> Response:
    """Wait a little for what the table's socket would send, and list it.

    `page` is an id that the asker makes up. A new one is told how things stand at once.
    """
    return await _poll(call, await call.table())


@endpoint("GET", "/api/ui/nights/{code}/news", queries=("page", "stage"))
async def night_news(call: Call) -> Response:
    """The same for a night, or with `stage` for its stage."""
    return await _poll(call, night_or_stage(await call.night(), call.query("stage")))


async def _poll(call: Call, followed: Followed) -> Response:
    if len(page := call.query("page")) != _ID_LENGTH:
        raise BadRequest(f"A page's id has {_ID_LENGTH} characters.")
    try:
        posted = await (await _poller(call, followed, page)).collect(call)
    except SlowDown:
        # A newcomer to a table that is full of watchers must still see it, to take a seat.
        await asyncio.sleep(_SECONDS_WITH_NO_PLACE)
        posted = [news(followed, call.keys)]
    if GONE in posted:
        raise NotFound("That has been deleted.")
    headers = {"Cache-Control": "no-store"}
    return Response(f"[{','.join(map(whole, posted))}]", 200, headers, "application/json")


async def _poller(call: Call, followed: Followed, page: str) -> _Poller:
    for each in followed.watchers:
        if isinstance(each, _Poller) and (each.page, each.keys) == (page, call.keys):
            return each
    poller = _Poller(call, followed, page)
    await poller.arrive()
    return poller
