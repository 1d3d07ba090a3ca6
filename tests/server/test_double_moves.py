"""One tap that makes two moves. Refusing both must never tell what the first would have shown."""

import pytest


def test_a_roll_cannot_be_tried_out(local):
    table = local.table()
    before = table.look()
    tries = (table.move(before["to_act"][0], "roll", then=f"keep {die}") for die in range(1, 7))
    assert len({(each.status_code, each.text) for each in tries}) == 1
    assert table.look()["seq"] == before["seq"]


def test_the_stock_cannot_be_probed(local):
    table = local.table("mayi", settings={"countdown": None})
    turn = table.look()["view"]["turn"]
    seq = table.move(1 - turn, "pass").json()["seq"]
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]
    tries = (table.move(turn, "draw", then=f"discard {card}") for card in cards)
    assert len({(each.status_code, each.text) for each in tries}) == 1
    assert table.look()["seq"] == seq


@pytest.mark.parametrize(("then", "status"), [("first 1", 409), ("turn 1000", 200)])
def test_a_second_entry_follows_a_pads_first(local, then, status):
    pad = local.table(mode="pad")
    assert pad.move(None, "first 0", then=then).status_code == status
    local.restart()
    assert pad.get().is_success
