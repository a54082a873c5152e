"""The features of whole bouts. Their names are keys of the stored weights."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ...activity import Activity
from ...localtime import wall_times
from ...model import DAY, HOUR, MINUTE
from ...spans import NO_SPANS, Flags, Floats, Spans, joined, lengths, shared, touching, widened
from ..bouts import Bouts
from ..segmentation.kinds import kind_of
from ..uses.table import UseTable

# More pseudo-labels a day than this suggest that an object has other uses.
FREQUENT = 3
NEARBY = 2 * MINUTE
SAME_TIME_OF_DAY = 1.5 * HOUR
# Only the objects that are most often used around its bouts are features of them.
MOST_NEIGHBOURS = 32


def describe(
    table: UseTable,
    activity: Activity,
    objects: Sequence[str],
    bouts: Bouts,
    pseudo: Mapping[Activity, Spans],
) -> dict[str, Floats]:
    """Describe each bout against the activity's pseudo-labels, and those of the others."""
    spans, labelled, own = bouts.spans, bouts.accepted, set(activity.objects)
    counts = table.counts(spans, objects)
    distinct, seconds = np.count_nonzero(counts, axis=1), lengths(spans)
    if not kind_of(activity).still:
        busy = shared(table.held(dict.fromkeys(objects, MINUTE)), spans)
        seconds = seconds / 2 + busy + 15 * counts.sum(axis=1) + 30 * (distinct - 1)
    size = _standardised(np.log(np.maximum(seconds, 0) + 30), labelled)
    others = [other for other in pseudo if other != activity]
    rarer = (
        pseudo[other]
        for other in others
        if not own.isdisjoint(other.objects)
        and len(pseudo[other]) <= len(pseudo[activity])
        and (other.hours or not activity.hours)
    )
    attended = (pseudo[o] for o in others if table.is_attended(o) and table.is_attended(activity))
    neighbours = table.others(objects)
    near = table.counts(widened(spans, NEARBY, NEARBY), neighbours) > 0
    clock, count = wall_times(spans[:, 0], table.zone) % DAY, labelled.sum()
    by_chance = count * 2 * SAME_TIME_OF_DAY / DAY
    columns = {
        "bias": 1.0,
        "hours": bool(activity.hours),
        "many": math.log(len(own)),
        "frequent": max(math.log((count + 1) * DAY / table.duration / FREQUENT), 0),
        "beside": share_within(attended, spans[labelled]).sum() / max(count, 1),
        "dropped": ~labelled,
        "size": size,
        "middling": np.exp(-(size**2)) - 0.5,
        "objects": _standardised(np.log(distinct + 0.5), labelled),
        "rival": share_within(rarer, spans),
        "usual": np.log((at_same_time(clock, labelled) + 1) / (by_chance + 1)),
    }
    commonest = np.argsort(-near.sum(axis=0), kind="stable")[:MOST_NEIGHBOURS]
    to_centre = {
        "sin": np.sin(clock * math.tau / DAY),
        "cos": np.cos(clock * math.tau / DAY),
        "left_on": touching(joined(table.of(objects)), spans[:, [1, 1]] + NEARBY),
        "bustle": np.log1p(np.count_nonzero(near, axis=1)),
        **{f"used {key}": used for key, used in zip(objects, counts.T > 0, strict=True)},
        **{f"near {neighbours[index]}": near[:, index] for index in commonest},
    }
    columns |= {name: column - column.mean() for name, column in to_centre.items()}
    return {name: np.full(len(spans), column, float) for name, column in columns.items()}


def share_within(episodes: Iterable[Spans], spans: Spans) -> Floats:
    """Return the share of each span that lies within an episode of any of some activities."""
    return shared(joined(np.concatenate([NO_SPANS, *episodes])), spans) / (lengths(spans) + 1)


def at_same_time(clock: Floats, counted: Flags) -> Floats:
    """Return, for each time of day, how many of the other `counted` ones are near it."""
    times = np.sort(np.concatenate([clock[counted] + shift for shift in (-DAY, 0, DAY)]))
    first, last = times.searchsorted((clock - SAME_TIME_OF_DAY, clock + SAME_TIME_OF_DAY))
    others: Floats = last - first - counted.astype(float)
    return others


def _standardised(values: Floats, labelled: Flags) -> Floats:
    usual = values[labelled] if labelled.sum() >= FREQUENT else values
    scores: Floats = ((values - np.median(usual)) / (usual.std() + 0.3)).clip(-2.5, 2)
    return scores
