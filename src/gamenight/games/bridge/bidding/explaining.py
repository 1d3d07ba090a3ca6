"""The system in words: what each call means, and the family's card."""

from msgspec import Struct

from gamenight.core.pages import Section
from gamenight.games.bridge.bidding import bidder, family_card
from gamenight.games.bridge.bidding.position import Meaning
from gamenight.games.bridge.view import BridgeView


class Explanation(Struct, frozen=True):
    call: str
    says: str
    shows: str
    """Points and shape, or empty if the call tells nothing."""
    forcing: bool


class Meanings(Struct, frozen=True):
    made: list[Explanation]
    """One for each call of the auction."""
    open: list[Explanation]
    """One for each call that could come next."""


def explain(meaning: Meaning) -> Explanation:
    forcing = bool(meaning.signals & {"forcing", "game forcing"})
    return Explanation(meaning.call, meaning.says, meaning.shows.in_words(), forcing)


def meanings(view: BridgeView) -> Meanings:
    position = bidder.position_in(view)
    calls = view.auction.legal_calls() if view.phase == "auction" else []
    to_come = [explain(bidder.meaning_of(position, call)) for call in calls]
    return Meanings(list(map(explain, position.meanings)), to_come)


def card(view: BridgeView) -> list[Section]:
    return family_card.page()
