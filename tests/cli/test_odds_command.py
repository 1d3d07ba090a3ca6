import json

import pytest
from click.testing import CliRunner

from gamenight.cli import main


def odds(words):
    return CliRunner().invoke(main, ["odds", *words.split()], catch_exceptions=False)


@pytest.mark.parametrize("game", ["qualify", "par", "farkle"])
def test_help_has_an_example(game):
    assert f"Example: gamenight odds {game}" in odds(f"{game} --help").output


def test_fractions_are_strings():
    figures = json.loads(odds("qualify --json").stdout)
    assert figures["qualify_chance"] == "15269367931/39182082048"
    assert figures["gain_per_bet"] == "-28377924287/304679870005248"
    assert figures["qualify_chance_after"]["4"]["22"] == "2/3"


def test_par_warns_the_shooter():
    said = odds("par --rule payoff=dice").stdout
    assert "steep disadvantage" in said
    assert "−114.595%" in said
    assert "████" in said


def test_no_cache_solves_without_touching_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_CACHE", str(tmp_path))
    figures = json.loads(odds("farkle --preset simple --rule target=1150 --no-cache --json").stdout)
    assert figures["exact"]
    assert 0.5 < figures["first_player_wins"] < 0.7
    assert round(figures["points_per_turn"], 4) == 446.5714
    assert list(tmp_path.glob("farkle-*")) == []


def test_the_calculator():
    asking = "farkle --rule target=2000 --dice 12 --points 450 --scores 1500,2000"
    assert odds(asking).stdout.startswith("Keep the 1, then stop and score 550.\n")
    answer = json.loads(odds(f"{asking} --json").stdout)
    assert (answer["keep"], answer["roll"], answer["advice"][0]["value"]) == ([1], False, 1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("qualify --rule payoff=gold", "payoff"),
        ("par --rule min_bet=500", "min_bet"),
        ("farkle --preset mine", "preset"),
        ("farkle --dice 118", "1 to 6"),
        ("bridge", "bridge"),
    ],
)
def test_bad_input_exits_2(words, cause):
    result = odds(words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
