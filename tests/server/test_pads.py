"""Correcting a pad, and adding people to it."""

import pytest

OPENING = ["first 0", "turn 500", "turn 600", "turn 100"]


def pad(server, entries=OPENING, game="farkle", names=("Ann", "Bo")):
    rules = {"target": 2000, "entry": 500} if game == "farkle" else {}
    table = server.table(game, [{"name": name} for name in names], mode="pad", rules=rules)
    for entry in entries:
        table.move(None, entry).raise_for_status()
    return table


def correct(table, index, move=None, **more):
    body = {"index": index, "was": moves(table)[index], "move": move} | more
    return table.ui_post("corrections", table.host, **body)


def moves(table):
    return [entry["move"] for entry in table.ui("entries").json()]


@pytest.mark.parametrize(
    ("change", "scores"),
    [
        ({"index": 1, "move": "turn 750"}, [850, 600]),
        ({"index": 0, "move": "first 1"}, [600, 600]),
        ({"index": 3}, [500, 600]),
        ({"index": 3, "move": "turn 50", "insert": True}, [550, 700]),
    ],
)
def test_the_rest_is_worked_out_again(server, change, scores):
    assert correct(pad(server), **change).json()["result"]["scores"] == scores


@pytest.mark.parametrize(
    "change",
    [{"index": 1, "move": "turn 0"}, {"index": 2}, {"index": 2, "move": "turn 0", "insert": True}],
)
def test_a_later_entry_that_would_be_impossible_is_named(server, change):
    table = pad(server)
    error = correct(table, **change).json()["error"]
    assert "entry 3 impossible (Ann scored 100, making 600)" in error
    assert "to get on the board" in error
    assert moves(table) == OPENING


def test_a_bad_correction_gives_its_own_reason(server):
    assert "come in 50s" in correct(pad(server), 1, "turn 525").json()["error"]


def test_a_repeated_removal_takes_only_one_of_two_like_entries(server):
    table = pad(server, ["first 0", "turn 0", "turn 0"])
    seq = table.look()["seq"]
    assert [correct(table, 1, seq=seq).status_code for _ in range(2)] == [200, 409]
    assert moves(table) == ["first 0", "turn 0"]


def test_a_finished_game_can_be_corrected_and_played_on(server):
    table = pad(server, ["first 0", "turn 2000", "turn 500"])
    assert correct(table, 2, "turn 2500").json()["result"]["winners"] == [1]
    assert correct(table, 2).json()["status"] == "playing"
    assert table.move(None, "turn 0").json()["result"]["winners"] == [0]


def test_only_the_host_changes_a_pad(server):
    table = pad(server)
    assert table.ui_post("corrections", None, index=3, was="turn 100").status_code == 401
    assert table.ui_post("latecomers", None, name="Cy").status_code == 401
    assert moves(table) == OPENING


def test_the_view_before_an_entry(server):
    table = pad(server)
    view = table.ui("entries/2/before").json()
    assert (view["scores"], view["turn"]) == ([500, 0], 1)
    assert table.ui("entries/4/before").status_code == 404
    assert "whole number" in table.ui("entries/x/before").json()["error"]


def test_a_table_game_has_no_entries_to_show(server):
    table = server.table("mayi", ["Ann", "Bo", "Cy"])
    assert table.ui("entries").status_code == table.ui("entries/1/before").status_code == 409


def test_a_latecomer_is_refused_where_there_can_be_none(server):
    cards = pad(server, ["first 0"], "mayi", ["Ann", "Bo", "Cy"])
    assert "Nobody can join" in cards.ui_post("latecomers", cards.host, name="Di").json()["error"]
    over = pad(server, ["first 0", "turn 2000", "turn 0"])
    assert "is over" in over.ui_post("latecomers", over.host, name="Cy").json()["error"]
    assert len(over.look()["seats"]) == 2


def test_nobody_antes_for_a_last_round_that_may_not_reach_them(server):
    table = pad(server, ["first 0", "turn 2000"])
    assert "too late to join" in table.ui_post("latecomers", table.host, name="Cy").json()["error"]
    assert len(table.look()["seats"]) == 2


def test_corrections_latecomers_and_ids_outlast_a_restart(own_server):
    table = pad(own_server)
    table.move(None, "turn 50", id="once")
    correct(table, 1, "turn 750").raise_for_status()
    joined = table.ui_post("latecomers", table.host, name="Cy").json()
    assert (joined["view"]["turn"], joined["result"]["scores"]) == (0, [850, 650, 0])
    own_server.restart()
    again = table.move(None, "turn 50", id="once").json()
    assert (again["view"], again["seats"]) == (joined["view"], joined["seats"])


def test_someone_who_comes_back_is_not_written_into_the_round_that_they_missed(server):
    entries = ["first 0", *["turn 0"] * 3, "leave 0", "turn 500", "join 0", "turn 600", "turn 700"]
    rows = pad(server, entries, names=["Ann", "Bo", "Cy"]).ui("sheet").json()["rows"]
    assert [row["cells"] for row in rows[1:]] == [[None, 500, 600], [700, None, None]]


def undo(table, seq):
    return table.ui_post("corrections/undo", table.host, seq=seq)


@pytest.mark.parametrize(
    ("game", "entries", "into"),
    [
        ("mayi", ["hand 0 35"], "buy 1"),
        ("farkle", ["turn 500"], "leave 0"),
        ("farkle", ["turn 500"], "adjust 0 500"),
        ("scorepad", ["round 1 2"], "STOP"),
        ("scorepad", ["adjust 0 5"], "round 5 0"),
        ("bridge", ["stop"], "deal pass"),
    ],
)
def test_an_entry_changes_only_into_its_own_kind(server, game, entries, into):
    names = "ABCD" if game == "bridge" else "AB"
    table = pad(server, ["first 0", *entries], game, names)
    assert "only into another entry of its kind" in correct(table, 1, into).json()["error"]
    assert moves(table) == ["first 0", *entries]


def test_a_turn_and_an_outright_win_are_of_one_kind(server):
    table = pad(server, ["first 0", "turn 500"])
    assert correct(table, 1, "six-of-a-kind").json()["status"] == "over"
    assert correct(table, 1, "TURN 600").json()["result"]["scores"] == [600, 0]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"index": 1, "move": "turn 750"}, "Entry 1 was changed."),
        ({"index": 3}, "Entry 3 was removed."),
        ({"index": 3, "move": "turn 50", "insert": True}, "Entry 3 was added."),
    ],
)
def test_a_correction_is_undone_once_and_later_entries_stay(server, change, told):
    table = pad(server)
    corrected = correct(table, **change).json()["corrected"]
    assert corrected["told"] == told
    table.move(None, "turn 0").raise_for_status()
    assert table.ui_post("corrections/undo", None, seq=corrected["seq"]).status_code == 401
    assert undo(table, corrected["seq"]).json()["corrected"] is None
    assert undo(table, corrected["seq"]).status_code == 409
    assert moves(table) == [*OPENING, "turn 0"]


def test_only_the_latest_correction_is_undone(server):
    table = pad(server)
    old, _ = (correct(table, 1, move).json()["seq"] for move in ("turn 550", "turn 650"))
    assert "no longer" in undo(table, old).json()["error"]
    assert moves(table)[1] == "turn 650"


def test_a_trial_says_who_would_get_each_entry_and_changes_nothing(server):
    table = pad(server)
    assert table.ui("trial?moves=turn 50").json() == ["Bo scored 50, making 650."]
    ann, refusal = table.ui("trial?at=1&moves=turn 600%0Aturn 100%0Aturn 0").json()
    assert ann == "Ann got on the board with 600."
    assert refusal.startswith("Not taken. It takes 500")
    assert table.ui("trial?at=4&moves=turn 0").status_code == 404
    assert table.ui("trial?moves=" + "turn 0%0A" * 11).status_code == 400
    assert moves(table) == OPENING


def test_a_pad_with_no_first_player_numbers_its_entries_from_one(server):
    table = pad(server, ["round 1 2", "round 3 4"], "scorepad")
    assert [each["number"] for each in table.ui("entries").json()] == [1, 2]
    assert correct(table, 0, "round 10 -2").json()["result"]["scores"] == [13, 2]
    correct(table, 1).raise_for_status()
    emptied = correct(table, 0).json()
    assert (emptied["story"], emptied["corrected"]["told"]) == ([], "Entry 1 was removed.")
    assert undo(table, emptied["seq"]).json()["result"]["scores"] == [10, -2]
