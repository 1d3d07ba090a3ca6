"""Card play by rules of thumb."""

from random import Random

from gamenight.games.bridge.rules import Bridge
from gamenight.games.bridge.view import BridgeView


def choose(view: BridgeView, rng: Random) -> str:
    return "reject" if view.claim else Bridge().moves(view)[-1]
