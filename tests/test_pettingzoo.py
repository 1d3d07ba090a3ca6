import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import gamenight
from gamenight.games import GAMES
from gamenight.games.shared.encoding import has_encoding
from gamenight.pettingzoo import env
from tests.support import ONLY_PADS, RELEASED

pytestmark = pytest.mark.slow


# PettingZoo warns of any masked observation but those of its own games, which it knows by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("game", [name for name in GAMES if has_encoding(GAMES[name])])
def test_pettingzoos_own_tests(game):
    api_test(env(game, max_moves=300), num_cycles=400)
    seed_test(lambda: env(game), num_cycles=50)


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("farkle", 3, {"preset": "boxed", "target": 3000}),
        ("qualify", 3, {"max_bet": None}),
        ("par", 4, {"min_bet": 5}),
        ("bridge", 4, {}),
        ("mayi", 4, {"contracts": [[0, 2], [1, 2]], "deuces_wild": True}),
        ("mayi", 3, {"contracts": [[0, 2], [1, 1]], "joker_swap": "to_hand"}),
    ],
)
def test_a_whole_game_has_true_masks_and_rewards(game, players, rules):
    table, player = env(game, players, rules), gamenight.bot(game, "casual", 1)
    table.reset(seed=2)
    earned = [0.0] * players
    for agent in table.agent_iter():
        seen, reward, over, cut_off, _ = table.last()
        seat = table.possible_agents.index(agent)
        earned[seat] += reward
        assert table.observation_space(agent).contains(seen)
        assert not cut_off
        allowed = {table.moves[action] for action in np.flatnonzero(seen["action_mask"])}
        legal = table.match.legal_moves(seat)
        assert allowed == {"down" if move.startswith("down") else move for move in legal}
        if over:
            table.step(None)
            continue
        move = player.choose(table.match.view(seat))
        table.step(table.moves.index(move if move in allowed else min(allowed, key=len)))
    assert sum(earned) == pytest.approx(0)
    assert earned.index(max(earned)) in table.match.result().winners
    assert max(earned) > 0


@pytest.mark.parametrize("game", GAMES)
def test_only_a_game_with_an_encoding_is_an_environment(game):
    if game in RELEASED or has_encoding(GAMES[game]):
        assert env(game).moves
    else:
        with pytest.raises(
            ValueError, match="only a score pad" if game in ONLY_PADS else "has no encoding"
        ):
            env(game)


def test_an_observation_does_not_change_with_cards_that_the_seat_cannot_see():
    table = env("bridge")
    table.reset(seed=1)
    record = table.match.record()
    before = [table.observe(agent)["observation"] for agent in table.agents]
    verb, north, east, south, west = record["events"][1][1].split()
    record["events"][1][1] = f"{verb} {north} {west} {south} {east}"
    table.match = gamenight.load(record)
    after = [table.observe(agent)["observation"] for agent in table.agents]
    assert list(map(np.array_equal, before, after)) == [True, False, True, False]


def test_a_long_game_is_truncated():
    table = env("bridge", max_moves=9, render_mode="ansi")
    table.reset(seed=1)
    for _ in range(9):
        assert not any(table.truncations.values())
        table.step(table.moves.index("pass"))
    assert all(table.truncations.values())
    assert not any(table.terminations.values())
    assert "♠" in table.render()


@pytest.mark.parametrize("action", [1, -1, 10**6, None, "roll", 0.5])
def test_a_barred_action_changes_nothing(action):
    table = env("farkle")
    table.reset(seed=1)
    record = table.match.record()
    with pytest.raises(gamenight.IllegalMove, match="action_mask"):
        table.step(action)
    assert table.match.record() == record


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"players": 3}, "takes 4"),
        ({"players": "4"}, "players must"),
        ({"rules": {"entry": 0}}, "no option 'entry'"),
        ({"max_moves": 0}, "max_moves"),
        ({"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_bad_arguments(given, reason):
    with pytest.raises(ValueError, match=reason):
        env("bridge", **given)


def test_without_the_extra_it_says_how_to_install_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import gamenight.pettingzoo"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install "gamenight[pettingzoo]"' in ran.stderr
