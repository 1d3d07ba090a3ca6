"""Tables with no HTTP in front of them. A person's key is their name."""

from contextlib import asynccontextmanager, closing

from gamenight.storage.database import Database
from gamenight.tables import starting
from gamenight.tables.actions import Start
from gamenight.tables.folder import DataFolder
from gamenight.tables.members import Arrival
from gamenight.tables.registry import Registry
from gamenight.tables.setup import Settings
from gamenight.tables.starting import NewTable, SeatPlan

HOST = ("host",)


@asynccontextmanager
async def registry_in(folder):
    with (
        closing(Database(folder)) as database,
        closing(Registry(await DataFolder.open(database))) as registry,
    ):
        yield registry


async def started(registry, game, names, bots=(), rules=None, **settings):
    seats = [None] * len(names) + [SeatPlan(bot=level) for level in bots]
    plan = NewTable(game, seats, rules, settings=Settings(**settings))
    code = await registry.new_room(lambda it: starting.open_alone(it, Arrival(HOST), plan))
    table = await registry.table(code)
    for name in names:
        await table.room.change(
            lambda it, name=name: starting.take_seat(it, table, Arrival((name,)), name, None)
        )
    await act(table, HOST, Start())
    return table


async def act(table, keys, action):
    await table.room.change(lambda change: action.perform(change, table, table.caller(keys)))
