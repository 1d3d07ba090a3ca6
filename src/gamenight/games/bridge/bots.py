"""Bridge's bots: each level's way to call and way to play."""

from random import Random

from gamenight.games.bridge.auction import PASS
from gamenight.games.bridge.bidding import bidder
from gamenight.games.bridge.bidding.picture import count_of
from gamenight.games.bridge.cardplay import casual as rules_of_thumb
from gamenight.games.bridge.cardplay import claims
from gamenight.games.bridge.rules import Bridge
from gamenight.games.bridge.view import BridgeView


def at_random(view: BridgeView, rng: Random) -> str:
    """Mostly passes, and bids low: calls drawn evenly climb to slams, and no rubber would end."""
    if view.claim:
        return "reject"
    moves = Bridge().moves(view)
    if view.phase != "auction":
        return rng.choice(moves)
    return PASS if rng.random() < 0.7 else rng.choice(moves[:6])


def casual(view: BridgeView, rng: Random) -> str:
    if view.claim:
        return claims.answer(view)
    if view.phase != "auction":
        return rules_of_thumb.choose(view)
    return bidder.choose(bidder.position_in(view), count_of(view.hand)).meaning.call


def expert(view: BridgeView, rng: Random) -> str:
    # Imported here so that `import gamenight` does not wait for NumPy.
    from gamenight.games.bridge.bidding import judgement
    from gamenight.games.bridge.cardplay import expert as solver

    if view.claim:
        return claims.answer(view)
    if view.phase != "auction":
        return solver.choose(view, rng)
    return judgement.weigh(bidder.position_in(view), view.hand, rng)[0].call
