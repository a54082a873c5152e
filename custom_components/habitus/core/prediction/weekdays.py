"""The days of the week on which an activity never happens, and so is not offered."""

from collections.abc import Sequence
from datetime import tzinfo

import numpy as np

from ..localtime import SATURDAY, wall_times
from ..model import DAY, Interval

WEEK = 7
# Working days, or weekends, without the activity are believed after this many of them.
FEWEST_DAYS = 2
# One day of the week is believed when so many without the activity are less likely than this.
BY_CHANCE = 0.02


def weekday(wall: float) -> int:
    """Return the day of the week of a wall time. Monday is 0."""
    return int(wall // DAY % WEEK)


def days_without(visits: Sequence[Interval], keys: Sequence[str], zone: tzinfo) -> list[list[str]]:
    """Return the activities that never start, for each day of the week."""
    walls = wall_times(np.array([visit.start for visit in visits]), zone)
    days, rows = np.unique(walls // DAY, return_inverse=True)
    happened = np.zeros((len(days), len(keys)), bool)
    happened[rows, [keys.index(visit.key) for visit in visits]] = True
    weekdays, found = days % WEEK, []
    for day in range(WEEK):
        same, alike = weekdays == day, (weekdays >= SATURDAY) == (day >= SATURDAY)
        never = ~happened[alike].any(0) & (alike.sum() >= FEWEST_DAYS)
        if same.sum() >= FEWEST_DAYS:
            # A working day is compared with the other four, and a Saturday with Sundays.
            others = happened[alike & ~same]
            missed = ((~others).sum(0) + 1) / (len(others) + 2)
            never |= ~happened[same].any(0) & (missed ** same.sum() < BY_CHANCE)
        found.append([key for key, flag in zip(keys, never, strict=True) if flag])
    return found
