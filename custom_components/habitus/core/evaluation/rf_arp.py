"""Stages 1 and 2 of RF-ARP exactly as the paper has them, to measure Habitus against."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from ..activity import Activity
from ..history import usage_events
from ..model import Interval, Usage

# z of equation 2.
HIGH_PASS = 0.5

# For each object, its tf-idf weight in each activity where that is not 0.
type Weights = Mapping[str, Mapping[str, float]]


def first_stage(uses: Iterable[Interval], activities: Sequence[Activity]) -> list[Interval]:
    """Join uses of an activity's objects until another object is used between (section 3.2)."""
    log: list[Interval] = []
    latest: dict[str, int] = {}
    previous = ""
    for use in sorted(uses, key=_start):
        for activity in activities:
            if use.key not in activity.objects:
                continue
            index = latest.get(activity.id)
            if index is not None and (previous in activity.objects or use.start <= log[index].end):
                log[index] = log[index]._replace(end=max(log[index].end, use.end))
            else:
                latest[activity.id] = len(log)
                log.append(use._replace(key=activity.id))
        previous = use.key
    return log


def extended(log: Sequence[Interval]) -> list[Interval]:
    """Stretch each episode over the gaps on both sides of it (section 3.3)."""
    starts, ends = sorted(map(_start, log)), sorted(episode.end for episode in log)
    stretched = []
    for activity, start, end in log:
        before, after = bisect_left(ends, start), bisect_right(starts, end)
        stretched.append(
            Interval(
                activity,
                # Just short of the neighbours, whose own uses stay theirs.
                math.nextafter(ends[before - 1], start) if before else start,
                math.nextafter(starts[after], end) if after < len(starts) else end,
            )
        )
    return stretched


def tf_idf(log: Iterable[Interval], uses: Iterable[Interval]) -> Weights:
    """Weigh each object by the episodes in which its use began (equations 2 to 6)."""
    ordered = sorted(uses, key=_start)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for activity, start, end in log:
        first, last = (
            bisect_left(ordered, start, key=_start),
            bisect_right(ordered, end, key=_start),
        )
        counts[activity].update(list(dict.fromkeys(use.key for use in ordered[first:last])))
    frequencies: dict[str, dict[str, float]] = defaultdict(dict)
    for activity, found in counts.items():
        floor = HIGH_PASS * max(found.values(), default=0)
        kept = Counter({name: count for name, count in found.items() if count >= floor})
        for name, count in kept.items():
            frequencies[name][activity] = count / kept.total()
    return {
        name: {activity: tf * math.log(len(counts) / len(row)) for activity, tf in row.items()}
        for name, row in frequencies.items()
        if len(row) < len(counts)
    }


def second_stage(uses: Iterable[Interval], weights: Weights, *, merge: bool) -> list[Interval]:
    """Start an object's heaviest activity when it is used, and end all of them when it is not.

    With `merge`, an activity that has just ended and is the next to start carries on, as in the
    paper's log. Without it, the result is what a live sensor would have shown.
    """
    log: list[Interval] = []
    in_progress: dict[str, int] = {}
    withdrawn: dict[str, int] = {}
    for time, name, usage in usage_events(uses):
        if not (row := weights.get(name)):
            continue
        if usage is not Usage.IN_USE:
            for activity in row.keys() & in_progress.keys():
                index = withdrawn[activity] = in_progress.pop(activity)
                log[index] = log[index]._replace(end=time)
        elif (activity := max(row, key=row.__getitem__)) not in in_progress:
            if merge and activity in withdrawn:
                in_progress[activity] = withdrawn[activity]
            else:
                in_progress[activity] = len(log)
                log.append(Interval(activity, time, time))
            withdrawn.clear()
    return log


@dataclass(frozen=True, slots=True)
class Confusion:
    """The paper's verification matrix (table 3)."""

    activities: list[str]
    # By labelled and recognised activity. None is a label during which nothing was recognised.
    counts: Counter[tuple[str, str | None]]
    # Recognised episodes, among the labels, that touch no label of their own activity.
    stray: int

    @property
    def precision(self) -> float:
        """Equation 7, which counts at most one recognised episode for each label."""
        return self._mean_share(side=1)

    @property
    def recall(self) -> float:
        """Equation 8."""
        return self._mean_share(side=0)

    def _mean_share(self, side: int) -> float:
        totals = Counter(pair[side] for pair in self.counts.elements())
        return fmean(self.counts[name, name] / (totals[name] or 1) for name in self.activities)


def confusion(labels: Sequence[Interval], log: Sequence[Interval]) -> Confusion:
    """Match each label to its own activity if that touches it, or else to the longest overlap."""
    counts: Counter[tuple[str, str | None]] = Counter()
    first, last = min(map(_start, labels)), max(label.end for label in labels)
    stray = {episode for episode in log if episode.end >= first and episode.start <= last}
    for activity, start, end in labels:
        touching = [episode for episode in log if episode.start <= end and episode.end >= start]
        own = [episode for episode in touching if episode.key == activity]
        overlaps = {
            found: min(end, found.end) - max(start, found.start) for found in own or touching
        }
        counts[activity, max(overlaps, key=overlaps.__getitem__).key if overlaps else None] += 1
        stray.difference_update(own)
    return Confusion(sorted({label.key for label in labels}), counts, len(stray))


def _start(interval: Interval) -> float:
    return interval.start
