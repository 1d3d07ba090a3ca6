"""Dealing a May I table, and playing it from its screen."""

from collections import Counter

from gamenight.games.mayi.options import MayIRules
from tests.browser.saved_tables import table_from

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Wilhelmina Wood"]


def dealt(server, hands, upcard, stock="", moves=(), rules=None, names=NAMES, **settings):
    """Seat 0 plays first. The cards that are not named lie under `stock`."""
    named = " ".join([*hands, upcard, stock]).split()
    rest = Counter(MayIRules().pack(len(hands))) - Counter(named)
    deal = " / ".join([*hands, upcard, " ".join([*stock.split(), *rest.elements()])])
    record = {
        "game": "mayi",
        "players": names[: len(hands)],
        "rules": {"deal": len(hands[0].split())} | (rules or {}),
        "events": [(None, f"first {len(hands) - 1}"), (None, f"deal {deal}"), *moves],
    }
    return table_from(server, record, **settings)


def crowded_table(server, names=NAMES):
    """Seven players are down with three sets each, and the eighth holds 18 cards."""
    pack = [rank + suit for rank in "23456789TJQKA" for _ in range(4) for suit in "SHDC"]
    sets = [pack[at : at + 3] for at in range(0, len(pack), 4)]
    melds = [sets[number::8][:3] for number in range(8)]
    spare = pack[3::4] + pack[-84:][::4] + pack[-84:][1::4] + pack[-84:][2::4]
    hands, moves = [], [(0, "take")]
    for number, own in enumerate(melds):
        rest = spare[number * 8 : number * 8 + 8]
        hands.append(" ".join([card for meld in own for card in meld] + rest))
        if number < 7:
            down = "down " + " / ".join(map(" ".join, own))
            moves += [(number, down), (number, f"discard {rest[0]}"), (number + 1, "take")]
    return dealt(server, hands, "JK", moves=moves, rules={"contracts": [[3, 0]]}, names=names)


def hand(page):
    return page.get_by_role("list", name="Your hand").get_by_role("button")


def held(page):
    return hand(page).locator(".card").evaluate_all("all => all.map(card => card.dataset.card)")


def tap(page, *cards):
    """Taps each card by its index, which is all that shows of it."""
    for card in cards:
        found = hand(page).filter(has=page.locator(f"[data-card='{card}']"))
        found.first.click(position={"x": 12, "y": 20})
