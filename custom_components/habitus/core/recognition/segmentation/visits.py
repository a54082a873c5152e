"""An ordinary activity that motion sensors mark: its bouts are visits to a place."""

from dataclasses import replace

import numpy as np

from ...activity import Activity
from ...model import MINUTE
from ...spans import Floats, Spans, between, shared
from ..model import Limits
from ..uses.places import Silences
from ..uses.table import UseTable
from .arrays import ArraySegmenter
from .kind import Trials

# Someone who is back this soon after leaving has only fetched something.
ERRAND = MINUTE
# A sensor that holds for no longer than this sees every movement.
QUICK_HOLD = 30
DELAYS = (0, 15, 30, 60, 120, 300)


class Visits:
    """The rules of a place as its use shows them, and the bouts that they give."""

    def __init__(self, table: UseTable, activity: Activity, limits: Limits) -> None:
        silences = Silences(table, limits)
        self._place = silences.place()
        self._rules = silences.rules(self._place)
        self._segmenter = ArraySegmenter(table, activity, self._rules)

    @classmethod
    def of(cls, table: UseTable, activity: Activity, limits: Limits) -> Visits | None:
        """Return None unless a motion sensor starts the activity, and its end delay is free."""
        if activity.end_delay is not None or table.motion.isdisjoint(activity.objects):
            return None
        return cls(table, activity, limits)

    def trials(self) -> Trials:
        """Yield other end delays, each with the episodes that it gives."""
        for delay in DELAYS:
            rules = replace(self._rules, delay=delay)
            spans, closes = self._segmenter.bouts(rules)
            yield rules, between(spans[:, 0], closes), 0

    def spans_and_sizes(self) -> tuple[Spans, Floats]:
        """Return each visit up to its last movement, and the seconds of it spent in the place."""
        visits = self._until_last_seen(max(0, ERRAND - self._place.hold))
        return visits, shared(self._until_last_seen(0), visits)

    def _until_last_seen(self, delay: float) -> Spans:
        starts, rests = self._segmenter.bouts(replace(self._rules, delay=delay))[0].T
        # A sensor is blind for much of its hold, so no visit is known to be shorter than that.
        blind = max(0, self._place.hold - QUICK_HOLD) / 2
        return between(starts, np.maximum(starts + blind, rests - self._place.hold))
