"""What the predictor has seen lately. Training reconstructs it, so both see a home the same way."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..model import DAY, MINUTE, NEVER, Episode, Interval
from ..spans import Floats

type Numbers = NDArray[np.intp]

# An activity resumed this soon is the same visit, not a next activity.
SAME_VISIT = 5 * MINUTE
REMEMBERED = 5


def visits_of(episodes: Iterable[Episode | Interval]) -> list[Interval]:
    """Order episodes by their starts (RF-ARP 3.4), and merge an activity's quick repeats (4.3)."""
    visits: list[Interval] = []
    for start, end, key in sorted(
        (e.start, e.end, e.activity if isinstance(e, Episode) else e.key) for e in episodes
    ):
        if visits and visits[-1].key == key and start - visits[-1].end < SAME_VISIT:
            visits[-1] = visits[-1]._replace(end=max(end, visits[-1].end))
        else:
            visits.append(Interval(key, start, end))
    return visits


@dataclass(slots=True)
class Context:
    """The latest live episodes and uses."""

    # When each activity's sensor last turned off, NEVER while it is on. The latest change is last.
    ended: dict[str, float] = field(default_factory=dict)
    changed: float = -NEVER
    # When each object's last use began.
    used: dict[str, float] = field(default_factory=dict)
    # The last visits and their starts, oldest first. They are replaced, so caches can hold them.
    visits: list[str] = field(default_factory=list)
    began: list[float] = field(default_factory=list)

    def start(self, now: float, activity: str) -> bool:
        """Note a start, and return whether it begins a new visit."""
        since = now - self.ended.pop(activity, -NEVER)
        self.ended[activity], self.changed = NEVER, now
        if self.visits[-1:] == [activity] and since < SAME_VISIT:
            return False
        self.visits = [*self.visits[1 - REMEMBERED :], activity]
        self.began = [*self.began[1 - REMEMBERED :], now]
        return True

    def end(self, now: float, activity: str) -> None:
        """Note an end."""
        self.ended.pop(activity, None)
        self.ended[activity] = self.changed = now

    def use(self, now: float, object_id: str) -> float:
        """Note a use, and return the seconds since the object's last."""
        since = now - self.used.get(object_id, -NEVER)
        self.used[object_id] = now
        return since

    def revise(self, now: float, defined: Collection[str], recent: Sequence[Episode]) -> None:
        """Drop what is undefined or long past, and take from the log what was never seen."""
        self.used = {key: time for key, time in self.used.items() if now - time < DAY}
        unseen = {e.activity: e.end for e in recent if e.activity not in self.ended}
        ends = sorted((unseen | self.ended).items(), key=lambda item: item[1])
        self.ended = {key: end for key, end in ends if key in defined}
        # An earlier release stored no starts.
        starts = [-NEVER] * (len(self.visits) - len(self.began)) + self.began
        visits = list(zip(self.visits, starts, strict=True))
        if not visits:
            visits = [visit[:2] for visit in visits_of(recent[-2 * REMEMBERED :])[-REMEMBERED:]]
            self.changed = max(unseen.values(), default=self.changed)
        self.visits = [key for key, _ in visits if key in defined]
        self.began = [start for key, start in visits if key in defined]

    def phase(self) -> tuple[str, bool]:
        """Return the newest activity in progress and True, or the last to end and False."""
        latest_first = reversed(self.ended.items())
        ongoing = next((key for key, end in latest_first if end == NEVER), None)
        return (next(reversed(self.ended), ""), False) if ongoing is None else (ongoing, True)


class Moments(NamedTuple):
    """Contexts as numbers, one row each."""

    wall: Floats
    # Seconds since each activity ended, negative while it lasts, then since each object was used.
    ages: Floats
    # Oldest first. The number after the vocabulary's last stands for none.
    visits: Numbers
    # Seconds since each of those began.
    lasted: Floats

    @classmethod
    def of(cls, rows: Iterable[Row]) -> Self:
        """Stack what `Vocabulary.row` returned."""
        return cls(*map(np.array, zip(*rows, strict=True)))

    def where(self, kept: NDArray[np.bool_] | Numbers) -> Moments:
        """Return some of the rows."""
        return Moments(self.wall[kept], self.ages[kept], self.visits[kept], self.lasted[kept])


type Row = tuple[float, Floats, list[int], list[float]]


class Vocabulary:
    """Numbers the activities and objects that a model knows."""

    def __init__(self, activities: Sequence[str], objects: Sequence[str]) -> None:
        self.activities = {key: number for number, key in enumerate(activities)}
        self.objects = {key: number for number, key in enumerate(objects)}

    def row(self, context: Context, now: float, wall: float) -> Row:
        """Return a context as numbers."""
        return wall, self.ages(context, now), self.visits(context), self.lasted(context, now)

    def ages(self, context: Context, now: float) -> Floats:
        """Return one row of `Moments.ages`."""
        ended, used, never = context.ended.get, context.used.get, -NEVER
        times = [ended(key, never) for key in self.activities]
        times += [used(key, never) for key in self.objects]
        ages: Floats = now - np.array(times, float)
        return ages

    def visits(self, context: Context) -> list[int]:
        """Return one row of `Moments.visits`."""
        none = len(self.activities)
        numbers = [self.activities.get(key, none) for key in context.visits]
        return [none] * (REMEMBERED - len(numbers)) + numbers

    def lasted(self, context: Context, now: float) -> list[float]:
        """Return one row of `Moments.lasted`."""
        return [NEVER] * (REMEMBERED - len(context.began)) + [now - t for t in context.began]


def last_object(ages: Floats, activities: int) -> Numbers:
    """Return the last of `last_objects`, at a fraction of the cost."""
    numbers: Numbers = _padded(ages, activities, 1).argmin(1)
    return numbers


def last_objects(ages: Floats, activities: int, count: int) -> tuple[Numbers, Floats]:
    """Return the objects last used within a day, oldest first, and the seconds since each."""
    padded = _padded(ages, activities, count)
    order = padded.argsort(1, kind="stable")[:, count - 1 :: -1]
    padded.sort()
    return np.minimum(order, padded.shape[1] - count), padded[:, count - 1 :: -1]


def _padded(ages: Floats, activities: int, count: int) -> Floats:
    """Return the objects' ages, then `count` of a day, which stand for no object."""
    padded = np.empty((len(ages), ages.shape[1] - activities + count))
    padded[:, :-count], padded[:, -count:] = ages[:, activities:], DAY
    return padded
