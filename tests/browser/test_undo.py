"""Taking a move back, and the wishes that end with a deal."""

from playwright.sync_api import expect

from tests.browser import bridge_tables, mayi_tables
from tests.browser.access import faults_on
from tests.browser.dice_tables import action, catch_up, press, prompt
from tests.browser.helpers import button, from_menu
from tests.browser.saved_tables import table_from

UNDO = "Undo my last move"


def test_play_pauses_and_every_outcome_reaches_someone_in_a_dialog(devices, server):
    table = bridge_tables.dealt(server, [(0, "1H"), (1, "pass")])
    ann, cy = devices.phone(table, [0]), devices.phone(table, [2])
    expect(bridge_tables.box(cy)).to_be_visible()
    from_menu(ann, UNDO)
    expect(ann.get_by_role("dialog")).to_contain_text("also takes back the 1 move made since")
    assert faults_on(ann, "undo-plan") == []
    button(ann, "Ask to undo").tap()
    expect(prompt(cy)).to_have_text("Play is paused for an undo.")
    expect(button(cy, "2 hearts").and_(cy.locator(":enabled"))).to_have_count(0)

    for page in (ann, cy):
        button(page, "Rules").tap()
    button(cy.get_by_role("dialog"), "No").tap()
    expect(ann.get_by_role("dialog")).to_contain_text("Cy said no to the undo")
    assert table.snapshot()["to_act"] == [2]


def test_keeping_and_stopping_is_one_request_and_one_undo(devices, server):
    events = [(None, "first 0"), (0, "roll"), (None, "dice 1 1 1 2 3 4")]
    record = {"game": "farkle", "players": ["Ann", "Bo"], "rules": {"entry": 0}, "events": events}
    table = table_from(server, record)
    before = table.snapshot()
    page = devices.phone(table, [0])
    press(page, "Stop and score")
    assert table.snapshot()["to_act"] == [1]
    from_menu(page, UNDO)
    button(page, "Undo").tap()
    expect(page.locator(".bubbles")).to_contain_text("Taken back")
    assert table.snapshot()["view"] == before["view"]


def test_an_undo_that_cannot_be_says_why(devices, server):
    devices.allow_error("status of 409")
    page = devices.phone(bridge_tables.dealt(server), [0])
    from_menu(page, UNDO)
    expect(page.get_by_role("dialog")).to_contain_text("You have no move to take back.")


def test_pass_for_me_says_that_it_ends_with_the_hand_and_does(devices, server):
    rules = {"contracts": [[1, 0], [1, 0]]}
    table = mayi_tables.dealt(server, ["7H 7S 7D", "2H KS JK"], "9H", rules=rules)
    page = devices.phone(table, [1])
    wish = page.get_by_label("Pass for me this hand")
    wish.click()
    expect(action(page, "May I")).to_be_disabled()
    for move in ("take", "down 7H 7S 7D", "discard 9H"):
        now = table.play(0, move)
    catch_up(page, now)
    page.keyboard.press("Escape")
    expect(wish).not_to_be_checked()
