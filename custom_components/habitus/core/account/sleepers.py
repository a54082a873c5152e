"""Tell each sleeper's night."""

from collections.abc import Iterator
from math import isfinite, isnan

import numpy as np

from ..activity import Activity
from ..care.nights import BACK_TO_BED, DEAD_OF_NIGHT, SAME_TRIP, Nights, nights_of, sleeps
from ..model import DAY, HOUR, NEVER, VISITOR
from ..spans import spans_of
from .day import Day
from .facts import Moment, Night
from .usual import is_far_more, typical_count

# A sleep that is going on from this hour is taken for the night's, and before it for a nap.
EVENING = 19 * HOUR
_NO_NIGHTS = Nights(*np.empty((3, 0)))


def nights(day: Day) -> Iterator[Night]:
    """Yield the nights. On a home's first days, only the day itself can show what sleep is."""
    known = day.usual.nights.keys() or [sleep.id for sleep in sleeps(day.survey)]
    return (_night(day, sleep) for sleep in day.activities if sleep.id in known)


def _night(day: Day, sleep: Activity) -> Night:
    usual = day.usual.nights.get(sleep.id, _NO_NIGHTS)
    began = [
        e.start for e in day.live.in_progress if e.activity == sleep.id and e.person != VISITOR
    ]
    episodes = np.concatenate((day.survey.episodes(sleep), spans_of((t, day.now) for t in began)))
    if began and not DEAD_OF_NIGHT[1] <= day.clock_now % DAY < EVENING:
        episodes[-1, 1] = NEVER
    found = nights_of(day.survey, sleep, episodes)
    (bedtime, next_bedtime), (rising, _), (trips, _) = (column.tolist() for column in found)
    is_awaited = day.is_today and rising >= day.now
    # Whoever is up in the night may yet go back to bed.
    is_night = day.now < day.at(DEAD_OF_NIGHT[1])
    if is_awaited:
        risen = day.compared(None, usual.risings)
    elif rising < day.span.end:
        risen = Moment(rising) if is_night else day.compared(rising, usual.risings)
    else:
        risen = Moment()
    has_trips = not (isnan(trips) or day.hidden.signs)
    has_next_night = isfinite(next_bedtime) and next_bedtime != bedtime
    return Night(
        activity=sleep.id,
        person=day.unless_hidden(sleep.person),
        bedtime=day.compared(bedtime, usual.bedtimes) if isfinite(bedtime) else Moment(),
        rising=risen,
        is_in_bed=is_awaited and bool(began),
        is_awaited=is_awaited,
        has_risen=not is_night and _has_risen(day, sleep, risen.time),
        trips=round(trips) if has_trips else None,
        usual_trips=typical_count(usual.trips) if has_trips else None,
        has_many_trips=has_trips and is_far_more(trips, usual.trips),
        next_bedtime=day.compared(next_bedtime, usual.bedtimes + DAY)
        if has_next_night
        else Moment(),
    )


def _has_risen(day: Day, sleep: Activity, rising: float | None) -> bool:
    """Return whether they were still about, or had gone out, when a trip would have been over."""
    if rising is None or day.now < rising + SAME_TRIP:
        return False
    sign, is_out = day.live.last_sign, day.live.left_at is not None
    if (
        sign
        and sign.object not in sleep.all_objects
        and (is_out or sign.time >= rising + SAME_TRIP)
    ):
        return True
    # An empty bed says so by itself, in the end.
    return not sleep.until_next and day.now >= rising + BACK_TO_BED
