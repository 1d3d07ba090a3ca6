import json
import subprocess
import sys
from itertools import cycle, islice

import pytest
from click.testing import CliRunner

from benchmarks.stats import mean_with_error
from gamenight.analysis.simulation import Outcome
from gamenight.analysis.tally import Tally
from gamenight.cli import main
from gamenight.games import GAMES, WITH_TABLES

OWN_BOTS = """
import os, random, sys
import gamenight

class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)
    def choose(self, view):
        return self.rng.choice(gamenight.legal_moves(view))

class Chatty:
    def choose(self, view):
        print("seat", view.seat)
        return random.choice(gamenight.legal_moves(view))

class Raises:
    def choose(self, view):
        return 1 / 0

class Exits:
    def choose(self, view):
        sys.exit(0)

class Dies:
    def choose(self, view):
        os._exit(1)

class Illegal:
    def choose(self, view):
        return "bank"

class Silent:
    def choose(self, view):
        pass

class Needy(Silent):
    def __init__(self, weights):
        pass

class NeverStops:
    def choose(self, view):
        return gamenight.legal_moves(view)[0]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    (tmp_path / "broken.py").write_text("class Bot(\n")
    return tmp_path


def simulate(words, folder=None):
    # As with the installed command, -P keeps the current folder off the path.
    command = [sys.executable, "-P", "-m", "gamenight", "simulate", *words.split()]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=120)


def in_process(words):
    return CliRunner().invoke(main, ["simulate", *words.split()], catch_exceptions=False)


@pytest.mark.parametrize("game", WITH_TABLES)
def test_one_seed_gives_one_result_at_any_number_of_workers(game):
    bots = ",".join(islice(cycle(["casual", "random"]), GAMES[game].players[0]))
    words = f"{game} --bots {bots} --games 4 --seed 3 --json --workers"
    alone, shared = in_process(f"{words} 1"), in_process(f"{words} 2")
    assert alone.stdout == shared.stdout
    assert "4 of 4" in shared.stderr
    result = json.loads(alone.stdout)
    assert result["games"] == 4 == pytest.approx(sum(result["wins"]))


def test_wins_follow_the_bot_and_not_the_seat():
    words = "farkle --games 40 --workers 1 --json --bots"
    first, other, swapped = (
        json.loads(in_process(f"{words} {rest}").stdout)
        for rest in ("casual,random --seed 1", "casual,random --seed 2", "random,casual --seed 1")
    )
    assert first["wins"][0] > 28 < swapped["wins"][1]
    assert first["scores"] != other["scores"]


def test_partners_split_a_win_and_the_table_shows_intervals():
    shown = in_process("bridge --bots casual,random,casual,random --games 2 --seed 1 --workers 1")
    title, _, *rows = shown.stdout.splitlines()
    assert title == "Bridge: 2 games, seed 1"
    assert rows[:2] == rows[2:]
    assert rows[0].split()[:6] == ["casual", "1.0", "50.0%", "17.1%", "to", "50.0%"]


def test_own_bots_repeat_themselves_visit_every_seat_and_may_print(folder):
    words = "farkle --bots mine:Seeded,mine:Chatty,casual --games 6 --seed 5 --rule target=2000"
    alone, shared = (simulate(f"{words} --json --workers {count}", folder) for count in (1, 2))
    assert json.loads(alone.stdout) == json.loads(shared.stdout)
    assert {"seat 0", "seat 1", "seat 2"} <= set(alone.stderr.splitlines())


@pytest.mark.parametrize(
    ("bots", "reason"),
    [
        ("nowhere:Bot,casual", "cannot be imported: ModuleNotFoundError"),
        ("broken:Bot,casual", "(broken.py, line 1)"),
        ("mine:Nobody,casual", "no attribute 'Nobody'"),
        ("mine:os,casual", "a class with a method choose"),
        ("mine:Needy,casual", "could not be made: TypeError"),
        ("mine:Raises,casual --workers 2", "division by zero (mine.py, line 18)"),
        ("mine:Exits,casual", "raised SystemExit"),
        ("mine:Dies,casual --workers 2", "A worker process died"),
        ("mine:Illegal,casual", "game 1 of seed 1, mine:Illegal made an illegal move, 'bank'"),
        ("mine:Silent,casual", "a move is a string"),
        ("mine:NeverStops,mine:NeverStops --preset simple --max-moves 900", "cut off after 900"),
    ],
)
def test_a_faulty_bot_gets_one_message(bots, reason, folder):
    ran = simulate(f"farkle --games 4 --seed 1 --workers 1 --bots {bots}", folder)
    assert (ran.returncode, ran.stdout) == (2, "")
    [message] = ran.stderr.splitlines()
    assert reason in message


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("chess --bots casual,casual", "no game 'chess'"),
        ("bridge --bots casual,casual", "takes 4 players"),
        ("farkle --bots casual,clever", "module:Class, not 'clever'"),
        ("farkle --bots casual,casual --rule entry=7", "entry must be"),
        ("farkle --bots casual,casual --games 0", "--games"),
    ],
)
def test_bad_input(words, reason):
    ran = in_process(words)
    assert ran.exit_code == 2
    assert reason in ran.stderr


def test_the_intervals_are_wilsons_and_the_normal_one():
    tally, scores = Tally(2), [100, 250, -50, 400, 0, 75, 30]
    for score in scores:
        tally.add(Outcome([score > 50, score <= 50], [score, 0], [0, 0]))
    assert tally.intervals()[0] == pytest.approx((0.2505, 0.8418), abs=1e-4)
    average = tally.scores[0]
    assert (average.mean(), average.error()) == pytest.approx(mean_with_error(scores))


def test_a_hint_in_the_terminal_names_the_best_move():
    words = ["play", "farkle", "--seed=1", "--rule=target=1000"]
    assert "Hint: roll. " in CliRunner().invoke(main, words, "hint\n").output
