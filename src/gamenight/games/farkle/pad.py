"""Farkle with real dice: one entry a turn."""

from collections.abc import Sequence

from gamenight.core.errors import IllegalMove
from gamenight.core.game import Pad, Result, View
from gamenight.core.notation import whole_number
from gamenight.core.pages import Sheet
from gamenight.core.text import quoted
from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.race import Race, narrate_turn


class FarklePadView(View, frozen=True, kw_only=True):
    rules: FarkleRules
    scores: tuple[int, ...]
    on_board: tuple[bool, ...]
    turn: int
    least_score: int


class FarklePad(Pad[FarkleRules, Race, FarklePadView]):
    def start(self, rules: FarkleRules, players: int, first: int) -> Race:
        return Race.start(rules, players, first)

    def apply(self, state: Race, actor: int | None, move: str) -> Race:
        match move.split():
            case ["turn", total]:
                return _turn(state, whole_number(total, "A turn's score"))
            case ["six-of-a-kind"] if state.rules.six_of_a_kind_wins:
                return state.won_outright()
            case ["six-of-a-kind"]:
                raise IllegalMove("Six of a kind does not win at this table. Enter its points.")
        raise IllegalMove(f"{quoted(move)} is not an entry. Try 'turn 350', or 'turn 0'.")

    def view(self, state: Race, seat: int | None) -> FarklePadView:
        return FarklePadView(
            game="farkle",
            mode="pad",
            seat=seat,
            rules=state.rules,
            scores=state.scores,
            on_board=state.on_board,
            turn=state.turn,
            least_score=state.least_score(),
        )

    def result(self, state: Race) -> Result:
        return state.result()

    def sheet(self, state: Race, names: Sequence[str]) -> Sheet:
        return state.sheet(names)

    def narrate(
        self, before: Race, actor: int | None, move: str, after: Race, names: Sequence[str]
    ) -> list[str]:
        return narrate_turn(before, after, names)


def _turn(race: Race, points: int) -> Race:
    if not points:
        return race.farkled()
    if points % STEP:
        raise IllegalMove(f"Dice cannot score {points:,}: points come in {STEP}s.")
    if reason := race.shortfall(points):
        raise IllegalMove(reason)
    return race.scored(points)
