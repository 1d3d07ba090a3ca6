"""Who may see the family's history: the devices that have been told the household code."""

import asyncio
import secrets

from gamenight.people.group import Group
from gamenight.people.rights import Caller, identify
from gamenight.people.tokens import Keys, key_of, new_code, new_token
from gamenight.refusals import NotAllowed
from gamenight.storage import household as rows
from gamenight.tables.registry import Registry


def new_household_code() -> str:
    """Printed when the server starts, and good until it stops."""
    return f"{new_code()}-{new_code()}"


class Household:
    """Being on the same computer proves nothing: behind a proxy, every guest seems to be."""

    def __init__(self, registry: Registry, code: str) -> None:
        self.registry, self.folder = registry, registry.folder
        self.code = code
        self.one_at_a_time = asyncio.Lock()
        """Held from looking for a record, a person or named rules until they are saved."""

    async def admit(self, typed: str) -> str:
        """Swap the code for a token that lasts."""
        if not secrets.compare_digest(_letters(typed), _letters(self.code)):
            raise NotAllowed(
                "That is not the household code. It is in the window that runs gamenight."
            )
        token = new_token()
        await self.folder.database.write([rows.insert_key(key_of(token))])
        self.folder.household.add(key_of(token))
        return token

    async def forget(self, keys: Keys) -> None:
        if ours := self.folder.household.intersection(keys):
            await self.folder.database.write([rows.delete_key(key) for key in ours])
            self.folder.household.difference_update(ours)

    def caller(self, keys: Keys) -> Caller:
        """Outside any room."""
        return identify(keys, self.folder.household, Group())


def _letters(code: str) -> bytes:
    return "".join(filter(str.isalnum, code)).upper().encode()
