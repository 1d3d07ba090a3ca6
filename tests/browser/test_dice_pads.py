"""Keeping score for real dice, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, code_of, from_menu, scrolls_sideways, standings
from tests.browser.pads import (
    entries_of,
    entry_form,
    needs_scrolling,
    new_pad,
    open_entry,
    score_sheet,
    type_number,
)

SHORT = {"target": 2000, "entry": 500}
OPENING = ["first 0", "turn 500", "turn 600", "turn 100"]


def tile(page, name):
    return page.locator(".pad-tiles li", has=page.get_by_text(name, exact=True))


def score(page, points):
    type_number(page, points)
    button(page, "Score").click()


def roll(page, dice):
    for face in dice:
        button(page, f"Add a {face}").click()


def waiting(page):
    return page.get_by_role("region", name="Waiting entries")


def fits(page):
    return not needs_scrolling(page) and not scrolls_sideways(page)


def test_a_new_pad_offers_the_last_names(devices):
    page = devices.phone()
    page.goto("/pad/par")
    page.get_by_label("Name").fill("<b>Ann")
    button(page, "Add").click()
    page.get_by_label("Name").fill("Bo")
    button(page, "Start scoring").click()
    code_of(page)
    expect(entry_form(page)).to_contain_text("<b>Ann")
    page.goto("/pad/farkle")
    button(page, "Add Bo").click()
    button(page, "Add <b>Ann").click()
    button(page, "Start scoring").click()
    button(page, "Bo").click()
    expect(page.locator(".pad-tile-name")).to_have_text(["Bo", "<b>Ann"])


def test_a_whole_game_of_farkle(devices, server):
    devices.allow_error("409")
    # With a penalty the coach estimates, and does not set about solving the rules.
    pad = new_pad(server, "farkle", ["Ann", "Bo", "Cy"], SHORT | {"three_farkles_penalty": 500})
    page, follower = devices.phone(pad, host=True), devices.laptop(pad)
    button(page, "Ann").click()
    score(page, 35)
    expect(page.get_by_text("points come in 50s")).to_be_visible()
    score(page, 0)
    expect(page.get_by_text("to get on the board, and this is 350")).to_be_visible()
    button(page, "Erase").dblclick()
    button(page, "Erase").click()
    score(page, 1500)
    expect(tile(follower, "Ann")).to_have_text("Ann 1,500 on the board")
    assert page.get_by_role("alert").inner_text() == "", "The refusal outlived its mending."
    assert fits(page)
    button(page, "Farkle").dblclick()
    expect(tile(page, "Cy")).to_have_attribute("aria-current", "true")

    button(page, "Tap dice").click()
    roll(page, "111523")
    expect(entry_form(page)).to_contain_text("1,050 in hand")
    button(page, "Keep the 5").click()
    page.get_by_role("button", name="Keep and roll 3 dice").click()
    roll(page, "555")
    button(page, "Coach").click()
    expect(entry_form(page)).to_contain_text("Keep three 5s")
    assert fits(page)
    page.get_by_role("button", name="Keep and roll 6 dice").click()
    roll(page, "666234")
    button(page, "Stop and score 2,100").click()
    expect(tile(follower, "Ann")).to_contain_text("needs 650")
    expect(tile(follower, "Bo")).to_contain_text("needs 2,150")

    button(page, "Type total").click()
    score(page, 650)
    button(page, "Farkle").click()
    expect(standings(follower)).to_contain_text("Ann wins!")
    expect(score_sheet(follower).locator("tfoot td")).to_have_text(["2,150", "0", "2,100"])
    assert entries_of(pad)[1:] == ["turn 1500", "turn 0", "turn 2100", "turn 650", "turn 0"]

    type_number(open_entry(page, 4), 600)
    button(page, "Score").click()
    expect(standings(follower)).to_contain_text("Cy wins!")
    button(page, "Play again").click()
    expect(entry_form(page)).to_contain_text("Who rolls first?")


def test_six_of_a_kind_wins_and_followers_make_no_entries(devices, server):
    pad = new_pad(server, "farkle", ["Ann", "Bo"], {"six_of_a_kind_wins": True}, ["first 1"])
    page, follower = devices.phone(pad, host=True), devices.phone(pad)
    button(follower, "Show the QR code").click()
    expect(follower.get_by_alt_text("QR code")).to_be_visible()
    expect(entry_form(follower)).to_have_count(0)
    button(page, "Six of a kind").click()
    button(page, "Win the game").click()
    expect(standings(page)).to_contain_text("Bo wins!")


@pytest.mark.parametrize(
    ("game", "payments", "money"),
    [
        ("qualify", ["Bo pays Ann 10¢", "Bo pays Ann 56¢", "Bo pays Ann 10¢"], [69, -69]),
        ("par", ["Ann pays Bo 40¢", "Ann pays Bo 56¢", "Ann pays Bo 10¢"], [-106, 106]),
    ],
)
def test_a_whole_game_for_money(devices, server, game, payments, money):
    pad = new_pad(server, game, ["Ann", "Bo"], {"circuits": 2, "payoff": "pips"})
    page = devices.phone(pad, host=True)
    button(page, "Ann").click()
    button(page, "10¢").click()
    assert fits(page)
    button(page, "20").click()
    expect(page.get_by_text(payments[0])).to_be_visible()
    button(page, "Other").click()
    type_number(page, 7)
    button(page, "Set bet").click()
    button(page, "28").click()
    expect(page.get_by_text("made 28. How many 4s?")).to_be_visible()
    button(page, "2").click()
    expect(page.get_by_text(payments[1])).to_be_visible()
    button(page, "23").click()
    expect(page.get_by_text(payments[2])).to_be_visible()
    button(page, "24").click()
    expect(standings(page)).to_be_visible()
    assert entries_of(pad)[1:] == ["turn 10 20", "turn 7 28 2", "turn 10 23", "turn 7 24"]
    assert pad.snapshot()["result"]["money"] == money


def test_correcting_an_early_entry(devices, server):
    devices.allow_error("409")
    pad = new_pad(server, "farkle", ["Ann", "Bo"], SHORT, OPENING)
    page = devices.phone(pad, host=True)
    dialog = open_entry(page, 1)
    button(dialog, "Farkle").click()
    expect(dialog).to_contain_text("entry 3 impossible (Ann scored 100, making 600)")
    assert entries_of(pad) == OPENING
    score(dialog, 750)
    expect(tile(page, "Ann")).to_contain_text("850")

    dialog = open_entry(page, 3)
    button(dialog, "Add before").click()
    score(dialog, 50)
    expect(score_sheet(page).locator("tfoot td")).to_have_text(["800", "700"])

    dialog = open_entry(page, 3)
    button(dialog, "Remove").click()
    expect(dialog).to_contain_text("1 later entry will move up")
    button(dialog, "Remove this entry").click()
    expect(score_sheet(page).locator("tfoot td")).to_have_text(["850", "600"])


def test_joining_and_leaving_keep_the_turn(devices, server):
    pad = new_pad(server, "farkle", ["Ann", "Bo"], SHORT, OPENING)
    page = devices.phone(pad, host=True)
    button(page, "Players").click()
    page.get_by_label("Someone new").fill("Cy")
    button(page, "Join").click()
    expect(tile(page, "Cy")).to_contain_text("not on yet")
    for change, note in [("Ann leaves", "not playing"), ("Ann comes back", "on the board")]:
        button(page, "Players").click()
        button(page, change).click()
        expect(tile(page, "Ann")).to_contain_text(note)
        expect(tile(page, "Bo")).to_have_attribute("aria-current", "true")


def test_a_latecomer_whose_answer_is_lost_joins_once(devices, server):
    devices.allow_error("ERR_FAILED")
    pad = new_pad(server, "farkle", ["Ann", "Bo"], SHORT, OPENING)
    page = devices.phone(pad, host=True)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/latecomers", lose_the_answer, times=1)
    button(page, "Players").click()
    page.get_by_label("Someone new").fill("Cy")
    with page.expect_response("**/latecomers") as second_try:
        button(page, "Join").dblclick()
    assert second_try.value.ok
    assert [seat["name"] for seat in pad.snapshot()["seats"]] == ["Ann", "Bo", "Cy"]


def test_a_scorekeeper_is_handed_the_pad_and_cannot_change_it_once_it_is_over(devices, server):
    night = server.night("Ann", "Bo", "Cy")
    pad = night.game("farkle", ["Ann", "Bo"], mode="pad")
    ann = devices.phone(pad, token=night.host)
    cy = devices.phone(path=f"/n/{night.code}", token=night.tokens["Cy"])
    expect(cy.get_by_role("main")).to_contain_text("Cy")
    from_menu(ann, "Who keeps the score")
    button(ann.get_by_role("dialog"), "Cy").tap()
    expect(entry_form(ann)).to_have_count(0)
    button(entry_form(cy), "Ann").tap()
    expect(button(cy, "Edit")).to_be_visible()

    for entry in ("turn 10000", "turn 0"):
        pad.move(None, entry).raise_for_status()
    button(cy, "Entries").tap()
    expect(cy.get_by_role("dialog")).to_contain_text("only the first host or the household")
    expect(cy.locator("[data-entry]")).to_have_count(0)
    open_entry(ann, 1)


def test_entries_wait_through_a_reload_and_a_refused_one_holds_back_the_rest(devices, server):
    devices.allow_error("409|ERR_FAILED")
    pad = new_pad(server, "farkle", ["Ann", "Bo"], SHORT, ["first 0"])
    page = devices.phone(pad, host=True)
    page.route("**/moves", lambda route: route.abort())
    for points in (500, 300, 100):
        score(page, points)
    page.reload()
    expect(waiting(page).locator("p")).to_have_text(
        "3 entries waiting for the Wi-Fi: 500 · 300 · 100"
    )
    assert fits(page)
    page.unroute("**/moves")
    expect(waiting(page)).to_contain_text("Not taken: 300. It takes 500")
    page.reload()
    button(page, "Fix").click()
    assert entries_of(pad) == OPENING[:2]
    score(page.get_by_role("dialog"), 600)
    expect(waiting(page)).to_have_count(0)
    assert entries_of(pad) == OPENING


def test_an_entry_whose_answer_is_lost_counts_once(devices, server):
    devices.allow_error("ERR_FAILED|ERR_INTERNET_DISCONNECTED")
    pad = new_pad(server, "par", ["Ann", "Bo", "Cy"], entries=["first 0"])
    page = devices.phone(pad, host=True)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer, times=1)
    with page.expect_response("**/moves"):
        button(page, "20").click()
    expect(score_sheet(page)).to_contain_text("Ann made 20")
    expect(waiting(page)).to_have_count(0)
    page.context.set_offline(True)
    button(page, "21").click()
    expect(waiting(page)).to_contain_text("21 for 5¢")
    page.context.set_offline(False)
    expect(waiting(page)).to_have_count(0)
    assert entries_of(pad) == ["first 0", "turn 5 20", "turn 5 21"]


def test_the_menu_leads_to_the_rules_the_odds_and_the_review(devices, server):
    pad = new_pad(server, "par", ["Ann", "Bo"], {"circuits": 1}, ["first 0", *["turn 5 20"] * 2])
    page = devices.phone(pad, host=True)
    for item, shown in [
        ("Rules", page.get_by_role("dialog").get_by_text("Payoff Roll").first),
        ("Export or print", page.get_by_role("link", name="Download the record")),
        ("Review the game", page.get_by_role("region", name="Step through the game")),
    ]:
        button(page, "Menu").click()
        button(page.get_by_role("dialog"), item).click()
        expect(shown).to_be_visible()
        page.goto(f"/t/{pad.code}")
    button(page, "Menu").click()
    button(page, "The odds at this table").click()
    page.wait_for_url("**/odds?game=par&rules=*circuits%22%3A1*")


def test_a_game_that_was_stopped_goes_on_when_the_stop_is_removed(devices, server):
    pad = new_pad(server, "bridge", ["Ann", "Bo", "Cy", "Di"], entries=["first 0", "deal 4S N 10"])
    page = devices.phone(pad, host=True)
    for name in ("Menu", "End the game early", "End the rubber"):
        button(page, name).click()
    expect(standings(page)).to_be_visible()
    button(open_entry(page, 2), "Remove this entry").click()
    expect(entry_form(page)).to_be_visible()
    assert entries_of(pad) == ["first 0", "deal 4S N 10"]


def test_a_scorekeepers_phone_has_the_rules_and_a_sheet_that_fits_four(devices, server):
    names = ["Nana", "Christopher", "Bo", "Wilhelmina"]
    pad = new_pad(server, "par", names, entries=["first 0", "turn 5 20", "turn 5 28 1"])
    page = devices.phone(pad, host=True)
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Payoff Roll")
    button(page, "Close").tap()

    button(page, "Sheet").tap()
    row = page.get_by_role("dialog").get_by_role("row", name="Christopher made 28")
    expect(row.get_by_role("cell").last).to_be_in_viewport(ratio=0.99)
    note = row.locator("small").bounding_box()
    figures_end = row.get_by_role("cell").first.evaluate(
        "it => it.getBoundingClientRect().bottom - parseFloat(getComputedStyle(it).paddingBottom)"
    )
    assert figures_end <= note["y"] + 2
    button(page, "Close").tap()

    page.evaluate("document.documentElement.toggleAttribute('data-large')")
    for name in ("Players", "Rules", "Menu"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    expect(score_sheet(page).locator("tbody tr").last).to_be_in_viewport(ratio=0.9)


def test_a_phone_shows_the_totals_of_eight_players_at_once(devices, server):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    page = devices.phone(new_pad(server, "farkle", names, SHORT, OPENING[:3]), host=True)
    for name in names:
        expect(tile(page, name)).to_be_in_viewport(ratio=0.99)
    assert fits(page)


@pytest.mark.parametrize("forced", [False, True])
def test_tapped_hot_dice_may_be_scored_only_if_the_rules_allow(devices, server, forced):
    pad = new_pad(server, "farkle", ["Ann", "Bo"], {"must_roll_hot_dice": forced}, ["first 0"])
    page = devices.phone(pad, host=True)
    stop = page.get_by_role("button", name="Stop and score")
    button(page, "Tap dice").click()
    roll(page, "111555")
    expect(stop).to_have_attribute("aria-disabled", str(forced).lower())
    expect(stop).to_contain_text("hot dice must roll" if forced else ",500")
    assert fits(page)
    button(page, "Keep the 5").first.click()
    expect(stop).to_have_attribute("aria-disabled", "false")
    button(page, "Keep the 5").first.click()
    button(page, "Keep and roll 6 dice").click()
    roll(page, "123466")
    stop.click()
    expect(tile(page, "Ann")).to_contain_text(",600")
