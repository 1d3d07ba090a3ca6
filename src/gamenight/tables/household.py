"""Who may see the family's history: the devices that have been told the household code."""

import asyncio
import secrets
import sqlite3
import time

from gamenight.tables.database import Database
from gamenight.tables.refusals import NotAllowed, NotSignedIn
from gamenight.tables.tokens import Keys, key_of, new_code, new_token


def new_household_code() -> str:
    """Printed when the server starts, and good until it stops."""
    return f"{new_code()}-{new_code()}"


class Household:
    """Being on the same computer proves nothing: behind a proxy, every guest seems to be."""

    def __init__(self, database: Database, code: str) -> None:
        self._database = database
        self.code = code
        self.turnstile = asyncio.Lock()
        """Held from looking for a record or for named rules until they are saved."""

    async def admit(self, typed: str) -> str:
        """Swap the code for a token that lasts."""
        if not secrets.compare_digest(_letters(typed), _letters(self.code)):
            raise NotAllowed(
                "That is not the household code. It is in the window that runs gamenight."
            )
        token = new_token()
        sql = "INSERT INTO household_keys (key, created) VALUES (?, ?)"
        await self._database.write([(sql, (key_of(token), time.time()))])
        return token

    async def forget(self, keys: Keys) -> None:
        if await self.includes(keys):
            sql = "DELETE FROM household_keys WHERE key = ?"
            await self._database.write([(sql, (key,)) for key in keys])

    async def includes(self, keys: Keys) -> bool:
        def known(connection: sqlite3.Connection) -> bool:
            sql = "SELECT 1 FROM household_keys WHERE key = ?"
            return any(connection.execute(sql, (key,)).fetchone() for key in keys)

        return bool(keys) and await self._database.read(known)

    async def require(self, keys: Keys) -> None:
        if not await self.includes(keys):
            raise NotSignedIn("That is for the household. Enter the household code first.")


def _letters(code: str) -> bytes:
    return "".join(filter(str.isalnum, code)).upper().encode()
