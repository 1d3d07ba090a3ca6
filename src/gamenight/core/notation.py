"""Reading moves as people type them."""

import re
from functools import lru_cache

from gamenight.core.errors import IllegalMove
from gamenight.core.text import quoted

LONGEST_MOVE = 2000

_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufe0e\ufe0f")
_CARD = re.compile(r"(?:10|[2-9TJQKA])[CDHS]|JK")
_GROUPED = re.compile(r"(?<!\d)(?<!\d,)[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)")


def loose_words(move: str) -> list[str]:
    """The words of a move in upper case, with suit symbols as letters and commas dropped."""
    return move.translate(_SUIT_LETTERS).replace("/", " / ").upper().split()


@lru_cache(maxsize=256)
def tidy(move: str) -> str:
    """A move as the record writes it: cards in upper case, other words in lower.

    >>> tidy("Down 10♠,js  qs/jk")
    'down TS JS QS / JK'
    """
    return " ".join(
        word.replace("10", "T") if _CARD.fullmatch(word) else word.lower()
        for word in loose_words(move)
    )


def whole_number(word: str, what: str) -> int:
    """`word` as a number from 0 up. `what` names it in the refusal."""
    if not (word.isascii() and word.isdigit()):
        raise IllegalMove(f"{what} must be a whole number, not {quoted(word)}.")
    if len(word) > 12:
        raise IllegalMove(f"{what} is far too large.")
    return int(word)


def signed_number(word: str, what: str) -> int:
    """
    >>> signed_number("-25", "Points"), signed_number("\u221225", ""), signed_number("+5", "")
    (-25, -25, 5)
    """
    sign = -1 if word[0] in "-\u2212\u2013" else 1
    digits = word[1:] if sign < 0 or word[0] == "+" else word
    return sign * whole_number(digits if digits.isdigit() else word, what)


def ungrouped(move: str) -> str:
    """A move without the commas that mark thousands. Those that part numbers stay.

    >>> ungrouped("round 1,050, -12,000 5,10,250")
    'round 1050, -12000 5,10,250'
    """
    return _GROUPED.sub(lambda number: number[0].replace(",", ""), move)
