"""What the player on turn does after drawing: go down, add, swap and discard."""

from msgspec.structs import replace

from gamenight.core.cards import Card, Cards, read_card, read_cards, shown
from gamenight.core.errors import IllegalMove
from gamenight.core.notation import whole_number
from gamenight.core.seats import with_seat
from gamenight.core.text import quoted
from gamenight.games.mayi.dealing import after_discard, end_hand
from gamenight.games.mayi.finder import best_lay_down
from gamenight.games.mayi.melds import ENDS, End, Meld, make_melds, ways_to_add, wild_standing_for
from gamenight.games.mayi.state import Player, State
from gamenight.games.mayi.view import Act, MayIView


def play(state: State, move: str) -> State:
    match move.split():
        case ["discard", card]:
            return _discard(state, read_card(card))
        case ["down", *cards]:
            return _go_down(
                state, [read_cards(part.split()) for part in " ".join(cards).split("/")]
            )
        case ["add" | "swap" as verb, card, number, *end] if len(end) < 2:
            action = _add if verb == "add" else _swap
            return action(state, read_card(card), _meld_number(state, number), _read_end(end))
        case ["take" | "draw" | "may-i" | "pass"]:
            raise IllegalMove("You have your card for this turn. Meld if you can, then discard.")
    raise IllegalMove(
        f"{quoted(move)} is not a move here. Try 'discard 7H', 'down 7H 7S JK / …' or 'add 7D 0'."
    )


def moves_in_play(view: MayIView) -> list[str]:
    rules, distinct = view.rules, list(dict.fromkeys(view.hand))
    assert view.seat is not None
    moves = []
    if not view.down[view.seat] and len(view.hand) > view.hand_rules.needed:
        melds = best_lay_down(rules, view.hand, view.hand_rules)
        moves += [f"down {' / '.join(map(' '.join, melds))}"] if melds else []
    if view.may_add:
        for card in view.playable:
            for number, meld in enumerate(view.melds):
                moves += _moves_onto(view, card, number, meld)
    return moves + [f"discard {card}" for card in distinct]


def _moves_onto(view: MayIView, card: Card, number: int, meld: Meld) -> list[str]:
    rules = view.rules
    can_spare = len(view.hand) > view.hand_rules.final_discard
    ends = ways_to_add(rules, meld, card) if can_spare else []
    moves = [f"add {card} {number}" + (f" {end}" if len(ends) > 1 else "") for end in ends]
    if wild_standing_for(rules, meld, card) is not None:
        if rules.joker_swap == "to_hand":
            moves.append(f"swap {card} {number}")
        elif rules.joker_swap == "stays" and can_spare:
            moves += [f"swap {card} {number} {end}" for end in meld.open_ends()]
    return moves


def _discard(state: State, card: Card) -> State:
    state = state.with_player(state.turn, replace(state.player.less((card,)), fresh=()))
    state = replace(state.seen(Act(state.turn, "discard", card)), pile=(*state.pile, card))
    return after_discard(state)


def _go_down(state: State, groups: list[Cards]) -> State:
    if state.player.down:
        raise IllegalMove("You are already down. Add to the melds on the table instead.")
    player = state.player.less(sum(groups, ()))
    melds = make_melds(state.rules, state.hand_rules, state.turn, groups)
    state = replace(state, melds=(*state.melds, *melds), just_down=True)
    return _after_melding(state, replace(player, down=True))


def _add(state: State, card: Card, number: int, end: End | None) -> State:
    player, meld = state.player.less((card,)), state.melds[number]
    ends = ways_to_add(state.rules, meld, card)
    if not ends:
        raise IllegalMove(f"The {shown(card)} does not fit that {'set' if meld.rank else 'run'}.")
    if end is None and len(ends) > 1:
        raise IllegalMove(f"The {shown(card)} fits both ends of that run. Say low or high.")
    if end and meld.suit and end not in ends:
        raise IllegalMove(f"The {shown(card)} does not fit the {end} end of that run.")
    return _after_melding(_with_meld(state, number, meld.added(card, end or ends[0])), player)


def _swap(state: State, card: Card, number: int, end: End | None) -> State:
    player, meld = state.player.less((card,)), state.melds[number]
    if state.rules.joker_swap == "none":
        raise IllegalMove("At this table, jokers stay where they are laid.")
    if meld.rank:
        raise IllegalMove("A joker in a set stays there. Only a run's joker can be swapped.")
    index = wild_standing_for(state.rules, meld, card)
    if index is None:
        raise IllegalMove(f"No joker in that run stands for the {shown(card)}.")
    joker, meld = meld.cards[index], meld.replaced(index, card)
    if state.rules.joker_swap == "to_hand":
        return _after_melding(_with_meld(state, number, meld), player.given(seen=(joker,)))
    if end is None:
        raise IllegalMove("Say which end of the run the joker moves to: low or high.")
    if end not in meld.open_ends():
        raise IllegalMove(f"There is no room for the joker at the {end} end of that run.")
    return _after_melding(_with_meld(state, number, meld.added(joker, end)), player)


def _meld_number(state: State, word: str) -> int:
    """The meld that a move names, for a player who may play on it."""
    if not state.player.down:
        raise IllegalMove("Go down with your contract before you play on any meld.")
    if not state.may_add:
        raise IllegalMove("At this table you play on melds from the turn after you go down.")
    number = whole_number(word, "A meld's number")
    if number >= len(state.melds):
        raise IllegalMove(f"The melds are numbered 0 to {len(state.melds) - 1}.")
    return number


def _read_end(words: list[str]) -> End | None:
    for end in ENDS:
        if words == [end]:
            return end
    if words:
        raise IllegalMove(f"A run's end is low or high, not {quoted(words[0])}.")
    return None


def _with_meld(state: State, number: int, meld: Meld) -> State:
    return replace(state, melds=with_seat(state.melds, number, meld))


def _after_melding(state: State, player: Player) -> State:
    if not player.hand and state.hand_rules.final_discard:
        raise IllegalMove("Keep a card to throw: the last card must be discarded.")
    state = state.with_player(state.turn, player)
    return state if player.hand else end_hand(state)
