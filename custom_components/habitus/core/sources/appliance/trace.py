"""An appliance's recent power, thinned to the steps that matter and bounded in size."""

import math
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...model import Span
from ...spans import Floats

# A step is kept if it is this many watts and this share of the lower level, and lasts this long.
LEAST_STEP = 1.0
LEAST_SHARE = 0.2
SHORTEST_STEP = 5
MOST_STEPS = 5000
# A full trace first loses the ripple of its older part, and then its oldest steps.
RIPPLE_SHARE = 1.0
KEPT_WHEN_FULL = MOST_STEPS * 3 // 4


class Steps(NamedTuple):
    """The stretches in which the power was known and steady."""

    starts: Floats
    ends: Floats
    watts: Floats

    @property
    def seconds(self) -> Floats:
        """How long each lasted."""
        return self.ends - self.starts

    def quantile(self, share: float, weights: Floats) -> float:
        """Return the `weighted_quantile` of the levels."""
        return weighted_quantile(self.watts, share, weights)


def weighted_quantile(values: Floats, share: float, weights: Floats) -> float:
    """Return the value below which this share of the weight lies, or 0 if there is none."""
    # np.quantile gives the same, but its checks take five times as long as this does.
    order = values.argsort()
    below = weights[order].cumsum()
    if not (len(below) and below[-1]):
        return 0.0
    return float(values[order[(below / below[-1]).searchsorted(share)]])


@dataclass(slots=True)
class Trace:
    """The time of each step, in whole seconds, and the watts from then on. NaN is unknown."""

    times: list[int] = field(default_factory=list)
    watts: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        if len(self.times) != len(self.watts):
            raise ValueError("A trace has a level for each time")

    def add(self, moment: float, watts: float, *, crosses: bool = False) -> bool:
        """Take a reading, and return whether it was kept. One that `crosses` a limit always is."""
        times, levels = self.times, self.watts
        if times and not crosses and _alike(levels[-1], watts, LEAST_SHARE):
            return False
        if times and moment - times[-1] < SHORTEST_STEP:
            levels[-1] = round(watts, 1)
        else:
            times.append(int(moment))
            levels.append(round(watts, 1))
            if len(times) > MOST_STEPS:
                self._shrink()
        return True

    def steps(self, now: float) -> Steps:
        """Return what is known up to now. The latest step counts for a second at least."""
        starts, watts = np.array(self.times, float), np.array(self.watts, float)
        ends = np.append(starts[1:], np.maximum(now, starts[-1:] + 1))
        known = ~np.isnan(watts)
        return Steps(starts[known], ends[known], watts[known])

    def prepend(self, earlier: Trace) -> None:
        """Add another trace's steps from before this one's."""
        count = bisect_left(earlier.times, self.times[0]) if self.times else len(earlier.times)
        self.times[:0], self.watts[:0] = earlier.times[:count], earlier.watts[:count]
        if len(self.times) > MOST_STEPS:
            self._shrink()

    def forget(self, span: Span) -> None:
        """Make a period unknown."""
        first, last = bisect_left(self.times, span.start), bisect_right(self.times, span.end)
        edges = [(int(span.start), math.nan)] if first else []
        if last and math.isfinite(span.end):
            edges.append((int(span.end), self.watts[last - 1]))
        self.times[first:last] = (time for time, _ in edges)
        self.watts[first:last] = (watts for _, watts in edges)

    def _shrink(self) -> None:
        older = len(self.times) - MOST_STEPS // 4
        times, levels = self.times[:1], self.watts[:1]
        lowest = levels[0]
        for time, watts in zip(self.times[1:older], self.watts[1:older], strict=True):
            if _alike(lowest, watts, RIPPLE_SHARE) and _alike(levels[-1], watts, RIPPLE_SHARE):
                # A limit has to clear the top of a ripple.
                lowest, levels[-1] = min(lowest, watts), max(levels[-1], watts)
            else:
                lowest = watts
                times.append(time)
                levels.append(watts)
        self.times = (times + self.times[older:])[-KEPT_WHEN_FULL:]
        self.watts = (levels + self.watts[older:])[-KEPT_WHEN_FULL:]


def _alike(one: float, other: float, share: float) -> bool:
    step = abs(one - other)
    if math.isnan(step):
        return math.isnan(one) and math.isnan(other)
    return step <= LEAST_STEP or (step <= share * one and step <= share * other)
