"""Writing a May I deal without naming all its cards."""

from gamenight.core.cards import without


def fill_deals(events, players, rules):
    """In a May I deal, "..." fills a hand or the stock with cards that the deal does not name."""
    deals = [event for event in events if event[1].startswith("deal ")]
    for event, hand in zip(deals, rules.hands, strict=False):
        if "..." not in event[1]:
            continue
        parts = [part.split() for part in event[1].removeprefix("deal ").split("/")]
        named = [card for part in parts for card in part if card != "..."]
        spare = list(without(rules.pack(players), named))
        for part in parts:
            if part[-1] == "...":
                part.pop()
                wanted = None if part is parts[-1] else hand.dealt(players) - len(part)
                part += spare[:wanted]
                del spare[:wanted]
        event[1] = "deal " + " / ".join(map(" ".join, parts))
