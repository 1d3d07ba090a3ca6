"""A room: one group of people and all their tables. A night is a room, and so is a lone table."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from msgspec.structs import astuple

from gamenight.core.money import Stakes
from gamenight.people.group import Device, Group, Member
from gamenight.people.looks import Look, Worn, shown_looks
from gamenight.people.rights import Caller, identify
from gamenight.people.tokens import Keys
from gamenight.refusals import NotFound
from gamenight.storage import rooms as rows
from gamenight.storage.looks import save_look
from gamenight.storage.rooms import RoomRows
from gamenight.tables.change import Change, shown_names
from gamenight.tables.chat import Chat
from gamenight.tables.dressing import dress_arrivals
from gamenight.tables.folder import DataFolder
from gamenight.tables.presence import Presence, StageWatcher, Watcher

if TYPE_CHECKING:
    from gamenight.tables.table import Table

Answer = TypeVar("Answer", bound=str | None)

EMPTY = RoomRows((False, "cents", False, "", "", True), (), ())

_SECONDS_HOST_MAY_BE_GONE = 20
_REQUESTS_REMEMBERED = 2_000


class Claim(NamedTuple):
    """A new device that is asking to act for some people."""

    number: str
    """Shown on both screens, so that the right device is let in."""
    persons: tuple[str, ...]
    key: str


class Room:
    def __init__(
        self, folder: DataFolder, code: str, saved: RoomRows, requests: dict[str, str | None]
    ) -> None:
        is_night, stakes, ended, first_host, host, vouched = saved.room
        members = tuple(Member(each, bool(gone), bool(lent)) for each, gone, lent in saved.members)
        devices = tuple(Device(*row) for row in saved.devices)
        self.folder, self.code = folder, code
        self.group = Group(first_host, host, bool(vouched), members, devices)
        self.is_night = bool(is_night)
        self.stakes: Stakes = stakes
        self.ended = bool(ended)
        """Whether the host has ended the night, and nothing has been played since."""
        self.names = shown_names(folder.persons[each.person] for each in members)
        self.worn = {
            person: Worn(Look(avatar, colour), bool(picked))
            for person, avatar, colour, picked in saved.looks
        }
        self.looks = shown_looks(self.names, self.worn)
        self.tables: dict[str, Table] = {}
        """The oldest first."""
        self.whereabouts: dict[str, Table] = {}
        """The unfinished table of each person who has one."""
        self.claims: list[Claim] = []
        self.chat = Chat()
        self.presence = Presence()
        self.watchers: list[Watcher] = []
        """Of the night's own page."""
        self.stages: list[StageWatcher] = []
        self.edition = 0
        """Rises with everything but a plain move."""
        self.deleted = False
        self.used_at = time.monotonic()
        self.on_change: Callable[[Change], None] = lambda change: None
        self._requests = requests
        self._lock = asyncio.Lock()

    @property
    def is_changing(self) -> bool:
        return self._lock.locked()

    async def change(self, work: Callable[[Change], Answer], request: str | None = None) -> Answer:
        """The one way to change a room or its tables: check, save, make, and then tell everyone.

        `work` raises to refuse. A `request` that was carried out before only gets its answer again.
        """
        async with self._lock:
            if request is not None and request in self._requests:
                return cast(Answer, self._requests[request])
            if self.deleted:
                raise NotFound("That has been deleted.")
            change = Change(self)
            answer = work(change)
            if change.only_play:
                await self.folder.database.write(change.statements)
            else:
                await self._save(change, request, answer)
            for effect in change.effects:
                effect()
            if not change.only_play:
                self.on_change(change)
                self.publish()
            return answer

    async def _save(self, change: Change, request: str | None, answer: str | None) -> None:
        if change.arrivals:
            await dress_arrivals(change)
        statements = [rows.save_person(astuple(each)) for each in change.persons.values()]
        for person, (look, picked) in change.worn.items():
            statements.append(save_look(self.code, (person, look.avatar, look.colour, picked)))
        group, kept = change.group, (change.is_night, change.stakes, change.ended)
        if group is not self.group or kept != (self.is_night, self.stakes, self.ended):
            head = (*kept, group.first_host, group.host, group.vouched)
            statements += rows.save_room(self.code, RoomRows(head, group.members, group.devices))
        if request is not None and (statements or change.statements):
            statements.append(rows.save_request(self.code, request, answer))
        if request is not None and len(self._requests) >= _REQUESTS_REMEMBERED:
            statements.append(rows.delete_request(self.code, next(iter(self._requests))))
        if change.ended and change.statements:
            change.save(rows.resume_if_playing(self.code))
        if statements := statements + change.statements:
            await self.folder.database.write(statements)
        self.group, self.is_night, self.stakes, self.ended = group, *kept
        self.worn |= change.worn
        self.folder.newcomers.update(
            self.code for each in change.persons if each not in self.folder.persons
        )
        self.folder.persons.update(change.persons.values())
        change.then(self.refresh)
        if request is not None:
            self._requests[request] = answer
            if len(self._requests) > _REQUESTS_REMEMBERED:
                del self._requests[next(iter(self._requests))]

    def refresh(self) -> None:
        """Work out again what follows from the people and the tables."""
        self.names = shown_names(self.folder.persons[each.person] for each in self.group.members)
        self.looks = shown_looks(self.names, self.worn)
        self.whereabouts = {}
        for table in self.tables.values():
            table.follow_room()
            self.whereabouts |= dict.fromkeys(table.occupants(), table)
        self.ended = self.ended and not self.in_play()

    def in_play(self) -> list["Table"]:
        return [table for table in self.tables.values() if table.status == "playing"]

    def publish(self) -> None:
        self.edition += 1
        self.used_at = time.monotonic()
        for table in self.tables.values():
            table.publish()
        for watcher in self.watchers:
            watcher.notify()

    def announce(self, text: str) -> None:
        self.chat.note(text)
        for table in self.tables.values():
            table.chat.note(text)

    def caller(self, keys: Keys) -> Caller:
        return identify(keys, self.folder.household, self.group)

    def name_of(self, person: str) -> str:
        return self.names.get(person, "The host")

    def acts_for(self, key: str, person: str) -> bool:
        return person in self.group.persons_of((key,))

    def known(self, keys: Keys) -> Keys:
        return tuple(filter(self.group.knows, keys))

    def watch(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        self.presence.connect(watcher.keys)
        self.publish()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.presence.disconnect(watcher.keys, self.known(watcher.keys))
        self.publish()

    def is_connected(self, person: str) -> bool:
        """At any table, or at the night's page."""
        keys = tuple(each.key for each in self.group.devices if each.person == person)
        return self.presence.is_connected(keys)

    def seconds_until_host_is_away(self) -> float | None:
        """`None` while a host is connected."""
        away = self.presence.seconds_away(self.group.host_keys)
        return None if away is None else max(0, round(_SECONDS_HOST_MAY_BE_GONE - away))
