"""The expert from going down to going out."""

from gamenight.core.cards import Card, Cards, without
from gamenight.games.mayi.bots.choices import Choice, Reason
from gamenight.games.mayi.bots.evaluation import Evaluator
from gamenight.games.mayi.bots.reading import Reading
from gamenight.games.mayi.bots.shedding import after_melding, left_over, steps_from_a_run
from gamenight.games.mayi.bots.way_out import Melds
from gamenight.games.mayi.scoring import card_points, hand_points

# The share of a card's points that is lost by keeping it for a round when it could be played.
_HELD_BACK = 0.3
# Between equal plays, a wild card goes last, so that it never takes a natural card's place.
_WILD_LAST = 0.01


class Finishing:
    """A move is valued by the cards that would be stuck in the hand once all others are played."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.view, self.rules = reading, reading.view, reading.rules
        self._valued: dict[tuple[Cards, Melds], float] = {}

    def on_turn(self, card: Card) -> list[Choice]:
        view = self.view
        stuck, table = left_over(self.rules, view.hand, view.melds)
        draw = self._evaluator(table).drawing(stuck)
        take = self._playing_on((*view.hand, card), view.melds)
        plays = len(left_over(self.rules, (*view.hand, card), view.melds)[0]) <= len(stuck)
        if take > draw:
            reason: Reason = "plays" if plays else "better_than_stock"
            return [Choice("draw", draw, "blind", card), Choice("take", take, reason, card)]
        reason = "stock_is_better" if plays else "stuck"
        return [Choice("draw", draw, reason, card), Choice("take", take, reason, card)]

    def melding(self, moves: list[str]) -> list[Choice]:
        return [self._melding(move) for move in moves if not move.startswith("discard")]

    def discards(self) -> list[Choice]:
        view, cards = self.view, tuple(dict.fromkeys(self.view.hand))
        if view.playable:
            values = [self._holding_back(card) for card in cards]
        else:
            values = self._evaluator(view.melds).throwing(view.hand, cards)
        pairs = zip(cards, values, strict=True)
        return [Choice(f"discard {card}", value, self._why(card), card) for card, value in pairs]

    def _melding(self, move: str) -> Choice:
        verb, card = move.split()[:2]
        value = self._playing_on(*after_melding(self.view, move))
        if verb == "down":
            return Choice(move, value, "down", card)
        value -= _WILD_LAST * self.rules.is_wild(card)
        return Choice(move, value, "add" if verb == "add" else "swap", card)

    def _playing_on(self, hand: Cards, melds: Melds) -> float:
        stuck, table = position = left_over(self.rules, hand, melds)
        if position not in self._valued:
            self._valued[position] = self._evaluator(table).ending_turn(stuck)
        return self._valued[position]

    def _holding_back(self, card: Card) -> float:
        """After a discard that may leave cards in the hand which fit the table."""
        rules, kept = self.rules, without(self.view.hand, (card,))
        stuck, table = left_over(rules, kept, self.view.melds)
        if kept and not stuck:
            # It is not out until its next turn, however well its cards play.
            stuck = (min(kept, key=lambda each: card_points(rules, each)),)
        [value] = self._evaluator(table).throwing((*stuck, card), (card,))
        return value - _HELD_BACK * (hand_points(rules, kept) - hand_points(rules, stuck))

    def _why(self, card: Card) -> Reason:
        view = self.view
        if len(view.hand) == 1:
            return "out"
        if card in view.wild:
            return "keep_wild"
        if card in view.playable:
            return "keep_playable"
        reach = steps_from_a_run(view.melds, card)
        return "nearly_plays" if reach and reach[0] == 1 else "stuck"

    def _evaluator(self, melds: Melds) -> Evaluator:
        return Evaluator(self.reading, melds, down=True)
