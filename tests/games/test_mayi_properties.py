"""What holds at every step of any game of May I."""

from collections import Counter
from functools import cache
from random import Random

import pytest

import gamenight
from tests.secrecy import check_secrecy, steps_of
from tests.support import NAMES

SHORT = {"contracts": [[1, 1], [0, 2], [2, 0]], "restocks": 1}
TABLES = [
    (2, {"contracts": [[2, 0], [0, 3]], "jokers_per_deck": 4}),
    (4, SHORT),
    (8, SHORT),
    (3, SHORT | {"deuces_wild": True, "joker_swap": "to_hand", "final_discard": False}),
    (5, SHORT | {"max_wilds": 1, "lay_off_same_turn": False, "penalty_cards": 3}),
    (4, SHORT | {"jokers_per_deck": 4, "penalty_cards": 0, "buys": 10}),
]
every_table = pytest.mark.parametrize("table", range(len(TABLES)))


@cache
def played(table):
    """Random answers in random order, but melding whenever it can, so that hands are won."""
    players, rules = TABLES[table]
    match, rng = gamenight.new("mayi", NAMES[:players], rules, table), Random(table)
    while match.to_act:
        moves = match.legal_moves(seat := rng.choice(match.to_act))
        melding = [move for move in moves if move.startswith(("down", "add", "swap"))]
        match.play(seat, rng.choice(melding or moves))
    return match.record()


def test_these_games_make_every_kind_of_move():
    verbs = {move.split()[0] for n in range(len(TABLES)) for _, move in played(n)["events"]}
    assert verbs >= {"take", "draw", "may-i", "pass", "down", "add", "swap", "discard", "restock"}


@every_table
def test_no_card_is_lost_or_doubled(table):
    log, steps = steps_of(played(table))
    pack = Counter(log.rules.pack(len(log.players)))
    for state in (step.after for step in steps):
        if state.stock or state.pile or state.melds:
            held = [player.hand for player in state.players]
            laid = [meld.cards for meld in state.melds]
            assert Counter(sum([*held, *laid, state.stock, state.pile], ())) == pack


@every_table
@pytest.mark.slow
def test_hidden_cards_stay_hidden(table):
    check_secrecy(played(table), samples=80)


@every_table
def test_a_card_is_known_only_if_it_was_picked_up_in_sight(table):
    """`disguise` leaves known cards alone, so they are held to the public acts here."""
    for before, _, move, after in steps_of(played(table))[1][1:]:
        in_sight = before.pile[-1:] if before.phase == "claim" else ()
        if move.startswith("swap"):
            in_sight = before.melds[int(move.split()[2])].cards
        for was, now in zip(before.players, after.players, strict=True):
            assert Counter(now.known) - Counter(was.known) <= Counter(in_sight)
