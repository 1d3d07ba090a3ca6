"""May I's options and corners. The house rules' main line is in `cases/mayi.toml`."""

import pytest

import gamenight
from gamenight import IllegalMove
from gamenight.games.mayi.lookups import outcomes
from gamenight.games.mayi.melds import make_melds, make_run
from gamenight.games.mayi.options import MayIRules
from tests.support import NAMES, scripted

ONE_RUN, ONE_SET = {"contracts": [[0, 1]]}, {"contracts": [[1, 0]]}


def dealt(cards, moves="", players=2, **rules):
    """A match in which seat 0 plays first."""
    script = f"first {players - 1}; deal {cards}; {moves}"
    return gamenight.load(scripted("mayi", script, players, rules), seed=0)


def holding(hand, moves="", **rules):
    """Seat 0 has this hand, and has taken the K♦."""
    return dealt(f"{hand} ... / ... / KD / ...", f"0: take; {moves}", **rules)


def refusal(match, seat, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move)
    return str(refused.value)


def draw_and_throw(match):
    seat = match.view(None).turn
    match.play(seat, "draw")
    while match.view(None).phase == "claim":
        match.play(match.to_act[0], "pass")
    match.play(seat, match.legal_moves(seat)[-1])


@pytest.mark.parametrize(
    ("players", "decks"), [(2, 2), (3, 2), (4, 2), (5, 3), (6, 3), (7, 4), (8, 4)]
)
@pytest.mark.parametrize("jokers", [0, 2])
def test_the_pack(players, decks, jokers):
    view = gamenight.new("mayi", NAMES[:players], {"jokers_per_deck": jokers}).view(None)
    assert view.hand_sizes == (11,) * players
    assert view.stock == decks * (52 + jokers) - 11 * players - 1


@pytest.mark.parametrize(("players", "cards", "must_buy"), [(2, 12, False), (3, 11, True)])
def test_three_runs_need_a_buy_or_a_twelfth_card(players, cards, must_buy):
    view = gamenight.new("mayi", NAMES[:players], {"contracts": [[0, 3]]}).view(0)
    assert (len(view.hand), view.must_buy) == (cards, must_buy)


@pytest.mark.parametrize("final_discard", [True, False])
def test_three_runs_from_twelve_cards(final_discard):
    runs = "2H 3H 4H 5H / 2S 3S 4S 5S / 9D TD JD QD"
    deal = "2H 3H 4H 5H 2S 3S 4S 5S 9D TD JD / ... / ... / QD / ..."
    match = dealt(deal, "0: take", 3, contracts=[[0, 3]], final_discard=final_discard)
    assert match.legal_moves(0)[0].startswith("down") != final_discard
    if final_discard:
        assert "must be discarded" in refusal(match, 0, f"down {runs}")
    else:
        match.play(0, f"down {runs}")
        assert match.result().winners == [0]


@pytest.mark.parametrize(
    ("tapped", "laid", "lowest"),
    [
        ("JK 5S 6S 7S", "JK 5S 6S 7S", "4S"),
        ("7S 5S JK 6S", "5S 6S 7S JK", "5S"),
        ("8S JK JK 5S", "5S JK JK 8S", "5S"),
        ("KS JK JK QS", "JK QS KS JK", "JS"),
        ("AS KS QS JK", "JK QS KS AS", "JS"),
        ("JK AS 2S 3S", "AS 2S 3S JK", "AS"),
        ("JK JK JK AS", "JK JK JK AS", "JS"),
        ("JK AS JK JK", "AS JK JK JK", "AS"),
    ],
)
def test_a_run_is_taken_in_any_order(tapped, laid, lowest):
    meld = make_run(MayIRules(), 0, tuple(tapped.split()))
    assert (" ".join(meld.cards), meld.stands_for(0)) == (laid, lowest)


@pytest.mark.parametrize(
    "cards", ["KS AS 2S JK", "5S 5S 6S 7S", "5S 6H 7S 8S", "5S JK JK 9S", "7H 7S 8H", "7H 7S"]
)
def test_what_is_no_meld(cards):
    for rules in (MayIRules(contracts=((1, 0),)), MayIRules(contracts=((0, 1),))):
        with pytest.raises(IllegalMove):
            make_melds(rules, rules.hands[0], 0, [tuple(cards.split())])


def test_a_card_that_fits_two_melds_is_never_guessed():
    match = holding("7H 7S 7D 3H 4H 5H 6H 7H", "0: down 7H 7S 7D / 3H 4H 5H 6H", contracts=[[1, 1]])
    assert {"add 7H 0", "add 7H 1"} <= set(match.legal_moves(0))
    refusal(match, 0, "add 7H")
    match.play(0, "add 7H 0 low")
    assert [len(meld.cards) for meld in match.view(0).melds] == [4, 4]


def test_a_run_holds_fourteen_cards():
    adds = "; ".join(f"0: add {rank}H 0" for rank in "6789TJQK")
    hand = " ".join(f"{rank}H" for rank in "23456789TJQKAA")
    match = holding(f"{hand} JK", f"0: down 2H 3H 4H 5H; {adds}", deal=16, **ONE_RUN)
    assert "both ends" in refusal(match, 0, "add AH 0")
    match.play(0, "add AH 0 high")
    match.play(0, "add AH 0")
    assert "does not fit" in refusal(match, 0, "add JK 0 high")


@pytest.mark.parametrize(
    ("joker_swap", "offered", "run"),
    [
        ("stays", ["swap 6S 0 low", "swap 6S 0 high"], "5S 6S 7S 8S JK"),
        ("to_hand", ["swap 6S 0"], "5S 6S 7S 8S"),
        ("none", [], None),
    ],
)
def test_joker_swap(joker_swap, offered, run):
    match = holding("5S JK 7S 8S 6S", "0: down 5S JK 7S 8S", joker_swap=joker_swap, **ONE_RUN)
    assert [move for move in match.legal_moves(0) if move.startswith("swap")] == offered
    if run is None:
        assert "stay where" in refusal(match, 0, "swap 6S 0 high")
        return
    match.play(0, "swap 6S 0 high")
    assert " ".join(match.view(0).melds[0].cards) == run
    assert ("JK" in match.view(0).hand) == (joker_swap == "to_hand")


@pytest.mark.parametrize("joker_swap", ["stays", "to_hand"])
def test_each_play_on_a_meld_is_foreseen_as_it_turns_out(joker_swap):
    match = holding(
        "5S JK 7S 8S 6S 4S 9S JK", "0: down 5S JK 7S 8S", joker_swap=joker_swap, **ONE_RUN
    )
    foreseen = outcomes(match.view(0))
    assert {"add 4S 0", "add 9S 0", "add JK 0 low", "add JK 0 high"} < foreseen.keys()
    for move, cards in foreseen.items():
        tried = gamenight.load(match.record())
        tried.play(0, move)
        assert tried.view(0).melds[0].cards == cards
    assert outcomes(match.view(1)) == outcomes(match.view(None)) == {}


def test_a_swap_cannot_empty_a_hand():
    match = dealt("5S JK 7S 8S / ... / 6S / ...", "0: take; 0: down 5S JK 7S 8S", deal=4, **ONE_RUN)
    assert match.legal_moves(0) == ["discard 6S"]
    assert "must be discarded" in refusal(match, 0, "swap 6S 0 low")


def test_without_lay_off_same_turn_adding_waits_a_turn():
    match = holding("7H 7S 7D 7H", "0: down 7H 7S 7D", lay_off_same_turn=False, **ONE_SET)
    assert "add 7H 0" not in match.legal_moves(0)
    assert "turn after" in refusal(match, 0, "add 7H 0")
    match.play(0, "discard KD")
    draw_and_throw(match)
    match.play(0, "draw")
    match.play(0, "add 7H 0")
    assert "already down" in refusal(match, 0, "down 2C 3C 4C")


def test_deuces_wild():
    assert "not a set" in refusal(holding("7H 7S 2D", **ONE_SET), 0, "down 7H 7S 2D")
    match = holding("7H 7S 2D 2H 2S", deuces_wild=True, **ONE_SET)
    assert "natural" in refusal(match, 0, "down 2D 2H 2S")
    match.play(0, "down 7H 7S 2D")
    assert "add 2H 0" in match.legal_moves(0)


def test_max_wilds_binds_only_as_a_meld_is_laid():
    match = holding("7H 7S JK JK", max_wilds=1, **ONE_SET)
    assert "1 wild card at most" in refusal(match, 0, "down 7H JK JK")
    match.play(0, "down 7H 7S JK")
    match.play(0, "add JK 0")
    assert match.view(0).melds[0].cards.count("JK") == 2


@pytest.mark.parametrize(("card_points", "points"), [("house", 70), ("pips", 74)])
def test_card_points(card_points, points):
    moves = "0: take; 0: down 7H 7S 7D; 0: discard KD"
    match = dealt(
        "7H 7S 7D / 9C JK AS / KD / ...", moves, deal=3, card_points=card_points, **ONE_SET
    )
    assert match.result().scores == [0, points]


@pytest.mark.parametrize(
    ("penalty", "bought", "drawn"), [(0, "AS", "KH"), (1, "AS KH", "QH"), (2, "AS KH QH", "JH")]
)
def test_penalty_cards_come_before_the_draw(penalty, bought, drawn):
    deal, moves = "... / ... / ... / AS / KH QH JH ...", "0: draw; 1: may-i"
    match = dealt(deal, moves, 3, penalty_cards=penalty)
    assert [" ".join(match.view(seat).fresh) for seat in (1, 0)] == [bought, drawn]
    assert (match.to_act, match.view(None).buys_left) == ([0], (3, 2, 3))


def test_the_card_beneath_a_bought_one_cannot_be_had():
    moves = "0: draw; 1: pass; 2: pass; 0: discard 2C; 1: draw; 2: may-i"
    match = dealt("... / ... / ... / AS / ...", moves, 3)
    assert match.view(None).pile == ("AS",)
    assert "You have your card" in refusal(match, 1, "take")
    assert "too late" in refusal(match, 2, "may-i")


def test_with_no_buys_nobody_is_asked():
    assert dealt("... / ... / ... / AS / ...", players=3, buys=0, **ONE_SET).to_act == [0]


@pytest.mark.parametrize("restocks", [0, 2])
def test_when_the_restocks_run_out_everyone_counts_and_the_prize_stays(restocks):
    match = gamenight.new("mayi", NAMES[:4], {"restocks": restocks}, seed=1)
    while match.view(None).hand_number == 1:
        assert match.view(None).stock >= 2
        draw_and_throw(match)
    events, view = match.record()["events"], match.view(None)
    assert sum(move.startswith("restock") for _, move in events) == restocks
    assert (view.last.out, view.pot, match.result().money) == (None, 200, [-50] * 4)
    assert all(view.scores)
    assert view.dealer == (int(events[0][1].split()[1]) + 1) % 4


def test_a_hand_ends_when_nothing_is_left_to_reshuffle():
    rules = {"deal": 20, "buys": 10, "penalty_cards": 3, "restocks": 10} | ONE_SET
    match = gamenight.new("mayi", NAMES[:4], rules, seed=1)
    while match.to_act:
        moves = match.legal_moves(seat := match.to_act[0])
        match.play(seat, "may-i" if "may-i" in moves else moves[-1])
    view = match.view(None)
    assert (view.last.out, view.restocks_left) == (None, 10)
    assert sum(match.result().money) == 0


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ({"hand_prize": 8}, "hand_prize"),
        ({"buys": 0}, "buys"),
        ({"contracts": []}, "contracts"),
        ({"contracts": [[0, 0]]}, "contracts"),
        ({"contracts": [[-1, 2]]}, "contracts"),
        ({"contracts": [[0, 5]]}, "contracts"),
    ],
)
def test_an_unplayable_mix_is_refused(rules, named):
    with pytest.raises(ValueError, match=named):
        gamenight.new("mayi", NAMES[:4], rules)
