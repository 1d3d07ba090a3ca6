"""The family's bidding card as a page, from the rules that `system.toml` marks "on the card"."""

import re

from gamenight.core.pages import Section
from gamenight.games.bridge.bidding.system import Rule, system

_CALLS = {
    r"(\d)M": r"\1♥ or \1♠",
    r"(\d)m": r"\1♣ or \1♦",
    r"(\d)x": r"\1 of a suit",
    r"(\d)y": r"\1 of a new suit",
    "jump y": "Jump in a new suit",
    "y": "A new suit",
    "pass": "Pass",
}
_RAISES = {r"(\d)x": r"Raise to \1", "x": "Raise"}
_NEEDS = {
    r"points (\S+)": r"\1 points",
    r"hcp (\S+)": r"\1 in high cards",
    r"[xyMm] (\d\+)": r"\1 cards",
    "x good": "a good suit",
    "support for x": "support",
    "y below x": "a lower suit",
    "shortest 0-1": "a singleton or void",
    "balanced|all suits stopped": r"\g<0>",
}
_TERMS = [
    "A hand is balanced if its suits are 4-3-3-3, 4-4-3-2 or 5-3-3-2.",
    "A suit is stopped by the ace, a king in two cards, a queen in three or a jack in four.",
    "Support is three cards in hearts or spades, or four in clubs or diamonds. A good suit has "
    "five cards or more, with two of its top three.",
]
_ADDED = [
    "There is no Stayman and there are no transfers: a suit bid shows that suit. You may make any "
    "legal call, and can tap one to see how a bot will take it.",
    "A new suit by responder is forcing for one round. A jump in a new suit, a raise from one to "
    "three and a 2NT response are forcing to game.",
    "Opening three of a suit, or four of a major, is a pre-empt: a long suit and little else. "
    "An overcall shows five cards.",
    "A double of a suit is for takeout until your partner has bid. Other doubles are for "
    "penalties.",
    "4NT is Blackwood, and asks for aces: 5♣ shows none or all four, 5♦ one, 5♥ two and 5♠ three.",
    "After the first response, bots count their part-score towards game.",
]


def page() -> list[Section]:
    return [_counting(), *_tables(), Section("Terms", _TERMS), Section("What the bots add", _ADDED)]


def _counting() -> Section:
    *_, major, minor, small, grand = system().enough["suit"]
    return Section(
        "Counting",
        [
            "High cards: ace 4, king 3, queen 2, jack 1. The pack holds 40.",
            "For a suit bid, add 3 for a void, 2 for a singleton and 1 for a doubleton. For no "
            "trump, count high cards only.",
        ],
        [
            ["To bid", "Points in the two hands"],
            ["Game in no trump, hearts or spades", str(major)],
            ["Game in clubs or diamonds", str(minor)],
            ["A small slam", str(small)],
            ["A grand slam", str(grand)],
        ],
    )


def _tables() -> list[Section]:
    tables = []
    for section in system().sections:
        after_a_suit = (section.we or [""])[0].endswith("x")
        rules = [rule for rule in section.rules if "on the card" in rule.signals]
        rules.sort(key=lambda rule: int(re.findall(r"(?:hcp|points) (\d+)", rule.needs_text)[0]))
        if rows := [_row(rule, after_a_suit) for rule in rules]:
            tables.append(Section(section.name, [], [["Call", "Needs"], *rows]))
    return tables


def _row(rule: Rule, after_a_suit: bool) -> list[str]:
    call = _in_words(rule.call, _CALLS | _RAISES if after_a_suit else _CALLS) or rule.call
    needs = [_in_words(phrase.strip(), _NEEDS) for phrase in rule.needs_text.split(",")]
    text = ", ".join(filter(None, needs)).replace("-", " to ")
    return [call, text + (". Forcing" if "game forcing" in rule.signals else "")]


def _in_words(text: str, wordings: dict[str, str]) -> str | None:
    for pattern, words in wordings.items():
        if found := re.fullmatch(pattern, text):
            return found.expand(words)
    return None
