from concurrent.futures import ThreadPoolExecutor

import pytest

import gamenight
from tests.serving import assert_refused, bearer

SHORT = {"farkle": {"target": 1500, "entry": 0}, "qualify": {}, "par": {"circuits": 1}}


@pytest.mark.parametrize("game", SHORT)
def test_people_and_bots_finish_a_game_whose_record_replays(server, game):
    table = server.table(game, ["Ann", {"bot": "expert"}, {"bot": "casual"}], rules=SHORT[game])
    result = table.play_out()["result"]
    replayed = gamenight.load(table.get("record").json()).result()
    assert (replayed.scores, replayed.winners) == (result["scores"], result["winners"])
    assert sum(result["money"]) == 0


def test_only_a_seats_own_token_moves_it(server):
    table, other = server.table(), server.table()
    before = table.look()
    seat = before["to_act"][0]
    move = {"id": "a", "move": "roll"}
    assert_refused(table.post("moves", **move), 401, "needs a token")
    assert_refused(table.post("moves", other.tokens[seat], **move), 401, "not one of this")
    assert_refused(table.post("moves", table.host, **move), 403, "own token")
    assert_refused(table.post("moves", table.tokens[1 - seat], **move), 409, "not your turn")
    assert_refused(table.post("moves", table.tokens[1 - seat], **move, seat=seat), 403, "own")
    assert table.look() == before


def test_a_spectator_has_no_moves(server):
    table = server.table()
    seen = table.look()
    assert (seen["seat"], seen["legal_moves"], seen["view"]["seat"]) == (None, [], None)
    assert table.look(seen["to_act"][0])["legal_moves"] == ["roll"]


def test_one_id_is_played_once_however_often_it_is_sent(server):
    table = server.table("par")
    seat = table.look()["to_act"][0]
    seq = table.move(seat, "bet 5").json()["seq"]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: table.move(seat, "roll", id="tap"), range(8)))
    assert {(each.status_code, each.json()["seq"]) for each in answers} == {(200, seq + 1)}


def test_a_refused_id_can_be_used_again_and_ids_belong_to_their_seat(server):
    table = server.table("qualify", ["Ann", "Bo", "Cy"])
    one, other = table.look()["to_act"]
    assert_refused(table.move(one, "bet 500", id="1"), 409, "house limit")
    table.move(one, "bet 5", id="1")
    bets = table.move(other, "bet 7", id="1").json()["view"]["bets"]
    assert (bets[one], bets[other]) == (5, 7)


def test_one_device_can_hold_several_seats(server):
    table = server.table()
    both = f"{table.host},{table.tokens[1]},{table.tokens[0]}"
    seen = table.get(token=both).json()
    assert (seen["host"], seen["held"], seen["also"][0]["seat"]) == (True, [None, 1, 0], 0)
    assert table.post("moves", both, id="a", move="roll", seat=seen["to_act"][0]).is_success


def test_the_host_keeps_a_pad(server):
    table = server.table(seats=["Ann", {"name": "Bo"}], mode="pad")
    table.move(None, "first 1")
    assert table.move(None, "turn 1000").json()["result"]["scores"] == [0, 1000]
    assert_refused(table.move(0, "turn 0"), 403, "Only the host")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"game": "chess", "seats": [None, None]}, "no game 'chess'"),
        ({"game": "farkle", "seats": [None]}, "2 to 30 players"),
        ({"game": "farkle", "seats": [None, {"bot": "genius"}]}, "genius"),
        ({"game": "farkle", "seats": [None, None], "rules": {"entry": 30}}, "entry"),
        ({"game": "farkle", "seats": [None, None], "rules": {"entrie": 0}}, "entrie"),
        ({"game": "farkle", "seats": [None, {"bot": "casual"}], "mode": "pad"}, "real dice"),
        ({"game": "farkle"}, "seats"),
        ([], "Expected `object`"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, words):
    assert_refused(server.http.post("/api/tables", json=body), 400, words)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"", 400, "not JSON"),
        (b'{"game": "\xff"}', 400, "not JSON"),
        (b'{"game": "\\ud800"}', 400, "not JSON"),
        (b'{"rules": {"a": ' + b"[" * 30_000, 400, "nested"),
        (b" " * 100_000, 413, "at most"),
    ],
    ids=["empty", "not UTF-8", "half a character", "deep", "large"],
)
def test_an_unreadable_body_is_refused(server, body, status, words):
    assert_refused(server.http.post("/api/tables", content=body), status, words)


def test_a_body_saved_on_windows_is_read(server):
    body = '{"game": "par",\r\n "seats": [null, null]}'.encode("utf-8-sig")
    code = server.http.post("/api/tables", content=body).json()["code"]
    assert server.http.get(f"/api/tables/{code}").json()["game"] == "par"


def test_seats_and_starting(server):
    table = server.table(seats=["Ann", None], start=False)
    assert_refused(table.post("seats/0", name="Bo"), 409, "Ann has that seat")
    assert_refused(table.post("seats/2", name="Bo"), 404, "0 to 1")
    assert_refused(table.post("seats/-1", name="Bo"), 404, "no seat")
    assert_refused(table.post("seats/1", name=" \n"), 400, "blank")
    assert_refused(table.post("seats/1", name="x" * 41), 400, "at most 40")
    assert_refused(table.move(0, "roll"), 409, "not started")
    assert_refused(table.post("start", table.host), 409, "Seat 1 is still open")
    table.post("seats/1", name="ann\x1b")
    assert_refused(table.post("start", table.tokens[0]), 403, "Only the host")
    seats = table.post("start", table.host).json()["seats"]
    assert [seat["name"] for seat in seats] == ["Ann", "ann 2"]
    assert_refused(table.post("start", table.host), 409, "already started")


def test_unknown_addresses_get_json(server):
    assert_refused(server.http.get("/api/tables/BBBBB"), 404, "no table")
    assert_refused(server.http.get("/api/nothing"), 404, "nothing at")
    assert_refused(server.http.delete("/api/health"), 405, "method")
    table = server.table()
    assert server.http.get(f"/api/tables/{table.code.lower()}").is_success
    assert_refused(server.http.get(f"/api/tables/{table.code}", headers=bearer("x")), 401, "token")


def test_the_description_lists_the_public_routes(server):
    paths = server.http.get("/api/openapi.json").json()["paths"]
    assert paths["/api/tables/{code}/moves"]["post"]["tags"] == ["public"]
