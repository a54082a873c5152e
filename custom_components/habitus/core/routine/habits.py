"""Learn each activity's usual times, gaps and durations."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import tzinfo

import numpy as np

from ..activity import Activity
from ..history import Mode, Snapshot
from ..history.dropouts import real_outages
from ..history.pieces import own_spans
from ..localtime import is_weekend, wall_time, wall_times
from ..model import DAY, HOUR, MINUTE, Interval, Span
from ..presence import Silence, absences
from ..presence.past import WINDOW, in_mode
from ..spans import (
    NO_SPANS,
    Floats,
    Spans,
    between,
    by_name,
    joined,
    lengths,
    meets,
    shared,
    spans_of,
    touching,
    without,
)
from .limits import Margin
from .rests import past_rests
from .windows import DailyWindow, Diary, breaks_the_night

# A shorter silence, such as a restart, hides nothing.
LONG_SILENCE = 10 * MINUTE
FEWEST_EPISODES = 3
# A limit needs this many examples, the first of them this long ago.
EXAMPLES_TO_RELY = 5
TIME_TO_RELY = 6 * DAY
LENGTH = Margin(factor=1.25, spread=0.3, doubt=12, least=5 * MINUTE)
# An activity is daily after this many days, if it has always come within this share of a day,
# on all but one day in `SKIP_EVERY`. It is then overdue this much later than it has ever been.
DAYS_TO_RELY = 6
DAILY_SHARE = 0.8
SKIP_EVERY = 20
DAILY_GRACE = 3 * HOUR
# Any other is overdue only after far longer than it has ever been left.
OTHER_WAIT = Margin(factor=2.0, spread=1.0, doubt=0, least=2 * DAY)
# Weekend durations are set apart when their ranks differ by this many standard errors.
WEEKEND_EVIDENCE = 2.5


@dataclass(frozen=True, slots=True)
class Habit:
    """When an activity happens and how long it lasts. A limit is None until it is established."""

    usual_duration: float
    # It is running long after this many seconds.
    long_after: float | None
    # The same two for episodes that end on a weekend.
    weekend_duration: float
    weekend_long_after: float | None
    # It is overdue after this many watched seconds without it, counted from the first
    # `day_start` (seconds after local midnight) after it was last done.
    day_start: float
    overdue_after: float | None
    weekdays: tuple[DailyWindow, ...]
    weekend: tuple[DailyWindow, ...]


NO_HABIT = Habit(0, None, 0, None, 0, None, (), ())


@dataclass(frozen=True, slots=True)
class RoutineModel:
    """The habit of each activity that has one."""

    habits: dict[str, Habit] = field(default_factory=dict)


def train_routine(snapshot: Snapshot, silences: Sequence[Silence] = ()) -> RoutineModel:
    """Learn the habits from the last weeks of the log, but for the times when nobody was in."""
    history, now, zone = snapshot.history, snapshot.now, snapshot.zone
    period = Span(now - WINDOW, now)
    logged, outages = own_spans(history.log, period), real_outages(history, *period)
    names, keys, starts, ends = history.live.columns(*period)
    live = by_name(names, keys[ends < now], between(starts, ends)[ends < now])
    set_aside = in_mode(snapshot, period, *Mode), absences(snapshot, silences, period)
    habits = {}
    for activity in snapshot.activities:
        episodes = joined(logged.get(activity.id, NO_SPANS).clip(max=now))
        if len(episodes) < FEWEST_EPISODES:
            continue
        unseen = _blind(activity, outages, now), past_rests(activity, snapshot, period)
        silent = joined(np.concatenate((*set_aside, *unseen)))
        shown = joined(live.get(activity.id, NO_SPANS))
        found = _habit(episodes, shown, silent[lengths(silent) >= LONG_SILENCE], now, zone)
        missable = activity.never_overdue or activity.is_absence
        missable |= breaks_the_night(wall_times(episodes[:, 0], zone), lengths(episodes))
        habits[activity.id] = _never_overdue(found) if missable else found
    return RoutineModel(habits)


def _never_overdue(found: Habit) -> Habit:
    weekdays, weekend = (
        tuple(replace(window, reliable=False) for window in windows)
        for windows in (found.weekdays, found.weekend)
    )
    return replace(found, overdue_after=None, weekdays=weekdays, weekend=weekend)


def _blind(activity: Activity, outages: Sequence[Interval], now: float) -> Spans:
    """Return when all of its objects were dead, or any one that it cannot do without."""

    def dead(key: str) -> Spans:
        return joined(spans_of((o.start, min(o.end, now)) for o in outages if o.key == key))

    first, *others = [*map(dead, activity.objects)] or [NO_SPANS]
    for other in others:
        first = without(first, without(first, other))
    return np.concatenate((first, *map(dead, activity.only_with)))


def _on_wall_clock(spans: Spans, zone: tzinfo) -> Spans:
    """Return spans in wall time. The hour that autumn repeats is folded onto itself."""
    starts, ends = (wall_times(edges, zone) for edges in spans.T)
    return joined(between(starts, np.maximum(starts, ends)))


def _habit(episodes: Spans, shown: Spans, silent: Spans, now: float, zone: tzinfo) -> Habit:
    """Return one habit. `shown` is when the activity's sensor was on."""
    # Nothing is expected of the time before it first happened: it may not have been defined.
    first = max(float(episodes[0, 0]), now - WINDOW)
    unwatched = joined(np.concatenate((silent, [(first - 2 * DAY, first), (now, now + 2 * DAY)])))
    begun = episodes[~meets(silent, episodes[:, 0] - 1, episodes[:, 0] - 1)]
    diary = Diary(_on_wall_clock(begun, zone), _on_wall_clock(unwatched, zone))
    midnights = np.arange(wall_time(first, zone) // DAY, wall_time(now, zone) / DAY) * DAY

    day_start = diary.day_start()
    overdue_after = _timeout(diary, midnights + day_start)

    # The live sensor is what is timed, and it stays on for longer than the log shows.
    timed = shown if 2 * len(shown) >= len(episodes) else episodes
    timed = timed[~touching(silent, timed)]
    usual = [float(np.median(part)) for part in _durations(episodes, zone)]
    long_after = [
        _limit(part, LENGTH) if now - first >= TIME_TO_RELY else None
        for part in _durations(timed, zone)
    ]
    return Habit(
        round(usual[0]),
        long_after[0],
        round(usual[1]),
        long_after[1],
        day_start,
        overdue_after,
        *diary.week(midnights),
    )


def _timeout(diary: Diary, day_starts: Floats) -> float | None:
    """Return how much watched time may pass after a day_start before the activity is overdue."""
    waits = np.sort(diary.waits(day_starts))
    if min(len(waits), len(diary.episodes)) < DAYS_TO_RELY:
        return None
    watched = DAY - shared(diary.unwatched, between(day_starts[:-1], day_starts[1:]))
    longest = waits[-1 - len(waits) // SKIP_EVERY]
    if longest < DAILY_SHARE * np.median(watched):
        return float(longest + DAILY_GRACE) // MINUTE * MINUTE
    return _limit(waits, OTHER_WAIT)


def _durations(episodes: Spans, zone: tzinfo) -> tuple[Floats, Floats]:
    """Return the durations on weekdays and on weekends: the same, unless a rank test parts them."""
    seconds, weekend = lengths(episodes), is_weekend(wall_times(episodes[:, 1], zone))
    working, free = np.sort(seconds[~weekend]), seconds[weekend]
    if min(len(working), len(free)) >= EXAMPLES_TO_RELY:
        pairs = len(working) * len(free)
        wins = (working.searchsorted(free) + working.searchsorted(free, "right")).sum() / 2
        if abs(wins - pairs / 2) > WEEKEND_EVIDENCE * np.sqrt(pairs * (len(seconds) + 1) / 12):
            return working, free
    return seconds, seconds


def _limit(values: Floats, margin: Margin) -> float | None:
    return margin.limit(values) // MINUTE * MINUTE if len(values) >= EXAMPLES_TO_RELY else None
