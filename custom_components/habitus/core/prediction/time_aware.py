"""The time-aware model: what follows, given the hour and how long ago everything last happened.

It is a logistic regression. Training folds its weights into tables, so a forecast is a few sums.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..activity import Activity
from ..localtime import SATURDAY, is_weekend, within_hours
from ..model import DAY, HOUR, MINUTE
from ..spans import Floats
from .cases import Cases
from .context import Moments, Numbers, Vocabulary
from .logit import Features, Logit, Posterior, Prior
from .numerics import Array, pooled, stored
from .weekdays import weekday

SLOT = 15 * MINUTE
SLOTS = DAY // SLOT
# An activity may come next from this long before its hours.
LEAD = 15 * MINUTE
HARMONICS = 5
ROWS_AT_ONCE = 128
# Seconds over which the memory of an episode, and of a use, fades by a factor of e.
# The first is so short that it tells whether the activity is in progress.
EPISODE_FADES = (0.001, 2 * MINUTE, 20 * MINUTE, 3 * HOUR)
USE_FADES = (2 * MINUTE, 20 * MINUTE)

# The standard deviation of the prior on each group of weights, in the order of their columns.
COMMON_SCALES = {
    "bias": 1.7,
    "day": 0.75,
    "hours": 0.2,
    "weekend": 0.2,
    "last": 0.25,
    "last by day": 0.2,
    "in progress": 0.4,
    "latest episodes": 0.25,
    "recent episodes": 0.3,
    "earlier episodes": 0.6,
    "recent uses": 0.6,
    "earlier uses": 0.55,
    "last object": 0.4,
}
# For the features of the candidate itself: the mean and the standard deviation.
OWN_PRIORS = {"outside its hours": (-0.4, 1.5), "done within its hours": (-0.5, 1.9)}

_SLOT_MIDDLES = (np.arange(SLOTS) + 0.5) * SLOT
_ANGLES = _SLOT_MIDDLES[:, None] * np.arange(1, HARMONICS + 1) * (2 * np.pi / DAY)
_SINES = np.stack([np.sin(_ANGLES), np.cos(_ANGLES)], -1).reshape(SLOTS, -1)
# For each slot: a constant, then a sine and a cosine of each harmonic of the day.
_WAVES = np.column_stack([np.ones(SLOTS), _SINES])
# How many of those modulate the last activity's effect, and a weekend's.
_DAILY, _COARSE = 3, 5
# The waves, and a weekend's departure from them, on a weekday and on a weekend.
_CLOCK = np.stack([np.hstack([_WAVES, (free - 2 / 7) * _WAVES[:, :_COARSE]]) for free in (0, 1)])


@dataclass(frozen=True, slots=True, eq=False)
class TimeAwareModel:
    """Tables of log odds, whose last axis is the next activity."""

    # By weekend or not, and slot.
    clock: Array
    # By the last visit and wave of the day.
    last: Array
    # By the columns of `_faded`.
    recency: Array
    # By the object that was used last.
    last_object: Array

    def scores(self, wall: float, visit: int, ages: Floats) -> Array:
        """Return each activity's log odds of being next, given the last visit and a row of ages."""
        slot, count = int(wall // SLOT) % SLOTS, self.recency.shape[1]
        scores: Array = _faded(ages[None], count)[0] @ self.recency
        scores += self.clock[int(weekday(wall) >= SATURDAY), slot]
        scores += _WAVES[slot, :_DAILY] @ self.last[visit]
        scores += self.last_object[_last_object(ages[None], count)[0]]
        return scores

    def all_scores(self, moments: Moments) -> Array:
        """Return the scores of each moment."""
        rows = zip(moments.wall, moments.visits[:, -1], moments.ages, strict=True)
        return np.array(list(starmap(self.scores, rows)))


class Design:
    """The regression that some cases and the user's definitions make."""

    def __init__(self, activities: Sequence[Activity], vocabulary: Vocabulary) -> None:
        count, objects = len(activities), len(vocabulary.objects)
        self._closed = np.column_stack([_closed(activity) for activity in activities])
        self._one_hot = np.eye(count + 1, count, dtype=np.float32)
        clock = [1, 2, 2 * HARMONICS - 2, _COARSE]
        ages = [*[count] * len(EPISODE_FADES), *[objects] * len(USE_FADES)]
        self.widths = [*clock, count, 2 * count, *ages, objects + 1]
        self._edges = np.cumsum([sum(clock), _DAILY * count, sum(ages)])
        self._symbols = objects + 1
        first = sum(self.widths[: list(COMMON_SCALES).index("earlier episodes")])
        self._earlier = slice(first, first + count)

    def fit(self, cases: Cases, weights: Array) -> TimeAwareModel:
        """Train on one row for each different moment."""
        rows, outcomes = pooled(self._one_hot[cases.activity] * weights[:, None], cases.asked)
        features = self.features(cases.where(rows))
        scales = np.repeat(list(COMMON_SCALES.values()), self.widths)
        prior = Prior(scales, *np.array(list(OWN_PRIORS.values())).T)
        return self.folded(Posterior(features, outcomes, prior).mode())

    def features(self, cases: Cases) -> Features:
        """Return the columns in the order of `COMMON_SCALES` and `OWN_PRIORS`."""
        slots = _slots_of(cases.shared.wall[cases.moment])
        common = np.empty((len(slots), sum(self.widths)), np.float32)
        # All rows at once would hold the matrix twice over.
        for first in range(0, len(slots), ROWS_AT_ONCE):
            rows = slice(first, first + ROWS_AT_ONCE)
            common[rows] = np.hstack(self._common(cases.where(rows).moments), dtype=np.float32)
        done = common[:, self._earlier] * self._closed.max(0)
        return Features(common, np.stack([self._closed[slots].T, done.T], -1, dtype=np.float32))

    def folded(self, logit: Logit) -> TimeAwareModel:
        """Return the tables that give the same scores as `logit` does on `features`."""
        common, (outside, done) = logit.common.copy(), logit.own
        common[self._earlier] += np.diag(done * self._closed.max(0))
        clock, last, recency, latest = np.split(common, self._edges)
        last = self._one_hot @ last.reshape(_DAILY, last.shape[1], -1)
        return TimeAwareModel(
            stored(_CLOCK @ clock + self._closed * outside),
            stored(np.ascontiguousarray(last.swapaxes(0, 1))),
            stored(recency),
            stored(latest),
        )

    def _common(self, moments: Moments) -> list[NDArray[Any]]:
        slots, count = _slots_of(moments.wall), self._one_hot.shape[1]
        last = self._one_hot[moments.visits[:, -1]]
        return [
            _CLOCK[is_weekend(moments.wall).view(np.int8), slots],
            *(last * wave[:, None] for wave in _WAVES[slots, :_DAILY].T),
            _faded(moments.ages.astype(np.float32), count),
            _last_object(moments.ages, count)[:, None] == np.arange(self._symbols),
        ]


def _slots_of(wall: Floats) -> Numbers:
    return (wall // SLOT).astype(np.intp) % SLOTS


def _last_object(ages: Floats, activities: int) -> Numbers:
    """Return the object last used within a day, or the number after the last object's."""
    numbers: Numbers = np.append(ages[:, activities:], np.full((len(ages), 1), DAY), 1).argmin(1)
    return numbers


def _closed(activity: Activity) -> Array:
    """Return 1 for each slot that is neither within the activity's hours nor just before them."""
    return np.where(within_hours(activity.hours, _SLOT_MIDDLES, LEAD), 0.0, 1.0)


@cache
def _fades(activities: int, ages: int) -> tuple[Numbers, Array]:
    """Return which age each column of `_faded` takes, and the rate at which it fades."""
    pairs = [(age, fade) for fade in EPISODE_FADES for age in range(activities)]
    pairs += [(age, fade) for fade in USE_FADES for age in range(activities, ages)]
    columns, seconds = np.array(pairs).T
    return columns.astype(np.intp), (-1 / seconds).astype(np.float32)


def _faded(ages: Array, activities: int) -> Array:
    """Return how much remains of each episode and use, at each rate of fading."""
    columns, rates = _fades(activities, ages.shape[1])
    # The floor spares the processor from subnormal numbers, which are slow.
    faded: Array = np.exp(np.minimum(np.maximum(ages.take(columns, 1) * rates, -20), 0))
    return faded
