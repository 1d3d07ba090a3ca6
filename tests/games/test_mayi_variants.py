"""May I's longer melds, bonuses and presets. Whole positions are in `cases/mayi.toml`."""

import pytest

import gamenight
from gamenight import IllegalMove
from gamenight.games import GAMES
from gamenight.games.mayi.encoding import encoding
from gamenight.games.mayi.melds import make_melds
from tests.support import NAMES, bot_game, scripted

SPEC = GAMES["mayi"]


def laid(contract, melds, **options):
    rules = SPEC.read_rules({"contracts": [contract], **options})
    return make_melds(rules, rules.hands[0], 0, [tuple(each.split()) for each in melds.split("/")])


def page_of(rules):
    sections = SPEC.rule_page(SPEC.read_rules(rules))
    return " ".join(line for section in sections for line in section.paragraphs), sections[0].table


@pytest.mark.parametrize(
    ("melds", "kinds"),
    [
        ("7H JK JK JK / 9S JK JK JK", ["set", "run"]),
        ("7H JK JK JK / 9S 9D 9H 9C", ["run", "set"]),
        ("3S 4S 5S 6S / 7H JK JK JK", ["run", "set"]),
    ],
)
def test_a_meld_that_could_be_either_makes_the_contract_sets_first(melds, kinds):
    made = laid({"sets": [4], "runs": [4]}, melds)
    assert ["set" if meld.rank else "run" for meld in made] == kinds


@pytest.mark.parametrize(
    ("contract", "melds", "reason"),
    [
        ({"sets": [4]}, "7H 7S 7D", "exactly 1 set of 4"),
        ({"sets": [4]}, "3S 4S 5S 6S", "not a set, which is four of"),
        ({"sets": [4], "runs": [4]}, "3S 4S 5S 6S / 3H 4H 5H 6H", "exactly 1 set of 4 and 1 run"),
        ({"sets": [4], "runs": [4]}, "3S 3S 3H 3H / 4S 4S 4H 4H", "not a run"),
        ({"runs": [5]}, "QS KS AS 2S 3S", "not a run, which is five of"),
        ({"runs": [5]}, "3S JK JK JK 7S", "At most half"),
    ],
)
def test_a_wrong_lay_down_is_told_why(contract, melds, reason):
    with pytest.raises(IllegalMove, match=reason):
        laid(contract, melds, wilds_may_outnumber=False)


def test_a_run_of_thirteen_leaves_room_for_one_ace():
    [run] = laid({"runs": [13]}, " ".join(f"{rank}H" for rank in "23456789TJQKA"))
    assert (run.open_ends(), run.next_card("low")) == (["low"], "AH")


def test_contracts_are_written_as_they_were_given():
    contracts = [[1, 1], {"sets": [3], "runs": [7], "deal": 12, "buys": 4, "final_discard": False}]
    match = gamenight.new("mayi", NAMES[:3], {"contracts": contracts[::-1]})
    view = match.view(0)
    assert match.record()["rules"]["contracts"] == contracts[::-1]
    assert (view.contract, view.hand_sizes, view.buys_left) == ((1, 1), (12,) * 3, (4,) * 3)


@pytest.mark.parametrize(
    ("contract", "reason"),
    [
        ({}, "hand 2 of contracts, there must be 1 to 6"),
        ([10**9, 0], "hand 2 of contracts, there must be 1 to 6"),
        ({"sets": [5]}, "set’s length must be from 3 to 4"),
        ({"runs": [3]}, "run’s length must be from 4 to 13"),
        ({"runs": [14]}, "run’s length must be from 4 to 13"),
        ({"sets": [3], "deal": 21}, "deal must be from 3 to 20"),
        ({"sets": [3], "buys": -1}, "buys must be from 0 to 10"),
        ({"sets": [3], "run": [4]}, "unknown field `run`.*contracts"),
        ({"sets": 2}, "contracts"),
        ({"runs": [13], "buys": 0}, "deal 11, buys 0 .* run of 13 in hand 2 of contracts"),
    ],
)
def test_a_bad_contract_is_refused(contract, reason):
    with pytest.raises(ValueError, match=reason):
        gamenight.new("mayi", NAMES[:4], {"contracts": [[2, 0], contract]})


def test_slips_are_warned_of():
    def warnings(**rules):
        return " ".join(SPEC.read_rules(rules).warnings())

    assert not any(warnings(preset=preset) for preset in SPEC.presets)
    assert "deal (9) changes nothing" in warnings(preset="liverpool", deal=9)
    assert "blind_bonus" in warnings(preset="shanghai", lay_off_same_turn=False)


@pytest.mark.parametrize("preset", SPEC.presets)
def test_every_preset_is_named_and_takes_two_to_eight(preset):
    assert SPEC.variants[preset].also_called
    for players in SPEC.players:
        SPEC.check(SPEC.presets[preset], players)


@pytest.mark.slow
def test_eight_play_shanghai_to_the_end():
    view = bot_game("mayi", ["casual"] * 8, {"preset": "shanghai"}).view(None)
    assert (view.phase, view.last.number) == ("over", 10)
    assert {len(meld.cards) >= 5 for meld in view.last.melds} == {True}


def test_the_rule_page_follows_each_hand():
    words, table = page_of({"preset": "shanghai", "out_bonus": 10})
    assert (table[0], table[-1]) == (["Hand", "Contract", "Buys"], ["10", "3 runs of 5", "4"])
    for told in ("Hand 10 needs 2 buys", "At most half", "joker 25", "takes another 25 off"):
        assert told in words
    assert page_of({"preset": "progressive"})[1][1] == ["1", "2 sets", "6"]
    last_melded = {"contracts": [[2, 0], {"runs": [4], "final_discard": False}]}
    assert "not melded, except in hand 2." in page_of(last_melded)[0]


def test_the_guide_says_what_a_long_contract_takes():
    view = gamenight.new("mayi", NAMES[:3], {"contracts": [{"runs": [5, 5, 5]}]}, seed=1).view
    turn = view(None).turn
    assert "You need 3 runs of 5" in SPEC.guide.now(view(turn), NAMES)
    assert "You need 2 buys" in SPEC.guide.now(view((turn + 1) % 3), NAMES)


def test_a_hint_counts_the_bonus_for_going_out():
    def best(**bonuses):
        script = "first 1; deal 7H 7S 7D / ... / KD / ...; 0: take; 0: down 7H 7S 7D"
        record = scripted("mayi", script, 2, {"contracts": [[1, 0]], "deal": 3, **bonuses})
        return SPEC.coach.advise(gamenight.load(record).view(0))[0]

    advice = best(out_bonus=10, blind_bonus=25)
    assert advice.value == pytest.approx(best().value + 35)
    assert "35 off" in advice.why


def test_only_new_kinds_of_rules_add_to_an_observation():
    def observed(**rules):
        view = gamenight.new("mayi", NAMES[:3], rules, seed=1).view(0)
        return encoding(view.rules, 3).observe(view)

    assert len(observed()) == len(observed(joker_points=25, wilds_may_outnumber=False)) == 787
    five, six = (observed(contracts=[{"runs": [length]}]) for length in (5, 6))
    assert len(five) == len(six)
    assert five != six
