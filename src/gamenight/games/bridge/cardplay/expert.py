"""Card play by solving sampled deals."""

from gamenight.games.bridge.cardplay.casual import choose

__all__ = ["choose"]
