"""Plain facts that both bots read from the table."""

from gamenight.core.cards import Card
from gamenight.games.mayi.melds import ways_to_add, wild_standing_for
from gamenight.games.mayi.view import MayIView


def own_seat(view: MayIView) -> int:
    assert view.seat is not None
    return view.seat


def plays_on_table(view: MayIView, card: Card) -> bool:
    """Whether a player who is down could be rid of this card."""
    rules = view.rules
    for meld in view.melds:
        if ways_to_add(rules, meld, card):
            return True
        swaps = rules.joker_swap == "to_hand" or (rules.joker_swap == "stays" and meld.open_ends())
        if swaps and wild_standing_for(rules, meld, card) is not None:
            return True
    return False


def going_in_circles(view: MayIView) -> bool:
    """Whether nobody has drawn for three rounds. Drawing then makes sure that a hand ends."""
    takes = 0
    for act in reversed(view.history):
        if act.verb == "decline":
            break
        takes += act.verb == "take"
    return takes >= 3 * len(view.down)
