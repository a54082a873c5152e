"""When an activity is next expected: by the user's deadline, or in its habit's time windows."""

from collections.abc import Iterator
from datetime import timedelta, tzinfo
from typing import NamedTuple

from ..activity import Activity
from ..conditions import is_day_off
from ..localtime import SATURDAY, at_time_of_day, local_date
from ..model import DAY, HOUR, NEVER
from .habits import Habit
from .windows import SMALL_HOURS

LARGEST_CLOCK_CHANGE = 2 * HOUR


class TimeWindow(NamedTuple):
    """A `DailyWindow` on one date, in epoch seconds."""

    opens: float
    earliest: float
    usual: float
    closes: float
    reliable: bool


def next_due(activity: Activity, now: float, zone: tzinfo) -> float:
    """Return the activity's first deadline after `now`, or NEVER."""
    if activity.expected_by is None:
        return NEVER
    days = (local_date(now, zone) + timedelta(days=ahead) for ahead in range(9))
    dues = (at_time_of_day(day, activity.expected_by, zone) for day in days)
    return next(
        d for d in dues if d > now and not is_day_off(activity, opening(activity, d, zone), zone)
    )


def opening(activity: Activity, due: float, zone: tzinfo) -> float:
    """Return the time from which a start meets a deadline: its hours', or else its day's."""
    if activity.expected_by is None or due == NEVER:
        return NEVER
    by = activity.expected_by % DAY
    # A deadline in the night, such as a bedtime, belongs to the evening before.
    opens = activity.hours[0] if activity.hours else SMALL_HOURS if by > SMALL_HOURS else 12 * HOUR
    return at_time_of_day(local_date(due, zone), by - ((by - opens) % DAY or DAY), zone)


def coming_windows(
    activity: Activity, habit: Habit, now: float, zone: tzinfo
) -> Iterator[TimeWindow]:
    """Yield the habit's time windows that have yet to close, for a week ahead."""
    if not (habit.weekdays or habit.weekend):
        return
    today = local_date(now, zone)
    for day in (today + timedelta(days=ahead) for ahead in range(-1, 8)):
        # Most of a day's windows are long over, whatever its clocks did.
        over = now - at_time_of_day(day, 0, zone) - LARGEST_CLOCK_CHANGE
        for w in habit.weekend if day.weekday() >= SATURDAY else habit.weekdays:
            if w.closes < over:
                continue
            usual = at_time_of_day(day, w.usual, zone)
            # The night the clocks change must not cut the wait short.
            closes = max(at_time_of_day(day, w.closes, zone), usual + w.closes - w.usual)
            if closes > now and not is_day_off(activity, usual, zone):
                opens, earliest = usual + w.opens - w.usual, usual + w.earliest - w.usual
                yield TimeWindow(opens, earliest, usual, closes, w.reliable)
