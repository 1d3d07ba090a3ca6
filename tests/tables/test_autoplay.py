"""Bots and timers at a May I table, with thinking done in this process."""

import asyncio
import itertools
import time
from types import SimpleNamespace

import pytest

from gamenight.tables import autoplay
from gamenight.tables.actions import Ready
from gamenight.tables.moves import Move, make_move
from gamenight.tables.setup import Setup
from tests.tables.opening import act, registry_in, started

KEYS = ("ann", "bo")
TURN, BUYER, BOT = 0, 1, 2
# Nobody can go out of the first hand, which ends when its short stock does.
RULES = {"contracts": [[0, 4], [1, 0]], "deal": 20, "restocks": 0}
_ids = itertools.count()


class Scene:
    """Ann and Bo share a device, and a bot that always passes or draws has dealt."""

    def __init__(self, registry, table):
        self.registry, self.table = registry, table
        self.device = SimpleNamespace(keys=KEYS, notify=lambda: None)

    async def move(self, seat, move):
        await make_move(self.table, KEYS, Move(next(_ids), move, seat))

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0.002)

    async def reach_the_interval(self):
        """Ends with Bo on turn in the second hand, and the first still on their screen."""
        log = self.table.log
        while log.view(None).hand_number == 1:
            people = [seat for seat in log.to_act() if seat != BOT]
            if people and BOT not in log.to_act():
                await self.move(people[0], log.game.moves(log.view(people[0]))[-1])
            else:
                await self.until(lambda: BOT not in log.to_act() or self.table.clock.waiting_for)
        assert self.table.clock.waiting_for == [0, 1]

    async def turns_of_the_loop(self, monkeypatch):
        """How often the table looks for something to do, in a while of nothing happening."""
        calls, real = [], autoplay.Autoplay._next_duty
        monkeypatch.setattr(
            autoplay.Autoplay, "_next_duty", lambda own: calls.append(1) or real(own)
        )
        for _ in range(200):
            await asyncio.sleep(0)
        return len(calls)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setitem(autoplay._SECONDS_A_BEAT, "normal", 0)
    monkeypatch.setattr(Setup, "source", lambda setup: lambda label: lambda count: count - 1)

    async def main(scenario, countdown, gate):
        async with registry_in(tmp_path) as registry:
            scene = Scene(registry, None)

            async def think(job, level, view):
                if gate:
                    await gate(scene)
                return scene.table.log.game.moves(view)[-1]

            registry.workers.run = think
            scene.table = await started(
                registry, "mayi", KEYS, ["casual"], RULES, countdown=countdown
            )
            scene.table.watch(scene.device)
            await scenario(scene)

    return lambda scenario, countdown=None, gate=None: asyncio.run(main(scenario, countdown, gate))


def test_a_slow_bot_cannot_overwrite_a_purchase(run):
    thinking, bought, thought = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def gate(scene):
        thinking.set()
        await bought.wait()
        thought.set()

    async def scenario(scene):
        await thinking.wait()
        await scene.move(BUYER, "may-i")
        await scene.move(TURN, "draw")
        before = scene.table.log.record()
        bought.set()
        await thought.wait()
        bots = scene.registry._autoplays[scene.table.room.code][scene.table.code]
        await scene.until(lambda: not bots.busy)
        assert scene.table.log.record() == before
        assert scene.table.log.view(None).buys_left == (3, 2, 3)

    run(scenario, gate=gate)


@pytest.mark.parametrize("countdown", [None, 300])
@pytest.mark.parametrize("ending", ["ready", "leaving", "time"])
def test_bots_and_the_countdown_wait_between_hands(run, monkeypatch, countdown, ending):
    async def scenario(scene):
        table = scene.table
        await scene.reach_the_interval()
        dealt = len(table.log.events)
        assert await scene.turns_of_the_loop(monkeypatch) < 4
        assert (table.log.to_act(), table.clock.deadline) == ([0, 1, BOT], None)
        if ending == "ready":
            await act(table, KEYS[:1], Ready())
            assert table.clock.waiting_for == [1]
            await act(table, KEYS[1:], Ready())
        elif ending == "leaving":
            table.unwatch(scene.device)
        else:
            table.clock.interval_ends = time.monotonic() + 0.01
            table.on_change()
        await scene.until(lambda: BOT not in table.log.to_act())
        assert await scene.turns_of_the_loop(monkeypatch) < 4
        assert table.log.events[dealt:] == [(BOT, "pass")]
        assert (table.clock.waiting_for, bool(table.clock.deadline)) == ([], bool(countdown))

    run(scenario, countdown)


def test_a_wait_that_runs_out_unnoticed_passes_for_nobody(run):
    async def scenario(scene):
        table = scene.table
        await scene.reach_the_interval()
        table.clock.interval_ends = 0
        table.on_change()
        await scene.until(lambda: BOT not in table.log.to_act())
        assert (table.log.to_act(), table.clock.waiting_for) == ([0, 1], [])

    run(scenario)
