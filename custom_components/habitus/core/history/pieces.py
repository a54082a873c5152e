"""Read weeks of a history in pieces, so that a busy home's take little memory."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterator
from itertools import count

import numpy as np

from ..model import DAY, HOUR, MINUTE, VISITOR, Episode, Span
from ..spans import Flags, Spans, by_name, joined, spans_of, touching
from .log import Log
from .track import Columns, Track

# Each piece is planned to hold this many rows, going by the one before.
USES_AT_ONCE, EPISODES_AT_ONCE = 8000, 400
SHORTEST_PIECE, LONGEST_PIECE = DAY / 2, 16 * DAY
GROWTH = 4
# Thinning keeps every gap that is at least this long.
GRAIN = 5 * MINUTE
# The log is read at one go around corrections that are this close.
NEARBY = 3 * HOUR


def pieces(
    track: Track, start: float, end: float, objects: Collection[str] | None = None
) -> Iterator[Columns]:
    """Yield what `Track.columns` returns of a period, in order and some days at a time."""
    since, step = start, float(DAY)
    while True:
        until = min(since + step, end)
        piece = track.columns(since, until, objects)
        yield piece if since == start else where(piece, piece.starts > since)
        if until == end:
            return
        since, step = until, _next_step(step, len(piece.keys), USES_AT_ONCE)


def where(uses: Columns, kept: Flags) -> Columns:
    """Return some of the intervals."""
    return Columns(uses.names, uses.keys[kept], uses.starts[kept], uses.ends[kept])


def only(uses: Columns, objects: Container[str]) -> Columns:
    """Return the uses of some objects."""
    return where(uses, _are_of(uses, objects))


def thinned(
    track: Track, period: Span, objects: Collection[str], whole: Container[str] = ()
) -> Columns:
    """Return enough of some objects' uses to show each long gap, and how it began and ended.

    Of the uses that lie within one `GRAIN`, the first and last to start and the last to end are
    kept. So is every other use, and every use of the objects in `whole`.
    """
    found = []
    for uses in pieces(track, *period, objects):
        grains = np.floor(uses.starts / GRAIN)
        kept = _are_of(uses, whole) | (uses.ends >= np.minimum((grains + 1) * GRAIN, period.end))
        if len(brief := np.flatnonzero(~kept)):
            firsts = np.flatnonzero(np.diff(grains[brief], prepend=-np.inf))
            sizes, ends = np.diff(firsts, append=len(brief)), uses.ends[brief]
            kept[brief] = ends == np.repeat(np.maximum.reduceat(ends, firsts), sizes)
            kept[brief[firsts]] = kept[brief[firsts + sizes - 1]] = True
        found.append(where(uses, kept)[1:])
    return Columns(uses.names, *map(np.concatenate, zip(*found, strict=True)))


def newest_first(log: Log, start: float, end: float) -> Iterator[Episode]:
    """Yield what `Log.between` returns, backwards, reading little more than is taken."""
    until, step = end, float(DAY)
    while True:
        since = max(until - step, start)
        piece = log.between(since, until)
        for episode in reversed(piece):
            if episode.start <= until and (episode.start > since or since == start):
                yield episode
        if since == start:
            return
        until, step = since, _next_step(step, len(piece), EPISODES_AT_ONCE)


def own_spans(log: Log, period: Span) -> dict[str, Spans]:
    """Return when each activity went on, in the episodes that touch a period but for visitors'."""
    start, end = period
    said = (correction.span for correction in log.corrections_touching(start, end))
    # Episodes are made only around corrections and the period's edges. The rest stay packed.
    unpacked = joined(spans_of([(start, start), *said, (end, end)]).clip(start, end), NEARBY)
    numbers: dict[str, int] = defaultdict(count().__next__)
    keys, found = [], []
    for page in (log.page(day) for day in log.days if (day + 1) * DAY > start):
        spans = page.spans
        kept = touching(spans_of([period]), spans) & ~touching(unpacked, spans)
        if VISITOR in page.names:
            kept &= page.rows["person"] != page.names.index(VISITOR)
        keys.append(np.array([numbers[name] for name in page.names])[page.rows["activity"][kept]])
        found.append(spans[kept])
    episodes = (e for span in unpacked.tolist() for e in newest_first(log, *span))
    rows = ((numbers[e.activity], (e.start, e.end)) for e in episodes if e.person != VISITOR)
    made = np.fromiter(rows, [("key", np.intp), ("span", float, 2)])
    each = by_name(
        list(numbers), np.concatenate([*keys, made["key"]]), np.concatenate([*found, made["span"]])
    )
    return {key: joined(spans) for key, spans in each.items()}


def _are_of(uses: Columns, objects: Container[str]) -> Flags:
    return np.array([name in objects for name in uses.names], bool)[uses.keys]


def _next_step(step: float, rows: int, wanted: int) -> float:
    return min(max(step * wanted / max(rows, wanted / GROWTH), SHORTEST_PIECE), LONGEST_PIECE)
