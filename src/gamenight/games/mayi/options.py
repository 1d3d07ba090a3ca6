"""May I's house rules, and the numbers that follow from them."""

from typing import Annotated, Literal

from gamenight.core.cards import JOKER, PACK, Card, Cards
from gamenight.core.options import Rules, cents, choice, described, number
from gamenight.core.text import counted, listed

SET_SIZE, RUN_SIZE = 3, 4
_MOST_HANDS, _MOST_MELDS = 30, 6

Contract = tuple[int, int]
"""So many sets, and so many runs."""


def cards_in(contract: Contract) -> int:
    return SET_SIZE * contract[0] + RUN_SIZE * contract[1]


def in_words(contract: Contract) -> str:
    """
    >>> in_words((2, 1))
    '2 sets and 1 run'
    """
    parts = zip(contract, ("set", "run"), strict=True)
    return listed(counted(count, kind) for count, kind in parts if count)


def decks_for(players: int) -> int:
    return max(2, (players + 1) // 2)


class MayIRules(Rules, frozen=True, kw_only=True, cache_hash=True):
    contracts: Annotated[
        tuple[Contract, ...],
        described("Contracts", "Each hand of the game, as a number of sets and a number of runs."),
    ] = ((2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))
    deal: Annotated[int, number("Cards dealt", "To each player, every hand.", 3, 20)] = 11
    buys: Annotated[int, number("Buys", "How often a player may buy in one hand.", 0, 10)] = 3
    penalty_cards: Annotated[
        int, number("Penalty cards", "Taken from the stock with each buy.", 0, 3)
    ] = 1
    jokers_per_deck: Annotated[int, number("Jokers", "In each deck.", 0, 4)] = 2
    deuces_wild: Annotated[bool, described("Deuces wild", "Every 2 plays as a joker.")] = False
    max_wilds: Annotated[
        int | None,
        number(
            "Wild cards in a meld", "The most in a meld as it is laid. Empty for no limit.", 0, 4
        ),
    ] = None
    joker_swap: Annotated[
        Literal["stays", "to_hand", "none"],
        choice(
            "Swapping a joker",
            "Where a run's joker goes when the real card is put in its place.",
            stays="To an end of that run",
            to_hand="To the player's hand",
            none="No swapping",
        ),
    ] = "stays"
    lay_off_same_turn: Annotated[
        bool, described("Add on at once", "A player may add to melds on the turn of going down.")
    ] = True
    final_discard: Annotated[
        bool, described("Last card is discarded", "Nobody can go out by melding their last card.")
    ] = True
    card_points: Annotated[
        Literal["house", "pips"],
        choice(
            "Low cards count",
            "What a 2 to a 9 costs when left in the hand.",
            house="5 each",
            pips="Their face value",
        ),
    ] = "house"
    restocks: Annotated[
        int, number("Reshuffles", "How often the discards may refill the stock in a hand.", 0, 10)
    ] = 2
    ante: Annotated[int, cents("Ante", "What each player pays into the pot.")] = 50
    hand_prize: Annotated[
        int, cents("Prize for a hand", "Its winner takes this from the pot for each player.")
    ] = 5

    def check(self, players: int) -> None:
        if not 1 <= len(self.contracts) <= _MOST_HANDS:
            raise ValueError(f"contracts must list 1 to {_MOST_HANDS} hands.")
        if self.hand_prize * len(self.contracts) > self.ante:
            raise ValueError(
                f"hand_prize ({self.hand_prize}) for {counted(len(self.contracts), 'hand')} "
                f"would overdraw the pot from an ante of {self.ante}."
            )
        for contract in self.contracts:
            self._check_hand(contract, players)

    def _check_hand(self, contract: Contract, players: int) -> None:
        if min(contract) < 0 or not 1 <= sum(contract) <= _MOST_MELDS:
            raise ValueError(f"Each of contracts must be [sets, runs], 1 to {_MOST_MELDS} in all.")
        bought = self.buys * (1 + self.penalty_cards)
        if self.deal + (max(1, bought) if players == 2 else bought) < self.hand_needed(contract):
            raise ValueError(
                f"With deal {self.deal}, buys {self.buys} and penalty_cards {self.penalty_cards}, "
                f"nobody could hold enough cards for the {in_words(contract)} in contracts."
            )
        left = len(self.pack(players)) - players * self.dealt(contract, players) - 1
        if left < self.least_stock:
            raise ValueError(f"deal ({self.deal}) leaves no stock for {players} players.")

    @property
    def least_stock(self) -> int:
        """Enough for a buy and a draw."""
        return self.penalty_cards + 1

    def hand_needed(self, contract: Contract) -> int:
        """The cards that a player must hold, before drawing, to lay a contract."""
        return cards_in(contract) + self.final_discard - 1

    def dealt(self, contract: Contract, players: int) -> int:
        """Two players cannot buy each other's discards, so they are dealt what they need."""
        return max(self.deal, self.hand_needed(contract)) if players == 2 else self.deal

    def pack(self, players: int) -> Cards:
        return (*PACK, *[JOKER] * self.jokers_per_deck) * decks_for(players)

    def is_wild(self, card: Card) -> bool:
        return card == JOKER or (self.deuces_wild and card[0] == "2")
