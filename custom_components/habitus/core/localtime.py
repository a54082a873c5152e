"""The only conversions between epoch seconds and the home's wall clock."""

from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import overload

import numpy as np

from .model import DAY, HOUR, MINUTE, Span
from .spans import Flags, Floats

# From and to, in seconds after local midnight. They may wrap. Equal ones, or None, are all day.
type Hours = tuple[int, int] | None

# A Monday, so that a wall time gives its weekday by division.
_FIRST_DAY = date(2001, 1, 1).toordinal()
SATURDAY = 5


def local_date(moment: float, zone: tzinfo) -> date:
    """Return the date on the home's calendar."""
    return datetime.fromtimestamp(moment, zone).date()


def time_of_day(moment: float, zone: tzinfo) -> float:
    """Return the wall clock's reading, in seconds after midnight."""
    return _time_of_day(datetime.fromtimestamp(moment, zone))


def wall_time(moment: float, zone: tzinfo) -> float:
    """Return the wall clock's reading as seconds on a calendar whose days all last 24 hours."""
    local = datetime.fromtimestamp(moment, zone)
    return (local.toordinal() - _FIRST_DAY) * DAY + _time_of_day(local)


def _time_of_day(local: datetime) -> float:
    return local.hour * HOUR + local.minute * MINUTE + local.second + local.microsecond / 1e6


def wall_times(moments: Floats, zone: tzinfo) -> Floats:
    """Return the `wall_time` of each moment."""
    seconds = np.floor(moments)
    days, index = np.unique(seconds // DAY, return_inverse=True)
    shifts = np.array([_steady_shift(day, zone) for day in days.tolist()], float)[index]
    midnights, clocks = np.divmod(seconds + shifts, DAY)
    # A datetime keeps whole microseconds.
    walls: Floats = midnights * DAY + (clocks + np.rint((moments - seconds) * 1e6) / 1e6)
    unsteady = np.isnan(shifts)
    walls[unsteady] = [wall_time(moment, zone) for moment in moments[unsteady].tolist()]
    return walls


@lru_cache(maxsize=256)
def _steady_shift(day: float, zone: tzinfo) -> float:
    """Return what turns a UTC day's moments into wall times, or NaN if the clocks change in it."""
    first, last = (wall_time(edge * DAY, zone) - edge * DAY for edge in (day, day + 1))
    return first if first == last else np.nan


def is_weekend(wall: Floats) -> Flags:
    """Return whether wall times fall on a Saturday or Sunday."""
    return wall // DAY % 7 >= SATURDAY


def clock_difference(clocks: Floats, clock: float | Floats) -> Floats:
    """Return how much later some times of day are than another, by the shorter way round."""
    return (clocks - clock + DAY / 2) % DAY - DAY / 2


def opening_and_length(hours: Hours) -> tuple[int, int]:
    """Return the time of day when the hours begin, and how long they last."""
    opens, closes = hours or (0, 0)
    return opens, (closes - opens) % DAY or DAY


@overload
def within_hours(hours: Hours, wall: float, lead: float = 0) -> bool: ...
@overload
def within_hours(hours: Hours, wall: Floats, lead: float = 0) -> Flags: ...
def within_hours(hours: Hours, wall: float | Floats, lead: float = 0) -> bool | Flags:
    """Return whether wall times, or times of day, lie within the hours or `lead` before them."""
    opens, length = opening_and_length(hours)
    return (wall + lead - opens) % DAY < length + lead


def after_hours(hours: Hours, day: date, zone: tzinfo) -> Span:
    """Return the time from the end of the hours that begin on a day to their next beginning."""
    opens, length = opening_and_length(hours)
    return Span(at_time_of_day(day, opens + length, zone), at_time_of_day(day, opens + DAY, zone))


@lru_cache(maxsize=1024)
def at_time_of_day(day: date, seconds: float, zone: tzinfo) -> float:
    """Return the moment when the wall clock reads `seconds` after the start of `day`."""
    return (datetime.combine(day, time(), zone) + timedelta(seconds=seconds)).timestamp()


def day_span(day: date, zone: tzinfo) -> Span:
    """Return a calendar day, which lasts 23 or 25 hours when the clocks change."""
    return Span(at_time_of_day(day, 0, zone), at_time_of_day(day + timedelta(days=1), 0, zone))


def day_around(moment: float, zone: tzinfo) -> Span:
    """Return the calendar day that holds a moment."""
    return day_span(local_date(moment, zone), zone)
