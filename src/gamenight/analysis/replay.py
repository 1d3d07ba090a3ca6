"""A finished game, as a list of moments to step through."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gamenight.core.record import read_record
from gamenight.engine.match import log_for


class Moment(NamedTuple):
    """A position as the table showed it, the move made in it, and what came of that.

    The last moment is the end of the game, and has no move.
    """

    state: Any
    seat: int | None
    move: str | None
    lines: list[str]
    """The story of the move, and of any roll or deal that followed it."""


class Replay:
    def __init__(self, record: Mapping[str, Any]) -> None:
        checked = read_record(record)
        self.log = log = log_for(checked)
        self.opening: list[str] = []
        """The story of the lot and the first deal."""
        self.moments: list[Moment] = []
        self.places: list[int] = []
        """Where each moment's move is among the events."""
        lines = self.opening
        for number, step in enumerate(log.replay(checked.events)):
            if number and log.game.chance(step.before) is None:
                lines = []
                self.places.append(number)
                self.moments.append(Moment(step.before, step.actor, step.move, lines))
            lines += log.narrate(step)
        self.moments.append(Moment(log.state, None, None, []))

    def story_before(self, number: int) -> list[str]:
        return self.opening + [line for moment in self.moments[:number] for line in moment.lines]
