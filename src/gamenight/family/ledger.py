"""What a night's finished games come to. It is read afresh, so it follows every correction."""

import sqlite3
from collections import defaultdict
from typing import Any

from msgspec import Struct

from gamenight.core.game import Mode
from gamenight.family.settling import settle
from gamenight.tables.setup import Status
from gamenight.tables.store import readable_setup

BOTS = "The bots"


class Played(Struct):
    """One of a night's tables or pads."""

    code: str
    game: str
    mode: Mode
    status: Status
    players: list[str]
    winners: list[str]
    rules: dict[str, Any]


class Balance(Struct):
    name: str
    bots: bool
    """All of a night's bots are one party."""
    games: int = 0
    wins: int = 0
    cents: int = 0


class Payment(Struct, frozen=True):
    payer: str
    payee: str
    cents: int


class Ledger(Struct, frozen=True):
    games: list[Played]
    """Oldest first, finished or not."""
    balances: list[Balance]
    payments: list[Payment]
    fewest: bool
    """False if the payments are only near the fewest."""


def read_ledger(connection: sqlite3.Connection, night: str, *, staked: bool) -> Ledger:
    """With `staked` off, only games and wins are counted."""
    results = connection.execute(
        "SELECT code, name, bot, money, won FROM results JOIN tables USING (code)"
        " WHERE night = ? ORDER BY created, seat",
        (night,),
    )
    parties: dict[str | None, Balance] = {}
    outcomes: dict[str | None, dict[str, bool]] = defaultdict(dict)
    winners: dict[str, list[str]] = defaultdict(list)
    for code, name, bot, cents, won in results.fetchall():
        party = None if bot else name.casefold()
        balance = parties.setdefault(party, Balance(BOTS if bot else name, bool(bot)))
        balance.cents += cents if staked else 0
        outcomes[party][code] = outcomes[party].get(code, False) or bool(won)
        balance.games, balance.wins = len(outcomes[party]), sum(outcomes[party].values())
        if won:
            winners[code].append(name)
    balances = sorted(parties.values(), key=lambda each: (-each.cents, -each.wins))
    transfers, fewest = settle(tuple(each.cents for each in balances))
    payments = [
        Payment(balances[payer].name, balances[payee].name, cents)
        for payer, payee, cents in transfers
    ]
    return Ledger(_games(connection, night, winners), balances, payments, fewest)


def _games(
    connection: sqlite3.Connection, night: str, winners: dict[str, list[str]]
) -> list[Played]:
    sql = "SELECT code, setup, status FROM tables WHERE night = ? ORDER BY created"
    games = []
    for code, saved, status in connection.execute(sql, (night,)).fetchall():
        if (setup := readable_setup(saved)) is None:
            continue
        players = [name for name in setup.names if name]
        games.append(
            Played(code, setup.game, setup.mode, status, players, winners[code], setup.rules)
        )
    return games
