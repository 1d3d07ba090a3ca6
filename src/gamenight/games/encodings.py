"""Finds a game's `encoding.py`, which is imported only by those who train on that game."""

from importlib import import_module
from typing import Any

from gamenight.core.encoding import Encoding
from gamenight.core.game import Box
from gamenight.core.options import Rules


def encoding_for(box: Box[Any], rules: Rules, players: int) -> Encoding:
    folder = box.rules_type.__module__.rpartition(".")[0]
    encoding: Encoding = import_module(f"{folder}.encoding").encoding(rules, players)
    return encoding
