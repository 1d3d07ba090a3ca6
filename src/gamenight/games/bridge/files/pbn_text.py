"""PBN's syntax: text in, and each game's tags out, with the words that follow them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gamenight.core.text import quoted
from gamenight.games.bridge.files.board import At

_TOKEN = re.compile(
    r"""
      (?P<gap>\n[^\S\n]*+(?=\n))
    | (?P<skipped>^%.*|;.*|"[^"\n]*+")
    | (?P<tag>\[\s*+(?P<name>\w++)\s*+
        (?:"(?P<quoted>(?:[^"\\\n]|\\.)*+)"\s*+|(?P<bare>[^][\n]*+))\])
    | (?P<broken>\[.*)
    | (?P<comment>\{)
    | (?P<words>[^][{};"\s][^][{};"\n]*+)
    """,
    re.VERBOSE | re.MULTILINE,
)
_NEXT_GAME = re.compile(r'\n[^\S\n]*+\n\[\w++ "')
_ONCE_A_GAME = ("event", "board", "dealer", "deal")


class Tag(NamedTuple):
    line: int
    value: str
    section: list[At[str]]
    """The text up to the next tag, without its comments."""


@dataclass
class Game:
    line: int = 0
    tags: dict[str, Tag] = field(default_factory=dict)
    """By name, in lower case."""
    faults: list[At[str]] = field(default_factory=list)


def games_in(text: str) -> Iterator[Game]:
    game = Game()
    section: list[At[str]] = []
    for line, kind, token in _tokens(text):
        name = token["name"].lower() if kind == "tag" else None
        # Some programs leave no blank line between games.
        runs_on = name in _ONCE_A_GAME and name in game.tags and "deal" in game.tags
        if kind == "gap" or runs_on:
            if game.line:
                yield game
            game, section = Game(), []
        if kind == "words":
            section.append(At(line, token[0]))
        elif kind == "broken":
            game.line, section = game.line or line, []
            game.faults.append(At(line, f'{quoted(token[0])} is not a tag such as [Board "1"].'))
        elif kind == "comment":
            game.faults.append(At(line, "A comment opens with { and is never closed."))
        elif name and name != "note":
            game.line, section = game.line or line, []
            value = token["bare"].strip().strip("\"'“”") if token["bare"] else token["quoted"]
            game.tags.setdefault(name, Tag(line, (value or "").strip(), section))
    if game.line:
        yield game


def _tokens(text: str) -> Iterator[tuple[int, str | None, re.Match[str]]]:
    """Each with its line and kind. The only comments that come through are unclosed ones."""
    line, counted_to, place, closing = 1, 0, 0, -1
    while token := _TOKEN.search(text, place):
        line += text.count("\n", counted_to, token.start())
        counted_to, place = token.span()
        if token.lastgroup == "comment":
            if closing < place:
                closing = found if (found := text.find("}", place)) >= 0 else len(text)
            if _closes_own_comment(text, place, closing):
                place = closing + 1
                continue
        yield line, token.lastgroup, token


def _closes_own_comment(text: str, start: int, closing: int) -> bool:
    """A brace that belongs to a later game's comment would swallow the games in between."""
    if closing == len(text):
        return False
    reopening = text.find("{", start, closing)
    return reopening < 0 or not _NEXT_GAME.search(text, start, reopening)
