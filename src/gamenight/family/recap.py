"""A night's honours, worked out from its finished games. Only people are given one."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import isclose, sqrt
from typing import NamedTuple

from msgspec import Struct

from gamenight.analysis.highlights import Highlights
from gamenight.core.money import Money
from gamenight.core.text import counted
from gamenight.family.ledger import BOTS, ledger_of
from gamenight.people.looks import Look
from gamenight.tables.room import Room
from gamenight.tables.snapshot import snapshot
from gamenight.tables.table import Table

FEWEST_DECISIONS = 10


class Marks(NamedTuple):
    """A player's own decisions that the coach weighed, and how many were as good as its own."""

    good: int
    made: int


class Finished(NamedTuple):
    table: Table
    highlights: Highlights
    marks: Mapping[int, Marks]
    """By seat. Empty on a pad, and until the coach has been through the game."""

    @property
    def title(self) -> str:
        return self.table.setup.title

    def person(self, seat: int) -> str | None:
        return self.table.setup.seats[seat].person


class Player(Struct, frozen=True):
    name: str
    look: Look | None
    bot: bool


class Honour(Struct, frozen=True):
    title: str
    players: list[Player]
    detail: str


class _Claim(NamedTuple):
    """One person's case for an honour."""

    person: str | None
    size: float
    words: str


def wins(games: Sequence[Finished]) -> list[Honour]:
    """One for each game, the first game first."""
    found = []
    for game in games:
        table, log = game.table, game.table.started_log()
        players, result = _players(table), log.result()
        written = Money(log.spec.stakes) if log.spec.unit == "cents" else "{:,}".format
        score = written(result.scores[result.winners[0]])
        found.append(Honour(game.title, [players[seat] for seat in result.winners], score))
    return found


def honours(night: Room, games: Sequence[Finished]) -> list[Honour]:
    """People who tie share an honour. One that nobody has earned is left out."""
    players = {
        game.person(seat): player
        for game in games
        for seat, player in enumerate(_players(game.table))
    }
    contests = {
        "Champion": _most_wins(night),
        "Biggest turn": _turns(games),
        "Best comeback": _comebacks(games),
        "Luckiest": _luck(games),
        "Played best": _skill(games),
    }
    found = []
    for title, claims in contests.items():
        if claims := [each for each in claims if each.person and each.size > 0]:
            top = max(claims, key=lambda each: each.size)
            tied = (each for each in claims if isclose(each.size, top.size))
            sharing = dict.fromkeys(each.person for each in tied if each.words == top.words)
            found.append(Honour(title, [players[each] for each in sharing], top.words))
    return found


def _players(table: Table) -> list[Player]:
    seats = snapshot(table, ()).seats
    return [Player(each.name or "", each.look, each.bot is not None) for each in seats]


def _most_wins(night: Room) -> list[_Claim]:
    """Among those with the most wins, money decides."""
    money, people = Money(night.stakes), [b for b in ledger_of(night).balances if b.id != BOTS]
    most = max((each.wins for each in people), default=0)
    leaders = [each for each in people if each.wins == most]
    richest = max((each.cents for each in leaders), default=0)
    up = f", and is up {money(richest)}" if richest > 0 else ""
    words = f"Won {counted(most, 'game')}{up}"
    return [_Claim(each.id, most, words) for each in leaders if each.cents == richest]


def _turns(games: Sequence[Finished]) -> list[_Claim]:
    """Games count in different units, so it is of the game that was played most."""
    by_title: dict[str, list[_Claim]] = defaultdict(list)
    for game in games:
        for seat, (size, words) in game.highlights.feats.items():
            if person := game.person(seat):
                by_title[game.title].append(_Claim(person, size, f"{words}, at {game.title}"))
    played = Counter(game.title for game in games)
    return by_title[max(by_title, key=played.__getitem__)] if by_title else []


def _comebacks(games: Sequence[Finished]) -> list[_Claim]:
    return [
        _Claim(game.person(seat), share, f"{words}, at {game.title}")
        for game in games
        for seat, (share, words) in game.highlights.comebacks.items()
    ]


def _luck(games: Sequence[Finished]) -> list[_Claim]:
    """Over all of a person's games. The words are of the luckiest one."""
    by_person: dict[str | None, list[tuple[float, str]]] = defaultdict(list)
    for game in games:
        for seat, (deviations, words) in game.highlights.luck.items():
            by_person[game.person(seat)].append((deviations, f"{words}, at {game.title}"))
    return [
        _Claim(person, sum(size for size, _ in own) / sqrt(len(own)), max(own)[1])
        for person, own in by_person.items()
    ]


def _skill(games: Sequence[Finished]) -> list[_Claim]:
    good, made = Counter[str | None](), Counter[str | None]()
    for game in games:
        for seat, marks in game.marks.items():
            good[game.person(seat)] += marks.good
            made[game.person(seat)] += marks.made
    return [
        _Claim(
            who, good[who] / all_, f"As good as the coach in {good[who]:,} of {all_:,} decisions"
        )
        for who, all_ in made.items()
        if all_ >= FEWEST_DECISIONS
    ]
