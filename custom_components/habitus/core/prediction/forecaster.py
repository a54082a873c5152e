"""Run the learned models on one context at a time, at the least cost to the event loop."""

from collections.abc import Sequence

import numpy as np

from ..activity import Activity
from .context import Context, Moments, Vocabulary
from .learning import Learned
from .mixture import mix
from .numerics import Array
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

    def chances(
        self, context: Context, now: float, wall: float, barred: set[str]
    ) -> dict[str, float]:
        """Return numbers in proportion to the chance that each unbarred activity comes next."""
        vocabulary, setting = self._vocabulary, (wall // SLOT, context.visits)
        if self._setting is None or self._setting[0] != setting:
            self._setting = setting, self._time_aware.of_setting(wall, vocabulary.visits(context))
        scores = self._setting[1] + self._time_aware.of_ages(vocabulary.ages(context, now)[None])
        if self._share:
            sequences = self._sequences.chances(Moments.of([vocabulary.row(context, now, wall)]))
            odds = mix(scores, sequences, self._share, self._power)
        else:
            odds = np.exp(self._power * (scores - scores.max()))
        pairs = zip(vocabulary.activities, odds[0].tolist(), strict=True)
        return {key: chance for key, chance in pairs if key not in barred}

    def absent(self, wall: float) -> set[str]:
        """Return the activities that have been deleted, or never start on such a day."""
        return self._absent[weekday(wall)]
