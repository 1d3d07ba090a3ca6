"""A night: a room with a link of its own, in which the host starts any number of games."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import Struct

from gamenight.core.game import Mode
from gamenight.core.money import Stakes
from gamenight.core.text import listed
from gamenight.games import spec_for
from gamenight.people.names import clean_name
from gamenight.people.rights import Caller
from gamenight.refusals import BadRequest, NotNow, as_bad_request
from gamenight.tables import members, starting
from gamenight.tables.actions import AnyRoomAction, RoomAction
from gamenight.tables.change import Change
from gamenight.tables.members import Arrival
from gamenight.tables.room import Room
from gamenight.tables.setup import Settings
from gamenight.tables.starting import NewTable, SeatPlan


def open_night(change: Change, device: Arrival, name: str | None, stakes: Stakes) -> str:
    """Gives the night's code. A host with a `name` plays."""
    members.found_room(change, device, name)
    change.is_night, change.stakes = True, stakes
    return change.room.code


def make_a_night(change: Change, caller: Caller, stakes: Stakes) -> str:
    """A lone table's people and games become a night's."""
    caller.require("run")
    if not change.is_night:
        change.is_night = True
        SetStakes(stakes).perform(change, caller)
    return change.room.code


class NextGame(Struct):
    """A game for some of the night's people. Seats that it still needs are left open."""

    game: str
    people: list[str]
    mode: Mode = "table"
    rules: dict[str, Any] | None = None
    """By default, those that the night last played this game by."""
    keeper: str | None = None
    """Who keeps a pad, if the host does not."""


def next_game(change: Change, caller: Caller, wanted: NextGame) -> str:
    """Gives the code of its lobby."""
    caller.require("run")
    with as_bad_request():
        spec = spec_for(wanted.game)
    people, fewest, most = len(wanted.people), spec.players[0], spec.players[-1]
    if people > most:
        raise BadRequest(f"{spec.title} seats {most}, so {people - most} must sit out.")
    if wanted.mode == "pad" and people < fewest:
        raise BadRequest(f"{spec.title} needs {fewest} players. Add {fewest - people} more.")
    seats: list[SeatPlan | None] = [SeatPlan(person=each) for each in wanted.people]
    seats += [None] * (fewest - people)
    earlier = [table.setup for table in reversed(change.room.tables.values())]
    rules = wanted.rules
    last = next((each.rules for each in earlier if each.game == spec.name), None)
    if rules is None:
        # The last game's rules may not do for this many players.
        with suppress(ValueError):
            spec.check(spec.read_rules(last), len(seats))
            rules = last
    settings = earlier[0].settings if earlier else Settings()
    plan = NewTable(wanted.game, seats, rules, wanted.mode, settings)
    return starting.open_table(change, caller, plan, wanted.keeper)


class AddName(RoomAction, frozen=True, tag="add_name"):
    """Put down someone who has no phone, or bring back someone who had gone home."""

    name: str

    def perform(self, change: Change, caller: Caller) -> None:
        caller.require("run")
        same = members.named(change, clean_name(self.name))
        if same is not None and not members.require_member(change, same).gone:
            raise NotNow(f"{change.room.name_of(same)} is already here.")
        members.add_name(change, self.name)


class GoHome(RoomAction, frozen=True, tag="go_home"):
    person: str

    def perform(self, change: Change, caller: Caller) -> None:
        members.go_home(change, caller, self.person)


class MoveUp(RoomAction, frozen=True, tag="move_up"):
    """The list's order is the order round a table."""

    person: str

    def perform(self, change: Change, caller: Caller) -> None:
        caller.require("run")
        order = list(change.group.members)
        place = order.index(members.require_member(change, self.person))
        here = (n for n in range(place) if not order[n].gone)
        above = max((n for n in here if order[n].person in change.room.names), default=place)
        order.insert(above, order.pop(place))
        change.group = replace(change.group, members=tuple(order))


class SetStakes(RoomAction, frozen=True, tag="set_stakes"):
    stakes: Stakes

    def perform(self, change: Change, caller: Caller) -> None:
        caller.require("run")
        # The stakes are those of the finished games too, and say what was won at them.
        if self.stakes != change.stakes and _has_results(change.room):
            caller.require("amend")
        change.stakes = self.stakes


class EndNight(RoomAction, frozen=True, tag="end_night"):
    """Nothing is closed for good: the night goes on again as soon as a game does."""

    def perform(self, change: Change, caller: Caller) -> None:
        caller.require("run")
        if playing := change.room.in_play():
            games = listed(f"{each.setup.title} at table {each.code}" for each in playing)
            verb, them = ("is", "it") if len(playing) == 1 else ("are", "them")
            raise NotNow(f"{games} {verb} still being played. Finish or abandon {them} first.")
        change.ended = True


class DeleteNight(RoomAction, frozen=True, tag="delete_night"):
    """Only a night in which no game has begun, or whose games have all been deleted."""

    def perform(self, change: Change, caller: Caller) -> None:
        caller.require("amend")
        room = change.room
        lobbies = [table for table in room.tables.values() if table.status == "lobby"]
        if room.folder.tables_in(room.code) > len(lobbies):
            raise NotNow("This night has games. Delete those first.")
        for table in lobbies:
            table.delete(change)
        starting.delete_room(change)


NightAction = AnyRoomAction | AddName | GoHome | MoveUp | SetStakes | EndNight | DeleteNight


def _has_results(room: Room) -> bool:
    return any(each.status == "over" and not each.setup.abandoned for each in room.tables.values())
