"""The expert's judgement: a small neural network from facts about a position to points.

`network.json` holds a row of weights for each fact, by name. They were fitted to the facts just as
they are worked out and scaled today, so a fact cannot change its meaning without a new fit.
"""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
import numpy as np

from gamenight.games.mayi.bots.counting import Array

Facts = dict[str, float | Array]
"""An array has an entry for each of the positions being compared. A fact left out is 0."""


Judge = Callable[[Facts, int], list[float]]
"""Puts a value on each of so many positions, as `expected_lead` does."""


class _Stored(msgspec.Struct):
    facts: dict[str, list[float]]
    hidden: list[list[float]]
    output: list[float]
    biases: tuple[list[float], list[float], float]


class Network(NamedTuple):
    row_of: dict[str, int]
    weights: list[Array]
    biases: list[Array]

    def inputs(self, facts: Facts, positions: int) -> Array:
        """A row of facts for each position."""
        columns = np.zeros((len(self.row_of), positions))
        for name, fact in facts.items():
            columns[self.row_of[name]] = fact
        return columns.T

    def leads(self, inputs: Array) -> Array:
        first = soft_ramp(inputs @ self.weights[0] + self.biases[0])
        second = soft_ramp(first @ self.weights[1] + self.biases[1])
        return second @ self.weights[2] + self.biases[2]


def expected_lead(facts: Facts, positions: int) -> list[float]:
    """For each position, how many points fewer than the others' average this hand should cost."""
    network = shipped_network()
    leads: list[float] = network.leads(network.inputs(facts, positions)).tolist()
    return leads


def soft_ramp(sums: Array) -> Array:
    return (sums + np.sqrt(sums * sums + 1)) / 2


@cache
def shipped_network() -> Network:
    return read_network(files("gamenight.games.mayi.bots").joinpath("network.json").read_bytes())


def read_network(text: bytes) -> Network:
    stored = msgspec.json.decode(text, type=_Stored)
    return Network(
        {name: row for row, name in enumerate(stored.facts)},
        [np.array(each) for each in (list(stored.facts.values()), stored.hidden, stored.output)],
        [np.array(each) for each in stored.biases],
    )
