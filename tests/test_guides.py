"""What "I'm new" says is true to the rules. A game joins this suite by having a guide."""

from functools import cache
from random import Random

import pytest

import gamenight
from gamenight.core.guide import ANY
from gamenight.games import GAMES, WITH_TABLES
from tests.secrecy import steps_of
from tests.support import NAMES, bot_game, scripted

LONGEST = 140
"""About three lines of a small phone."""

SHORT_MAYI = {"contracts": [[2, 0], [1, 1]]}
TABLES = [
    ("farkle", 2, {"target": 5000}),
    ("farkle", 4, {"target": 4000, "entry": 0, "min_bank": 350, "must_roll_hot_dice": True}),
    ("farkle", 3, {"target": 4000, "three_pairs": 1500, "of_a_kind": "none", "last_round": False}),
    ("qualify", 3, {}),
    ("qualify", 2, {"payoff": "dice", "max_bet": None, "circuits": 3}),
    ("par", 3, {}),
    ("par", 2, {"min_bet": 5, "max_bet": 5}),
    ("mayi", 4, SHORT_MAYI),
    ("mayi", 2, {"contracts": [[0, 2]], "deuces_wild": True, "joker_swap": "to_hand"}),
    ("mayi", 3, SHORT_MAYI | {"lay_off_same_turn": False, "final_discard": False, "buys": 1}),
    ("bridge", 4, {}),
]
each_table = pytest.mark.parametrize("table", range(len(TABLES)), ids=[it[0] for it in TABLES])
MOST_MOVES = 400


@cache
def positions(table, seed=1):
    """Each state of a game in which every fifth move is at random, with its game and players."""
    name, players, rules = TABLES[table]
    match, rng = gamenight.new(name, NAMES[:players], rules, seed), Random(seed)
    casual, wild = (gamenight.bot(name, level, seed) for level in ("casual", "random"))
    for _ in range(MOST_MOVES):
        if match.to_act:
            seat = rng.choice(match.to_act)
            match.play(seat, (wild if rng.random() < 0.2 else casual).choose(match.view(seat)))
    log, steps = steps_of(match.record())
    return log, [step.before for step in steps if step.actor is not None]


def guidance_in(table, seed=1):
    log, states = positions(table, seed)
    for state in states:
        for seat in range(len(log.players)):
            view = log.game.view(state, seat)
            moves = log.game.moves(view)
            yield view, moves, log.spec.guide.at(view, log.players, has_move=bool(moves))


def test_every_game_with_a_table_has_a_guide_and_a_table_here():
    assert all(GAMES[name].guide for name in WITH_TABLES)
    assert {name for name, *_ in TABLES} == set(WITH_TABLES)


@each_table
def test_every_seat_is_always_told_something_that_fits(table):
    for _, moves, said in guidance_in(table):
        now, refusals = said.now, said.refusals
        hooks = (refusals.move, refusals.held, refusals.face, refusals.call, refusals.meld)
        for words in (now, *(each for hook in hooks for each in hook.values())):
            assert 20 < len(words) <= LONGEST, words
            assert words.endswith((".", "!")), words
        assert len(refusals.otherwise) <= LONGEST
        assert moves or refusals.otherwise, "A seat that must wait is told why."


@each_table
def test_a_doubt_is_about_a_legal_move_and_leaves_another(table):
    for _, moves, said in guidance_in(table):
        doubted = {doubt.move for doubt in said.doubts}
        assert doubted <= set(moves)
        outright = {doubt.move for doubt in said.doubts if doubt.followed_by is None}
        assert not moves or outright != set(moves)


def tables_of(*names):
    return pytest.mark.parametrize("table", [n for n, it in enumerate(TABLES) if it[0] in names])


@tables_of("farkle")
def test_farkle_explains_just_the_dice_and_stops_that_the_rules_refuse(table):
    for view, moves, said in guidance_in(table):
        if not moves:
            continue
        kept = {face for move in moves for face in move.split()[1:]}
        assert not kept & set(said.refusals.face)
        assert set(map(str, view.roll)) - kept <= set(said.refusals.face)
        stops = [keep.may_stop for keep in view.keeps] or ["bank" in moves]
        assert ("bank" in said.refusals.move) == (not all(stops))


@tables_of("bridge")
def test_bridge_explains_just_the_cards_and_calls_that_the_rules_refuse(table):
    for view, moves, said in guidance_in(table):
        held = said.refusals.held
        for card in (*view.hand, *(view.dummy or ())):
            assert (card in held or ANY in held) == (f"play {card}" not in moves)
        if moves and view.contract is None:
            assert bool(said.refusals.otherwise) == ("1C" not in moves)
            if "double" not in moves and "redouble" not in moves:
                last = [call for call in view.auction.calls if call != "pass"][-1:]
                why = said.refusals.call["double"]
                assert ("no bid" in why) == (last == [])
                assert "already" not in why or last[0].endswith("double")


@tables_of("mayi")
def test_may_i_gives_the_rules_own_reason(table):
    for view, moves, said in guidance_in(table):
        verbs, refusals = {move.split()[0] for move in moves}, said.refusals
        assert not ("discard" in verbs and refusals.held)
        if ANY in refusals.meld:
            assert ("gone down" in refusals.meld[ANY]) == (not view.down[view.seat])
        if "discard" in verbs:
            assert ("edged in green" in refusals.meld[ANY]) == bool(verbs & {"add", "swap"})
        assert ("Tap Go down" in said.now) == ("down" in verbs)
        if why := refusals.move.get("may-i"):
            assert "may-i" not in verbs
            assert "no buys" not in why or view.buys_left[view.seat] == 0
            assert "own discard" not in why or view.claim.thrower == view.seat
            assert "have asked" not in why or view.seat in view.claim.askers


def doubted_moves(match):
    """Each move of a game that the guide would have asked about, with the state before it."""
    log, steps = steps_of(match.record())
    moves = [step for step in steps if step.actor is not None]
    for step, following in zip(moves, [*moves[1:], None], strict=True):
        for doubt in log.spec.guide.doubts(log.game.view(step.before, step.actor)):
            if doubt.move == step.move and doubt.followed_by in (
                None,
                following and following.move,
            ):
                yield step, doubt


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules"), [(2, {}), (3, {"target": 2000, "entry": 500})])
def test_solved_farkle_is_never_doubted(players, rules):
    GAMES["farkle"].coach.solver.run(GAMES["farkle"].read_rules(rules))
    for seed in range(10):
        assert not list(doubted_moves(bot_game("farkle", ["expert"] * players, rules, seed)))


@pytest.mark.parametrize(
    ("game", "level", "players"),
    [("qualify", "expert", 3), ("par", "expert", 3), ("bridge", "casual", 4)],
)
def test_sound_play_is_never_doubted(game, level, players):
    for seed in range(3):
        assert not list(doubted_moves(bot_game(game, [level] * players, seed=seed)))


@pytest.mark.parametrize("level", ["expert", "random"])
def test_may_i_doubts_a_draw_only_when_the_rules_show_what_the_discard_would_do(level):
    game, draws = GAMES["mayi"].modes["table"], 0
    for seed in range(3):
        for step, doubt in doubted_moves(bot_game("mayi", [level] * 3, SHORT_MAYI, seed)):
            assert level == "random" or step.move == "draw"
            if step.move != "draw":
                continue
            draws += 1
            view = game.view(game.apply(step.before, step.actor, "take"), step.actor)
            verbs = {move.split()[0] for move in game.moves(view)}
            assert ("wild" in doubt.why) <= (view.claim.card in view.wild)
            assert ("go down" in doubt.why) <= ("down" in verbs)
            assert ("you are out" in doubt.why) <= ("add" in verbs and len(view.hand) == 2)
    assert draws or level == "expert"


FARKLE = {"entry": 0}
TWO_SETS = {"contracts": [[2, 0]], "deal": 8}
HEARTS = "first 0; deal N:A4.AKQJ52.K32.A4 KQJ9.43.QJT9.K32 T32.T987.A4.QJT9 8765.6.8765.8765"
IN_FOUR_HEARTS = f"{HEARTS}; 0: 4H; 1: pass; 2: pass; 3: pass"
RICH = "first 0; 0: roll; dice 1 1 1 5 2 3"


def may_i(hand, upcard, moves=""):
    return f"first 1; deal {hand} / ... / {upcard} / 3D ...; {moves}"


@pytest.mark.parametrize(
    ("game", "rules", "script", "asked", "let_be"),
    [
        ("farkle", FARKLE, RICH, ("keep 5", "roll", "Leave points behind?"), "keep 1 1 1 5 > bank"),
        ("farkle", FARKLE, f"{RICH}; 0: keep 1 1 1 5", ("roll", None, "Risk 1,050?"), "bank"),
        (
            "farkle",
            FARKLE,
            "first 0; 0: roll; dice 2 2 2 3 3 3; 0: keep 2 2 2 3 3 3",
            ("bank", None, "Stop with hot dice?"),
            "roll",
        ),
        (
            "farkle",
            FARKLE | {"target": 1000},
            f"{RICH}; 0: keep 1 1 1; 0: bank; 1: roll; dice 1 2 3 4 6 6",
            ("keep 1", "bank", "Stop with 100?"),
            "keep 1 > roll",
        ),
        ("par", {}, "first 0", ("bet 51", None, "Bet that much?"), "bet 50"),
        (
            "mayi",
            TWO_SETS,
            may_i("7H 7S 9D KH QS 4D 2C 5S", "JK"),
            ("draw", None, "Leave the joker?"),
            "take",
        ),
        (
            "mayi",
            TWO_SETS,
            may_i("7H 7S 7D KH KS 4D 2C 5S", "KD"),
            ("draw", None, "Leave the K♦?"),
            "take",
        ),
        (
            "mayi",
            TWO_SETS,
            may_i("7H 7S 7D KH KS 4D 2C 5S", "KD", "0: take"),
            ("discard 2C", None, "Discard without going down?"),
            "down 7D 7H 7S / KD KH KS",
        ),
        ("bridge", {}, HEARTS, ("pass", None, "Pass with 21 points?"), "1H"),
        ("bridge", {}, f"{HEARTS}; 0: pass; 1: pass; 2: pass", ("1C", None, "Bid 1♣?"), "pass"),
        (
            "bridge",
            {},
            f"{IN_FOUR_HEARTS}; 1: play QD; 0: play 4D; 3: play 5D; 0: play KD; 0: play AC",
            ("play KC", None, "Play your king under the ace?"),
            "play 2C",
        ),
    ],
)
def test_a_plain_blunder_is_asked_about(game, rules, script, asked, let_be):
    match = gamenight.load(scripted(game, script, 4 if game == "bridge" else 2, rules), seed=0)
    doubts = GAMES[game].guide.doubts(match.view(match.to_act[0]))
    assert asked in [(doubt.move, doubt.followed_by, doubt.question) for doubt in doubts]
    assert let_be not in [" > ".join(filter(None, (it.move, it.followed_by))) for it in doubts]
