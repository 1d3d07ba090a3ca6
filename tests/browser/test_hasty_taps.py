"""Cards on a shared phone, and taps that land on something new.

A page's clock is stopped for each hasty tap, so that no test depends on being quick.
"""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import gamenight
from tests.browser import bridge_tables
from tests.browser.dice_tables import action, press
from tests.browser.helpers import button
from tests.browser.mayi_tables import dealt, hand, held, tap
from tests.browser.moves import moving
from tests.browser.saved_tables import table_from
from tests.support import scripted

HANDS = ["7H 7S 7D 4C 5C JK 7C 6C KD", "2H 3S 9D 9C JH QS KH AD 4D", "2S 3D 8D 8C JS QH KS AH 5D"]


@contextmanager
def in_an_instant(page):
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    yield
    page.clock.resume()


def with_a_clock(page):
    page.clock.install()
    return page


def tap_blindly(page, target):
    """Taps where it is, ready or not."""
    box = target.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def calls_for(page, name):
    expect(page.get_by_role("heading", name=f"Pass the phone to {name}")).to_be_visible()
    expect(hand(page)).to_have_count(0)


def test_a_hand_is_covered_before_anyone_else_is_called(server, devices):
    table = dealt(server, HANDS, "9H", "TS TD")
    page = devices.phone(table, seats=[0, 1, 2])
    calls_for(page, "Ann")
    press(page, r"May I\? Cy")
    button(page, "I am Ann").click()
    press(page, "Draw")
    calls_for(page, "Bo")
    button(page, "I am Bo").click()
    expect(hand(page)).to_have_count(9)
    assert sorted(held(page)) == sorted(HANDS[1].split())
    press(page, "Pass")
    calls_for(page, "Ann")
    expect(page.locator(".seat").nth(2)).to_contain_text("2 buys")
    button(page, "I am Ann").click()
    tap(page, "KD")
    press(page, "Discard")
    calls_for(page, "Bo")


@pytest.mark.parametrize("game", ["mayi", "bridge"])
def test_a_tap_as_the_curtain_falls_shows_no_hand(server, devices, game):
    if game == "mayi":
        table, last_move = dealt(server, HANDS, "9H", moves=[(0, "take")]), (0, "discard KD")
    else:
        table, last_move = bridge_tables.dealt(server), (0, "pass")
    page = with_a_clock(devices.phone(table, seats=[0, 1]))
    button(page, "I am Ann").click()
    expect(hand(page).first).to_be_visible()
    with in_an_instant(page):
        table.play(*last_move)
        tap_blindly(page, button(page, "I am Bo"))
        button(page, "I am Bo").press("Enter")
        calls_for(page, "Bo")
    button(page, "I am Bo").click()
    expect(hand(page).first).to_be_visible()


def reads_on_and_reopens(page, result, go_on, reopen):
    """Call as `result` appears, with the clock stopped."""
    tap_blindly(page, button(page, go_on))
    page.touchscreen.tap(2, 2)
    page.keyboard.press("Enter")
    expect(result).to_be_visible()
    page.clock.resume()
    button(page, go_on).click()
    expect(result).to_be_hidden()
    page.reload()
    button(page, "Sheet").click()
    button(page, reopen).click()
    expect(result).to_be_visible()
    button(page, "Back to the table").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def about_to_go_out(server):
    moves = [(0, "take"), (0, "down 7H 7S 7D")]
    rules = {"contracts": [[1, 0], [1, 0]]}
    return dealt(server, ["7H 7S 7D", "2H KS JK"], "9H", moves=moves, rules=rules)


def test_a_second_tap_on_the_last_discard_skips_nothing(server, devices):
    table = about_to_go_out(server)
    page = with_a_clock(devices.phone(table, seats=[0]))
    tap(page, "9H")
    with in_an_instant(page):
        action(page, "Discard").tap()
        result = page.get_by_role("dialog", name="Hand 1: Ann went out")
        reads_on_and_reopens(page, result, "Next hand: 1 set", "See the last hand")


def test_a_second_tap_on_the_last_card_skips_nothing(server, devices):
    match = gamenight.load({"format": 1} | bridge_tables.record(bridge_tables.FOUR_HEARTS))
    for _ in range(51):
        match.play(match.to_act[0], match.legal_moves(match.to_act[0])[0])
    page = with_a_clock(devices.phone(table_from(server, match.record()), seats=match.to_act))
    expect(action(page, "Play the")).to_be_enabled()
    with in_an_instant(page):
        action(page, "Play the").tap()
        result = page.get_by_role("dialog", name="Deal 1")
        reads_on_and_reopens(page, result, "Next deal", "See the last deal")


def test_a_second_tap_on_stop_is_not_the_next_players_piggyback(server, devices):
    script = "first 0; 0: roll; dice 1 2 3 4 6 6; 0: keep 1; 0: bank; 1: roll; dice 1 1 1 2 3 4"
    rules = {"entry": 0, "target": 1500, "piggyback": True}
    table = table_from(server, scripted("farkle", script, rules=rules))
    page = with_a_clock(devices.phone(table, seats=[0, 1]))
    expect(action(page, "Stop and score")).to_be_enabled()
    with in_an_instant(page):
        tap_blindly(page, action(page, "Stop and score"))
        expect(action(page, "Piggyback 1,000 and 3 dice")).to_be_enabled()
        tap_blindly(page, action(page, "Piggyback"))
    assert table.snapshot()["view"]["rolls"] == 2
    with moving(page):
        page.keyboard.press("p")
    assert table.snapshot()["view"]["rolls"] == 3
