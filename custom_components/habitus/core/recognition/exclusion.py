"""`Activity.not_while`: an activity does not start while another is in progress."""

from collections.abc import Mapping, Sequence
from heapq import heapify, heappop, heappush

from ..model import NEVER, Activity, Correction
from ..spans import Spans, spans_of
from .target import corrected


def precedence(activities: Sequence[Activity]) -> dict[str, int]:
    """Rank the activities, each after those that it gives way to. In a loop the lower id wins."""
    excluders = {activity.id: activity.not_while for activity in activities}
    ranks: dict[str, int] = {}
    entered: set[str] = set()

    def place(key: str) -> None:
        if key in excluders and key not in entered:
            entered.add(key)
            for other in sorted(excluders[key]):
                place(other)
            ranks[key] = len(ranks)

    for key in sorted(excluders, reverse=True):
        place(key)
    return ranks


def without_excluded(
    episodes: Mapping[Activity, Spans],
    startable: Mapping[Activity, Spans],
    corrections: Sequence[Correction],
) -> dict[Activity, Spans]:
    """Put off each start to the first `startable` moment at which nothing excludes it."""
    ranks = precedence(list(episodes))
    activities = {activity.id: activity for activity in episodes}
    named = {key for activity in episodes for key in activity.not_while if key in ranks}
    rulings = {key: corrected(key, corrections) for key in named}
    kept: dict[str, list[tuple[float, float]]] = {key: [] for key in ranks}

    def ends(key: str, moment: float) -> float:
        """Return the end of the episode in progress. The user's word outranks recognition."""
        known, said = rulings[key]
        ruled = any(start <= moment < end for start, end in known.tolist())
        spans = said.tolist() if ruled else kept[key][-1:]
        return next((end for start, end in spans if start <= moment < end), moment)

    def first_chance(activity: Activity, moment: float) -> float:
        spans = startable[activity]
        index = spans[:, 1].searchsorted(moment)
        return max(moment, float(spans[index, 0])) if index < len(spans) else NEVER

    queue = [
        (first_chance(a, start) if a.not_while else start, ranks[a.id], a.id, start, end)
        for a, spans in episodes.items()
        for start, end in spans.tolist()
    ]
    heapify(queue)
    while queue:
        moment, rank, key, start, end = heappop(queue)
        others = named.intersection(activities[key].not_while) - {key}
        free = max((ends(other, moment) for other in others), default=moment)
        if free == moment:
            kept[key].append((start, end))
        elif (later := first_chance(activities[key], free + 0.001)) < end:
            heappush(queue, (later, rank, key, later, end))
    return {activity: spans_of(kept[activity.id]) for activity in episodes}
