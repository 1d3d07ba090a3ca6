"""The pad for any other game, and what every pad's frame does."""

from playwright.sync_api import expect

from tests.browser.helpers import button, code_of, standings
from tests.browser.nights import SMALL_PHONE
from tests.browser.pads import (
    entries_of,
    entry_form,
    new_pad,
    open_entry,
    score_sheet,
    type_number,
)


def expect_totals(page, *totals):
    expect(score_sheet(page).locator("tfoot td")).to_have_text(list(totals))


def test_a_game_is_named_scored_corrected_and_played_again(devices):
    page = devices.phone(**SMALL_PHONE)
    card = page.get_by_role("listitem", name="Any other game")
    expect(card.get_by_role("button")).to_have_text(["How it is scored"])
    card.get_by_role("link", name="Keep score").click()
    page.get_by_label("Game", exact=True).press_sequentially("<b>Oh</b> Hell")
    page.get_by_label("Who wins").select_option("lowest")
    for name in ("Ann", "Bo", "Cy"):
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
    button(page, "Start scoring").click()
    first, form = code_of(page), entry_form(page)

    type_number(form, 10)
    button(form, "Next player").click()
    button(form, "Minus").click()
    type_number(form, 5)
    expect(button(form, "Bo: −5")).to_be_visible()
    page.reload()
    button(form, "Save 1 blank").click()
    expect_totals(page, "10", "−5", "0")

    button(page, "Edit").click()
    page.locator('[data-entry="0"]').click()
    dialog = page.get_by_role("dialog", name="Entry 1")
    type_number(dialog, 7)
    button(dialog, "Save the round").click()
    expect_totals(page, "7", "−5", "0")
    button(page, "Undo").click()
    expect_totals(page, "10", "−5", "0")

    button(form, "Finish").click()
    button(form, "Finish the game").click()
    expect(standings(page).locator("li strong")).to_have_text(["Bo", "Cy", "Ann"])
    button(page, "Play again").click()
    expect(page).not_to_have_url(f"/t/{first}")
    expect_totals(page, "0", "0", "0")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Oh</b> Hell")


def test_an_adjustment_made_offline_is_sent_from_another_page_and_can_be_changed(devices, server):
    devices.allow_error("ERR_FAILED")
    pad = new_pad(server, "scorepad", ["Ann", "Bo"], entries=["first 0"])
    page = devices.phone(pad, host=True)
    page.route("**/moves", lambda route: route.abort())
    button(page, "Adjust").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Player").select_option(label="Bo")
    type_number(dialog, 25)
    button(dialog, "Take off").click()
    expect(page.get_by_role("region", name="Waiting entries")).to_contain_text("Bo −25")

    page.get_by_role("link", name="Home").click()
    unsent = page.get_by_role("complementary", name="Unsent entries")
    expect(unsent).to_contain_text(f"1 entry for pad {pad.code} waiting")
    page.unroute("**/moves")
    expect(unsent).to_have_count(0)
    assert entries_of(pad) == ["first 0", "adjust 1 -25"]

    page.go_back()
    button(open_entry(page, 1), "Add").click()
    expect_totals(page, "0", "25")


def test_discarding_a_refused_turn_first_says_who_would_get_the_later_ones(devices, server):
    devices.allow_error("409")
    pad = new_pad(server, "farkle", ["Ann", "Bo"], {"entry": 500}, ["first 0"])
    held = '[{"id": "a", "move": "turn 300"}, {"id": "b", "move": "turn 600"}]'
    page = devices.phone(pad, host=True, path="/", kept={f"gamenight.outbox.{pad.code}": held})
    page.get_by_role("link", name="Fix").click()
    button(page, "Fix").click()
    button(page, "Discard").click()
    later = page.get_by_role("list", name="Later entries")
    expect(later).to_contain_text("Ann got on the board with 600.")
    assert entries_of(pad) == ["first 0"]
    button(page, "Discard it").click()
    expect_totals(page, "600", "0")
