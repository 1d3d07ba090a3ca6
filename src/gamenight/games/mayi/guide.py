"""May I for someone who is new: what to do now, and why a tap did nothing."""

from collections.abc import Sequence

from gamenight.core.cards import shown
from gamenight.core.guide import ANY, Guide, Refusals
from gamenight.core.text import counted
from gamenight.games.mayi.blunders import doubts
from gamenight.games.mayi.contracts import a_buy_or_more
from gamenight.games.mayi.rule_page import wild_limit
from gamenight.games.mayi.rules import MayI
from gamenight.games.mayi.view import MayIView

_GAME = MayI()
_NOT_DOWN = "You cannot add to any meld until you have gone down with your own {contract}."


def now(view: MayIView, names: Sequence[str]) -> str:
    assert view.seat is not None
    verbs, down = _verbs(view), view.down[view.seat]
    card = shown(view.claim.card) if view.claim else ""
    if "take" in verbs:
        aim = "You want cards that fit the melds on the table." if down else _aim(view)
        return f"Your turn: take the {card}, or draw a hidden card. {aim}"
    if "may-i" in verbs:
        extra = view.rules.penalty_cards
        price = f", with {counted(extra, 'extra card')}" if extra else ""
        needed = f"You need {a_buy_or_more(view.buys_needed)} in this hand."
        rest = needed if view.must_buy else "If it is no use, pass."
        return f"“May I?” buys the {card}{price}, unless someone before you wants it. {rest}"
    if "down" in verbs:
        return (
            f"You hold {view.hand_rules.in_words()}! Tap Go down, then Arrange for me, "
            "then Lay down. Those cards then cannot count against you."
        )
    if verbs & {"add", "swap"}:
        return "Tap a card edged in green, then a meld that lights up. End your turn by discarding."
    if "discard" in verbs:
        aim = "The first with no cards left wins the hand." if down else _aim(view)
        return f"Tap a card that you can spare, then Discard. {aim}"
    if view.seat == view.turn:
        return f"The others may now buy the {card}. Your card comes when they have answered."
    aim = "On your turns, get rid of your cards onto anyone’s melds." if down else _aim(view)
    return f"{_news(view, names)} {aim}"


def _news(view: MayIView, names: Sequence[str]) -> str:
    claim, player = view.claim, names[view.turn]
    if claim is None or (view.phase == "play" and claim.taker is None):
        return f"{player} is playing."
    card = shown(claim.card)
    if claim.taker is None:
        if view.seat in claim.askers:
            return f"You have asked for the {card}."
        return f"The {card} is on offer." if claim.declined else f"{player} may take the {card}."
    if claim.taker == view.turn:
        return f"{player} took the {card}."
    buyer = "You" if claim.taker == view.seat else names[claim.taker]
    return f"{buyer} bought the {card}. {player} is playing."


def refusals(view: MayIView, names: Sequence[str]) -> Refusals:
    assert view.seat is not None
    verbs, down = _verbs(view), view.down[view.seat]
    not_down = {} if down else {ANY: _NOT_DOWN.format(contract=view.hand_rules.in_words())}
    if "discard" in verbs:
        adding = not_down.get(ANY) or _why_no_adding(view, verbs)
        return Refusals(
            move={
                "discard": "First tap the card in your hand that you want to throw away.",
                "down": f"Fill every space first. {_aim(view)}{_wild_limit(view)}",
                "add": adding,
            },
            meld={ANY: adding},
            otherwise="You get one card a turn, and you have had it. End your turn by discarding.",
        )
    if "take" in verbs:
        first = "A turn starts with a new card. First take the discard, or draw from the stock."
        return Refusals(held={ANY: first}, meld=not_down or {ANY: first})
    if view.seat == view.turn:
        return Refusals(otherwise="Your card comes as soon as the others have answered.")
    wait = f"It is {names[view.turn]}’s turn."
    if "may-i" in verbs:
        return Refusals(
            meld=not_down, otherwise=f"{wait} To get the discard out of turn, tap “May I?”."
        )
    return Refusals(
        move=dict.fromkeys(("may-i", "pass"), _why_no_asking(view, view.seat)),
        held={ANY: f"{wait} You can sort your cards meanwhile, but not play them."},
        meld=not_down,
        otherwise=f"{wait} You draw and play only on your own.",
    )


def _verbs(view: MayIView) -> set[str]:
    return {move.partition(" ")[0] for move in _GAME.moves(view)}


def _aim(view: MayIView) -> str:
    (sets, runs), hand = view.contract, view.hand_rules
    if not hand.usual_lengths:
        kinds = ["a set is one rank"] * bool(sets) + ["a run is one suit in a row"] * bool(runs)
        return f"You need {hand.in_words()}: {', and '.join(kinds)}."
    if sets and runs:
        both = f"{counted(sets, 'set')} (three alike) and {counted(runs, 'run')}"
        return f"You need {both} (four of a suit in a row)."
    kind = "three of a kind" if sets else "four of a suit in a row"
    return f"You need {view.hand_rules.in_words()} of {kind}."


def _wild_limit(view: MayIView) -> str:
    rules = view.rules
    return f" {wild_limit(rules)}" if view.wild and rules.limits_wilds else ""


def _why_no_adding(view: MayIView, verbs: set[str]) -> str:
    if not view.may_add:
        return "At this table you add to melds from the turn after you go down."
    if verbs & {"add", "swap"}:
        return "First tap a card edged in green. The melds that it fits light up."
    if view.playable and len(view.hand) == 1 and view.hand_rules.final_discard:
        return "Your last card must be discarded. Throw it, and you are out!"
    return "None of your cards fits. A set takes its own rank, and a run the next card of its suit."


def _why_no_asking(view: MayIView, seat: int) -> str:
    claim = view.claim
    if view.down[seat]:
        return "Once you are down you cannot buy. You only need to get rid of cards."
    if not view.buys_left[seat]:
        allowed = counted(view.hand_rules.buys, "buy")
        return f"You have no buys left. Each player gets {allowed} in this hand."
    if claim is None or view.phase != "claim":
        return "No card is on offer just now. You can ask for the next one that is thrown."
    if seat == claim.thrower:
        return "You cannot buy back your own discard."
    if seat in claim.askers:
        return "You have asked. The card is yours unless someone before you wants it."
    return "You have passed on this card. You can ask for the next one."


GUIDE = Guide(now, refusals, doubts)
