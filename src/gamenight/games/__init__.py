"""Private. The registry of games: the only place that names them all."""

from typing import Any

from gamenight.core.game import Box
from gamenight.core.text import listed, quoted
from gamenight.games.bridge import BRIDGE
from gamenight.games.farkle import FARKLE
from gamenight.games.mayi import MAY_I
from gamenight.games.qualify import PAR, QUALIFY

_ALL: list[Box[Any]] = [FARKLE, QUALIFY, PAR, MAY_I, BRIDGE]

BOXES = {box.name: box for box in _ALL}


def box_for(name: object) -> Box[Any]:
    if not isinstance(name, str) or name not in BOXES:
        raise ValueError(f"There is no game {quoted(name)}. There are {listed(BOXES)}.")
    return BOXES[name]
