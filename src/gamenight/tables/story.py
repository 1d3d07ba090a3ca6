"""A game told line by line, as a spectator saw it."""

from collections.abc import Iterable

from msgspec import Struct

from gamenight.core.log import Log, Step


class Line(Struct, frozen=True, gc=False):
    n: int
    text: str


class Story:
    def __init__(self) -> None:
        self.lines: list[Line] = []

    def tell(self, log: Log, steps: Iterable[Step]) -> bool:
        """Add what happened in these steps. False if nothing worth telling did."""
        before = len(self.lines)
        for step in steps:
            for text in log.narrate(step):
                self.lines.append(Line(len(self.lines), text))
        return len(self.lines) > before

    def latest(self) -> list[Line]:
        return self.lines[-8:]
