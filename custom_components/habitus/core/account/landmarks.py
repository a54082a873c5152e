"""Choose what a summary tells of: all that differs, and a few landmarks of an ordinary day."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from ..activity import Activity
from ..localtime import opening_and_length, within_hours
from ..model import HOUR, MINUTE, NEVER
from ..presence.sensors import is_outing
from ..routine.windows import breaks_the_night
from ..spans import joined, lengths, spans_of
from .day import Day
from .facts import ActivityDay, Timing, Verdict
from .usual import typical_count

# Episodes that are closer than this are told as one, such as the parts of a meal.
SAME_OCCASION = 30 * MINUTE
# Beside an occasion that lasted so long, one of less than this share of it is not told.
LASTING, SLIGHT = 5 * MINUTE, 1 / 3
# What happens more often than this in a day is no landmark of it, unless it has hours.
LANDMARK_COUNT = 3
# The summary names this many that are as usual, however many the home has.
MOST_TOLD = 6
# Hours whose middle lies within these are those of a sleep or of a trip in the night.
NIGHT = (23 * HOUR, 5 * HOUR)


def is_told_otherwise(day: Day, activity: Activity) -> bool:
    """Return whether it is part of the night or an outing, which have sentences of their own."""
    if activity.hours:
        opens, length = opening_and_length(activity.hours)
        if activity.until_next or within_hours(NIGHT, opens + length / 2):
            return True
    starts = day.usual.activities[activity.id].starts
    is_a_trip = len(starts) > 0 and breaks_the_night(starts, np.zeros(1))
    return is_a_trip or is_outing(activity, day.live.sensors.exits)


def with_landmarks(
    day: Day, found: Mapping[Activity, ActivityDay], apart: Collection[str]
) -> tuple[ActivityDay, ...]:
    """Return the activities' days, with `in_summary` set. Those `apart` are no landmarks."""
    told = {activity for activity, one in found.items() if _differs(day, one)}
    landmarks = [a for a, one in found.items() if a.id not in apart and _is_landmark(day, a, one)]
    told |= {activity for activity in landmarks if found[activity].first.timing is Timing.LATE}

    def rank(activity: Activity) -> tuple[bool, bool, int]:
        days_with_it = len(day.usual.activities[activity.id].firsts)
        return activity.expected_by is None, not activity.hours, -days_with_it

    told.update(sorted((a for a in landmarks if a not in told), key=rank)[:MOST_TOLD])
    return tuple(replace(one, in_summary=activity in told) for activity, one in found.items())


def occasions(one: ActivityDay, since: float) -> list[float]:
    """Return when each occasion began that is worth telling, of those since some moment."""
    episodes = spans_of(episode for episode in one.episodes if episode.start >= since)
    spans = joined(episodes, SAME_OCCASION)
    longest = lengths(spans[spans[:, 1] < NEVER]).max(initial=0)
    starts: list[float] = spans[
        lengths(spans) >= SLIGHT * longest * (longest >= LASTING), 0
    ].tolist()
    return starts


def _differs(day: Day, one: ActivityDay) -> bool:
    if one.verdict is Verdict.UNSEEN and one.due is None:
        # Of a hundred activities behind a dead hub, only those that would be missed are named.
        return one.first.usual is not None and one.first.usual < day.now
    return one.verdict not in (Verdict.DONE, Verdict.NONE)


def _is_landmark(day: Day, activity: Activity, one: ActivityDay) -> bool:
    if not (began := occasions(one, day.span.start)):
        return False
    if activity.hours or one.due:
        return True
    # What only a room's motion shows, at any hour, is no more than being in that room.
    if day.live.sensors.passive.issuperset(activity.objects):
        return False
    usual = typical_count(day.usual.activities[activity.id].amounts().counts) or 0
    return max(len(began), usual) <= LANDMARK_COUNT
