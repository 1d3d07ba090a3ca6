"""Slow work that a table's rules need once, done in a worker while play goes on."""

import asyncio
import logging
from typing import Any

from gamenight.core.coach import Study
from gamenight.core.game import Box
from gamenight.core.options import Rules
from gamenight.tables.refusals import TooMany
from gamenight.tables.workers import Workers

logger = logging.getLogger(__name__)

MOST_WAITING = 8
_REMEMBERED = 50


class Studies:
    def __init__(self) -> None:
        # One at a time: each uses every core.
        self._workers = Workers(1)
        self._jobs: dict[str, asyncio.Task[None]] = {}

    def request(self, box: Box[Any], rules: Rules) -> float:
        """Start the work if it is not under way, and return the share of it that is done."""
        study = box.coach.study if box.coach else None
        if study is None:
            return 1.0
        key = study.key(rules)
        if key not in self._jobs:
            finished = [each for each, job in self._jobs.items() if job.done()]
            if len(self._jobs) - len(finished) >= MOST_WAITING:
                raise TooMany("The coach is busy with other rules. Try again in a minute.")
            for old in finished[:-_REMEMBERED]:
                del self._jobs[old]
            self._jobs[key] = asyncio.create_task(self._run(study, rules))
        return 1.0 if self._jobs[key].done() else min(0.99, study.progress(rules))

    async def _run(self, study: Study, rules: Rules) -> None:
        try:
            await self._workers.run(study.run, rules)
        except Exception:
            logger.exception("The coach could not study a table's rules.")

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._workers.close()
