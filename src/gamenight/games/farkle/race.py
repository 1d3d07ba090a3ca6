"""The race to the target, a whole turn at a time. The table and the pad both run on it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.game import Result
from gamenight.core.pages import Row, Sheet
from gamenight.core.seats import clockwise_from, with_seat
from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.shared.adjustment import Adjustment
from gamenight.games.shared.chain import Chain
from gamenight.games.shared.roster import Roster

Outcome = Literal["scored", "farkle", "six_of_a_kind"]


class Turn(Struct, frozen=True, gc=False):
    seat: int
    outcome: Outcome
    points: int
    """The change in score: below 0 for a third farkle's penalty."""


class Race(Struct, frozen=True):
    rules: FarkleRules
    turn: int
    scores: tuple[int, ...]
    on_board: tuple[bool, ...]
    farkles: tuple[int, ...]
    """Each seat's farkles in a row."""
    roster: Roster
    closer: int | None = None
    """Who first reached the target, and so began the last round."""
    leader: int | None = None
    """Who must be overtaken in the last round."""
    winner: int | None = None
    turns: Chain[Turn] = Chain()
    turns_taken: int = 0
    adjustments: Chain[tuple[int, Adjustment]] = Chain()
    """Each with how many turns came before it."""

    @classmethod
    def start(cls, rules: FarkleRules, players: int, first: int) -> "Race":
        return cls(
            rules, first, (0,) * players, (False,) * players, (0,) * players, Roster.of(players)
        )

    def least_score(self) -> int:
        """The least that the player on turn may stop with."""
        entry = 0 if self.on_board[self.turn] else self.rules.entry
        return max(STEP, entry, self.rules.min_bank)

    def shortfall(self, points: int) -> str | None:
        """Why the player on turn may not stop with these points, if so."""
        least = self.least_score()
        if points >= least:
            return None
        if least == self.rules.entry and not self.on_board[self.turn]:
            return f"It takes {least:,} in one turn to get on the board, and this is {points:,}."
        return f"It takes at least {least:,} to stop, and this is {points:,}."

    def to_overtake(self, seat: int) -> int | None:
        """In the last round, the points that would put a seat in the lead."""
        if self.leader is None:
            return None
        return ((self.scores[self.leader] - self.scores[seat]) // STEP + 1) * STEP

    def to_inherit(self) -> int:
        """The points that the player on turn may piggyback on, or 0."""
        if not (self.rules.piggyback and self.turns and self.on_board[self.turn]):
            return 0
        last = self.turns.last
        return last.points if last.outcome == "scored" and last.seat != self.turn else 0

    def scored(self, points: int) -> "Race":
        race = replace(self, on_board=with_seat(self.on_board, self.turn, True))
        return race._next(Turn(self.turn, "scored", points), farkles=0)

    def farkled(self) -> "Race":
        in_a_row = self.farkles[self.turn] + 1
        penalty = self.rules.three_farkles_penalty if in_a_row == 3 else 0
        return self._next(Turn(self.turn, "farkle", -penalty), farkles=in_a_row % 3)

    def won_outright(self) -> "Race":
        turns = self.turns.plus(Turn(self.turn, "six_of_a_kind", 0))
        return replace(self, winner=self.turn, turns=turns)

    def _next(self, turn: Turn, farkles: int) -> "Race":
        seat = turn.seat
        race = replace(
            self,
            scores=with_seat(self.scores, seat, self.scores[seat] + turn.points),
            farkles=with_seat(self.farkles, seat, farkles),
            turns=self.turns.plus(turn),
            turns_taken=self.turns_taken + 1,
        )
        return race._judged(seat)._passed_on()

    def _judged(self, seat: int) -> "Race":
        """With the last round begun, or its leader changed, if a seat's new score calls for it."""
        if self.closer is None and self.scores[seat] < self.rules.target:
            return self
        # The first of equal scores is taken, so a tie stays with whoever got there first.
        seats = clockwise_from(seat + 1, len(self.scores))
        ahead = max(
            seats if self.leader is None else [self.leader, *seats], key=self.scores.__getitem__
        )
        return replace(self, closer=seat if self.closer is None else self.closer, leader=ahead)

    def adjusted(self, adjustment: Adjustment) -> "Race":
        """A last round follows its closer's turn, so it may have to wait for that to come."""
        seat = adjustment.seat
        race = replace(
            self,
            scores=with_seat(self.scores, seat, self.scores[seat] + adjustment.points),
            adjustments=self.adjustments.plus((self.turns_taken, adjustment)),
        )
        if not self.rules.last_round:
            race = race._judged(seat)
            return replace(race, winner=race.leader)
        just_played = bool(self.turns) and self.turns.last.seat == seat != self.turn
        return race._judged(seat) if just_played or self.closer is not None else race

    def with_roster(self, roster: Roster) -> "Race":
        """The turn stays where it is, unless that player has left. A leaver's score stands."""
        race = replace(self, roster=roster)
        return race if self.turn in roster.here() else race._passed_on()

    def still_to_play(self) -> list[int]:
        """In the last round, the seats that have a turn to come after this one."""
        if self.closer is None or not self.rules.last_round:
            return []
        order = clockwise_from(self.closer, len(self.scores))
        return [seat for seat in order[order.index(self.turn) + 1 :] if seat in self.roster.here()]

    def _passed_on(self) -> "Race":
        winner = None if self.still_to_play() else self.leader
        return replace(self, turn=self.roster.left_of(self.turn), winner=winner)

    def best_turns(self) -> dict[int, int]:
        scored = sorted((turn for turn in self.turns if turn.points > 0), key=lambda t: t.points)
        return {turn.seat: turn.points for turn in scored}

    def result(self) -> Result:
        money = [0 if presence == "late" else -self.rules.ante for presence in self.roster.seats]
        if self.winner is None:
            return Result(False, list(self.scores), money, [])
        money[self.winner] -= sum(money)
        return Result(True, list(self.scores), money, [self.winner])

    def sheet(self, names: Sequence[str]) -> Sheet:
        rounds: list[list[int | None]] = []
        rounds_after = [0]
        turns, last_place = list(self.turns), len(names)
        for turn in turns:
            place = (turn.seat - turns[0].seat) % len(names)
            if place <= last_place:
                rounds.append([None] * len(names))
            last_place = place
            rounds[-1][turn.seat] = turn.points
            rounds_after.append(len(rounds))
        outright = turns and turns[-1].outcome == "six_of_a_kind"
        rows = [
            Row(str(n), cells, "Six of a kind" if outright and n == len(rounds) else "")
            for n, cells in enumerate(rounds, 1)
        ]
        for taken, adjustment in reversed(list(self.adjustments)):
            rows.insert(rounds_after[taken], adjustment.row(len(names)))
        return Sheet(list(names), rows, list(self.scores), "points")


def narrate_turn(before: Race, after: Race, names: Sequence[str]) -> list[str]:
    """How the turn that lies between two races ended."""
    turn = after.turns.last
    name, total = names[turn.seat], after.scores[turn.seat]
    if turn.outcome == "six_of_a_kind":
        return [f"Six of a kind for {name}!"]
    if turn.outcome == "farkle":
        penalty = f" The third in a row cost {-turn.points:,}." if turn.points else ""
        line = f"{name} farkled.{penalty}"
    elif before.on_board[turn.seat]:
        line = f"{name} scored {turn.points:,}, making {total:,}."
    else:
        line = f"{name} got on the board with {turn.points:,}."
    return [line, *narrate_lead(before, after, names)]


def narrate_lead(before: Race, after: Race, names: Sequence[str]) -> list[str]:
    if after.closer is None or after.leader is None or after.winner is not None:
        return []
    if after.leader == before.leader:
        return []
    to_beat = f"{after.scores[after.leader]:,} to beat"
    if before.closer is None:
        return [f"{names[after.closer]} began the last round: {to_beat}."]
    return [f"{names[after.leader]} took the lead: {to_beat}."]
