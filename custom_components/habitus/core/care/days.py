"""Measure each day of a home: its activities, its night and its time out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo

import numpy as np

from ..activity import Activity
from ..history import Snapshot
from ..localtime import clock_difference, local_date, wall_times
from ..model import DAY, HOUR, Measure
from ..presence import Sensors
from ..spans import Flags, Floats, Indices, Spans, lengths, meets, shared
from .nights import nights_of, sleeps
from .survey import SAME_EPISODE, DayKind, Survey

# An activity has a usual start only if this share of its minutes begins this near to one hour.
# What is done morning and evening alike has none.
MAIN_SHARE = 2 / 3
MAIN_REACH = 3 * HOUR

# The activities that are measured together, or none for the home, and the measure.
type Subject = tuple[tuple[str, ...], Measure]


@dataclass(frozen=True, slots=True, eq=False)
class Days:
    """Whole days, oldest first. A value is NaN on a day that does not count for it."""

    dates: list[date]
    kinds: list[DayKind]
    # Times of day may pass the day's edges.
    values: dict[Subject, Floats]


def measure_days(snapshot: Snapshot, trusted: Sensors, count: int) -> Days:
    """Return the days up to yesterday."""
    today = local_date(snapshot.now, snapshot.zone)
    dates = [today - timedelta(days=ago) for ago in range(count, 0, -1)]
    survey = Survey(snapshot, trusted, dates)
    values = {key: _unless(~survey.counted, found) for key, found in _measures(survey)}
    return Days(dates, survey.kinds, values)


def _measures(survey: Survey) -> Iterator[tuple[Subject, Floats]]:
    activities, zone, exits = survey.snapshot.activities, survey.snapshot.zone, survey.sensors.exits
    for sleep in sleeps(survey)[:1]:
        nights, unseen = nights_of(survey, sleep, survey.episodes(sleep)), survey.is_unseen(sleep)
        yield ((), Measure.BEDTIME), _unless(unseen, _on_the_clock(nights.bedtimes, zone))
        yield ((), Measure.RISING), _unless(unseen, _on_the_clock(nights.risings, zone))
        yield ((), Measure.NIGHT_TRIPS), _unless(unseen, nights.trips)
    if exits or len(survey.out):
        out = shared(survey.out, survey.days)
        yield ((), Measure.TIME_OUT), _unless(survey.is_blind(exits), out)
    counts = {}
    for activity in activities:
        unseen, measured = survey.is_unseen(activity), _of_episodes(survey, activity)
        own = {measure: _unless(unseen, found) for measure, found in measured}
        counts[activity.id] = own[Measure.COUNT]
        yield from ((((activity.id,), measure), found) for measure, found in own.items())
    for group in _taking_turns(activities):
        yield (group, Measure.COUNT), np.sum([counts[key] for key in group], axis=0)


def _unless(unknown: Flags, values: Floats) -> Floats:
    return np.where(unknown, np.nan, values)


def _taking_turns(activities: Iterable[Activity]) -> Iterator[tuple[str, ...]]:
    """Yield the groups that share objects at different hours, as meals do. A sum varies less."""
    timed = sorted((a for a in activities if a.hours), key=lambda a: (a.hours, a.id))
    while timed:
        first, *timed = timed
        group = [first, *(a for a in timed if not set(a.objects).isdisjoint(first.objects))]
        timed = [activity for activity in timed if activity not in group]
        if len(group) > 1:
            yield tuple(activity.id for activity in group)


def _of_episodes(survey: Survey, activity: Activity) -> Iterator[tuple[Measure, Floats]]:
    """Yield an activity's measures. An episode belongs to the day on which it ends."""
    spans, count, zone = survey.episodes(activity), len(survey.days), survey.snapshot.zone
    days = survey.days[:, 1].searchsorted(spans[:, 1], "right")
    within = (spans[:, 1] >= survey.days[0, 0]) & (days < count)
    spans, days = spans[within], days[within]
    # An episode that a hole has cut leaves its day's figures unknown.
    is_cut = meets(survey.holes, spans - SAME_EPISODE, spans + SAME_EPISODE).any(1)
    unknown = np.bincount(days, is_cut, count) > 0
    yield Measure.COUNT, _unless(unknown, np.bincount(days, None, count).astype(float))
    yield Measure.DURATION, _unless(unknown, np.bincount(days, lengths(spans), count).astype(float))
    starts, main = np.full(count, np.nan), _main_episodes(spans, days, zone)
    starts[days[main]] = spans[main, 0]
    yield Measure.START, _on_the_clock(_unless(unknown, starts), zone)


def _main_episodes(spans: Spans, days: Indices, zone: tzinfo) -> Flags:
    """Flag the episodes that begin around the activity's one usual time, at most one a day."""
    clocks, seconds = wall_times(spans[:, 0], zone) % DAY, lengths(spans) + 1
    hours = np.arange(0, DAY, HOUR, float)[:, None]
    near = abs(clock_difference(clocks, hours)) <= MAIN_REACH
    main = near[(near @ seconds).argmax()]
    main &= seconds[main].sum() >= MAIN_SHARE * seconds.sum()
    # Of two alike on one day, neither is its start: dropping one would read as a move.
    stands_out: Flags = seconds >= MAIN_SHARE * np.bincount(days, seconds * main)[days]
    flagged: Flags = main & stands_out
    return flagged


def _on_the_clock(moments: Floats, zone: tzinfo) -> Floats:
    """Return times of day, each within twelve hours of their circular mean."""
    clock, known = np.full(len(moments), np.nan), np.isfinite(moments)
    clock[known] = wall_times(moments[known], zone) % DAY
    mean = np.angle(np.exp(2j * np.pi * clock[known] / DAY).sum()) * DAY / (2 * np.pi) % DAY
    unwrapped: Floats = mean + clock_difference(clock, mean)
    return unwrapped
