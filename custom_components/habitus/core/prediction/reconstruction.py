"""Go over a history as the live predictor met it."""

from collections.abc import Iterator, Sequence
from heapq import merge
from typing import NamedTuple

import numpy as np

from ..history import Snapshot
from ..history.pieces import pieces, where
from ..localtime import wall_times
from ..model import DAY, MINUTE, NEVER, Episode, Interval
from ..spans import Floats, runs
from .context import Context, Moments, Row, Vocabulary

# What can happen, in the order of things that happen at one instant.
_ASKED, _END, _USE, _START, _PULSE_END = range(5)


class Reconstructed(NamedTuple):
    """What the predictor saw."""

    moments: Moments
    # The time of each live start and end, and `Context.phase` after it.
    phases: list[tuple[float, tuple[str, bool]]]
    # For each visit, the first of its activity's objects that was used.
    openers: dict[Interval, str]


def reconstruct(
    snapshot: Snapshot,
    log: Sequence[Episode],
    vocabulary: Vocabulary,
    times: Sequence[float],
    visits: Sequence[Interval] = (),
) -> Reconstructed:
    """Return the context just before each of `times`, which are in order, as are `visits`."""
    context, rows, phases, first = Context(), list[Row](), [], times[0] - DAY
    openings = _Openings(snapshot, visits)
    asked = ((time, _ASKED, "") for time in times)
    walls = iter(wall_times(np.array(times), snapshot.zone).tolist())
    marks = np.sort([*times, *(visit.start - MINUTE for visit in visits)])
    uses = _telling_uses(snapshot, first, marks)
    for time, kind, key in merge(asked, _live_changes(snapshot, log, first), uses):
        if kind == _USE:
            context.use(time, key)
            openings.use(time, key)
        elif kind == _ASKED:
            rows.append(vocabulary.row(context, time, next(walls)))
        else:
            (context.start if kind == _START else context.end)(time, key)
            phases.append((time, context.phase()))
    return Reconstructed(Moments.of(rows), phases, openings.found)


def _telling_uses(
    snapshot: Snapshot, first: float, marks: Floats
) -> Iterator[tuple[float, int, str]]:
    """Yield each object's first and last use between two marks. The others change nothing."""
    for piece in pieces(snapshot.history.uses, first, snapshot.now):
        names, keys, starts, _ = where(piece, piece.starts >= first)
        groups = marks.searchsorted(starts, "right") * len(names) + keys
        order = groups.argsort(kind="stable")
        firsts, lasts = runs(groups[order], groups[order])
        kept = np.sort(order[firsts | lasts])
        for time, key in zip(starts[kept].data, keys[kept].data, strict=True):
            yield time, _USE, names[key]


def _live_changes(
    snapshot: Snapshot, log: Sequence[Episode], first: float
) -> list[tuple[float, int, str]]:
    """Return the sensors' starts and ends. The log stands in until an activity was first live."""
    defined = {activity.id for activity in snapshot.activities}
    live = [on for on in snapshot.history.live.between(first, snapshot.now) if on.key in defined]
    live_since = {on.key: on.start for on in reversed(live)}
    unseen = (episode for episode in log if episode.end < live_since.get(episode.activity, NEVER))
    live += (Interval(episode.activity, episode.start, episode.end) for episode in unseen)
    starts = [(start, _START, key) for key, start, _ in live]
    ends = [
        (end, _END if end > start else _PULSE_END, key) for key, start, end in live if end < NEVER
    ]
    return sorted(starts + ends)


class _Openings:
    """Finds the first of its activity's objects that was used in each visit."""

    def __init__(self, snapshot: Snapshot, visits: Sequence[Interval]) -> None:
        self.found: dict[Interval, str] = {}
        self._objects = {activity.id: set(activity.objects) for activity in snapshot.activities}
        self._coming = list(reversed(visits))
        self._open: list[Interval] = []

    def use(self, time: float, object_id: str) -> None:
        while self._coming and self._coming[-1].start - MINUTE <= time:
            self._open.append(self._coming.pop())
        if self._open:
            for visit in self._open:
                if visit.end >= time and object_id in self._objects[visit.key]:
                    self.found[visit] = object_id
            self._open = [v for v in self._open if v.end >= time and v not in self.found]
