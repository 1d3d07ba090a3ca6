import numpy as np
import pytest

from benchmarks.mayi_fit import Decision, main, targets_for
from benchmarks.mayi_learning import gradient, untrained
from gamenight.games.mayi.bots.network import read_network, shipped_network

pytestmark = pytest.mark.slow


def test_the_gradient_agrees_with_finite_differences():
    rng, step = np.random.default_rng(1), 1e-6
    network = untrained(shipped_network(), rng)
    inputs, targets = rng.normal(size=(5, len(network.row_of))), rng.normal(0, 30, 5)
    layers = [*network.weights, *network.biases]
    for layer, slopes in zip(layers, gradient(network, inputs, targets), strict=True):
        direction, losses = rng.normal(size=layer.shape), []
        for move in (step, -2 * step):
            layer += move * direction
            losses.append(np.mean((network.leads(inputs) - targets) ** 2) / 2)
        layer += step * direction
        expected = (losses[0] - losses[1]) / (2 * step)
        assert np.sum(slopes * direction) == pytest.approx(expected, rel=1e-5)


def test_a_lesser_move_is_not_held_against_the_decision_before_it():
    best, lesser = Decision(None, 3, 3), Decision(None, -20, 5)
    assert targets_for([best, lesser], lead=-20) == [5, -20]


def test_a_written_file_loads_and_is_the_same_on_any_number_of_processes(tmp_path):
    one, two = tmp_path / "one.json", tmp_path / "two.json"
    for jobs, path in enumerate((one, two), 1):
        main([str(path), "--hands=8", "--check-hands=2", "--rate=0.1", f"--jobs={jobs}"])
    assert one.read_bytes() == two.read_bytes()
    fitted = read_network(one.read_bytes())
    start = untrained(shipped_network(), np.random.default_rng(0))
    assert fitted.row_of == start.row_of
    for new, old in zip(fitted.weights, start.weights, strict=True):
        assert 1e-4 < np.abs(new - old).mean() < np.abs(old).mean() / 2


def test_a_bad_start_is_named_and_nothing_is_overwritten(tmp_path, capsys):
    path = tmp_path / "weights.json"
    path.write_text("{}")
    with pytest.raises(SystemExit):
        main([str(path), f"--start={path}"])
    assert "Cannot start from" in capsys.readouterr().err
    assert path.read_text() == "{}"
