"""What is usual for a day, by the four weeks before it. Times are seconds on the day's clock."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta, tzinfo
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..care.nights import Nights, nights_of, sleeps
from ..care.survey import Survey
from ..care.trends import WIDEST_HABIT
from ..history import Snapshot
from ..history.pieces import pieces
from ..localtime import SATURDAY, at_time_of_day, wall_time, wall_times
from ..model import DAY, HOUR, MINUTE
from ..presence import Sensors
from ..routine.windows import MOST_DAYS
from ..spans import (
    NO_SPANS,
    Flags,
    Floats,
    Indices,
    Spans,
    between,
    by_name,
    joined,
    lengths,
    meets,
)
from .facts import Moment, Timing

USUAL_DAYS = 28
# Nothing is usual with fewer days. With this many of its own kind, a weekend is set apart.
FEWEST_DAYS = 5
# A time is as usual within this much of the median, and unusual this much outside the `RANGE` of
# the usual days. Of a time between the two, nothing is said.
AS_USUAL = 45 * MINUTE
RANGE = (0.1, 0.9)


class Amounts(NamedTuple):
    """How often and for how long something went on, on each of some days."""

    counts: Floats
    seconds: Floats


class Amount(NamedTuple):
    """The same on one day. It differs from usual only if both of its figures do."""

    times: int
    seconds: float

    def is_far_above(self, usual: Amounts) -> bool:
        """Return whether there was much more of it than on the usual days."""
        is_longer = self.seconds > np.quantile(usual.seconds, RANGE[1]) if len(usual.seconds) else 0
        return bool(is_longer) and is_far_more(self.times, usual.counts)

    def is_far_below(self, usual: Amounts) -> bool:
        """Return whether it was below nearly every usual day, and at most half of their median."""
        return len(usual.counts) >= FEWEST_DAYS and all(
            own < np.quantile(theirs, RANGE[0], method="lower") and own <= np.median(theirs) / 2
            for own, theirs in zip(self, usual, strict=True)
        )


@dataclass(frozen=True, slots=True, eq=False)
class Habitual:
    """One activity on the usual days on which it could be seen."""

    days: int
    # Of each episode: its start, its length, and the number of its day.
    starts: Floats
    seconds: Floats
    numbers: Indices
    # By day and hour, whether it went on.
    hours: Flags
    # What its sensor showed, on those of the days on which Habitus was there to show it.
    live: Amounts

    @property
    def firsts(self) -> Floats:
        """The first start of each day that had one."""
        return self.starts[np.unique(self.numbers, return_index=True)[1]]

    @property
    def usual_starts(self) -> Floats:
        """The `firsts`, or none unless most days had one."""
        return firsts if len(firsts := self.firsts) >= MOST_DAYS * self.days else firsts[:0]

    def amounts(self, but: Spans = NO_SPANS) -> Amounts:
        """Return each day's, without what began in some times of day."""
        kept = ~meets(but, self.starts, self.starts)
        return _amounts(self.numbers[kept], self.seconds[kept], self.days)


@dataclass(frozen=True, slots=True, eq=False)
class UsualDay:
    """It changes only with the past, so it can be kept for as long as the day goes on."""

    date: date
    days: int
    # By sleep, the most regular first.
    nights: dict[str, Nights]
    activities: dict[str, Habitual]
    # For each sensor, by day and hour, whether it was in use.
    sensors: dict[str, Flags]


def usual_day(snapshot: Snapshot, sensors: Sensors, day: date) -> UsualDay:
    """Return what is usual for a day. It reads nothing of that day or of later ones."""
    zone, dates = snapshot.zone, [day - timedelta(days=ago) for ago in range(USUAL_DAYS, 0, -1)]
    survey = Survey(replace(snapshot, now=at_time_of_day(day, 0, zone)), sensors, dates)
    alike = survey.counted & [_is_weekend(other) == _is_weekend(day) for other in dates]
    usual = alike if alike.sum() >= FEWEST_DAYS else survey.counted
    if usual.sum() < FEWEST_DAYS:
        usual = np.zeros(USUAL_DAYS, bool)
    midnights = np.array([wall_midnight(other, zone) for other in dates])
    return UsualDay(
        day,
        int(usual.sum()),
        {sleep.id: _nights(survey, sleep, usual, midnights) for sleep in sleeps(survey)},
        {
            activity.id: _habitual(survey, activity, midnights[usual & ~survey.is_unseen(activity)])
            for activity in snapshot.activities
        },
        _sensor_hours(survey, midnights[usual]),
    )


def wall_midnight(day: date, zone: tzinfo) -> float:
    """Return the `wall_time` at which a day begins, even if its clocks skip midnight."""
    return wall_time(at_time_of_day(day, DAY / 2, zone), zone) // DAY * DAY


def compared(time: float | None, now: float, usual: Floats, day: date, zone: tzinfo) -> Moment:
    """Return a time beside the usual ones. With none, say if it is late by `now`."""
    if len(usual) < FEWEST_DAYS or np.ptp(np.quantile(usual, [0.25, 0.75])) > WIDEST_HABIT:
        return Moment(time)
    earliest, median, latest = (
        at_time_of_day(day, round(clock), zone)
        for clock in np.quantile(usual, [RANGE[0], 0.5, RANGE[1]]).tolist()
    )
    timing = None
    if (now if time is None else time) > latest + AS_USUAL:
        timing = Timing.LATE
    elif time is not None and time < earliest - AS_USUAL:
        timing = Timing.EARLY
    elif time is not None and abs(time - median) <= AS_USUAL:
        timing = Timing.USUAL
    return Moment(time, median, timing)


def is_far_more(count: float, usual: Floats) -> bool:
    """Return whether a count is above every usual day's, and half as much again as their median."""
    return len(usual) >= FEWEST_DAYS and bool(count > max(usual.max(), 1.5 * np.median(usual) + 1))


def typical_count(usual: Floats) -> int | None:
    """Return the usual days' count, if there are enough of them."""
    return round(float(np.median(usual))) if len(usual) >= FEWEST_DAYS else None


def hourly_shares(hours: Flags) -> tuple[float, ...]:
    """Return for each hour the share of the days that are flagged in it, or nothing if few."""
    return tuple(hours.mean(0).round(2).tolist()) if len(hours) >= FEWEST_DAYS else ()


def _is_weekend(day: date) -> bool:
    return day.weekday() >= SATURDAY


def _nights(survey: Survey, sleep: Activity, usual: Flags, midnights: Floats) -> Nights:
    seen, zone = usual & ~survey.is_unseen(sleep), survey.snapshot.zone
    bedtimes, risings, trips = nights_of(survey, sleep, survey.episodes(sleep))

    def on_the_clock(moments: Floats) -> Floats:
        known = seen & np.isfinite(moments)
        clocks: Floats = wall_times(moments[known], zone) - midnights[known]
        return clocks

    return Nights(on_the_clock(bedtimes), on_the_clock(risings), trips[seen & ~np.isnan(trips)])


def _habitual(survey: Survey, activity: Activity, midnights: Floats) -> Habitual:
    history, zone = survey.snapshot.history, survey.snapshot.zone
    logged = _on_wall_clock(survey.episodes(activity, gap=0), zone)
    spans, numbers = _begun_on(logged, midnights)
    shown = history.live.spans(*survey.period, activity.id).clip(max=survey.period.end)
    # The days that were read from the recorder have no live episodes.
    lived = midnights[midnights > wall_times(shown[:1, 0], zone).min(initial=np.inf)]
    shown, live_numbers = _begun_on(_on_wall_clock(shown, zone), lived)
    return Habitual(
        len(midnights),
        spans[:, 0] % DAY,
        lengths(spans),
        numbers,
        _by_hour(logged, midnights),
        _amounts(live_numbers, lengths(shown), len(lived)),
    )


def _begun_on(wall_spans: Spans, midnights: Floats) -> tuple[Spans, Indices]:
    """Return the spans that begin on some days, and the number of each one's day."""
    days = wall_spans[:, 0] // DAY * DAY
    kept = np.isin(days, midnights)
    return wall_spans[kept], midnights.searchsorted(days[kept])


def _amounts(numbers: Indices, seconds: Floats, days: int) -> Amounts:
    counts, totals = (np.bincount(numbers, weights, days) for weights in (None, seconds))
    return Amounts(counts.astype(float), totals.astype(float))


def _sensor_hours(survey: Survey, midnights: Floats) -> dict[str, Flags]:
    found: dict[str, Flags] = defaultdict(lambda: np.zeros((len(midnights), 24), bool))
    snapshot, period = survey.snapshot, survey.period
    for names, keys, starts, ends in pieces(snapshot.history.uses, *period, survey.sensors.bodily):
        spans = _on_wall_clock(between(starts, ends).clip(*period), snapshot.zone)
        for key, own in by_name(names, keys, spans).items():
            found[key] |= _by_hour(own, midnights)
    return dict(found)


def _on_wall_clock(spans: Spans, zone: tzinfo) -> Spans:
    return between(wall_times(spans[:, 0], zone), wall_times(spans[:, 1], zone))


def _by_hour(wall_spans: Spans, midnights: Floats) -> Flags:
    hours = midnights[:, None] + np.arange(0, DAY, HOUR)
    return meets(joined(wall_spans), hours, hours + HOUR - 1)
