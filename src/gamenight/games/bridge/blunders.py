"""Bridge's plain blunders. Whatever takes judgement is left to the player."""

from gamenight.core.cards import PACK, Card, Cards, shown
from gamenight.core.guide import Doubt
from gamenight.games.bridge.auction import BIDS, BOOK, PASS, show_call
from gamenight.games.bridge.hands import RANK_OF, partner
from gamenight.games.bridge.tricks import playable, winning_place
from gamenight.games.bridge.view import BridgeView

OPENING_POINTS = 13
_TOO_STRONG_TO_PASS_PARTNER = 10
_TOO_WEAK_TO_OPEN = 8
_TOO_WEAK_FOR_A_LONE_SLAM = 20
_SLAM = 6
# Nearer the end, giving up a winner to put the lead in the right hand is often the whole point.
_TRICKS_BEFORE_THE_ENDING = 8


def doubts(view: BridgeView) -> list[Doubt]:
    if view.contract is None:
        return [*_passing(view), *_overbidding(view)]
    if view.claim or not view.trick or len(view.tricks) >= _TRICKS_BEFORE_THE_ENDING:
        return []
    hand = view.hand if view.turn == view.seat else view.dummy or ()
    cards = tuple(playable(hand, view.trick))
    place = winning_place(view.trick, view.contract.strain)
    if len(view.trick) - place == 2:
        return _trumping_partner(view, cards, view.trick[place], view.contract.strain)
    return _wasting_a_king(cards, view.trick[place])


def _passing(view: BridgeView) -> list[Doubt]:
    auction, points = view.auction, view.high_card_points
    question = f"Pass with {points} points?"
    if auction.bid is None and points >= OPENING_POINTS:
        why = f"Nobody has bid yet, and {OPENING_POINTS} points are enough to open the bidding."
        return [Doubt(PASS, question, why)]
    only_bid = [call for call in auction.calls if call != PASS] == [auction.bid]
    opened = only_bid and auction.bidder == partner(auction.turn) and auction.bid in BIDS[:5]
    if opened and points >= _TOO_STRONG_TO_PASS_PARTNER:
        why = "Partner has opened, so your side may have a game. If you pass, the bidding may end."
        return [Doubt(PASS, question, why)]
    return []


def _overbidding(view: BridgeView) -> list[Doubt]:
    auction, points = view.auction, view.high_card_points + view.shortness_points
    partners_calls = auction.calls[-2::-4]
    if any(call != PASS for call in partners_calls):
        return []
    found = []
    for bid in (call for call in auction.legal_calls() if call in BIDS):
        level = int(bid[0])
        if level >= _SLAM and points < _TOO_WEAK_FOR_A_LONE_SLAM:
            why = f"That promises {BOOK + level} of the 13 tricks, and partner has shown nothing."
        elif level == 1 and auction.bid is None and points < _TOO_WEAK_TO_OPEN:
            why = f"Partner will expect {OPENING_POINTS} points or more, and you have {points}."
        else:
            continue
        found.append(Doubt(bid, f"Bid {show_call(bid)}?", why))
    return found


def _trumping_partner(view: BridgeView, cards: Cards, winner: Card, trumps: str) -> list[Doubt]:
    ruffs = [card for card in cards if card[1] == trumps]
    if winner[1] == trumps or len(ruffs) == len(cards):
        return []
    gone = {*view.trick, *(card for trick in view.tricks for card in trick.cards)}
    higher = {card for card in PACK if card[1] == winner[1] and RANK_OF[card] > RANK_OF[winner]}
    if len(view.trick) < 3 and (higher - gone or _next_may_ruff(view, winner[1])):
        return []
    why = f"Your side is already winning this trick with the {shown(winner)}. Save your trump."
    return [Doubt(f"play {card}", "Trump your partner’s winner?", why) for card in ruffs]


def _next_may_ruff(view: BridgeView, suit: str) -> bool:
    """After one round of a suit, the last player may well have none left."""
    assert view.turn is not None
    assert view.contract is not None
    if view.dummy is not None and (view.turn + 1) % 4 == partner(view.contract.declarer):
        return all(card[1] != suit for card in view.dummy)
    return any(card[1] == suit for trick in view.tricks for card in trick.cards)


def _wasting_a_king(cards: Cards, winner: Card) -> list[Doubt]:
    suit = winner[1]
    king, queen = f"K{suit}", f"Q{suit}"
    low = [card for card in cards if card[1] == suit and card[0] not in "TJQK"]
    # From a short suit, a king is sometimes thrown to get it out of partner's way.
    if winner[0] != "A" or king not in cards or queen in cards or len(low) < 2:
        return []
    why = f"The {shown(winner)} beats it. Play a low card, and your king may win a later trick."
    return [Doubt(f"play {king}", "Play your king under the ace?", why)]
