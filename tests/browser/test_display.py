"""The display settings change what is drawn, and the device remembers them."""

from playwright.sync_api import expect

from tests.browser import bridge_tables
from tests.browser.dice_tables import fits
from tests.browser.helpers import button

LOOK = """() => {
    const all = (selector, property) => [
        ...new Set([...document.querySelectorAll(selector)].map(
            it => getComputedStyle(it)[property]
        )),
    ];
    const brightness = colour => colour.match(/\\d+/g).slice(0, 3).reduce((a, b) => +a + +b) / 3;
    return {
        print: all("body", "fontSize")[0],
        card_colours: all(".hand .card", "color").length,
        bid_colours: all(".bridge-box .pip", "fill").length,
        dark_paper: brightness(all(".bridge-auction", "backgroundColor")[0]) < 80,
        moving: all(".hand button", "transitionDuration")[0] !== "0s",
    };
}"""
PLAIN = {"print": "16px", "card_colours": 2, "bid_colours": 2, "dark_paper": False, "moving": True}


def look(page):
    expect(bridge_tables.box(page)).to_be_visible()
    return page.evaluate(LOOK)


def open_settings(page):
    button(page, "Menu").click()
    button(page, "Display").click()


def test_every_setting_shows_at_once_and_after_a_reload(server, devices):
    page = devices.phone(bridge_tables.dealt(server), [0], reduced_motion="no-preference")
    assert look(page) == PLAIN
    open_settings(page)
    for label in ("Reduce motion", "Four-colour deck", "Large print", "Dark"):
        page.get_by_label(label, exact=True).check()
    button(page, "Close").click()
    changed = {
        "print": "20px",
        "card_colours": 4,
        "bid_colours": 4,
        "dark_paper": True,
        "moving": False,
    }
    assert look(page) == changed
    page.reload()
    assert look(page) == changed
    assert fits(page)


def test_the_system_is_followed_until_it_is_overruled(server, devices):
    page = devices.phone(bridge_tables.dealt(server), [0], reduced_motion="no-preference")
    page.evaluate("localStorage['gamenight.display'] = '{broken'")
    page.reload()
    assert look(page) == PLAIN
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    expect(page.locator("html[data-dark][data-still]")).to_be_attached()
    assert look(page) == PLAIN | {"dark_paper": True, "moving": False}
    open_settings(page)
    page.get_by_label("Light", exact=True).check()
    assert look(page) == PLAIN | {"moving": False}


def test_large_print_is_in_sight_wherever_people_arrive(server, devices):
    page = devices.phone()
    lobby = server.table("par", ["Ann", None], start=False)
    for path in ("/", "/n", f"/t/{lobby.code}"):
        page.goto(path)
        expect(button(page, "Display")).to_be_in_viewport(ratio=1)
    button(page, "Display").tap()
    page.get_by_label("Large print").check()
    expect(page.locator("html[data-large]")).to_be_attached()
