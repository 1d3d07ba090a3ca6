import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, code_of, scrolls_sideways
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


def test_two_spellings_become_one_person(page):
    for players, best in ((("Hatty", "Ivo"), 10100), (("Hattie", "Ivo"), 10150)):
        pick(page, farkle_pad(players, turns=(best, 0)))
        expect(link(page, "Replay")).to_be_visible()
    page.goto("/history/people")
    link(page, "Hatty").click()
    button(page, "Correct or merge this name").click()
    page.get_by_label("The right name").fill("Ivo")
    button(page, "Merge them").click()
    expect(page.get_by_text("both sat in Farkle")).to_be_visible()
    page.get_by_label("The right name").fill("Hattie")
    button(page, "Merge them").click()
    link(page, "Hattie 2 games, 2 wins").click()
    expect(page.get_by_role("row", name="Farkle 2 2 10,150 +50¢")).to_be_visible()
    expect(page.get_by_role("figure")).to_contain_text(": 50¢")
    assert not scrolls_sideways(page)


def test_an_unfinished_pad_opens_for_its_importer(page, server):
    pick(page, farkle_pad(("Jo", "Kit"), turns=(1000,)))
    code = code_of(page)
    [token] = json.loads(page.evaluate(f"localStorage['gamenight.table.{code}']"))["tokens"]
    assert server.ask(f"/api/tables/{code}", token=token)["host"]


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
