"""Logistic regression with a Gaussian prior, fitted by Newton's method."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from .spans import Floats

type Array = NDArray[np.floating]

NEWTON_STEPS = 6
# A Newton step is shortened if it would move any score further than this.
LONGEST_STEP = 4.0
# A row that is confidently wrong has almost no curvature, and would make a step overshoot.
LEAST_CURVATURE = 0.02


def sigmoid(scores: Array) -> Floats:
    """Turn log odds into probabilities."""
    probabilities: Floats = 0.5 + 0.5 * np.tanh(scores / 2)
    return probabilities


class LogisticPosterior(ABC):
    """The training objective, over parameters scaled so that their prior is standard normal."""

    # The prior's mean and standard deviation for each parameter.
    _mean: Array
    _scale: Array
    # Each row's sample weight, and that weight times its label.
    _weights: Array
    _outcomes: Array

    def maximise(self, start: Array, tolerance: float = 0) -> Array:
        """Return the most probable parameters, stopping once no score moves by `tolerance`."""
        point = (start - self._mean) / self._scale
        for _ in range(NEWTON_STEPS):
            odds = self._link(self._scores(point * self._scale + self._mean))
            step = self._solve(odds, point + self._pull_back(odds * self._weights - self._outcomes))
            moved = np.abs(self._scores(step * self._scale)).max(initial=0)
            point -= step / max(1, moved / LONGEST_STEP)
            if moved < tolerance:
                break
        return point * self._scale + self._mean

    @abstractmethod
    def _scores(self, parameters: Array) -> Array:
        """Return the log odds of each row, which are linear in the parameters."""

    @abstractmethod
    def _link(self, scores: Array) -> Array:
        """Return the probabilities."""

    @abstractmethod
    def _pull_back(self, errors: Array) -> Array:
        """Return the gradient for the scaled parameters, given that for the scores."""

    @abstractmethod
    def _solve(self, odds: Array, gradient: Array) -> Array:
        """Return the inverse Hessian times the gradient, at least approximately."""


class BinaryPosterior(LogisticPosterior):
    """The objective for labels of 0 and 1, with few enough features to form the Hessian."""

    def __init__(
        self, x: Array, y: Array, sample_weight: Array, prior_mean: Array, prior_precision: Array
    ) -> None:
        self._x, self._weights, self._outcomes = x, sample_weight, y * sample_weight
        self._mean, self._scale = prior_mean, prior_precision**-0.5

    def _scores(self, parameters: Array) -> Array:
        return self._x @ parameters

    def _link(self, scores: Array) -> Array:
        return sigmoid(scores)

    def _pull_back(self, errors: Array) -> Array:
        return self._scale * (errors @ self._x)

    def _solve(self, odds: Array, gradient: Array) -> Array:
        curvature = self._weights * np.maximum(odds * (1 - odds), LEAST_CURVATURE)
        hessian = (self._x.T * curvature) @ self._x * np.outer(self._scale, self._scale)
        return np.linalg.solve(hessian + np.eye(len(gradient)), gradient)
