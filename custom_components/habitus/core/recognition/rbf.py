"""A radial basis function network whose size minimises the localized generalization error (L-GEM).

Section and equation numbers are those of the RBF paper: see docs/results/papers.md.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..spans import Floats

# Lloyd's algorithm settles in a few rounds from a warm start. This bounds the rare slow case.
MAX_ROUNDS = 30
# Squared distances below this are rounding error.
COINCIDENT = 1e-9


@dataclass(frozen=True, slots=True)
class Network:  # noqa: PLW1641
    """A fitted network. The empty one has no units and no outputs."""

    # One row for each hidden unit.
    centres: Floats = field(default_factory=lambda: np.empty((0, 0)))
    weights: Floats = field(default_factory=lambda: np.empty((0, 0)))
    width: float = 1.0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Network) and all(
            np.array_equal(getattr(self, part.name), getattr(other, part.name))
            for part in fields(self)
        )

    def outputs(self, rows: Floats) -> Floats:
        """Return a row of outputs for each row of inputs (equation 6)."""
        return _gaussian(squared_distances(rows, self.centres), self.width) @ self.weights


class Candidate(NamedTuple):
    """A network of one size, as the search judged it."""

    network: Network
    # Equations 1 and 7, summed over the outputs.
    training_error: float
    sensitivity: float

    @property
    def bound(self) -> float:
        """Equation 4 with A = 1, less the constant that is the same for every size."""
        return (math.sqrt(self.training_error) + math.sqrt(self.sensitivity) + 1) ** 2


@dataclass(frozen=True, slots=True)
class NetworkSearch:
    """Fits networks to inputs that each span about 1, and targets of 0 or 1 for each class."""

    # The largest change of an input that the network should withstand. 0 turns L-GEM off.
    q: float = 0.1
    # The Gaussians' width, as a multiple of the inputs' root mean square spread.
    width: float = 1.0
    # The penalty on the weights, which also keeps the least squares well posed.
    ridge: float = 0.1
    # The search stops at this many units. None tries every size, as the paper does.
    max_units: int | None = None

    def best(self, x: Floats, targets: Floats, sample_weight: Floats) -> Candidate:
        """Return the size with the smallest bound (section 3.3)."""
        return min(self.candidates(x, targets, sample_weight), key=lambda found: found.bound)

    def candidates(self, x: Floats, targets: Floats, sample_weight: Floats) -> Iterator[Candidate]:
        """Yield a network of each size, from the number of outputs to that of distinct inputs."""
        points, mass, sums, energy = _pool(x, targets, sample_weight)
        share = mass / mass.sum()
        spread = share @ np.square(points - share @ points).sum(axis=1)
        width = self.width * (math.sqrt(spread) or 1.0)
        least = min(sums.shape[1], len(points), self.max_units or len(points))
        for centres, distances in islice(growing_kmeans(points, mass), least - 1, self.max_units):
            hidden = _gaussian(distances, width)
            gram, moments = (hidden * mass) @ hidden.T, hidden @ sums
            weights = np.linalg.solve(gram + self.ridge * np.eye(len(gram)), moments).astype(float)
            squares = np.vecdot(weights, weights)
            residual = energy - np.vdot(weights, moments) - self.ridge * squares.sum()
            gains = unit_sensitivities(distances, share, width, self.q, points.shape[1])
            error = max(float(residual / mass.sum()), 0)
            yield Candidate(Network(centres, weights, width), error, float(gains @ squares))


def unit_sensitivities(
    distances: Floats, share: Floats, width: float, q: float, inputs: int
) -> Floats:
    """Return each unit's term of equation 7, for a weight of 1.

    `distances` has a row of squared distances for each unit; `share` weighs its columns.
    """
    mean = distances @ share
    variance = np.square(distances) @ share - np.square(mean)
    # The log-normal estimate of a squared activation, which in truth is never above 1.
    activation = np.exp(np.minimum(variance / (2 * width**4) - mean / width**2, 0))
    terms: Floats = activation / width**4 * (q**2 / 3 * mean + 0.2 / 9 * q**4 * inputs)
    return terms


def squared_distances(first: Floats, second: Floats) -> Floats:
    """Return the squared distance from each row of `first` to each row of `second`."""
    norms = np.vecdot(first, first)[:, None] + np.vecdot(second, second)
    distances: Floats = np.maximum(norms - 2 * first @ second.T, 0)
    return distances


def growing_kmeans(points: Floats, weights: Floats) -> Iterator[tuple[Floats, Floats]]:
    """Yield the centres of each size in turn, and their squared distances to the points."""
    centres, nearest = np.average(points, 0, weights)[None], np.zeros(len(points), np.intp)
    distances = squared_distances(centres, points)
    while True:
        yield centres, distances
        if (gaps := distances.min(axis=0)).max() < COINCIDENT:
            return
        # The next centre starts at the worst served point of the cluster with the most error.
        worst = np.bincount(nearest, gaps * weights).argmax()
        seed = points[[np.where(nearest == worst, gaps * weights, -1).argmax()]]
        centres = np.vstack((centres, seed))
        distances = np.vstack((distances, squared_distances(seed, points)))
        for _ in range(MAX_ROUNDS):
            before, nearest = nearest, distances.argmin(axis=0)
            if not (switched := before != nearest).any():
                break
            moved = np.intersect1d(np.append(before[switched], nearest[switched]), nearest)
            members = (moved[:, None] == nearest) * weights
            centres[moved] = members @ points / members.sum(axis=1, keepdims=True)
            distances[moved] = squared_distances(centres[moved], points)


def _gaussian(distances: Floats, width: float) -> Floats:
    return np.exp(distances * (-0.5 / width**2))


def _pool(x: Floats, targets: Floats, weights: Floats) -> tuple[Floats, Floats, Floats, float]:
    """Return the distinct inputs, their weights and summed targets, and the targets' energy."""
    x, targets, weights = x[weights > 0], targets[weights > 0], weights[weights > 0]
    rows = np.ascontiguousarray(x).view(f"V{x[0].nbytes}").ravel()
    _, firsts, groups = np.unique(rows, return_index=True, return_inverse=True)
    sums = np.zeros((len(firsts), targets.shape[1]))
    np.add.at(sums, groups, targets * weights[:, None])
    energy, order = float(np.vecdot(targets, targets) @ weights), firsts.argsort()
    return x[firsts[order]], np.bincount(groups, weights)[order], sums[order], energy
