"""The expert before it is down: which cards to take, buy and throw."""

from gamenight.core.cards import Card
from gamenight.games.mayi.bots.choices import Choice, Reason
from gamenight.games.mayi.bots.evaluation import Evaluator
from gamenight.games.mayi.bots.plans import BIT, Need, split_wilds
from gamenight.games.mayi.bots.prospects import plans_for
from gamenight.games.mayi.bots.reading import Reading
from gamenight.games.mayi.bots.table import plays_on_table
from gamenight.games.mayi.scoring import card_points

_HIGH_CARD = 10


class Building:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.view = reading, reading.view
        self.evaluator = Evaluator(reading, self.view.melds, down=False)

    def on_turn(self, card: Card) -> list[Choice]:
        reason = self._use_for(card)
        draw, take = self.evaluator.leaving_or_claiming(card)
        if take > draw:
            reason = "better_than_stock" if reason == "no_help" else reason
            return [Choice("draw", draw, "blind", card), Choice("take", take, reason, card)]
        reason = reason if reason == "no_help" else "stock_is_better"
        return [Choice("draw", draw, reason, card), Choice("take", take, reason, card)]

    def out_of_turn(self, card: Card) -> list[Choice]:
        view, reason = self.view, self._use_for(card)
        stay, buy = self.evaluator.leaving_or_claiming(card)
        if buy > stay or self._is_last_call():
            if reason == "no_help":
                reason = "must_buy" if view.must_buy else "room"
            asking = Choice("may-i", buy, reason, card)
            passing = Choice("pass", stay, "let_go", card)
            return [asking, passing if buy > stay else passing.after([asking], "let_go")]
        reason = reason if reason == "no_help" else "too_dear"
        return [Choice("pass", stay, reason, card), Choice("may-i", buy, reason, card)]

    def discards(self) -> list[Choice]:
        cards = tuple(dict.fromkeys(self.view.hand))
        values = self.evaluator.throwing(self.view.hand, cards)
        best = max(values)
        return [
            Choice(f"discard {card}", value, self._why(card, value == best), card)
            for card, value in zip(cards, values, strict=True)
        ]

    def _is_last_call(self) -> bool:
        """Whether a buy must be made with the contract so near that any card will do."""
        view = self.view
        short = plans_for(view).nearest[0].short - split_wilds(view.rules, view.hand)[1]
        return view.must_buy and short <= view.buys_needed and not self.reading.someone_nearly_out

    def _use_for(self, card: Card) -> Reason:
        view = self.view
        if view.rules.is_wild(card):
            return "wild"
        if self.need_for(card):
            return "fits"
        adds = all(plan.adds & BIT[card] for plan in plans_for(self.view).nearest)
        return "later" if adds or plays_on_table(view, card) else "no_help"

    def _why(self, card: Card, is_best: bool) -> Reason:
        return self._why_throw(card) if is_best else self._why_keep(card)

    def _why_throw(self, card: Card) -> Reason:
        if self.reading.someone_nearly_out and card_points(self.view.rules, card) >= _HIGH_CARD:
            return "shed"
        return "least_missed" if card in self.view.wild or self._is_needed(card) else "spare"

    def _why_keep(self, card: Card) -> Reason:
        if card in self.view.wild:
            return "keep_wild"
        if self._is_needed(card):
            return "needed"
        if self.reading.is_wanted(card):
            return "feeds"
        return "later" if card in self.view.playable else "spare"

    def _is_needed(self, card: Card) -> bool:
        """Whether at least half of the nearest plans use it."""
        plans = plans_for(self.view).nearest
        return 2 * sum(bool(plan.kept & BIT[card]) for plan in plans) >= len(plans)

    def need_for(self, card: Card) -> Need | None:
        """The meld, nearest to complete, that a natural card would go in."""
        needs = (need for plan in plans_for(self.view).nearest for need in plan.needs)
        return min((need for need in needs if need.wanted & BIT[card]), default=None)
