"""Points and the pot, a whole hand at a time. The table and the pad both run on this."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.cards import JOKER, Card
from gamenight.core.game import Result
from gamenight.core.money import Money
from gamenight.core.pages import Row, Sheet
from gamenight.core.seats import seats_with
from gamenight.core.text import listed
from gamenight.games.mayi.options import Contract, MayIRules, in_words


def card_points(rules: MayIRules, card: Card) -> int:
    if card == JOKER:
        return 50
    if card[0] in "TJQKA":
        return 15 if card[0] == "A" else 10
    return int(card[0]) if rules.card_points == "pips" else 5


def hand_points(rules: MayIRules, cards: Iterable[Card]) -> int:
    return sum(card_points(rules, card) for card in cards)


class Scorecard(Struct, frozen=True):
    rules: MayIRules
    players: int
    first_dealer: int
    hands: tuple[tuple[int, ...], ...] = ()
    """Each finished hand's points by seat. A 0 went out."""

    @property
    def over(self) -> bool:
        return len(self.hands) == len(self.rules.contracts)

    @property
    def hand_number(self) -> int:
        """The hand being played, from 1. After the game, the last."""
        return min(len(self.hands) + 1, len(self.rules.contracts))

    @property
    def contract(self) -> Contract:
        return self.rules.contracts[self.hand_number - 1]

    @property
    def dealer(self) -> int:
        return (self.first_dealer + self.hand_number - 1) % self.players

    @property
    def prize(self) -> int:
        return self.rules.hand_prize * self.players

    @property
    def pot(self) -> int:
        """What is left after the hands' prizes."""
        return self.rules.ante * self.players - self.prize * sum(0 in hand for hand in self.hands)

    def with_hand(self, points: Iterable[int]) -> "Scorecard":
        return replace(self, hands=(*self.hands, tuple(points)))

    def scores(self) -> list[int]:
        return [sum(hand[seat] for hand in self.hands) for seat in range(self.players)]

    def result(self) -> Result:
        scores = self.scores()
        cents = [
            self.prize * sum(hand[seat] == 0 for hand in self.hands) - self.rules.ante
            for seat in range(self.players)
        ]
        if not self.over:
            return Result(False, scores, cents, [])
        winners, booby = seats_with(min(scores), scores), self.pot // 4
        _share(cents, booby, seats_with(max(scores), scores))
        _share(cents, self.pot - booby, winners)
        return Result(True, scores, cents, winners)

    def sheet(self, names: Sequence[str]) -> Sheet:
        rows = [
            Row(str(number + 1), list(points), in_words(self.rules.contracts[number]))
            for number, points in enumerate(self.hands)
        ]
        return Sheet(list(names), rows, self.scores(), "points")

    def narrate_last_hand(self, names: Sequence[str], money: Money) -> list[str]:
        points = self.hands[-1]
        if 0 in points:
            prize = f" and took {money(self.prize)}" if self.prize and money.shown else ""
            ending = f"{names[points.index(0)]} went out{prize}."
        else:
            ending = "The hand ended with nobody out."
        added = listed(f"{name} {own}" for name, own in zip(names, points, strict=True) if own)
        lines = [ending, f"Hand {len(self.hands)} cost {added}."]
        if self.over and money.shown and (booby := self.pot // 4):
            last = listed(names[seat] for seat in seats_with(max(self.scores()), self.scores()))
            lines.append(f"{last} took the booby prize of {money(booby)}.")
        return lines


def _share(cents: list[int], amount: int, seats: Sequence[int]) -> None:
    """Odd cents go to the lowest seats."""
    each, odd = divmod(amount, len(seats))
    for place, seat in enumerate(seats):
        cents[seat] += each + (place < odd)
