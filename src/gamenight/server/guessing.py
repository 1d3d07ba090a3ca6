"""Slows down the guessing of codes, without locking people out of their own games."""

from gamenight.family import nights
from gamenight.server.visitors import Visitor
from gamenight.tables import store
from gamenight.tables.hall import Hall
from gamenight.tables.refusals import NotFound, Refusal
from gamenight.tables.tokens import CODE_LENGTH, Keys


async def check_code(hall: Hall, visitor: Visitor, keys: Keys, code: str) -> None:
    """Count a table's or a night's code that is new to this visitor. Raises `SlowDown`."""
    if not visitor.may_guess() and keys and await _belongs(hall, keys, code):
        visitor.learn(code)
        return
    visitor.require_guess()
    visitor.guessed(code, right=await _exists(hall, code))


def _is_a_tables(code: str) -> bool:
    return len(code.strip().upper()) == CODE_LENGTH


async def _exists(hall: Hall, code: str) -> bool:
    try:
        await (hall.table(code) if _is_a_tables(code) else nights.read(hall, code))
    except Refusal as refusal:
        return not isinstance(refusal, NotFound)
    return True


async def _belongs(hall: Hall, keys: Keys, code: str) -> bool:
    """Whether these keys are the household's, or are held at that table or night."""
    if await hall.household.includes(keys):
        return True
    try:
        if not _is_a_tables(code):
            night = await nights.read(hall, code)
            return any(key in keys for key in (night.host_key, *(p.key for p in night.people)))
        # From disk and with no replay, so that a hit takes about as long as a miss.
        setup = await hall.database.read(lambda db: store.read_setup(db, code.strip().upper()))
    except (Refusal, ValueError):
        return False
    return setup is not None and (setup.is_host(keys) or bool(setup.seats_of(keys)))
