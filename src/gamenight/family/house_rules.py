"""House rules that have been given a name, such as "Grandma's Farkle"."""

from typing import Any

import msgspec
from msgspec import Struct

from gamenight.core.game import GameSpec
from gamenight.core.options import write_rules
from gamenight.core.text import quoted
from gamenight.family.household import Household
from gamenight.people.names import clean_name, name_key
from gamenight.refusals import BadRequest, NotFound, NotNow, TooMany, as_bad_request
from gamenight.storage import household as rows

MOST_A_GAME = 20


class NamedRules(Struct):
    name: str
    rules: dict[str, Any]


async def saved(household: Household, spec: GameSpec[Any]) -> list[NamedRules]:
    found = await household.folder.database.read(lambda db: rows.read_rules(db, spec.name))
    return [NamedRules(name, msgspec.json.decode(rules)) for name, rules in found]


async def save(
    household: Household, spec: GameSpec[Any], named: NamedRules, *, replace: bool
) -> None:
    """Every option is written out, so that a later change of defaults changes nothing."""
    name = clean_name(named.name)
    if name_key(name) in spec.presets:
        raise BadRequest(f"{quoted(name)} is built in. Pick another name.")
    with as_bad_request():
        read = spec.read_rules(named.rules)
        spec.check_playable(read)
    rules = write_rules(read)
    async with household.one_at_a_time:
        kept = await saved(household, spec)
        same = [each for each in kept if name_key(each.name) == name_key(name)]
        if same == [NamedRules(name, rules)]:
            return
        if same and not replace:
            raise NotNow(f"{quoted(same[0].name)} is taken, and only the household can replace it.")
        if not same and len(kept) >= MOST_A_GAME:
            raise TooMany(
                f"{spec.title} has {MOST_A_GAME} named rules. The household must delete one first."
            )
        insert = rows.insert_rules(spec.name, name, msgspec.json.encode(rules).decode())
        replaced = (rows.delete_rules(spec.name, each.name) for each in same)
        await household.folder.database.write([*replaced, insert])


async def delete(household: Household, spec: GameSpec[Any], name: str) -> None:
    if all(each.name != name for each in await saved(household, spec)):
        raise NotFound(f"{spec.title} has no rules called {quoted(name)}.")
    await household.folder.database.write([rows.delete_rules(spec.name, name)])
