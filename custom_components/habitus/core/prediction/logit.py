"""Multinomial logistic regression whose classes also have features of their own."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..logistic import LogisticPosterior
from ..spans import Indices
from .numerics import Array, softmax

CONJUGATE_STEPS = 10


class Ties(NamedTuple):
    """Own features that are sums of common ones, which spares a value for each class in each row.

    Each entry adds `factor` times a common feature to one own feature of one class.
    """

    common: Indices
    classes: Indices
    own: Indices
    factor: Array


class Features(NamedTuple):
    """The inputs for some rows."""

    # Rows by features.
    common: Array
    # Classes by rows by features. The tied ones are numbered after these.
    own: Array
    ties: Ties


class Prior(NamedTuple):
    """Gaussian priors, one value for each feature."""

    common_scale: Array
    # An own feature's weight is a part that all classes share, plus a part for each class.
    shared_mean: Array
    shared_scale: Array
    own_scale: Array


@dataclass(frozen=True, slots=True, eq=False)
class Logit:
    """The weights: features by classes, and classes by features by one. Ties are in the first."""

    common: Array
    own: Array

    def scores(self, features: Features) -> Array:
        """Return the log odds of each class in each row."""
        # Each class's scores lie together, which makes sums over the classes far quicker.
        return (self.common.T @ features.common.T + (features.own @ self.own)[..., 0]).T


class Posterior(LogisticPosterior):
    """The multinomial objective. It has too many parameters to form the Hessian."""

    def __init__(self, features: Features, outcomes: Array, prior: Prior) -> None:
        """`outcomes` holds each row's weight in the column of its class."""
        self._features, self._outcomes = (
            features,
            np.asfortranarray(outcomes, features.common.dtype),
        )
        self._weights = self._outcomes.sum(1, keepdims=True)
        classes = self._classes = outcomes.shape[1]
        scales = np.repeat(prior.common_scale, classes), np.tile(prior.own_scale, classes)
        self._scale = np.concatenate([*scales, prior.shared_scale], dtype=features.common.dtype)
        self._edges = len(scales[0]), len(scales[0]) + len(scales[1])
        self._mean = np.zeros_like(self._scale)
        self._mean[self._edges[1] :] = prior.shared_mean

    def mode(self) -> Logit:
        """Return the most probable weights, by Newton's method with conjugate gradients."""
        return self._logit(self.maximise(self._mean))

    def _logit(self, flat: Array) -> Logit:
        first, second = self._edges
        own = flat[first:second].reshape(self._classes, -1) + flat[second:]
        common, ties = flat[:first].reshape(-1, self._classes).copy(), self._features.ties
        np.add.at(common, (ties.common, ties.classes), ties.factor * own[ties.classes, ties.own])
        return Logit(common, own[:, : self._features.own.shape[2], None])

    def _scores(self, parameters: Array) -> Array:
        return self._logit(parameters).scores(self._features)

    def _link(self, scores: Array) -> Array:
        return softmax(scores)

    def _pull_back(self, errors: Array) -> Array:
        features, ties = self._features, self._features.ties
        common, untied = features.common.T @ errors, features.own.shape[2]
        own = np.zeros((self._classes, len(self._scale) - self._edges[1]), common.dtype)
        own[:, :untied] = (errors.T[:, None] @ features.own)[:, 0]
        np.add.at(own, (ties.classes, ties.own), ties.factor * common[ties.common, ties.classes])
        flat: Array = np.concatenate([common.ravel(), own.ravel(), own.sum(0)])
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
