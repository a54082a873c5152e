"""Measure each day of a home: its activities, its night and its time out."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

import numpy as np

from ..activity import Activity
from ..history import Mode, Snapshot
from ..history.dropouts import real_outages
from ..history.pieces import own_spans, thinned
from ..localtime import at_time_of_day, clock_difference, local_date, wall_times
from ..model import DAY, HOUR, MINUTE, Measure, Span
from ..presence import Sensors, absences, silences
from ..presence.past import in_mode
from ..routine.rests import past_rests
from ..spans import (
    NO_SPANS,
    Flags,
    Floats,
    Spans,
    between,
    joined,
    lengths,
    meets,
    shared,
    spans_of,
    touching,
)

# A day counts for nothing with this much of it unseen or set aside, or this much of it away.
UNSEEN = 3 * HOUR
AWAY = 18 * HOUR
# Episodes with a shorter pause are one, however recognition cut them.
SAME_EPISODE = 5 * MINUTE
# An activity has a time on a day only if one episode is this share of it.
MAIN_SHARE = 0.6
# The night's sleep is the activity that most often fills half of these hours, on half the days.
DEAD_OF_NIGHT = (1 * HOUR, 6 * HOUR)
# Someone who is up for less than this has not risen, and uses further apart than this are trips.
BACK_TO_BED = 45 * MINUTE
SAME_TRIP = 15 * MINUTE

# The activities that are measured together, or none for the home, and the measure.
type Subject = tuple[tuple[str, ...], Measure]


class DayKind(StrEnum):
    """Whether a day counts, or why not."""

    COUNTED = "counted"
    BLIND = "blind"
    PAUSED = "paused"
    AWAY = "away"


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
    dates = [today - timedelta(days=ago) for ago in range(count, -1, -1)]
    midnights = np.array([at_time_of_day(day, 0, snapshot.zone) for day in dates])
    survey = _Survey(snapshot, trusted, between(midnights[:-1], midnights[1:]))
    values = {key: np.where(survey.counted, found, np.nan) for key, found in survey.measures()}
    return Days(dates[:-1], survey.kinds, values)


def _taking_turns(activities: Iterable[Activity]) -> Iterator[tuple[str, ...]]:
    """Yield the groups that share objects at different hours, as meals do. A sum varies less."""
    timed = sorted((a for a in activities if a.hours), key=lambda a: (a.hours, a.id))
    while timed:
        first, *timed = timed
        group = [first, *(a for a in timed if not set(a.objects).isdisjoint(first.objects))]
        timed = [activity for activity in timed if activity not in group]
        if len(group) > 1:
            yield tuple(activity.id for activity in group)


class _Survey:
    def __init__(self, snapshot: Snapshot, trusted: Sensors, days: Spans) -> None:
        history, now = snapshot.history, snapshot.now
        self._snapshot, self._days, self._period = snapshot, days, Span(days[0, 0] - DAY, now)
        signs = thinned(history.uses, self._period, trusted.bodily)
        self._outages = real_outages(history, *self._period)
        self._out = absences(snapshot, silences(snapshot, trusted, self._period), self._period)
        self._sees_outings = bool(trusted.exits or len(self._out))
        self._bodily, self._exits = trusted.bodily, trusted.exits
        blind = in_mode(snapshot, self._period, Mode.BLIND, Mode.FORGOTTEN)
        # The days outlast a state that was lost, and with it the time when watching began.
        since = signs.starts.min(initial=snapshot.since)
        self._holes = joined(np.concatenate((blind, [(self._period.start - DAY, since)])))
        paused = in_mode(snapshot, self._period, Mode.PAUSED, Mode.UNUSUAL, Mode.INCIDENT)
        tests = [
            shared(self._holes, days) >= UNSEEN,
            shared(paused, days) >= UNSEEN,
            shared(self._out, days) >= AWAY,
        ]
        kinds = np.select(tests, [DayKind.BLIND, DayKind.PAUSED, DayKind.AWAY], DayKind.COUNTED)
        self.kinds, self.counted = list(map(DayKind, kinds)), kinds == DayKind.COUNTED

    def measures(self) -> Iterator[tuple[Subject, Floats]]:
        activities = self._snapshot.activities
        logged = own_spans(self._snapshot.history.log, self._period)
        episodes = {a: joined(logged.get(a.id, NO_SPANS), SAME_EPISODE) for a in activities}
        if sleep := self._sleep(episodes):
            unseen = self._unseen(sleep, episodes[sleep])
            for measure, found in self._nights(sleep, episodes[sleep]):
                yield ((), measure), found + unseen
        if self._sees_outings:
            yield ((), Measure.TIME_OUT), shared(self._out, self._days) + self._blind(self._exits)
        counts = {}
        for activity, spans in episodes.items():
            unseen = self._unseen(activity, spans)
            own = {measure: found + unseen for measure, found in self._of_episodes(spans)}
            counts[activity.id] = own[Measure.COUNT]
            yield from ((((activity.id,), measure), found) for measure, found in own.items())
        for group in _taking_turns(activities):
            yield (group, Measure.COUNT), np.sum([counts[key] for key in group], axis=0)

    def _blind(self, objects: Collection[str]) -> Floats:
        """Return NaN for the days on which one of the objects was dead, and else 0."""
        dead = ((o.start, min(o.end, self._period.end)) for o in self._outages if o.key in objects)
        return np.where(shared(joined(spans_of(dead)), self._days) >= UNSEEN, np.nan, 0)

    def _unseen(self, activity: Activity, episodes: Spans) -> Floats:
        """Return NaN for the days on which it could not be seen or was not expected, and else 0."""
        rests = past_rests(activity, self._snapshot, self._period)
        resting = (shared(rests, self._days) >= AWAY) & ~touching(episodes, self._days)
        # Before its first episode, it may not have been defined.
        early = self._days[:, 1] < episodes[:, 1].min(initial=np.inf)
        return np.where(resting | early, np.nan, self._blind(activity.objects + activity.only_with))

    def _of_episodes(self, spans: Spans) -> Iterator[tuple[Measure, Floats]]:
        """Yield an activity's measures. An episode belongs to the day on which it ends."""
        days, count = self._days[:, 1].searchsorted(spans[:, 1], "right"), len(self._days)
        within = (spans[:, 1] >= self._days[0, 0]) & (days < count)
        spans, days = spans[within], days[within]
        # An episode that a hole has cut leaves its day's figures unknown.
        ones = np.where(self._near_a_hole(spans, SAME_EPISODE).any(1), np.nan, 1)
        yield Measure.COUNT, np.bincount(days, ones, count).astype(float)
        totals = np.bincount(days, ones * lengths(spans), count).astype(float)
        yield Measure.DURATION, totals
        starts, main = np.full(count, np.nan), lengths(spans) >= MAIN_SHARE * totals[days]
        starts[days[main]] = spans[main, 0]
        yield Measure.START, self._on_the_clock(starts)

    def _near_a_hole(self, moments: Floats, margin: float) -> Flags:
        """Flag the moments beside a time that was forgotten, or in which Habitus did not run."""
        return meets(self._holes, moments - margin, moments + margin)

    def _on_the_clock(self, moments: Floats) -> Floats:
        """Return times of day, each within twelve hours of their circular mean."""
        clock, known = np.full(len(moments), np.nan), ~np.isnan(moments)
        clock[known] = wall_times(moments[known], self._snapshot.zone) % DAY
        mean = np.angle(np.exp(2j * np.pi * clock[known] / DAY).sum()) * DAY / (2 * np.pi) % DAY
        unwrapped: Floats = mean + clock_difference(clock, mean)
        return unwrapped

    @property
    def _dead_of_night(self) -> Spans:
        return between(*(self._days[:, 0] + seconds for seconds in DEAD_OF_NIGHT))

    def _sleep(self, episodes: dict[Activity, Spans]) -> Activity | None:
        nights, machines = self._dead_of_night[self.counted], self._snapshot.machines
        filled = {
            activity: np.count_nonzero(2 * shared(spans, nights) >= lengths(nights))
            for activity, spans in episodes.items()
            if not (activity.is_absence or machines.issuperset(activity.objects))
        }
        best = max(filled, key=lambda a: (filled[a], a.id), default=None)
        return best if best and 2 * filled[best] >= max(1, min(len(nights), 14)) else None

    def _nights(self, sleep: Activity, episodes: Spans) -> Iterator[tuple[Measure, Floats]]:
        """Yield the measures of the nights, each of which belongs to the day of its morning."""
        sleeps, nights = joined(episodes, BACK_TO_BED), np.full((len(self._days), 2), np.nan)
        for day, (first, last) in enumerate(self._dead_of_night.tolist()):
            overlaps = np.minimum(sleeps[:, 1], last) - np.maximum(sleeps[:, 0], first)
            if (met := sleeps[overlaps > 0]).size:
                nights[day] = met[0, 0], met[-1, 1]
        # They may have been asleep on the other side of it.
        nights[self._near_a_hole(nights, BACK_TO_BED)] = np.nan
        yield Measure.BEDTIME, self._on_the_clock(nights[:, 0])
        yield Measure.RISING, self._on_the_clock(nights[:, 1])
        trips = self._trips(sleep)
        # What is used at either end of the night is going to bed, or getting up.
        last, first = (
            trips.searchsorted(edge)
            for edge in (nights[:, 1] - SAME_TRIP, nights[:, 0] + SAME_TRIP)
        )
        unknown = np.isnan(nights).any(1)
        yield Measure.NIGHT_TRIPS, np.where(unknown, np.nan, np.maximum(last - first, 0))

    def _trips(self, sleep: Activity) -> Floats:
        """Return when each run of signs began that is not of the bed or its room."""
        objects = self._snapshot.objects
        rooms = {objects[key].area for key in sleep.all_objects if key in objects} - {None}
        elsewhere = {k for k, o in objects.items() if o.area not in rooms} - {*sleep.all_objects}
        onsets = thinned(self._snapshot.history.uses, self._period, elsewhere & self._bodily).starts
        return joined(between(onsets, onsets), SAME_TRIP)[:, 0]
