"""Each labelled episode as a row of numbers, for the classifiers to name."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..localtime import time_of_day
from ..model import DAY, MINUTE, Interval
from ..spans import Floats, between, joined, shared

# How long ago a use must be for its recency to fall to 1/e.
RECENCY = 5 * MINUTE
# The range of each kind of timed feature, which is its say in a distance.
USED_RANGE = 0.5
RECENCY_RANGE = 0.5
DURATION_RANGE = 4.0
CLOCK_RANGE = 1.5


class Examples(NamedTuple):
    """Labelled episodes, a row for each."""

    activities: NDArray[np.str_]
    # The paper's features: 1 for each object that was in use at any time in the episode.
    binary: Floats
    # Those, and for each object how many uses began, the share of the episode that they filled and
    # how recently it was used before; then the episode's duration and its time of day.
    timed: Floats


def examples(labels: Sequence[Interval], uses: Sequence[Interval], zone: tzinfo) -> Examples:
    """Describe each label by the uses up to its end. Its own start and end are taken as known."""
    start, end = np.array([label[1:] for label in labels]).T
    by_object: dict[str, list[tuple[float, float]]] = {}
    for use in uses:
        by_object.setdefault(use.key, []).append((use.start, use.end))
    columns = [_describe(np.array(spans), start, end) for spans in by_object.values()]
    used, starts, share, idle = np.array(columns).transpose(1, 2, 0)
    angle = np.array([time_of_day(moment, zone) for moment in start]) * (2 * np.pi / DAY)
    timed = [
        USED_RANGE * used,
        1 - 0.5**starts,
        share,
        RECENCY_RANGE * np.exp(-idle / RECENCY),
        DURATION_RANGE * np.log1p(end - start) / np.log1p(DAY),
        CLOCK_RANGE * np.sin(angle) / 2,
        CLOCK_RANGE * np.cos(angle) / 2,
    ]
    return Examples(np.array([label.key for label in labels]), used, np.column_stack(timed))


def flipped(binary: Floats, rate: float, seed: int) -> Floats:
    """Return binary features with a share of their values made wrong."""
    wrong = np.random.default_rng(seed).permutation(binary.size) < round(rate * binary.size)
    return np.where(wrong.reshape(binary.shape), 1 - binary, binary)


def _describe(spans: Floats, start: Floats, end: Floats) -> list[Floats]:
    """Return whether an object was used, its starts, its share of the time and its idle time."""
    ons, offs = np.sort(spans[:, 0]), np.sort(spans[:, 1])
    begun = np.searchsorted(ons, end, "right")
    used = begun > np.searchsorted(offs, start)
    starts = begun - np.searchsorted(ons, start)
    seconds = shared(joined(spans), between(start, end))
    share = (seconds / np.maximum(end - start, 1)).clip(0, 1)
    changes = np.sort(np.append(spans, -np.inf))
    idle = start - changes[np.searchsorted(changes, start) - 1]
    return [used.astype(float), starts.astype(float), share, idle]
