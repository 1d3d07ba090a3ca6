"""May I's house rules, and the numbers that follow from them."""

from functools import lru_cache
from typing import Annotated, Literal

from gamenight.core.cards import JOKER, PACK, Card, Cards
from gamenight.core.options import Rules, cents, choice, described, number
from gamenight.core.text import counted
from gamenight.games.mayi.contracts import (
    RUN_SIZE,
    RUN_SIZES,
    SET_SIZE,
    SET_SIZES,
    Counts,
    CustomContract,
    HandRules,
)

_MOST_HANDS, _MOST_MELDS = 30, 6
_DEALS, _BUYS = range(3, 21), range(11)
_USUAL_DEAL, _USUAL_BUYS = 11, 3


def decks_for(players: int) -> int:
    return max(2, (players + 1) // 2)


class MayIRules(Rules, frozen=True, kw_only=True, cache_hash=True):
    contracts: Annotated[
        tuple[Counts | CustomContract, ...],
        described("Contracts", "The sets and runs that each hand of the game asks for."),
    ] = ((2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))
    deal: Annotated[
        int,
        number("Cards dealt", "To each player, unless a hand has its own.", _DEALS[0], _DEALS[-1]),
    ] = _USUAL_DEAL
    buys: Annotated[
        int, number("Buys", "How often a player may buy in one hand.", 0, _BUYS[-1])
    ] = _USUAL_BUYS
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
    wilds_may_outnumber: Annotated[
        bool,
        described("Mostly wild melds", "More than half of a meld may be wild as it is laid."),
    ] = True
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
    joker_points: Annotated[
        int, number("A joker counts", "What it costs when left in the hand.", 0, 500)
    ] = 50
    ace_points: Annotated[
        int, number("An ace counts", "What it costs when left in the hand.", 0, 500)
    ] = 15
    out_bonus: Annotated[
        int, number("Bonus for going out", "Taken off the score of whoever goes out.", 0, 500)
    ] = 0
    blind_bonus: Annotated[
        int,
        number(
            "Bonus for going out blind",
            "Taken off as well, if they went down on that same turn.",
            0,
            500,
        ),
    ] = 0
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
        for place, contract in enumerate(self.contracts, 1):
            if wanted := _wanted_instead(contract):
                raise ValueError(f"In hand {place} of contracts, {wanted}.")
        for place, hand in enumerate(self.hands, 1):
            self._check_hand(place, hand, players)

    def _check_hand(self, place: int, hand: HandRules, players: int) -> None:
        bought = hand.buys * (1 + self.penalty_cards)
        if hand.deal + (max(1, bought) if players == 2 else bought) < hand.needed:
            raise ValueError(
                f"With deal {hand.deal}, buys {hand.buys} and penalty_cards {self.penalty_cards}, "
                f"nobody could hold enough cards for the {hand.in_words()} in hand {place} of "
                "contracts."
            )
        if len(self.pack(players)) - players * hand.dealt(players) - 1 < self.least_stock:
            raise ValueError(
                f"A deal of {hand.dealt(players)}, in hand {place} of contracts, leaves no stock "
                f"for {players} players."
            )

    def warnings(self) -> list[str]:
        custom = [each for each in self.contracts if isinstance(each, CustomContract)]
        found = [
            f"Every hand in contracts has its own {key}, so {key} ({value}) changes nothing."
            for key, value, usual in (
                ("deal", self.deal, _USUAL_DEAL),
                ("buys", self.buys, _USUAL_BUYS),
            )
            if value != usual
            and sum(getattr(each, key) is not None for each in custom) == len(self.contracts)
        ]
        if self.blind_bonus and not self.lay_off_same_turn:
            found.append(
                "Without lay_off_same_turn, blind_bonus is earned only when the contract itself "
                "takes a player’s whole hand."
            )
        return found

    @property
    def hands(self) -> tuple[HandRules, ...]:
        """Each of `contracts`, with the table's options wherever it gives none of its own."""
        return _hands(self)

    @property
    def least_stock(self) -> int:
        """Enough for a buy and a draw."""
        return self.penalty_cards + 1

    @property
    def limits_wilds(self) -> bool:
        return self.max_wilds is not None or not self.wilds_may_outnumber

    def most_wilds(self, length: int) -> int:
        """In a meld of this length as it is laid."""
        most = length - 1 if self.wilds_may_outnumber else length // 2
        return most if self.max_wilds is None else min(most, self.max_wilds)

    def buys_needed(self, hand: HandRules, cards: int) -> int:
        """To lay the contract, by a player who holds so many cards before drawing."""
        return max(0, -((cards - hand.needed) // (1 + self.penalty_cards)))

    def bonus(self, *, blind: bool) -> int:
        """For going out, which is `blind` on the turn of going down."""
        return self.out_bonus + self.blind_bonus * blind

    def pack(self, players: int) -> Cards:
        return (*PACK, *[JOKER] * self.jokers_per_deck) * decks_for(players)

    def is_wild(self, card: Card) -> bool:
        return card == JOKER or (self.deuces_wild and card[0] == "2")


def _wanted_instead(contract: Counts | CustomContract) -> str | None:
    counts = contract if isinstance(contract, tuple) else (len(contract.sets), len(contract.runs))
    if min(counts) < 0 or not 1 <= sum(counts) <= _MOST_MELDS:
        return f"there must be 1 to {_MOST_MELDS} sets and runs in all"
    if isinstance(contract, tuple):
        return None
    for what, values, allowed in (
        ("a set’s length", contract.sets, SET_SIZES),
        ("a run’s length", contract.runs, RUN_SIZES),
        ("deal", [contract.deal], _DEALS),
        ("buys", [contract.buys], _BUYS),
    ):
        if any(value is not None and value not in allowed for value in values):
            return f"{what} must be from {allowed[0]} to {allowed[-1]}"
    return None


@lru_cache(maxsize=64)
def _hands(rules: MayIRules) -> tuple[HandRules, ...]:
    def played(own: Counts | CustomContract) -> HandRules:
        if isinstance(own, tuple):
            own = CustomContract(sets=(SET_SIZE,) * own[0], runs=(RUN_SIZE,) * own[1])
        return HandRules(
            own.sets,
            own.runs,
            rules.deal if own.deal is None else own.deal,
            rules.buys if own.buys is None else own.buys,
            rules.final_discard if own.final_discard is None else own.final_discard,
        )

    return tuple(map(played, rules.contracts))
