"""May I's plain blunders. The screen asks everyone before a wild or playable card is thrown."""

from gamenight.core.cards import Card, shown
from gamenight.core.guide import Doubt
from gamenight.games.mayi.finder import lay_downs
from gamenight.games.mayi.melds import ways_to_add
from gamenight.games.mayi.turns import moves_in_play
from gamenight.games.mayi.view import MayIView

_NEARLY_OUT = 3


def doubts(view: MayIView) -> list[Doubt]:
    if view.phase == "play":
        return _discarding_too_soon(view)
    if view.claim is None or view.seat != view.turn:
        return []
    card = view.claim.card
    why = _why_take(view, card)
    return [Doubt("draw", f"Leave the {shown(card)}?", why)] if why else []


def _why_take(view: MayIView, card: Card) -> str | None:
    rules, down = view.rules, view.down[view.turn]
    if down and set(view.hand) <= set(view.playable):
        # Any card from the stock goes out as well.
        return None
    if rules.is_wild(card) and not _may_be_caught(view):
        return "It is wild, so it can stand for any card, and on your turn it is free."
    if down:
        fits = any(ways_to_add(rules, meld, card) for meld in view.melds)
        if fits and len(view.hand) == 1:
            return (
                "It is free, and it fits a meld. Add it, discard your last card, and you are out."
            )
        return None
    has_room = len(view.hand) >= view.hand_rules.needed
    if has_room and _has_contract(view, card) and not _has_contract(view):
        return f"It is free, and it completes your {view.hand_rules.in_words()}: you could go down."
    return None


def _may_be_caught(view: MayIView) -> bool:
    """A wild card is the costliest to be left holding when someone goes out."""
    sizes = zip(view.hand_sizes, view.down, strict=True)
    return not view.down[view.turn] and any(down and size <= _NEARLY_OUT for size, down in sizes)


def _has_contract(view: MayIView, *more: Card) -> bool:
    return any(lay_downs(view.rules, (*view.hand, *more), view.hand_rules))


def _discarding_too_soon(view: MayIView) -> list[Doubt]:
    moves = [move.split() for move in moves_in_play(view)]
    adds = [words[1] for words in moves if words[0] == "add" and words[1] not in view.wild]
    if moves[0][0] == "down":
        question = "Discard without going down?"
        why = (
            f"You hold {view.hand_rules.in_words()}. Discarding ends your turn, "
            "and if someone goes out, every card in your hand counts against you."
        )
    elif adds:
        question = "End your turn already?"
        why = f"The {shown(adds[0])} fits a meld on the table. You can add it before you discard."
    else:
        return []
    unasked = (card for card in dict.fromkeys(view.hand) if card not in view.wild + view.playable)
    return [Doubt(f"discard {card}", question, why) for card in unasked]
