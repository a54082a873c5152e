"""Learn each activity's usual times, gaps and durations."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import tzinfo

import numpy as np

from ..history import Snapshot
from ..history.dropouts import real_outages
from ..history.pieces import own_spans
from ..localtime import wall_time, wall_times
from ..model import DAY, HOUR, MINUTE, Interval, Span
from ..presence import Silence, absences
from ..presence.past import WINDOW
from ..spans import NO_SPANS, Floats, between, by_name
from ..timeline import Timeline, is_weekend
from .limits import Margin
from .occasions import Diary, Occasion, breaks_the_night
from .rests import past_rests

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
    weekdays: tuple[Occasion, ...]
    weekend: tuple[Occasion, ...]


NO_HABIT = Habit(0, None, 0, None, 0, None, (), ())


@dataclass(frozen=True, slots=True)
class RoutineModel:
    """The habit of each activity that has one."""

    habits: dict[str, Habit] = field(default_factory=dict)


def habit(model: RoutineModel, activity: str) -> Habit | None:
    """Return an activity's habit, if it has one."""
    return model.habits.get(activity)


def train_routine(snapshot: Snapshot, silences: Sequence[Silence] = ()) -> RoutineModel:
    """Learn the habits from the last weeks of the log, but for the times when nobody was in."""
    history, now = snapshot.history, snapshot.now
    first = now - WINDOW
    logged = own_spans(history.log, Span(first, now))
    names, keys, starts, ends = history.live.columns(first, now)
    live = by_name(names, keys[ends < now], between(starts, ends)[ends < now])
    outages = _by_key(real_outages(history, first, now), now)
    modes = [(mode.start, min(mode.end, now)) for mode in history.modes.between(first, now)]
    modes += map(tuple, absences(snapshot, silences, Span(first, now)).tolist())
    habits = {}
    for activity in snapshot.activities:
        episodes = Timeline.of(logged.get(activity.id, NO_SPANS).clip(max=now))
        if len(episodes) < FEWEST_EPISODES:
            continue
        blind = _common([outages[key] for key in activity.objects])
        blind += (span for key in activity.only_with for span in outages[key])
        silent = Timeline.of(modes + blind + past_rests(activity, snapshot, Span(first, now)))
        silent = silent.where(silent.lengths >= LONG_SILENCE)
        shown = Timeline.of(live.get(activity.id, NO_SPANS))
        found = _habit(episodes, shown, silent, now, snapshot.zone)
        missable = activity.never_overdue or activity.is_absence
        missable |= breaks_the_night(wall_times(episodes.starts, snapshot.zone), episodes.lengths)
        habits[activity.id] = _never_overdue(found) if missable else found
    return RoutineModel(habits)


def _never_overdue(found: Habit) -> Habit:
    weekdays, weekend = (
        tuple(replace(occasion, reliable=False) for occasion in occasions)
        for occasions in (found.weekdays, found.weekend)
    )
    return replace(found, overdue_after=None, weekdays=weekdays, weekend=weekend)


def _by_key(intervals: Iterable[Interval], now: float) -> dict[str, list[tuple[float, float]]]:
    spans = defaultdict(list)
    for key, start, end in intervals:
        spans[key].append((start, min(end, now)))
    return spans


def _common(groups: list[list[tuple[float, float]]]) -> list[tuple[float, float]]:
    """Return the times that lie within a span of every group."""
    common, *others = groups or [[]]
    for spans in others:
        both = ((max(a, c), min(b, d)) for a, b in common for c, d in spans)
        common = [(start, end) for start, end in both if start < end]
    return common


def _habit(
    episodes: Timeline, shown: Timeline, silent: Timeline, now: float, zone: tzinfo
) -> Habit:
    """Return one habit. `shown` is when the activity's sensor was on."""
    # Nothing is expected of the time before it first happened: it may not have been defined.
    first = max(float(episodes.starts[0]), now - WINDOW)
    edges = [(first - 2 * DAY, first), (now, now + 2 * DAY)]
    unwatched = Timeline.of([*zip(silent.starts, silent.ends, strict=True), *edges])
    begun = episodes.where(~silent.touches(episodes.starts - 1, episodes.starts - 1))
    diary = Diary(begun.on_wall_clock(zone), unwatched.on_wall_clock(zone))
    midnights = np.arange(wall_time(first, zone) // DAY, wall_time(now, zone) / DAY) * DAY

    day_start = diary.day_start()
    overdue_after = _patience(diary, midnights + day_start)

    # The live sensor is what is timed, and it stays on for longer than the log shows.
    timed = shown if 2 * len(shown) >= len(episodes) else episodes
    timed = timed.where(~silent.touches(timed.starts, timed.ends))
    usual = [float(np.median(part)) for part in _lengths(episodes, zone)]
    long_after = [
        _limit(part, LENGTH) if now - first >= TIME_TO_RELY else None
        for part in _lengths(timed, zone)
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


def _patience(diary: Diary, day_starts: Floats) -> float | None:
    """Return how much watched time may pass after a day_start before the activity is overdue."""
    waits = np.sort(diary.waits(day_starts))
    if min(len(waits), len(diary.episodes)) < DAYS_TO_RELY:
        return None
    watched = DAY - np.diff(diary.unwatched.covered_until(day_starts))
    longest = waits[-1 - len(waits) // SKIP_EVERY]
    if longest < DAILY_SHARE * np.median(watched):
        return float(longest + DAILY_GRACE) // MINUTE * MINUTE
    return _limit(waits, OTHER_WAIT)


def _lengths(episodes: Timeline, zone: tzinfo) -> tuple[Floats, Floats]:
    """Return the durations on weekdays and on weekends: the same, unless a rank test parts them."""
    lengths = episodes.lengths
    weekend = is_weekend(wall_times(episodes.ends, zone))
    working, free = np.sort(lengths[~weekend]), lengths[weekend]
    if min(len(working), len(free)) >= EXAMPLES_TO_RELY:
        pairs = len(working) * len(free)
        wins = (working.searchsorted(free) + working.searchsorted(free, "right")).sum() / 2
        if abs(wins - pairs / 2) > WEEKEND_EVIDENCE * np.sqrt(pairs * (len(lengths) + 1) / 12):
            return working, free
    return lengths, lengths


def _limit(values: Floats, margin: Margin) -> float | None:
    return margin.limit(values) // MINUTE * MINUTE if len(values) >= EXAMPLES_TO_RELY else None
