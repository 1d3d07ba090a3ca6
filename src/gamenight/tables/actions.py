"""What people do besides moving: at any table, and anywhere in a room."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.core.game import Level
from gamenight.core.text import printable
from gamenight.people.looks import Look
from gamenight.people.rights import Caller
from gamenight.refusals import BadRequest, NotNow
from gamenight.tables import handover, lobby, members, starting, undo
from gamenight.tables.change import Change
from gamenight.tables.setup import Settings, Setup
from gamenight.tables.table import Table

LONGEST_REMARK = 140

Seed = Annotated[str, Meta(pattern="^[0-9a-f]{8,64}$")]


class RoomAction(Struct, frozen=True, tag_field="type"):
    """These can be sent to a night, or to any table."""

    def perform(self, change: Change, caller: Caller) -> None:
        raise NotImplementedError


class Rename(RoomAction, frozen=True, tag="rename"):
    name: str
    person: str | None = None
    """By default, the sender's first."""

    def perform(self, change: Change, caller: Caller) -> None:
        own = next((each for each in caller.persons if each in change.room.names), "")
        members.rename(change, caller, self.person or own, self.name)


class SetLook(RoomAction, frozen=True, tag="set_look"):
    """Pick an avatar and a colour. With no colour, the person keeps the one that they have."""

    person: str
    look: Look

    def perform(self, change: Change, caller: Caller) -> None:
        members.set_look(change, caller, self.person, self.look)


class AskToMove(RoomAction, frozen=True, tag="claim"):
    """Ask for some people to move to the device whose token comes first."""

    persons: Annotated[list[str], Meta(max_length=members.MOST_PEOPLE)]

    def perform(self, change: Change, caller: Caller) -> None:
        handover.claim(change, caller, self.persons)


class AnswerClaim(RoomAction, frozen=True, tag="answer_claim"):
    number: str
    admit: bool

    def perform(self, change: Change, caller: Caller) -> None:
        handover.answer_claim(change, caller, self.number, admit=self.admit)


class TakeOver(RoomAction, frozen=True, tag="take_over"):
    def perform(self, change: Change, caller: Caller) -> None:
        handover.take_over(change, caller)


class TableAction(Struct, frozen=True, tag_field="type"):
    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        caller.require("run")
        _rearrange(change, table, self.edit(table.setup))

    def edit(self, setup: Setup) -> Setup:
        """All that an action of the host's needs to define."""
        raise NotImplementedError


def _rearrange(change: Change, table: Table, setup: Setup) -> None:
    members.forget_unseated(change, table, setup)
    table.set_setup(change, setup)


class AddSeat(TableAction, frozen=True, tag="add_seat"):
    bot: Level | None = None

    def edit(self, setup: Setup) -> Setup:
        return lobby.add_seat(setup, self.bot)


class SeatAction(TableAction, frozen=True):
    """The seats may have shifted since the host's page showed them, so it says whom it means."""

    seat: int
    who: str | None = None
    """A person's id, a bot's name, or empty for an open seat. If left out, `seat` decides."""

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        caller.require("run")
        seat = lobby.find_seat(table.setup, table.names, self.seat, self.who)
        if seat is None:
            self.on_missing()
        else:
            _rearrange(change, table, replace(self, seat=seat).edit(table.setup))

    def on_missing(self) -> None:
        raise NotNow("The seats have just changed. Have another look.")


class SetSeat(SeatAction, frozen=True, tag="set_seat"):
    bot: Level | None = None

    def edit(self, setup: Setup) -> Setup:
        return lobby.set_seat(setup, self.seat, self.bot)


class RemoveSeat(SeatAction, frozen=True, tag="remove_seat"):
    def edit(self, setup: Setup) -> Setup:
        return lobby.remove_seat(setup, self.seat)

    def on_missing(self) -> None:
        """They have gone already, which is what was asked for."""


class MoveSeat(SeatAction, frozen=True, kw_only=True, tag="move_seat"):
    to: int

    def edit(self, setup: Setup) -> Setup:
        return lobby.move_seat(setup, self.seat, self.to)


class SetRules(TableAction, frozen=True, tag="set_rules"):
    rules: dict[str, Any]

    def edit(self, setup: Setup) -> Setup:
        return lobby.set_rules(setup, self.rules)


class SetSettings(TableAction, frozen=True, tag="set_settings"):
    settings: Settings

    def edit(self, setup: Setup) -> Setup:
        return replace(setup, settings=self.settings)


class SeatPerson(TableAction, frozen=True, tag="seat_person"):
    """Seat someone who is already in the room: oneself, or anyone if one is the host."""

    person: str

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        caller.require_to_be(self.person, or_else="run")
        table.set_setup(change, starting.seat_person(change, caller, table.setup, self.person))


class Leave(TableAction, frozen=True, tag="leave"):
    """Give up one's seat in a lobby."""

    seat: int | None = None
    who: str | None = None
    """Which of the device's people, wherever they now sit. One who has left stays left."""

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        seats = [self.seat] if self.who is None else table.setup.seats_of([self.who])
        for seat in seats:
            own = table.require_seat(caller, seat)
            _rearrange(change, table, lobby.remove_seat(table.setup, own))


class SetKeeper(TableAction, frozen=True, tag="set_keeper"):
    """Hand a pad to someone, or with no person take it back."""

    person: str | None

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        caller.require("run")
        table.set_setup(change, starting.with_keeper(change, table.setup, self.person))


class Start(TableAction, frozen=True, tag="start"):
    """Open seats are given to bots of the level `fill`, or else taken away."""

    fill: Level | None = None
    seed: Seed | None = None

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        caller.require("take_part")
        setup = table.setup
        if setup.anyone_starts and setup.started:
            return  # Two people tapped at once, and both have what they asked for.
        if self.seed and caller.persons:
            setup = lobby.add_seed(setup, _giver(table, caller), self.seed)
        starting.start(change, table, caller, lobby.close_up(setup, self.fill))


class AddSeed(TableAction, frozen=True, tag="add_seed"):
    """Browsers send this unasked, so one that loses the race with the start is only left out."""

    seed: Seed

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        table.require_seat(caller)
        if not table.setup.started:
            table.set_setup(change, lobby.add_seed(table.setup, _giver(table, caller), self.seed))


def _giver(table: Table, caller: Caller) -> str:
    return next((each for each in caller.persons if each in table.setup.persons), caller.persons[0])


class Abandon(TableAction, frozen=True, tag="abandon"):
    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        starting.abandon(change, table, caller)


class PlayAgain(TableAction, frozen=True, tag="play_again"):
    joining: bool = True
    """False for "not this time"."""

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        starting.play_again(change, table, caller, joining=self.joining)


class PassForMe(TableAction, frozen=True, tag="pass_for_me"):
    seat: int
    on: bool

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        _set_for_this_deal(change, table, table.require_seat(caller, self.seat), auto_pass=self.on)


class PlayForBot(TableAction, frozen=True, tag="play_for_bot"):
    seat: int
    on: bool

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        seat = table.require_seat(caller, self.seat)
        _set_for_this_deal(change, table, seat, plays_for_bot=self.on)


def _set_for_this_deal(change: Change, table: Table, seat: int, **wish: bool) -> None:
    if table.status == "over":
        raise NotNow("The game is over.")
    table.set_setup(change, table.setup.with_seat(seat, **wish))


class SetNew(TableAction, frozen=True, tag="set_new"):
    """Turn "I'm new" on or off for one's own seat."""

    seat: int
    on: bool

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        seat = table.require_seat(caller, self.seat)
        table.set_setup(change, table.setup.with_seat(seat, is_new=self.on))


class Ready(TableAction, frozen=True, tag="ready"):
    """Everyone at this device has seen how the last hand ended."""

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        caller.require("take_part")
        change.then(table.clock.ready.update, table.setup.seats_of(caller.persons))


class HoldSeat(TableAction, frozen=True, tag="hold_seat"):
    seat: int
    bot: Level | None

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        handover.hold_seat(change, table, caller, self.seat, self.bot)


class AskUndo(TableAction, frozen=True, tag="ask_undo"):
    seat: int
    start: int | None = None
    """From the plan that the person was shown."""

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        undo.ask(change, table, caller, self.seat, self.start)


class AnswerUndo(TableAction, frozen=True, tag="answer_undo"):
    agree: bool

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        undo.answer(change, table, caller, agree=self.agree)


class Say(TableAction, frozen=True, tag="say"):
    text: str
    seat: int | None = None

    def perform(self, change: Change, table: Table, caller: Caller) -> None:
        caller.require("take_part")
        text = " ".join(printable(self.text).split())
        if self.seat is None and not table.setup.seats_of(caller.persons):
            seat, name = None, table.room.name_of(next(iter(caller.persons), ""))
        else:
            seat = table.require_seat(caller, self.seat)
            name = table.names[seat]
        if not 0 < len(text) <= LONGEST_REMARK:
            raise BadRequest(f"A message has 1 to {LONGEST_REMARK} characters.")
        change.then(table.chat.say, seat, name, text)


AnyRoomAction = Rename | SetLook | AskToMove | AnswerClaim | TakeOver
AnyAction = (
    AnyRoomAction
    | AddSeat
    | SetSeat
    | RemoveSeat
    | MoveSeat
    | SetRules
    | SetSettings
    | SeatPerson
    | Leave
    | SetKeeper
    | Start
    | AddSeed
    | Abandon
    | PlayAgain
    | PassForMe
    | PlayForBot
    | SetNew
    | Ready
    | HoldSeat
    | AskUndo
    | AnswerUndo
    | Say
)
