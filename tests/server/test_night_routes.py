"""The four public routes for nights, as docs/http.md gives them."""

import pytest

from tests.serving import RemoteNight, RemoteTable, assert_refused


def test_a_night_from_start_to_settling_up(server):
    made = server.http.post("/api/nights", json={"name": "Ann"}).json()
    assert made.keys() == {"code", "token"}
    night = RemoteNight(server, made["code"], made["token"])
    bo, cy = (night.post("people", name=name).json() for name in ("Bo", "Cy"))
    assert bo.keys() == {"id", "token"}
    ann = night.summary()["people"][0]["id"]

    def summary(table, status, money, payments):
        people = zip([ann, bo["id"]], ["Ann", "Bo"], money, strict=True)
        return {
            "people": [
                *({"id": i, "name": n, "money": m, "table": table} for i, n, m in people),
                {"id": cy["id"], "name": "Cy", "money": 0, "table": None},
            ],
            "games": [{"code": pad.code, "game": "farkle", "status": status}],
            "payments": payments,
        }

    seats = [{"person": ann}, {"person": bo["id"]}]
    made = night.post("games", night.host, game="farkle", mode="pad", seats=seats).json()
    assert made.keys() == {"code"}
    pad = RemoteTable(server, made["code"], night.host)
    assert night.summary() == summary(pad.code, "lobby", [0, 0], [])
    pad.post("start", night.host).raise_for_status()
    assert night.summary() == summary(pad.code, "playing", [0, 0], [])
    for entry in ("first 0", "turn 10000", "turn 0"):
        pad.move(None, entry).raise_for_status()
    owed = [{"payer": bo["id"], "payee": ann, "cents": 25}]
    assert night.summary() == summary(None, "over", [25, -25], owed)


def test_a_token_acts_for_its_own_seat_at_every_table(server):
    night = server.night(None, "Ann", "Bo", "Cy")
    assert [each["name"] for each in night.summary()["people"]] == ["Ann", "Bo", "Cy"]
    for seats in (["Ann", "Bo"], ["Bo", "Ann"]):
        table = night.game("par", seats, rules={"circuits": 1})
        assert table.get(token=night.tokens["Bo"]).json()["seat"] == seats.index("Bo")
        for token in (night.host, night.tokens["Cy"]):
            assert table.get(token=token).json()["seat"] is None
            assert table.post("moves", token, id=1, move="bet 5").status_code == 403
        table.play_out()


def test_the_bots_are_one_party(local):
    night = local.night("Ann")
    table = night.game("par", ["Ann", {"bot": "casual"}, {"bot": "casual"}], rules={"circuits": 1})
    won, ann = table.play_out()["result"]["money"][0], night.ids["Ann"]
    summary = night.summary()
    assert {each["id"]: each["money"] for each in summary["people"]} == {ann: won, "bots": -won}
    payer, payee = ("bots", ann) if won > 0 else (ann, "bots")
    assert summary["payments"] == [{"payer": payer, "payee": payee, "cents": abs(won)}]


def test_whoever_takes_an_open_seat_joins_the_night(server):
    night = server.night("Ann", "Bo")
    table = night.game("par", ["Ann", None, None], start=False)
    assert (
        table.post("seats/1", night.tokens["Bo"], name="Bo").json()["token"] == night.tokens["Bo"]
    )
    table.post("seats/2", name="Cy").raise_for_status()
    places = {each["name"]: each["table"] for each in night.summary()["people"]}
    assert places == dict.fromkeys(["Ann", "Bo", "Cy"], table.code)


@pytest.mark.parametrize(
    ("name", "again"), [("Ann", "ann"), ("D'Arcy", "D’Arcy"), ("Jos\u00e9", "Jose\u0301")]
)
def test_a_name_that_has_a_device_is_refused_however_it_is_typed(server, name, again):
    night = server.night(None, name)
    for typed in (again, f" {name}\u200b"):
        assert_refused(night.post("people", name=typed), 409, "already here")


def test_refusals_say_why_and_change_nothing(server):
    night, other = server.night("Ann", "Bo", "Cy"), server.night("Di")
    night.game("par", ["Ann", "Bo"])
    ann, _, cy = ({"person": each} for each in night.ids.values())
    before = night.summary()
    for token, seats, status, words in [
        (None, [cy, None], 401, "needs a token"),
        (other.host, [cy, None], 401, "not one of"),
        (night.tokens["Cy"], [cy, None], 403, "Only the host"),
        (night.host, [cy, ann], 409, "Ann is in another game"),
        (night.host, [cy, cy], 400, "two seats"),
        (night.host, [cy, {"person": other.ids["Di"]}], 400, "Nobody here"),
        (night.host, [cy, {"person": "bots"}], 400, "Nobody here"),
        (night.host, [cy | {"bot": "casual"}, None], 400, "one bot"),
    ]:
        assert_refused(night.post("games", token, game="par", seats=seats), status, words)
    for blank in ("", "\u200b", "\u3164 \u2060"):
        assert_refused(night.post("people", name=blank), 400, "blank")
        assert_refused(server.http.post("/api/nights", json={"name": blank}), 400, "blank")
    assert_refused(server.http.post("/api/nights", json={"stakes": "gold"}), 400, "gold")
    assert_refused(server.http.get("/api/nights/BBBBBBBBBB"), 404, "no night")
    assert night.summary() == before
