"""The real process, killed again and again while moves are on their way."""

import itertools
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from tests.stored import stored_table, verify

KILLS = 50
GAMES = {
    "qualify": {"rules": {"circuits": 1}},
    "par": {"rules": {"circuits": 1}},
    "farkle": {"rules": {"target": 1000, "entry": 0}},
    "mayi": {"seats": ["Ann", "Bo", "Cy"], "rules": {"contracts": [[1, 0]], "restocks": 0}},
    "bridge": {"seats": ["Ann", "Bo", "Cy", "Di"]},
    "pad": {"game": "farkle", "mode": "pad", "rules": {"entry": 0}},
}


class Client:
    """Plays every seat of one table, and remembers what the server acknowledged."""

    def __init__(self, server, kind, seed):
        options = {"game": kind, "settings": {"countdown": None}} | GAMES[kind]
        self.kind, self.table, self.rng = kind, server.table(**options), Random(seed)
        self.acknowledged = []
        self.in_flight = None
        self.latest = self.table.look()

    @property
    def over(self):
        return self.latest["result"]["over"]

    def choose(self):
        if self.kind == "pad":
            return None, f"turn {self.rng.choice([0, 50, 100])}" if self.acknowledged else "first 0"
        seat = self.rng.choice(self.latest["to_act"])
        return seat, self.rng.choice(self.table.look(seat)["legal_moves"])

    def step(self):
        """Send the move that got no answer again, or else a new one."""
        self.in_flight = self.in_flight or self.choose()
        answer = self.table.move(*self.in_flight, id=f"move {len(self.acknowledged)}")
        assert answer.status_code == 200, answer.text
        self.acknowledged.append(self.in_flight)
        self.in_flight, self.latest = None, answer.json()

    def play_until_killed(self, moved):
        try:
            while not self.over:
                self.step()
                moved.release()
        except httpx.TransportError:
            pass

    def on_disk(self):
        events = stored_table(self.table).events
        return [event for event in events if self.kind == "pad" or event[0] is not None]

    def recover(self):
        """Check the table after a kill, and say what became of the move that was in flight."""
        stored, fate = self.on_disk(), "none"
        if self.in_flight:
            fate = "saved" if len(stored) > len(self.acknowledged) else "lost"
            assert stored == self.acknowledged + [self.in_flight] * (fate == "saved")
            self.step()
        else:
            assert self.table.look()["seq"] == self.latest["seq"]
        if self.acknowledged:
            again = self.table.move(*self.acknowledged[-1], id=f"move {len(self.acknowledged) - 1}")
            assert again.json()["view"] == self.latest["view"]
        assert self.on_disk() == self.acknowledged
        return fate


def test_every_acknowledged_move_survives_fifty_kills(own_server):
    rng, seeds = Random(7), itertools.count()
    clients = {kind: Client(own_server, kind, next(seeds)) for kind in GAMES}
    fates, moves, verified = Counter(), Counter(), 0
    with ThreadPoolExecutor(len(GAMES)) as threads:
        for _ in range(KILLS):
            moved = threading.Semaphore(0)
            playing = [threads.submit(each.play_until_killed, moved) for each in clients.values()]
            lively = all(moved.acquire(timeout=60) for _ in range(rng.randint(4, 24)))
            own_server.process.kill()
            for each in playing:
                each.result()
            assert lively
            assert "Traceback" not in own_server.output.read_text()
            own_server.restart()
            for kind, client in clients.items():
                fates[client.recover()] += 1
                if not client.over:
                    client.step()
                if client.over:
                    if kind != "pad":
                        assert verify(client.table.get("record").json()).exit_code == 0
                        verified += 1
                    moves[kind] += len(client.acknowledged)
                    clients[kind] = Client(own_server, kind, next(seeds))
    moves.update({kind: len(client.acknowledged) for kind, client in clients.items()})
    print(f"Acknowledged: {dict(moves)}. In flight: {dict(fates)}. Verified: {verified}.")
    assert min(moves.values()) >= KILLS
    assert fates["saved"]
    assert fates["lost"]
    assert verified
