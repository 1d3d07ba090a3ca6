"""House rules that have been given a name, such as "Grandma's Farkle"."""

import sqlite3
from typing import Any

import msgspec
from msgspec import Struct

from gamenight.core.game import Box
from gamenight.core.options import write_rules
from gamenight.core.text import quoted
from gamenight.tables.database import Statement
from gamenight.tables.hall import Hall
from gamenight.tables.lobby import as_bad_request
from gamenight.tables.refusals import BadRequest, NotFound, NotNow, TooMany
from gamenight.tables.setup import clean_name

MOST_A_GAME = 20


class NamedRules(Struct):
    name: str
    rules: dict[str, Any]


async def saved(hall: Hall, box: Box[Any]) -> list[NamedRules]:
    def query(db: sqlite3.Connection) -> list[NamedRules]:
        sql = "SELECT name, rules FROM house_rules WHERE game = ? ORDER BY name COLLATE NOCASE"
        rows = db.execute(sql, (box.name,))
        return [NamedRules(name, msgspec.json.decode(rules)) for name, rules in rows]

    return await hall.database.read(query)


async def save(hall: Hall, box: Box[Any], named: NamedRules, *, replace: bool) -> None:
    """Every option is written out, so that a later change of defaults changes nothing."""
    name = clean_name(named.name)
    if name.casefold() in box.presets:
        raise BadRequest(f"{quoted(name)} is built in. Pick another name.")
    with as_bad_request():
        rules = box.read_rules(named.rules)
        box.check(rules, box.players[0])
    row = (box.name, name, msgspec.json.encode(write_rules(rules)).decode())
    async with hall.household.turnstile:
        names = [each.name for each in await saved(hall, box)]
        same = [each for each in names if each.casefold() == name.casefold()]
        if same and not replace:
            raise NotNow(f"{quoted(same[0])} is taken, and only the household can replace it.")
        if not same and len(names) >= MOST_A_GAME:
            raise TooMany(
                f"{box.title} has {MOST_A_GAME} named rules. The household must delete one first."
            )
        insert = "INSERT INTO house_rules (game, name, rules) VALUES (?, ?, ?)"
        await hall.database.write([*(_deletion(box, each) for each in same), (insert, row)])


async def delete(hall: Hall, box: Box[Any], name: str) -> None:
    if all(each.name != name for each in await saved(hall, box)):
        raise NotFound(f"{box.title} has no rules called {quoted(name)}.")
    await hall.database.write([_deletion(box, name)])


def _deletion(box: Box[Any], name: str) -> Statement:
    return "DELETE FROM house_rules WHERE game = ? AND name = ?", (box.name, name)
