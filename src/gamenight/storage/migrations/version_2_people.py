"""Who was who in version 1, which kept only names and copies of keys."""

import secrets
from typing import Any

Json = dict[str, Any]


class OldRoom:
    """A night or a run of rematches. As in version 1's ledger, a name in any case is one person."""

    def __init__(self, night: Json | None, setups: dict[str, Json]) -> None:
        """`setups` are by their tables' codes, the oldest first."""
        self._setups = setups
        self._called: dict[str, str] = {}
        self.names: dict[str, str | None] = {}
        self.devices: list[tuple[str, str, str | None]] = []
        """A key, its person, and perhaps the one table at which it acts."""
        self.is_night = night is not None
        self.stakes = (night or {}).get("stakes", "cents")
        listed, host_key, renamed = _caught_up(night or {}, setups)
        self.here = {self.person(each["name"]) for each in listed}
        self.borrowers = {self.person(e["name"]) for e in listed if not e.get("has_device")}
        for old, new in renamed.items():
            self._called.setdefault(old.casefold(), self.person(new))
        self.devices += [(e["key"], self.person(e["name"]), None) for e in listed if e.get("key")]

        # Taking over made a seat's key the host's, so a key that no seat had is the first host's.
        seat_keys = {key for setup in setups.values() for _, key in _seated(setup)}
        seat_keys |= {key for key, _, _ in self.devices}
        host_keys = [*(each["host_key"] for each in setups.values()), (night or {}).get("host_key")]
        first_key = next((key for key in host_keys if key and key not in seat_keys), None)
        self.vouched = first_key is not None
        self.host = self._holder(host_key, None)
        self.first_host = self._holder(first_key, None) if first_key else self.host

    def person(self, name: str) -> str:
        if name.casefold() not in self._called:
            self._called[name.casefold()] = self._new_person(name)
        return self._called[name.casefold()]

    def new_setup(self, code: str) -> Json:
        old = self._setups[code]
        setup = {key: old[key] for key in old if key not in ("host_key", "night", "stakes")}
        setup["seats"] = [self._new_seat(seat, code) for seat in old["seats"]]
        # Whoever was host at this table still is, though the night has had another since.
        host = self._holder(old["host_key"], code)
        if host not in (self.host, self.first_host) or not self._acts(old["host_key"], host, None):
            setup["keeper"] = host
        return setup

    def _new_seat(self, old: Json, code: str) -> Json:
        seat = {key: old[key] for key in old if key not in ("name", "key")}
        if old.get("bot"):
            seat["bot_name"] = old["name"]
        elif old.get("name"):
            person = seat["person"] = self.person(old["name"])
            # A seat that has since moved to a new device must not open later games' hands.
            if old.get("key") and not self._acts(old["key"], person, None):
                self.devices.append((old["key"], person, code))
        return seat

    def _acts(self, key: str, person: str, table: str | None) -> bool:
        return (key, person, table) in self.devices

    def _holder(self, key: str | None, table: str | None) -> str:
        """The person who has a host's key, or else a nameless one who is made for it."""
        for known, person, only_at in self.devices:
            if known == key and only_at in (None, table):
                return person
        person = self._new_person(None)
        if key:
            self.devices.append((key, person, table))
        return person

    def _new_person(self, name: str | None) -> str:
        person = secrets.token_hex(6)
        self.names[person] = name
        return person


def _seated(setup: Json) -> list[tuple[str, str | None]]:
    return [(s["name"], s.get("key")) for s in setup["seats"] if s.get("name") and not s.get("bot")]


def _caught_up(
    night: Json, setups: dict[str, Json]
) -> tuple[list[Json], str | None, dict[str, str]]:
    """The list of people, the host's key, and old names' new ones.

    Version 1 took in what had changed at a night's latest table only when the night was next read.
    """
    listed, host_key = night.get("people", []), night.get("host_key")
    renamed: dict[str, str] = {}
    if not setups or night.get("seen_table") not in (None, *setups):
        return listed, host_key, renamed
    latest = list(setups.values())[-1]
    if latest["host_key"] != night.get("seen_host"):
        host_key = latest["host_key"]
    for name, key in _seated(latest):
        if [name, key] in night.get("seen_seats", []):
            continue
        holder = next((each for each in listed if key and each.get("key") == key), None)
        named = next((each for each in listed if each["name"].casefold() == name.casefold()), None)
        if named:
            if key and holder is None:
                named.update(key=key, has_device=True)
        elif holder:
            renamed[holder["name"]], holder["name"] = name, name
        else:
            listed.append({"name": name, "key": key, "has_device": key is not None})
    return listed, host_key, renamed
