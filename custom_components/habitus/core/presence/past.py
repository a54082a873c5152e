"""The silences and absences of a home's history."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

import numpy as np

from ..history import Mode, Snapshot
from ..history.pieces import thinned
from ..localtime import local_date
from ..model import DAY, MINUTE, Span
from ..spans import Spans, joined, spans_of
from .sensors import Sensors
from .whereabouts import SHORTEST_OUTING, Posture, Whereabouts

WEEK = 7 * DAY
# The watch, the routine and the sensors' traits learn from the same silences, of this long.
WINDOW = 6 * WEEK
# A home that is unused for a whole day this often has few sensors, rather than absent people.
OFTEN = 3
OFTEN_EVERY = 10 * DAY


class Silence(NamedTuple):
    """A time in which nobody was seen to move."""

    start: float
    end: float
    posture: Posture
    place: str | None
    # The sensor that ended it, unless it still lasts.
    ended_by: str | None


def silences(snapshot: Snapshot, sensors: Sensors, period: Span) -> list[Silence]:
    """Return the silences that are long enough to be outings, as they were judged at the time."""
    uses = thinned(snapshot.history.uses, period, sensors.bodily, sensors.exits | sensors.presence)
    times, keys = np.concatenate((uses.starts, uses.ends)), np.tile(uses.keys, 2)
    # At one moment, earlier uses end first. Then come the starts, and the ends of pulses.
    ranks = np.concatenate((np.ones(len(uses.keys)), 2 * (uses.starts == uses.ends)))
    order = np.lexsort((ranks, times))[: np.count_nonzero(times < period.end)]
    columns = times[order], keys[order], order < len(uses.keys)
    seen, found = Whereabouts(), list[Silence]()
    for moment, number, in_use in zip(*(column.data for column in columns), strict=True):
        key, since = uses.names[number], seen.since
        situation = seen.situation(sensors) if moment - since >= SHORTEST_OUTING else None
        seen.take(moment, key, sensors, in_use=bool(in_use))
        if situation and situation[1] and seen.since > since:
            found.append(Silence(since, moment, *situation, key))
        # A presence sensor that finds someone again takes back the end of their stay.
        while found and found[-1].start >= seen.since:
            found.pop()
    if seen.place and period.end - seen.since >= SHORTEST_OUTING:
        found.append(Silence(seen.since, period.end, *seen.situation(sensors), None))
    return found


def in_mode(snapshot: Snapshot, period: Span, *wanted: Mode) -> Spans:
    """Return when the home was in any of some modes."""
    found = snapshot.history.modes.between(*period)
    return joined(spans_of((m.start, min(m.end, period.end)) for m in found if m.key in wanted))


def absences(snapshot: Snapshot, found: Sequence[Silence], period: Span) -> Spans:
    """Return when the home was empty: by its doors, its phones, the user's marks or its disuse."""
    outings = [(still.start, still.end) for still in found if still.posture is Posture.OUT]
    unused = spans_of(outings + _unused_days(snapshot, period))
    return joined(np.concatenate((unused, in_mode(snapshot, period, Mode.AWAY))))


def _unused_days(snapshot: Snapshot, period: Span) -> list[tuple[float, float]]:
    """Return each time without use that holds a whole day, unless such days are the routine."""
    (first, now), zone = period, snapshot.zone
    uses = snapshot.history.uses
    by_people = {*uses.keys, *uses.open} - snapshot.machines
    _, _, starts, ends = thinned(uses, period, by_people)
    moments = np.concatenate((starts, ends, [now]))
    moments = np.sort(moments[(moments >= first) & (moments <= now)])
    stretches = {}
    for index in np.flatnonzero(np.diff(moments) > DAY).tolist():
        start, end = moments[index : index + 2].tolist()
        left, back = local_date(start, zone), local_date(end, zone)
        if days := [left + timedelta(days=ahead) for ahead in range(1, (back - left).days)]:
            # The uses on either side are not part of it, and teach as any other does.
            stretches[start + MINUTE, end - MINUTE] = {day.weekday() for day in days}
    watched = now - moments[0]
    if len(stretches) >= max(OFTEN, watched / OFTEN_EVERY):
        return []
    # A workshop that is still every weekend has that as its routine.
    times = Counter(weekday for weekdays in stretches.values() for weekday in weekdays)
    usual = max(2, watched / WEEK / 2)
    return [
        stretch
        for stretch, weekdays in stretches.items()
        if 2 * sum(times[weekday] >= usual for weekday in weekdays) <= len(weekdays)
    ]
