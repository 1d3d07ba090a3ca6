"""The winner is the picture at the end of a game, with the way on still in reach."""

from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.dice_tables import catch_up
from tests.browser.hearing import heard, listen
from tests.browser.helpers import button, standings
from tests.browser.pads import new_pad
from tests.browser.saved_tables import table_from

SHORT_PHONE = {"width": 360, "height": 560}
ANN_REACHES_THE_TARGET = {
    "game": "farkle",
    "players": ["Ann", "Bo"],
    "rules": {"entry": 0, "target": 500},
    "events": [
        (None, "first 0"),
        (0, "roll"),
        (None, "dice 1 1 1 2 3 4"),
        (0, "keep 1 1 1"),
        (0, "bank"),
        (1, "roll"),
    ],
}


def bo_rolls(server, *events):
    record = ANN_REACHES_THE_TARGET
    return table_from(server, record | {"events": [*record["events"], *events]})


def winner_is_the_picture(page):
    return page.evaluate(
        "!!document.elementFromPoint(innerWidth / 2, innerHeight / 3).closest('.winner')"
    )


def test_a_game_that_ends_on_a_farkle_shows_its_winner_and_not_the_farkle(server, devices):
    page = devices.laptop(bo_rolls(server, (None, "dice 2 2 3 3 4 6")), [0])
    expect(page.locator(".winner")).to_have_text("Ann wins!1,000 points")
    assert winner_is_the_picture(page)
    expect(page.get_by_text("Farkle!")).to_have_count(0)
    assert page.evaluate("document.getAnimations().length") == 0

    button(page, "See the table").click()
    assert not winner_is_the_picture(page)
    expect(page.locator(".stamp")).to_contain_text("Ann wins with 1,000")
    button(page, "See the result").click()
    assert winner_is_the_picture(page)


def test_a_win_is_seen_heard_and_announced_after_the_last_move(server, devices):
    table = bo_rolls(server, (None, "dice 5 2 3 3 4 6"), (1, "keep 5"))
    page = devices.phone(table, [0], viewport=SHORT_PHONE)
    listen(page)
    catch_up(page, table.snapshot())
    table.play(1, "bank")
    expect(page.get_by_role("log")).to_contain_text("Ann won the game.")
    page.wait_for_function("() => heard.length")
    assert heard(page) == ["flourish"]
    assert winner_is_the_picture(page)
    expect(standings(page).get_by_role("heading", name="Ann wins!")).to_be_visible()
    expect(button(page, "Play again")).to_be_in_viewport(ratio=1)


def test_a_pad_shows_both_partners_and_all_four_scores_and_can_still_be_corrected(server, devices):
    entries = ["first 0", "deal 4S N 10", "deal 4S N 10"]
    pad = new_pad(server, "bridge", ["Ann", "Bo", "Cy", "Di"], entries=entries)
    page = devices.phone(pad, host=True, viewport=SHORT_PHONE)
    expect(page.locator(".winner-face")).to_have_count(2)
    expect(standings(page).get_by_role("listitem").last).to_be_in_viewport(ratio=0.95)
    assert faults_on(page, "winner") == []
    for size in (SHORT_PHONE, {"width": 1280, "height": 760}):
        page.set_viewport_size(size)
        button(page, "Edit").click(position={"x": 20, "y": 2})
        button(page, "Close").click()
