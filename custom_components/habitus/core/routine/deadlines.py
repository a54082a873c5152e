"""The time by which the user expects an activity, which needs no learning."""

from datetime import timedelta, tzinfo

from ..activity import Activity
from ..conditions import is_day_off
from ..localtime import at_time_of_day, local_date
from ..model import DAY, HOUR, NEVER
from .occasions import SMALL_HOURS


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
