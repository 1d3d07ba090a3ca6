"""Farkle with real dice: one entry a turn."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.dice import Dice
from gamenight.core.errors import IllegalMove
from gamenight.core.game import Pad, Result, View
from gamenight.core.notation import whole_number
from gamenight.core.pages import Sheet
from gamenight.core.text import quoted
from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.race import Race, narrate_turn
from gamenight.games.farkle.scoring import ALL_DICE, dice_after, must_roll, score, wins_outright
from gamenight.games.shared.roster import VERBS, Presence, narrate_roster

_FACES = range(1, 7)
_ALIKE = [(face,) * ALL_DICE for face in _FACES]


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
    keeps: tuple[tuple[Dice, int], ...]
    """Every keep that scores, best first, so that real dice can be scored with the Wi-Fi down."""
    next_rolls: tuple[NextRoll, ...]
    """What follows a keep, by how many dice it leaves on the table."""
    winning_rolls: tuple[Dice, ...]


class FarklePad(Pad[FarkleRules, Race, FarklePadView]):
    takes_latecomers = True

    def start(self, rules: FarkleRules, players: int, first: int) -> Race:
        return Race.start(rules, players, first)

    def apply(self, state: Race, actor: int | None, move: str) -> Race:
        match move.split():
            case ["turn", total]:
                return _turn(state, whole_number(total, "A turn's score"))
            case [verb, seat] if verb in VERBS:
                roster, _ = state.roster.after(verb, seat, under_way=bool(state.turns))
                return state.with_roster(roster)
            case ["six-of-a-kind"] if state.rules.six_of_a_kind_wins:
                return state.won_outright()
            case ["six-of-a-kind"]:
                raise IllegalMove("Six of a kind does not win at this table. Enter its points.")
        raise IllegalMove(f"{quoted(move)} is not an entry. Try 'turn 350', or 'turn 0'.")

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
            keeps=_every_keep(state.rules),
            next_rolls=_next_rolls(state.rules),
            winning_rolls=tuple(roll for roll in _ALIKE if wins_outright(state.rules, roll)),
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
        return narrate_turn(before, after, names)

    def absent(self, state: Race) -> list[int]:
        return state.roster.gone()

    def best_turns(self, state: Race) -> dict[int, int]:
        return state.best_turns()


@lru_cache(maxsize=64)
def _every_keep(rules: FarkleRules) -> tuple[tuple[Dice, int], ...]:
    sizes = range(1, ALL_DICE + 1)
    handfuls = (dice for size in sizes for dice in combinations_with_replacement(_FACES, size))
    scoring = [(dice, points) for dice in handfuls if (points := score(rules, dice))]
    return tuple(sorted(scoring, key=lambda keep: -keep[1]))


def _next_rolls(rules: FarkleRules) -> tuple[NextRoll, ...]:
    counts = (dice_after(ALL_DICE, ALL_DICE - left) for left in range(ALL_DICE))
    return tuple(NextRoll(dice, must_roll(rules, dice)) for dice in counts)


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
