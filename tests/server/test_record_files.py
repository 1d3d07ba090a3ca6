"""Games that leave as files, and come back."""

import csv
import io
import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.records import farkle_pad
from tests.serving import RemoteTable, wait_for
from tests.support import RECORDS


def test_names_stay_text_in_a_csv(house):
    names = ["=1+1", "+x", "@x", "-2", "<b>", 'Zoë, "Z"']
    code = house.add(*names, turns=(10000, 0, 0, 0, 0, 0))
    reply = house.ask("GET", f"tables/{code}/sheet.csv")
    assert reply.headers["content-disposition"].endswith(f'-{code}.csv"')
    assert reply.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert rows[0] == ["Points", "'=1+1", "'+x", "'@x", "'-2", "<b>", 'Zoë, "Z"', "Note"]
    assert rows[-1][:3] == ["Total", "10000", "0"]


@pytest.mark.parametrize("game", ["mayi", "bridge"])
def test_no_export_shows_hidden_cards(house, game):
    table = house.server.table(game, ("Ann", "Bo", "Cy", "Di"))
    assert table.ui("record.json", table.host).status_code == 403
    assert house.ask("GET", f"tables/{table.code}/record.json").status_code == 403
    assert not table.ui("about").json()["has_record"]
    other_deal = house.server.table(game, ("Ann", "Bo", "Cy", "Di"))
    sheets = [each.ui("sheet.csv").raise_for_status().text for each in (table, other_deal)]
    assert sheets[0] == sheets[1]


def test_a_record_is_counted_once_unless_asked(house):
    with ThreadPoolExecutor(3) as pool:
        replies = [each.json() for each in pool.map(house.send, [farkle_pad()] * 3)]
    assert sorted(reply["known"] for reply in replies) == [False, True, True]
    code = replies[0]["code"]
    exported = house.ask("GET", f"tables/{code}/record.json").content
    house.rename("Ann", "Anne").raise_for_status()
    assert house.send(exported).json() == {"code": code, "known": True, "over": True}
    assert not house.send(farkle_pad(turns=(0, 0, 10000, 0))).json()["known"]
    assert not house.send(exported, again="yes").json()["known"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_saved_on_windows_opens(house, encoding):
    text = json.dumps(farkle_pad(("Zoë", "Bo")), indent=2, ensure_ascii=False)
    code = house.send(text.replace("\n", "\r\n").encode(encoding)).json()["code"]
    assert house.names_at(code) == ["Zoë", "Bo"]


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (farkle_pad(turns=(1000, 33)), 400, "line 21: Event 2, 'turn 33'"),
        (farkle_pad(ante=-1), 400, "line 10: ante"),
        (farkle_pad(("Ann", "B" * 41)), 400, "Player 2: A name has at most 40"),
        (b'{\n"format": 1\n"game"', 400, "line "),
        (b" " * (2**21 + 1), 413, "at most"),
    ],
    ids=["move", "rule", "name", "syntax", "size"],
)
def test_a_bad_record_is_refused_with_its_cause(house, data, status, cause):
    reply = house.send(data)
    assert reply.status_code == status
    assert cause in reply.json()["error"]
    assert house.sql("SELECT * FROM tables") == []


@pytest.mark.parametrize(("stakes", "money"), [("hidden", 0), ("chips", 25)])
def test_a_record_carries_its_nights_stakes(house, stakes, money):
    pad = house.server.night("Ann", "Bo", stakes=stakes).won_by_first()
    record = pad.ui("record.json").json()
    assert (record["stakes"], record["rules"]["ante"]) == (stakes, 25)
    pad.ui_post("delete", house.token).raise_for_status()
    code = house.send(record).json()["code"]
    assert house.totals()["Ann"] == (1, 1, money)
    assert house.ask("GET", f"tables/{code}/record.json").json() == record


def test_a_saved_record_with_hidden_stakes_counts_no_money(house):
    house.send((RECORDS / "par-format-1-hidden.json").read_bytes()).raise_for_status()
    assert sorted(house.totals().values()) == [(1, 0, 0), (1, 1, 0)]


def test_a_game_between_two_with_the_same_longest_name_imports(house):
    name = "N" * 40
    record = house.server.table(seats=[name, name]).get("record").json()
    assert record["players"] == [name, f"{name[:38]} 2"]
    # The first release numbered it past the limit.
    for players in (record["players"], [name, f"{name} 2"]):
        code = house.send(record | {"players": players}, again="yes").json()["code"]
        assert house.names_at(code) == record["players"]


def test_an_unfinished_pad_is_carried_on(house):
    record = farkle_pad(turns=(1000,))
    made = house.send(record).json()
    pad = RemoteTable(house.server, made["code"], house.device)
    pad.move(None, "turn 10000").raise_for_status()
    assert house.send(record).json()["known"]
    pad.move(None, "turn 0").raise_for_status()
    assert house.totals()["Bo"] == (1, 1, 25)


def test_a_table_that_stopped_before_its_dice_is_carried_on(house):
    record = farkle_pad() | {"mode": "table", "events": [[None, "first 0"], [0, "roll"]]}
    made = house.send(record).json()
    table = RemoteTable(house.server, made["code"], house.device)
    seen = table.get(token=house.device).json()
    assert seen["held"] == [0, 1]
    assert [seen, *seen["also"]][seen["to_act"][0]]["legal_moves"]


def test_an_import_keeps_its_date_and_its_bots(house):
    occasion = {"began": "2001-09-09T01:46:40Z", "bots": [None, "casual"]}
    six_alike = [[None, "first 0"], [0, "roll"], [None, "dice 2 2 2 2 2 2"]]
    record = farkle_pad() | {"mode": "table", "events": six_alike} | occasion
    code = house.send(record).json()["code"]
    assert [game["began"] for game in house.get("games")["items"]] == [1e9]
    assert house.totals() == {"Ann": (1, 1, 25)}
    assert house.ask("GET", f"tables/{code}/record.json").json().items() >= occasion.items()


def test_an_imported_bot_plays_on(house):
    opening = {"mode": "table", "events": [[None, "first 0"]], "bots": ["random", None]}
    made = house.send(farkle_pad() | opening).json()
    table = RemoteTable(house.server, made["code"], house.device)
    table.tokens = {1: house.device}
    assert table.look(1)["seat"] == 1
    wait_for(lambda: len(table.get("record").json()["events"]) > 1)


@pytest.mark.parametrize(
    "occasion",
    [
        {"began": "last Friday", "bots": [None, "clever"]},
        {"began": "2999-01-01", "bots": ["casual"]},
        {"began": "0001-01-01", "bots": 2},
        {"began": 5, "bots": [None, "casual"], "mode": "pad"},
    ],
)
def test_a_date_or_bots_that_cannot_be_right_are_passed_over(house, occasion):
    record, before = farkle_pad() | {"mode": "table", "events": [[None, "first 0"]]}, time.time()
    code = house.send(record | occasion).json()["code"]
    assert before <= house.get("games")["items"][0]["began"] <= time.time()
    assert "bots" not in RemoteTable(house.server, code, None).get("record").json()
