"""The expert's judgement: a small neural network from facts about a position to points.

`network.json` holds a row of weights for each fact, by name. They were fitted to the facts just as
they are worked out and scaled today, so a fact cannot change its meaning without a new fit.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
import numpy as np

from gamenight.games.mayi.bots.counting import Array

Facts = dict[str, float | Array]
"""An array has an entry for each of the positions being compared. A fact left out is 0."""


class _Stored(msgspec.Struct):
    facts: dict[str, list[float]]
    hidden: list[list[float]]
    output: list[float]
    biases: tuple[list[float], list[float], float]


class _Network(NamedTuple):
    row_of: dict[str, int]
    weights: list[Array]
    biases: list[Array]


def expected_lead(facts: Facts, positions: int) -> list[float]:
    """For each position, how many points fewer than the others' average this hand should cost."""
    row_of, weights, biases = _network()
    inputs = np.zeros((len(row_of), positions))
    for name, fact in facts.items():
        inputs[row_of[name]] = fact
    first = _soft_ramp(inputs.T @ weights[0] + biases[0])
    second = _soft_ramp(first @ weights[1] + biases[1])
    leads: list[float] = (second @ weights[2] + biases[2]).tolist()
    return leads


def _soft_ramp(sums: Array) -> Array:
    return (sums + np.sqrt(sums * sums + 1)) / 2


@cache
def _network() -> _Network:
    text = files("gamenight.games.mayi.bots").joinpath("network.json").read_bytes()
    stored = msgspec.json.decode(text, type=_Stored)
    return _Network(
        {name: row for row, name in enumerate(stored.facts)},
        [np.array(each) for each in (list(stored.facts.values()), stored.hidden, stored.output)],
        [np.array(each) for each in stored.biases],
    )
