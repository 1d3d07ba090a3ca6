"""The coach's second look at a finished game. Each move is judged on what its player could see."""

import time
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from gamenight.analysis.replay import Moment, Recent, Replay
from gamenight.core.coach import Advice, Coach
from gamenight.core.game import Game

_ROUNDING = 1e-9


class Verdict(Struct, frozen=True):
    """On one moment."""

    best: Advice | None = None
    """`None` if there was nothing to decide, or nothing to compare the move with."""
    loss: float | None = None
    """What the move gave up, in the coach's unit. `None` if the coach did not weigh that move."""
    slip: bool = False
    """Whether the coach would have done something else, and by enough to matter."""
    chances: list[float] | None = None
    """Each seat's chance to win before the move, in a game whose coach knows that."""


class Account(Struct, frozen=True):
    """How one seat's chance to win got from `start` to `end`. The other three add up to that."""

    start: float
    luck: float
    skill: float
    """What its own decisions cost: never above 0."""
    gifts: float
    """What it gained from the others' decisions."""
    end: float


_replays = Recent[Replay]()


def judge_again(key: bytes, record: bytes | None, start: int, seconds: float) -> list[Verdict]:
    """A batch in a worker, which remembers the game. Empty if it must be sent the `record`."""
    if (replay := _replays.get(key)) is None:
        if record is None:
            return []
        replay = Replay(msgspec.msgpack.decode(record))
        _replays.keep(key, replay, len(replay.log.events))
    return judge(replay, start, seconds)


def judge(replay: Replay, start: int, seconds: float) -> list[Verdict]:
    """Verdicts from moment `start` on: at least one, and as many as the time allows."""
    game, coach = replay.log.game, replay.log.spec.coach
    assert coach is not None
    deadline, verdicts = time.monotonic() + seconds, []
    for state, moment in replay.positions(start):
        best, loss = _weigh(game, coach, state, moment)
        slip = best is not None and (loss is None or loss >= coach.trifle)
        verdicts.append(Verdict(best, loss, slip, _chances(game, coach, state)))
        if time.monotonic() >= deadline:
            break
    return verdicts


def accounts(choosers: Sequence[int | None], verdicts: Sequence[Verdict]) -> list[Account]:
    """By seat, from a whole game's verdicts. Empty unless they have chances.

    `choosers` has, for each moment, the seat whose own decision it was.
    A decision's loss goes to the other seats in proportion to their chances. Luck is the rest:
    exactly the change at the rolls when the chances are exact, and otherwise any error too.
    """
    first, last = verdicts[0].chances, verdicts[-1].chances
    if first is None or last is None:
        return []
    seats = range(len(first))
    skill, gifts = [0.0 for _ in seats], [0.0 for _ in seats]
    for chooser, verdict in zip(choosers, verdicts, strict=True):
        if chooser is None or not verdict.loss or verdict.chances is None:
            continue
        skill[chooser] -= verdict.loss
        rivals = {seat: verdict.chances[seat] + _ROUNDING for seat in seats if seat != chooser}
        all_rivals = sum(rivals.values())
        for seat, chance in rivals.items():
            gifts[seat] += verdict.loss * chance / all_rivals
    return [
        Account(start, end - start - own - given, own, given, end)
        for start, own, given, end in zip(first, skill, gifts, last, strict=True)
    ]


def _weigh(
    game: Game[Any, Any, Any], coach: Coach, state: Any, moment: Moment
) -> tuple[Advice | None, float | None]:
    seat, move = moment.seat, moment.move
    if seat is None or move is None:
        return None, None
    view = game.view(state, seat)
    moves = game.moves(view)
    if len(moves) < 2:
        return None, None
    advice = coach.advise(view)
    # One move has many spellings, so moves are compared by where they lead.
    after = game.apply(state, seat, move)
    for each in advice:
        if each.move == move or game.apply(state, seat, each.move) == after:
            loss = advice[0].value - each.value
            return advice[0], loss if loss > _ROUNDING else 0.0
    return advice[0] if move in moves else None, None


def _chances(game: Game[Any, Any, Any], coach: Coach, state: Any) -> list[float] | None:
    if coach.chances is None:
        return None
    result = game.result(state)
    if not result.over:
        return [float(chance) for chance in coach.chances(game.view(state, None))]
    share = 1 / max(1, len(result.winners))
    return [share * (seat in result.winners) for seat in range(len(result.scores))]
