from tests.serving import RemoteTable, new_device


def names(response):
    return [seat["name"] for seat in response.json()["seats"]]


def test_a_token_follows_its_player_when_seats_change(server):
    table = server.table(seats=[None, "Ann", "Bo"], start=False)
    table.act(table.host, "move_seat", seat=1, to=2)
    assert names(table.act(table.host, "start")) == ["Bo", "Ann"]
    assert table.get(token=table.tokens[2]).json()["seat"] == 0


def test_a_walk_in_gets_a_new_seat_and_bots_fill_the_rest(server):
    table = server.table(start=False)
    server.http.post(f"/api/ui/tables/{table.code}/join", json={"name": "Cy"})
    table.act(table.host, "add_seat")
    assert names(table.act(table.host, "start", fill="casual")) == ["Ann", "Bo", "Cy", "Pip"]


def test_only_the_host_arranges_the_table(server):
    table = server.table(start=False)
    assert table.act(table.tokens[0], "remove_seat", seat=1).status_code == 403
    assert names(table.act(table.tokens[1], "leave")) == ["Ann", None]
    assert table.get(token=table.tokens[1]).status_code == 401


def test_the_rule_page_follows_the_house_rules(server):
    table = server.table(start=False)
    table.act(table.host, "set_rules", rules={"preset": "boxed", "target": 5000})
    assert "reaches 5,000" in table.ui("rules").text
    assert "Three pairs: 1,500" in table.ui("rules").text


def test_a_host_who_gives_a_name_is_seated(server):
    plan = {"game": "par", "seats": [{"bot": "casual"}, None], "name": "Ann"}
    assert server.ui_post("tables", new_device(), **plan).status_code == 400
    made = server.ui_post("tables", new_device(), **plan, seat=1).json()
    seen = RemoteTable(server, made["code"], None).get(token=made["token"]).json()
    assert (seen["host"], seen["seat"], seen["seats"][1]["name"]) == (True, 1, "Ann")


def test_a_change_to_a_seat_finds_whom_it_was_meant_for(server):
    table = server.table(seats=["Ann", "Bo", "Cy", {"bot": "casual"}, "Di"], start=False)
    _, bo, cy, _, di = (seat["person"] for seat in table.ui("").json()["seats"])
    for _ in range(2):
        removed = table.act(table.host, "remove_seat", seat=1, who=bo)
        assert names(removed) == ["Ann", "Cy", "Pip", "Di"]
    assert table.act(table.host, "set_seat", seat=1, who=bo, bot="casual").status_code == 409
    for _ in range(2):
        moved = table.act(table.host, "move_seat", seat=3, to=2, who=di)
        assert names(moved) == ["Ann", "Cy", "Di", "Pip"]
    for _ in range(2):
        removed = table.act(table.host, "remove_seat", seat=2, who="Pip")
        assert names(removed) == ["Ann", "Cy", "Di"]
    shared = f"{table.tokens[2]},{table.tokens[4]}"
    assert table.act(table.tokens[0], "leave", who=cy).status_code == 403
    for _ in range(2):
        assert names(table.act(shared, "leave", seat=1, who=cy)) == ["Ann", "Di"]
