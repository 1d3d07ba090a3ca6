"""Any game's score: one entry a round, with a number for each seat."""

from collections.abc import Sequence
from operator import add

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core import notation
from gamenight.core.errors import IllegalMove
from gamenight.core.game import STOP, Pad, Result, View
from gamenight.core.pages import Row, Sheet
from gamenight.core.seats import seats_with, with_seat
from gamenight.core.text import counted, listed, quoted
from gamenight.games.scorepad.options import MOST_POINTS, ScorepadRules
from gamenight.games.shared.adjustment import Adjustment
from gamenight.games.shared.chain import Chain

Round = tuple[int, ...]

_MOST_TOLD = 6
"""The story of a round gives every score only for so many players."""
_MINUSES = str.maketrans("\u2212\u2013", "--")


class Tally(Struct, frozen=True):
    rules: ScorepadRules
    scores: tuple[int, ...]
    entries: Chain[Round | Adjustment]
    rounds: int = 0
    over: bool = False

    def leaders(self) -> list[int]:
        best = min if self.rules.wins == "lowest" else max
        return seats_with(best(self.scores), self.scores)


class ScorepadView(View, frozen=True, kw_only=True):
    rules: ScorepadRules
    scores: tuple[int, ...]
    rounds: int
    """How many have been played."""
    leaders: tuple[int, ...]
    """Empty while everyone is level."""
    over: bool


class Scorepad(Pad[ScorepadRules, Tally, ScorepadView]):
    needs_first = False
    can_stop = True
    takes_adjustments = True

    def start(self, rules: ScorepadRules, players: int, first: int) -> Tally:
        return Tally(rules, (0,) * players, Chain())

    def tidy(self, move: str) -> str:
        return notation.tidy(notation.ungrouped(move).translate(_MINUSES))

    def apply(self, state: Tally, actor: int | None, move: str) -> Tally:
        verb, *words = move.split()
        if verb == "round":
            return _after_round(state, _read_round(words, len(state.scores)))
        if verb == "adjust":
            return _after_adjustment(state, Adjustment.read(words, len(state.scores)))
        if move == STOP:
            return replace(state, over=True)
        raise IllegalMove(
            f"{quoted(move)} is not an entry. Try 'round 10 -5', 'adjust 0 25' or 'stop'."
        )

    def view(self, state: Tally, seat: int | None) -> ScorepadView:
        return ScorepadView(
            game="scorepad",
            mode="pad",
            seat=seat,
            rules=state.rules,
            scores=state.scores,
            rounds=state.rounds,
            leaders=tuple(state.leaders()) if len(set(state.scores)) > 1 else (),
            over=state.over,
        )

    def result(self, state: Tally) -> Result:
        money = [-state.rules.ante] * len(state.scores)
        if not state.over:
            return Result(False, list(state.scores), money, [])
        winners = state.leaders()
        share, odd_cents = divmod(-sum(money), len(winners))
        for place, seat in enumerate(winners):
            money[seat] += share + (place < odd_cents)
        return Result(True, list(state.scores), money, winners)

    def lowest_wins_under(self, rules: ScorepadRules) -> bool:
        return rules.wins == "lowest"

    def narrate(
        self, before: Tally, actor: int | None, move: str, after: Tally, names: Sequence[str]
    ) -> list[str]:
        if move == STOP:
            return [f"The game was ended after {counted(after.rounds, 'round')}."]
        entry = after.entries.last
        if isinstance(entry, Adjustment):
            return [entry.narrate(names)]
        return [f"Round {after.rounds:,}: {_in_words(entry, names)}."]

    def sheet(self, state: Tally, names: Sequence[str]) -> Sheet:
        rows, rounds = [], 0
        for entry in state.entries:
            if isinstance(entry, Adjustment):
                rows.append(entry.row(len(names)))
            else:
                rounds += 1
                rows.append(Row(str(rounds), list(entry)))
        return Sheet(list(names), rows, list(state.scores), "points")

    def best_turns(self, state: Tally) -> dict[int, int]:
        """Where the lowest wins, points are no gain."""
        if state.rules.wins == "lowest":
            return {}
        rounds = [entry for entry in state.entries if not isinstance(entry, Adjustment)]
        best = map(max, zip(*rounds, strict=True))
        return {seat: points for seat, points in enumerate(best) if points > 0}


def _read_round(words: Sequence[str], players: int) -> Round:
    if len(words) != players:
        raise IllegalMove(f"A round has a score for each of {players} players, not {len(words)}.")
    return tuple(_in_range(notation.signed_number(word, "A score")) for word in words)


def _in_range(points: int) -> int:
    if abs(points) > MOST_POINTS:
        raise IllegalMove(f"An entry gives or takes at most {MOST_POINTS:,} points.")
    return points


def _after_round(state: Tally, points: Round) -> Tally:
    rules, scores, rounds = state.rules, tuple(map(add, state.scores, points)), state.rounds + 1
    over = rounds == rules.rounds or (rules.target is not None and max(scores) >= rules.target)
    return Tally(rules, scores, state.entries.plus(points), rounds, over)


def _after_adjustment(state: Tally, entry: Adjustment) -> Tally:
    score = state.scores[entry.seat] + _in_range(entry.points)
    scores = with_seat(state.scores, entry.seat, score)
    return replace(state, scores=scores, entries=state.entries.plus(entry))


def _in_words(points: Round, names: Sequence[str]) -> str:
    if len(set(points)) == 1:
        return f"everyone scored {written(points[0])}"
    if len(points) <= _MOST_TOLD:
        return listed(f"{name} {written(own)}" for name, own in zip(names, points, strict=True))
    return f"the scores ran from {written(min(points))} to {written(max(points))}"


def written(points: int) -> str:
    """
    >>> written(-1050)
    '−1,050'
    """
    return f"{points:,}".replace("-", "−")
