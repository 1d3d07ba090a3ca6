"""Reviews that are being worked out, a batch at a time and only while someone is looking."""

import asyncio
import logging
from typing import Any

import msgspec

from gamenight.analysis.replay import Replay
from gamenight.analysis.review import Verdict, judge
from gamenight.analysis.workers import Workers
from gamenight.refusals import NotNow
from gamenight.tables.table import Table

logger = logging.getLogger(__name__)

_REMEMBERED = 12
_BATCH_SECONDS = 1.5
_ANSWER_WITHIN_SECONDS = 3


class Review:
    def __init__(self, record: dict[str, Any]) -> None:
        self.replay = Replay(record)
        self.verdicts: list[Verdict] = []
        self._record = record
        self._batch: asyncio.Task[bool] | None = None

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self.replay.moments)

    async def advance(self, workers: Workers) -> None:
        """Wait a little for the next batch, which everyone who is looking shares."""
        if self._batch is None or self._batch.done():
            self._batch = asyncio.create_task(self._judge_more(workers))
        batch = self._batch
        await asyncio.wait([batch], timeout=_ANSWER_WITHIN_SECONDS)
        if batch.done() and not batch.result():
            raise NotNow("The coach could not finish this review. Reload the page to try again.")

    async def _judge_more(self, workers: Workers) -> bool:
        try:
            more = await workers.run(judge, self._record, len(self.verdicts), _BATCH_SECONDS)
        except Exception:
            logger.exception("The coach could not review a game.")
            return False
        self.verdicts += more
        return True


# By record, as a review depends on nothing else. The one used longest ago comes first.
_recent: dict[bytes, Review] = {}


async def review_of(table: Table) -> Review:
    if table.status != "over":
        raise NotNow("The review opens when the game is over.")
    record = table.started_log().record()
    key = msgspec.msgpack.encode(record)
    review = _recent.get(key) or await asyncio.to_thread(Review, record)
    review = _recent[key] = _recent.pop(key, review)
    for oldest in list(_recent)[:-_REMEMBERED]:
        del _recent[oldest]
    return review
