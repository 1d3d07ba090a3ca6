"""Finding a family's own game, and setting its rules."""

from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.helpers import button, code_of
from tests.browser.nights import SMALL_PHONE


def test_a_game_is_found_by_name_and_its_rules_are_changed(devices, server):
    devices.allow_error("400")
    page = devices.phone(**SMALL_PHONE)
    games = page.get_by_role("list", name="Games").get_by_role("heading")
    for typed, found in [("Hearts", "Any other game"), ("liverpool", "May I: Liverpool")]:
        page.get_by_label("Find a game").fill(typed)
        expect(games).to_have_text([found])
    page.get_by_label("Find a game").fill("10000")
    page.get_by_role("button", name="Also Zilch").click()
    assert faults_on(page, "ways to play") == []
    page.get_by_role("dialog").get_by_role("button", name="Simple").click()
    button(page, "With friends").click()
    expect(page.get_by_role("region", name="How we play")).to_contain_text("Simple rules.")

    button(page, "Change the rules").click()
    form = page.get_by_role("dialog", name="House rules")
    expect(form.get_by_label("Play to")).to_be_visible()
    expect(form.get_by_label("Add to a triple")).to_be_hidden()
    form.get_by_text("more rules").click()
    form.get_by_label("Add to a triple").check()
    button(form, "Save rules").click()
    expect(form).to_contain_text("“Add to a triple” needs a fourth die")
    expect(form).to_contain_text("“Four, five and six of a kind” gives it none")
    form.get_by_label("Add to a triple").uncheck()
    form.get_by_label("Play to").fill("500")
    form.get_by_label("Least score in a turn").fill("600")
    button(form, "Save rules").click()
    expect(form).to_contain_text("more than the whole game is played to")
    button(form, "Save anyway").click()
    expect(page.get_by_role("region", name="How we play")).to_contain_text("600 points")
    rules = server.ask(f"/api/tables/{code_of(page)}")["rules"]
    assert (rules["of_a_kind"], rules["target"], rules["min_bank"]) == ("none", 500, 600)
