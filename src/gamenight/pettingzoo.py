"""Each game as a PettingZoo AEC environment. `env` is the one public name."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"gamenight.pettingzoo needs {error.name}. "
        'Install it with: pip install "gamenight[pettingzoo]"',
        name=error.name,
    ) from error

from gamenight.core.errors import IllegalMove
from gamenight.core.text import quoted
from gamenight.engine import Match, new
from gamenight.games import spec_for
from gamenight.games.shared.encoding import encoding_for

__all__ = ["env"]

_LARGEST = 1e12
"""Scores have no limit, but a space that is sampled needs one."""


def env(
    game: str,
    players: int | None = None,
    rules: Mapping[str, object] | None = None,
    *,
    max_moves: int = 10_000,
    render_mode: str | None = None,
) -> AECEnv:
    """One whole game an episode, truncated after `max_moves`.

    `players` is a number, by default the fewest that the game takes. `rules` is as for
    `gamenight.new`. Raises `ValueError`, naming what is wrong.
    """
    players = spec_for(game).players[0] if players is None else players
    for name, count in (("players", players), ("max_moves", max_moves)):
        if type(count) is not int or count < 1:
            raise ValueError(f"{name} must be a whole number from 1 up, not {quoted(count)}.")
    if render_mode not in (None, "ansi", "human"):
        raise ValueError(f"render_mode must be ansi, human or None, not {quoted(render_mode)}.")
    return _Table(game, players, rules, max_moves, render_mode)


class _Table(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    def __init__(
        self,
        game: str,
        players: int,
        rules: Mapping[str, object] | None,
        max_moves: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self._spec = spec = spec_for(game)
        spec.require_table()
        checked = spec.read_rules(rules)
        spec.check(checked, players)
        self._rules = dict(rules or {})
        self._max_moves = max_moves
        self._seeds = Random()
        self._encoding = encoding_for(spec, checked, players)
        self.moves = tuple(self._encoding.actions)
        """What each action stands for."""
        self._numbers = {move: number for number, move in enumerate(self.moves)}
        self.metadata = {
            "name": f"gamenight_{spec.name}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.reset()
        size, actions = len(self._encoding.observe(self.match.view(0))), len(self.moves)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """A seed fixes this game and those that follow it."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self.agents: list[str] = list(self.possible_agents)
        self.match: Match = new(
            self._spec.name, self.agents, self._rules, self._seeds.getrandbits(64)
        )
        self._moves_made = 0
        self._earned = self._encoding.earned(self.match.result())
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.match.view(self.possible_agents.index(agent))
        mask = np.zeros(len(self.moves), np.int8)
        if agent == self.agent_selection:
            mask[list(self._open)] = 1
        numbers = np.array(self._encoding.observe(view), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises `IllegalMove` for an action that the mask bars, and then changes nothing."""
        if not self.agents:
            raise IllegalMove("The episode is over. Call reset.")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not self.action_spaces[agent].contains(action) or int(action or 0) not in self._open:
            raise IllegalMove(f"Action {quoted(action)} is not in the action_mask of {agent}.")
        self.match.play(self.possible_agents.index(agent), self._open[int(action or 0)])
        self._moves_made += 1
        result = self.match.result()
        before, self._earned = self._earned, self._encoding.earned(result)
        for seat, each in enumerate(self.agents):
            self.rewards[each] = self._earned[seat] - before[seat]
            self.terminations[each] = result.over
            self.truncations[each] = not result.over and self._moves_made >= self._max_moves
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._select()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent to move sees it."""
        view = self.match.view(self.possible_agents.index(self.agent_selection))
        text = "\n".join(self._spec.game("table").describe(view, self.possible_agents))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        """Where several seats may move at once, the lowest goes first."""
        self._open: dict[int, str] = {}
        if (to_act := self.match.to_act) and self._moves_made < self._max_moves:
            self.agent_selection: str = self.possible_agents[to_act[0]]
            for move in self.match.legal_moves(to_act[0]):
                self._open[self._numbers[self._encoding.action_of(move)]] = move
