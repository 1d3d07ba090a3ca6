"""What May I's screen may ask about its view."""

from collections.abc import Callable, Mapping

from gamenight.core.cards import Cards
from gamenight.games.mayi.melds import ENDS, ways_to_add, wild_standing_for
from gamenight.games.mayi.turns import moves_in_play
from gamenight.games.mayi.view import MayIView


def outcomes(view: MayIView) -> dict[str, Cards]:
    """For each legal add or swap, the meld as it would become."""
    if view.phase != "play" or view.seat != view.turn:
        return {}
    moves = (move for move in moves_in_play(view) if move.startswith(("add ", "swap ")))
    return {move: _outcome(view, move) for move in moves}


def _outcome(view: MayIView, move: str) -> Cards:
    verb, card, number, *named = move.split()
    meld = view.melds[int(number)]
    end = next((each for each in ENDS if each in named), None)
    if verb == "add":
        return meld.added(card, end or ways_to_add(view.rules, meld, card)[0]).cards
    index = wild_standing_for(view.rules, meld, card)
    assert index is not None
    swapped = meld.replaced(index, card)
    return (swapped.added(meld.cards[index], end) if end else swapped).cards


LOOKUPS: Mapping[str, Callable[[MayIView], object]] = {"outcomes": outcomes}
