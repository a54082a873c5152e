"""Run the learned models on one context at a time, at the least cost to the event loop."""

from collections.abc import Sequence

import numpy as np

from ..activity import Activity
from .context import Context, Vocabulary
from .learning import Learned
from .mixture import mix
from .numerics import Array, softmax
from .rhythm import SLOT
from .sequences import intersection


class Forecaster:
    """Each part of a forecast is worked out again only when its own input has changed."""

    def __init__(self, learned: Learned, activities: Sequence[Activity]) -> None:
        self.wait_model = learned.wait_model
        self._time_aware, self._sequences = learned.experts.time_aware, learned.experts.sequences
        self._share, self._power = learned.record.choice()
        self._vocabulary = Vocabulary(learned.activities, learned.objects)
        self._deleted = set(learned.activities).difference(activity.id for activity in activities)
        self._setting: tuple[tuple[float, list[str]], Array] | None = None
        self._visits: tuple[list[str], Array] | None = None
        self._objects: tuple[list[str], Array] | None = None

    def chances(self, context: Context, now: float, wall: float) -> dict[str, float]:
        """Return the probability that each activity that is still defined comes next."""
        vocabulary, setting = self._vocabulary, (wall // SLOT, context.visits)
        if self._setting is None or self._setting[0] != setting:
            visits = np.array([vocabulary.visits(context)])
            self._setting = setting, self._time_aware.of_setting(np.array([wall]), visits)
        scores = self._setting[1] + self._time_aware.of_ages(vocabulary.ages(context, now)[None])
        if self._share:
            mixed = mix(softmax(scores), self._by_sequence(context), self._share, self._power)
        else:
            mixed = softmax(scores * self._power)
        chances = dict(zip(vocabulary.activities, mixed[0].tolist(), strict=True))
        for key in self._deleted:
            del chances[key]
        return chances

    def _by_sequence(self, context: Context) -> Array:
        if self._visits is None or self._visits[0] != context.visits:
            visits = np.array([self._vocabulary.visits(context)])
            self._visits = context.visits, self._sequences.after_activities(visits)
        if self._objects is None or self._objects[0] != context.objects:
            objects = np.array([self._vocabulary.uses(context)])
            self._objects = context.objects, self._sequences.after_objects(objects)
        return intersection(self._visits[1], self._objects[1])
