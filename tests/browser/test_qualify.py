"""Qualify and Par at a live table."""

import pytest
from playwright.sync_api import expect

from tests.browser.dice_tables import action, catch_up, play_out, press, prompt
from tests.browser.helpers import button


def take_turn(page, view):
    press(page, "Bet" if view["phase"] == "bet" else "Roll")


@pytest.mark.parametrize("game", ["qualify", "par"])
def test_two_browsers_and_a_bot_finish_a_game(server, devices, game):
    table = server.table(game, ["Ann", "Bo", {"bot": "casual"}], {"circuits": 1})
    pages = {0: devices.phone(table, seats=[0]), 1: devices.laptop(table, seats=[1])}
    assert sum(play_out(table, pages, take_turn)["money"]) == 0


def test_money_changes_hands_only_when_the_dice_have_landed(server, devices):
    table = server.table("qualify", ["Ann", "Bo"])
    page = devices.phone(reduced_motion="no-preference")
    page.clock.install()
    page.goto(f"/t/{table.code}")
    catch_up(page, table.snapshot())
    before = page.locator(".seat-score").all_inner_texts()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 3)
    while not any((now := table.step())["view"]["money"]):
        pass
    catch_up(page, now)
    expect(page.locator(".seat-score")).to_have_text(before)
    page.clock.resume()
    expect(page.locator(".seat-score")).not_to_have_text(before)


def test_chips_build_a_bet_that_outlives_another_players_bet(server, devices):
    table = server.table("qualify", ["Ann", "Bo", "Cy"], {"max_bet": 40})
    mine, other = table.snapshot()["to_act"]
    page = devices.phone(table, seats=[mine])
    expect(prompt(page)).to_contain_text("Round 1 of 3")
    button(page, "Add 25¢").click()
    button(page, "Add 1¢").click()
    catch_up(page, table.play(other, "bet 7"))
    expect(action(page, "Bet")).to_have_text("Bet 26¢")
    expect(button(page, "Add 1¢")).to_be_focused()

    button(page, "Add 25¢").click()
    press(page, "Bet 40¢")
    assert table.snapshot()["view"]["bets"][mine] == 40


def test_a_bet_over_the_limit_is_refused_and_left_to_mend(server, devices):
    devices.allow_error("status of 4")
    table = server.table("par", ["Ann", "Bo"])
    page = devices.phone(table, seats=[0, 1])
    page.get_by_label("Bet in cents").fill("250")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The house limit is $1.00.")).to_be_visible()
    expect(page.get_by_label("Bet in cents")).to_have_value("250")


def test_the_room_sees_what_is_needed_and_who_paid_whom(server, devices):
    names = ["Ann", "Bo"]
    table = server.table("qualify", names)
    page = devices.laptop(table)
    shooter = table.snapshot()["view"]["shooter"]
    expect(prompt(page)).to_have_text(f"Waiting for {names[shooter]} to bet.")

    table.play(shooter, "bet 1")
    view = table.play(shooter, "roll")["view"]
    expect(page.locator(".figure strong")).to_have_text(str(25 - max(view["cast"])))
    expect(page.get_by_role("group", name="Set aside").get_by_role("img")).to_have_count(1)

    while not view["last"]:
        view = table.play(shooter, "roll")["view"]
    gain = view["money"][shooter]
    payment = f"wins {gain}¢ from" if gain > 0 else "pays 1¢ to"
    expect(page.locator(".stamp")).to_contain_text(
        f"{names[shooter]} {payment} {names[1 - shooter]}"
    )
