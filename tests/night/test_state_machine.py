"""A night in which any phone tries anything. The model knows only whose phone is whose."""

import itertools
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from gamenight.people.names import name_key
from gamenight.tables import lobby, room
from tests.night.evening import House

NAMES = st.sampled_from(
    ["Ann", "ann", "Bo", "Eve", "D'Arcy", "D’Arcy", "José", "Jose\u0301", "Flo"]
)
PICK = st.integers(0, 59)
GAMES = {
    "mayi": {"game": "mayi", "rules": {"contracts": [[1, 0]], "deal": 5}},
    "par": {"game": "par", "rules": {"circuits": 1}},
    "pad": {"game": "farkle", "mode": "pad"},
}
succeeded = Counter()


def pick(among, number):
    among = list(among)
    return among[number % len(among)]


class Night(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.house = House(Path(self.folder.name))
        self.phones = []
        self.phone_of = {}
        self.finished = {}
        self.last = self.last_before_restart = None
        self.move_ids = itertools.count()

    def teardown(self):
        self.house.close()
        self.folder.cleanup()

    def night(self):
        return self.house.get(f"/api/nights/{self.code}")

    def table(self, code, phone=None):
        return self.house.get(f"/api/ui/tables/{code}", phone)

    def tables(self, *statuses):
        return [game["code"] for game in self.night()["games"] if game["status"] in statuses]

    def hosts(self):
        return {self.phone_of[self.first_host], self.phone_of[self.host]}

    def new_phone(self):
        self.phones.append(self.house.new_phone())
        return self.phones[-1]

    def saved(self):
        night = self.night()
        tables = [self.table(game["code"]) for game in night["games"]]
        people = self.house.get(f"/api/ui/nights/{self.code}/people")
        return night, [(t["seq"], t["view"]) for t in tables], [p["host"] for p in people]

    def send(self, what, phone, path, **body):
        """Gives the answer, or None for a refusal, which must say why and change nothing."""
        before, request = self.saved(), self.house.request(path, phone, body)
        answer = request()
        if answer.status_code != 200:
            assert 400 <= answer.status_code < 500
            assert answer.json()["error"]
            assert self.saved() == before
            return None
        succeeded[what] += 1
        self.last = request
        return answer.json() or {"done": True}

    def at_night(self, phone, type, **fields):
        return self.send(type, phone, f"/api/ui/nights/{self.code}/actions", type=type, **fields)

    def at_table(self, code, phone, type, **fields):
        return self.send(type, phone, f"/api/ui/tables/{code}/actions", type=type, **fields)

    def add_person(self, what, phone, name):
        if joined := self.send(what, phone, f"/api/ui/nights/{self.code}/join", name=name):
            assert self.phone_of.setdefault(joined["id"], phone) == phone

    @initialize()
    def open_the_night(self):
        phone = self.new_phone()
        self.code = self.house.request("/api/ui/nights", phone, {"name": "Ann"})().json()["code"]
        self.first_host = self.host = self.night()["people"][0]["id"]
        self.phone_of[self.host], self.vouched = phone, True
        for name in ("Bo", "Cy", "Di"):
            self.add_person("join", self.new_phone(), name)
        self.start(0, "pad", 0, 2, by_host=True)
        self.play(0, 9)
        self.start(0, "mayi", 1, 2, by_host=True)

    @rule(name=NAMES)
    def join(self, name):
        self.add_person("join", self.new_phone(), name)

    @rule(phone=PICK, name=NAMES)
    def share_a_phone_or_come_back(self, phone, name):
        self.add_person("share", pick(self.phones, phone), name)

    @rule(phone=PICK, person=PICK, name=NAMES, own=st.booleans())
    def rename(self, phone, person, name, own):
        person = pick(self.phone_of, person)
        phone = self.phone_of[person] if own else pick(self.phones, phone)
        if self.at_night(phone, "rename", person=person, name=name):
            assert phone == self.phone_of[person]

    @rule(phone=PICK)
    def connect_or_hang_up(self, phone):
        if (phone := pick(self.phones, phone)) in self.house.sockets:
            self.house.hang_up(phone)
        else:
            self.house.connect(phone, self.code)

    @rule(person=PICK, everyone=st.booleans(), answerer=PICK, by=st.sampled_from("ahho"))
    def move_to_a_new_phone(self, person, everyone, answerer, by):
        person, new = pick(self.phone_of, person), self.new_phone()
        old = self.phone_of[person]
        moving = [p for p, phone in self.phone_of.items() if phone == old] if everyone else [person]
        asked = self.at_night(new, "claim", persons=moving)
        if not asked:
            return
        (number,) = (each["number"] for each in asked["room"]["claims"] if each["yours"])
        answerer = {"a": pick(self.phones, answerer), "h": self.phone_of[self.host], "o": old}[by]
        allowed = answerer == old or (answerer in self.hosts() and old not in self.house.sockets)
        assert bool(self.at_night(answerer, "answer_claim", number=number, admit=True)) == allowed
        if allowed:
            if self.first_host in moving:
                self.vouched &= answerer == old
            self.phone_of |= dict.fromkeys(moving, new)

    @rule(phone=PICK, person=PICK)
    def leave(self, phone, person):
        phone, person = pick(self.phones, phone), pick(self.phone_of, person)
        allowed = phone == self.phone_of[person] or phone in self.hosts()
        assert bool(self.at_night(phone, "go_home", person=person)) == allowed

    @rule(
        phone=PICK,
        game=st.sampled_from(list(GAMES)),
        first=PICK,
        seats=st.integers(2, 3),
        by_host=st.sampled_from([True, True, True, False]),
    )
    def start(self, phone, game, first, seats, by_host):
        phone = self.phone_of[self.host] if by_host else pick(self.phones, phone)
        plan = [{"person": pick(self.phone_of, first + step)} for step in range(seats)]
        path, quietly = f"/api/nights/{self.code}/games", {"countdown": None}
        if made := self.send("new", phone, path, seats=plan, settings=quietly, **GAMES[game]):
            assert phone in self.hosts()
            assert self.at_table(made["code"], phone, "start")

    @rule(table=PICK, moves=st.sampled_from([1, 1, 3, 60]))
    def play(self, table, moves):
        if not (codes := self.tables("playing")):
            return
        code = pick(codes, table)
        for _ in range(moves):
            seen = self.table(code)
            if seen["status"] == "over" or seen["undo"]:
                return
            if seen["mode"] == "pad":
                phone, seat = self.phone_of[self.host], None
                scored = any(seen["result"]["scores"])
                move = "turn 0" if scored else "turn 10000" if seen["story"] else "first 0"
            else:
                seat = seen["to_act"][0]
                phone = self.phone_of[seen["seats"][seat]["person"]]
                own = self.table(code, phone)
                move = next(s for s in [own, *own["also"]] if s["seat"] == seat)["legal_moves"][0]
            body = {"id": next(self.move_ids), "move": move, "seat": seat}
            self.last = self.house.request(f"/api/tables/{code}/moves", phone, body)
            self.last().raise_for_status()

    @rule(table=PICK, phone=PICK, by_host=st.booleans())
    def abandon(self, table, phone, by_host):
        if codes := self.tables("playing", "lobby"):
            phone = self.phone_of[self.host] if by_host else pick(self.phones, phone)
            before = self.night()["payments"]
            assert bool(self.at_table(pick(codes, table), phone, "abandon")) == (
                phone in self.hosts()
            )
            assert self.night()["payments"] == before

    @rule(table=PICK, seat=PICK, agree=st.booleans())
    def undo(self, table, seat, agree):
        if not (codes := self.tables("playing")):
            return
        mover = self.table(code := pick(codes, table))["to_act"][:1]
        self.play(table, 1)
        seen = self.table(code)
        phones = [self.phone_of[each["person"]] for each in seen["seats"]]
        seat = pick([*mover, *mover, *range(len(phones))], seat)
        asked = self.at_table(code, phones[seat], "ask_undo", seat=seat)
        for other in asked["undo"]["waiting"] if asked and asked["undo"] else ():
            self.at_table(code, phones[other], "answer_undo", agree=agree)

    @rule(table=PICK, phone=PICK, joining=st.booleans())
    def play_again(self, table, phone, joining):
        if codes := self.tables("over"):
            phone = pick(self.phones, phone)
            seen = self.at_table(pick(codes, table), phone, "play_again", joining=joining)
            if seen and seen["rematch"]:
                self.at_table(seen["rematch"]["code"], phone, "start")

    @rule(phone=PICK)
    def take_over(self, phone):
        phone = pick(self.phones, phone)
        persons = [person for person, its in self.phone_of.items() if its == phone]
        allowed = phone in self.hosts() or self.hosts().isdisjoint(self.house.sockets)
        taken = self.at_night(phone, "take_over")
        assert bool(taken) == (allowed and bool(persons))
        if taken:
            people = self.house.get(f"/api/ui/nights/{self.code}/people")
            (self.host,) = (each["id"] for each in people if each["host"])
            assert self.host in persons

    @rule(table=PICK, phone=PICK, by_host=st.booleans(), way=st.integers(0, 3))
    def try_to_change_the_past(self, table, phone, by_host, way):
        if not self.finished:
            return
        code = pick(self.finished, table)
        phone = self.phone_of[self.host] if by_host else pick(self.phones, phone)
        path, body = [
            (f"tables/{code}/delete", {}),
            (f"tables/{code}/corrections", {"index": 1, "was": "turn 10000", "move": "turn 0"}),
            (f"tables/{code}/latecomers", {"name": "Bo"}),
            (f"nights/{self.code}/actions", {"type": "set_stakes", "stakes": "hidden"}),
        ][way]
        if phone != self.phone_of[self.first_host] or not self.vouched:
            assert not self.send("meddle", phone, f"/api/ui/{path}", **body)
        elif way < 2 and self.send("amend", phone, f"/api/ui/{path}", **body):
            del self.finished[code]
            self.last = self.last if way else None

    @rule(phone=PICK, way=st.integers(0, 3))
    def take_over_and_pose_as_the_first_host(self, phone, way):
        self.take_over(phone)
        self.move_to_a_new_phone(0, False, 0, by="h")
        self.try_to_change_the_past(
            0, self.phones.index(self.phone_of[self.first_host]), False, way
        )

    @precondition(lambda self: self.last)
    @rule()
    def retry(self):
        before = self.saved()
        assert self.last().status_code < 500
        assert self.saved() == before
        succeeded["retry"] += 1

    @precondition(lambda self: self.last is not self.last_before_restart)
    @rule()
    def restart(self):
        before, self.last_before_restart = self.saved(), self.last
        self.house.close()
        self.house.open()
        assert self.saved() == before
        succeeded["restart"] += 1

    @invariant()
    def money_adds_to_zero_and_the_payments_settle_it(self):
        night, won = self.night(), Counter()
        for seen in map(self.table, self.tables("over")):
            for seat, cents in zip(seen["seats"], seen["result"]["money"], strict=True):
                won[seat["person"]] += cents
        assert sum(each["money"] for each in night["people"]) == 0
        assert all(each["money"] == won[each["id"]] for each in night["people"])
        for each in night["payments"]:
            won[each["payer"]] += each["cents"]
            won[each["payee"]] -= each["cents"]
        assert not any(won.values())

    @invariant()
    def nobody_is_at_two_tables_and_no_two_share_a_name(self):
        codes, people = self.tables("lobby", "playing"), self.night()["people"]
        seated = [(s["person"], c) for c in codes for s in self.table(c)["seats"] if s["person"]]
        assert sorted(seated) == sorted((p["id"], p["table"]) for p in people if p["table"])
        assert len({name_key(each["name"]) for each in people}) == len(people)

    @invariant()
    def no_phone_sees_a_hand_that_is_not_its_own(self):
        for code in self.tables("playing"):
            watched = self.table(code)
            owners = [self.phone_of[seat["person"]] for seat in watched["seats"]]
            for phone in self.phones if watched["game"] == "mayi" else ():
                seen = self.table(code, phone)
                views = [each["view"] for each in [seen, *seen["also"]]]
                own = {seat for seat, owner in enumerate(owners) if owner == phone}
                assert {view["seat"] for view in views if view != watched["view"]} == own

    @invariant()
    def no_guest_has_changed_a_finished_game(self):
        now = {}
        for seen in map(self.table, self.tables("over")):
            if not seen["abandoned"]:
                events = self.house.get(f"/api/tables/{seen['code']}/record")["events"]
                now[seen["code"]] = [s["person"] for s in seen["seats"]], seen["result"], events
        assert {code: now.get(code) for code in self.finished} == self.finished
        self.finished = now


@pytest.fixture(autouse=True)
def _fixed_dice_and_no_grace(monkeypatch):
    monkeypatch.setattr(lobby, "new_secret", lambda: "fixed")
    monkeypatch.setattr(room, "_SECONDS_HOST_MAY_BE_GONE", 0)
    succeeded.clear()


def test_each_step_can_succeed():
    """Or the machine could pass by being refused everything."""
    night = Night()
    try:
        night.open_the_night()
        night.share_a_phone_or_come_back(1, "Eve")
        night.rename(0, 1, "Flo", own=True)
        night.undo(0, 0, agree=True)
        night.move_to_a_new_phone(1, True, 0, by="h")
        night.take_over(2)
        night.restart()
        night.retry()
        night.abandon(0, 0, by_host=True)
        night.leave(3, 3)
    finally:
        night.teardown()
    steps = "join share rename answer_claim go_home start abandon ask_undo take_over retry restart"
    assert set(steps.split()) <= set(succeeded)


@pytest.mark.slow
def test_a_night_holds_whatever_its_phones_do():
    limits = settings(
        max_examples=20,
        stateful_step_count=40,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(2026)(Night), settings=limits)
