"""The phrases that `system.toml` uses to say what a call needs. Its header explains each one."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from gamenight.core.cards import SUITS
from gamenight.games.bridge.auction import BID_RANK, Call
from gamenight.games.bridge.bidding import picture as part
from gamenight.games.bridge.bidding.picture import HCP, LENGTH, POINTS, Picture
from gamenight.games.bridge.bidding.position import Position


class Case(NamedTuple):
    """One call that a rule might make, with the suits that its letters stand for."""

    position: Position
    call: Call
    suits: Mapping[str, str]
    enough: Mapping[str, list[int]]


Need = Callable[[Case, Picture], Picture | None]
"""Narrows the hands that may make a call, or rules the call out."""

SIGNALS = frozenset(
    (
        "forcing",
        "game forcing",
        "invites",
        "takeout",
        "asks for aces",
        "artificial",
        "sign-off",
        "slam try",
        "starts afresh",
        "describes",
        "white lie",
        "never chosen",
        "on the card",
    )
)

_FACTS: Mapping[str, Callable[[Position], bool]] = {
    "forced": lambda at: at.forced,
    "game forced": lambda at: at.game_forced,
    "game reached": lambda at: at.game_reached,
    "our contract": lambda at: at.ours,
    "contested": lambda at: at.contested,
    "doubled": lambda at: at.auction.doubled > 0,
    "last chance": lambda at: at.last_chance,
    "over no trump": lambda at: (at.auction.bid or "").endswith("NT"),
    "vulnerable": lambda at: at.score.vulnerable[at.seat % 2],
    "they are vulnerable": lambda at: at.score.vulnerable[1 - at.seat % 2],
    "partner is limited": lambda at: (span := at.partners.likely(POINTS))[1] - span[0] <= 5,
}

_SPAN = r"(\d+(?:\+|-\d+)?)"
_SUIT = r"([xyzMm])"
_PHRASES: list[tuple[re.Pattern[str], Callable[..., Need]]] = []


def read_need(phrase: str) -> Need:
    for pattern, make in _PHRASES:
        if found := pattern.fullmatch(phrase):
            return make(*found.groups())
    raise ValueError(f"The bidding system has a phrase that is not known: {phrase!r}.")


def _phrase(pattern: str) -> Callable[[Callable[..., Need]], None]:
    return lambda make: _PHRASES.append((re.compile(pattern), make))


def _span(text: str) -> tuple[int, int]:
    least, _, most = text.rstrip("+").partition("-")
    return int(least), 99 if text.endswith("+") else int(most or least)


def _only_if(test: Callable[[Case], bool]) -> Need:
    return lambda case, hands: hands if test(case) else None


@_phrase(f"(not )?({'|'.join(_FACTS)})")
def _fact(negated: str | None, fact: str) -> Need:
    return _only_if(lambda case: _FACTS[fact](case.position) != bool(negated))


@_phrase(f"(not )?after ({'|'.join(SIGNALS)})")
def _after(negated: str | None, signal: str) -> Need:
    return _only_if(lambda case: case.position.partner_signals(signal) != bool(negated))


@_phrase(f"(level|over level) {_SPAN}")
def _level(which: str, span: str) -> Need:
    least, most = _span(span)
    if which == "level":
        return _only_if(lambda case: least <= int(case.call[0]) <= most)
    return _only_if(lambda case: least <= case.position.level <= most)


@_phrase(r"below (\d(?:NT|[CDHS]))")
def _below_bid(bid: str) -> Need:
    return _only_if(lambda case: BID_RANK[case.call] < BID_RANK[bid])


@_phrase("cheapest")
def _cheapest() -> Need:
    return _only_if(lambda case: int(case.call[0]) == case.position.cheapest_level(case.call[1:]))


@_phrase("short of game")
def _short_of_game() -> Need:
    return _only_if(lambda case: int(case.call[0]) < case.position.game_level(case.call[1:]))


@_phrase(f"{_SUIT} below {_SUIT}")
def _below_suit(one: str, other: str) -> Need:
    return _only_if(lambda case: case.suits[one] < case.suits[other])


@_phrase(f"{_SUIT} is (major|minor|new|mine|partner's|not trumps)")
def _suit_is(letter: str, kind: str) -> Need:
    def test(case: Case) -> bool:
        suit, at = case.suits[letter], case.position
        mine, partners = (each.least[LENGTH[suit]] >= 3 for each in (at.own, at.partners))
        return {
            "major": suit in "HS",
            "minor": suit in "CD",
            "new": not (mine or partners),
            "mine": mine,
            "partner's": partners,
            "not trumps": not (at.ours and (at.auction.bid or "")[1:] == suit),
        }[kind]

    return _only_if(test)


@_phrase(f"(hcp|points|aces|shortest) {_SPAN}")
def _number(name: str, span: str) -> Need:
    place = {"hcp": HCP, "points": POINTS, "aces": part.ACES, "shortest": part.SHORTEST}[name]
    least, most = _span(span)
    return lambda case, hands: hands.limited(place, least, most)


@_phrase("(un)?balanced")
def _balanced(negated: str | None) -> Need:
    return lambda case, hands: hands.limited(part.BALANCED, int(not negated), int(not negated))


@_phrase(f"{_SUIT} {_SPAN}")
def _length(letter: str, span: str) -> Need:
    least, most = _span(span)
    return lambda case, hands: hands.limited(LENGTH[case.suits[letter]], least, most)


@_phrase(f"{_SUIT} (fair|good)")
def _quality(letter: str, grade: str) -> Need:
    least = part.GOOD if grade == "good" else part.FAIR
    return lambda case, hands: hands.limited(part.QUALITY[case.suits[letter]], least)


@_phrase(f"{_SUIT} stopped")
def _stopped(letter: str) -> Need:
    return lambda case, hands: hands.limited(part.STOPPED[case.suits[letter]], 1)


@_phrase(f"support for {_SUIT}")
def _support(letter: str) -> Need:
    def need(case: Case, hands: Picture) -> Picture:
        suit = case.suits[letter]
        return hands.limited(LENGTH[suit], 3 if suit in "HS" else 4)

    return need


@_phrase(f"(all|their|unbid|major) suits (?:{_SPAN}|stopped)")
def _each_suit(which: str, span: str | None) -> Need:
    def need(case: Case, hands: Picture) -> Picture:
        theirs = case.position.their_suits
        groups = {"all": SUITS, "their": theirs, "major": "HS"}
        for suit in groups.get(which, [suit for suit in SUITS if suit not in theirs]):
            place, limits = (LENGTH, _span(span)) if span else (part.STOPPED, (1, 1))
            hands = hands.limited(place[suit], *limits)
        return hands

    return need


@_phrase(f"their trumps {_SPAN}")
def _their_trumps(span: str) -> Need:
    def need(case: Case, hands: Picture) -> Picture | None:
        strain = (case.position.auction.bid or "")[1:]
        return hands.limited(LENGTH[strain], *_span(span)) if strain in LENGTH else None

    return need


@_phrase(rf"fit in {_SUIT} (\d+)\+")
def _fit(letter: str, cards: str) -> Need:
    def need(case: Case, hands: Picture) -> Picture:
        place = LENGTH[case.suits[letter]]
        # Partner is presumed to hold one card even in a suit that they have not shown.
        return hands.limited(place, int(cards) - max(1, case.position.partners.least[place]))

    return need


@_phrase(f"more {_SUIT} than shown")
def _more_than_shown(letter: str) -> Need:
    def need(case: Case, hands: Picture) -> Picture:
        place = LENGTH[case.suits[letter]]
        return hands.limited(place, case.position.own.least[place] + 1)

    return need


@_phrase("missing aces")
def _missing_aces() -> Need:
    def need(case: Case, hands: Picture) -> Picture:
        return hands.limited(part.ACES, most=2 - case.position.partners.least[part.ACES])

    return need


@_phrase("a (major )?fit")
def _a_fit(major: str | None) -> Need:
    def need(case: Case, hands: Picture) -> Picture | None:
        own, partners = case.position.own.least, case.position.partners.least
        place = max(LENGTH.values(), key=lambda place: (own[place] + partners[place], place))
        if major and (place < LENGTH["H"] or max(own[place], partners[place]) < 4):
            return None
        return hands.limited(place, 8 - max(1, partners[place]))

    return need


@_phrase(f"{_SUIT} fits better")
def _fits_better(letter: str) -> Need:
    def need(case: Case, hands: Picture) -> Picture | None:
        at, suit = case.position, case.suits[letter]
        trumps = (at.auction.bid or "")[1:]
        if not at.ours or trumps not in LENGTH or trumps == suit:
            return None
        place, other = LENGTH[suit], LENGTH[trumps]
        hands = hands.limited(place, 7 - at.partners.least[place])
        return hands.limited(other, most=7 - at.partners.least[other])

    return need


@_phrase(r"(together|perhaps) (hcp|points|aces) (\d+)\+")
def _together(how: str, name: str, total: str) -> Need:
    def need(case: Case, hands: Picture) -> Picture:
        partners = case.position.partners
        if name == "aces":
            return hands.limited(part.ACES, int(total) - partners.least[part.ACES])
        place = HCP if name == "hcp" else POINTS
        return hands.limited(place, int(total) - partners.likely(place)[how == "perhaps"])

    return need


@_phrase(r"enough(?: less (\d))?")
def _enough(allowance: str | None) -> Need:
    def need(case: Case, hands: Picture) -> Picture:
        kind, place = ("no_trump", HCP) if case.call[1:] == "NT" else ("suit", POINTS)
        total = case.enough[kind][int(case.call[0]) - 1] - int(allowance or 0)
        return hands.limited(place, total - case.position.partners.likely(place)[0])

    return need
