"""What people do at a table besides moving. Each action knows who may take it."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.core.game import Level
from gamenight.core.text import printable
from gamenight.tables import absence, lobby, undo
from gamenight.tables.hall import Hall
from gamenight.tables.refusals import BadRequest
from gamenight.tables.setup import Settings, Setup
from gamenight.tables.table import Table
from gamenight.tables.tokens import Keys

LONGEST_REMARK = 140

Seed = Annotated[str, Meta(pattern="^[0-9a-f]{8,64}$")]


class Action(Struct, frozen=True, tag_field="type"):
    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        await table.change(lambda setup: self.edit_as(setup, keys))

    def edit_as(self, setup: Setup, keys: Keys) -> Setup:
        setup.require_host(keys)
        return self.edit(setup)

    def edit(self, setup: Setup) -> Setup:
        """All that an action of the host's needs to define."""
        raise NotImplementedError


class AddSeat(Action, frozen=True, tag="add_seat"):
    bot: Level | None = None

    def edit(self, setup: Setup) -> Setup:
        return lobby.add_seat(setup, self.bot)


class SetSeat(Action, frozen=True, tag="set_seat"):
    seat: int
    bot: Level | None = None

    def edit(self, setup: Setup) -> Setup:
        return lobby.set_seat(setup, self.seat, self.bot)


class RemoveSeat(Action, frozen=True, tag="remove_seat"):
    seat: int

    def edit(self, setup: Setup) -> Setup:
        return lobby.remove_seat(setup, self.seat)


class MoveSeat(Action, frozen=True, tag="move_seat"):
    seat: int
    to: int

    def edit(self, setup: Setup) -> Setup:
        return lobby.move_seat(setup, self.seat, self.to)


class SetRules(Action, frozen=True, tag="set_rules"):
    rules: dict[str, Any]

    def edit(self, setup: Setup) -> Setup:
        return lobby.set_rules(setup, self.rules)


class SetSettings(Action, frozen=True, tag="set_settings"):
    settings: Settings

    def edit(self, setup: Setup) -> Setup:
        return replace(setup, settings=self.settings)


class Start(Action, frozen=True, tag="start"):
    fill: Level | None = None
    seed: Seed | None = None

    def edit_as(self, setup: Setup, keys: Keys) -> Setup:
        (setup.require_member if setup.anyone_starts else setup.require_host)(keys)
        if setup.anyone_starts and setup.started:
            # Two people tapped "Play again" at once, and both have what they asked for.
            return setup
        return lobby.start(lobby.close_up(lobby.add_seed(setup, keys, self.seed), self.fill))


class AddSeed(Action, frozen=True, tag="add_seed"):
    """Browsers send this unasked, so one that loses the race with the start is only left out."""

    seed: Seed

    def edit_as(self, setup: Setup, keys: Keys) -> Setup:
        setup.require_member(keys)
        return setup if setup.started else lobby.add_seed(setup, keys, self.seed)


class Rename(Action, frozen=True, tag="rename"):
    name: str

    def edit_as(self, setup: Setup, keys: Keys) -> Setup:
        return lobby.rename(setup, setup.require_seat(keys), self.name)


class Leave(Action, frozen=True, tag="leave"):
    def edit_as(self, setup: Setup, keys: Keys) -> Setup:
        return lobby.remove_seat(setup, setup.require_seat(keys))


class PassForMe(Action, frozen=True, tag="pass_for_me"):
    seat: int
    on: bool

    def edit_as(self, setup: Setup, keys: Keys) -> Setup:
        return setup.with_seat(setup.require_seat(keys, self.seat), auto_pass=self.on)


class PlayForBot(Action, frozen=True, tag="play_for_bot"):
    seat: int
    on: bool

    def edit_as(self, setup: Setup, keys: Keys) -> Setup:
        return setup.with_seat(setup.require_seat(keys, self.seat), plays_for_bot=self.on)


class Ready(Action, frozen=True, tag="ready"):
    """Everyone at this device has seen how the last hand ended."""

    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        table.setup.require_member(keys)
        table.clock.ready.update(table.setup.seats_of(keys))
        table.publish()


class HoldSeat(Action, frozen=True, tag="hold_seat"):
    seat: int
    bot: Level | None

    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        await absence.hold_seat(table, keys, self.seat, self.bot)


class AnswerKnock(Action, frozen=True, tag="answer_knock"):
    number: str
    admit: bool

    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        # A host who lost their own phone has only the household to turn to.
        if not await hall.household.includes(keys):
            table.setup.require_host(keys)
        await absence.answer_knock(table, self.number, admit=self.admit)


class TakeOver(Action, frozen=True, tag="take_over"):
    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        await absence.take_over(table, keys)


class AskUndo(Action, frozen=True, tag="ask_undo"):
    seat: int

    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        await undo.ask(table, keys, self.seat)


class AnswerUndo(Action, frozen=True, tag="answer_undo"):
    agree: bool

    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        await undo.answer(table, keys, agree=self.agree)


class Say(Action, frozen=True, tag="say"):
    text: str
    seat: int | None = None

    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        setup, text = table.setup, " ".join(printable(self.text).split())
        unseated_host = setup.is_host(keys) and not setup.seats_of(keys)
        seat = None if unseated_host else setup.require_seat(keys, self.seat)
        if not 0 < len(text) <= LONGEST_REMARK:
            raise BadRequest(f"A message has 1 to {LONGEST_REMARK} characters.")
        table.company.say(seat, "The host" if seat is None else setup.names[seat], text)
        table.publish()


class PlayAgain(Action, frozen=True, tag="play_again"):
    async def perform(self, hall: Hall, table: Table, keys: Keys) -> None:
        await hall.play_again(table, keys)


AnyAction = (
    AddSeat
    | SetSeat
    | RemoveSeat
    | MoveSeat
    | SetRules
    | SetSettings
    | Start
    | Rename
    | Leave
    | PassForMe
    | PlayForBot
    | Ready
    | AddSeed
    | HoldSeat
    | AnswerKnock
    | TakeOver
    | AskUndo
    | AnswerUndo
    | Say
    | PlayAgain
)
