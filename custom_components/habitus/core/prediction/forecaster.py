"""Run the learned models on one context at a time, at the least cost to the event loop."""

from collections.abc import Sequence

import numpy as np

from ..activity import Activity
from .context import Context, Moments, Vocabulary
from .learning import Learned
from .mixture import mix
from .numerics import Array, softmax
from .rhythm import SLOT
from .weekdays import weekday


class Forecaster:
    """What depends only on the slot and the last visits is worked out again when they change."""

    def __init__(self, learned: Learned, activities: Sequence[Activity]) -> None:
        self.wait_model = learned.wait_model
        self._time_aware, self._sequences = learned.experts.time_aware, learned.experts.sequences
        self._share, self._power = learned.record.choice()
        self._vocabulary = Vocabulary(learned.activities, learned.objects)
        self.objects = self._vocabulary.objects.keys()
        deleted = set(learned.activities).difference(activity.id for activity in activities)
        self._absent = [deleted.union(keys) for keys in learned.absent]
        self._setting: tuple[tuple[float, list[str]], Array] | None = None

    def chances(self, context: Context, now: float, wall: float) -> dict[str, float]:
        """Return the probability that each activity comes next, before any is ruled out."""
        vocabulary, setting = self._vocabulary, (wall // SLOT, context.visits)
        if self._setting is None or self._setting[0] != setting:
            visits = np.array([vocabulary.visits(context)])
            self._setting = setting, self._time_aware.of_setting(np.array([wall]), visits)
        scores = self._setting[1] + self._time_aware.of_ages(vocabulary.ages(context, now)[None])
        if self._share and self._sequences:
            sequences = self._sequences.chances(Moments.of([vocabulary.row(context, now, wall)]))
            mixed = mix(scores, sequences, self._share, self._power)
        else:
            mixed = softmax(scores * self._power)
        return dict(zip(vocabulary.activities, mixed[0].tolist(), strict=True))

    def absent(self, wall: float) -> set[str]:
        """Return the activities that have been deleted, or never start on such a day."""
        return self._absent[weekday(wall)]
