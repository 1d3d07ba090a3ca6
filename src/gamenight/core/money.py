"""How amounts are written. Stakes change only the words: a cent is one chip, or one point."""

from dataclasses import dataclass
from typing import Literal, get_args

from gamenight.core.text import counted

Stakes = Literal["cents", "chips", "hidden"]
STAKES: tuple[Stakes, ...] = get_args(Stakes)

_COINS: dict[Stakes, str] = {"cents": "cent", "chips": "chip", "hidden": "point"}


@dataclass(frozen=True)
class Money:
    """Call it with a number of cents.

    >>> CENTS(25), CENTS(-1250), Money("chips")(1250), Money("hidden")(1)
    ('25¢', '−$12.50', '1,250 chips', '1 point')
    """

    stakes: Stakes

    @property
    def shown(self) -> bool:
        """If not, say nothing of antes, prizes or stakes. A score in cents reads as points."""
        return self.stakes != "hidden"

    @property
    def coin(self) -> str:
        """What one cent is called."""
        return _COINS[self.stakes]

    def __call__(self, cents: int) -> str:
        sign = "−" if cents < 0 else ""
        if self.stakes != "cents":
            return sign + counted(abs(cents), self.coin)
        dollars, rest = divmod(abs(cents), 100)
        return f"{sign}${dollars:,}.{rest:02}" if dollars else f"{sign}{rest}¢"

    def roughly(self, cents: float) -> str:
        """An average above zero, which may be a small part of a cent.

        >>> CENTS.roughly(0.254), Money("chips").roughly(0.254), CENTS.roughly(12.6)
        ('0.25¢', '0.25 chips', '13¢')
        """
        if cents < 0.01:
            return f"under a hundredth of a {self.coin}"
        figure = f"{cents:.2g}"
        if cents >= 10 or figure.isdigit():
            return self(round(cents))
        return f"{figure}¢" if self.stakes == "cents" else f"{figure} {self.coin}s"


CENTS = Money("cents")
