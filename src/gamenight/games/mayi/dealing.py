"""The start and the end of a hand, and refilling the stock in between."""

from collections import Counter

from msgspec.structs import replace

from gamenight.core.cards import Cards, read_cards
from gamenight.core.chance import Below, Chance, shuffled
from gamenight.core.errors import IllegalMove
from gamenight.core.text import counted
from gamenight.games.mayi.claims import offer
from gamenight.games.mayi.options import decks_for
from gamenight.games.mayi.scoring import hand_points
from gamenight.games.mayi.state import Player, State
from gamenight.games.mayi.view import HandEnd


def shuffle_needed(state: State) -> Chance:
    """A deal between hands, and a restock within one."""
    number, players = state.card.hand_number, len(state.players)
    size = state.hand_rules.dealt(players)

    def deal(below: Below) -> str:
        cards = shuffled(state.rules.pack(players), below)
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(players)]
        upcard, *stock = cards[players * size :]
        return "deal " + " / ".join(map(" ".join, [*hands, [upcard], stock]))

    def restock(below: Below) -> str:
        return "restock " + " ".join(shuffled(sorted(_to_reshuffle(state)), below))

    if state.pile:
        return Chance(f"restock {number} {state.restocks}", restock)
    return Chance(f"deal {number}", deal)


def apply_shuffle(state: State, move: str) -> State:
    verb, _, cards = move.partition(" ")
    wanted = "restock" if state.pile else "deal"
    if verb != wanted:
        raise IllegalMove(f"A {wanted} must come next.")
    if state.pile:
        return _restock(state, read_cards(cards.split()))
    return _deal(state, [read_cards(part.split()) for part in cards.split("/")])


def after_discard(state: State) -> State:
    """Pass the turn on, unless the hand is over."""
    if not state.player.hand:
        return end_hand(state)
    thrower, least = state.turn, state.rules.least_stock
    state = replace(state, turn=(thrower + 1) % len(state.players), just_down=False)
    if len(state.stock) >= least:
        return offer(state, thrower)
    if state.restocks == state.rules.restocks or len(_to_reshuffle(state)) < least:
        return end_hand(state)
    return replace(state, phase="shuffle", claim=None)


def end_hand(state: State) -> State:
    hands = tuple(player.hand for player in state.players)
    out = hands.index(()) if () in hands else None
    prize = 0 if out is None else state.card.prize
    blind = out is not None and state.just_down
    card = state.card.with_hand(
        (hand_points(state.rules, hand) for hand in hands), out, blind=blind
    )
    points = card.hands[-1].points
    last = HandEnd(state.card.hand_number, hands, state.melds, points, out, blind, prize)
    if card.over:
        return replace(state, card=card, phase="over", claim=None, last=last)
    return State(card, (Player(),) * len(hands), windows=state.windows, last=last)


def _to_reshuffle(state: State) -> Cards:
    return (*state.stock, *state.pile[:-1])


def _deal(state: State, parts: list[Cards]) -> State:
    players = len(state.players)
    size = state.hand_rules.dealt(players)
    if [len(part) for part in parts[:-1]] != [size] * players + [1]:
        raise IllegalMove(f"A deal is {players} hands of {size}, the upcard, and the stock.")
    if Counter(sum(parts, ())) != Counter(state.rules.pack(players)):
        jokers = counted(state.rules.jokers_per_deck, "joker")
        raise IllegalMove(f"A deal is exactly {decks_for(players)} decks, each with {jokers}.")
    *hands, upcard, stock = parts
    dealt = tuple(Player(tuple(sorted(hand))) for hand in hands)
    turn = (state.card.dealer + 1) % players
    return offer(replace(state, players=dealt, turn=turn, pile=upcard, stock=stock), None)


def _restock(state: State, stock: Cards) -> State:
    if Counter(stock) != Counter(_to_reshuffle(state)):
        raise IllegalMove("A restock is what was left of the stock and all discards but the top.")
    state = replace(state, stock=stock, pile=state.pile[-1:], restocks=state.restocks + 1)
    return offer(state, thrower=(state.turn - 1) % len(state.players))
