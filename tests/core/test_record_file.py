import json

import msgspec
import pytest

import gamenight
from gamenight.engine.record_file import RecordFile, record_text
from tests.support import RECORDS, RELEASED, scripted

RECORD = scripted("farkle", "first 0; 0: roll") | {"players": ["Zoë", "O’Neil"]}
TEXT = record_text(RECORD)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_record_is_read_however_it_was_saved(encoding, newline):
    record = RecordFile(TEXT.replace("\n", newline).encode(encoding)).record
    assert record.players == ["Zoë", "O’Neil"]
    assert record.events == [(None, "first 0"), (0, "roll")]


def test_a_record_is_written_an_event_a_line():
    assert json.loads(TEXT) == RECORD
    assert TEXT.splitlines()[7:9] == ['    [null, "first 0"],', '    [0, "roll"]']


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (TEXT, " ", "empty"),
        (TEXT, "[]", "JSON object"),
        ("  ]\n}", "", "cut short"),
        ('"roll"]', '"roll"],', "line .*no comma"),
        ('"roll"', "“roll”", "line 9.*straight double quotes"),
        ('"roll"', "[" * 5000, "line 9.*nested too deeply"),
        ("[0,", f"[{'9' * 5000},", "line 9.*far too long"),
        ("[0,", '["Ann",', "line 9: .*Expected `int"),
        ('"format": 1', '"format": 2', "newer gamenight"),
        ('"mode": "table"', '"game": "par"', "given twice"),
    ],
    ids=range(10),
)
def test_a_fault_is_named(old, new, reason):
    with pytest.raises(ValueError, match=reason):
        RecordFile(TEXT.replace(old, new).encode())


@pytest.mark.parametrize("game", RELEASED)
def test_a_format_1_record_still_gives_its_result(game):
    record = json.loads((RECORDS / f"{game}-format-1.json").read_bytes())
    assert msgspec.to_builtins(gamenight.load(record).result()) == record["result"]
