"""What a game tells someone who is new to it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Guide:
    """Works from one seat's view alone."""
