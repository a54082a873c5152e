"""What one strip of the routine's picture says, worked out from the episodes that it shows.

The learned habit is not used. It serves notices, so it pools weekdays with weekends, goes by an
episode's end, and leaves out a time that is skipped too often to rely on.
"""

from bisect import bisect_left
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta, tzinfo
from math import comb
from statistics import median_low
from typing import NamedTuple

from ..core.localtime import at_time_of_day, local_date, time_of_day
from ..core.model import DAY, HOUR, MINUTE, Episode, Interval, Span

# More dots than this would only blot the picture.
MOST_STARTS = 150
# A usual time is a window of one of these widths that holds a start on enough of the days.
WIDTHS = (HOUR, 2 * HOUR, 4 * HOUR)
STEP = 15 * MINUTE
LEAST_SHARE = 0.5
FEWEST_DAYS = 3
# Starts spread at random over the waking hours must gather so closely less often than this.
CHANCE = 0.05
WAKING = 16 * HOUR
# A start this far from a usual time still counts as it.
REACH = 2 * HOUR


class Start(NamedTuple):
    """An episode on the home's wall clock."""

    day: date
    time: int
    duration: float


@dataclass(frozen=True, slots=True)
class UsualTime:
    """A time of day, in seconds after local midnight. Its edges may pass the day's."""

    earliest: int
    usual: int
    latest: int
    duration: float
    # It was kept on this many days, of those on which it could have been seen.
    kept: int
    days: int


@dataclass(frozen=True, slots=True)
class Strip:
    """An activity on weekdays, or at the weekend."""

    starts: list[int]
    duration: float | None
    usual_times: list[UsualTime]


@dataclass(frozen=True, slots=True)
class Watch:
    """When a start of an activity was to be expected, and could have been seen."""

    span: Span
    modes: Sequence[Interval]
    # Those of each object that starts it.
    outages: Sequence[Sequence[Interval]]

    def covers(self, moment: float) -> bool:
        """Return whether a missing start at this moment says anything."""

        def within(intervals: Sequence[Interval]) -> bool:
            return any(interval.start <= moment < interval.end for interval in intervals)

        in_span = self.span.start <= moment < self.span.end
        return in_span and not within(self.modes) and not all(map(within, self.outages))


def strip(
    episodes: Sequence[Episode], weekdays: Container[int], zone: tzinfo, watch: Watch
) -> Strip:
    """Describe the episodes that started on some days of the week."""
    shown = [e for e in episodes if local_date(e.start, zone).weekday() in weekdays]
    if len(shown) > MOST_STARTS:
        shown = shown[-MOST_STARTS:]
        watch = replace(watch, span=Span(shown[0].start, watch.span.end))
    starts = [
        Start(local_date(e.start, zone), int(time_of_day(e.start, zone)), e.duration) for e in shown
    ]
    first, last = (local_date(edge, zone) for edge in watch.span)
    every_day = (first + timedelta(days=n) for n in range((last - first).days + 1))
    days = [day for day in every_day if day.weekday() in weekdays]

    def watched_days(time: int) -> set[date]:
        return {day for day in days if watch.covers(at_time_of_day(day, time, zone))}

    centres = _centres(starts, watched_days)
    times = (_usual_time(starts, centre, centres, watched_days(centre)) for centre in centres)
    return Strip(
        [start.time for start in starts],
        median_low(start.duration for start in starts) if starts else None,
        sorted(filter(None, times), key=lambda time: time.usual),
    )


def _centres(starts: Sequence[Start], watched_days: Callable[[int], set[date]]) -> list[int]:
    """Return the times of day around which starts gather, the sharpest first."""
    centres: list[int] = []
    for width in WIDTHS:
        # A sharp breakfast and dinner must not make a loose lunch look thin.
        left = [s for s in starts if all(abs(_offset(s.time, c)) > HOUR for c in centres)]
        # Each start also stands at the end of the day before, for windows that cross midnight.
        ring = sorted(
            (start.time + late * DAY, start.day.toordinal() - late, start.day)
            for start in left
            for late in (0, 1)
        )
        times = [time for time, _, _ in ring]
        windows = (
            ring[bisect_left(times, opens) : bisect_left(times, opens + width)]
            for opens in range(0, DAY, STEP)
        )
        for window in sorted((w for w in windows if len(w) >= FEWEST_DAYS), key=len, reverse=True):
            centre = median_low(time for time, _, _ in window) % DAY
            if any(abs(_offset(centre, other)) <= max(width, REACH) for other in centres):
                continue
            kept = len({number for _, number, _ in window})
            days = watched_days(centre) | {day for _, _, day in window}
            spread = window[-1][0] - window[0][0]
            if _is_usual(kept, len(days)) and _is_beyond_chance(len(window), len(left), spread):
                centres.append(centre)
    return centres


def _usual_time(
    starts: Sequence[Start], centre: int, centres: Sequence[int], watched: set[date]
) -> UsualTime | None:
    """Describe each day's nearest start to a centre, among those that are no nearer to another."""
    nearest: dict[int, Start] = {}
    for start in sorted(starts, key=lambda start: abs(_offset(start.time, centre))):
        distance = abs(offset := _offset(start.time, centre))
        if distance <= min(REACH, *(abs(_offset(start.time, other)) for other in centres)):
            # A bedtime just after midnight belongs to the evening before.
            evening = start.day.toordinal() - (centre + offset) // DAY
            nearest.setdefault(evening, start._replace(time=centre + offset))
    days = len(watched | {start.day for start in nearest.values()})
    if not _is_usual(len(nearest), days):
        return None
    times = sorted(start.time for start in nearest.values())
    usual, outliers = median_low(times), len(times) // 10
    shift = usual // DAY * DAY
    return UsualTime(
        times[outliers] - shift,
        usual - shift,
        times[-1 - outliers] - shift,
        median_low(start.duration for start in nearest.values()),
        min(len(nearest), days),
        days,
    )


def _is_usual(kept: int, days: int) -> bool:
    return kept >= max(FEWEST_DAYS, LEAST_SHARE * days)


def _is_beyond_chance(count: int, total: int, spread: int) -> bool:
    """Return whether `count` of `total` starts lie closer than chance would put them anywhere."""
    share = (spread + STEP) / WAKING
    tail = sum(
        comb(total, n) * share**n * (1 - share) ** (total - n) for n in range(count, total + 1)
    )
    return tail / share < CHANCE


def _offset(time: int, origin: int) -> int:
    """Return the seconds from one time of day to another, the short way round."""
    return (time - origin + DAY // 2) % DAY - DAY // 2
