"""What becomes of a night when its tables and people are changed from outside it."""

import asyncio

import pytest
from msgspec.structs import replace

from gamenight.family import hosting, nights
from gamenight.family.hosting import GamePlan
from gamenight.tables import lobby
from gamenight.tables.database import Database
from gamenight.tables.hall import Hall
from gamenight.tables.refusals import NotFound
from gamenight.tables.tokens import key_of, keys_of


@pytest.fixture
def at_a_night(tmp_path):
    """Runs a story at a night of Ann, the host, and Gran, who has no device."""

    async def run(story):
        hall = Hall(database)
        night, tokens = await hosting.open_night(hall, "Ann", "cents")
        await hosting.add_name(hall, night.code, keys_of(tokens), "Gran")
        try:
            await story(hall, night.code, keys_of(tokens))
        finally:
            hall.close()

    database = Database(tmp_path)
    yield lambda story: asyncio.run(run(story))
    database.close()


async def won_by_ann(hall, code, keys):
    pad, _ = await hosting.next_game(hall, code, keys, GamePlan("farkle", "pad"))
    await pad.change(lobby.start)
    for entry in ("first 0", "turn 10000", "turn 0"):
        await pad.move(keys, entry, entry)
    return pad


def test_a_deleted_game_leaves_the_ledger_and_brings_back_no_old_key(at_a_night):
    async def story(hall, code, keys):
        await hosting.next_game(hall, code, keys, GamePlan("par"))
        pad = await won_by_ann(hall, code, keys)
        gran = await hosting.join(hall, code, "Gran")
        ledger = await nights.ledger(hall, await nights.read(hall, code))
        assert [each.cents for each in ledger.balances] == [25, -25]
        await hall.delete(pad)
        night = await nights.read(hall, code)
        assert (await nights.ledger(hall, night)).balances == []
        assert night.named("Gran").key == key_of(gran)

    at_a_night(story)


def test_the_latest_tables_host_is_the_nights(at_a_night):
    async def story(hall, code, keys):
        pad = await won_by_ann(hall, code, keys)
        await pad.change(lambda setup: replace(setup, host_key="new"))
        table, tokens = await hosting.next_game(hall, code, ("new",), GamePlan("par"))
        assert table.setup.host_key == "new"
        assert table.setup.seats_of(keys_of(tokens)) == [1]

    at_a_night(story)


def test_only_an_empty_night_is_deleted(at_a_night):
    async def story(hall, code, keys):
        pad = await won_by_ann(hall, code, keys)
        assert not await nights.delete_if_empty(hall, code)
        await hall.delete(pad)
        assert await nights.delete_if_empty(hall, code)
        with pytest.raises(NotFound):
            await nights.read(hall, code)

    at_a_night(story)


@pytest.mark.parametrize(("game", "seats"), [("farkle", [1]), ("mayi", [])])
def test_typing_a_name_takes_its_seat_but_never_a_hidden_hand(at_a_night, game, seats):
    async def story(hall, code, keys):
        table, _ = await hosting.next_game(hall, code, keys, GamePlan(game))
        await table.change(lobby.start)
        gran = await hosting.join(hall, code, "Gran")
        assert table.setup.seats_of(keys_of([gran])) == seats
        assert (await nights.read(hall, code)).named("Gran").key == key_of(gran)

    at_a_night(story)
