"""One live table. A method that takes a `Change` only plans: `Room.change` carries it out."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from gamenight.core.game import Level, Result, View, Window
from gamenight.core.log import Log, Step
from gamenight.core.pages import Sheet
from gamenight.core.record import Event
from gamenight.people.rights import Caller, identify
from gamenight.people.tokens import Keys
from gamenight.refusals import NotAllowed, NotFound, NotNow, TooMany
from gamenight.storage import tables as rows
from gamenight.tables import lengths, saved
from gamenight.tables.authors import Author, Decision
from gamenight.tables.change import Change
from gamenight.tables.chat import Chat
from gamenight.tables.clock import Clock
from gamenight.tables.drafts import Draft, in_common, redraft
from gamenight.tables.presence import Presence, Watcher
from gamenight.tables.room import Room
from gamenight.tables.saved import Saved
from gamenight.tables.setup import Setup, Status
from gamenight.tables.story import Story

MOST_TABLES_A_ROOM = 1_000


class UndoRequest(NamedTuple):
    seat: int
    start: int
    """Where the move is among the events."""
    told: str
    cost: str
    agreed: frozenset[int]
    lapses: float


class Corrected(NamedTuple):
    """A pad's latest correction, for as long as it can be undone."""

    seq: int
    """The table's, just after it."""
    told: str
    at: int
    removed: Sequence[Event]
    added: int


class Table:
    def __init__(self, room: Room, code: str, stored: Saved) -> None:
        self.room, self.code = room, code
        self.setup, self.seq, self.decisions = stored.setup, stored.seq, stored.decisions
        self.taken_back = stored.taken_back
        self.most_events = lengths.MOST_EVENTS[stored.setup.mode]
        self.log: Log | None = None
        self.story = Story()
        self.clock = Clock()
        self.chat = Chat()
        self.presence = Presence()
        self.watchers: list[Watcher] = []
        self.undo: UndoRequest | None = None
        self.corrected: Corrected | None = None
        self.deleted = False
        self.edition = 0
        """Counts what is published, which is more than what is saved."""
        self.on_change: Callable[[], None] = lambda: None
        self.watched_at: float | None = None
        """When a device last stopped following."""
        self.told_at = time.monotonic()
        """When the story last grew."""
        self._requests = stored.requests
        self._source = self.setup.source()
        if self.setup.started:
            self.log = self.new_log()
            Draft(self.log, self.story).replay(stored.events)
            self._set_clock()

    @property
    def status(self) -> Status:
        if self.log is None:
            return "lobby"
        return "over" if self.setup.abandoned or self.log.result().over else "playing"

    @property
    def names(self) -> list[str]:
        return self.setup.names(self.room.names)

    def started_log(self) -> Log:
        if self.log is None:
            raise NotNow("This game has not started yet.")
        return self.log

    def new_log(self) -> Log:
        return self.setup.new_log(self.names, self.room.stakes)

    async def whole_story(self) -> Story:
        """Under today's names. A new name has only the end told again, until this is asked for."""
        while not self.story.is_current:
            log, story = self.started_log(), Story()
            await self.room.folder.threads.run(len(log.events), story.tell, log, log.steps(0))
            if self.log is log:
                story.tell(log, log.steps(story.events))
                self.story = story
        return self.story

    async def sheet(self) -> Sheet:
        log = self.started_log()
        run = self.room.folder.threads.run
        return await run(len(log.events), log.game.sheet, log.state, log.players)

    def result(self) -> Result | None:
        result = self.log.result() if self.log else None
        if result and self.setup.abandoned:
            return Result(True, result.scores, [0] * len(result.money), [])
        return result

    def record(self) -> dict[str, Any]:
        log, over = self.started_log(), self.status == "over"
        if log.game.hides_cards and not over:
            raise NotAllowed(
                "The record shows everyone's cards, so it waits until the game is over."
            )
        proof = self.setup.proof(revealed=over)
        return log.record() | ({"fairness": msgspec.to_builtins(proof)} if proof else {})

    def move_made_as(self, request: str) -> str | None:
        return self._requests.get(request)

    def occupants(self) -> list[str]:
        """Those who are busy here, and so cannot be at another table."""
        return _occupants(self.setup, self.log, self.log and self.log.state)

    def caller(self, keys: Keys) -> Caller:
        room = self.room
        return identify(keys, room.folder.household, room.group, self.code, self.setup.keeper)

    def require_seat(self, caller: Caller, wanted: int | None = None) -> int:
        """The seat that a caller acts for: `wanted`, or else the first that it holds."""
        caller.require("take_part")
        held = self.setup.seats_of(caller.persons)
        if not held or (wanted is not None and wanted not in held):
            raise NotAllowed("Only a seat's own token can act for that seat.")
        return held[0] if wanted is None else wanted

    def keys_at(self, seat: int) -> Keys:
        return self.room.group.keys_of({self.setup.seats[seat].person}, self.code)

    def online(self) -> list[int]:
        """The seats that some device is following live."""
        seats = range(len(self.setup.seats)) if self.watchers else ()
        return [seat for seat in seats if self.presence.is_connected(self.keys_at(seat))]

    def acting_as(self, seat: int) -> int:
        """The seat that a person sees and plays: their own, unless they play for a bot partner."""
        sitter = self.setup.seats[seat]
        if self.log is None or not sitter.plays_for_bot or sitter.stand_in:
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

    def watch(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        for presence in (self.presence, self.room.presence):
            presence.connect(watcher.keys)
        self.room.publish()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        for presence in (self.presence, self.room.presence):
            presence.disconnect(watcher.keys, self.room.known(watcher.keys))
        self.watched_at = time.monotonic()
        self.room.publish()

    def publish(self) -> None:
        self.edition += 1
        self._set_clock()
        for watcher in self.watchers:
            watcher.notify()
        for stage in self.room.stages:
            stage.notify()
        self.on_change()

    def follow_room(self) -> None:
        """Tell the game again if a name or the stakes have changed."""
        log = self.log
        if log and (log.players, log.spec.stakes) != (self.names, self.room.stakes):
            self.log = self.new_log()
            self.log.take_up(log, len(log.events))
            self.story = self.story.branch(log, self.log)

    @classmethod
    def create(cls, change: Change, setup: Setup, began: float | None = None) -> "Table":
        """The caller goes on to plan its first `set_setup` or `rewrite`."""
        room, blank = change.room, replace(setup, seats=(), started=False)
        if len(room.tables) >= MOST_TABLES_A_ROOM:
            raise TooMany(f"These people have had {MOST_TABLES_A_ROOM:,} games. Start a new night.")
        table = cls(room, room.folder.unused_table_code(), Saved(blank, 0, [], [], {}))
        change.save(rows.insert_table(table.code, room.code, began))
        change.then(room.tables.__setitem__, table.code, table)
        return table

    def set_setup(self, change: Change, setup: Setup) -> None:
        """If the setup says so, this starts the game."""
        if setup.started and self.log is None:
            log = setup.new_log(setup.names(change.names()), change.stakes)
            log.accept(log.propose_chance(setup.source()))
            self.rewrite(change, replace(setup, roll_off=log.roll_off), log.events)
        else:
            self._save_standing(change, setup, self.log, self.log and self.log.state)
            change.then(self._advance, setup)

    def play(
        self,
        change: Change,
        actor: int | None,
        moves: Sequence[str],
        author: Author,
        request: str | None = None,
    ) -> None:
        """One decision, of one move or several. Raises `IllegalMove`."""
        log, setup = self.started_log(), self.setup
        if setup.abandoned:
            raise NotNow("The host has abandoned this game.")
        steps = log.propose(actor, moves[0], self._source)
        for move in moves[1:]:
            if log.game.hides_cards or steps[-1].actor != actor:
                # To refuse both for what the first had turned up would be to give it away.
                raise NotNow("Make that move by itself, and see what it brings.")
            steps += log.propose_next(steps[-1], move, self._source)
        game, before, after = log.game, log.state, steps[-1].after
        over = game.result(after).over
        if len(log.events) >= self.most_events and not over:
            raise NotNow(lengths.why_full(setup.mode))
        if author.person is not None:
            setup = setup.without_stand_ins(setup.seats_of([author.person]))
        if game.interval(after) not in (None, game.interval(before)):
            setup = setup.for_a_new_deal()
        events = [(step.actor, step.move) for step in steps]
        change.save(saved.entry(self.code, self.seq + 1, events, author, request))
        change.then(self._accept, steps, author, request)
        change.then(self._advance, setup)
        if setup is not self.setup or over or game.absent(after) != game.absent(before):
            last = [actor] if author.kind == "stand_in" else []
            self._save_standing(change, setup, log, after, chain(self._stood_in(), last))
        else:
            change.only_play = True
            change.then(self.publish)

    def rewrite(
        self, change: Change, setup: Setup, events: Sequence[Event], draft: Draft | None = None
    ) -> None:
        """Play the game again with other events. The disk keeps the old ones too.

        Raises `IllegalMove`, with its index. Many new events need a `draft`: see `with_drafts`.
        """
        old = self.log.events if self.log else []
        if old and len(events) > max(len(old), self.most_events):
            raise NotNow(lengths.why_full(setup.mode))
        earlier = draft or (Draft(self.log, self.story) if self.log else None)
        empty = setup.new_log(setup.names(change.names()), change.stakes)
        log, story = redraft(earlier, empty, events)
        kept = in_common(old, log.events)
        decisions = self.decisions[: bisect_left(self.decisions, kept, key=lambda it: it.start)]
        decisions += saved.seats_own(setup, log.events[kept:], kept)
        change.save(saved.entry(self.code, self.seq + 1, log.events[kept:], rewind=kept))
        self._save_standing(change, setup, log, log.state, ())

        def take_effect() -> None:
            self.log, self.story, self.decisions = log, story, decisions
            self.taken_back += saved.cost_of_rewind(len(old), kept)
            self.undo, self.corrected, self.told_at = None, None, time.monotonic()
            self._advance(setup)

        change.then(take_effect)

    def set_undo(self, change: Change, request: UndoRequest | None) -> None:
        """Play waits while there is one. An open offer then gets its whole countdown again."""
        change.then(setattr, self, "undo", request)

    def delete(self, change: Change) -> None:
        def take_effect() -> None:
            del self.room.tables[self.code]
            self.deleted = True
            self.publish()

        self.require_not_deleted()
        change.save(rows.delete_table(self.code))
        change.then(take_effect)

    def require_not_deleted(self) -> None:
        if self.deleted:
            raise NotFound("This game has been deleted.")

    def _save_standing(
        self,
        change: Change,
        setup: Setup,
        log: Log | None,
        state: object,
        stood_in: Iterable[int | None] | None = None,
    ) -> None:
        """The table's own row and its results, as they will be. Nobody is ever at two tables."""
        self.require_not_deleted()
        for person in set(_occupants(setup, log, state)).difference(self.occupants()):
            if other := self.room.whereabouts.get(person):
                name, title = self.room.name_of(person), other.setup.title
                raise NotNow(f"{name} is in another game: {title} at table {other.code}.")
        over = log is not None and log.game.result(state).over
        change.save(saved.standing(self.code, self.seq + 1, setup, over=over))
        if log is not None and over:
            counts = Counter(self._stood_in() if stood_in is None else stood_in)
            change.save(*saved.results(self.code, setup, log.game, state, counts))
        elif log is not None:
            change.save(*rows.replace_results(self.code, setup.game, ()))

    def _stood_in(self) -> Iterator[int | None]:
        """The seat of each move that a stand-in chose."""
        events = self.started_log().events
        return (events[each.start][0] for each in self.decisions if each.author.kind == "stand_in")

    def _accept(self, steps: list[Step], author: Author, request: str | None) -> None:
        log = self.started_log()
        self.decisions.append(Decision(len(log.events), author))
        if request is not None:
            self._requests[request] = steps[0].move
        log.accept(steps)
        self.room.used_at = time.monotonic()
        if self.story.tell(log, steps):
            self.told_at = self.room.used_at

    def _advance(self, setup: Setup) -> None:
        self.seq += 1
        if setup is not self.setup:
            self.setup, self._source = setup, setup.source()

    def _set_clock(self) -> None:
        if self.log is None:
            return
        game, state, settings = self.log.game, self.log.state, self.setup.settings
        interval, now = game.interval(state), time.monotonic()
        waits = interval is not None and settings.pace != "instant" and not self.setup.abandoned
        self.clock.follow_interval(interval, self.online() if waits else (), now)
        window = None if self.undo or self.setup.abandoned else game.window(state)
        in_line = self._in_line_for_a_phone(window) if window and settings.countdown else 0
        self.clock.follow_window(window, settings.countdown, now, in_line)

    def _in_line_for_a_phone(self, window: Window) -> int:
        """The most people who must still act at any one shared device that has the offer."""
        keys = [set(self.keys_at(seat)) for seat in range(len(self.setup.seats))]
        to_act, longest = self.started_log().to_act(), 0
        for watcher in self.watchers:
            held = {seat for seat, own in enumerate(keys) if not own.isdisjoint(watcher.keys)}
            if len(held) > 1 and not held.isdisjoint(window.seats):
                longest = max(longest, len(held.intersection(to_act)))
        return longest


def _occupants(setup: Setup, log: Log | None, state: object) -> list[str]:
    if log is None:
        return setup.persons
    if setup.abandoned or log.game.result(state).over:
        return []
    absent = log.game.absent(state)
    return [seat.person for n, seat in enumerate(setup.seats) if seat.person and n not in absent]
