"""Find an appliance's standby, and the limits above which it is in use. All are in watts."""

from typing import NamedTuple

import numpy as np

from ...model import DAY, MINUTE, NEVER
from ...spans import Flags
from .trace import Steps

# The lowest limit, and that of the first day, when little has been seen of the standby.
LOWEST_LIMIT = 5.0
FIRST_LIMIT = 10.0
# A steady draw of more is a use, unless it has gone on for a whole day.
HIGHEST_STANDBY = 30.0
# Standby is the level that it is above for all but this share of these latest days.
STANDBY_SHARE = 0.05
STANDBY_DAYS = 3 * DAY
# A low level is a second standby, as when a television wakes to fetch its guide, if it is held for
# this long and real use draws this many times more. A programme has low phases of its own.
DOZE = 5 * MINUTE
DOZE_OF_A_PROGRAMME = 20 * MINUTE
USE_TO_DOZE = 4.5
LONGEST_LOW_PHASE = 100 * MINUTE
# What is run by hand starts at this share of its lower working level, but at no more than this.
SHARE_OF_USE = 0.25
HIGHEST_RAISED_LIMIT = 60.0


class Levels(NamedTuple):
    """A use starts above one limit, and goes on above a lower one."""

    standby: float = 0.0
    start: float = FIRST_LIMIT
    stop: float = 0.8 * FIRST_LIMIT


def lowest_levels(steps: Steps) -> Levels:
    """Return the limits that just clear the standby and its ripple."""
    if not len(steps.watts):
        return Levels()
    recent = np.maximum(steps.ends - np.maximum(steps.starts, steps.ends[-1] - STANDBY_DAYS), 0)
    lowest, seen_a_day = max(steps.quantile(STANDBY_SHARE, recent), 0), steps.seconds.sum() >= DAY
    if lowest > HIGHEST_STANDBY and not seen_a_day:
        return Levels()
    resting = recent * (steps.watts <= 1.6 * lowest + 3)
    levels = _clearing(max(steps.quantile(0.5, resting), 0), steps.quantile(0.98, resting))
    least = LOWEST_LIMIT if seen_a_day else FIRST_LIMIT
    return _higher(levels, Levels(0, least, 0.9 * least))


def working_levels(steps: Steps, lowest: Levels, *, programme: bool) -> Levels:
    """Raise the limits above a second standby and, unless it runs programmes, towards its use."""
    levels = lowest
    if doze := _second_standby(steps, lowest, programme=programme):
        levels = _higher(levels, _clearing(0, doze))
    if programme:
        # Its display or its timer alone may draw more than the lowest limit.
        return _higher(levels, Levels())
    working = steps.quantile(0.2, steps.seconds * (steps.watts > levels.start))
    start = min(SHARE_OF_USE * working, HIGHEST_RAISED_LIMIT)
    return _higher(levels, Levels(0, start, start / 2))


def _second_standby(steps: Steps, lowest: Levels, *, programme: bool) -> float:
    seconds, high = steps.seconds, steps.watts > HIGHEST_STANDBY
    low = (steps.watts > lowest.stop) & ~high
    shortest = DOZE_OF_A_PROGRAMME if programme else DOZE
    stretches = np.cumsum(np.diff(low, prepend=False))
    held = seconds * (low & (np.bincount(stretches, seconds)[stretches] >= shortest))
    doze, use = steps.quantile(0.9, held), steps.quantile(0.5, seconds * high)
    if programme:
        # A level that it also holds between its heatings is its pump's.
        amid = low & _between(steps, high) & (steps.watts > 0.6 * doze)
        if seconds @ amid > held.sum() / 3:
            return 0.0
    # An amplifier's rare loud passages do not make its quiet ones a standby.
    is_rare = seconds @ high < 0.05 * held.sum()
    return doze if use >= (3 if is_rare else 1) * USE_TO_DOZE * doze else 0.0


def _between(steps: Steps, high: Flags) -> Flags:
    """Flag the steps that have a high one shortly before and after them."""
    before = np.maximum.accumulate(np.where(high, steps.ends, -NEVER))
    after = np.minimum.accumulate(np.where(high, steps.starts, NEVER)[::-1])[::-1]
    flags: Flags = after - before <= LONGEST_LOW_PHASE
    return flags


def _clearing(standby: float, top: float) -> Levels:
    return Levels(standby, 1.4 * top + 2, 1.2 * top + 1.5)


def _higher(levels: Levels, other: Levels) -> Levels:
    return Levels(levels.standby, max(levels.start, other.start), max(levels.stop, other.stop))
