"""Damaged moves and records are refused in plain words, or else are whole. Never a crash.

PBN and LIN are fuzzed beside their other tests, in games/test_bridge_files.py.
"""

import json
import os
from contextlib import suppress
from functools import cache

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import gamenight
from gamenight.core.text import printable
from gamenight.engine.match import log_for
from gamenight.engine.record_file import RecordFile
from gamenight.games import GAMES
from tests.support import PADS, RECORDS, RELEASED, bot_game, scripted, some_players

pytestmark = pytest.mark.slow

EXAMPLES = 20 * int(os.environ.get("GAMENIGHT_FUZZ_EXAMPLES", "3"))
seeded = settings(
    max_examples=EXAMPLES, derandomize=True, deadline=None, database=None, phases=[Phase.generate]
)
every_kind = pytest.mark.parametrize(
    ("game", "mode"), [(spec.name, mode) for spec in GAMES.values() for mode in spec.modes]
)

ODD_WORDS = [
    *("", "-1", "0", "1", "7", "13", "99", "+1", "1.5", "1e3", "²", "٣", "9" * 12, "9" * 30),
    *("/", ",", ":", "=", "\0", "\ud800", "\n", "ß", "JK", "AS", "8NT", "XX"),
    *("stop", "claim", "late", "join", "leave", "first", "pass"),
]
ODD_VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 5, 2**63, 10**99, 0.5, 1e999, "pad", *ODD_WORDS]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@cache
def record_of(game, mode):
    if mode == "pad":
        players, script = PADS[game]
        record = scripted(game, f"first 0; {script}", players, mode="pad")
    elif game in RELEASED:
        record = json.loads((RECORDS / f"{game}-format-1.json").read_text("utf-8"))
    else:
        record = bot_game(game, ["casual"] * some_players(game)).record()
    whole = gamenight.load(record, seed=0).record()
    return whole | {"events": whole["events"][:120]}


@cache
def positions(game, mode):
    """By the first word of the next move, so that rare moves are tried as often as common ones."""
    record, found = record_of(game, mode), {}
    for number, (_, move) in enumerate(record["events"]):
        found.setdefault(move.split()[0], []).append(number)
    return list(found.values())


def replay(data):
    """Read a record's file as an import does, and show all that a table would show of it."""
    try:
        saved = RecordFile(data)
        with saved.naming_lines():
            log = log_for(saved.record)
            for _ in log.replay(saved.record.events):
                pass
    except ValueError as refusal:
        message = str(refusal)
    else:
        views = [log.view(seat) for seat in (None, *log.to_act())]
        shown = [(log.game.moves(view), log.game.describe(view, log.players)) for view in views]
        assert msgspec.json.encode([views, shown, log.game.sheet(log.state, log.players)])
        assert gamenight.load(log.record(), seed=0).record()["events"][: len(log.events)] == [
            list(event) for event in log.events
        ]
        return True
    assert printable(message) == message
    assert 0 < len(message) < 600
    return False


@every_kind
@seeded
@given(data=st.data())
def test_a_damaged_move(game, mode, data):
    record = record_of(game, mode)
    place = data.draw(st.sampled_from(positions(game, mode)).flatmap(st.sampled_from))
    actor, move = record["events"][place]
    words = move.split()
    known = sorted({word for _, each in record["events"] for word in each.split()})
    word = st.sampled_from(ODD_WORDS) | st.sampled_from(known) | st.text(max_size=3)
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(words)))
        words[start : start + data.draw(st.integers(0, 2))] = data.draw(st.lists(word, max_size=2))
    before, damaged = record["events"][:place], " ".join(words)
    replay(json.dumps(record | {"events": [*before, [actor, damaged]]}).encode())

    match = gamenight.load(record | {"events": before}, seed=0)
    untouched = match.record()
    with suppress(gamenight.IllegalMove):
        match.play(actor, damaged)
        untouched = None
    assert untouched in (None, match.record())


def with_odd_part(value, data):
    if not (value and isinstance(value, dict | list)) or not data.draw(st.integers(0, 5)):
        return data.draw(ODD_VALUES)
    copy = value.copy()
    key = data.draw(st.sampled_from(list(copy if isinstance(copy, dict) else range(len(copy)))))
    copy[key] = with_odd_part(copy[key], data)
    return copy


@every_kind
@seeded
@given(data=st.data())
def test_a_record_with_an_odd_value(game, mode, data):
    record = record_of(game, mode)
    replay(json.dumps(with_odd_part(record | {"events": record["events"][:8]}, data)).encode())


@seeded
@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 9), st.binary(max_size=4))))
def test_a_record_with_damaged_bytes(edits):
    data = json.dumps(record_of("farkle", "pad"), indent=1).encode()
    assert replay(data)
    for place, cut, piece in edits:
        data = data[:place] + piece + data[place + cut :]
        replay(data)
