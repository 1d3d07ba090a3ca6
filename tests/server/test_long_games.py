"""Long games at a server: what is replayed, on which thread, and where a game must end."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamenight.games.farkle.pad import FarklePad
from gamenight.games.farkle.rules import Farkle
from gamenight.tables import lengths
from tests.serving import RemoteTable, assert_refused
from tests.support import scripted

LONG = 1000
ENDING = ["turn 10000", "turn 0"]


def imported(house, script, mode="pad"):
    record = scripted("farkle", "; ".join(["first 0", *script]), mode=mode)
    code = house.send(record, again="yes").raise_for_status().json()["code"]
    return RemoteTable(house.server, code, house.device)


def correct(table, index, was, move, **more):
    return table.ui_post("corrections", table.host, index=index, was=was, move=move, **more)


def rename(table, name):
    person = table.look()["seats"][0]["person"]
    table.act(table.host, "rename", person=person, name=name).raise_for_status()


def is_aside():
    """Whether this is a thread of the loop's executor, as asyncio or uvloop names them."""
    return threading.current_thread().name.startswith(("asyncio", "uvloop"))


@pytest.fixture
def applied(monkeypatch):
    """For each Farkle event that is worked out, whether that was done aside."""
    found = []

    def count(game):
        apply = game.apply

        def counted(*step):
            found.append(is_aside())
            return apply(*step)

        monkeypatch.setattr(game, "apply", counted)

    count(Farkle)
    count(FarklePad)
    return found


def test_the_event_loop_and_the_reader_replay_little_of_a_long_pad(house, applied):
    def cost(response):
        response.raise_for_status()
        aside, here = applied.count(True), applied.count(False)
        applied.clear()
        assert here < 250
        return round(aside / LONG)

    pad = imported(house, ["turn 0"] * LONG)
    assert cost(pad.get()) == 1
    assert cost(pad.ui("entries")) == 0
    assert cost(pad.ui(f"entries/{LONG}/before")) == 0
    assert cost(correct(pad, LONG, "turn 0", "turn 1000")) == 0
    assert cost(correct(pad, 1, "turn 0", "turn 1000")) == 1
    assert cost(pad.ui_post("latecomers", pad.host, name="Cy")) == 1
    rename(pad, "Anna")
    assert cost(pad.get()) == 0
    assert cost(pad.ui("story")) == 1
    assert cost(pad.ui("story")) == 0
    pad.act(pad.host, "abandon").raise_for_status()
    assert cost(pad.ui("review")) == 1
    assert cost(pad.ui(f"review/positions/{LONG}")) == 0
    house.server.restart()
    assert cost(pad.get()) == 1
    assert pad.look()["result"]["scores"] == [1000, 1000, 0]


def test_an_undo_replays_only_the_end(house, applied):
    farkles = ["0: roll; dice 2 2 3 3 4 6; 1: roll; dice 2 2 3 3 4 6"] * (LONG // 4)
    table = imported(house, [*farkles, "0: roll; dice 1 2 2 3 3 4; 0: keep 1"], "table")
    applied.clear()
    assert table.ui("undo?seat=0", table.host).json()["told"] == "Ann kept the 1 for 100."
    undone = table.act(table.host, "ask_undo", seat=0).json()
    assert undone["story"][-1]["text"] == "Ann rolled 1 2 2 3 3 4."
    assert len(applied) < 200


def test_a_long_story_is_the_same_after_a_rename_and_a_correction_as_after_a_restart(house):
    pad = imported(house, ["turn 0"] * 400)
    rename(pad, "Anna")
    assert pad.look()["story"][-2]["text"] == "Anna farkled."
    correct(pad, 150, "turn 0", None).raise_for_status()
    pad.move(None, "turn 1000").raise_for_status()
    told = pad.look()["story"], pad.ui("entries").json(), pad.ui("story").json()
    assert told[1][1] == {"index": 1, "number": 1, "move": "turn 0", "told": ["Anna farkled."]}
    house.server.restart()
    assert (pad.look()["story"], pad.ui("entries").json(), pad.ui("story").json()) == told


def test_a_correction_names_an_entry_that_it_makes_impossible_far_ahead(house):
    pad = imported(house, ["turn 1000", *["turn 0"] * 599, "turn 50"])
    assert_refused(correct(pad, 1, "turn 1000", "turn 0"), 409, "entry 601 impossible (Ann scored")


def test_play_goes_on_in_the_room_during_a_long_correction(house, monkeypatch):
    pad, apply = imported(house, ["turn 0"] * LONG), FarklePad.apply
    replaying, carry_on = threading.Event(), threading.Event()

    def held_up(*step):
        if is_aside():
            replaying.set()
            carry_on.wait(30)
        return apply(*step)

    monkeypatch.setattr(FarklePad, "apply", held_up)
    with ThreadPoolExecutor(1) as phone:
        correction = phone.submit(correct, pad, 2, "turn 0", "turn 2000")
        assert replaying.wait(30)
        assert pad.move(None, "turn 1000").json()["result"]["scores"] == [1000, 0]
        carry_on.set()
        assert correction.result().json()["result"]["scores"] == [1000, 2000]


def test_a_full_pad_takes_no_more_but_can_be_corrected_ended_and_saved(house, monkeypatch):
    monkeypatch.setitem(lengths.MOST_EVENTS, "pad", 10)
    pad = imported(house, ["turn 0"] * 8)
    pad.move(None, "turn 0").raise_for_status()
    for refused in (
        pad.move(None, "turn 0"),
        correct(pad, 1, "turn 0", "turn 0", insert=True),
        pad.ui_post("latecomers", pad.host, name="Cy"),
    ):
        assert_refused(refused, 409, "the limit of 10 entries. The host can abandon it")
    correct(pad, 1, "turn 0", "turn 1000").raise_for_status()
    assert pad.move(None, "six-of-a-kind").json()["result"]["winners"] == [1]
    assert len(pad.get("record").json()["events"]) == 11


def test_a_game_that_is_past_the_limit_still_opens_whole(house, monkeypatch):
    monkeypatch.setitem(lengths.MOST_EVENTS, "pad", 10)
    unfinished, finished = (imported(house, ["turn 0"] * 30 + end) for end in ([], ENDING))
    house.server.restart()
    assert len(unfinished.ui("entries").json()) == 31
    assert_refused(unfinished.move(None, "turn 0"), 409, "limit of 10 entries")
    assert unfinished.act(unfinished.host, "abandon").json()["status"] == "over"
    assert len(finished.ui("review").json()["moments"]) == 33
    assert correct(finished, 1, "turn 0", "turn 1000").json()["result"]["scores"] == [11000, 0]


def test_corrections_cannot_fill_the_disk_even_across_a_restart(house, monkeypatch):
    monkeypatch.setattr(lengths, "MOST_TAKEN_BACK", 50)
    pad = imported(house, ["turn 0"] * 30)
    correct(pad, 0, "first 0", "first 1").raise_for_status()
    correct(pad, 0, "first 1", "first 0").raise_for_status()
    for _ in range(2):
        assert_refused(correct(pad, 0, "first 0", "first 1"), 409, "limit of 50")
        house.server.restart()
    pad.move(None, "turn 0").raise_for_status()
