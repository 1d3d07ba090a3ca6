"""May I with real cards: one entry a hand, and one for each buy if the table cares to note them."""

from collections.abc import Sequence

from msgspec import Struct

from gamenight.core.cards import JOKER, PACK, Card
from gamenight.core.errors import IllegalMove
from gamenight.core.game import Pad, Result, View
from gamenight.core.money import CENTS, Money
from gamenight.core.notation import whole_number
from gamenight.core.pages import Sheet
from gamenight.core.seats import with_seat
from gamenight.core.text import counted
from gamenight.games.mayi.options import Contract, MayIRules, decks_for
from gamenight.games.mayi.scoring import Scorecard, card_points

_ONE_OF_EACH_RANK = [card for card in PACK if card[1] == "S"]


class MayIPadView(View, frozen=True, kw_only=True):
    rules: MayIRules
    over: bool
    hand_number: int
    contract: Contract
    dealer: int
    decks: int
    dealt: int
    needs_buy: bool
    """Whether the cards dealt are too few to go down with."""
    pot: int
    scores: tuple[int, ...]
    bought: tuple[int, ...]
    buys_left: tuple[int, ...]
    card_points: dict[Card, int]
    """What a card of each rank in the pack costs."""


class PadState(Struct, frozen=True):
    card: Scorecard
    bought: tuple[int, ...]
    """By seat, in this hand."""

    @classmethod
    def fresh_hand(cls, card: Scorecard) -> "PadState":
        return cls(card, (0,) * card.players)

    def buys_left(self, seat: int) -> int:
        allowed = self.card.rules.buys
        if self.card.players == 2:
            allowed = min(allowed, int(seat == self.card.dealer))
        return allowed - self.bought[seat]


class MayIPad(Pad[MayIRules, PadState, MayIPadView]):
    lowest_wins = True

    def __init__(self, money: Money = CENTS) -> None:
        self._money = money

    def start(self, rules: MayIRules, players: int, first: int) -> PadState:
        return PadState.fresh_hand(Scorecard(rules, players, first))

    def apply(self, state: PadState, actor: int | None, move: str) -> PadState:
        players = state.card.players
        match move.split():
            case ["hand", *words] if len(words) == players:
                return PadState.fresh_hand(_with_hand(state.card, words))
            case ["buy", word]:
                return _with_buy(state, whole_number(word, "The buyer's seat"))
        raise IllegalMove(
            f"An entry is 'hand' and the points of all {players} players, or 'buy' and a seat."
        )

    def view(self, state: PadState, seat: int | None) -> MayIPadView:
        card, rules = state.card, state.card.rules
        dealt = rules.dealt(card.contract, card.players)
        ranks = [*_ONE_OF_EACH_RANK, JOKER] if rules.jokers_per_deck else _ONE_OF_EACH_RANK
        return MayIPadView(
            game="mayi",
            mode="pad",
            seat=seat,
            rules=rules,
            over=card.over,
            hand_number=card.hand_number,
            contract=card.contract,
            dealer=card.dealer,
            decks=decks_for(card.players),
            dealt=dealt,
            needs_buy=dealt < rules.hand_needed(card.contract),
            pot=card.pot,
            scores=tuple(card.scores()),
            bought=state.bought,
            buys_left=tuple(map(state.buys_left, range(card.players))),
            card_points={each: card_points(rules, each) for each in ranks},
        )

    def result(self, state: PadState) -> Result:
        return state.card.result()

    def sheet(self, state: PadState, names: Sequence[str]) -> Sheet:
        return state.card.sheet(names)

    def narrate(
        self, before: PadState, actor: int | None, move: str, after: PadState, names: Sequence[str]
    ) -> list[str]:
        verb, word, *_ = move.split()
        if verb == "hand":
            return after.card.narrate_last_hand(names, self._money)
        seat = int(word)
        return [f"{names[seat]} bought a card, with {counted(after.buys_left(seat), 'buy')} left."]


def _with_hand(card: Scorecard, words: Sequence[str]) -> Scorecard:
    points = [whole_number(word, "A hand's points") for word in words]
    if points.count(0) > 1:
        raise IllegalMove("Only one player can go out, so only one can have 0.")
    for own in points:
        if own % 5 if card.rules.card_points == "house" else own == 1:
            raise IllegalMove(f"No cards add up to {own}. Count that hand again.")
    return card.with_hand(points)


def _with_buy(state: PadState, seat: int) -> PadState:
    players, buys = state.card.players, state.card.rules.buys
    if seat >= players:
        raise IllegalMove(f"The seats are 0 to {players - 1}, not {seat}.")
    if state.buys_left(seat):
        return PadState(state.card, with_seat(state.bought, seat, state.bought[seat] + 1))
    if not buys:
        raise IllegalMove("There is no buying at this table.")
    if players == 2:
        raise IllegalMove("With two players, the only buy is the dealer's, of the first upcard.")
    raise IllegalMove(f"A player has only {counted(buys, 'buy')} in a hand.")
