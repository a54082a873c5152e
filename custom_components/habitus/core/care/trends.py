"""Compare the latest days with the weeks before, and find what has really changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import numpy as np

from ..history import Snapshot
from ..localtime import SATURDAY, local_date
from ..model import HOUR, MINUTE, Measure, Shift
from ..presence import Sensors
from ..spans import Flags, Floats
from .days import Days, measure_days
from .survey import DayKind

WEEK = 7
WEEKS_DRAWN = 12
BASELINE = 4 * WEEK
# A small change shows only over more than a week, each against the four weeks before it. A short
# period has more chances to stand out, so it must do so by this many more standard errors.
WINDOWS = {WEEK: 0.7, 2 * WEEK: 0.25, 3 * WEEK: 0.0}
# A period is compared only if this share of its days count.
COUNTED_SHARE = 0.5
# The standard errors by which a change must stand out. There are many more figures of activities
# than of the home or of a group, so each gets less chance of a false mark.
OF_THE_HOME, OF_AN_ACTIVITY = 2.9, 4.2
# A day further than this many deviations from its period's median counts as only so far.
WINSORISED = 2.0
# A change too small to matter is not marked, however certain: an amount, and a share.
LEAST_CHANGE = {
    Measure.COUNT: 0.25,
    Measure.DURATION: 5 * MINUTE,
    Measure.NIGHT_TRIPS: 0.25,
    Measure.TIME_OUT: 30 * MINUTE,
    Measure.START: 45 * MINUTE,
    Measure.BEDTIME: 30 * MINUTE,
    Measure.RISING: 30 * MINUTE,
}
LEAST_SHARE = 0.25
# A time of day that varies more than this is not a habit, and cannot move.
WIDEST_HABIT = 2 * HOUR


@dataclass(frozen=True, slots=True)
class Trend:
    """One measure of some activities, or of the home. Each figure is a mean of the counted days."""

    activities: tuple[str, ...]
    measure: Measure
    weeks: list[float | None]
    last_week: float | None
    # The four weeks before that, or before the days of its change.
    before: float | None
    # There are enough days to tell a change, and the change if there is one.
    compared: bool
    shift: Shift | None


@dataclass(frozen=True, slots=True)
class Trends:
    """Twelve weeks up to yesterday."""

    dates: list[date]
    kinds: list[DayKind]
    trends: list[Trend]


def trends(snapshot: Snapshot, trusted: Sensors) -> Trends:
    """Return every measure's weeks, with the changes that stand out."""
    days = measure_days(snapshot, trusted, WEEKS_DRAWN * WEEK)
    found = {(shift.activities, shift.measure): shift for shift in shifts_in(days, snapshot)}
    rows = [
        Trend(
            *key,
            [_mean(week) for week in values.reshape(-1, WEEK)],
            _mean(values[-WEEK:]),
            found[key].before if key in found else _mean(values[-WEEK - BASELINE : -WEEK]),
            _has_enough(~np.isnan(values[-WEEK - BASELINE :])),
            found.get(key),
        )
        for key, values in days.values.items()
    ]
    return Trends(days.dates, days.kinds, rows)


def shifts(snapshot: Snapshot, trusted: Sensors) -> tuple[Shift, ...]:
    """Return the changes that stand out, the home's first."""
    if len(snapshot.history.days) < COUNTED_SHARE * (BASELINE + WEEK):
        return ()
    return tuple(shifts_in(measure_days(snapshot, trusted, max(WINDOWS) + BASELINE), snapshot))


def shifts_in(days: Days, snapshot: Snapshot) -> Iterator[Shift]:
    """Yield the changes in some days, each over the period in which it is clearest."""
    weekend = np.array([day.weekday() >= SATURDAY for day in days.dates])
    for (activities, measure), values in days.values.items():
        comparable = values
        if moments := [snapshot.redefined[a] for a in activities if a in snapshot.redefined]:
            # A new definition finds other episodes, which is no change in the home.
            redefined = local_date(max(moments), snapshot.zone)
            comparable = np.where([day > redefined for day in days.dates], values, np.nan)
        tests = (_compare(comparable, weekend, measure, window) for window in WINDOWS)
        best = max(filter(None, tests), default=None)
        if best and best[0] >= (OF_AN_ACTIVITY if len(activities) == 1 else OF_THE_HOME):
            yield Shift(activities, measure, *best[1:])


def _mean(values: Floats) -> float | None:
    known = values[~np.isnan(values)]
    return float(known.mean()) if len(known) else None


def _has_enough(known: Flags) -> bool:
    return bool(min(known[:BASELINE].mean(), known[BASELINE:].mean()) >= COUNTED_SHARE)


def _compare(
    values: Floats, weekend: Flags, measure: Measure, window: int
) -> tuple[float, int, float, float] | None:
    """Return how far a change stands out, the window, and the means, if it matters at all."""
    values, weekend = values[-window - BASELINE :], weekend[-window - BASELINE :]
    known, recent = ~np.isnan(values), np.arange(len(values)) >= BASELINE
    if not (_has_enough(known) and known[-WEEK:].any()):
        return None
    before, after = (float(values[known & part].mean()) for part in (~recent, recent))
    least = LEAST_CHANGE[measure]
    if not measure.is_time_of_day:
        least = max(least, LEAST_SHARE * max(before, after))
    sign = np.sign(after - before)
    # A change that is over is no longer marked.
    if min(abs(after - before), sign * (np.nanmean(values[-WEEK:]) - before)) < least:
        return None
    # Least squares on the period and the kind of day, so that weekends add no variance.
    design = np.column_stack((recent, np.ones(len(values)), weekend))[known].astype(float)
    inverse = np.linalg.pinv(design.T @ design)
    fitted = design @ inverse @ design.T @ values[known]
    reach = WINSORISED * (values[known] - fitted).std()
    tamed = values[known].clip(fitted - reach, fitted + reach)
    effects = inverse @ design.T @ tamed
    deviation = np.sqrt(((tamed - design @ effects) ** 2).sum() / (len(tamed) - len(effects)))
    if measure.is_time_of_day and deviation > WIDEST_HABIT:
        return None
    # A figure that has never varied still may, by chance.
    error = max(deviation, LEAST_CHANGE[measure]) * np.sqrt(inverse[0, 0])
    return float(sign * effects[0] / error) - WINDOWS[window], window, before, after
