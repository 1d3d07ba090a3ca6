"""Dealing a May I table, and playing it from its screen."""

from collections import Counter

from gamenight.games.mayi.options import MayIRules
from tests.browser.saved_tables import table_from

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Wilhelmina Wood"]


def dealt(server, hands, upcard, stock="", moves=(), rules=None, **settings):
    """Seat 0 plays first. The cards that are not named lie under `stock`."""
    named = " ".join([*hands, upcard, stock]).split()
    rest = Counter(MayIRules().pack(len(hands))) - Counter(named)
    deal = " / ".join([*hands, upcard, " ".join([*stock.split(), *rest.elements()])])
    record = {
        "game": "mayi",
        "players": NAMES[: len(hands)],
        "rules": {"deal": len(hands[0].split())} | (rules or {}),
        "events": [(None, f"first {len(hands) - 1}"), (None, f"deal {deal}"), *moves],
    }
    return table_from(server, record, **settings)


def hand(page):
    return page.get_by_role("list", name="Your hand").get_by_role("button")


def held(page):
    return hand(page).locator(".card").evaluate_all("all => all.map(card => card.dataset.card)")


def tap(page, *cards):
    """Taps each card by its index, which is all that shows of it."""
    for card in cards:
        found = hand(page).filter(has=page.locator(f"[data-card='{card}']"))
        found.first.click(position={"x": 12, "y": 20})
