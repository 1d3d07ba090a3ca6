"""Farkle at a live table. The dice are real, so tests play on until they see what they need."""

import pytest
from playwright.sync_api import expect

from tests.browser.dice_tables import action, catch_up, fits, play_out, press, prompt

ENDLESS = {"entry": 0, "target": 100_000, "six_of_a_kind_wins": False}


def dice(page):
    return page.get_by_role("group", name="The roll").get_by_role("button")


def selected(page):
    return page.get_by_role("group", name="The roll").get_by_role("button", pressed=True)


def step_until(table, wanted):
    """Always rolls on, and so farkles in the end."""
    now = table.snapshot()
    while not wanted(now["view"]):
        now = table.step()
    return now


def shared_phone(devices, table, now):
    page = devices.phone(table, seats=[0, 1])
    catch_up(page, now)
    return page


def take_turn(page, view):
    if view["phase"] != "keep":
        return press(page, "Roll")
    best = view["keeps"][0]
    for place, face in enumerate(view["roll"]):
        die = dice(page).nth(place)
        if face in best["dice"] and die.get_attribute("aria-pressed") == "false":
            die.click()
    return press(page, "Stop and score" if best["dice_left"] < 4 else "Keep")


def test_two_browsers_and_a_bot_finish_a_game(server, devices):
    rules = {"entry": 0, "target": 500, "six_of_a_kind_wins": False}
    table = server.table("farkle", ["Ann", "Bo", {"bot": "casual"}], rules)
    pages = {0: devices.phone(table, seats=[0]), 1: devices.laptop(table, seats=[1])}
    result = play_out(table, pages, take_turn)
    assert max(result["scores"]) >= 500


def test_a_selection_shows_its_points_and_outlives_an_update(server, devices):
    table = server.table("farkle", ["Ann", "Bo"], ENDLESS | {"entry": 5000})
    now = step_until(table, lambda v: v["keeps"] and 5 in v["roll"] and not v["turn_points"])
    page = devices.phone(table, seats=[now["view"]["turn"]])
    expect(action(page, "Keep")).to_be_disabled()

    five = dice(page).nth(now["view"]["roll"].index(5))
    five.click()
    expect(page.get_by_role("group", name="Set aside")).to_contain_text("+50")
    expect(page.get_by_text("4,950 more to get on the board")).to_be_visible()
    expect(action(page, "Keep")).to_contain_text("and roll 5 dice")
    expect(action(page, "Stop and score")).to_be_disabled()

    expect(page.get_by_text("away")).to_be_visible()
    devices.phone(table, seats=[1 - now["view"]["turn"]])
    expect(page.get_by_text("away")).to_be_hidden()
    expect(five).to_be_focused()
    expect(selected(page)).to_have_count(1)


def test_dice_that_score_only_together_are_selected_by_one_key(server, devices):
    def triple(view):
        dice = (keep["dice"] for keep in view["keeps"])
        return next((d[0] for d in dice if d in ([2] * 3, [3] * 3, [4] * 3, [6] * 3)), None)

    table = server.table("farkle", ["Ann", "Bo"], ENDLESS)
    now = step_until(table, triple)
    page = shared_phone(devices, table, now)
    key = str(now["view"]["roll"].index(triple(now["view"])) + 1)
    page.keyboard.press(key)
    expect(selected(page)).to_have_count(3)
    page.keyboard.press(key)
    expect(selected(page)).to_have_count(0)


def test_stopping_with_nothing_selected_scores_the_best_keep(server, devices):
    table = server.table("farkle", ["Ann", "Bo"], ENDLESS)
    now = step_until(table, lambda view: len(view["keeps"]) > 1)
    view = now["view"]
    press(shared_phone(devices, table, now), "Stop and score")
    best = max(keep["points"] for keep in view["keeps"])
    assert table.snapshot()["view"]["scores"][view["turn"]] == view["turn_points"] + best


def test_a_farkle_stays_in_sight_and_holds_the_next_roll(server, devices):
    table = server.table("farkle", ["Ann", "Bo"], ENDLESS, pace="normal")
    page = shared_phone(devices, table, step_until(table, lambda view: view["keeps"]))
    page.clock.install(time=0)
    page.clock.pause_at(1)
    now = step_until(table, lambda view: view["phase"] == "roll")
    catch_up(page, now)
    expect(page.get_by_text("Farkle!")).to_be_visible()
    expect(dice(page)).to_have_count(len(now["view"]["last"]["roll"]))
    expect(action(page, "Roll")).to_be_disabled()
    page.clock.resume()
    expect(action(page, "Roll")).to_be_enabled()


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_thirty_long_names_fit_a_spectators_screen(server, devices, device):
    table = server.table("farkle", [f"Wilhelmina Wood {seat}" for seat in range(30)])
    page = getattr(devices, device)(table)
    expect(prompt(page)).to_contain_text("turn to roll")
    expect(page.locator(".seat[aria-current=true]")).to_be_in_viewport(ratio=0.9)
    expect(action(page, "Roll")).to_have_count(0)
    assert fits(page)
