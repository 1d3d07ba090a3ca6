"""Points and the pot, a whole hand at a time. The table and the pad both run on this."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.cards import JOKER, Card
from gamenight.core.game import Result
from gamenight.core.money import Money
from gamenight.core.pages import Row, Sheet
from gamenight.core.seats import seats_with, with_seat
from gamenight.core.text import counted, listed
from gamenight.games.mayi.contracts import HandRules
from gamenight.games.mayi.options import MayIRules
from gamenight.games.shared.adjustment import Adjustment
from gamenight.games.shared.chain import Chain


def card_points(rules: MayIRules, card: Card) -> int:
    if card == JOKER:
        return rules.joker_points
    if card[0] in "TJQKA":
        return rules.ace_points if card[0] == "A" else 10
    return int(card[0]) if rules.card_points == "pips" else 5


def hand_points(rules: MayIRules, cards: Iterable[Card]) -> int:
    return sum(card_points(rules, card) for card in cards)


class HandScore(Struct, frozen=True):
    points: tuple[int, ...]
    """By seat. The player who went out has 0, less any bonus."""
    out: int | None
    blind: bool
    """Whether they went down on that same turn."""

    @property
    def left(self) -> int:
        """The points that the others were caught with."""
        return sum(own for seat, own in enumerate(self.points) if seat != self.out)


class Scorecard(Struct, frozen=True):
    rules: MayIRules
    first_dealer: int
    scores: tuple[int, ...]
    hands: tuple[HandScore, ...] = ()
    adjustments: Chain[tuple[int, Adjustment]] = Chain()
    """A pad's, each with the number of hands before it."""

    @classmethod
    def blank(cls, rules: MayIRules, players: int, first_dealer: int) -> "Scorecard":
        return cls(rules, first_dealer, (0,) * players)

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def over(self) -> bool:
        return len(self.hands) == len(self.rules.contracts)

    @property
    def hand_number(self) -> int:
        """The hand being played, from 1. After the game, the last."""
        return min(len(self.hands) + 1, len(self.rules.contracts))

    @property
    def hand_rules(self) -> HandRules:
        return self.rules.hands[self.hand_number - 1]

    @property
    def dealer(self) -> int:
        return (self.first_dealer + self.hand_number - 1) % self.players

    @property
    def prize(self) -> int:
        return self.rules.hand_prize * self.players

    @property
    def pot(self) -> int:
        """What is left after the hands' prizes."""
        won = sum(hand.out is not None for hand in self.hands)
        return self.rules.ante * self.players - self.prize * won

    def with_hand(self, held: Iterable[int], out: int | None, *, blind: bool) -> "Scorecard":
        """From the points in each seat's cards."""
        points = tuple(held)
        if out is not None:
            points = with_seat(points, out, -self.rules.bonus(blind=blind))
        scores = tuple(map(sum, zip(self.scores, points, strict=True)))
        return replace(self, scores=scores, hands=(*self.hands, HandScore(points, out, blind)))

    def with_adjustment(self, made: Adjustment) -> "Scorecard":
        scores = with_seat(self.scores, made.seat, self.scores[made.seat] + made.points)
        adjustments = self.adjustments.plus((len(self.hands), made))
        return replace(self, scores=scores, adjustments=adjustments)

    def result(self) -> Result:
        scores = list(self.scores)
        cents = [
            self.prize * sum(hand.out == seat for hand in self.hands) - self.rules.ante
            for seat in range(self.players)
        ]
        if not self.over:
            return Result(False, scores, cents, [])
        winners, booby = seats_with(min(scores), scores), self.pot // 4
        _share(cents, booby, seats_with(max(scores), scores))
        _share(cents, self.pot - booby, winners)
        return Result(True, scores, cents, winners)

    def sheet(self, names: Sequence[str]) -> Sheet:
        rows = [(before, made.row(self.players)) for before, made in self.adjustments]
        rows += [
            (before, Row(str(before + 1), list(hand.points), self.rules.hands[before].in_words()))
            for before, hand in enumerate(self.hands)
        ]
        rows.sort(key=lambda row: row[0])
        return Sheet(list(names), [row for _, row in rows], list(self.scores), "points")

    def narrate_last_hand(self, names: Sequence[str], money: Money) -> list[str]:
        hand = self.hands[-1]
        if hand.out is None:
            lines = ["The hand ended with nobody out."]
        else:
            how = " blind" if hand.blind and self.rules.blind_bonus else ""
            prize = f" and took {money(self.prize)}" if self.prize and money.shown else ""
            bonus = -hand.points[hand.out]
            off = f", with {counted(bonus, 'point')} off" if bonus else ""
            lines = [f"{names[hand.out]} went out{how}{prize}{off}."]
        costs = zip(names, hand.points, strict=True)
        added = listed(f"{name} {own}" for name, own in costs if own > 0)
        lines.append(f"Hand {len(self.hands)} cost {added or 'nobody anything'}.")
        if self.over and money.shown and (booby := self.pot // 4):
            last = listed(names[seat] for seat in seats_with(max(self.scores), self.scores))
            lines.append(f"{last} took the booby prize of {money(booby)}.")
        return lines


def _share(cents: list[int], amount: int, seats: Sequence[int]) -> None:
    """Odd cents go to the lowest seats."""
    each, odd = divmod(amount, len(seats))
    for place, seat in enumerate(seats):
        cents[seat] += each + (place < odd)
