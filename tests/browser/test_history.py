import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.helpers import button, code_of, scrolls_sideways, token_of
from tests.records import farkle_pad


def link(page, name):
    return page.get_by_role("link", name=name)


def pick(page, record):
    page.goto("/history")
    data = json.dumps(record, indent=1).encode()
    with page.expect_file_chooser() as chooser:
        button(page, "Import a record").click()
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": data})


@pytest.fixture
def page(devices, household_code):
    """A phone of the household's."""
    devices.allow_error("status of 40[039]")
    page = devices.phone()
    page.goto("/history")
    page.get_by_label("Household code").fill(household_code.lower())
    button(page, "Open").click()
    expect(button(page, "People")).to_be_visible()
    return page


def test_history_stays_locked_without_the_code(page):
    button(page, "Lock History on this device").click()
    page.get_by_label("Household code").fill("GUESS")
    button(page, "Open").click()
    expect(page.get_by_text("That is not the household code")).to_be_visible()
    expect(button(page, "People")).to_have_count(0)


def test_a_game_is_imported_exported_printed_and_deleted(page):
    pick(page, farkle_pad(turns=(33,)))
    expect(page.get_by_text("line 17: Event 1, 'turn 33', is refused")).to_be_visible()
    # No other test on this server scores as much, or the import would be taken for a copy.
    record = farkle_pad(("<b>Ida", "=1+1"), turns=(87650, 0))
    pick(page, record)
    expect(page.get_by_text("<b>Ida won.")).to_be_visible()
    with page.expect_download() as download:
        link(page, "Download the record").click()
    assert json.loads(Path(download.value.path()).read_bytes())["events"] == record["events"]

    page.emulate_media(media="print")
    expect(page.get_by_role("region", name="Score sheet")).to_contain_text("87,650")
    expect(page.get_by_role("button").or_(page.get_by_role("link"))).to_have_count(0)
    page.emulate_media(media="screen")

    pick(page, record)
    link(page, "See that game").click()
    button(page, "Delete this game").click()
    button(page, "Yes, delete it").click()
    expect(page.get_by_text("The game is deleted.")).to_be_visible()
    button(page, "People").click()
    expect(page.get_by_text("One moment")).to_have_count(0)
    expect(page.get_by_text("<b>Ida")).to_have_count(0)


def test_two_spellings_are_joined_parted_and_corrected(page):
    for players, best in ((("Hatty", "Ivo"), 10100), (("Hattie", "Ivo"), 10150)):
        pick(page, farkle_pad(players, turns=(best, 0)))
        expect(link(page, "Replay")).to_be_visible()
    page.goto("/history/people")
    link(page, "Hatty").click()
    button(page, "Join with someone else").click()
    page.get_by_role("radio", name="Ivo").check()
    button(page, "Join them").click()
    expect(page.get_by_text("both sat in Farkle")).to_be_visible()
    page.get_by_role("radio", name="Hattie").check()
    assert faults_on(page, "history-join") == []
    button(page, "Join them").click()
    expect(page.get_by_role("row", name="Farkle 2 2 10,150 +50¢")).to_be_visible()
    expect(page.get_by_role("figure")).to_contain_text(": 50¢")
    assert not scrolls_sideways(page)
    assert faults_on(page, "history-joined") == []

    page.get_by_role("button", name="Part Hatty").click()
    expect(page.get_by_role("row", name="Farkle 1 1 10,150 +25¢")).to_be_visible()
    button(page, "Correct the name").click()
    page.get_by_label("The right name").fill("Harriet")
    button(page, "Save").click()
    expect(link(page, "Harriet won")).to_be_visible()
    button(page, "People").click()
    for name in ("Harriet", "Hatty"):
        expect(link(page, f"{name} 1 game, 1 win")).to_be_visible()


def test_namesakes_are_told_apart_and_joining_them_changes_no_ledger(page, server):
    nights = [server.night(*names) for names in (("Quin", "Rae"), ("quin", "Sol"))]
    for night in nights:
        night.won_by_first(*night.names())
    page.goto("/history/people")
    expect(page.get_by_text("Some people share a name")).to_be_visible()
    expect(link(page, re.compile("^quin Same name .* with Sol"))).to_be_visible()
    assert faults_on(page, "history-namesakes") == []
    link(page, re.compile("^Quin Same name .* with Rae")).click()
    button(page, "Yes, join them…").click()
    button(page, "Join them").click()
    expect(page.get_by_text("2 games, 2 wins, +50¢")).to_be_visible()
    assert nights[0].balances() == {"Quin": 25, "Rae": -25}


def test_an_abandoned_game_and_a_stand_in_are_named(page, server):
    given_up = server.table("farkle", ["Tam", "Uma"])
    given_up.do(given_up.host, "abandon")
    held = server.table("par", ["Val", "Wes"], {"circuits": 1})
    held.do(held.host, "hold_seat", seat=1, bot="casual")
    del held.tokens[1]
    held.play_out()
    page.reload()
    link(page, re.compile("Abandoned .* Tam and Uma")).click()
    expect(page.get_by_text("This game was abandoned.")).to_be_visible()
    page.go_back()
    link(page, "A bot stood in for Wes").click()
    expect(page.get_by_text("A bot stood in for Wes, and made")).to_be_visible()


def test_only_an_empty_night_can_be_deleted(page, server):
    server.night("Xan", "Yves").won_by_first("Xan", "Yves")
    empty = server.night("Zia")
    button(page, "Nights").click()
    played, unplayed = (page.locator("section", has_text=name) for name in ("Yves", "Zia"))
    expect(played.get_by_role("link", name="Farkle")).to_be_visible()
    expect(button(played, "Delete this night")).to_have_count(0)
    button(unplayed, "Delete this night").click()
    button(page, "Yes, delete it").click()
    expect(unplayed).to_have_count(0)
    assert empty.ui().status_code == 404


def test_a_game_with_hidden_stakes_is_imported_without_money(page, server):
    pad = server.night("Abe", "Bea", stakes="hidden").won_by_first("Abe", "Bea")
    pick(page, pad.get("record").json())
    button(page, "Import it anyway").click()
    expect(page.get_by_text("Abe won.")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("¢")
    page.goto("/history/people")
    expect(link(page, "Abe 2 games, 2 wins 0¢")).to_be_visible()


def test_an_unfinished_pad_opens_for_its_importer(page, server):
    pick(page, farkle_pad(("Jo", "Kit"), turns=(1000,)))
    assert server.ask(f"/api/tables/{code_of(page)}", token=token_of(page))["host"]


def test_a_guest_exports_from_the_menu_and_only_the_host_deletes(devices, server):
    table = server.table("mayi", ["Ann", "Bo", "Cy"])
    for host in (False, True):
        page = devices.phone(table, seats=[0], host=host)
        button(page, "Menu").click()
        page.get_by_role("button", name="Export").click()
        expect(link(page, "Download the sheet (CSV)")).to_be_visible()
        expect(link(page, "Download the record")).to_have_count(0)
        expect(button(page, "Delete this game")).to_have_count(int(host))
        link(page, "Printable sheet").click()
        expect(page.get_by_text("This game is not finished.")).to_be_visible()


def test_named_rules_are_offered_at_the_next_table(devices, server):
    first, second = (server.table("farkle", ["Ann", "Bo"], start=False) for _ in range(2))
    page = devices.phone(first, host=True)
    button(page, "Change the rules").click()
    page.get_by_label("Play to").fill("7500")
    page.get_by_label("Name these rules").fill("Grandma's <b>")
    button(page, "Keep").click()
    expect(page.get_by_text("is kept for next time")).to_be_visible()

    page = devices.phone(second, host=True)
    button(page, "Change the rules").click()
    button(page, "Grandma's <b>").click()
    button(page, "Save rules").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert second.snapshot()["rules"] == first.snapshot()["rules"] | {"target": 7500}
