"""Find the days on which nobody used anything, which say nothing of anyone's routine."""

from collections import Counter
from datetime import timedelta

import numpy as np

from ..history import Snapshot
from ..history.pieces import thinned
from ..localtime import local_date
from ..model import DAY, MINUTE, Span

WEEK = 7 * DAY
# A home that is still this often has few sensors, rather than absent people.
OFTEN = 3
OFTEN_EVERY = 10 * DAY


def still_stretches(snapshot: Snapshot, first: float) -> list[tuple[float, float]]:
    """Return each time without use that holds a whole day, unless such days are the routine."""
    now, zone = snapshot.now, snapshot.zone
    uses = snapshot.history.uses
    by_people = {*uses.keys, *uses.open} - snapshot.machines
    _, _, starts, ends = thinned(uses, Span(first, now), by_people)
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
