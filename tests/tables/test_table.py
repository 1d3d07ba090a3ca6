import asyncio
import json
import time

import msgspec
import pytest

from gamenight.games import GAMES, WITH_TABLES
from gamenight.refusals import NotSaved
from gamenight.server.followers import whole
from gamenight.tables.autoplay import Autoplay
from gamenight.tables.moves import Move, make_move
from gamenight.tables.snapshot import published, snapshot
from tests.tables.opening import registry_in, started

KEYS = ("ann", "bo")


@pytest.fixture
def run(tmp_path):
    """Runs a scenario with a registry, a started game of Farkle, and the first roll to make."""

    async def main(scenario):
        async with registry_in(tmp_path) as registry:
            table = await started(registry, "farkle", KEYS)
            await scenario(registry, table, Move("a", "roll", table.log.to_act()[0]))

    return lambda scenario: asyncio.run(main(scenario))


def test_nobody_hears_of_a_move_that_was_not_saved(run):
    async def scenario(registry, table, roll):
        heard, database = [], registry.folder.database
        table.on_change = lambda: heard.append(table.seq)
        before = table.log.record()
        await database.write([("ALTER TABLE entries RENAME TO elsewhere", ())])
        with pytest.raises(NotSaved):
            await make_move(table, KEYS, roll)
        assert (heard, table.log.record()) == ([], before)
        await database.write([("ALTER TABLE elsewhere RENAME TO entries", ())])
        await make_move(table, KEYS, roll)
        assert heard == [table.seq]

    run(scenario)


def pairs(text):
    fields = json.loads(text, object_pairs_hook=list)
    return sorted(each for each in fields if each[0] not in ("host_away_in", "countdown"))


@pytest.mark.parametrize("game", WITH_TABLES)
def test_in_every_game_each_seat_is_sent_its_own_view_and_moves(tmp_path, game):
    names = [f"p{seat}" for seat in range(max(3, GAMES[game].players[0]))][
        : GAMES[game].players[-1]
    ]

    async def scenario():
        async with registry_in(tmp_path) as registry:
            table = await started(registry, game, names, pace="instant")
            for number in range(30):
                for keys in [(name,) for name in names]:
                    asked = msgspec.json.encode(snapshot(table, keys))
                    assert pairs(whole(published(table, keys))) == pairs(asked)
                for seat in table.log.to_act()[:1]:
                    move = table.log.game.moves(table.view(seat))[0]
                    await make_move(table, (names[seat],), Move(number, move))

    asyncio.run(scenario())


@pytest.mark.parametrize("keys", [(), KEYS[:1], KEYS], ids=["guest", "one seat", "two seats"])
def test_a_watcher_is_sent_the_snapshot_that_a_request_gets(run, keys):
    async def scenario(registry, table, roll):
        before = pairs(whole(published(table, keys)))
        await make_move(table, KEYS, roll)
        asked = pairs(msgspec.json.encode(snapshot(table, keys)))
        assert before != pairs(whole(published(table, keys))) == asked

    run(scenario)


def test_a_stale_bot_reply_is_dropped(run):
    async def scenario(registry, table, roll):
        thought_at = table.seq
        await make_move(table, KEYS, roll)
        after = table.log.record()
        bots = Autoplay(table, registry.workers, registry.solver, registry.background)
        await bots.play(thought_at, roll.seat, "roll")
        assert table.log.record() == after

    run(scenario)


def test_an_idle_table_is_put_away_and_comes_back_whole(run):
    async def scenario(registry, table, roll):
        await make_move(table, KEYS, roll)
        registry.put_away(time.monotonic() + 1)
        again = await registry.table(table.code)
        assert again is not table
        assert (again.seq, again.log.record()) == (table.seq, table.log.record())
        assert (again.story.lines, again.decisions) == (table.story.lines, table.decisions)
        assert again.room.group == table.room.group

    run(scenario)


def test_rows_that_share_a_commit_are_all_saved_but_for_a_bad_one(run):
    async def scenario(registry, table, roll):
        database = registry.folder.database
        await database.write([("CREATE TABLE numbers (n UNIQUE, twice)", ())])
        for numbers, failed in [(range(150), 0), ([150, 7, 151], 1)]:
            inserts = [[("INSERT INTO numbers VALUES (?, ?)", (n, 2 * n))] for n in numbers]
            faults = await asyncio.gather(*map(database.write, inserts), return_exceptions=True)
            assert len(list(filter(None, faults))) == failed
        rows = await database.read(lambda db: db.execute("SELECT * FROM numbers").fetchall())
        assert rows == [(n, 2 * n) for n in range(152)]

    run(scenario)


def test_one_failed_write_does_not_fail_the_others_in_its_commit(run):
    async def scenario(registry, table, roll):
        bad = registry.folder.database.write([("INSERT INTO nowhere VALUES (1)", ())])
        fault, outcome = await asyncio.gather(
            bad, make_move(table, KEYS, roll), return_exceptions=True
        )
        assert (type(fault), outcome.played) == (NotSaved, True)

    run(scenario)
