"""Bridge for someone who is new: what to do now, and why a tap did nothing."""

from collections.abc import Sequence

from gamenight.core.cards import SUIT_NAMES, Cards
from gamenight.core.guide import ANY, Guide, Refusals
from gamenight.core.text import counted
from gamenight.games.bridge.auction import BOOK, DOUBLE, Contract, show_call
from gamenight.games.bridge.blunders import OPENING_POINTS, doubts
from gamenight.games.bridge.hands import HAND_SIZE, partner
from gamenight.games.bridge.tricks import playable, winning_place
from gamenight.games.bridge.view import BridgeView

_RANKING = "Suits rank ♣ ♦ ♥ ♠, then no trump."


def now(view: BridgeView, names: Sequence[str]) -> str:
    assert view.seat is not None
    assert view.turn is not None
    if view.claim:
        if view.seat in view.claim.waiting:
            return "A claim skips the rest of the play. If you are not sure, reject it and play on."
        claim = f"{names[view.claim.seat]} claims {counted(view.claim.tricks, 'more trick')}."
        return f"{claim} If the other side accepts, the rest of the play is skipped."
    if view.contract is None:
        return _calling(view, names)
    contract = view.contract
    if view.seat == partner(contract.declarer):
        return f"You are dummy: {names[contract.declarer]} plays your cards. {_aim(view, contract)}"
    if _player(view, contract) != view.seat:
        player = names[_player(view, contract)]
        return f"{player} is to play. {_aim(view, contract)} {_what_wins(contract)}"
    whose = "dummy’s" if view.turn != view.seat else "your"
    if not view.trick:
        return f"Your lead: tap any of {whose} cards, then Play. {_what_wins(contract)}"
    led, hand = view.trick[0][1], _hand_on_turn(view)
    ours = len(view.trick) - winning_place(view.trick, contract.strain) == 2
    standing = f"{'Your' if ours else 'The other'} side is winning this trick so far."
    if any(card[1] == led for card in hand):
        return f"Follow suit: tap one of {whose} {SUIT_NAMES[led]}, then Play. {standing}"
    free = f"With no {SUIT_NAMES[led]}, play any of {whose} cards"
    if any(card[1] == contract.strain for card in hand):
        return f"{free}. Only {SUIT_NAMES[contract.strain]} (trumps) can win. {standing}"
    return f"{free}. None can win, so throw a low one."


def refusals(view: BridgeView, names: Sequence[str]) -> Refusals:
    assert view.turn is not None
    contract = view.contract
    if contract is None:
        return _in_the_auction(view, names[view.turn])
    if view.claim:
        return _waiting("Play waits until the claim has been answered.")
    if view.seat == partner(contract.declarer):
        return _waiting(f"You are dummy, so {names[contract.declarer]} chooses your cards.")
    if (player := _player(view, contract)) != view.seat:
        return _waiting(f"It is {names[player]}’s turn. Play goes clockwise round the table.")
    hand = _hand_on_turn(view)
    if view.seat != contract.declarer:
        other = "Those are dummy’s cards, and declarer plays them. Play from your own hand."
    elif view.turn == view.seat:
        other = "You play both hands, each in its turn. This card must come from your own."
    else:
        other = "You play both hands, each in its turn. This card must come from dummy."
    held = dict.fromkeys({*view.hand, *(view.dummy or ())} - set(hand), other)
    if revokes := set(hand) - set(playable(hand, view.trick)):
        led = SUIT_NAMES[view.trick[0][1]]
        why = f"{led.title()} were led, and a hand that has any {led} must play one."
        held |= dict.fromkeys(revokes, why)
    buttons = {
        "play": "First tap the card that you want to play.",
        "claim": "Nobody can claim tricks before the opening lead.",
    }
    return Refusals(move=buttons, held=dict(sorted(held.items())))


def _waiting(why: str) -> Refusals:
    return Refusals(held={ANY: why}, otherwise=why)


def _calling(view: BridgeView, names: Sequence[str]) -> str:
    bid, bidder = view.auction.bid, view.auction.bidder
    mine = view.seat == view.turn
    if bid is None or bidder is None:
        if mine:
            return (
                f"Your call. With {OPENING_POINTS} points or more, bid. With fewer, pass. "
                "Tap your choice, then the big button."
            )
        return "First you bid for the right to name trumps. Ace counts 4, king 3, queen 2, jack 1."
    who = "Your" if bidder == view.seat else f"{names[bidder]}’s"
    if view.seat == partner(bidder):
        who = "Partner’s"
    trumps = "no trumps" if bid[1:] == "NT" else f"{SUIT_NAMES[bid[1]]} as trumps"
    promise = f"{who} bid of {show_call(bid)} promises {BOOK + int(bid[0])} tricks, with {trumps}."
    then = "Your call: bid higher, or pass." if mine else "Three passes end the bidding."
    return f"{promise} {then}"


def _in_the_auction(view: BridgeView, caller: str) -> Refusals:
    cards = {ANY: "No card is played until the bidding is over."}
    if view.seat != view.turn:
        return Refusals(held=cards, otherwise=f"It is {caller}’s turn to call. Yours will come.")
    auction = view.auction
    if auction.bid is None or auction.bidder is None:
        doubling, too_low = "There is no bid to double yet.", ""
    else:
        ours = auction.bidder % 2 == auction.turn % 2
        doubling = (
            "You can double only the other side’s bid."
            if ours
            else "That bid has been doubled already."
        )
        too_low = f"A bid must be higher than {show_call(auction.bid)}. {_RANKING}"
    return Refusals(
        move={"call": "First tap a bid, or Pass, in the box above this button."},
        call={DOUBLE: doubling},
        held=cards,
        otherwise=too_low,
    )


def _player(view: BridgeView, contract: Contract) -> int:
    assert view.turn is not None
    return contract.declarer if view.turn == partner(contract.declarer) else view.turn


def _hand_on_turn(view: BridgeView) -> Cards:
    return view.hand if view.turn == view.seat else view.dummy or ()


def _aim(view: BridgeView, contract: Contract) -> str:
    if view.seat in (contract.declarer, partner(contract.declarer)):
        return f"Your side needs {contract.tricks_needed} tricks in all."
    return f"Your side beats the contract by winning {HAND_SIZE + 1 - contract.tricks_needed}."


def _what_wins(contract: Contract) -> str:
    if contract.strain == "NT":
        return "The highest card of the suit led wins."
    return f"{SUIT_NAMES[contract.strain].title()} are trumps, and beat other suits."


GUIDE = Guide(now, refusals, doubts)
