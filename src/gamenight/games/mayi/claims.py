"""The offer of a discard: the player on turn has first right, and then the nearest asker."""

from msgspec.structs import replace

from gamenight.core.errors import IllegalMove
from gamenight.core.seats import clockwise_from
from gamenight.core.text import counted
from gamenight.games.mayi.state import State
from gamenight.games.mayi.view import Act, Claim


def offer(state: State, thrower: int | None) -> State:
    """Put the top discard on offer, at the start of `state.turn`'s turn."""
    waiting = tuple(
        seat
        for seat in range(len(state.players))
        if seat != state.turn and not _bar_to_buying(state, seat, thrower)
    )
    claim = Claim(state.windows, state.pile[-1], thrower, waiting)
    return replace(state, phase="claim", claim=claim, windows=state.windows + 1)


def to_answer(state: State) -> list[int]:
    claim = _open_claim(state)
    return sorted(claim.waiting if claim.declined else (*claim.waiting, state.turn))


def answer(state: State, seat: int, move: str) -> State:
    claim = _open_claim(state)
    if seat == state.turn:
        if move == "take":
            return _take(state, claim)
        if move != "draw":
            raise IllegalMove("It is your turn: first take the discard, or draw from the stock.")
        state, claim = state.seen(Act(seat, "decline", claim.card)), replace(claim, declined=True)
    elif move in ("may-i", "pass"):
        claim = replace(claim, waiting=tuple(each for each in claim.waiting if each != seat))
        if move == "may-i":
            state = state.seen(Act(seat, "ask", claim.card))
            claim = replace(claim, askers=(*claim.askers, seat))
    else:
        raise IllegalMove("It is not your turn, but you can say 'May I?' for the discard, or pass.")
    return _settle_if_certain(replace(state, claim=claim), claim)


def why_no_answer(state: State, seat: int) -> str:
    """Why a seat that is not awaited cannot ask or pass."""
    claim = state.claim
    if claim and (bar := _bar_to_buying(state, seat, claim.thrower)):
        return bar
    if claim is None or state.phase != "claim" or seat == state.turn:
        return "Just too late: that card is no longer on offer."
    return "You have already asked." if seat in claim.askers else "You have passed on this card."


def _open_claim(state: State) -> Claim:
    assert state.claim is not None
    return state.claim


def _bar_to_buying(state: State, seat: int, thrower: int | None) -> str | None:
    player, allowed = state.players[seat], state.hand_rules.buys
    if seat == thrower:
        return "You cannot ask for your own discard."
    if player.down:
        return "You are down, so you cannot buy."
    if player.buys >= allowed:
        return f"You have no buys left: this hand allows {counted(allowed, 'buy')}."
    return None


def _take(state: State, claim: Claim) -> State:
    state = state.with_player(state.turn, state.player.given(seen=(claim.card,)))
    state = replace(state.seen(Act(state.turn, "take", claim.card)), pile=state.pile[:-1])
    return replace(state, phase="play", claim=replace(claim, waiting=(), taker=state.turn))


def _settle_if_certain(state: State, claim: Claim) -> State:
    if not claim.declined:
        return state
    order = clockwise_from(state.turn, len(state.players))
    nearest = next((seat for seat in order if seat in claim.waiting or seat in claim.askers), None)
    if nearest in claim.waiting:
        return state
    if nearest is not None:
        state = _buy(state, nearest, claim)
    state = state.with_player(state.turn, state.player.given(unseen=state.stock[:1]))
    settled = replace(claim, waiting=(), taker=nearest)
    return replace(state, phase="play", stock=state.stock[1:], claim=settled)


def _buy(state: State, seat: int, claim: Claim) -> State:
    penalty = state.rules.penalty_cards
    buyer = state.players[seat].given(seen=(claim.card,), unseen=state.stock[:penalty])
    state = state.with_player(seat, replace(buyer, buys=buyer.buys + 1))
    state = state.seen(Act(seat, "buy", claim.card))
    return replace(state, pile=state.pile[:-1], stock=state.stock[penalty:])
