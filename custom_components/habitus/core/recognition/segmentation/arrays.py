"""The array form of `Segmenter` for an ordinary activity, which tries many rules quickly."""

import numpy as np

from ...activity import Activity
from ...spans import Floats, Spans, between, first_inside, first_outside, runs
from ..model import BoutRules
from ..uses.places import departures
from ..uses.table import UseTable


class ArraySegmenter:
    """One activity's uses, and what would cut a bout after each."""

    def __init__(self, table: UseTable, activity: Activity, rules: BoutRules) -> None:
        self.held = table.held(rules.limits)
        starts, rests = self.held.T
        self._cuts = table.next_onsets(table.interrupters(rules), rests)
        if rules.place:
            self._cuts = np.minimum(self._cuts, departures(table, rules.place, rests))
        # From each use on, the first moment when a starting object is in use and nothing bars it.
        starting = table.held(rules.starting(activity)) if activity.sustaining else self.held
        bars = table.barred(activity)
        self._eligible = first_inside(starting, starts)
        while ((later := first_outside(bars, self._eligible)) > self._eligible).any():
            self._eligible = first_inside(starting, later)

    def bouts(self, timing: BoutRules) -> tuple[Spans, Floats]:
        """Return each bout's span of use and when it closed, under this delay and stay."""
        rests = self.held[:, 1]
        closes = np.minimum(rests + timing.timeout, np.maximum(self._cuts, rests + timing.grace))
        first, last = runs(self.held[:, 0], closes)
        starts, rests = self._eligible[first], rests[last]
        kept = starts <= rests
        return between(starts[kept], rests[kept]), closes[last][kept]
