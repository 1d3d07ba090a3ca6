"""The public library's functions and classes, which `gamenight` exports."""

from gamenight.engine.advice import advise
from gamenight.engine.bots import Bot, bot, legal_moves
from gamenight.engine.match import Match, load, new

__all__ = ["Bot", "Match", "advise", "bot", "legal_moves", "load", "new"]
