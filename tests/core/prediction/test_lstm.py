import numpy as np
import pytest

from custom_components.habitus.core.prediction.lstm import LSTM, fit_lstm
from custom_components.habitus.core.prediction.sequences import one_hot_steps


def random_network(dice, symbols=4, units=3, classes=5):
    shapes = (symbols, 4 * units), (units, 4 * units), (units, classes), (classes,)
    return LSTM(*(dice.standard_normal(shape) for shape in shapes))


@pytest.mark.parametrize("steps", [1, 2, 5])
def test_every_gradient_matches_finite_differences(steps):
    dice = np.random.default_rng(steps)
    network = random_network(dice)
    windows, counts = dice.standard_normal((steps, 7, 4)), dice.random((7, 5))

    def loss():
        return -(counts * np.log(network.probabilities(windows))).sum()

    gradients = network.gradients(windows, counts).arrays
    for array, gradient in zip(network.arrays, gradients, strict=True):
        for index in np.ndindex(array.shape):
            array[index] += 1e-6
            above = loss()
            array[index] -= 2e-6
            below = loss()
            array[index] += 1e-6
            assert gradient[index] == pytest.approx((above - below) / 2e-6, abs=1e-6)


def test_the_forward_pass_follows_the_textbook_equations():
    network = random_network(np.random.default_rng(0))
    hidden = cell = np.zeros(3)
    for symbol in (2, 0, 3):
        i, f, o, g = np.split(network.embedding[symbol] + hidden @ network.recurrent, 4)
        cell = cell / (1 + np.exp(-f)) + np.tanh(g) / (1 + np.exp(-i))
        hidden = np.tanh(cell) / (1 + np.exp(-o))
    odds = np.exp(hidden @ network.output + network.bias)
    window = one_hot_steps(np.array([[2, 0, 3]]), 4)
    assert network.probabilities(window)[0] == pytest.approx(odds / odds.sum())


def test_it_remembers_a_symbol_three_steps_back():
    windows = np.random.default_rng(0).integers(3, size=(200, 3))
    network = fit_lstm(one_hot_steps(windows, 3), np.eye(3)[windows[:, 0]], symbols=3, seed=0)
    assert (network.probabilities(one_hot_steps(windows, 3)).argmax(1) == windows[:, 0]).all()


def test_the_seed_alone_decides_the_network():
    windows = np.random.default_rng(0).integers(3, size=(30, 2))
    steps = one_hot_steps(windows, 3)
    first, again, other = (fit_lstm(steps, np.eye(3)[windows[:, 1]], 3, s) for s in (1, 1, 2))
    assert np.array_equal(first.embedding, again.embedding)
    assert not np.array_equal(first.embedding, other.embedding)
