"""Arithmetic on many stretches of time at once: arrays with a row of start and end for each."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Spans = Floats
type Flags = NDArray[np.bool_]
type Indices = NDArray[np.intp]

NO_SPANS: Spans = np.empty((0, 2))


def spans_of(pairs: Iterable[Sequence[float]]) -> Spans:
    """Return pairs of start and end as an array."""
    return np.fromiter(chain.from_iterable(pairs), float).reshape(-1, 2)


def between(starts: Floats, ends: Floats) -> Spans:
    """Return the spans with these starts and ends."""
    spans = np.empty((len(starts), 2))
    spans[:, 0], spans[:, 1] = starts, ends
    return spans


def distinct[T: np.number](values: NDArray[T]) -> NDArray[T]:
    """Return what `np.unique` does. That hashes them first, which takes several times as long."""
    ordered = np.sort(values, axis=None)
    fresh = np.ones(len(ordered), bool)
    fresh[1:] = ordered[1:] != ordered[:-1]
    return ordered.compress(fresh)


def by_name(names: Sequence[str], keys: NDArray[np.integer], rows: Floats) -> dict[str, Floats]:
    """Return the rows of each name that has any, in their order. `keys` index into `names`."""
    rows = rows[keys.argsort(kind="stable")]
    bounds = pairwise([0, *np.bincount(keys).cumsum().tolist()])
    return {
        names[key]: rows[first:last] for key, (first, last) in enumerate(bounds) if first < last
    }


def widened(spans: Spans, before: float, after: float) -> Spans:
    """Return the spans begun earlier and ended later, or the reverse for negative amounts."""
    return between(spans[:, 0] - before, spans[:, 1] + after)


def lengths(spans: Spans) -> Floats:
    """Return the seconds in each span."""
    return spans[:, 1] - spans[:, 0]


def runs(starts: Floats, reaches: Floats) -> tuple[Flags, Flags]:
    """Flag the first and last of each run, in which every start is within the previous reach."""
    breaks = np.ones(len(starts) + 1, bool)
    breaks[1:-1] = starts[1:] > reaches[:-1]
    return breaks[:-1], breaks[1:]


def joined(spans: Spans, gap: float = 0) -> Spans:
    """Return the spans in order, made one wherever they are no more than `gap` apart."""
    spans = spans[spans[:, 0].argsort(kind="stable")]
    ends = np.maximum.accumulate(spans[:, 1])
    first, last = runs(spans[:, 0], ends + gap)
    return between(spans[first, 0], ends[last])


def without(spans: Spans, holes: Spans) -> Spans:
    """Return the parts of some disjoint, ordered spans that lie outside the others."""
    edges = distinct(np.concatenate((spans, holes)))
    pieces = between(edges[:-1], edges[1:])
    starts = pieces[:, 0]
    return joined(
        pieces[(first_outside(spans, starts) > starts) & (first_outside(holes, starts) == starts)]
    )


def touching(disjoint: Spans, spans: Spans) -> Flags:
    """Flag the spans that touch any of the disjoint, ordered ones."""
    return meets(disjoint, spans[:, 0], spans[:, 1])


def meets(disjoint: Spans, starts: Floats, ends: Floats) -> Flags:
    """Flag the periods, in an array of any shape, that touch any of the disjoint, ordered spans."""
    return disjoint[:, 0].searchsorted(ends, "right") > disjoint[:, 1].searchsorted(starts)


def shared(disjoint: Spans, spans: Spans) -> Floats:
    """Return the seconds that each span shares with the disjoint, ordered ones."""
    return lengths(covered_until(disjoint, spans))


def covered_until(disjoint: Spans, moments: Floats) -> Floats:
    """Return how much of the time before each moment lies within the disjoint, ordered spans."""
    if not len(disjoint):
        return np.zeros(np.shape(moments))
    totals = lengths(disjoint).cumsum()
    steps = between(totals - lengths(disjoint), totals)
    return np.interp(moments, disjoint.ravel(), steps.ravel())


def following(moments: Floats, times: Floats) -> Floats:
    """Return the first of the ordered moments at or after each time, or infinity."""
    return np.append(moments, np.inf)[moments.searchsorted(times)]


def preceding(moments: Floats, times: Floats) -> Floats:
    """Return the last of the ordered moments at or before each time, or minus infinity."""
    return np.append(-np.inf, moments)[moments.searchsorted(times, "right")]


def typical(amounts: Floats) -> float:
    """Return the median weighted by size, which ignores any number of small amounts."""
    if not len(amounts):
        return 0.0
    ordered = np.sort(amounts)
    totals = ordered.cumsum()
    return float(ordered[totals.searchsorted(totals[-1] / 2)])


def first_outside(disjoint: Spans, moments: Floats) -> Floats:
    """Move each moment that lies in one of the disjoint, ordered spans to that span's end."""
    ends = np.append(-np.inf, disjoint[:, 1])
    moved: Floats = np.maximum(moments, ends[disjoint[:, 0].searchsorted(moments, "right")])
    return moved


def first_inside(disjoint: Spans, moments: Floats) -> Floats:
    """Move each moment that lies in none of the spans to the next one's start, or to infinity."""
    starts = np.append(disjoint[:, 0], np.inf)
    moved: Floats = np.maximum(moments, starts[disjoint[:, 1].searchsorted(moments)])
    return moved


def closest(disjoint: Spans, spans: Spans) -> Indices:
    """Return which of the disjoint, ordered spans shares most with each span, or lies nearest."""
    first = (disjoint[:, 1].searchsorted(spans[:, 0]) - 1).clip(0)
    most = (disjoint[:, 0].searchsorted(spans[:, 1], "right") - first).max(initial=0) + 1
    near = (first[:, None] + np.arange(most)).clip(max=len(disjoint) - 1)
    ends = np.minimum(disjoint[near, 1], spans[:, 1:])
    best = (ends - np.maximum(disjoint[near, 0], spans[:, :1])).argmax(axis=1)
    found: Indices = near[np.arange(len(spans)), best]
    return found


def dice(one: Floats, other: Floats) -> Floats:
    """Return the F1 on seconds of pairs of spans, which lie along the last axis."""
    common = np.minimum(one[..., 1], other[..., 1]) - np.maximum(one[..., 0], other[..., 0])
    total = one[..., 1] - one[..., 0] + other[..., 1] - other[..., 0]
    scores: Floats = (2 * common + 0.001).clip(0) / (total + 0.001)
    return scores
