"""Eight players on a small phone: everyone can be told apart, and nothing is cut without a cue."""

from playwright.sync_api import expect

from tests.browser.dice_tables import action, fits
from tests.browser.mayi_tables import crowded_table, hand, tap

NAMES = ["Christopher", "Christine", "Christina", "Grandpa Joe", "Grandpa Lou", "Flo", "Gus", "Di"]
SMALL_PHONE = {"width": 360, "height": 560}
PHONE_ON_ITS_SIDE = {"width": 740, "height": 360}

OUT_OF_REACH = """all => all
    .filter(it => {
        const {left, top, right, bottom} = it.getBoundingClientRect();
        const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return !onScreen || !it.contains(document.elementFromPoint(left + 12, top + 22));
    })
    .map(it => it.outerHTML.slice(0, 100))"""


def test_the_hand_the_offer_and_every_meld_are_in_sight_together(server, devices):
    table = crowded_table(server, NAMES)
    page = devices.phone(table, seats=[7], viewport=SMALL_PHONE)
    pieces = page.locator(".hand button, .mayi-meld, .mayi-discard, .tabletop-controls button")
    expect(hand(page)).to_have_count(18)
    expect(page.locator(".mayi-meld")).to_have_count(21)
    assert len({card.bounding_box()["y"] for card in hand(page).all()}) == 2
    assert pieces.evaluate_all(OUT_OF_REACH) == []
    assert fits(page)

    table.play(7, next(move for move in table.snapshot(7)["legal_moves"] if "down" in move))
    expect(page.locator(".mayi-meld")).to_have_count(24)
    adds = [move.split() for move in table.snapshot(7)["legal_moves"] if "add" in move]
    card = adds[0][1]
    tap(page, card)
    lit = page.locator("[data-fits=true]").evaluate_all("all => all.map(it => it.dataset.meld)")
    assert lit == [meld for _, added, meld in adds if added == card]
    expect(action(page, "Add")).to_be_enabled()
    assert pieces.evaluate_all(OUT_OF_REACH) == []

    page.locator("[data-fits=false]").first.click()
    expect(page.get_by_role("dialog", name="On the table").locator(".card")).to_have_count(72)


def test_melds_that_must_scroll_say_so_and_turn_to_the_one_that_changed(server, devices):
    table = crowded_table(server)
    page = devices.phone(table, seats=[0], viewport=PHONE_ON_ITS_SIDE)
    expect(page.get_by_text("more ↓")).to_be_visible()
    expect(page.locator(".mayi-meld").last).not_to_be_in_viewport()
    table.play(7, next(move for move in table.snapshot(7)["legal_moves"] if "down" in move))
    expect(page.locator(".mayi-meld").nth(23)).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_text("more ↓")).to_be_hidden()
