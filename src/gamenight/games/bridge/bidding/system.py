"""Reading `system.toml`, and listing the calls that it offers in a position."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gamenight.core.cards import SUIT_NAMES, SUITS
from gamenight.games.bridge.auction import BID_RANK, DOUBLE, PASS, REDOUBLE, Call
from gamenight.games.bridge.bidding.needs import SIGNALS, Case, Need, read_need
from gamenight.games.bridge.bidding.picture import LENGTH, Picture
from gamenight.games.bridge.bidding.position import Meaning, Position

_LETTERS = {"x": SUITS, "y": SUITS, "z": SUITS, "M": "HS", "m": "CD"}
_BID = re.compile(r"(\d|jump |game |)(NT|[CDHSxyzMm])")
_CUE = "cue"
_ANY_HAND = Picture()
_Suits = Mapping[str, str]


class Rule(NamedTuple):
    call: str
    needs_text: str
    needs: list[Need]
    signals: frozenset[str]
    says: str


class Section(NamedTuple):
    name: str
    opened_by: str | None
    we: list[str] | None
    needs: list[Need]
    judgement: bool
    rules: list[Rule]


class System(NamedTuple):
    enough: Mapping[str, list[int]]
    sections: list[Section]


class Offer(NamedTuple):
    """A legal call that a rule makes with some hands."""

    meaning: Meaning
    section: Section
    rule: Rule


@cache
def system() -> System:
    data = tomllib.loads(files(__package__).joinpath("system.toml").read_text("utf-8"))
    sections = [
        Section(
            name=section["name"],
            opened_by=section.get("opened_by"),
            we=section["we"].split() if "we" in section else None,
            needs=[read_need(phrase) for phrase in _phrases(section.get("if", ""))],
            judgement=section.get("judgement", False),
            rules=[_rule(*row) for row in section["calls"]],
        )
        for section in data["section"]
    ]
    return System(data["enough"], sections)


def _phrases(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",") if phrase.strip()]


def _rule(call: str, needs_text: str, says: str) -> Rule:
    if call not in (PASS, DOUBLE, REDOUBLE, _CUE) and not _BID.fullmatch(call):
        raise ValueError(f"The bidding system has a call that is not known: {call!r}.")
    needs, _, signals_text = needs_text.partition(";")
    signals = frozenset(_phrases(signals_text))
    if unknown := signals - SIGNALS:
        raise ValueError(f"The bidding system has a signal that is not known: {min(unknown)!r}.")
    return Rule(call, needs, [read_need(phrase) for phrase in _phrases(needs)], signals, says)


def offers(position: Position) -> list[Offer]:
    """Every call that the system could make here, in the order that it prefers them."""
    legal = set(position.auction.legal_calls())
    enough, found = system().enough, []
    for section in system().sections:
        bound = _match(section, position)
        if bound is None or not _meets(section.needs, Case(position, PASS, bound, enough)):
            continue
        for rule in section.rules:
            for call, suits in _calls(rule.call, bound, position):
                if call not in legal:
                    continue
                shows = _meets(rule.needs, Case(position, call, suits, enough))
                if shows and shows.possible:
                    says = _said(rule, call, suits, position)
                    found.append(Offer(Meaning(call, shows, says, rule.signals), section, rule))
    return found


def _said(rule: Rule, call: Call, suits: _Suits, position: Position) -> str:
    shared = call[1:] in LENGTH and position.partners.least[LENGTH[call[1:]]] >= 3
    names = {letter: SUIT_NAMES[suit] for letter, suit in suits.items()}
    return rule.says.format(fit="A fit in" if shared else "Long", **names)


def _meets(needs: Sequence[Need], case: Case) -> Picture | None:
    hands = _ANY_HAND
    for need in needs:
        if (narrowed := need(case, hands)) is None:
            return None
        hands = narrowed
    return hands


def _match(section: Section, position: Position) -> _Suits | None:
    """The suits that a section's letters stand for, if it is about this auction."""
    if section.opened_by not in (None, position.opened_by):
        return None
    if section.we is None:
        return {}
    wanted, calls = section.we, [meaning.call for meaning in position.our_meanings]
    if wanted[:1] == ["..."]:
        wanted = wanted[1:]
        calls = calls[-len(wanted) :]
    if len(wanted) != len(calls):
        return None
    suits: dict[str, str] = {}
    matched = all(_is(word, call, suits) for word, call in zip(wanted, calls, strict=True))
    return suits if matched else None


def _is(word: str, call: Call, suits: dict[str, str]) -> bool:
    """Whether a call fits a word of a pattern. A new letter takes a suit that no other has."""
    if not (found := _BID.fullmatch(word)):
        return word in ("*", call)
    level, strain = found.groups()
    if call not in BID_RANK or level not in ("", call[0]):
        return False
    if strain in _LETTERS and strain not in suits:
        if call[1:] not in _LETTERS[strain] or call[1:] in suits.values():
            return False
        suits[strain] = call[1:]
    return suits.get(strain, strain) == call[1:]


def _calls(written: str, bound: _Suits, position: Position) -> Iterator[tuple[Call, _Suits]]:
    if written == _CUE:
        theirs = (suit for suit in SUITS if suit not in position.open_suits)
        yield from ((_bid("", suit, position), bound) for suit in theirs)
        return
    if not (found := _BID.fullmatch(written)):
        yield written, bound
        return
    how, strain = found.groups()
    if strain not in _LETTERS or strain in bound:
        yield _bid(how, bound.get(strain, strain), position), bound
        return
    for suit in _LETTERS[strain]:
        if suit not in bound.values() and suit in position.open_suits:
            yield _bid(how, suit, position), {**bound, strain: suit}


def _bid(how: str, strain: str, position: Position) -> Call:
    if how.isdigit():
        return how + strain
    if how == "game ":
        return f"{position.game_level(strain)}{strain}"
    return f"{position.cheapest_level(strain) + (how == 'jump ')}{strain}"
