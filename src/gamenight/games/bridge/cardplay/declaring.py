"""Rules of thumb for declarer's lead, from either hand."""

from gamenight.core.cards import SUITS, Card
from gamenight.games.bridge.cardplay.seen import TEN, CardChoice, Seen, above
from gamenight.games.bridge.hands import RANK_OF, in_order


def lead(seen: Seen) -> CardChoice:
    suits = [suit for suit in SUITS if seen.mine(suit) and suit != seen.trumps]
    safe = [suit for suit in suits if not any(seen.may_ruff(n, suit) for n in seen.opponents)]
    home = sum(_top_tricks(seen, suit) for suit in SUITS) >= seen.tricks_wanted
    return (
        (None if home else _ruff_a_loser(seen, safe))
        or _draw_trumps(seen)
        or (_cash(seen, safe) if home else None)
        or _establish(seen, safe)
        or _cash(seen, safe)
        or _give_up_the_lead(seen, safe or suits or [seen.trumps])
    )


def _top_tricks(seen: Seen, suit: str) -> int:
    mine, partners = seen.mine(suit), seen.partners(suit)
    masters, length = sum(map(seen.is_master, mine + partners)), max(len(mine), len(partners))
    return length if masters >= len(seen.against(suit)) else min(masters, length)


def _ruff_a_loser(seen: Seen, suits: list[str]) -> CardChoice | None:
    """Only a ruff in the hand with fewer trumps gains a trick."""
    if 0 < len(seen.partners(seen.trumps)) <= len(seen.mine(seen.trumps)):
        for suit in suits:
            if not seen.partners(suit) and not seen.is_master(seen.mine(suit)[-1]):
                return CardChoice(
                    seen.mine(suit)[-1], "Ruff a loser in the hand with fewer trumps."
                )
    return None


def _draw_trumps(seen: Seen) -> CardChoice | None:
    mine, partners, out = (
        seen.mine(seen.trumps),
        seen.partners(seen.trumps),
        seen.against(seen.trumps),
    )
    if not mine or not out or 2 * max(len(mine), len(partners)) <= len(out):
        return None
    if len(out) == 1 and not any(map(seen.is_master, mine + partners)):
        return None
    return CardChoice(_card_to_lead(seen, seen.trumps), "Draw trumps.")


def _cash(seen: Seen, suits: list[str]) -> CardChoice | None:
    suits = [suit for suit in suits if _top_tricks(seen, suit)]
    if not suits:
        return None
    # Suits that keep the lead in this hand come first, so that no winner is stranded.
    suit = max(
        suits, key=lambda suit: (seen.is_master(seen.mine(suit)[0]), _top_tricks(seen, suit))
    )
    return CardChoice(_winner_to_lead(seen, suit), "Cash winners, from the shorter holding first.")


def _establish(seen: Seen, suits: list[str]) -> CardChoice | None:
    suit = max(suits, key=lambda suit: _promise(seen, suit), default=None)
    if suit is None or _promise(seen, suit) <= 0:
        return None
    if _wrong_hand(seen, suit):
        for other in suits:
            entry = seen.partners(other)[:1]
            if other != suit and entry and seen.is_master(entry[0]):
                low = seen.mine(other)[-1]
                if not seen.is_master(low):
                    return CardChoice(low, "Cross to the other hand, to lead towards the honours.")
    return CardChoice(
        _card_to_lead(seen, suit), "Set up extra tricks while the other suits are held."
    )


def _promise(seen: Seen, suit: str) -> float:
    """Roughly, the tricks that a suit would yield beyond its top cards."""
    mine, partners, out = seen.mine(suit), seen.partners(suit), seen.against(suit)
    length, rounds = max(len(mine), len(partners)), len(out) // 2 + 1
    best = in_order(mine + partners)[: min(length, rounds)]
    losers = 0
    for card in best:
        losers += len(above(out, card)) > losers
    extra = length - losers - _top_tricks(seen, suit)
    return extra + len(mine + partners) / 20 - losers / 10 if extra > 0 else 0


def _finesse_card(seen: Seen, suit: str) -> Card | None:
    """Our best card that lacks just one higher, unless that one is likely to drop."""
    ours, out = in_order(seen.mine(suit) + seen.partners(suit)), seen.against(suit)
    masters = sum(map(seen.is_master, ours))
    if masters > 2 or len(out) <= 2 * masters:
        return None
    return next((c for c in ours if RANK_OF[c] >= TEN and len(above(out, c)) == 1), None)


def _touching(seen: Seen, card: Card) -> bool:
    ours, out = seen.mine(card[1]) + seen.partners(card[1]), seen.against(card[1])
    return sum(above(out, each) == above(out, card) for each in ours if each[1] == card[1]) > 1


def _wrong_hand(seen: Seen, suit: str) -> bool:
    card = _finesse_card(seen, suit)
    if card is None or card not in seen.hand or not seen.partners(suit):
        return False
    return not _touching(seen, card) or seen.is_master(seen.mine(suit)[0])


def _card_to_lead(seen: Seen, suit: str) -> Card:
    mine, partners = seen.mine(suit), seen.partners(suit)
    card = _finesse_card(seen, suit)
    if card in partners:
        return mine[0] if seen.is_master(mine[0]) else mine[-1]
    if card and _touching(seen, card) and not seen.is_master(mine[0]):
        return card
    if any(map(seen.is_master, mine + partners)):
        return _winner_to_lead(seen, suit)
    return mine[0] if RANK_OF[mine[0]] >= TEN and _touching(seen, mine[0]) else mine[-1]


def _winner_to_lead(seen: Seen, suit: str) -> Card:
    mine, partners = seen.mine(suit), seen.partners(suit)
    unblock = 0 < len(partners) < len(mine) and seen.is_master(partners[0])
    return mine[0] if seen.is_master(mine[0]) and not unblock else mine[-1]


def _give_up_the_lead(seen: Seen, suits: list[str]) -> CardChoice:
    suit = min(suits, key=lambda suit: len(seen.partners(suit)))
    return CardChoice(
        _card_to_lead(seen, suit), "Lead the suit that the other hand is shortest in."
    )
