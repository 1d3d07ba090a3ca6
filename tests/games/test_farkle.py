from functools import cache
from itertools import combinations, combinations_with_replacement, permutations

import pytest

import gamenight
from gamenight.core.dice import FACES
from gamenight.core.options import write_rules
from gamenight.games.farkle import FARKLE
from gamenight.games.farkle.outcomes import outcomes
from gamenight.games.farkle.presets import PRESETS
from gamenight.games.farkle.scoring import Cup, keeps
from gamenight.games.farkle.turn_plans import best_chance, best_points
from tests.support import bot_game, scripted

PLAIN = {"dice": 6, "short_straight": 0, "full_house": 0, "no_score": 0}
PLAIN |= {"add_to_triple": False, "piggyback": False}


def table(script, **rules):
    return gamenight.load(scripted("farkle", f"first 0; {script}", rules=rules), seed=0)


def pad(turns, players=2, **rules):
    script = "; ".join(["first 0", *(f"turn {points}" for points in turns)])
    return gamenight.load(scripted("farkle", script, players, rules, "pad")).result()


def turn(seat, dice, keep):
    return f"{seat}: roll; dice {dice}; {seat}: keep {keep}; {seat}: bank"


def combinations_worth(rules):
    """Every single combination, written out from the rule page."""
    worth = [((1,), 100), ((5,), 50), (FACES, rules.straight)]
    for face in FACES:
        triple = rules.three_ones if face == 1 else face * 100
        larger = {
            "double": (triple * 2, triple * 4, triple * 8),
            "add": (triple * 2, triple * 3, triple * 4),
            "fixed": (1000, 2000, 3000),
            "none": (),
        }[rules.of_a_kind]
        worth += [((face,) * count, points) for count, points in enumerate((triple, *larger), 3)]
    worth += [(FACES[:5], rules.short_straight), (FACES[1:], rules.short_straight)]
    for face, pair in permutations(FACES, 2) if rules.full_house else ():
        triple = max(rules.three_ones, 300) if face == 1 else face * 100
        worth += [(tuple(sorted([face] * 3 + [pair] * 2)), triple + rules.full_house)]
    for a, b in combinations(FACES, 2):
        worth += [((a, a, a, b, b, b), rules.two_triplets)]
        worth += [((a, a, b, b, c, c), rules.three_pairs) for c in FACES if c > b]
        worth += [((a, a, x, x, b, b), rules.four_and_pair) for x in (a, b)]
    return {dice: points for dice, points in worth if points}


@pytest.mark.parametrize(
    "given",
    [
        *({"preset": name} for name in PRESETS),
        {"of_a_kind": "add", "three_ones": 0, "three_pairs": 50, "two_triplets": 600},
        {"short_straight": 750, "full_house": 100, "straight": 800, "three_ones": 0},
        {"dice": 5, "full_house": 250, "no_score": 300},
    ],
)
@pytest.mark.slow
def test_scoring_agrees_with_brute_force(given):
    rules = FARKLE.read_rules(given)
    worth = combinations_worth(rules)

    @cache
    def best(dice):
        splits = [worth.get(dice, 0)]
        for size in range(1, len(dice)):
            for places in combinations(range(len(dice)), size):
                some = best(tuple(die for n, die in enumerate(dice) if n in places))
                rest = best(tuple(die for n, die in enumerate(dice) if n not in places))
                splits.append(some + rest if some and rest else 0)
        return max(splits)

    for count in range(1, rules.dice + 1):
        for roll in combinations_with_replacement(FACES, count):
            parts = {part for size in range(count) for part in combinations(roll, size + 1)}
            scoring = {part: best(part) for part in parts if best(part)}
            nothing = {roll: rules.no_score} if rules.no_score and count == rules.dice else {}
            assert dict(keeps(rules, roll)) == (scoring or nothing)


@pytest.mark.parametrize(
    ("preset", "mean", "chance"), [("house", 528.2013, 0.290494), ("simple", 446.5714, 0.250145)]
)
@pytest.mark.slow
def test_known_figures(preset, mean, chance):
    rules = PRESETS[preset]
    assert best_points(rules).rolling(Cup(6), 0) == pytest.approx(mean, abs=5e-5)
    assert best_chance(rules).rolling(Cup(6), 1000) == pytest.approx(chance, abs=5e-7)
    farkles = [outcomes(rules)[Cup(dice)].farkle for dice in range(1, 7)]
    assert farkles == pytest.approx([2 / 3, 4 / 9, 5 / 18, 17 / 108, 25 / 324, 5 / 162])


@pytest.mark.parametrize(
    ("preset", "values"),
    [
        ("house", (1000, 0, 1000, "double", True, 2500, 0, 0, 0, True, False, 0)),
        ("simple", (0, 0, 1000, "none", False, 0, 0, 0, 0, False, False, 0)),
        ("boxed", (500, 0, 300, "fixed", False, 1500, 1500, 2500, 1500, True, False, 0)),
    ],
)
def test_presets(preset, values):
    written = gamenight.new("farkle", ["Ann", "Bo"], {"preset": preset}).record()["rules"]
    assert [written.pop(key) for key in ("target", "ante", "first_by")] == [10_000, 25, "lot"]
    assert {key: written.pop(key) for key in PLAIN} == PLAIN
    assert tuple(written.values()) == values


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        (
            "online",
            "entry=0 min_bank=300 of_a_kind=add straight=1500 three_pairs=750 "
            "three_farkles_penalty=500 last_round=False six_of_a_kind_wins=False",
        ),
        (
            "zilch",
            "entry=0 min_bank=300 straight=1500 three_pairs=1500 four_and_pair=1500 "
            "no_score=500 three_farkles_penalty=500 six_of_a_kind_wins=False",
        ),
        ("five_dice", "dice=5 entry=500 straight=0 short_straight=1500 six_of_a_kind_wins=False"),
        ("high_stakes", "piggyback=True"),
    ],
)
def test_other_families_presets(preset, changes):
    base = write_rules(PRESETS["boxed" if preset == "high_stakes" else "house"])
    written = write_rules(PRESETS[preset]).items()
    assert {f"{key}={value}" for key, value in written if value != base[key]} == {*changes.split()}


@pytest.mark.parametrize(
    ("rules", "dice", "points"),
    [
        ({"three_ones": 0}, "1 1 1", 300),
        ({"of_a_kind": "add"}, "4 4 4 4 4", 1200),
        ({"of_a_kind": "fixed"}, "1 1 1 1", 1100),
        ({"of_a_kind": "none"}, "5 5 5 5", 550),
        ({"six_of_a_kind_wins": False}, "3 3 3 3 3 3", 2400),
        ({"straight": 1200}, "1 2 3 4 5 6", 1200),
        ({"three_pairs": 750}, "2 2 3 3 4 4", 750),
        ({"two_triplets": 900}, "1 1 1 2 2 2", 1200),
        ({"four_and_pair": 1500}, "2 2 2 2 3 3", 1500),
    ],
)
def test_scoring_options(rules, dice, points):
    roll = f"{dice} 2 3 6"[:11]
    assert table(turn(0, roll, dice), entry=0, **rules).result().scores == [points, 0]


def test_min_bank_holds_on_every_turn():
    assert pad([1000, 0, 300], min_bank=300).scores == [1300, 0]
    with pytest.raises(gamenight.IllegalMove, match="at least 300"):
        pad([1000, 0, 250], min_bank=300)


@pytest.mark.parametrize(("must", "moves"), [(True, ["roll"]), (False, ["roll", "bank"])])
def test_hot_dice(must, moves):
    match = table("0: roll; dice 1 2 3 4 5 6; 0: keep 6 5 4 3 2 1", must_roll_hot_dice=must)
    assert match.legal_moves(0) == moves
    assert match.view(0).dice_left == 6


@pytest.mark.parametrize(
    ("own", "total"),
    [([0, 0], 0), ([0, 0, 0], -500), ([0] * 5, -500), ([0] * 6, -1000), ([0, 0, 50, 0, 0], 50)],
)
def test_three_farkles_in_a_row(own, total):
    turns = [points for mine in own for points in (mine, 50)]
    assert pad(turns, entry=0, three_farkles_penalty=500).scores[0] == total


def test_without_a_last_round_the_target_wins_and_takes_the_antes():
    result = pad([0, 2000], 3, target=2000, last_round=False, ante=10)
    assert (result.winners, result.money) == ([1], [-10, 20, -10])


def test_a_last_round_of_farkles_ends():
    assert not pad([0, 10_000, 0], 3).over
    assert pad([0, 10_000, 0, 0], 3).winners == [1]


def test_six_of_a_kind_wins_in_the_last_round():
    script = turn(0, "1 1 1 2 3 4", "1 1 1") + "; 1: roll; dice 2 2 2 2 2 2"
    result = table(script, target=1000).result()
    assert (result.winners, result.scores) == ([1], [1000, 0])


@pytest.mark.parametrize(
    ("better", "worse", "games"), [("casual", "random", 30), ("expert", "casual", 400)]
)
@pytest.mark.slow
def test_the_better_bot_wins_more(better, worse, games):
    rules = {"target": 3000}
    results = [bot_game("farkle", [better, worse], rules, seed).result() for seed in range(games)]
    assert sum(result.winners == [0] for result in results) > games / 2


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_bots_take_their_entry_and_know_the_last_round(level):
    def choice(match):
        return gamenight.bot("farkle", level, 0).choose(match.view(match.to_act[0]))

    assert choice(table("0: roll; dice 1 1 1 2 3 4; 0: keep 1 1 1")) == "bank"
    chase = turn(0, "1 1 1 2 3 4", "1 1 1") + "; 1: roll; dice {0} 2 3; 1: keep {0}"
    assert choice(table(chase.format("5 5 5 5"), target=1000)) == "roll"
    assert choice(table(chase.format("1 1 1 5"), target=1000)) == "bank"
