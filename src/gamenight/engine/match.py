"""A match, and the two ways to get one."""

from collections import deque
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from gamenight.core.chance import seeded_source
from gamenight.core.game import GameSpec, Mode, Result
from gamenight.core.log import Log
from gamenight.core.record import Record, read_record
from gamenight.games import spec_for


class Match:
    """One game, which rolls and deals for itself. Get one from `new` or `load`.

    >>> match = new("farkle", ["Ann", "Bo"], seed=1)
    >>> match.to_act, match.legal_moves(0)
    ([0], ['roll'])
    >>> match.play(0, "bank")
    Traceback (most recent call last):
    gamenight.core.errors.IllegalMove: Roll the dice first.
    """

    def __init__(self, _log: Log, _seed: int | None) -> None:
        self._source = seeded_source(_seed)
        self._log = _log
        _log.accept(_log.propose_chance(self._source))

    def __repr__(self) -> str:
        log = self._log
        return f"<Match of {log.title} for {log.players} after {len(log.events)} events>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle is a replay, with its own run of the dice and cards to come."""
        return load, (self.record(),), {"_source": deepcopy(self._source)}

    @property
    def to_act(self) -> list[int]:
        """The seats that may move now, in rising order. Empty on a pad and after the end."""
        return self._log.to_act()

    def legal_moves(self, seat: int | None) -> list[str]:
        """The moves open to a seat. Empty if it is not in `to_act`."""
        return self._log.game.moves(self._log.view(seat))

    def play(self, seat: int | None, move: str) -> None:
        """Make a move, or on a pad (`seat` is `None`) an entry.

        Raises `IllegalMove`, with a reason fit to show a player, and then changes nothing.
        """
        self._log.accept(self._log.propose(seat, move, self._source))

    def view(self, seat: int | None) -> Any:
        """All that a seat may know and nothing else, as the game's own kind of `View`.

        `None` is a spectator.
        """
        return self._log.view(seat)

    def result(self) -> Result:
        """The standings so far."""
        return self._log.result()

    def record(self) -> dict[str, Any]:
        """The game so far, hidden cards included, ready for `json.dump` and for `load`."""
        return self._log.record()


def new(
    game: str,
    players: Sequence[str],
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
    mode: Mode = "table",
) -> Match:
    """Start a game. `rules` holds a `preset` and any options to change.

    One seed gives one run of dice and cards. Raises `ValueError`, naming what is wrong.

    >>> new("par", ["Ann", "Bo"], rules={"circuits": 0})
    Traceback (most recent call last):
    ValueError: circuits must be a whole number from 1 to 100, not '0'.
    """
    return Match(_empty_log(spec_for(game), mode, players, rules), seed)


def load(record: Mapping[str, Any], seed: int | None = None) -> Match:
    """Replay a record, after which play can go on. `seed` is for the dice and cards to come.

    Raises `IllegalMove`, with its `index`, for a bad event, and `ValueError` for any other fault.
    """
    checked = read_record(record)
    log = log_for(checked)
    deque(log.replay(checked.events), maxlen=0)
    return Match(log, seed)


def log_for(record: Record) -> Log:
    """A log that is ready to replay this record's events."""
    spec = spec_for(record.game).with_stakes(record.stakes)
    log = _empty_log(spec, record.mode, record.players, record.rules)
    rolls = [roll for rolls in record.roll_off for roll in rolls]
    if not all(0 <= seat < len(log.players) and 1 <= die <= 6 for seat, die in rolls):
        raise ValueError("roll_off must hold pairs of a seat and a die.")
    log.roll_off = record.roll_off
    return log


def _empty_log(
    spec: GameSpec[Any], mode: Mode, players: Sequence[str], rules: Mapping[str, object] | None
) -> Log:
    if (
        isinstance(players, str)
        or not isinstance(players, Sequence)
        or not all(isinstance(name, str) and name.strip() for name in players)
    ):
        raise ValueError("players must be a list of names, none of them blank.")
    return Log(spec, mode, players, spec.read_rules(rules))
