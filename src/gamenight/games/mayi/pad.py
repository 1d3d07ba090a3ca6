"""May I with real cards: one entry a hand."""

from collections.abc import Sequence

from gamenight.core.errors import IllegalMove
from gamenight.core.game import Pad, Result, View
from gamenight.core.notation import whole_number
from gamenight.core.pages import Sheet
from gamenight.games.mayi.options import Contract, MayIRules, decks_for
from gamenight.games.mayi.scoring import Scorecard


class MayIPadView(View, frozen=True, kw_only=True):
    rules: MayIRules
    hand_number: int
    contract: Contract
    dealer: int
    decks: int
    scores: tuple[int, ...]


class MayIPad(Pad[MayIRules, Scorecard, MayIPadView]):
    def start(self, rules: MayIRules, players: int, first: int) -> Scorecard:
        return Scorecard(rules, players, first)

    def apply(self, state: Scorecard, actor: int | None, move: str) -> Scorecard:
        verb, *words = move.split()
        if verb != "hand" or len(words) != state.players:
            raise IllegalMove(f"An entry is 'hand' and the points of all {state.players} players.")
        points = [whole_number(word, "A hand's points") for word in words]
        if points.count(0) > 1:
            raise IllegalMove("Only one player can go out, so only one can have 0.")
        for own in points:
            if own % 5 if state.rules.card_points == "house" else own == 1:
                raise IllegalMove(f"No cards add up to {own}. Count that hand again.")
        return state.with_hand(points)

    def view(self, state: Scorecard, seat: int | None) -> MayIPadView:
        return MayIPadView(
            game="mayi",
            mode="pad",
            seat=seat,
            rules=state.rules,
            hand_number=state.hand_number,
            contract=state.contract,
            dealer=state.dealer,
            decks=decks_for(state.players),
            scores=tuple(state.scores()),
        )

    def result(self, state: Scorecard) -> Result:
        return state.result()

    def sheet(self, state: Scorecard, names: Sequence[str]) -> Sheet:
        return state.sheet(names)

    def narrate(
        self,
        before: Scorecard,
        actor: int | None,
        move: str,
        after: Scorecard,
        names: Sequence[str],
    ) -> list[str]:
        return after.narrate_last_hand(names)
