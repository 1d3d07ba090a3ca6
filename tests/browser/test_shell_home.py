"""The first page, and the ways from it to a table."""

import json
import re

from playwright.sync_api import expect

from tests.browser.helpers import button, code_of, join, scrolls_sideways, token_of
from tests.browser.pads import new_pad

BOT = {"bot": "casual"}


def card(page, title):
    return page.get_by_role("listitem", name=title, exact=True)


def test_a_first_visitor_rolls_in_two_taps_without_typing(devices, server):
    page = devices.phone()
    expect(card(page, "Farkle")).to_be_visible()
    assert not scrolls_sideways(page)
    button(card(page, "Farkle"), "Play now").tap()
    code = code_of(page)
    guest, bot = server.ask(f"/api/tables/{code}")["seats"]
    assert (guest["name"], bot["bot"]) == ("Guest", "casual")

    # The lot may give the bot a long first turn.
    hurry = {"type": "set_settings", "settings": {"pace": "instant"}}
    server.ask(f"/api/ui/tables/{code}/actions", hurry, token_of(page))
    page.get_by_role("button", name=re.compile("^Roll"), disabled=False).tap()
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"Guest roll"))


def test_the_name_is_remembered_and_the_table_is_listed(devices):
    page = devices.phone()
    page.get_by_label("Your name").fill("Nana")
    page.reload()
    button(card(page, "Par"), "Play now").tap()
    code = code_of(page)
    page.get_by_role("link", name="Home").tap()
    listed = page.get_by_role("navigation", name="Your tables").get_by_role("link")
    expect(listed).to_contain_text([re.compile(f"Par {code}.*Nana")])
    listed.tap()
    assert code_of(page) == code


def test_unfinished_games_leave_the_new_ones_in_sight(devices, server):
    page = devices.phone()
    for pad in [new_pad(server, "par", ["Ann", "Bo"]) for _ in range(5)]:
        kept = json.dumps({"tokens": [pad.host_token], "visited": 0})
        page.evaluate(
            "([key, it]) => localStorage[key] = it", [f"gamenight.table.{pad.code}", kept]
        )
    page.reload()
    listed = page.get_by_role("navigation", name="Your tables").get_by_role("link")
    expect(listed).to_contain_text(["Par score pad"] * 3)
    expect(page.get_by_role("heading", name="Farkle")).to_be_in_viewport()
    button(page, "Show more").tap()
    expect(listed).to_have_count(5)


def test_a_code_finds_its_table_and_a_wrong_one_is_explained(devices, server):
    devices.allow_error("404")
    table = server.table("qualify", [None, BOT], start=False)
    page = devices.phone()
    field = page.get_by_label("Table code")
    for wrong, reason in [("ab", "A code is 5 letters"), ("aaaaa", re.compile("no table", re.I))]:
        field.fill(wrong)
        field.press("Enter")
        expect(page.get_by_text(reason)).to_be_visible()
    field.fill(f" {table.code.lower()} ")
    field.press("Enter")
    assert code_of(page) == table.code
    join(page, "Bo")
    assert table.snapshot()["seats"][0]["name"] == "Bo"


def test_a_link_to_no_table_leads_home(devices):
    page = devices.phone()
    page.goto("/t/aaaaa")
    expect(page.get_by_text("There is no table with the code AAAAA")).to_be_visible()
    page.get_by_role("link", name="Back to the games").tap()
    button(card(page, "Farkle"), "How to play").tap()
    expect(page.get_by_role("dialog").get_by_role("table").first).to_contain_text("50")


def test_play_now_seats_enough_bots_for_may_i_to_have_buying(server, devices):
    page = devices.phone()
    button(card(page, "May I"), "Play now").tap()
    seats = server.ask(f"/api/tables/{code_of(page)}")["seats"]
    assert [seat["bot"] for seat in seats] == [None, "casual", "casual", "casual"]
