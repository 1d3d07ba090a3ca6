"""The May I and bridge score pads, alone and beside the table games."""

import pytest

import gamenight
from gamenight.core.log import Log
from gamenight.games import GAMES
from gamenight.games.bridge.hands import SEATS, SIDES
from gamenight.games.bridge.scoring import honours_in
from tests.support import bot_game, scripted


def pad(game, script, players=4, rules=None):
    return gamenight.load(scripted(game, script, players, rules, mode="pad"))


def replayed(match):
    """The match's log, and its steps."""
    record = match.record()
    spec = GAMES[record["game"]]
    log = Log(spec, record["mode"], record["players"], spec.read_rules(record["rules"]))
    return log, list(log.replay(record["events"]))


def best_turns(match):
    log, _ = replayed(match)
    return log.game.best_turns(log.state)


def told(match):
    log, steps = replayed(match)
    return log.narrate(steps[-1])


def assert_refused(match, entry, reason):
    before = match.record(), match.view(None)
    with pytest.raises(gamenight.IllegalMove, match=reason):
        match.play(None, entry)
    assert (match.record(), match.view(None)) == before


def test_mayi_says_what_to_deal_and_what_is_at_stake():
    view = pad("mayi", "first 4; hand 0 5 10 15 20", players=5).view(None)
    assert (view.hand_number, view.contract, view.dealer) == (2, (1, 1), 0)
    assert (view.decks, view.dealt, view.needs_buy) == (3, 11, False)
    assert (view.pot, view.scores) == (225, (0, 5, 10, 15, 20))


@pytest.mark.parametrize(
    ("hand", "rules", "dealt", "needs_buy"),
    [
        ("hand 0 5 5", {}, 11, True),
        ("hand 0 5 5", {"final_discard": False}, 11, False),
        ("hand 0 5", {}, 12, False),
    ],
)
def test_mayi_warns_when_the_last_hand_needs_a_buy(hand, rules, dealt, needs_buy):
    view = pad("mayi", "first 0" + f"; {hand}" * 6, hand.count(" "), rules).view(None)
    assert (view.hand_number, view.dealt, view.needs_buy) == (7, dealt, needs_buy)


def test_mayi_prices_each_rank_by_the_house_rules():
    house = pad("mayi", "first 0").view(None).card_points
    assert list(house.values()) == [5] * 8 + [10] * 4 + [15, 50]
    rules = {"card_points": "pips", "jokers_per_deck": 0}
    pips = pad("mayi", "first 0", rules=rules).view(None).card_points
    assert list(pips.values()) == [*range(2, 10), 10, 10, 10, 10, 15]


def test_mayi_counts_buys_afresh_each_hand():
    match = pad("mayi", "first 0; buy 1; buy 2; BUY  1", players=3)
    assert (match.view(None).bought, match.view(None).buys_left) == ((0, 2, 1), (3, 1, 2))
    assert told(match) == ["Bo bought a card, with 1 buy left."]
    match.play(None, "hand 0 35 110")
    assert match.view(None).buys_left == (3, 3, 3)
    assert match.result() == pad("mayi", "first 0; hand 0 35 110", players=3).result()


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("buy 1", "only 3 buys in this hand"),
        ("buy 3", "seats are 0 to 2"),
        ("buy -1", "whole number"),
        ("buy Bo", "whole number"),
        ("buy", "'buy' and a seat"),
        ("hand 0 35", "all 3 players"),
        ("hand 0 0 35", "Only one player can go out"),
        ("hand 0 37 5", "No cards add up to 37"),
        ("hand 0 -5 5", "whole number"),
        ("hand 0 35 5 5", "all 3 players"),
        ("hand 5 35 5 blind", "Nobody went out"),
        ("hand 0 35 5 out 1", "has no cards"),
        ("hand 0 0 5 out 1", "No cards add up to 0"),
        ("adjust 3 5", "no seat 3"),
        ("turn 350", "An entry is 'hand'"),
    ],
)
def test_mayi_refuses(entry, reason):
    assert_refused(pad("mayi", "first 0; buy 1; buy 1; buy 1", players=3), entry, reason)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("hand 0,35,110", "hand 0 35 110"),
        ("hand 35,110,105", "hand 35 110 105"),
        ("hand 0 5,110", "hand 0 5 110"),
        ("Hand 0, 1,050, 35", "hand 0 1050 35"),
        ("hand 1,250 0 2,050", "hand 1250 0 2050"),
        ("adjust 1 -2,500", "adjust 1 -2500"),
    ],
)
def test_mayi_commas_part_figures_or_mark_thousands(typed, written):
    assert pad("mayi", f"first 0; {typed}", players=3).record()["events"][-1] == [None, written]


def test_mayi_adjustments_show_and_count_and_move_nothing():
    match = pad("mayi", "first 0; buy 1; adjust 1 -50", 3, {"contracts": [[2, 0], [1, 1]]})
    view = match.view(None)
    assert (view.hand_number, view.dealer, view.bought) == (1, 0, (0, 1, 0))
    assert told(match) == ["Bo had 50 points taken off."]
    for entry in ("hand 0 20 5", "adjust 2 15", "hand 0 20 5"):
        match.play(None, entry)
    log, steps = replayed(match)
    sheet = log.game.sheet(log.state, log.players)
    assert [row.label for row in sheet.rows] == ["±", "1", "±", "2"]
    assert (sheet.totals, match.result().winners) == ([0, -10, 25], [1])
    views = (log.game.view(state, None) for state in (steps[-2].before, steps[-2].after))
    assert log.spec.commentator("pad", log.players).moment(*views) is None


def test_mayi_tells_of_a_blind_bonus():
    match = pad("mayi", "first 0; hand 35 0 50 blind", 3, {"preset": "shanghai"})
    assert told(match) == [
        "Bo went out blind, with 25 points off.",
        "Hand 1 cost Ann 35 and Cy 50.",
    ]


def test_mayi_cards_may_count_nothing_or_an_odd_amount():
    match = pad("mayi", "first 0", 3, {"joker_points": 0, "ace_points": 11})
    assert_refused(match, "hand 0 0 5", "Say who went out")
    assert_refused(match, "hand 0 17 5", "No cards add up to 17")
    match.play(None, "hand 0 0 27 out 1")
    match.play(None, "hand 0 5 11 out nobody")
    assert match.result().money == [-50, -35, -50]


def test_mayi_takes_a_figure_that_the_form_would_query():
    view = pad("mayi", "first 0; hand 0 995 5", players=3).view(None)
    assert (view.most_likely_points, view.scores[1]) == (270, 995)


def test_mayi_buys_follow_the_house_rules():
    rules = {"buys": 0, "deal": 12}
    assert_refused(pad("mayi", "first 0", rules=rules), "buy 1", "no buying")
    of_two = pad("mayi", "first 1; buy 1", players=2)
    assert_refused(of_two, "buy 0", "first upcard")
    assert_refused(of_two, "buy 1", "first upcard")


@pytest.mark.parametrize("players", [2, 4])
def test_mayi_pad_agrees_with_the_table(players):
    table = bot_game("mayi", ["casual"] * players, seed=3)
    log, steps = replayed(table)
    match = pad("mayi", steps[0].move, players)
    for step in steps[1:]:
        before, after = (log.game.view(state, None) for state in (step.before, step.after))
        if after.last != before.last:
            match.play(None, "hand " + " ".join(map(str, after.last.points)))
        for seat in range(players):
            if after.buys_left[seat] < before.buys_left[seat]:
                match.play(None, f"buy {seat}")
    assert players == 2 or any(move.startswith("buy") for _, move in match.record()["events"])
    assert match.result().over
    assert match.result() == table.result()


def test_bridge_shows_the_dealer_the_games_and_the_part_scores():
    view = pad("bridge", "first 3; deal 4S N 10; deal pass; deal 2H W 9").view(None)
    assert (view.dealer, view.standing.games, view.standing.part_scores) == (2, (1, 0), (0, 60))
    assert (view.honours["S"], view.honours["NT"]) == ((100, 150), (150,))


def test_bridge_tells_of_honours():
    assert told(pad("bridge", "first 0; deal 4SX N 9 honours EW 100")) == [
        "Ann went down 1 in 4♠ doubled.",
        "Bo and Di had 100 for honours.",
        "Bo and Di scored 200.",
    ]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("deal 8S N 10", "contract"),
        ("deal 4S Q 10", "Declarer is N, E, S or W"),
        ("deal 4S N 14", "only 13 tricks"),
        ("deal 4S N ten", "whole number"),
        ("deal 4S N", "not an entry"),
        ("deal 3NT N 9 honours NS 100", "all four aces"),
        ("deal 4S N 10 honours NS 50", "100 or 150"),
        ("deal 4S N 10 honours NE 100", "Honours are a side"),
    ],
)
def test_bridge_refuses(entry, reason):
    assert_refused(pad("bridge", "first 0; deal 1C S 7"), entry, reason)


def test_bridge_neither_offers_nor_takes_honours_that_do_not_count():
    match = pad("bridge", "first 0", rules={"honours": False})
    assert match.view(None).honours == {}
    assert_refused(match, "deal 4S N 10 honours NS 100", "not counted")


@pytest.mark.parametrize(
    ("script", "north_south", "east_west"),
    [
        ("deal pass", None, None),
        ("deal 2S N 9 honours NS 100; deal 1C S 7; deal 3D N 7", 190, 100),
        ("deal 4S N 10; stop", 120, None),
        ("deal 4S N 10; deal 3NT S 9", 800, None),
    ],
)
def test_bridge_best_turn_is_a_sides_best_deal(script, north_south, east_west):
    best = best_turns(pad("bridge", f"first 0; {script}"))
    assert [best.get(seat) for seat in range(4)] == [north_south, east_west] * 2


def entry_for(deal):
    if not (contract := deal.contract):
        return "deal pass"
    bid = f"{contract.level}{contract.strain}{'X' * contract.doubled}"
    entry = f"deal {bid} {SEATS[contract.declarer]} {deal.taken}"
    honours = honours_in(deal.hands, contract.strain)
    return f"{entry} honours {SIDES[honours.side]} {honours.points}" if honours else entry


@pytest.mark.parametrize("seed", [1, 2])
def test_bridge_pad_agrees_with_the_table(seed):
    table = bot_game("bridge", ["casual"] * 4, {"stake": 5}, seed)
    _, steps = replayed(table)
    match = pad("bridge", steps[0].move, rules={"stake": 5})
    for step in steps[1:]:
        if step.after.last != step.before.last:
            match.play(None, entry_for(step.after.last))
    assert match.result().over
    assert match.result() == table.result()
    assert match.view(None).standing == table.view(None).standing
    assert best_turns(match) == best_turns(table) != {}
