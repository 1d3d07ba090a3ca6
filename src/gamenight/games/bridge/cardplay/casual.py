"""Card play by rules of thumb."""

from gamenight.games.bridge.cardplay import declaring, defending, following
from gamenight.games.bridge.cardplay.seen import CardChoice, Seen
from gamenight.games.bridge.rules import PLAYING
from gamenight.games.bridge.view import BridgeView


def choose(view: BridgeView) -> str:
    return PLAYING[advise(Seen(view)).card]


def advise(seen: Seen) -> CardChoice:
    if len(seen.legal) == 1:
        return CardChoice(seen.legal[0], "It is the only card that can be played.")
    if seen.trick:
        return following.follow(seen)
    return declaring.lead(seen) if seen.declaring else defending.lead(seen)
