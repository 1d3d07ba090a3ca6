"""The expert before it is down: which cards to take, buy and throw."""

from gamenight.core.cards import Card
from gamenight.games.mayi.bots.choices import Choice, Reason
from gamenight.games.mayi.bots.prospects import Prospects
from gamenight.games.mayi.bots.reading import Reading, neighbours
from gamenight.games.mayi.options import cards_in
from gamenight.games.mayi.scoring import card_points

# What a step nearer the contract is worth, in points, and the chance of making one in a round.
_STEP, _PACE = 14.0, 0.3
# What each card that a buy adds costs, besides the risk of being caught with it.
_BURDEN = 4.0
# What a buy's room for spare cards is worth to a hand that has none.
_ROOM = 8.0
# What a card that can be laid off later is worth keeping, in points.
_PLAYS_LATER = 3.0
# How readily a high card is thrown before a low one.
_SHEDDING = 1.5
_AVERAGE_CARD = 9.0


class Building:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.view = reading, reading.view
        self.prospects = Prospects(reading)
        danger = reading.danger
        in_time = (_PACE / (_PACE + danger)) ** max(0.5, self.prospects.short)
        self.step = _STEP * min(1.0, 0.15 + 2 * in_time)
        """The points that a step nearer the contract is worth."""
        self.caught = min(1.0, _SHEDDING * danger) * (1 - in_time)
        """The share of a card's points that holding it is likely to cost."""

    def on_turn(self, card: Card) -> list[Choice]:
        worth, reason = self._worth(card)
        # Whichever card comes in, the dearest spare card can go.
        worth -= self.caught * (card_points(self.view.rules, card) - _AVERAGE_CARD)
        if reason == "no_help":
            worth = min(worth, 0.0) - 0.1
        blind = self.step * self.prospects.gain_from_stock() if worth > 0 else 0.2 * self.step
        if reason == "fits" and worth < blind:
            reason = "stock_is_better"
        draw = Choice("draw", blind, "blind" if worth > blind else reason, card)
        return [draw, Choice("take", worth, reason, card)]

    def out_of_turn(self, card: Card) -> list[Choice]:
        view, extra = self.view, self.view.rules.penalty_cards
        worth, reason = self._worth(card)
        price = (1 + extra) * _BURDEN + self.caught * (
            card_points(view.rules, card) + extra * _AVERAGE_CARD
        )
        spare = max(0, len(view.hand) - cards_in(view.contract))
        value = worth + extra * 0.2 * self.step + _ROOM / (1 + spare) - price
        if view.must_buy:
            # Wait for a useful card while there is time, and take any once there is not.
            value += self.step * (2.0 if self.prospects.short <= 2 else 0.1)
            reason = reason if reason in ("fits", "wild") or value <= 0 else "must_buy"
        elif reason == "no_help" and value > 0:
            reason = "room"
        if value <= 0 and reason != "no_help":
            reason = "too_dear"
        letting_go = Choice("pass", 0.0, "let_go" if value > 0 else reason, card)
        return [letting_go, Choice("may-i", value, reason, card)]

    def discards(self) -> list[Choice]:
        view, choices = self.view, []
        for card, loss in self.prospects.losses().items():
            wild, plays = card in view.wild, card in view.playable
            # Near cards count for a little even where no plan uses them yet.
            like = neighbours(card, view.contract)
            near = 0.15 * (sum(other in like for other in view.hand) - 1)
            keeping = self.step * loss + near + _PLAYS_LATER * (plays + wild)
            feeding = self.reading.feeding(card)
            shed = self.caught * card_points(view.rules, card)
            reason: Reason = "spare"
            if shed > max(4.0, keeping + feeding):
                reason = "shed"
            elif wild:
                reason = "keep_wild"
            elif feeding > max(1.0, keeping):
                reason = "feeds"
            elif loss > 0.25:
                reason = "needed"
            elif plays:
                reason = "keep_playable"
            choices.append(Choice(f"discard {card}", shed - keeping - feeding, reason, card))
        return choices

    def _worth(self, card: Card) -> tuple[float, Reason]:
        worth = self.step * self.prospects.gain(card)
        if self.view.rules.is_wild(card):
            return worth + 2 * _PLAYS_LATER, "wild"
        if self.reading.would_play(card):
            return worth + _PLAYS_LATER, "fits" if worth > _PLAYS_LATER else "plays"
        return worth, "fits" if worth > 0.05 * self.step else "no_help"
