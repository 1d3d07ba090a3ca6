"""Small helpers for sentences that people read."""

import unicodedata
from collections.abc import Iterable

# Joiners and variation selectors are invisible too, but emoji and some scripts need them.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """`text` with nothing in it that could steer a terminal or reorder the line around it."""
    return "".join(
        " " if char in _DIRECTION_MARKS or unicodedata.category(char) in ("Cc", "Cs") else char
        for char in text
    )


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, short and safe enough to repeat in an error."""
    text = printable(str(value)[: limit + 1])
    return f"'{text[:limit]}…'" if len(text) > limit else f"'{text}'"


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed(["Ann", "Bo", "Cy"])
    'Ann, Bo and Cy'
    """
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, one: str, many: str | None = None) -> str:
    """
    >>> counted(1, "die", "dice"), counted(2, "card")
    ('1 die', '2 cards')
    """
    return f"{count:,} {one if count == 1 else many or one + 's'}"
