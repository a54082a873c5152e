"""When the next activity will start."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import cos, exp, tau

import numpy as np

from ..model import DAY
from .cases import Wait
from .numerics import Array

KEPT = 60
# The larger, the more a past wait counts for being at the same time of day.
CLOCK_FOCUS = 6.0
# However far from this time of day, a past wait counts this much.
LEAST_WEIGHT = 0.2
_RADIANS = tau / DAY


@dataclass(frozen=True, slots=True, eq=False)
class Waits:
    """The latest waits for the next activity from one kind of start or end, shortest first."""

    time_of_day: Array
    held: Array
    seconds: Array

    @classmethod
    def of(cls, waits: Sequence[Wait]) -> Waits:
        """Keep the latest of some waits."""
        ordered = sorted(waits[-KEPT:], key=lambda wait: wait.seconds)
        wall, held, seconds = np.array(ordered).round().T
        return cls(wall % DAY, np.minimum(held, seconds), seconds)

    def median(self, wall: float, elapsed: float) -> float | None:
        """Return the usual wait from a wall time, among those in which nothing happened as long."""
        # With so few waits, each call to numpy would cost more than the sums that it saves.
        waits = zip(self.time_of_day.tolist(), self.held.tolist(), strict=True)
        weights = list(
            accumulate(
                exp(CLOCK_FOCUS * (cos((clock - wall) * _RADIANS) - 1)) + LEAST_WEIGHT
                if held > elapsed
                else 0.0
                for clock, held in waits
            )
        )
        return self.seconds.item(bisect_left(weights, weights[-1] / 2)) if weights[-1] else None


@dataclass(frozen=True, slots=True, eq=False)
class WaitModel:
    """The waits while each activity is in progress, and after it has ended."""

    during: dict[str, Waits]
    after: dict[str, Waits]

    @classmethod
    def of(cls, waits: Mapping[tuple[str, bool], Sequence[Wait]]) -> WaitModel:
        """Keep the latest waits of each `Context.phase`."""
        wait_model = cls({}, {})
        for (activity, ongoing), found in waits.items():
            (wait_model.during if ongoing else wait_model.after)[activity] = Waits.of(found)
        return wait_model

    def wait(self, phase: tuple[str, bool], wall: float, elapsed: float) -> float | None:
        """Return the seconds from a change to the next start. None if it has no precedent."""
        activity, ongoing = phase
        waits = (self.during if ongoing else self.after).get(activity)
        return waits.median(wall, elapsed) if waits else None
