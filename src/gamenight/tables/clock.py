"""A table's timers: the countdown on an offer, and the wait between hands."""

from collections.abc import Sequence

from msgspec import Struct

from gamenight.core.game import Window

# Someone who has walked off with the scores on their screen holds up the rest only this long.
_LONGEST_INTERVAL = 60
_SECONDS_TO_PASS_A_PHONE = 5


class Countdown(Struct, frozen=True):
    seconds: int
    seconds_left: float


class Clock:
    """Times are `time.monotonic()`. Nothing here is saved: a restart gives everyone full time."""

    def __init__(self) -> None:
        self.ready: set[int] = set()
        """The seats that have finished looking at the last hand."""
        self.waiting_for: list[int] = []
        self.interval_ends = 0.0
        self.deadline: float | None = None
        self._interval: int | None = None
        self._window: tuple[int, int] | None = None
        """The offer that is being timed, and the setting that it is timed by."""
        self._lines_timed: set[int] = set()
        self._seconds = 0
        self._rewound = False

    def start_afresh(self) -> None:
        """After an undo, an offer gets its whole countdown, and the last hand is not shown."""
        self._window, self._rewound = None, True

    def follow_interval(self, interval: int | None, onlookers: Sequence[int], now: float) -> None:
        if interval != self._interval:
            self._interval, self.ready = interval, set()
            self.interval_ends = now if self._rewound else now + _LONGEST_INTERVAL
        self._rewound = False
        holding = interval is not None and now < self.interval_ends
        self.waiting_for = [seat for seat in onlookers if holding and seat not in self.ready]
        if not self.waiting_for:
            self.interval_ends = min(self.interval_ends, now)

    def follow_window(
        self, window: Window | None, seconds: int | None, now: float, in_line: int = 0
    ) -> None:
        """A countdown starts once for each offer, and again only as a shared phone is passed on.

        `in_line` people have yet to look at such a phone. Each gets time to take it and to answer.
        """
        if window is None or not window.seats or seconds is None or self.waiting_for:
            self._window = self.deadline = None
            return
        if (window.id, seconds) != self._window:
            # A line that empties, or comes back with a reload, earns no more time.
            self._window, self._lines_timed = (window.id, seconds), {0}
        elif in_line in self._lines_timed:
            return
        self._lines_timed.add(in_line)
        self._seconds = in_line * (seconds + _SECONDS_TO_PASS_A_PHONE) or seconds
        self.deadline = now + self._seconds

    def countdown(self, now: float) -> Countdown | None:
        if self.deadline is None:
            return None
        return Countdown(self._seconds, round(max(0, self.deadline - now), 2))
