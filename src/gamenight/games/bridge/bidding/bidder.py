"""Using the system: what a call means, and which call a hand makes."""

from functools import lru_cache, reduce
from itertools import groupby

from gamenight.core.cards import SUIT_NAMES
from gamenight.core.seats import with_seat
from gamenight.games.bridge.auction import BID_RANK, PASS, Auction, Call
from gamenight.games.bridge.bidding.picture import LENGTH, Count, Picture
from gamenight.games.bridge.bidding.position import Meaning, Position, Score
from gamenight.games.bridge.bidding.system import Offer, offers
from gamenight.games.bridge.view import BridgeView

# Enough for several auctions at once. The offers of one position take about 20 KB.
offers_in = lru_cache(maxsize=512)(offers)


def follow(auction: Auction, score: Score) -> Position:
    """Read an auction from its start."""
    position = _start(auction.dealer, score)
    for call in auction.calls:
        position = after(position, call)
    return position


@lru_cache(maxsize=64)
def _start(dealer: int, score: Score) -> Position:
    return Position(Auction(dealer), score)


@lru_cache(maxsize=2048)
def after(position: Position, call: Call) -> Position:
    meaning = meaning_of(position, call)
    known = _with_earlier_calls(position, meaning)
    # A person may contradict their own bidding. Their latest word then stands.
    pictures = with_seat(
        position.pictures, position.seat, known if known.possible else meaning.shows
    )
    meanings = (*position.meanings, meaning)
    return Position(position.auction.after(call), position.score, meanings, pictures, position)


def _with_earlier_calls(position: Position, meaning: Meaning) -> Picture:
    earlier = Picture() if "starts afresh" in meaning.signals else position.own
    return earlier.both(meaning.shows)


def meaning_of(position: Position, call: Call) -> Meaning:
    """What partner takes a call to mean: the first section that has it, less what it denies."""
    offered = offers_in(position)
    places = [place for place, offer in enumerate(offered) if offer.meaning.call == call]
    for _, in_section in groupby(places, key=lambda place: offered[place].section.name):
        readings = [
            offered[place].meaning._replace(shows=shows)
            for place in in_section
            if "white lie" not in offered[place].meaning.signals
            and (shows := _left_to(position, offered, place)).possible
        ]
        if readings:
            shows = reduce(Picture.either, (reading.shows for reading in readings))
            return readings[0]._replace(shows=shows)
    if places:
        return offered[places[0]].meaning
    return _at_face_value(position, call)


def _at_face_value(position: Position, call: Call) -> Meaning:
    """For a call that no rule makes."""
    shows, strain = Picture(), call[1:]
    if strain not in position.open_suits:
        return Meaning(call, shows, "Not on the card: partner takes it as to play.", frozenset())
    shows = shows.limited(LENGTH[strain], 7 - max(1, position.partners.least[LENGTH[strain]]))
    return Meaning(call, shows, f"To play in {SUIT_NAMES[strain]}.", frozenset())


def _left_to(position: Position, offered: list[Offer], place: int) -> Picture:
    """The hands that reach an offer, not having made a call that the system prefers."""
    offer = offered[place]
    hands = _with_earlier_calls(position, offer.meaning)
    for earlier in offered[:place]:
        if earlier.rule is not offer.rule and "never chosen" not in earlier.meaning.signals:
            hands = hands.but_not(earlier.meaning.shows)
    return hands.both(hands)


def choices_in(position: Position) -> list[Offer]:
    """The offers that a bot may take up by the book."""
    return [
        offer
        for offer in offers_in(position)
        if "never chosen" not in offer.meaning.signals
        and not (position.forced and offer.meaning.call == PASS)
    ]


def choose(position: Position, count: Count) -> Offer:
    """The first rule that the hand fits, in its best suit."""
    fitting = [offer for offer in choices_in(position) if offer.meaning.shows.admits(count)]
    rivals = [offer for offer in fitting if offer.rule is fitting[0].rule]
    return max(rivals, key=lambda offer: _suit_preference(position, count, offer.meaning.call))


def _suit_preference(position: Position, count: Count, call: Call) -> tuple[int, int]:
    """The best fit, then the higher of two long suits or the cheaper of two short ones."""
    if call[1:] not in LENGTH:
        return 0, 0
    place = LENGTH[call[1]]
    together = count[place] + max(2, position.partners.least[place])
    return together, place if count[place] >= 5 else -BID_RANK[call]


def position_in(view: BridgeView) -> Position:
    """The auction of a view, read so far. Its `pictures` are what each seat has shown."""
    standing = view.standing
    return follow(view.auction, Score(tuple(map(bool, standing.games)), standing.part_scores))
