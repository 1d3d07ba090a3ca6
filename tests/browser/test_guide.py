"""The guide for newcomers on a small phone, and hints that point."""

import pytest
from playwright.sync_api import expect

from tests.browser import bridge_tables, mayi_tables
from tests.browser.access import faults_on
from tests.browser.dice_tables import action, press
from tests.browser.helpers import button
from tests.browser.moves import moving
from tests.browser.saved_tables import table_from
from tests.support import scripted

SMALL = {"viewport": {"width": 360, "height": 560}}
SCROLLS = "stage => stage.scrollHeight > stage.clientHeight"
HANDS = ["7H 7S 7D KH KS KD 2C 9D 4S", "3H 3S 5D 5H 6S 6D 8C 9C QS"]


def farkle(server):
    script = "first 0; 0: roll; dice 4 1 2 4 4 6"
    return table_from(server, scripted("farkle", script, rules={"entry": 0}))


def as_newcomer(devices, table):
    table.do(table.tokens[0], "set_new", seat=0, on=True)
    return devices.phone(table, [0], **SMALL)


def guide(page):
    return page.get_by_role("region", name="Guide")


def says(page, words):
    """The guide has these words, and the table still fits above it."""
    expect(guide(page)).to_contain_text(words)
    assert not page.locator(".play > .stage").evaluate(SCROLLS)


def hinted(page, hook):
    """Asks for a hint, which must cover nothing that it lights. Gives the hooks of those."""
    button(page, "Hint").click()
    expect(page.locator(".hint .tag")).to_be_visible()
    note, lit = page.locator(".hint").bounding_box(), page.locator("[data-pointed]")
    expect(lit.first).to_be_visible()
    for box in (each.bounding_box() for each in lit.all()):
        assert box["y"] >= note["y"] + note["height"] or box["y"] + box["height"] <= note["y"]
    found = sorted(filter(None, (each.get_attribute(f"data-{hook}") for each in lit.all())))
    button(page, "Hint").click()
    expect(lit).to_have_count(0)
    return found


def test_farkle_explains_a_die_and_asks_once_about_points_left_behind(server, devices):
    table = farkle(server)
    page = devices.phone(table, [0], **SMALL)
    button(page, "Menu").click()
    page.get_by_label("I’m new").check()
    page.keyboard.press("Escape")
    says(page, "What scores here: the 1 and three 4s.")
    assert hinted(page, "face") == ["1", "4", "4", "4"]
    page.locator("[data-face='2']").click(force=True)
    says(page, "A lone 2 scores nothing.")
    assert faults_on(page, "guide") == []

    page.locator("[data-face='1']").click()
    action(page, "Stop and score").click()
    expect(page.get_by_role("dialog")).to_contain_text("this roll is worth 500")
    button(page, "Go back").click()
    assert table.snapshot()["view"]["phase"] == "keep"
    with moving(page):
        action(page, "Stop and score").press("Enter")
    says(page, "Bo has the dice.")
    assert table.snapshot()["view"]["scores"] == [100, 0]


def test_may_i_asks_before_a_joker_is_left_and_then_does_as_it_is_told(server, devices):
    table = mayi_tables.dealt(server, HANDS, "JK", "AS")
    page = as_newcomer(devices, table)
    says(page, "take the joker")
    mayi_tables.tap(page, "2C")
    says(page, "A turn starts with a new card.")
    expect(action(page, "Draw")).to_be_enabled()
    action(page, "Draw").press("Enter")
    expect(page.get_by_role("dialog", name="Leave the joker?")).to_be_visible()
    button(page, "Do it anyway").press("Enter")
    says(page, "The others may now buy the joker.")
    table.play(1, "pass")
    says(page, "You hold 2 sets!")
    assert [card[0] for card in hinted(page, "held")] == list("777KKK")


def test_bridge_explains_a_card_and_marks_the_newcomer(server, devices):
    table = bridge_tables.dealt(server)
    page = as_newcomer(devices, table)
    says(page, "With 13 points or more, bid.")
    expect(page.locator(".bridge-plate", has_text="Ann")).to_contain_text("new")
    expect(page.locator(".bridge-new")).to_have_count(1)
    assert hinted(page, "call") == ["1H"]
    for seat, move in [*bridge_tables.FOUR_HEARTS, (1, "play KS")]:
        table.play(seat, move)
    says(page, "Follow suit")
    page.locator("[data-held='AD']").click(force=True, position={"x": 10, "y": 10})
    says(page, "Spades were led")


@pytest.mark.parametrize("mode", ["table", "pad"])
def test_par_says_beforehand_what_breaks_even(server, devices, mode):
    table = table_from(server, scripted("par", "first 0", mode=mode))
    page = devices.phone(table, [0], host=True, **SMALL)
    expect(page.get_by_text("24 breaks even")).to_be_visible()
    if mode == "table":
        assert hinted(page, "chip") == ["1"]
        press(page, "Bet")
        expect(page.get_by_text("24 breaks even")).to_be_hidden()
