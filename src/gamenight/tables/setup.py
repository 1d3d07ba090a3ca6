"""All that is saved about a table besides its events: the game, the seats and the settings."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.core.chance import RollOff, Source
from gamenight.core.fairness import Proof, commitment_to, derived_source, new_secret
from gamenight.core.game import Box, Level, Mode
from gamenight.core.log import Log
from gamenight.core.seats import with_seat
from gamenight.core.text import printable
from gamenight.games import box_for
from gamenight.tables.refusals import BadRequest, NotAllowed, NotSignedIn
from gamenight.tables.stakes import Stakes, box_with
from gamenight.tables.tokens import Keys

LONGEST_NAME = 40
_BOT_NAMES = ("Pip", "Dot", "Trey", "Tally", "Chip", "Penny", "Lucky", "Domino")

Pace = Literal["relaxed", "normal", "quick", "instant"]
Status = Literal["lobby", "playing", "over"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """How a table runs, as against the rules of its game."""

    pace: Pace = "normal"
    countdown: Annotated[int, Meta(ge=1, le=300)] | None = 10
    """Seconds to answer an offer out of turn."""
    hints: bool = True


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str | None = None
    """`None` while the seat is open."""
    bot: Level | None = None
    key: str | None = None
    """The hash of the seat's token."""
    stand_in: Level | None = None
    """The level of the bot that holds this seat while its person is away."""
    auto_pass: bool = False
    plays_for_bot: bool = False
    """Whether this person takes over a bot partner's cards when the game allows it."""

    @property
    def is_person(self) -> bool:
        """Whether a person is making this seat's decisions."""
        return self.key is not None and self.stand_in is None


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    mode: Mode
    rules: dict[str, Any]
    seats: tuple[Seat, ...]
    host_key: str
    settings: Settings = Settings()
    started: bool = False
    roll_off: RollOff = []
    secret: str | None = None
    """`None` where chance was not ours to draw: on a pad, and in an imported game."""
    seeds: dict[str, str] = {}
    """Each device's share of the randomness, by one of its keys."""
    anyone_starts: bool = False
    stacked: dict[str, str] = {}
    night: str | None = None
    stakes: Stakes = "cents"
    """How the table's night shows money."""
    next: str | None = None
    """The table that "Play again" made, or the night's next game."""

    @property
    def box(self) -> Box[Any]:
        return box_with(box_for(self.game), self.stakes)

    @property
    def names(self) -> list[str]:
        return [seat.name or "" for seat in self.seats]

    def new_log(self) -> Log:
        log = Log(self.box, self.mode, self.names, self.box.read_rules(self.rules))
        log.roll_off, log.stacked = self.roll_off, self.stacked
        return log

    @property
    def commitment(self) -> str | None:
        """Deals from a file are known to whoever chose it, so nothing is promised of them."""
        return commitment_to(self.secret) if self.secret and not self.stacked else None

    def proof(self, *, revealed: bool) -> Proof | None:
        if self.commitment is None:
            return None
        return Proof(self.commitment, list(self.seeds.values()), self.secret if revealed else None)

    def source(self) -> Source:
        return derived_source(self.secret or new_secret(), list(self.seeds.values()))

    def with_seat(self, number: int, **changes: object) -> "Setup":
        changed = replace(self.seats[number], **changes)
        return replace(self, seats=with_seat(self.seats, number, changed))

    def seat_of(self, key: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.key == key:
                return number
        return None

    def seats_of(self, keys: Keys) -> list[int]:
        return [seat for key in keys if (seat := self.seat_of(key)) is not None]

    def is_host(self, keys: Keys) -> bool:
        return self.host_key in keys

    def require_member(self, keys: Keys) -> None:
        if not keys:
            raise NotSignedIn("That needs a token, sent as 'Authorization: Bearer TOKEN'.")
        if not (self.is_host(keys) or self.seats_of(keys)):
            raise NotSignedIn("That token is not one of this table's.")

    def require_host(self, keys: Keys) -> None:
        self.require_member(keys)
        if not self.is_host(keys):
            raise NotAllowed("Only the host can do that.")

    def require_seat(self, keys: Keys, wanted: int | None = None) -> int:
        """The seat that these keys act for: `wanted`, or else the first that they hold."""
        self.require_member(keys)
        held = self.seats_of(keys)
        if not held or (wanted is not None and wanted not in held):
            raise NotAllowed("Only a seat's own token can act for that seat.")
        return held[0] if wanted is None else wanted


def clean_name(typed: str) -> str:
    name = " ".join(printable(typed).split())
    if not name:
        raise BadRequest("A name cannot be blank.")
    if len(name) > LONGEST_NAME:
        raise BadRequest(f"A name has at most {LONGEST_NAME} characters.")
    return name


def distinct_name(typed: str, seats: Iterable[Seat]) -> str:
    """A clean name, numbered if someone at the table already has it."""
    name = clean_name(typed)
    taken = {seat.name.casefold() for seat in seats if seat.name}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each.casefold() not in taken)


def bot_seat(level: Level, seats: tuple[Seat, ...]) -> Seat:
    taken = {seat.name for seat in seats}
    name = next((name for name in _BOT_NAMES if name not in taken), "Bot")
    return Seat(distinct_name(name, seats), level)
