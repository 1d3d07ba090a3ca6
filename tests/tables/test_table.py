import asyncio
import time
from contextlib import closing

import pytest

from gamenight.tables import lobby
from gamenight.tables.database import Database
from gamenight.tables.hall import Hall
from gamenight.tables.refusals import NotSaved
from gamenight.tables.setup import Settings

KEYS = ("ann", "bo")


@pytest.fixture
def run(tmp_path):
    """Runs a scenario with a hall and a started game of Farkle."""

    async def main(scenario):
        with closing(Database(tmp_path)) as database, closing(Hall(database)) as hall:
            setup = lobby.arrange("farkle", "table", None, [None, None], Settings(), "host")
            for key in KEYS:
                setup = lobby.join(setup, key, key)
            table = await hall.create(setup)
            await table.change(lobby.start)
            await scenario(hall, table, table.log.to_act()[0])

    return lambda scenario: asyncio.run(main(scenario))


def test_nobody_hears_of_a_move_that_was_not_saved(run):
    async def scenario(hall, table, seat):
        heard = []
        table.on_change = lambda: heard.append(table.seq)
        before = table.log.record()
        await hall.database.write([("ALTER TABLE entries RENAME TO elsewhere", ())])
        with pytest.raises(NotSaved):
            await table.move(KEYS, "a", "roll", seat)
        assert (heard, table.log.record()) == ([], before)
        await hall.database.write([("ALTER TABLE elsewhere RENAME TO entries", ())])
        await table.move(KEYS, "a", "roll", seat)
        assert heard == [table.seq]

    run(scenario)


def test_a_stale_bot_reply_is_dropped(run):
    async def scenario(hall, table, seat):
        thought_about = table.log.state
        await table.move(KEYS, "a", "roll", seat)
        after = table.log.record()
        await table.move_if_unchanged(thought_about, seat, "roll")
        assert table.log.record() == after

    run(scenario)


def test_an_idle_table_is_put_away_and_comes_back_whole(run):
    async def scenario(hall, table, seat):
        await table.move(KEYS, "a", "roll", seat)
        hall.put_away(time.monotonic() + 1)
        again = await hall.table(table.code)
        assert again is not table
        assert (again.seq, again.log.record()) == (table.seq, table.log.record())
        assert again.story.lines == table.story.lines

    run(scenario)


def test_one_failed_write_does_not_fail_the_others_in_its_commit(run):
    async def scenario(hall, table, seat):
        bad = hall.database.write([("INSERT INTO nowhere VALUES (1)", ())])
        faults = await asyncio.gather(
            bad, table.move(KEYS, "a", "roll", seat), return_exceptions=True
        )
        assert [type(fault) for fault in faults] == [NotSaved, type(None)]

    run(scenario)
