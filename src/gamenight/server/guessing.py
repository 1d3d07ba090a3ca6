"""Slows down the guessing of codes, without locking people out of their own games."""

from gamenight.people.tokens import CODE_LENGTH, Keys
from gamenight.refusals import NotFound
from gamenight.server.visitors import Visitor
from gamenight.storage import rooms
from gamenight.tables.registry import Registry


async def check_code(registry: Registry, visitor: Visitor, keys: Keys, code: str) -> None:
    """Count a table's or a night's code that is new to this visitor. Raises `SlowDown`."""
    plain = code.strip().upper()
    if not visitor.may_guess() and keys and await _belongs(registry, keys, plain):
        visitor.learn(code)
        return
    visitor.require_guess()
    visitor.guessed(code, right=await _exists(registry, plain))


async def _exists(registry: Registry, code: str) -> bool:
    if len(code) == CODE_LENGTH:
        return code in registry.folder.room_of
    try:
        await registry.night(code)
    except NotFound:
        return False
    return True


async def _belongs(registry: Registry, keys: Keys, code: str) -> bool:
    """Whether these keys are the household's, or are held at that table or night."""
    folder = registry.folder
    if not folder.household.isdisjoint(keys):
        return True
    # From disk and with no replay, so that a hit takes about as long as a miss.
    room = folder.room_of.get(code, code)
    return room.isascii() and await folder.database.read(
        lambda db: rooms.has_device(db, room, keys)
    )
