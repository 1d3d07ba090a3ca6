"""The people of a night, or of a table that stands alone, and the devices that act for them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gamenight.people.tokens import Keys


class Member(NamedTuple):
    person: str
    gone: bool = False
    """They have gone home. Their seats and their winnings stay."""
    borrows: bool = False
    """They play from a host's device until a phone joins under their name."""


class Device(NamedTuple):
    """One person for whom a token acts. A shared phone has several of these."""

    key: str
    person: str
    only_at: str | None = None
    """The first release gave out tokens by the seat. Such a one alone acts at its own table."""


@dataclass(frozen=True)
class Group:
    """A token acts only within its group, so no host can hand out what belongs to another."""

    first_host: str = ""
    host: str = ""
    """Whoever is running the evening now. The first host always may, too."""
    vouched: bool = True
    """False once the first host has moved to a new device on nobody's word but a guest's."""
    members: tuple[Member, ...] = ()
    """In their order round a table."""
    devices: tuple[Device, ...] = ()

    @cached_property
    def _by_key(self) -> dict[str, list[Device]]:
        found = defaultdict(list)
        for device in self.devices:
            found[device.key].append(device)
        return dict(found)

    @cached_property
    def _reserved(self) -> set[tuple[str, str | None]]:
        return {(each.person, each.only_at) for each in self.devices if each.only_at}

    def _acts_at(self, device: Device, table: str | None) -> bool:
        return device.only_at == (table if (device.person, table) in self._reserved else None)

    @cached_property
    def host_keys(self) -> Keys:
        return self.keys_of({self.first_host, self.host})

    def knows(self, key: str) -> bool:
        return key in self._by_key

    def persons_of(self, keys: Keys, table: str | None = None) -> list[str]:
        """For whom these keys act, in the whole group or at one of its tables."""
        return [
            device.person
            for key in keys
            for device in self._by_key.get(key, ())
            if self._acts_at(device, table)
        ]

    def keys_of(self, persons: Collection[str | None], table: str | None = None) -> Keys:
        return tuple(
            each.key
            for each in self.devices
            if each.person in persons and self._acts_at(each, table)
        )

    def member(self, person: str) -> Member | None:
        return next((each for each in self.members if each.person == person), None)

    def has_device(self, person: str) -> bool:
        """One of their own, or one that they share by choice."""
        member = self.member(person)
        return member is not None and not member.borrows and bool(self.keys_of({person}))

    def with_member(self, member: Member) -> "Group":
        if self.member(member.person) is None:
            return replace(self, members=(*self.members, member))
        members = (member if each.person == member.person else each for each in self.members)
        return replace(self, members=tuple(members))

    def without(self, person: str) -> "Group":
        return replace(
            self,
            members=tuple(each for each in self.members if each.person != person),
            devices=tuple(each for each in self.devices if each.person != person),
        )

    def on_device(self, person: str, key: str, *, borrows: bool = False) -> "Group":
        """From now on this key acts for the person, and no other does."""
        others = (each for each in self.devices if each.person != person)
        moved = replace(self, devices=(*others, Device(key, person)))
        return moved.with_member(Member(person, borrows=borrows))
