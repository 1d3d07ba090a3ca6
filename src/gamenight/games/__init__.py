"""Private. The registry of games: the only place that names them all."""

from typing import Any

from gamenight.core.game import GameSpec
from gamenight.core.text import listed, quoted
from gamenight.games.bridge import BRIDGE
from gamenight.games.farkle import FARKLE
from gamenight.games.mayi import MAY_I
from gamenight.games.qualify import PAR, QUALIFY
from gamenight.games.scorepad import SCOREPAD

_ALL: list[GameSpec[Any]] = [FARKLE, QUALIFY, PAR, MAY_I, BRIDGE, SCOREPAD]

GAMES = {spec.name: spec for spec in _ALL}
WITH_TABLES = [name for name, spec in GAMES.items() if "table" in spec.modes]


def variant_called(name: str) -> tuple[str, str] | None:
    """The game and the preset that people know by this name, if it is only one."""
    found = [
        (spec.name, preset)
        for spec in _ALL
        for preset, variant in spec.variants.items()
        if variant.answers_to(name)
    ]
    return found[0] if len(found) == 1 else None


def spec_for(name: object) -> GameSpec[Any]:
    """Letter case does not matter, so go on with the spec's own `name`."""
    spec = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if spec is None and (found := variant_called(str(name))):
        game, preset = found
        raise ValueError(f"{quoted(name)} is the game {game} with the preset {preset}.")
    if spec is None:
        raise ValueError(f"There is no game {quoted(name)}. There are {listed(GAMES)}.")
    return spec
