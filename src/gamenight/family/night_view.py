"""A night as its page shows it, and as other programs read it."""

from msgspec import Struct

from gamenight.core.money import Stakes
from gamenight.family.ledger import BOTS, Ledger, Payment, ledger_of
from gamenight.people.tokens import Keys
from gamenight.tables.chat import Remark
from gamenight.tables.room import Room
from gamenight.tables.room_view import PersonInfo, RoomInfo, people, room_info, table_of
from gamenight.tables.setup import Status


class NightInfo(Struct):
    code: str
    stakes: Stakes
    host: bool
    """Whether this device runs the evening."""
    room: RoomInfo
    people: list[PersonInfo]
    """Those who are here to play, in the order in which they would sit."""
    gone_home: list[PersonInfo]
    keepers: dict[str, str]
    """By the code of each unfinished pad that the host has handed over, who keeps its score."""
    ledger: Ledger
    next: str | None
    """The table at which this device's people sit, or else the pad that one of them keeps."""
    host_away_in: float | None
    """Seconds until a player may take over as host. Null while the host is here."""
    notes: list[Remark]


def night_info(night: Room, keys: Keys) -> NightInfo:
    caller = night.caller(keys)
    players = [each for each in people(night, caller) if each.plays]
    unfinished = (table for table in night.tables.values() if table.status != "over")
    keepers = {table.code: table.setup.keeper for table in unfinished if table.setup.keeper}
    return NightInfo(
        code=night.code,
        stakes=night.stakes,
        host=caller.may("run"),
        room=room_info(night, caller),
        people=[each for each in players if not each.gone],
        gone_home=[each for each in players if each.gone],
        keepers=keepers,
        ledger=ledger_of(night),
        next=table_of(night, caller),
        host_away_in=night.seconds_until_host_is_away(),
        notes=list(night.chat.remarks),
    )


class PersonSummary(Struct):
    id: str
    name: str
    money: int
    table: str | None


class GameSummary(Struct):
    code: str
    game: str
    status: Status


class NightSummary(Struct):
    people: list[PersonSummary]
    games: list[GameSummary]
    payments: list[Payment]


def night_summary(night: Room) -> NightSummary:
    """Whoever is owed money or owes it is listed, so that the amounts add up to nothing."""
    ledger = ledger_of(night)
    balances = {each.id: each for each in ledger.balances}
    listed = []
    for person, gone, _ in night.group.members:
        balance, table = balances.get(person), night.whereabouts.get(person)
        if person in night.names and (balance or table or not gone):
            money, code = balance.cents if balance else 0, table.code if table else None
            listed.append(PersonSummary(person, night.names[person], money, code))
    if (bots := balances.get(BOTS)) and bots.cents:
        listed.append(PersonSummary(BOTS, bots.name, bots.cents, None))
    games = [GameSummary(each.code, each.game, each.status) for each in ledger.games]
    return NightSummary(listed, games, ledger.payments)
