"""Arithmetic that the models share."""

import numpy as np
from numpy.typing import NDArray

from ..spans import Flags

type Array = NDArray[np.floating]


def softmax(scores: Array) -> Array:
    """Turn the last axis into probabilities."""
    odds: Array = np.exp(scores - scores.max(-1, keepdims=True))
    odds /= odds.sum(-1, keepdims=True)
    return odds


def pooled(outcomes: Array, *inputs: Array) -> tuple[Flags, Array]:
    """Flag the first of each run of rows with equal inputs, and sum each run's outcomes."""
    firsts = np.ones(len(outcomes), bool)
    firsts[1:] = np.any([column[1:] != column[:-1] for column in inputs], axis=0)
    return firsts, np.add.reduceat(outcomes, np.flatnonzero(firsts))


def stored(values: Array) -> Array:
    """Round learned numbers, so that they are short in storage and come back exactly."""
    return values.astype(np.float64).round(3)
