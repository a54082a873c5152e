"""A long short-term memory network that reads a few steps and predicts a symbol."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .numerics import Array, softmax, stored

UNITS = 16
EPOCHS = 25
LEARNING_RATE = 0.09
# The precisions of Gaussian priors around the starting weights, in the order of `LSTM.arrays`.
# A prior around zero would shut the gates and silence a network that has so few examples.
PRECISIONS = (6.0, 20.0, 1.0, 0.3)
# The standard deviation of the starting weights of a symbol, and of any other input.
SYMBOL_SCALE, OTHER_SCALE = 0.5, 0.2
_MOMENTUM, _SQUARED_MOMENTUM = 0.8, 0.99


class _Step(NamedTuple):
    """What one step computed, as units by windows. The gates are input, forget and output."""

    gates: Array
    candidate: Array
    cell: Array
    squashed: Array
    hidden: Array


@dataclass(frozen=True, slots=True, eq=False)
class LSTM:
    """One recurrent layer and a softmax. Columns feed three gates and a candidate."""

    # One row for each input. The first inputs are a one-hot symbol, whose rows hold the bias too.
    embedding: Array
    recurrent: Array
    output: Array
    bias: Array

    @property
    def arrays(self) -> tuple[Array, Array, Array, Array]:
        """The parameters, in the order of the fields."""
        return self.embedding, self.recurrent, self.output, self.bias

    def probabilities(self, windows: Array) -> Array:
        """Return the distribution that follows each window. They are steps by rows by inputs."""
        return softmax(self._scores(self._forward(windows)[-1]))

    def gradients(self, windows: Array, counts: Array) -> LSTM:
        """Return the gradient of -sum(counts * log(probabilities)), by back-propagation in time."""
        steps = self._forward(windows)
        error = softmax(self._scores(steps[-1])) * counts.sum(1, keepdims=True) - counts
        embedding, recurrent = np.zeros_like(self.embedding), np.zeros_like(self.recurrent)
        d_hidden = self.output @ error.T
        d_cell, d_parts = np.zeros_like(d_hidden), np.empty((4, *d_hidden.shape), d_hidden.dtype)
        d_sums = d_parts.reshape(-1, len(error))
        for index, step in reversed(list(enumerate(steps))):
            entry, forget, release = step.gates
            d_cell += d_hidden * release * (1 - step.squashed**2)
            d_parts[0] = d_cell * step.candidate
            d_parts[1] = d_cell * steps[index - 1].cell if index else 0
            d_parts[2] = d_hidden * step.squashed
            d_parts[:3] *= step.gates * (1 - step.gates)
            d_parts[3] = d_cell * entry * (1 - step.candidate**2)
            embedding += (d_sums @ windows[index]).T
            if index:
                recurrent += steps[index - 1].hidden @ d_sums.T
                d_hidden, d_cell = self.recurrent @ d_sums, d_cell * forget
        return LSTM(embedding, recurrent, steps[-1].hidden @ error, error.sum(0))

    def _forward(self, windows: Array) -> list[_Step]:
        steps: list[_Step] = []
        for inputs in windows:
            sums = self.embedding.T @ inputs.T
            if steps:
                sums += self.recurrent.T @ steps[-1].hidden
            parts = sums.reshape(4, -1, len(inputs))
            # The sigmoid of x is (1 + tanh(x / 2)) / 2, so one pass serves all four.
            gates, candidate = parts[:3], parts[3]
            gates *= 0.5
            np.tanh(parts, out=parts)
            gates += 1
            gates *= 0.5
            cell = gates[0] * candidate
            if steps:
                cell += gates[1] * steps[-1].cell
            squashed = np.tanh(cell)
            steps.append(_Step(gates, candidate, cell, squashed, gates[2] * squashed))
        return steps

    def _scores(self, last: _Step) -> Array:
        # Sums over a few outcomes are far quicker when each outcome's scores lie together.
        scores: Array = (self.output.T @ last.hidden).T + self.bias
        return scores


def fit_lstm(windows: Array, counts: Array, symbols: int, seed: int) -> LSTM:
    """Train with Adam on the whole batch. `counts` holds the weight of each window's outcomes."""
    windows, counts = np.asarray(windows, np.float32), np.asfortranarray(counts, np.float32)
    start = _untrained(windows.shape[-1], symbols, counts.sum(0), seed)
    network = LSTM(*(array.copy() for array in start.arrays))
    means = [np.zeros_like(array) for array in network.arrays]
    squares = [np.zeros_like(array) for array in network.arrays]
    for epoch in range(1, EPOCHS + 1):
        gradients = network.gradients(windows, counts).arrays
        rate = LEARNING_RATE * (1 - _SQUARED_MOMENTUM**epoch) ** 0.5 / (1 - _MOMENTUM**epoch)
        for array, gradient, centre, precision, mean, square in zip(
            network.arrays, gradients, start.arrays, PRECISIONS, means, squares, strict=True
        ):
            np.add(gradient, precision * (array - centre), out=gradient)
            np.add(mean, (1 - _MOMENTUM) * (gradient - mean), out=mean)
            np.add(square, (1 - _SQUARED_MOMENTUM) * (gradient**2 - square), out=square)
            np.subtract(array, rate * mean / (np.sqrt(square) + 1e-3), out=array)
    return LSTM(*map(stored, network.arrays))


def _untrained(inputs: int, symbols: int, totals: Array, seed: int) -> LSTM:
    """Return a network with open input and output gates that predicts each outcome's share."""
    random = np.random.default_rng(seed)
    embedding = OTHER_SCALE * random.standard_normal((inputs, 4 * UNITS), np.float32)
    embedding[:symbols] *= SYMBOL_SCALE / OTHER_SCALE
    embedding[:symbols] += np.repeat(np.array([2, 0, 2, 0], np.float32), UNITS)
    return LSTM(
        embedding,
        0.1 * random.standard_normal((UNITS, 4 * UNITS), np.float32),
        np.zeros((UNITS, len(totals)), np.float32),
        np.log(totals + 0.5),
    )
