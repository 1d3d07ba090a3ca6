"""A game whose rules give its title and say who wins, in a night and in History."""

import pytest

from tests.server.test_recap import lines
from tests.server.test_stage import enter, stage_of, until
from tests.support import scripted

ODD_TITLE = """<b>Gin</b>'); "%_ =1"""


def record(script="round 5 1; stop", **rules):
    return scripted("scorepad", script, rules=rules, mode="pad")


def test_a_night_knows_it_by_its_title_and_ranks_it_by_its_rules(local):
    night = local.night("Ann", "Bo", "Cy")
    rules = {"title": " Hearts\x1b\n", "wins": "lowest", "ante": 10, "target": 100}
    with stage_of(night) as stage:
        pad = night.game("scorepad", ["Ann", "Bo", "Cy"], mode="pad", rules=rules)
        shown, moments = until(stage, pad, enter(pad, "round 0 26 40", "round 30 0 0"))
    assert (shown["title"], shown["order"]) == ("Hearts", [1, 0, 2])
    assert (shown["glance"]["headline"], moments) == ("Bo leads", ["Into the lead!"])
    assert "Hearts at table" in night.act(night.host, "end_night").json()["error"]
    assert "no hints" in pad.ui("hint").json()["error"]

    enter(pad, "round 0 0 60")
    assert (pad.look()["title"], pad.look()["lowest_wins"]) == ("Hearts", True)
    assert lines(night, "wins") == [("Hearts", ["Bo"], "26")]
    assert lines(night) == [
        ("Champion", ["Bo"], "Won 1 game, and is up 20¢"),
        ("Best comeback", ["Bo"], "Won from 26 behind, at Hearts"),
    ]
    again = pad.act(night.host, "play_again").json()["rematch"]["code"]
    assert local.http.get(f"/api/tables/{again}").json()["title"] == "Hearts"


def test_history_counts_each_title_as_a_game(house):
    for title, script in [
        ("hearts", "round 5 1; stop"),
        ("Hearts", "round 1 9; stop"),
        (ODD_TITLE, "round 5 1; stop"),
        ("Farkle", "round 5 1; stop"),
    ]:
        assert not house.send(record(script, title=title, ante=5)).json()["known"]
    assert house.send(record(title="HEARTS", ante=5)).json()["known"]
    forms = house.get("person", id=house.id_of("Ann"))["forms"]
    assert [(it["title"], it["games"], it["wins"], it["best_turn"]) for it in forms] == [
        ("Hearts", 2, 1, 5),
        (ODD_TITLE, 1, 1, 5),
        ("Farkle (scores only)", 1, 1, 5),
    ]
    assert [it["title"] for it in house.get("games")["items"]][:2] == ["Farkle", ODD_TITLE]
    joined = house.amend("join", house.id_of("Ann"), into=house.id_of("Bo"))
    assert "both sat in Farkle" in joined.json()["error"]


@pytest.mark.parametrize("title", ["", " \u200b", "x" * 41, 7, None])
def test_a_title_is_a_line_that_can_be_read(local, title):
    plan = {"game": "scorepad", "mode": "pad", "seats": [None] * 2, "rules": {"title": title}}
    refusal = local.http.post("/api/tables", json=plan).json()["error"]
    assert refusal.startswith("title must be text of 1 to 40 characters")


def test_it_has_no_table_bots_or_odds(local):
    plan = {"game": "scorepad", "seats": [{"bot": "casual"}] * 2}
    assert "only a score pad" in local.http.post("/api/tables", json=plan).json()["error"]
    as_pad = local.http.post("/api/tables", json=plan | {"mode": "pad"})
    assert "a pad has none" in as_pad.json()["error"]
