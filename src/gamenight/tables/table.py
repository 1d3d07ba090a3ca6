"""One live table. Every change takes its turn, goes to disk, and only then is told to anyone."""

import asyncio
import time
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

import msgspec
from msgspec.structs import replace

from gamenight.core.chance import Source
from gamenight.core.game import STOP, Level, View
from gamenight.core.log import Log, Step
from gamenight.core.record import Event
from gamenight.tables import store
from gamenight.tables.clock import Clock
from gamenight.tables.company import Company
from gamenight.tables.database import Database, Statement
from gamenight.tables.presence import Presence, Watcher
from gamenight.tables.refusals import NotAllowed, NotFound, NotNow, TooLate
from gamenight.tables.setup import Setup, Status
from gamenight.tables.story import Story
from gamenight.tables.tokens import Keys


class Table(Presence):
    def __init__(self, code: str, saved: store.Saved, database: Database) -> None:
        super().__init__(saved.setup)
        self.code = code
        self.seq = saved.seq
        self.log: Log | None = None
        self.deleted = False
        self.story = Story()
        self.clock = Clock()
        self.company = Company()
        self.edition = 0
        """Counts what is published, which is more than what is saved."""
        self.on_change: Callable[[], None] = lambda: None
        self.told_at = self.used_at = time.monotonic()
        """When the story last grew, and when anyone last asked for this table."""
        self.turnstile = asyncio.Lock()
        """Held from checking a change to making it, so that changes cannot interleave."""
        self._database = database
        self._requests = saved.requests
        self._chance: tuple[Setup, Source] | None = None
        if self.setup.started:
            self.log = self.setup.new_log()
            self.story.tell(self.log, self.log.replay(saved.events))
            self._set_clock()

    @property
    def status(self) -> Status:
        if self.log is None:
            return "lobby"
        return "over" if self.log.result().over else "playing"

    def started_log(self) -> Log:
        if self.log is None:
            raise NotNow("This game has not started yet.")
        return self.log

    def watch(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        self.publish()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.note_visit(watcher.keys)
        self.watched_at = self.used_at = time.monotonic()
        self.publish()

    async def welcome_back(self, keys: Keys) -> None:
        """Take these keys' seats back from any bots that were holding them."""

        def release(setup: Setup) -> Setup:
            for seat in setup.seats_of(keys):
                setup = setup.with_seat(seat, stand_in=None)
            return setup

        if any(self.setup.seats[seat].stand_in for seat in self.setup.seats_of(keys)):
            await self.change(release)

    def record(self) -> dict[str, Any]:
        log = self.started_log()
        if log.game.hides_cards and not log.result().over:
            raise NotAllowed(
                "The record shows everyone's cards, so it waits until the game is over."
            )
        proof = self.setup.proof(revealed=log.result().over)
        return log.record() | ({"fairness": msgspec.to_builtins(proof)} if proof else {})

    def acting_as(self, seat: int) -> int:
        """The seat that a person sees and plays: their own, unless they play for a bot partner."""
        sitter = self.setup.seats[seat]
        if self.log is None or not (sitter.plays_for_bot and sitter.is_person):
            return seat
        other = self.log.game.may_play_for(self.log.state, seat)
        return other if other is not None and self.setup.seats[other].bot else seat

    def view(self, seat: int | None) -> View:
        """What the person in a seat sees."""
        return self.started_log().view(None if seat is None else self.acting_as(seat))

    def bot_level(self, seat: int) -> Level | None:
        """The level of the bot that moves for a seat just now, if one does."""
        sitter, everyone = self.setup.seats[seat], range(len(self.setup.seats))
        level = sitter.bot or sitter.stand_in
        taken_over = level and any(self.acting_as(each) == seat != each for each in everyone)
        return None if taken_over else level

    def paused_until(self) -> float | None:
        """While people look at the last hand or weigh an undo: when the table stops waiting."""
        if self.company.undo:
            return self.company.undo_lapses
        return self.clock.interval_ends if self.clock.waiting_for else None

    def check_pause(self) -> None:
        if (until := self.paused_until()) is not None and time.monotonic() >= until:
            self.company.undo = None
            self.publish()

    def publish(self) -> None:
        self.edition += 1
        self._set_clock()
        for watcher in self.watchers:
            watcher.notify()
        self.on_change()

    async def move(
        self,
        keys: Keys,
        request_id: str,
        move: str,
        seat: int | None = None,
        window: int | None = None,
    ) -> None:
        """A person's move, or the host's `stop` or pad entry. A repeated id is not played again.

        A move that names a `window` is only for that offer, and raises `TooLate` after it.
        """
        await self.welcome_back(keys)
        async with self.turnstile:
            sender = actor = None
            if self.setup.mode == "pad" or move.strip().lower() == STOP:
                self.setup.require_host(keys)
            else:
                sender = self.setup.require_seat(keys, seat)
                actor = self.acting_as(sender)
            request = f"{sender}:{request_id}"
            if request in self._requests:
                return
            if window is not None:
                self._require_window(window, actor)
            await self._play(actor, move, request)

    async def move_if_unchanged(self, state: object, seat: int, move: str) -> None:
        """A move that was chosen for `state`. It is dropped if the game has moved on."""
        async with self.turnstile:
            if self.started_log().state is state and not self.company.undo:
                await self._play(seat, move, None)

    async def change(self, edit: Callable[[Setup], Setup]) -> None:
        """Change the setup. `edit` raises to refuse."""
        async with self.turnstile:
            await self.save_setup(edit(self.setup))

    async def save_setup(self, setup: Setup, also: Sequence[Statement] = ()) -> None:
        """For a caller that holds the turnstile. If the setup says so, this starts the game."""
        log, steps, statements = self.log, [], list(also)
        if setup.started and log is None:
            log = setup.new_log()
            steps = log.propose_chance(setup.source())
            setup = replace(setup, roll_off=log.roll_off)
            statements.append(self._entry(steps, None))
        await self._write([*statements, *self._standing(setup, log, steps)])
        self.setup, self.log = setup, log
        if log is not None:
            renamed = log.players != setup.names
            log.players = setup.names
            if renamed:
                self._retell(log)
        self._advance(steps)

    async def rewrite(self, setup: Setup, events: Sequence[Event]) -> None:
        """For a caller that holds the turnstile: play the game again with other events.

        The store keeps the old ones too. Raises `IllegalMove`, with its index, changing nothing.
        """
        log, story = setup.new_log(), Story()
        story.tell(log, log.replay(events))
        pairs = zip(self.log.events if self.log else (), log.events, strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        entry = store.insert_entry(self.code, self.seq + 1, log.events[kept:], None, rewind=kept)
        await self._write([entry, *self._standing(setup, log, [])])
        self.setup, self.log, self.story = setup, log, story
        self.company.undo, self.told_at = None, time.monotonic()
        self._advance([])

    async def delete(self) -> None:
        """For a caller that holds the turnstile."""
        await self._write([store.delete_table(self.code)])
        self.deleted = True
        self.publish()

    async def _play(self, actor: int | None, move: str, request: str | None) -> None:
        log = self.started_log()
        steps = log.propose(actor, move, self._source())
        statements = [self._entry(steps, request)]
        if log.game.result(steps[-1].after).over:
            statements += self._standing(self.setup, log, steps)
        await self._write(statements)
        if request is not None:
            self._requests.add(request)
        self.company.undo = None
        self._advance(steps)

    async def _write(self, statements: Sequence[Statement]) -> None:
        if self.deleted:
            raise NotFound("This game has been deleted.")
        await self._database.write(statements)

    def _source(self) -> Source:
        if self._chance is None or self._chance[0] is not self.setup:
            self._chance = self.setup, self.setup.source()
        return self._chance[1]

    def _standing(self, setup: Setup, log: Log | None, steps: Sequence[Step]) -> list[Statement]:
        """The table's own row and its results, as they will be after these steps."""
        if log is None:
            return [store.update_table(self.code, self.seq + 1, setup, "lobby")]
        state = steps[-1].after if steps else log.state
        status: Status = "over" if log.game.result(state).over else "playing"
        row = store.update_table(self.code, self.seq + 1, setup, status)
        return [row, *store.replace_results(self.code, setup, log.game, state)]

    def _retell(self, log: Log) -> None:
        again, self.story = self.setup.new_log(), Story()
        self.story.tell(again, again.replay(log.events))

    def _require_window(self, wanted: int, actor: int | None) -> None:
        log = self.started_log()
        window = log.game.window(log.state)
        if window is None or window.id != wanted:
            raise TooLate("Just too late: play has moved on from that card.")
        if actor not in log.to_act():
            raise TooLate("Your answer for that card is already in.")

    def _set_clock(self) -> None:
        if self.log is None:
            return
        game, state, settings = self.log.game, self.log.state, self.setup.settings
        interval, now = game.interval(state), time.monotonic()
        waits = interval is not None and settings.pace != "instant"
        self.clock.follow_interval(interval, sorted(self.online()) if waits else (), now)
        self.clock.follow_window(game.window(state), settings.countdown, now)

    def _entry(self, steps: Sequence[Step], request: str | None) -> Statement:
        events = [(step.actor, step.move) for step in steps]
        return store.insert_entry(self.code, self.seq + 1, events, request, None)

    def _advance(self, steps: Sequence[Step]) -> None:
        """Make a change that is now on disk, and tell everyone."""
        self.seq += 1
        self.used_at = time.monotonic()
        if self.log is not None:
            self.log.accept(steps)
            if self.story.tell(self.log, steps):
                self.told_at = self.used_at
        self.publish()
