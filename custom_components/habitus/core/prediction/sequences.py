"""Stage 3 of RF-ARP (section 3.4): one LSTM over activities and one over objects, intersected."""

from dataclasses import dataclass

import numpy as np

from .cases import Cases
from .context import Numbers, Vocabulary
from .lstm import LSTM, fit_lstm
from .numerics import Array, stored

# The paper's best timestep.
STEPS = 3


@dataclass(frozen=True, slots=True, eq=False)
class SequenceModel:
    """Predicts from order alone."""

    activities: LSTM
    objects: LSTM
    # For each object, the shares of the activities that it opens.
    relevance: Array

    def after_activities(self, visits: Numbers) -> Array:
        """Return the next activity's distribution, given the last ones."""
        return self.activities.probabilities(visits[:, -STEPS:])

    def after_objects(self, objects: Numbers) -> Array:
        """Predict the next activity's first object, and return the activities relevant to it."""
        return self.objects.probabilities(objects[:, -STEPS:]) @ self.relevance


def intersection(first: Array, second: Array) -> Array:
    """Return what both predictions support: their normalised geometric mean."""
    both = np.sqrt(first * second)
    both /= both.sum(-1, keepdims=True)
    return both


def fit_activity_lstm(cases: Cases, weights: Array, count: int, steps: int, seed: int) -> LSTM:
    """Learn which of `count` activities follows the last `steps`."""
    outcomes = np.eye(count)[cases.activity] * weights[:, None]
    return fit_lstm(cases.moments.visits[:, -steps:], outcomes, count + 1, seed)


def fit_sequences(cases: Cases, weights: Array, vocabulary: Vocabulary, seed: int) -> SequenceModel:
    """Train both networks."""
    moments = cases.moments
    count, symbols = len(vocabulary.activities), len(vocabulary.objects) + 1
    openers = np.eye(symbols)[cases.opener] * weights[:, None]
    opened = openers.T @ np.eye(count)[cases.activity]
    # One imagined case, spread evenly, keeps every activity possible.
    opened += 1 / opened.shape[1]
    return SequenceModel(
        fit_activity_lstm(cases, weights, count, STEPS, seed),
        fit_lstm(moments.objects[:, -STEPS:], openers, symbols, seed),
        np.maximum(stored(opened / opened.sum(1, keepdims=True)), 0.001),
    )
