"""The time-aware model: what follows, given the hour and how long ago everything last happened.

It is a logistic regression. Training folds its weights into tables, so a forecast is a few sums.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..activity import Activity
from ..localtime import SATURDAY, is_weekend, within_hours
from ..model import DAY, HOUR, MINUTE
from ..spans import Floats
from .cases import Cases
from .context import Moments, Numbers, Vocabulary, last_object
from .logit import Features, Logit, Posterior, Prior, Ties
from .numerics import Array, pooled, stored
from .rhythm import LEAD, SLOT, SLOT_MIDDLES, SLOTS, Precedents, Rhythm, fit_rhythm, slots_of
from .weekdays import weekday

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
    "before last": 0.15,
    "in progress": 0.4,
    "latest episodes": 0.25,
    "recent episodes": 0.3,
    "earlier episodes": 0.6,
    "recent uses": 0.6,
    "earlier uses": 0.55,
    "last object": 0.4,
    "unconfirmed": 0.4,
}
# For the features of the candidate itself: the shared mean and scale, and each activity's scale.
OWN_PRIORS = {
    "profile": (0.2, 0.35, 0.35),
    "outside its hours": (-0.4, 1.5, 0.2),
    "precedent": (0.05, 0.2, 0.1),
    "has the last object": (0.0, 0.4, 0.2),
    "is last": (0.0, 0.25, 0.15),
    "is before last": (0.15, 0.25, 0.15),
    "in progress": (0.0, 0.5, 0.15),
    "latest episode": (0.2, 0.2, 0.15),
    "recent episode": (0.2, 0.2, 0.15),
    "earlier episode": (0.0, 0.25, 0.2),
    "done within its hours": (-0.5, 1.9, 0.2),
    "recent use": (0.1, 0.4, 0.2),
    "earlier use": (0.1, 0.4, 0.2),
}

_ANGLES = SLOT_MIDDLES[:, None] * np.arange(1, HARMONICS + 1) * (2 * np.pi / DAY)
_SINES = np.stack([np.sin(_ANGLES), np.cos(_ANGLES)], -1).reshape(SLOTS, -1)
# For each slot: a constant, then a sine and a cosine of each harmonic of the day.
_WAVES = np.column_stack([np.ones(SLOTS), _SINES])
# How many of those modulate the last activity's effect, and a weekend's or an unconfirmed day's.
_DAILY, _COARSE = 3, 5
# The waves, and a weekend's departure from them, on a weekday and on a weekend.
_CLOCK = np.stack([np.hstack([_WAVES, (free - 2 / 7) * _WAVES[:, :_COARSE]]) for free in (0, 1)])


@dataclass(frozen=True, slots=True, eq=False)
class TimeAwareModel:
    """Tables of log odds, whose last axis is the next activity."""

    # By weekend or not, and slot.
    clock: Array
    # By the last visit and wave of the day, and by the visit before it.
    last: Array
    before_last: Array
    precedents: Precedents
    precedent_weights: Array
    # By the columns of `_faded`.
    recency: Array
    # By the columns of `_departures`.
    unconfirmed: Array
    # By the object that was used last.
    last_object: Array

    def scores(self, moments: Moments, unconfirmed: Array | None = None) -> Array:
        """Return each activity's log odds of being next: in truth, or in an unconfirmed log."""
        settings = map(self.of_setting, moments.wall.tolist(), moments.visits.tolist(), strict=True)
        scores: Array = np.array(list(settings)) + self.of_ages(moments.ages)
        if unconfirmed is not None:
            scores += (
                _departures(moments, unconfirmed, len(self.precedent_weights)) @ self.unconfirmed
            )
        return scores

    def of_setting(self, wall: float, visits: Sequence[int]) -> Array:
        """Return the part of one moment's scores that changes only with the slot and the visits."""
        slot = int(wall // SLOT) % SLOTS
        lifts = self.precedents.lifts(np.array([slot]), np.array([visits]))
        scores: Array = lifts[0] * self.precedent_weights
        scores += self.clock[int(weekday(wall) >= SATURDAY), slot]
        scores += _WAVES[slot, :_DAILY] @ self.last[visits[-1]]
        scores += self.before_last[visits[-2]]
        return scores

    def of_ages(self, ages: Floats) -> Array:
        """Return the rest of the scores."""
        count = self.recency.shape[1]
        scores = _faded(ages, count) @ self.recency
        scores += self.last_object[last_object(ages, count)]
        return scores


class Design:
    """The regression that some cases and the user's definitions make."""

    def __init__(self, activities: Sequence[Activity], vocabulary: Vocabulary) -> None:
        count, objects = len(activities), len(vocabulary.objects)
        self._closed = np.column_stack([_closed(activity) for activity in activities])
        self._one_hot = np.eye(count + 1, count, dtype=np.float32)
        clock = [1, 2, 2 * HARMONICS - 2, _COARSE]
        visits, ages = [count, 2 * count, count], [*[count] * 4, objects, objects]
        self.widths = [*clock, *visits, *ages, objects + 1, _COARSE + count]
        self._edges = np.cumsum([sum(clock), _DAILY * count, count, sum(ages), objects + 1])
        self._symbols = objects + 1
        members = [[key in each.objects for each in activities] for key in vocabulary.objects]
        self._ties = self._tied(np.array(members, float).reshape(objects, count))

    def fit(self, cases: Cases, weights: Array, unconfirmed: Array) -> TimeAwareModel:
        """Train. `unconfirmed` marks the cases whose outcome may be the recogniser's mistake."""
        rhythm, features, outcomes = self._examples(cases, weights, unconfirmed)
        scales = np.repeat(list(COMMON_SCALES.values()), self.widths)
        prior = Prior(scales, *np.array(list(OWN_PRIORS.values())).T)
        return self.folded(Posterior(features, outcomes, prior).mode(), rhythm)

    def features(self, cases: Cases, lifts: tuple[Array, Array], unconfirmed: Array) -> Features:
        """Return the columns in the order of `COMMON_SCALES` and `OWN_PRIORS`."""
        slots = slots_of(cases.shared.wall[cases.moment])
        common = np.empty((len(slots), sum(self.widths)), np.float32)
        # All rows at once would hold the matrix twice over.
        for first in range(0, len(slots), ROWS_AT_ONCE):
            rows = slice(first, first + ROWS_AT_ONCE)
            columns = self._common(cases.where(rows).moments, unconfirmed[rows])
            common[rows] = np.hstack(columns, dtype=np.float32)
        own = np.empty((self._closed.shape[1], len(slots), 3), np.float32)
        np.stack([lifts[0].T, self._closed[slots].T, lifts[1].T], -1, out=own)
        return Features(common, own, self._ties)

    def folded(self, logit: Logit, rhythm: Rhythm) -> TimeAwareModel:
        """Return the tables that give the same scores as `logit` does on `features`."""
        clock, last, before_last, recency, latest, unconfirmed = np.split(logit.common, self._edges)
        profile, closed, precedent = logit.own[..., 0].T
        last = self._one_hot @ last.reshape(_DAILY, len(profile), -1)
        return TimeAwareModel(
            stored(_CLOCK @ clock + rhythm.profile * profile + self._closed * closed),
            stored(np.ascontiguousarray(last.swapaxes(0, 1))),
            stored(self._one_hot @ before_last),
            rhythm.precedents,
            stored(precedent),
            stored(recency),
            stored(unconfirmed),
            stored(latest),
        )

    def _examples(
        self, cases: Cases, weights: Array, unconfirmed: Array
    ) -> tuple[Rhythm, Features, Array]:
        """Return the rhythm, and a row of features and outcomes for each different moment."""
        outcomes: Array = self._one_hot[cases.activity] * weights[:, None]
        rows, together = pooled(outcomes, cases.asked, unconfirmed)
        rhythm, lifts = fit_rhythm(cases, outcomes, rows)
        outcomes = together.astype(np.float32)
        return rhythm, self.features(cases.where(rows), lifts, unconfirmed[rows]), outcomes

    def _common(self, moments: Moments, unconfirmed: Array) -> list[NDArray[Any]]:
        slots, count = slots_of(moments.wall), self._one_hot.shape[1]
        last, before_last = self._one_hot[moments.visits[:, [-1, -2]].T]
        return [
            _CLOCK[is_weekend(moments.wall).view(np.int8), slots],
            *(last * wave[:, None] for wave in _WAVES[slots, :_DAILY].T),
            before_last,
            _faded(moments.ages.astype(np.float32), count),
            last_object(moments.ages, count)[:, None] == np.arange(self._symbols),
            _departures(moments, unconfirmed, count),
        ]

    def _tied(self, members: Array) -> Ties:
        """Return the own features that sum common ones. `members` is objects by activities."""
        itself, its_objects = np.eye(members.shape[1]), members / np.sqrt(members.sum(0).clip(1))
        # For each: the common features that it sums, and their factors for each activity.
        sums = {
            "has the last object": ("last object", members),
            "is last": ("last", itself),
            "is before last": ("before last", itself),
            "in progress": ("in progress", itself),
            "latest episode": ("latest episodes", itself),
            "recent episode": ("recent episodes", itself),
            "earlier episode": ("earlier episodes", itself),
            "done within its hours": ("earlier episodes", itself * self._closed.max(0)),
            "recent use": ("recent uses", its_objects),
            "earlier use": ("earlier uses", its_objects),
        }
        firsts = dict(zip(COMMON_SCALES, accumulate(self.widths, initial=0), strict=False))
        entries = []
        for name, (group, factors) in sums.items():
            rows, classes = factors.nonzero()
            own = np.full(len(rows), list(OWN_PRIORS).index(name))
            entries.append(
                (firsts[group] + rows, classes, own, factors[rows, classes].astype(np.float32))
            )
        return Ties(*map(np.concatenate, zip(*entries, strict=True)))


def _closed(activity: Activity) -> Array:
    """Return 1 for each slot that is neither within the activity's hours nor just before them."""
    return np.where(within_hours(activity.hours, SLOT_MIDDLES, LEAD), 0.0, 1.0)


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


def _departures(moments: Moments, unconfirmed: Array, activities: int) -> Array:
    """Return the columns in which an unconfirmed log may differ: the time and the last visit."""
    waves = _WAVES[slots_of(moments.wall), :_COARSE]
    last = moments.visits[:, -1:] == np.arange(activities)
    columns: Array = np.hstack([waves, last]) * unconfirmed[:, None]
    return columns
