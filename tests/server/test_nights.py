"""Nights over HTTP."""

import re

import pytest

from tests.serving import RemoteTable, bearer

MONEY = re.compile(r"¢|\$|\bmoney\b|\bcents\b|\bante\b", re.IGNORECASE)


class Night:
    def __init__(self, server, code=None, tokens=None, stakes="cents"):
        if code is None:
            made = server.http.post("/api/ui/nights", json={"name": "Ann", "stakes": stakes}).json()
            code, tokens = made["code"], made["tokens"]
        self.server, self.code, self.tokens = server, code, tokens

    @property
    def host(self):
        return ",".join(self.tokens)

    def post(self, path, token=None, **body):
        url = f"/api/ui/nights/{self.code}/{path}"
        return self.server.http.post(url, json=body, headers=bearer(token))

    def look(self, token=None):
        url = f"/api/ui/nights/{self.code}"
        return self.server.http.get(url, headers=bearer(token)).raise_for_status().json()

    def names(self):
        return [person["name"] for person in self.look()["people"]]

    def balances(self):
        return {each["name"]: each["cents"] for each in self.look()["ledger"]["balances"]}

    def join(self, name):
        return self.post("join", name=name).raise_for_status().json()["token"]

    def game(self, game, mode="table", start=True, **body):
        made = self.post("games", self.host, game=game, mode=mode, **body).raise_for_status().json()
        self.tokens += made["tokens"]
        table = RemoteTable(self.server, made["code"], self.host)
        if start:
            table.act(self.host, "start", fill="casual").raise_for_status()
        return table

    def farkle_won_by_first(self):
        pad = self.game("farkle", "pad")
        for entry in ["first 0", "turn 10000"] + ["turn 0"] * (len(pad.look()["seats"]) - 1):
            pad.move(None, entry).raise_for_status()
        return pad


def adopt(table, token):
    url = f"/api/ui/tables/{table.code}/night"
    return table.server.http.post(url, json={"stakes": "cents"}, headers=bearer(token))


def test_the_same_tokens_work_at_each_game_and_lead_on(server):
    night = Night(server)
    bo = night.join("Bo")
    night.post("names", night.host, name="Gran").raise_for_status()
    first = night.game("farkle")
    second = night.game("bridge", sitting_out=["Ann"])
    assert first.look()["next"] == second.code
    assert [first.get(token=bo).json()["seat"], second.get(token=bo).json()["seat"]] == [1, 0]
    assert first.get(token=night.host).json()["held"] == [None, 0, 2]
    assert second.get(token=night.host).json()["held"] == [None, None, 1]
    assert [seat["bot"] for seat in second.look()["seats"]] == [None, None, "casual", "casual"]


def test_a_name_with_no_device_is_claimed_once_with_its_seat(server):
    night = Night(server)
    night.post("names", night.host, name="Gran")
    table = night.game("farkle")
    gran = night.join("gran")
    assert night.names() == ["Ann", "Gran"]
    assert table.get(token=gran).json()["seat"] == 1
    assert table.get(token=night.host).json()["held"] == [None, 0, None]
    assert "already here" in night.post("join", name="Gran").json()["error"]
    assert night.game("par").get(token=gran).json()["seat"] == 1


def test_walk_ins_new_keys_and_new_names_come_from_the_latest_table(server):
    night = Night(server)
    old = night.join("Bo")
    night.farkle_won_by_first()
    table = night.game("farkle", start=False, sitting_out=["Bo"])
    bo = table.post("seats/1", name="Bo").json()["token"]
    server.http.post(f"/api/ui/tables/{table.code}/join", json={"name": "Cy"})
    table.act(night.host, "rename", name="Annie").raise_for_status()
    assert night.names() == ["Annie", "Bo", "Cy"]
    assert night.balances() == {"Annie": 25, "Bo": -25}
    after = night.game("par")
    assert after.get(token=bo).json()["seat"] == 1
    assert after.get(token=old).status_code == 401


def test_only_the_host_runs_the_night_and_a_table_code_does_not_tell_it(server):
    night = Night(server)
    bo = night.join("Bo")
    for path in ("games", "names", "departures", "order", "stakes"):
        body = {"game": "par", "name": "Bo", "stakes": "chips"}
        assert [night.post(path, each, **body).status_code for each in (None, bo)] == [401, 403]
    for table in (night.game("farkle"), night.game("farkle", "pad")):
        assert night.code not in table.get().text + table.ui("occasion").text
        assert night.code not in table.get("record").text
        assert table.get(token=bo).json()["night"] == night.code
        assert adopt(table, bo).status_code == 403
        assert server.http.get(f"/api/ui/nights/{table.code}").status_code == 404


def test_the_wrong_number_of_people_is_refused_with_the_remedy(server):
    night = Night(server)
    refused = night.post("games", night.host, game="bridge", mode="pad")
    assert "Add 3 more" in refused.json()["error"]
    for name in "BCDE":
        night.join(name)
    assert "1 must sit out" in night.post("games", night.host, game="bridge").json()["error"]
    assert night.look()["ledger"]["games"] == []


def test_the_ledger_follows_corrections_and_play_again_and_outlives_a_restart(own_server):
    night = Night(own_server)
    night.join("Bo")
    night.join("Cy")
    night.farkle_won_by_first()
    pad = night.farkle_won_by_first()
    assert night.balances() == {"Ann": 100, "Bo": -50, "Cy": -50}
    change = {"index": 3, "was": "turn 0", "move": "turn 12000"}
    url = f"/api/ui/tables/{pad.code}/corrections"
    own_server.http.post(url, json=change, headers=bearer(night.host)).raise_for_status()
    again = pad.act(night.host, "play_again").json()["next"]
    own_server.restart()
    ledger = night.look()["ledger"]
    assert night.balances() == {"Ann": 25, "Bo": -50, "Cy": 25}
    assert [tuple(each.values()) for each in ledger["payments"]] == [
        ("Bo", "Ann", 25),
        ("Bo", "Cy", 25),
    ]
    assert ledger["games"][-1]["code"] == again


def test_a_finished_table_becomes_the_first_game_and_its_bots_one_party(server):
    table = server.table("par", ["Ann", {"bot": "casual"}, {"bot": "casual"}], start=False)
    table.act(table.host, "set_settings", settings={"pace": "instant"})
    table.post("start", table.host)
    won = table.play_out(lambda moves: moves[0])["result"]["money"][0]
    night = Night(server, adopt(table, table.host).json()["code"], [table.host])
    assert adopt(table, table.host).json()["code"] == night.code
    assert night.names() == ["Ann"]
    assert night.balances() == {"Ann": won, "The bots": -won}
    assert night.game("farkle").get(token=table.tokens[0]).json()["seat"] == 0


@pytest.mark.parametrize("game", ["qualify", "par", "farkle", "mayi", "bridge"])
def test_hidden_stakes_leave_no_money_in_the_rules(server, game):
    table = Night(server, stakes="hidden").game(game, start=False)
    assert not MONEY.search(table.ui("rules").text)
    assert not any(table.look()["rules"].get(key) for key in ("ante", "hand_prize", "stake"))


def test_hiding_the_stakes_rewords_a_game_under_way(server):
    night = Night(server)
    bo = night.join("Bo")
    table = night.game("par")
    table.tokens = {0: night.tokens[1], 1: bo}
    seat = table.look()["to_act"][0]
    night.post("stakes", night.host, stakes="hidden").raise_for_status()
    assert "A bet of 1 point" in table.ui("hint", table.tokens[seat]).json()["why"]
    refusal = table.move(seat, "bet 0").json()["error"]
    assert refusal == "The smallest bet is 1 point."
    table.play_out(lambda moves: moves[0])
    assert "bet 1 point." in table.ui("story").text
    notes = [row["note"] for row in table.ui("sheet").json()["rows"]]
    assert not MONEY.search(" ".join([table.ui("story").text, *notes]))
    for page in ("review", "review/positions/5", "review/verdicts/0"):
        assert "¢" not in table.ui(page).raise_for_status().text
    assert night.balances() == {"Ann": 0, "Bo": 0}
    night.post("stakes", night.host, stakes="chips")
    assert "bet 1 chip." in table.ui("story").text


def test_seats_follow_the_list_and_rules_carry_over(server):
    night = Night(server)
    for name in ("Bo", "Cy", "Di"):
        night.join(name)
    night.post("order", night.host, name="Cy").raise_for_status()
    night.post("departures", night.host, name="Di").raise_for_status()
    night.game("farkle", "pad", rules={"target": 3000})
    lobby = night.game("farkle", start=False).look()
    assert [seat["name"] for seat in lobby["seats"]] == ["Ann", "Cy", "Bo"]
    assert lobby["rules"]["target"] == 3000
