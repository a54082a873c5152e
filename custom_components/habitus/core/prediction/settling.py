"""How far each logged visit is a settled one, which someone would name, rather than flapping."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..activity import Activity
from ..model import DAY, HOUR, MINUTE, Interval
from ..spans import Floats, Spans, joined, lengths, shared, spans_of, widened
from .context import SAME_VISIT

# A visit is passing if the next one starts sooner than this after its own start.
PASSING = 2 * MINUTE
# A visit is a fragment if it is a small part of its activity's time this near to it.
NEARBY = HOUR
# An activity is busy if it has more visits than this on the days when it happens.
USUAL_VISITS = 5
# Each of the three gives a ratio of 1 or less, which counts to this power.
STRICTNESS = 0.35
# What is left of a visit that only echoes an activity with hours and a common object.
ECHO = 0.1
# A longer visit, such as a working day, can include other uses of its objects.
LONGEST_ECHOED = 2 * HOUR
# A pulse counts as this many seconds.
SHORTEST = 10
# A visit that is less likely than this to be the next settled one is not learned from.
LEAST_CHANCE = 0.04
FURTHEST = 8


def settledness(visits: Sequence[Interval], activities: Sequence[Activity]) -> Floats:
    """Return a weight up to 1 for each of some visits, which are in the order of their starts."""
    spans = widened(spans_of(visit[1:] for visit in visits), 0, SHORTEST)
    keys = np.array([visit.key for visit in visits])
    flags = {activity.id: keys == activity.id for activity in activities}
    ratios = np.diff(spans[:, 0], append=np.inf).clip(SHORTEST, PASSING) / PASSING
    echoes = np.zeros(len(visits))
    for activity in activities:
        if (own := flags[activity.id]).any():
            ratios[own] *= _prominence(spans[own])
            twins = [flags[other.id] for other in activities if _echoes(activity, other)]
            echoed = spans[np.any(twins, 0) & (lengths(spans) <= LONGEST_ECHOED)]
            echoes[own] = shared(joined(echoed), spans[own]) / lengths(spans[own])
    weights: Floats = ratios**STRICTNESS * (1 - (1 - ECHO) * echoes)
    return weights


def successions(
    visits: Sequence[Interval], settled: Sequence[float]
) -> Iterator[tuple[Interval, Interval, float]]:
    """Yield pairs of visits, and the chance that both are settled and none between them is."""
    for index, before in enumerate(visits, 1):
        left, later = settled[index - 1], slice(index, index + FURTHEST)
        for visit, weight in zip(visits[later], settled[later], strict=True):
            chance = left * weight
            resumed = visit.key == before.key and visit.start - before.end < SAME_VISIT
            if chance >= LEAST_CHANCE and not resumed:
                yield before, visit, chance
            left -= chance


def _prominence(spans: Spans) -> Floats:
    """Return a ratio that is lower for a fragment, and for every visit of a busy activity."""
    whole = lengths(spans) / shared(joined(spans), widened(spans, NEARBY, NEARBY))
    days = len(np.unique(spans[:, 0] // DAY))
    ratios: Floats = whole * min(1, USUAL_VISITS * days / len(spans))
    return ratios


def _echoes(activity: Activity, other: Activity) -> bool:
    return bool(other.hours and not activity.hours and {*activity.objects} & {*other.objects})
