"""A record as a file: read as people save it, and written so that people can read it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any

from gamenight.core.errors import IllegalMove
from gamenight.core.record import read_record
from gamenight.core.text import quoted
from gamenight.games.shared import json_text

LARGEST_FILE = 50 * 2**20

_CHOOSE = "Choose the record, which is the file whose name ends in .json."
# A printed sheet, a picture of one, a spreadsheet, a saved page, and a backup.
_OTHER_FILES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"PK\x03\x04", b"<", b"SQLite format")
# A spreadsheet may have saved it again, with no quotes and another separator.
_SHEET = re.compile(r'"?\w+"?[,;\t].*\n.*[,;\t]')


class RecordFile:
    """A file's `record`, checked for shape. Raises `ValueError`, naming the line and the cause."""

    def __init__(self, data: bytes) -> None:
        if data.startswith(_OTHER_FILES):
            raise ValueError(f"This is not a game's record. {_CHOOSE}")
        self._text = json_text.decode(data)
        parsed = _parsed(self._text)
        try:
            self.record = read_record(parsed)
        except ValueError as error:
            raise self._at(_path_in(str(error)), str(error)) from None

    @classmethod
    def read(cls, stream: IO[bytes]) -> "RecordFile":
        data = stream.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise ValueError(f"This is over {LARGEST_FILE >> 20} MB, too large for a record.")
        return cls(data)

    @contextmanager
    def naming_lines(self) -> Iterator[None]:
        """Replay the record within this, and a refused rule or event is named by its line."""
        try:
            yield
        except IllegalMove as refusal:
            if refusal.index is None:
                raise
            move = quoted(self.record.events[refusal.index][1])
            reason = f"Event {refusal.index}, {move}, is refused. {refusal}"
            raise self._at(["events", refusal.index], reason) from None
        except ValueError as error:
            raise self._at(self._rule_named_in(str(error)), str(error)) from None

    def _rule_named_in(self, reason: str) -> list[str | int]:
        for key in self.record.rules or {}:
            if reason.startswith((f"{key} ", f"There is no option {quoted(key)}")):
                return ["rules", key]
        return []

    def _at(self, path: list[str | int], reason: str) -> ValueError:
        line = json_text.line_of(self._text, path) if path else None
        return ValueError(reason if line is None else f"line {line}: {reason}")


def _parsed(text: str) -> Any:
    if _SHEET.match(text):
        raise ValueError(f"This is a score sheet in CSV, which does not hold the moves. {_CHOOSE}")
    return json_text.parse(text)


def _path_in(reason: str) -> list[str | int]:
    """The place that msgspec names in an error, such as `$.events[3][0]`."""
    place = reason.partition("`$")[2]
    return [key or int(index) for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", place)]


def record_text(record: Mapping[str, Any]) -> str:
    """A record as JSON, with a line for each key and for each event."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    head = [f"  {compact(key)}: {compact(record[key])}," for key in record if key != "events"]
    events = ",\n".join(f"    {compact(event)}" for event in record["events"])
    return "\n".join(["{", *head, '  "events": [', events, "  ]", "}\n"])
