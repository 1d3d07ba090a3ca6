"""Farkle with real dice: one entry a turn."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.dice import FACES, Dice, spell
from gamenight.core.errors import IllegalMove
from gamenight.core.game import Pad, Result, View
from gamenight.core.notation import ungrouped, whole_number
from gamenight.core.pages import Sheet
from gamenight.core.seats import clockwise_from
from gamenight.core.text import quoted
from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.race import Race, narrate_lead, narrate_turn
from gamenight.games.farkle.scoring import cups, every_keep, must_roll, triple_after, wins_outright
from gamenight.games.shared.adjustment import Adjustment
from gamenight.games.shared.roster import VERBS, Presence, narrate_roster


class PadKeep(NamedTuple):
    dice: Dice
    points: int
    triple: str
    """Which of the view's `keeps` the rest of the dice are scored by."""


class NextRoll(Struct, frozen=True):
    dice: int
    forced: bool
    """Whether the player must make it, whatever the turn's points."""


class FarklePadView(View, frozen=True, kw_only=True):
    rules: FarkleRules
    scores: tuple[int, ...]
    on_board: tuple[bool, ...]
    farkles: tuple[int, ...]
    presence: tuple[Presence, ...]
    turn: int
    over: bool
    least_score: int
    leader: int | None
    """Set in the last round."""
    needs: dict[int, int]
    """In the last round, by seat: the turn that takes the lead, for each who has one to come."""
    keeps: dict[str, list[PadKeep]]
    """Every keep that scores, best first, so that real dice can be scored with the Wi-Fi down.

    They are listed by the triple that the dice may join, which is "" for none.
    """
    next_rolls: tuple[NextRoll, ...]
    """What follows a keep, by how many dice it leaves on the table."""
    winning_rolls: tuple[Dice, ...]
    turns_taken: int
    to_inherit: int
    """The points that the player on turn may piggyback on, or 0."""
    position: dict[str, str]
    """What the calculator needs to know of the scores."""


class FarklePad(Pad[FarkleRules, Race, FarklePadView]):
    takes_latecomers = takes_adjustments = True

    def start(self, rules: FarkleRules, players: int, first: int) -> Race:
        return Race.start(rules, players, first)

    def apply(self, state: Race, actor: int | None, move: str) -> Race:
        match move.split():
            case ["turn", total]:
                return _turn(state, whole_number(total, "A turn's score"))
            case ["adjust", *words]:
                return state.adjusted(Adjustment.read(words, len(state.scores)))
            case [verb, seat] if verb in VERBS:
                roster, _ = state.roster.after(verb, seat, under_way=bool(state.turns))
                return state.with_roster(roster)
            case ["six-of-a-kind"] if _winning_rolls(state.rules):
                return state.won_outright()
            case ["six-of-a-kind"]:
                raise IllegalMove("Six of a kind does not win at this table. Enter its points.")
        raise IllegalMove(f"{quoted(move)} is not an entry. Try 'turn 350', or 'turn 0'.")

    def tidy(self, move: str) -> str:
        return super().tidy(ungrouped(move))

    def objection(self, state: Race, move: str) -> str | None:
        verb, *words = move.split()
        paid = [[str(seat)] for seat in state.roster.taking_part()]
        closing = state.closer is not None and state.winner is None
        if verb == "join" and words not in paid and closing:
            return "The last round has begun, so it is too late to join. Wait for the next game."
        return None

    def view(self, state: Race, seat: int | None) -> FarklePadView:
        chasing = state.leader is not None and state.winner is None
        to_come = [state.turn, *state.still_to_play()] if chasing else []
        return FarklePadView(
            game="farkle",
            mode="pad",
            seat=seat,
            rules=state.rules,
            scores=state.scores,
            on_board=state.on_board,
            farkles=state.farkles,
            presence=state.roster.seats,
            turn=state.turn,
            over=state.winner is not None,
            least_score=state.least_score(),
            leader=state.leader,
            needs={each: _needed(replace(state, turn=each)) for each in to_come},
            keeps=_keeps(state.rules),
            next_rolls=_next_rolls(state.rules),
            winning_rolls=_winning_rolls(state.rules),
            turns_taken=state.turns_taken,
            to_inherit=state.to_inherit(),
            position=_position(state),
        )

    def result(self, state: Race) -> Result:
        return state.result()

    def sheet(self, state: Race, names: Sequence[str]) -> Sheet:
        return state.sheet(names)

    def narrate(
        self, before: Race, actor: int | None, move: str, after: Race, names: Sequence[str]
    ) -> list[str]:
        if move.startswith(VERBS):
            return narrate_roster(move, names)
        if move.startswith("adjust"):
            _, adjustment = after.adjustments.last
            return [adjustment.narrate(names), *narrate_lead(before, after, names)]
        return narrate_turn(before, after, names)

    def absent(self, state: Race) -> list[int]:
        return state.roster.gone()

    def best_turns(self, state: Race) -> dict[int, int]:
        return state.best_turns()


@lru_cache(maxsize=64)
def _keeps(rules: FarkleRules) -> dict[str, list[PadKeep]]:
    return {
        spell(triple): [
            PadKeep(dice, points, spell(triple_after(rules, triple, dice)))
            for dice, points in every_keep(rules, triple).items()
        ]
        for triple in sorted({cup.triple for cup in cups(rules)})
    }


def _next_rolls(rules: FarkleRules) -> tuple[NextRoll, ...]:
    counts = (left or rules.dice for left in range(rules.dice))
    return tuple(NextRoll(dice, must_roll(rules, dice)) for dice in counts)


def _winning_rolls(rules: FarkleRules) -> tuple[Dice, ...]:
    alike = ((face,) * rules.dice for face in FACES)
    return tuple(roll for roll in alike if wins_outright(rules, roll))


def _position(race: Race) -> dict[str, str]:
    seats = clockwise_from(race.turn, len(race.scores))
    playing = [seat for seat in seats if seat in race.roster.here() or seat == race.leader]
    # An adjustment can leave a score that dice could not.
    scores = [race.scores[seat] // STEP * STEP for seat in playing]
    if not race.rules.three_farkles_penalty:
        scores = [max(score, 0) for score in scores]
    return {"scores": spell(scores), "farkles": str(race.farkles[race.turn])}


def _needed(race: Race) -> int:
    return max(race.least_score(), race.to_overtake(race.turn) or 0)


def _turn(race: Race, points: int) -> Race:
    if not points:
        return race.farkled()
    if points % STEP:
        raise IllegalMove(f"Dice cannot score {points:,}: points come in {STEP}s.")
    if reason := race.shortfall(points):
        raise IllegalMove(reason)
    return race.scored(points)
