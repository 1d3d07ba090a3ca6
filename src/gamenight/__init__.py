"""Dice and card games for a family table.

>>> import gamenight
>>> match = gamenight.new("farkle", ["Ann", "Bo"], seed=7)
>>> expert = gamenight.bot("farkle", "expert", seed=1)
>>> while not match.result().over:
...     seat = match.to_act[0]
...     match.play(seat, expert.choose(match.view(seat)))
>>> gamenight.load(match.record()).result() == match.result()
True

The names in `__all__` are the whole public library. Every subpackage is private.
"""

from gamenight.core.coach import Advice
from gamenight.core.errors import IllegalMove
from gamenight.core.game import Result, View
from gamenight.engine import Bot, Match, advise, bot, legal_moves, load, new

__all__ = [
    "Advice",
    "Bot",
    "IllegalMove",
    "Match",
    "Result",
    "View",
    "advise",
    "bot",
    "legal_moves",
    "load",
    "new",
]
