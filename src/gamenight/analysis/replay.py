"""A finished game, as a list of moments to step through."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from gamenight.core.log import Log
from gamenight.core.record import read_record
from gamenight.engine.match import log_for

T = TypeVar("T")

_MOST_REMEMBERED = 12
_MOST_EVENTS_REMEMBERED = 250_000


class Moment(NamedTuple):
    """A move, and what came of it. The last moment is the end of the game, and has no move."""

    seat: int | None
    move: str | None
    place: int
    """Where the move is among the events."""
    line: int
    """Where its story starts, which takes in any roll or deal that followed it."""


class Replay:
    """States are not kept for every moment: the log works them out again."""

    def __init__(self, record: Mapping[str, Any]) -> None:
        checked = read_record(record)
        self.log: Log = log_for(checked)
        self.story: list[str] = []
        self.moments: list[Moment] = []
        log = self.log
        for place, step in enumerate(log.replay(checked.events)):
            if place >= log.start_of_play and log.game.chance(step.before) is None:
                self.moments.append(Moment(step.actor, step.move, place, len(self.story)))
            self.story += log.narrate(step)
        self.moments.append(Moment(None, None, len(log.events), len(self.story)))

    def lines_of(self, number: int) -> list[str]:
        following = self.moments[min(number + 1, len(self.moments) - 1)]
        return self.story[self.moments[number].line : following.line]

    def positions(self, start: int = 0) -> Iterator[tuple[Any, Moment]]:
        """Each moment from `start` on, with the state that the table showed before its move."""
        number, first = start, self.moments[start].place
        for place, step in enumerate(self.log.steps(first), first):
            if place == self.moments[number].place:
                yield step.before, self.moments[number]
                number += 1
        yield self.log.state, self.moments[-1]


class Recent(Generic[T]):
    """What has been worked out about the last few games, of which fewer are kept if long."""

    def __init__(self) -> None:
        self._kept: dict[bytes, tuple[T, int]] = {}
        """With each game's length. The one used longest ago comes first."""

    def get(self, key: bytes) -> T | None:
        if key not in self._kept:
            return None
        self._kept[key] = self._kept.pop(key)
        return self._kept[key][0]

    def keep(self, key: bytes, value: T, events: int) -> None:
        while self._kept and (
            len(self._kept) >= _MOST_REMEMBERED
            or events + sum(each for _, each in self._kept.values()) > _MOST_EVENTS_REMEMBERED
        ):
            del self._kept[next(iter(self._kept))]
        self._kept[key] = value, events
