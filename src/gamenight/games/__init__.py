"""Private. The registry of games: the only place that names them all."""

from typing import Any

from gamenight.core.game import GameSpec
from gamenight.core.text import listed, quoted
from gamenight.games.bridge import BRIDGE
from gamenight.games.farkle import FARKLE
from gamenight.games.mayi import MAY_I
from gamenight.games.qualify import PAR, QUALIFY

_ALL: list[GameSpec[Any]] = [FARKLE, QUALIFY, PAR, MAY_I, BRIDGE]

GAMES = {spec.name: spec for spec in _ALL}


def spec_for(name: object) -> GameSpec[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game {quoted(name)}. There are {listed(GAMES)}.")
    return GAMES[name]
