"""Presets, by the names that people know them by."""

import pytest

import gamenight
from gamenight.games import GAMES, variant_called
from tests.cli.test_commands import run


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("Zilch", ("farkle", "zilch")),
        ("10,000", ("farkle", "house")),
        ("10000", ("farkle", "house")),
        ("liverpool", ("mayi", "liverpool")),
        ("SHANGHAI", ("mayi", "shanghai")),
        ("contract-rummy", ("mayi", "house")),
        ("house", None),
        ("", None),
    ],
)
def test_a_name_finds_its_preset(name, found):
    assert variant_called(name) == found


def test_the_library_says_which_game_a_name_means():
    with pytest.raises(ValueError, match="the game farkle with the preset zilch"):
        gamenight.new("Zilch", ["Ann", "Bo"])
    assert gamenight.new("farkle", ["Ann", "Bo"], {"preset": "Five dice"}).view(0).dice_left == 5


def test_the_terminal_plays_a_game_by_its_other_name_and_warns_of_a_slip():
    played = run("play", "Zilch", "--rule", "target=250", typed="rules\nquit\n")
    assert "1 change to the Zilch rules" in played.stdout
    assert "Warning: The least score in a turn (300)" in played.stderr


@pytest.mark.parametrize("game", [name for name, spec in GAMES.items() if spec.variants])
def test_every_preset_says_that_it_is_one_way_to_play(game):
    spec = GAMES[game]
    assert spec.variants.keys() == spec.presets.keys()
    assert set(spec.main_options) < {option.key for option in spec.options}
    for key, rules in spec.presets.items():
        [ending] = spec.page_for(rules)[-1].paragraphs
        assert ending.startswith(f"These are the {spec.variants[key].title} rules, which are a com")
        assert "every line can be changed" in ending
