"""JSON as people save it, with faults named by their line."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

_LONGEST_NUMBER = 100
_DEEPEST = 64
_STRING = r'"(?:[^"\\]|\\.)*+"'
_TOKEN = re.compile(rf'{_STRING}|[][{{}},:]|[^][{{}},:"\s]+')


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a BOM, or else from Windows-1252."""
    encoding = json.detect_encoding(data)
    for attempt in [encoding, "cp1252"] if encoding == "utf-8" else [encoding]:
        try:
            return re.sub("\r+\n?", "\n", data.decode(attempt)).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise ValueError("This is not text in UTF-8, UTF-16 or Windows-1252.")


def parse(text: str) -> Any:
    """Raises `ValueError`, naming the line and the cause."""
    if not text.strip():
        raise ValueError("This file is empty.")
    try:
        _check_sizes(text)
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}, column {error.colno}: {_cause(error)}") from None


def line_of(text: str, path: Sequence[str | int]) -> int | None:
    """The line of valid JSON on which the value at `path` starts.

    >>> line_of('{"a": [1,\\n [2]]}', ["a", 1]), line_of("{}", ["a"])
    (2, None)
    """
    wanted = list(path)
    here: list[str | int] = []
    before = ""
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token in ("]", "}"):
            here.pop()
        elif token == ",":
            if isinstance(here[-1], int):
                here[-1] += 1
        elif before in ("{", ",") and isinstance(here[-1], str):
            here[-1] = json.loads(token)
        elif token != ":":
            if here == wanted:
                return text.count("\n", 0, match.start()) + 1
            if token in ("[", "{"):
                here.append(0 if token == "[" else "")
        before = token
    return None


def _check_sizes(text: str) -> None:
    depth = 0
    # A string may be unclosed here, and looking for its end from each quote would be quadratic.
    for match in re.finditer(rf"{_STRING}?|[][{{}}]|[0-9]+", text):
        token = match[0]
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if depth > _DEEPEST:
            raise json.JSONDecodeError("Brackets are nested too deeply", text, match.start())
        if len(token) > _LONGEST_NUMBER and token.isdigit():
            raise json.JSONDecodeError("This number is far too long", text, match.start())


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"The key {json.dumps(key[:40])} is given twice. Keep one.")
    return values


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not rest:
        return "The JSON stops too soon. Was the file cut short?"
    if rest[0] in "“”‘’'":
        return 'JSON needs straight double quotes (").'
    if (before.endswith(",") and rest[0] in "]}") or "trailing comma" in error.msg:
        return "JSON allows no comma before a closing bracket."
    if rest.startswith(("//", "/*", "#")):
        return "JSON allows no comments."
    return f"This cannot be read as JSON. {error.msg.removesuffix(' at')}."
