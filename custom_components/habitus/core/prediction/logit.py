"""Multinomial logistic regression whose classes also have features of their own."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..logistic import LogisticPosterior
from .numerics import Array, softmax

CONJUGATE_STEPS = 10


class Features(NamedTuple):
    """The inputs for some rows."""

    # Rows by features.
    common: Array
    # Classes by rows by features.
    own: Array


class Prior(NamedTuple):
    """Gaussian priors, one value for each feature."""

    common_scale: Array
    own_mean: Array
    own_scale: Array


@dataclass(frozen=True, slots=True, eq=False)
class Logit:
    """The weights: features by classes, and one for each own feature, which all classes share."""

    common: Array
    own: Array

    def scores(self, features: Features) -> Array:
        """Return the log odds of each class in each row."""
        # Each class's scores lie together, which makes sums over the classes far quicker.
        return (self.common.T @ features.common.T + features.own @ self.own).T


class Posterior(LogisticPosterior):
    """The multinomial objective. It has too many parameters to form the Hessian."""

    def __init__(self, features: Features, outcomes: Array, prior: Prior) -> None:
        """`outcomes` holds each row's weight in the column of its class."""
        dtype = features.common.dtype
        self._features, self._outcomes = features, np.asfortranarray(outcomes, dtype)
        self._weights = self._outcomes.sum(1, keepdims=True)
        common = np.repeat(prior.common_scale, outcomes.shape[1])
        self._scale = np.concatenate([common, prior.own_scale], dtype=dtype)
        self._mean = np.concatenate([0 * common, prior.own_mean], dtype=dtype)
        self._first_own = len(common)

    def mode(self) -> Logit:
        """Return the most probable weights, by Newton's method with conjugate gradients."""
        return self._logit(self.maximise(self._mean))

    def _logit(self, flat: Array) -> Logit:
        common, own = flat[: self._first_own], flat[self._first_own :]
        return Logit(common.reshape(-1, self._outcomes.shape[1]), own)

    def _scores(self, parameters: Array) -> Array:
        return self._logit(parameters).scores(self._features)

    def _link(self, scores: Array) -> Array:
        return softmax(scores)

    def _pull_back(self, errors: Array) -> Array:
        common, own = self._features
        flat: Array = np.append(common.T @ errors, (errors.T[:, None] @ own).sum((0, 1)))
        return self._scale * flat

    def _solve(self, odds: Array, gradient: Array) -> Array:
        solution, residual, direction = np.zeros_like(gradient), gradient, gradient
        for _ in range(CONJUGATE_STEPS):
            if (size := residual @ residual) < 1e-4:
                break
            moved = odds * self._scores(direction * self._scale)
            moved -= odds * moved.sum(1, keepdims=True)
            curved = direction + self._pull_back(moved * self._weights)
            length = size / (direction @ curved)
            solution, residual = solution + length * direction, residual - length * curved
            direction = residual + (residual @ residual) / size * direction
        return solution
