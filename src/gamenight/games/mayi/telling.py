"""May I in words: the story that everyone sees, and one seat's view for a terminal."""

from collections.abc import Sequence
from itertools import groupby

from gamenight.core.cards import RANKS, Card, all_shown, shown
from gamenight.core.money import Money
from gamenight.core.text import counted, listed
from gamenight.games.mayi.contracts import a_buy_or_more, last_card_rule
from gamenight.games.mayi.melds import Meld, wild_standing_for
from gamenight.games.mayi.state import State
from gamenight.games.mayi.view import MayIView


def narrate(
    before: State, actor: int | None, move: str, after: State, names: Sequence[str], money: Money
) -> list[str]:
    if actor is None:
        return (
            ["The discards were shuffled into the stock."] if before.pile else _deal(after, names)
        )
    if before.phase == "claim":
        return _claim(actor, move, after, names)
    lines = [f"{names[actor]} {_play(before, actor, move, names)}."]
    if after.card is not before.card:
        lines += after.card.narrate_last_hand(names, money)
    return lines


def _deal(state: State, names: Sequence[str]) -> list[str]:
    card = state.card
    lines = [
        f"{names[card.dealer]} dealt hand {card.hand_number}, for {card.hand_rules.in_words()}, "
        f"and turned up the {shown(state.pile[-1])}."
    ]
    if buys := state.rules.buys_needed(card.hand_rules, len(state.player.hand)):
        needed = a_buy_or_more(buys)
        lines.append(f"This contract takes more cards than were dealt, so everyone needs {needed}.")
    if card.hand_rules.final_discard != state.rules.final_discard:
        lines.append(f"In this hand the last card {last_card_rule(card.hand_rules)}.")
    return lines


def _claim(actor: int, move: str, after: State, names: Sequence[str]) -> list[str]:
    claim = after.claim
    assert claim is not None
    card = shown(claim.card)
    lines = [f"{names[actor]} asked “May I?” for the {card}."] if move == "may-i" else []
    if after.phase == "claim":
        return lines
    if claim.taker is not None:
        losers = listed(names[seat] for seat in claim.askers if seat != claim.taker)
        verb = "took" if claim.taker == after.turn else "bought"
        ahead = f", ahead of {losers}" if losers else ""
        lines.append(f"{names[claim.taker]} {verb} the {card}{ahead}.")
    if claim.taker != after.turn:
        lines.append(f"{names[after.turn]} drew from the stock.")
    return lines


def _play(state: State, actor: int, move: str, names: Sequence[str]) -> str:
    verb, *words = move.split()
    if verb == "down":
        groups = " ".join(words).split("/")
        return f"went down with {listed(all_shown(group.split()) for group in groups)}"
    if verb == "discard":
        return f"threw the {shown(words[0])}"
    meld = state.melds[int(words[1])]
    whose = "their own" if meld.owner == actor else f"{names[meld.owner]}’s"
    if verb == "swap":
        wild = meld.cards[wild_standing_for(state.rules, meld, words[0]) or 0]
        return f"swapped the {shown(words[0])} for the {shown(wild)} in {whose} run"
    return f"added the {shown(words[0])} to {whose} {'set' if meld.rank else 'run'}"


def describe(view: MayIView, names: Sequence[str], money: Money) -> list[str]:
    """The whole table as a turn starts. Out of turn and within one, only what the choice needs."""
    on_offer = view.claim.card if view.phase == "claim" and view.claim else None
    asked = on_offer is not None and view.seat not in (None, view.turn)
    mid_turn = (view.phase, view.seat) == ("play", view.turn)
    lines = [] if asked or mid_turn else _table(view, names, money)
    if not asked:
        lines += [
            f"Meld {number}, {names[meld.owner]}: {_meld(view, meld)}"
            for number, meld in enumerate(view.melds)
        ]
    if view.seat is not None:
        aim = "you are down" if view.down[view.seat] else f"for {view.hand_rules.in_words()}"
        lines.append(f"Your hand ({aim}): {_hand(view)}")
    if view.must_buy:
        needed = a_buy_or_more(view.buys_needed)
        lines.append(f"You need {needed} to have enough cards for this contract.")
    if on_offer and asked and view.seat is not None:
        extra = view.rules.penalty_cards
        price = f" with {counted(extra, 'extra card')}" if extra else ""
        left = counted(view.buys_left[view.seat], "buy")
        lines.append(f"Buy the {shown(on_offer)}{price}? You have {left} left.")
    elif on_offer:
        lines.append(f"On offer: the {shown(on_offer)}. The stock has {view.stock}.")
    elif view.fresh:
        lines.append(f"New: {all_shown(view.fresh)}")
    return lines


def _table(view: MayIView, names: Sequence[str], money: Money) -> list[str]:
    hands = len(view.rules.contracts)
    pot = f" Pot {money(view.pot)}." if money.shown and view.rules.ante else ""
    lines = [f"Hand {view.hand_number} of {hands}: {view.hand_rules.in_words()}.{pot}"]
    for seat, name in enumerate(names):
        standing = "down" if view.down[seat] else f"{counted(view.buys_left[seat], 'buy')} left"
        cards = counted(view.hand_sizes[seat], "card")
        lines.append(f"  {name}: {view.scores[seat]} points, {cards}, {standing}")
    return lines


def _meld(view: MayIView, meld: Meld) -> str:
    """A wild card in a run says what it stands for."""
    return " ".join(
        f"{shown(card)}({shown(natural)})"
        if view.rules.is_wild(card) and (natural := meld.stands_for(index))
        else shown(card)
        for index, card in enumerate(meld.cards)
    )


def _hand(view: MayIView) -> str:
    """In suits when the contract has a run, and otherwise by rank. Wild cards come last."""

    def group(card: Card) -> tuple[bool, str]:
        return card in view.wild, card[1] if view.contract[1] and card not in view.wild else ""

    cards = sorted(view.hand, key=lambda card: (group(card), RANKS.index(card[0])))
    return " | ".join(all_shown(each) for _, each in groupby(cards, group))
