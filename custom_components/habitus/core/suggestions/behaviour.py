"""An object's recent use, and bounds on how a kind of thing is used."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..model import DAY, MINUTE, Span, Usage, UsageEvent
from ..spans import Spans, joined, lengths, shared, spans_of, touching, typical

# A shorter past proves nothing.
SHORTEST_PAST = DAY
# Uses this close together are one bout.
PAUSE = 5 * MINUTE
# Someone who sits on a bed to dress, or passes a sofa's radar, is gone within this.
BRIEF = 5 * MINUTE


@dataclass(frozen=True)
class Past:
    """An object's uses, in order, within the period for which it is on record."""

    uses: Spans
    period: Span
    # The peak of a typical use, if it is a plug and that was read.
    watts: float | None = None

    @cached_property
    def bouts(self) -> Spans:
        """The uses, joined across pauses."""
        return joined(self.uses, PAUSE)

    @property
    def days(self) -> float:
        """The length of the period."""
        return (self.period.end - self.period.start) / DAY

    @property
    def bouts_a_day(self) -> float:
        """How often it is used."""
        return len(self.bouts) / self.days

    @cached_property
    def minutes(self) -> float:
        """The length of a typical bout."""
        return typical(lengths(self.bouts)) / MINUTE

    @property
    def is_stuck(self) -> bool:
        """Whether it is in use nearly all the time."""
        return bool(lengths(self.uses).sum() > 0.75 * self.days * DAY)

    @property
    def is_often_brief(self) -> bool:
        """Whether more than one bout a week is over within `BRIEF`."""
        brief = (lengths(self.bouts) < BRIEF) & (self.bouts[:, 1] < self.period.end)
        return bool(brief.sum() > max(1, self.days / 7))

    def share_within(self, spans: Spans) -> float:
        """Return the share of its bouts' time that lies within some disjoint, ordered spans."""
        return float(shared(spans, self.bouts).sum() / max(1, lengths(self.bouts).sum()))


def past_within(uses: Iterable[tuple[float, float]], period: Span) -> Past | None:
    """Return the part of some uses that lies in a period, unless that is too short to judge by."""
    if period.end - period.start < SHORTEST_PAST:
        return None
    within = spans_of(use for use in uses if use[1] >= period.start and use[0] < period.end)
    return Past(joined(within.clip(*period)), period)


def pasts_of(events: Iterable[UsageEvent], now: float, hidden: Spans) -> dict[str, Past]:
    """Return the past that each object's events tell of, without its uses in hidden periods."""
    told = defaultdict(list)
    for event in events:
        told[event.object].append(event)
    pasts = {}
    for key, own in told.items():
        since = next((event.time for event in own if event.usage is not Usage.UNKNOWN), now)
        ends = [*(event.time for event in own[1:]), now]
        pairs = zip(own, ends, strict=True)
        uses = spans_of((event.time, end) for event, end in pairs if event.usage is Usage.IN_USE)
        if past := past_within(uses[~touching(hidden, uses)].tolist(), Span(since, now)):
            pasts[key] = past
    return pasts


def watts_in_use(readings: Iterable[tuple[float, float]], uses: Spans) -> float | None:
    """Return the median of the uses' peaks. A washer heats for only a small part of its cycle."""
    times, watts = spans_of(readings).T
    # A meter notices a use a moment after the reading that began it.
    firsts, lasts = times.searchsorted(uses[:, 0], "right") - 1, times.searchsorted(uses[:, 1])
    within = (watts[max(first, 0) : last] for first, last in zip(firsts, lasts, strict=True))
    peaks = [np.nanmax(some) for some in within if np.isfinite(some).any()]
    return float(np.median(peaks)) if peaks else None


class Behaviour(NamedTuple):
    """Bounds on the minutes of a typical bout, and on the bouts a day."""

    shortest: float
    longest: float
    most_a_day: float
    fewest_a_day: float = 0

    def shown_by(self, past: Past | None) -> bool:
        """Return whether there is a past with uses, and it lies within the bounds."""
        return bool(past and len(past.uses) and self.allows(past))

    def allows(self, past: Past | None) -> bool:
        """Return whether nothing in the past speaks against it."""
        # A first use that goes on may yet be long enough.
        if past is None or not (past.is_stuck or (past.bouts[:, 1] < past.period.end).any()):
            return True
        return (
            not past.is_stuck
            and self.shortest <= past.minutes <= self.longest
            and self.fewest_a_day <= past.bouts_a_day <= self.most_a_day
        )
