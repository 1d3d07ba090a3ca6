"""May I with real cards: one entry a hand, and one for each buy if the table cares to note them."""

import re
from collections.abc import Sequence
from heapq import nlargest
from itertools import combinations_with_replacement

from msgspec import Struct

from gamenight.core.cards import JOKER, PACK, Card
from gamenight.core.errors import IllegalMove
from gamenight.core.game import Pad, Result, View
from gamenight.core.money import CENTS, Money
from gamenight.core.notation import ungrouped, whole_number
from gamenight.core.pages import Sheet
from gamenight.core.seats import with_seat
from gamenight.core.text import counted
from gamenight.games.mayi.contracts import Counts, HandRules
from gamenight.games.mayi.options import MayIRules, decks_for
from gamenight.games.mayi.scoring import HandScore, Scorecard, card_points
from gamenight.games.shared.adjustment import Adjustment

_ONE_OF_EACH_RANK = [card for card in PACK if card[1] == "S"]
# Commas also part a hand's points, as in "hand 0 35,110". There one marks thousands only in a
# figure that makes no sense as two: 1,250 or 2,050.
_THOUSANDS = re.compile(r"(?<!\d)(?<!\d,)(?:1,\d|[1-9]\d{0,2},0)\d\d(?!,?\d)")


class MayIPadView(View, frozen=True, kw_only=True):
    rules: MayIRules
    over: bool
    hand_number: int
    contract: Counts
    hand_rules: HandRules
    dealer: int
    decks: int
    dealt: int
    needs_buy: bool
    """Whether the cards dealt are too few to go down with."""
    buys_needed: int
    """How many buys that would take."""
    pot: int
    scores: tuple[int, ...]
    bought: tuple[int, ...]
    buys_left: tuple[int, ...]
    card_points: dict[Card, int]
    """What a card of each rank in the pack costs."""
    most_likely_points: int
    """More than this for one player's cards is probably a slip."""
    last: HandScore | None


class PadState(Struct, frozen=True):
    card: Scorecard
    bought: tuple[int, ...]
    """By seat, in this hand."""

    @classmethod
    def fresh_hand(cls, card: Scorecard) -> "PadState":
        return cls(card, (0,) * card.players)

    def buys_left(self, seat: int) -> int:
        allowed = self.card.hand_rules.buys
        if self.card.players == 2:
            allowed = min(allowed, int(seat == self.card.dealer))
        return allowed - self.bought[seat]


class MayIPad(Pad[MayIRules, PadState, MayIPadView]):
    lowest_wins = True
    takes_adjustments = True

    def __init__(self, money: Money = CENTS) -> None:
        self._money = money

    def start(self, rules: MayIRules, players: int, first: int) -> PadState:
        return PadState.fresh_hand(Scorecard.blank(rules, players, first))

    def tidy(self, move: str) -> str:
        if move.lstrip().lower().startswith("hand"):
            return super().tidy(_THOUSANDS.sub(lambda figure: ungrouped(figure[0]), move))
        return super().tidy(ungrouped(move))

    def apply(self, state: PadState, actor: int | None, move: str) -> PadState:
        players = state.card.players
        match move.split():
            case ["hand", *words] if len(words) >= players:
                return PadState.fresh_hand(_with_hand(state.card, words))
            case ["buy", word]:
                return _with_buy(state, _seat(word, players, "The buyer's seat"))
            case ["adjust", *words]:
                card = state.card.with_adjustment(Adjustment.read(words, players))
                return PadState(card, state.bought)
        raise IllegalMove(
            f"An entry is 'hand' and the points of all {players} players, 'buy' and a seat, "
            "or 'adjust', a seat and points."
        )

    def view(self, state: PadState, seat: int | None) -> MayIPadView:
        card, rules = state.card, state.card.rules
        dealt = card.hand_rules.dealt(card.players)
        buys_needed = rules.buys_needed(card.hand_rules, dealt)
        return MayIPadView(
            game="mayi",
            mode="pad",
            seat=seat,
            rules=rules,
            over=card.over,
            hand_number=card.hand_number,
            contract=card.hand_rules.counts,
            hand_rules=card.hand_rules,
            dealer=card.dealer,
            decks=decks_for(card.players),
            dealt=dealt,
            needs_buy=buys_needed > 0,
            buys_needed=buys_needed,
            pot=card.pot,
            scores=card.scores,
            bought=state.bought,
            buys_left=tuple(map(state.buys_left, range(card.players))),
            card_points=_worth(rules),
            most_likely_points=_most_likely(card),
            last=card.hands[-1] if card.hands else None,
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
        if verb == "adjust":
            return [after.card.adjustments.last[1].narrate(names)]
        seat = int(word)
        return [f"{names[seat]} bought a card, with {counted(after.buys_left(seat), 'buy')} left."]


def _with_hand(card: Scorecard, words: Sequence[str]) -> Scorecard:
    points = [whole_number(word, "A hand's points") for word in words[: card.players]]
    notes = list(words[card.players :])
    blind = notes[-1:] == ["blind"]
    out = _who_went_out(card.rules, points, notes[:-1] if blind else notes)
    if blind and out is None:
        raise IllegalMove("Nobody went out, so nobody went out blind.")
    for seat, own in enumerate(points):
        if seat != out and not _cards_add_up_to(card.rules, own):
            raise IllegalMove(f"No cards add up to {own}. Count that hand again.")
    return card.with_hand(points, out, blind=blind)


def _who_went_out(rules: MayIRules, points: list[int], notes: list[str]) -> int | None:
    """The seat with 0, unless the entry says `out SEAT` or `out nobody`: cards may count 0."""
    match notes:
        case [] if points.count(0) < 2:
            return points.index(0) if 0 in points else None
        case [] if _cards_add_up_to(rules, 0):
            raise IllegalMove(
                "Several players have 0. Say who went out, by adding 'out' and a seat."
            )
        case []:
            raise IllegalMove("Only one player can go out, so only one can have 0.")
        case ["out", "nobody"]:
            return None
        case ["out", word]:
            seat = _seat(word, len(points), "The seat that went out")
            if points[seat]:
                raise IllegalMove("The player who went out has no cards, and so has 0.")
            return seat
    raise IllegalMove(
        f"A hand is the points of all {len(points)} players, then perhaps 'out SEAT' or 'blind'."
    )


def _cards_add_up_to(rules: MayIRules, points: int) -> bool:
    """Whether one card or more can, however many that takes."""
    worth = set(_worth(rules).values())
    if not points:
        return 0 in worth
    # Fives make up any multiple of five, so four cards of other kinds are as good as more.
    some = combinations_with_replacement({0, *worth}, 4)
    return any(part <= points and (points - part) % 5 == 0 for part in map(sum, some))


def _worth(rules: MayIRules) -> dict[Card, int]:
    ranks = [*_ONE_OF_EACH_RANK, JOKER] if rules.jokers_per_deck else _ONE_OF_EACH_RANK
    return {card: card_points(rules, card) for card in ranks}


def _most_likely(card: Scorecard) -> int:
    """The dearest cards of one deck, as many as every buy would leave in a hand."""
    rules, hand = card.rules, card.hand_rules
    deck = (*PACK, *[JOKER] * rules.jokers_per_deck)
    held = hand.dealt(card.players) + hand.buys * (1 + rules.penalty_cards)
    return sum(nlargest(held, (card_points(rules, each) for each in deck)))


def _seat(word: str, players: int, what: str) -> int:
    seat = whole_number(word, what)
    if seat >= players:
        raise IllegalMove(f"The seats are 0 to {players - 1}, not {seat}.")
    return seat


def _with_buy(state: PadState, seat: int) -> PadState:
    buys = state.card.hand_rules.buys
    if state.buys_left(seat):
        return PadState(state.card, with_seat(state.bought, seat, state.bought[seat] + 1))
    if not buys:
        raise IllegalMove("There is no buying in this hand.")
    if state.card.players == 2:
        raise IllegalMove("With two players, the only buy is the dealer's, of the first upcard.")
    raise IllegalMove(f"A player has only {counted(buys, 'buy')} in this hand.")
