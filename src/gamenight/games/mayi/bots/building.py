"""The expert before it is down: which cards to take, buy and throw."""

from gamenight.core.cards import Card
from gamenight.games.mayi.bots.choices import Choice, Reason
from gamenight.games.mayi.bots.prospects import Prospects
from gamenight.games.mayi.bots.reading import Reading, neighbours
from gamenight.games.mayi.options import cards_in
from gamenight.games.mayi.scoring import card_points

# What a unit of `Prospects` is worth in points, and the chance of a useful card in a round.
_STEP, _PACE = 17.0, 0.55
# A card that only starts a meld is easy to come by, so a buy counts this share of its worth.
_EASY = 0.7
# What each card that a buy adds costs, besides the risk of being caught with it.
# It is harder to be rid of where the melds are runs.
_BURDEN, _AMONG_RUNS = 4.0, 10.0
# What a buy's room for spare cards is worth to a hand that has none.
_ROOM = 2.0
# What a card that can be laid off later is worth keeping, in points.
_PLAYS_LATER = 6.0
# How readily a high card is thrown before a low one.
_SHEDDING = 2.8
# The share of a spare card's points that counts even when the hand is far from over.
_LEFT_OVER = 0.05
# What each like card in the hand adds to a card's worth, where no plan uses them yet.
_NEAR = 0.05
# Any card will do for a buy that must be made, once the contract is this near.
_LAST_CALL = 1
# What an unseen card is worth besides its help with the contract.
_BLIND = 0.5
# What an unseen card usually adds to the prospects.
_USUAL = 0.3
_AVERAGE_CARD = 9.0


class Building:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.view = reading, reading.view
        self.prospects = Prospects(reading)
        danger = reading.danger
        in_time = (_PACE / (_PACE + danger)) ** max(0.5, self.prospects.short)
        self.stake = _STEP * min(1.0, 0.1 + 2.5 * in_time)
        """What a unit of `Prospects` is worth now. It is little once there is no time left."""
        self.caught = _LEFT_OVER + min(0.9, _SHEDDING * danger) * (1 - in_time)
        """The share of a card's points that holding it is likely to cost."""
        self.plays_later = _PLAYS_LATER * min(1.0, 1.4 * in_time)

    def on_turn(self, card: Card) -> list[Choice]:
        worth, reason = self._worth(card)
        # A wild card that will soon be laid is no risk.
        if reason != "wild" or self.prospects.short > 2:
            worth -= self.caught * (card_points(self.view.rules, card) - _AVERAGE_CARD)
        if reason == "no_help":
            worth = min(worth, 0.0) - 0.1
        blind = _BLIND + self.stake * (self.prospects.gain_from_stock() if worth > 0 else _USUAL)
        if reason != "no_help" and worth < blind:
            reason = "stock_is_better"
        draw = Choice("draw", blind, "blind" if worth > blind else reason, card)
        return [draw, Choice("take", worth, reason, card)]

    def out_of_turn(self, card: Card) -> list[Choice]:
        view, extra = self.view, self.view.rules.penalty_cards
        worth, reason = self._worth(card)
        if reason == "fits" and (need := self.prospects.need_for(card)):
            worth *= 1.0 if need.short <= 1 + len(view.wild) else _EASY
        burden = _BURDEN + _AMONG_RUNS * (view.contract[1] / sum(view.contract)) ** 1.5
        price = (1 + extra) * burden + self.caught * (
            card_points(view.rules, card) + extra * _AVERAGE_CARD
        )
        spare = max(0, len(view.hand) - cards_in(view.contract))
        value = worth + extra * _USUAL * self.stake + _ROOM / (1 + spare) - price
        if view.must_buy:
            # Wait for a useful card while there is time, and take any once there is not.
            value += self.stake * self._urgency(card)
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
            wild = card in view.wild
            # Near cards count for a little even where no plan uses them yet.
            like = neighbours(card, view.contract)
            near = _NEAR * (sum(other in like for other in view.hand) - 1)
            later = 1.0 if wild else self._chance_to_play(card, held=True)
            keeping = self.stake * loss + near + self.plays_later * later
            feeding = self.reading.feeding(card)
            shed = self.caught * card_points(view.rules, card)
            reason: Reason = "spare"
            if shed > max(4.0, keeping + feeding):
                reason = "shed"
            elif wild:
                reason = "keep_wild"
            elif feeding > max(1.0, keeping):
                reason = "feeds"
            elif loss > 0.3:
                reason = "needed"
            elif later > 0.5:
                reason = "later"
            choices.append(Choice(f"discard {card}", shed - keeping - feeding, reason, card))
        return choices

    def _urgency(self, card: Card) -> float:
        """The prospects lost by putting off a buy that must be made."""
        short = self.prospects.short - (self.prospects.gain(card) > 1.2)
        return 3.0 if short <= _LAST_CALL else 0.3

    def _worth(self, card: Card) -> tuple[float, Reason]:
        worth = self.stake * self.prospects.gain(card)
        if self.view.rules.is_wild(card):
            return worth + 2 * _PLAYS_LATER, "wild"
        later = self._chance_to_play(card, held=False)
        reason: Reason = (
            "fits" if worth > 0.2 * self.stake else "later" if later > 0.5 else "no_help"
        )
        # A card that goes in a meld is not also there to be added to one.
        return max(worth, self.plays_later * later), reason

    def _chance_to_play(self, card: Card, *, held: bool) -> float:
        on_others = self.reading.chance_to_play(card, self.view.melds)
        return max(on_others, self.prospects.chance_to_add(card, held=held))
