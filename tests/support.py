"""What the games' tests share: scripted games, rule cases and games between bots."""

import tomllib
from pathlib import Path

import pytest

import gamenight
from gamenight.games import GAMES, WITH_TABLES
from tests.mayi_deals import fill_deals

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"]
RECORDS = Path(__file__).parent / "fixtures" / "records"

RELEASED = ["farkle", "qualify", "par", "mayi", "bridge"]
"""The games of the first release, whose records in `fixtures` must always open."""
COACHED = [name for name, spec in GAMES.items() if spec.coach]
HIDING_CARDS = [name for name in WITH_TABLES if GAMES[name].game("table").hides_cards]
ONLY_PADS = [name for name in GAMES if name not in WITH_TABLES]

PADS = {
    "farkle": (3, "turn 1000; leave 2; turn 0; join 2; adjust 1 -50; turn 1500"),
    "qualify": (3, "turn 5 20; turn 10 28 2; leave 2; join 2; turn 3 26 0"),
    "par": (3, "turn 5 20; turn 10 28 2; leave 2; join 2; turn 3 24"),
    "mayi": (3, "buy 1; hand 0 35 110; adjust 2 -25; hand 5 0 10"),
    "bridge": (4, "deal 2S N 9 honours NS 100; deal pass; deal 4SX E 7; stop"),
    "scorepad": (3, "round 10 -5 30; adjust 1 25; round 0 1050 5; stop"),
}
"""For each pad, a number of players and some of every kind of entry. Repeated, they end it."""


def scripted(game, script, players=2, rules=None, mode="table"):
    """A record from events like "first 0; 0: roll; dice 1 2", parted by semicolons or lines.

    An event with no seat before it belongs to chance or the scorekeeper.
    """
    events = []
    for event in filter(None, map(str.strip, script.replace("\n", ";").split(";"))):
        seat, _, move = event.partition(": ")
        events.append([int(seat), move] if seat.isdigit() else [None, event])
    if game == "mayi":
        fill_deals(events, players, GAMES[game].read_rules(rules))
    return {
        "format": 1,
        "game": game,
        "mode": mode,
        "players": NAMES[:players],
        "rules": rules or {},
        "events": events,
    }


def some_players(game):
    """Three, or as near to that as the game allows."""
    return min(GAMES[game].players, key=lambda count: abs(count - 3))


def check_case(game, case):
    """A case has a `script`, perhaps `players`, `rules` and `mode`, and what to `expect`.

    That is `refused_at`, an event's index, or some of the result's fields and `to_act`.
    """
    setup = {key: value for key, value in case.items() if key != "expect"}
    record, expected = scripted(game, **setup), case["expect"]
    assert expected
    if "refused_at" in expected:
        with pytest.raises(gamenight.IllegalMove) as refusal:
            gamenight.load(record)
        assert refusal.value.index == expected["refused_at"]
        return
    match = gamenight.load(record, seed=0)
    found = {key: getattr(match if key == "to_act" else match.result(), key) for key in expected}
    assert found == expected


def cases_in(folder):
    """A parameter for each table of each GAME.toml."""
    return [
        pytest.param(path.stem, case, id=f"{path.stem}: {name}")
        for path in sorted(folder.glob("*.toml"))
        for name, case in tomllib.loads(path.read_text("utf-8")).items()
    ]


def bot_game(game, levels, rules=None, seed=0):
    """A finished match between bots of these levels."""
    match = gamenight.new(game, NAMES[: len(levels)], rules, seed)
    bots = [gamenight.bot(game, level, seed) for level in levels]
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, bots[seat].choose(match.view(seat)))
    return match
