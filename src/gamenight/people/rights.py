"""Who may do what. Running the evening and changing the past are different rights."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from gamenight.people.group import Group
from gamenight.people.tokens import Keys
from gamenight.refusals import NotAllowed, NotSignedIn

Role = Literal["guest", "player", "host", "first_host", "household"]
"""A guest has only the code. A player is in the group. A pad's keeper is the host of that pad."""

Right = Literal["watch", "take_part", "run", "admit", "amend", "history"]

RIGHTS: dict[Right, set[Role]] = {
    # Watch, join, and ask to move to this device.
    "watch": {"guest"},
    # Play one's own seats, chat, and take over from a host who is away.
    "take_part": {"player", "host"},
    # Arrange, start and abandon games, and keep a pad that is in play.
    "run": {"host"},
    # Let someone whose device is gone move to a new one.
    "admit": {"host", "household"},
    # Correct or delete a finished game, or change what its stakes were.
    "amend": {"first_host", "household"},
    # Read History, join and part its people, import games, and replace named rules.
    "history": {"household"},
}

_ONLY: dict[Right, str] = {
    "run": "Only the host can do that.",
    "admit": "Only the host or the household can do that.",
    "amend": "That changes a finished game, which only the first host or the household can do.",
}


class Caller(NamedTuple):
    """The device behind a request."""

    keys: Keys
    persons: list[str]
    roles: set[Role]

    def may(self, right: Right) -> bool:
        return not self.roles.isdisjoint(RIGHTS[right])

    def rights(self) -> list[Right]:
        return [right for right in RIGHTS if self.may(right)]

    def require(self, right: Right) -> None:
        if self.may(right):
            return
        if right == "history":
            raise NotSignedIn("That is for the household. Enter the household code first.")
        if not self.keys:
            raise NotSignedIn("That needs a token, sent as 'Authorization: Bearer TOKEN'.")
        if not self.persons:
            raise NotSignedIn("That token is not one of this table's, or of its night's.")
        raise NotAllowed(_ONLY[right])

    def require_to_be(self, person: str | None, *, or_else: Right) -> None:
        if person not in self.persons:
            self.require(or_else)


def identify(
    keys: Keys,
    household: Collection[str],
    group: Group,
    table: str | None = None,
    keeper: str | None = None,
) -> Caller:
    persons = group.persons_of(keys, table)
    roles: set[Role] = {"guest", "player"} if persons else {"guest"}
    if keeper in persons:
        roles.add("host")
    for key in keys:
        if key in household:
            roles.add("household")
        if key in group.host_keys:
            roles.add("host")
            if group.vouched and group.first_host in group.persons_of((key,)):
                roles.add("first_host")
    return Caller(keys, persons, roles)
