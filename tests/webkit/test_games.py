"""Each game's screen, and a pad, played by clicking in WebKit."""

import pytest

from tests.browser import bridge_tables, mayi_tables
from tests.browser.pads import entries_of, new_pad
from tests.browser.saved_tables import table_from

BUTTONS = ".tabletop-controls button"


def test_farkle(server, page):
    events = [(None, "first 0"), (0, "roll"), (None, "dice 1 1 1 5 2 3")]
    record = {"game": "farkle", "players": ["Ann", "Bo"], "rules": {"entry": 0}, "events": events}
    table = table_from(server, record)
    page.open(table, table.tokens.values())
    page.check("farkle", ".spot", BUTTONS)
    page.find(".spot").click()
    page.press("Stop and score")
    page.until(lambda: table.snapshot()["view"]["turn"] == 1)
    assert table.snapshot()["view"]["scores"][0] > 0
    page.press("Roll")
    page.until(lambda: table.snapshot()["view"]["rolls"] == 2)
    page.press("Sheet")
    page.check("sheet", "dialog", "dialog .sheet")


@pytest.mark.parametrize("game", ["qualify", "par"])
def test_a_betting_game(server, page, game):
    record = {"game": game, "players": ["Ann", "Bo"], "events": [(None, "first 0")]}
    table = table_from(server, record)
    (seat,) = table.snapshot()["to_act"]
    page.open(table, [table.tokens[seat]])
    page.press("Add 25¢")
    page.check(f"{game}-bet", BUTTONS, ".rack input")
    page.press("Bet 25¢")
    page.press("Roll")
    page.find(".stage-tray .die")
    page.check(f"{game}-roll", ".spot", BUTTONS)
    view = table.snapshot()["view"]
    assert (view["bets"][seat], view["rolls"]) == (25, 1)


def test_mayi(server, page):
    hands = ["7H 7S 7D 4C 5C KD 2D 3H 9S TS JD", "2H 3S 9D 9C JH QS KH AD 4D 2S 3D"]
    table = mayi_tables.dealt(server, hands, "9H", rules={"contracts": [[1, 0]]})
    page.open(table, [table.tokens[0]])
    for name in ("Take", "Go down", "Arrange for me", "Lay down"):
        page.press(name)
    page.check("mayi", ".mayi-meld .card", ".hand .card", BUTTONS)
    page.tap_card("KD")
    page.press("Discard the king of diamonds")
    page.expect_text(".prompt", "Bo has first right to the K♦.")
    left = {"4C", "5C", "2D", "3H", "9S", "TS", "JD", "9H"}
    assert set(table.snapshot(0)["view"]["hand"]) == left


def test_bridge(server, page):
    table = bridge_tables.dealt(server, bridge_tables.FOUR_HEARTS[:4])
    page.open(table, [table.tokens[0]])
    page.press("Level 4")
    page.press("4 hearts")
    page.check("bridge-auction", ".bridge-auction", ".hand .card", BUTTONS)
    page.press("Bid 4 hearts")
    page.until(lambda: table.snapshot()["to_act"] == [1])
    for seat, move in [*bridge_tables.FOUR_HEARTS[5:], (1, "play KS")]:
        table.play(seat, move)
    page.find(".bridge-trick [data-card='KS']")
    page.tap_card("2S")
    page.press("Play the 2 of spades")
    page.find(".bridge-trick [data-card='2S']")
    table.play(3, "play 5S")
    page.find(".bridge-trick [data-card='5S']")
    page.check("bridge-play", ".bridge-trick .card", ".bridge-dummy", ".hand .card", BUTTONS)
    assert table.snapshot()["view"]["trick"] == ["KS", "2S", "5S"]


def test_a_pad(server, page):
    pad = new_pad(server, "farkle", ["Ann", "Bo"], entries=["first 0"])
    page.open(pad, [pad.host_token])
    for name in ("1", "5", "00", "Score"):
        page.press(name)
    page.expect_text(".sheet", "1,500")
    page.check("pad", ".keypad button")
    assert entries_of(pad) == ["first 0", "turn 1500"]


def test_an_error_on_the_page_is_heard(server, page):
    table = server.table("par", ["Ann", "Bo"])
    page.open(table, [])
    page.run("document.body.append(Object.assign(new Image(), {src: '/assets/none.png'}))")
    (error,) = page.until(page.errors)
    assert "none.png" in error
    page.run("errors.pop()")


def test_the_lobby_starts_a_game(server, page):
    table = server.table("par", ["Ann", {"bot": "casual"}], start=False)
    page.open(table, [table.host_token, table.tokens[0]])
    page.check("lobby", ".start-bar .primary")
    page.press("Start")
    page.find(".tabletop")
    assert table.snapshot()["status"] == "playing"
