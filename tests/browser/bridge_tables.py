"""Dealing a bridge table, and playing it from its screen."""

from playwright.sync_api import expect

from tests.browser.dice_tables import press
from tests.browser.helpers import button
from tests.browser.moves import moving
from tests.browser.saved_tables import table_from

NAMES = ["Ann", "Bo", "Cy", "Wilhelmina Wood"]
DEAL = "N:A4.AKQJ52.K32.A4 KQJ9.43.QJT9.K32 T32.T987.A4.QJT9 8765.6.8765.8765"
"""North makes a heart game with ease."""
FOUR_HEARTS = [(0, "1H"), (1, "pass"), (2, "2H"), (3, "pass"), (0, "4H")]
FOUR_HEARTS += [(seat, "pass") for seat in (1, 2, 3)]


def record(moves=(), deal=DEAL):
    """North deals."""
    events = [(None, "first 0"), (None, f"deal {deal}"), *moves]
    return {"game": "bridge", "players": NAMES, "events": events}


def dealt(server, moves=(), deal=DEAL, **settings):
    return table_from(server, record(moves, deal), **settings)


def cards_in(place):
    return place.locator(".card").evaluate_all("all => all.map(card => card.dataset.card)")


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def box(page):
    return group(page, "Bidding box")


def confirm(page):
    """Presses the button that makes the chosen call or plays the chosen card."""
    with moving(page):
        page.locator(".tabletop-controls > .primary").click()


def tap(page, card):
    """Taps a card, in the hand or in dummy, by the corner that shows."""
    found = page.locator(f":is(.hand, .bridge-dummy) button:has([data-card='{card}'])")
    found.click(position={"x": 10, "y": 10})


def play_card(page, card):
    chosen = page.locator(f"button[aria-pressed=true]:has([data-card='{card}'])")
    if not chosen.count():
        tap(page, card)
    expect(chosen).to_be_visible()
    press(page, "Play the")


def claim(page, fewer=0):
    button(page, "Claim").click()
    for _ in range(fewer):
        button(page, "One fewer").click()
    with moving(page):
        page.locator("dialog .primary").click()
