"""Gradient descent on the May I expert's network, for `mayi_fit.py`."""

import json

import numpy as np

from gamenight.games.mayi.bots.counting import Array
from gamenight.games.mayi.bots.network import Network, soft_ramp

# The last layer is fitted in units of this many points, so that one rate suits every layer.
_POINTS = 30
_FIRST_SPREADS = (0.2, 0.12, 0.05 * _POINTS)
_BATCH, _REPLAYS = 128, 5
_MOST_REMEMBERED, _FEWEST_REMEMBERED = 750_000, 20_000
_MOMENTUM, _STEADINESS, _DECAY, _WARM_UP_STEPS = 0.9, 0.995, 0.003, 300


def untrained(like: Network, rng: np.random.Generator) -> Network:
    """Random weights, for the same facts and layers."""
    layers = zip(like.weights, _FIRST_SPREADS, strict=True)
    weights = [rng.normal(0, spread, layer.shape) for layer, spread in layers]
    return Network(like.row_of, weights, [np.zeros_like(layer) for layer in like.biases])


def as_json(network: Network) -> str:
    """In the form of `network.json`: a line for each row of weights."""

    def line(numbers: Array) -> str:
        return json.dumps(np.round(numbers, 4).tolist(), separators=(",", ":"), allow_nan=False)

    first, second, output = network.weights
    facts = ",\n".join(f'"{name}": {line(first[row])}' for name, row in network.row_of.items())
    hidden, biases = (",\n".join(map(line, rows)) for rows in (second, network.biases))
    return (
        f'{{\n"facts": {{\n{facts}\n}},\n"hidden": [\n{hidden}\n],\n'
        f'"output": {line(output)},\n"biases": [\n{biases}\n]\n}}\n'
    )


def gradient(network: Network, inputs: Array, targets: Array) -> list[Array]:
    """Of half the mean squared error: for each layer's weights, and then each layer's biases."""
    weights, biases = network.weights, network.biases
    first = soft_ramp(inputs @ weights[0] + biases[0])
    second = soft_ramp(first @ weights[1] + biases[1])
    at_output = (second @ weights[2] + biases[2] - targets) / len(targets)
    at_second = np.outer(at_output, weights[2]) * _ramp_slope(second)
    at_first = at_second @ weights[1].T * _ramp_slope(first)
    by_weight = [inputs.T @ at_first, first.T @ at_second, second.T @ at_output]
    return by_weight + [errors.sum(axis=0) for errors in (at_first, at_second, at_output)]


def _ramp_slope(heights: Array) -> Array:
    """The slope of `soft_ramp` where it reaches these heights."""
    return heights**2 / (heights**2 + 0.25)


class Learner:
    """Adam with weight decay, on batches drawn from the newer positions seen so far."""

    def __init__(self, start: Network, rng: np.random.Generator) -> None:
        self._rng, self._row_of = rng, start.row_of
        layers = [*start.weights, *start.biases]
        self._shapes = [layer.shape for layer in layers]
        self._starts = np.cumsum([layer.size for layer in layers])[:-1]
        units = [1, 1, _POINTS] * 2
        self._units = np.repeat(units, [layer.size for layer in layers])
        self._latest = _joined(layers) / self._units
        self._average = self._latest.copy()
        self._drift, self._power = np.zeros((2, len(self._latest)))
        self._inputs = np.empty((_MOST_REMEMBERED, len(start.row_of)), np.float32)
        self._targets = np.empty(_MOST_REMEMBERED)
        self._seen = self._steps = 0

    @property
    def network(self) -> Network:
        """A running average of the weights, which is steadier than the latest."""
        return self._network_of(self._average)

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        places = np.arange(self._seen, self._seen + len(targets)) % _MOST_REMEMBERED
        self._inputs[places], self._targets[places] = inputs, targets
        self._seen += len(targets)
        # Older targets came from a worse network, so about half are left out.
        newest = min(self._seen, self._seen // 2 + _FEWEST_REMEMBERED, _MOST_REMEMBERED)
        while self._steps < _REPLAYS * self._seen // _BATCH:
            batch = (self._seen - 1 - self._rng.integers(newest, size=_BATCH)) % _MOST_REMEMBERED
            self._step(self._inputs[batch].astype(float), self._targets[batch], rate)

    def _step(self, inputs: Array, targets: Array, rate: float) -> None:
        self._steps += 1
        slopes = _joined(gradient(self._network_of(self._latest), inputs, targets)) * self._units
        self._drift += (1 - _MOMENTUM) * (slopes - self._drift)
        self._power += (1 - _STEADINESS) * (slopes**2 - self._power)
        change = self._drift / (np.sqrt(self._power) + 1e-4) + _DECAY * self._latest
        self._latest -= rate * min(1, self._steps / _WARM_UP_STEPS) * change
        self._average += max(0.001, 10 / (self._steps + 10)) * (self._latest - self._average)

    def _network_of(self, numbers: Array) -> Network:
        parts = zip(np.split(numbers * self._units, self._starts), self._shapes, strict=True)
        layers = [part.reshape(shape) for part, shape in parts]
        return Network(self._row_of, layers[:3], layers[3:])


def _joined(layers: list[Array]) -> Array:
    return np.concatenate([np.ravel(layer) for layer in layers])
