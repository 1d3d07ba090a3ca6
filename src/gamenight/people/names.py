"""What may be a name, and when two names are the same."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from gamenight.core.text import printable
from gamenight.refusals import BadRequest

LONGEST_NAME = 40

_APOSTROPHES = str.maketrans("‘’ʼ`", "''''")
# These draw nothing, though Unicode files them as letters, marks and symbols.
_BLANKS = frozenset("\u034f\u115f\u1160\u2800\u3164\uffa0") | set(map(chr, range(0xFE00, 0xFE10)))


def clean_name(typed: str) -> str:
    name = " ".join(printable(typed).split())
    if len(name) > LONGEST_NAME:
        raise BadRequest(f"A name has at most {LONGEST_NAME} characters.")
    if all(unicodedata.category(char)[0] in "MZ" for char in name_key(name)):
        raise BadRequest("A name cannot be blank.")
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for two names that are the same.

    >>> name_key("D’Arcy") == name_key("d'arcy"), name_key("Jose\\u0301") == name_key("JOSÉ")
    (True, True)
    """
    seen = (char for char in name if char not in _BLANKS and unicodedata.category(char) != "Cf")
    folded = unicodedata.normalize("NFKC", "".join(seen)).casefold().translate(_APOSTROPHES)
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def distinct_name(name: str, others: Iterable[str]) -> str:
    """`name`, numbered if it is taken, and shortened if the number needs the room.

    >>> distinct_name("ann", ["Ann", "Bo"])
    'ann 2'
    """
    taken = set(map(name_key, others))
    if name_key(name) not in taken:
        return name
    numbered = (f"{name[: LONGEST_NAME - len(f' {n}')].rstrip()} {n}" for n in count(2))
    return next(each for each in numbered if name_key(each) not in taken)
