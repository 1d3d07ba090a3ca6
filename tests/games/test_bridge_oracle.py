"""Random deals, bid and played at random, side by side with OpenSpiel's bridge."""

from itertools import product
from random import Random

import pytest

import gamenight
from gamenight.core.cards import RANKS, SUITS
from gamenight.games.bridge.auction import BIDS
from gamenight.games.bridge.hands import in_order, write_deal
from gamenight.games.bridge.scoring import duplicate_score
from tests.support import scripted

pytestmark = pytest.mark.slow

pyspiel = pytest.importorskip("pyspiel")

CARDS = [rank + suit for rank in RANKS for suit in SUITS]
MOVES = [*(f"play {card}" for card in CARDS), "pass", "double", "redouble", *BIDS]
"""By OpenSpiel's action number."""
DEALS_EACH = 150


def random_move(moves, rng):
    """Calls lean low, and to doubles, so that made contracts of every kind come up."""
    if "pass" not in moves:
        return rng.choice(moves)
    if "redouble" in moves and rng.random() < 0.4:
        return "redouble"
    return "pass" if rng.random() < 0.6 else rng.choice(moves[: rng.choice([2, 2, 6, 12, 38])])


def test_calls_cards_declarer_and_score_agree():
    outcomes = set().union(*map(compare_deals, product((False, True), repeat=2)))
    assert outcomes == set(product((0, 1, 2), (False, True), (False, True)))


def compare_deals(vulnerable):
    """What came up, as (doubled, vulnerable, made)."""
    options = {"dealer_vul": vulnerable[0], "non_dealer_vul": vulnerable[1]}
    game = pyspiel.load_game("bridge", {"use_double_dummy_result": False, **options})
    rng, outcomes = Random(str(vulnerable)), set()
    for _ in range(DEALS_EACH):
        theirs, pack = game.new_initial_state(), rng.sample(CARDS, len(CARDS))
        for card in pack:
            theirs.apply_action(CARDS.index(card))
        deal = write_deal([in_order(pack[seat::4]) for seat in range(4)])
        ours = gamenight.load(scripted("bridge", f"first 0; deal {deal}", 4), seed=0)
        while not theirs.is_terminal():
            # OpenSpiel too has declarer act for dummy, so this also compares declarers.
            seat = theirs.current_player()
            assert ours.to_act == [seat]
            moves = ours.legal_moves(seat)
            assert sorted(moves) == sorted(MOVES[action] for action in theirs.legal_actions())
            move = random_move(moves, rng)
            ours.play(seat, move)
            theirs.apply_action(MOVES.index(move))
        last = ours.view(None).last
        if contract := last.contract:
            side = contract.declarer % 2
            score = duplicate_score(contract, last.taken, vulnerable=vulnerable[side])
            assert theirs.returns()[side] == score
            outcomes.add((contract.doubled, vulnerable[side], score > 0))
        else:
            assert theirs.returns() == [0] * 4
    return outcomes
