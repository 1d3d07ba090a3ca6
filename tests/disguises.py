"""For each game that `hides_cards`: how to move about the cards that a seat cannot see."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.core.cards import without
from gamenight.games.bridge.hands import in_order, partner


class Disguise(NamedTuple):
    shuffle: Callable
    """From a state, a seat and a `Random`: a state that the seat could not tell from it."""
    reveals: Callable
    """Whether a step turns hidden cards face up, so that its story may differ."""


def _bridge(state, seat, rng):
    """Deal the unplayed cards that a seat cannot see afresh."""
    play, seen = state.play, {seat}
    if play and (play.trick or play.tricks):
        seen.add(partner(play.contract.declarer))
    if seat is not None:
        seen.update(claimer for claimer in state.claimers if claimer % 2 != seat % 2)
    held = play.hands if play else state.dealt
    hidden = [each for each in range(4) if each not in seen]
    pool = [card for each in hidden for card in held[each]]
    rng.shuffle(pool)
    hands, dealt = list(held), list(state.dealt)
    for each in hidden:
        hands[each] = in_order(pool.pop() for _ in held[each])
        dealt[each] = in_order({*dealt[each]} - {*held[each]} | {*hands[each]})
    twin = replace(state.with_deal(tuple(dealt)), phase=state.phase)
    return replace(twin, play=play and replace(play, hands=tuple(hands)))


def _mayi(state, seat, rng):
    """Shuffles the stock together with what the others hold, but for cards picked up in sight."""
    others = {n: player for n, player in enumerate(state.players) if n != seat}
    hidden = [*state.stock, *(c for p in others.values() for c in without(p.hand, p.known))]
    supply, players = iter(rng.sample(hidden, len(hidden))), list(state.players)
    for number, player in others.items():
        unseen = tuple(islice(supply, len(player.hand) - len(player.known)))
        hand = tuple(sorted(player.known + unseen))
        players[number] = replace(player, hand=hand, fresh=unseen[:1])
    return replace(state, players=tuple(players), stock=tuple(supply))


DISGUISES = {
    # Only the end of a deal tells of hidden cards, by way of honours.
    "bridge": Disguise(_bridge, lambda step: step.after.last is not step.before.last),
    "mayi": Disguise(_mayi, lambda step: step.after.card != step.before.card),
}
