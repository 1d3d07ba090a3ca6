"""The expert from going down to going out."""

from collections.abc import Sequence

from gamenight.core.cards import Card, Cards, without
from gamenight.games.mayi.bots.choices import Choice, Reason
from gamenight.games.mayi.bots.reading import Reading
from gamenight.games.mayi.bots.shedding import Melds, after_melding, left_over, steps_from_a_run
from gamenight.games.mayi.melds import Meld
from gamenight.games.mayi.scoring import card_points

# What each card in hand costs besides its points, by standing in the way of going out.
_IN_THE_WAY = 8.0
_GOING_OUT = 30.0
# The share of a card's points that holding it is likely to cost.
_CAUGHT = 1.2


class Finishing:
    """Values are minus what the cards still held at the end of the turn are likely to cost."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.view, self.rules = reading, reading.view, reading.view.rules

    def on_turn(self, card: Card) -> list[Choice]:
        view = self.view
        stuck, _ = left_over(self.rules, view.hand, view.melds)
        stuck_with, _ = left_over(self.rules, (*view.hand, card), view.melds)
        freed = len(stuck) + 1 - len(stuck_with)
        one_card = _IN_THE_WAY + _CAUGHT * 8
        take = Choice("take", freed * one_card, "plays" if freed > 0 else "stuck", card)
        return [Choice("draw", 0.35 * one_card, "blind" if freed > 0 else "stuck", card), take]

    def plays(self, moves: list[str]) -> list[Choice]:
        view = self.view
        melding = [self._melding(move) for move in moves if not move.startswith("discard")]
        discards = [self._discard(card, bool(melding)) for card in dict.fromkeys(view.hand)]
        if melding:
            # Melding leaves every discard open, so it is never the worse move.
            ceiling = max(choice.value for choice in melding) - 0.5
            discards = [each._replace(value=min(each.value, ceiling)) for each in discards]
        return melding + discards

    def _melding(self, move: str) -> Choice:
        verb, card = move.split()[:2]
        hand, melds = after_melding(self.rules, self.view.hand, self.view.melds, move)
        value = self._after_playing_on(hand, melds)
        if verb == "down":
            return Choice(move, value, "down", card)
        if self.rules.is_wild(card):
            # Play a wild card last, and by choice on a set, where it opens no place for others.
            value -= 0.2 if self.view.melds[int(move.split()[2])].suit else 0.1
        elif self.view.melds[int(move.split()[2])].suit:
            value -= 0.05
        return Choice(move, value, "add" if verb == "add" else "swap", card)

    def _after_playing_on(self, hand: Cards, melds: Melds) -> float:
        stuck, table = left_over(self.rules, hand, melds)
        if len(stuck) <= 1:
            return _GOING_OUT
        costs = [self._cost(card, table) for card in stuck]
        return max(costs) - sum(costs)

    def _discard(self, card: Card, could_meld: bool) -> Choice:
        view, move = self.view, f"discard {card}"
        if len(view.hand) == 1:
            return Choice(move, _GOING_OUT, "out", card)
        feeding = self.reading.feeding(card)
        held = sum(self._cost(each, view.melds) for each in without(view.hand, (card,)))
        reason: Reason = "stuck"
        if could_meld:
            reason = "meld_first"
        elif card in view.wild:
            reason = "keep_wild"
        elif card in view.playable:
            reason = "keep_playable"
        elif feeding > 2:
            reason = "feeds"
        elif (reach := steps_from_a_run(view.melds, card)) and reach[0] == 1:
            reason = "nearly_plays"
        return Choice(move, -held - feeding / 2, reason, card)

    def _cost(self, card: Card, melds: Sequence[Meld]) -> float:
        hope = 1.0 if self.rules.is_wild(card) else self.reading.chance_to_play(card, melds)
        hope *= 1 - self.reading.danger
        return (1 - hope) * (_IN_THE_WAY + _CAUGHT * card_points(self.rules, card))
