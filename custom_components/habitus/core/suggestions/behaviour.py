"""Judge whether an object's past use looks like an activity."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import tzinfo
from typing import NamedTuple

import numpy as np

from ..localtime import time_of_day
from ..model import DAY, MINUTE, Usage, UsageEvent
from ..spans import Spans, joined, lengths, spans_of, touching, typical

# A shorter past proves nothing.
SHORTEST_PAST = DAY
# Uses this close together are one bout.
PAUSE = 5 * MINUTE
# Someone who sits on a bed to dress, or passes a sofa's radar, is gone within this.
BRIEF = 5 * MINUTE


class Past(NamedTuple):
    """An object's bouts of use, and the seconds for which it has been on record."""

    bouts: Spans
    length: float
    now: float

    @property
    def is_often_brief(self) -> bool:
        """Whether more than one bout a week is over within `BRIEF`."""
        brief = (lengths(self.bouts) < BRIEF) & (self.bouts[:, 1] < self.now)
        return bool(brief.sum() > max(1, self.length / (7 * DAY)))

    def goes_with(self, other: Past) -> bool:
        """Return whether the other was in use during most of these bouts, by their length."""
        durations = lengths(self.bouts)
        return bool(2 * durations[touching(other.bouts, self.bouts)].sum() >= durations.sum())


def past_of(events: Iterable[UsageEvent], now: float) -> Past | None:
    """Return the past that one object's events tell of, unless it is too short to judge by."""
    told = list(events)
    if not told or now - told[0].time < SHORTEST_PAST:
        return None
    ends = [*(event.time for event in told[1:]), now]
    uses = ((e.time, end) for e, end in zip(told, ends, strict=True) if e.usage is Usage.IN_USE)
    return Past(joined(spans_of(uses), PAUSE), now - told[0].time, now)


@dataclass(frozen=True, slots=True)
class Behaviour:
    """Wide bounds on the use of an activity's object, which only the wrong object leaves."""

    # Minutes that a typical bout lasts.
    shortest: float
    longest: float
    most_a_day: float
    # It is used at least once in this many days.
    every: float = 7

    def fits(self, past: Past, hours: tuple[int, int] | None, zone: tzinfo) -> bool:
        """Return whether the bouts that start within the hours lie within the bounds."""
        bouts = past.bouts
        if lengths(bouts).sum() > max(0.75 * past.length, self.longest * MINUTE):
            return False
        # One that goes on may yet be long enough.
        bouts = bouts[(bouts[:, 1] < past.now) | (lengths(bouts) >= self.shortest * MINUTE)]
        if hours:
            starts = np.array([time_of_day(start, zone) for start in bouts[:, 0]])
            bouts = bouts[(starts - hours[0]) % DAY < (hours[1] - hours[0]) % DAY]
        if not len(bouts):
            return past.length < self.every * DAY
        return (
            self.shortest <= typical(lengths(bouts)) / MINUTE <= self.longest
            and len(bouts) <= self.most_a_day * past.length / DAY
        )
