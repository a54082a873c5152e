"""Try a definition on the home's recent past before it is saved."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil
from statistics import median

from .backfill import Past
from .history import Snapshot
from .localtime import time_of_day
from .model import DAY, HOUR, Activity, Span
from .recognition import RecognitionModel, recognise, train_recognition

PREVIEWED = 10 * DAY


@dataclass(frozen=True, slots=True)
class Preview:
    """What a definition would have found."""

    count: int
    days: int
    # Its most common time of day, in seconds after midnight.
    usual: Span | None


def preview(snapshot: Snapshot, draft: Activity, pasts: Iterable[Past]) -> Preview:
    """Recognise the draft beside its rivals for objects. This writes to the snapshot's history."""
    since = snapshot.since
    for past in pasts:
        past.add_to(snapshot.history)
        since = min(since, past.since)
    since = max(since, snapshot.now - PREVIEWED)
    rivals = (a for a in snapshot.activities if not set(a.objects).isdisjoint(draft.objects))
    others = (activity for activity in rivals if activity.id != draft.id)
    trial = replace(snapshot, since=since, activities=(*others, draft))
    episodes = recognise(trial, train_recognition(trial, RecognitionModel()), since)
    found = [
        (time_of_day(e.start, trial.zone), e.duration)
        for e in episodes
        if e.activity == draft.id and e.end <= trial.now
    ]
    days = max(1, ceil((snapshot.now - since - HOUR) / DAY))
    return Preview(len(found), days, _most_common_time(found) if found else None)


def _most_common_time(found: list[tuple[float, float]]) -> Span:
    """Return the median of the busiest two hours: a morning and an evening have no useful mean."""

    def within_two_hours_of(opening: float) -> list[tuple[float, float]]:
        later = ((opening + (start - opening) % DAY, duration) for start, duration in found)
        return [pair for pair in later if pair[0] - opening < 2 * HOUR]

    busiest = max(map(within_two_hours_of, range(0, DAY, HOUR // 2)), key=len)
    start = median(start for start, _ in busiest)
    return Span(start % DAY, (start + median(duration for _, duration in busiest)) % DAY)
