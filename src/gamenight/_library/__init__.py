"""The public library's functions and classes, which `gamenight` exports."""

from gamenight._library.bots import Bot, bot, legal_moves
from gamenight._library.coaching import advise
from gamenight._library.match import Match, load, new

__all__ = ["Bot", "Match", "advise", "bot", "legal_moves", "load", "new"]
