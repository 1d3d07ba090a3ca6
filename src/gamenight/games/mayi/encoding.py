"""May I as numbers. Points and the stock are in hundreds."""

from functools import partial

from gamenight.core.cards import JOKER, PACK, RANKS, SUITS, Card
from gamenight.games.mayi.contracts import RUN_SIZES, SET_SIZES, CustomContract
from gamenight.games.mayi.melds import ENDS, LADDER, Meld
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.view import MayIView
from gamenight.games.shared.encoding import Encoding, counts, one_of, seats_from

_CARDS = (*PACK, JOKER)
_NO_MELD = Meld(owner=-1, cards=())


def encoding(rules: MayIRules, players: int) -> Encoding:
    most_melds = players * max(sum(hand.counts) for hand in rules.hands)
    actions = ["take", "draw", "may-i", "pass", "down", *(f"discard {card}" for card in _CARDS)]
    for meld in range(most_melds):
        actions += [move for card in _CARDS for move in _moves_onto(rules, card, meld)]
    return Encoding(actions, partial(_observe, most_melds=most_melds), action_of=_action_of)


def _action_of(move: str) -> str:
    """Lay-downs are too many to number, so `down` is the one that `legal_moves` lists."""
    return "down" if move.startswith("down ") else move


def _moves_onto(rules: MayIRules, card: Card, meld: int) -> list[str]:
    add, swap, wild = f"add {card} {meld}", f"swap {card} {meld}", rules.is_wild(card)
    moves = [add]
    if wild or card[0] == "A":
        moves += [f"{add} {end}" for end in ENDS]
    if not wild and rules.joker_swap != "none":
        moves += [f"{swap} {end}" for end in ENDS] if rules.joker_swap == "stays" else [swap]
    return moves


def _observe(view: MayIView, most_melds: int) -> list[float]:
    seats, claim = seats_from(view, len(view.scores)), view.claim
    numbers = [
        *one_of(view.phase, ("claim", "play")),
        *counts(view.hand, _CARDS),
        *counts(view.pile, _CARDS),
        *one_of(claim.card if claim and view.phase == "claim" else None, _CARDS),
        *view.contract,
        view.hand_number / len(view.rules.contracts),
        view.stock / 100,
        view.restocks_left,
        view.must_buy,
        view.may_add,
        bool(claim and claim.declined),
    ]
    for seat in seats:
        numbers += [view.hand_sizes[seat], view.down[seat], view.buys_left[seat]]
        numbers += [
            view.scores[seat] / 100,
            seat == view.turn,
            seat in (claim.askers if claim else ()),
        ]
        numbers += counts(view.known[seat], _CARDS)
    for meld in (*view.melds, *[_NO_MELD] * (most_melds - len(view.melds))):
        numbers += one_of(meld.owner, seats) + _meld(view.rules, meld)
    return numbers + _beyond_the_usual(view)


def _beyond_the_usual(view: MayIView) -> list[float]:
    """Nothing under plain contracts with no blind bonus, so that their spaces stay as they are."""
    hand, rules = view.hand_rules, view.rules
    numbers: list[float] = [view.bonus / 100] if rules.blind_bonus else []
    if any(isinstance(contract, CustomContract) for contract in rules.contracts):
        numbers += [*counts(hand.sets, SET_SIZES), *counts(hand.runs, RUN_SIZES)]
        numbers.append(hand.final_discard)
    return numbers


def _meld(rules: MayIRules, meld: Meld) -> list[float]:
    run = dict(enumerate(meld.cards, meld.low)) if meld.suit else {}
    return [
        len(meld.cards),
        *one_of(meld.rank, RANKS),
        *one_of(meld.suit, SUITS),
        *counts(run, range(len(LADDER))),
        *counts((place for place in run if rules.is_wild(run[place])), range(len(LADDER))),
    ]
