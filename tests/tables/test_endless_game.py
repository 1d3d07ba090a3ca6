import asyncio
from contextlib import closing

from gamenight.tables import autoplay, lobby
from gamenight.tables.database import Database
from gamenight.tables.hall import Hall
from gamenight.tables.lobby import SeatPlan
from gamenight.tables.setup import Settings


def test_bots_alone_give_up_a_game_that_never_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(autoplay, "MOST_EVENTS_OF_BOTS_ALONE", 200)
    bots = [SeatPlan(bot="casual")] * 2
    setup = lobby.arrange("farkle", "table", {"min_bank": 100_000}, bots, Settings(), "host")

    async def play():
        with closing(Database(tmp_path)) as database, closing(Hall(database)) as hall:
            table = await hall.create(setup)
            await table.change(lobby.start)
            async with asyncio.timeout(120):
                while hall.open_tables():
                    await asyncio.sleep(0.01)
                    hall.put_away(float("inf"))
            assert 200 <= len(table.log.events) < 203
            assert "no sign of ending" in table.company.remarks[-1].text

    asyncio.run(play())
