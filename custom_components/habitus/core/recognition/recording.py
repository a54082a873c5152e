"""The use of objects over some days, in arrays."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from copy import copy
from math import ceil

import numpy as np

from ..history import Mode, Snapshot
from ..localtime import time_of_day
from ..model import DAY, HOUR, Activity, Usage
from ..pages import day_number
from ..spans import NO_SPANS, Flags, Floats, Spans, between, joined, lengths, spans_of, touching
from .features import window
from .model import FLICKER, Timing

RECENT_DAYS = 14
CORRECTED_DAYS = 21
# Each of those two groups of days stops growing at this many uses, which bounds time and memory.
MOST_USES = 8000
# An object counts for no more than this many a day, so a chattering one crowds no other out.
COUNTED_A_DAY = 50
# Training goes event by event over no more than this many of an object's uses a day.
REPLAYED_A_DAY = 250


class Recording:
    """Each object's uses, in order and without their flicker."""

    def __init__(self, pages: dict[int, dict[str, Spans]], snapshot: Snapshot) -> None:
        """Take the uses that touch each UTC day, by object."""
        parts = defaultdict(list)
        for page in pages.values():
            for key, spans in page.items():
                parts[key].append(spans)
        self.uses = {key: joined(np.concatenate(parts[key]), FLICKER) for key in sorted(parts)}
        days = sorted(pages)
        now, zone = snapshot.now, snapshot.zone
        self.now, self.zone, self.machines = now, zone, snapshot.machines
        self.duration = max(HOUR, sum(min(DAY, now - day * DAY) for day in days))
        # The zone's offset, sampled hourly.
        self._ticks = np.array(
            [t for day in days for t in range(day * DAY, (day + 1) * DAY, HOUR)] or [0]
        )
        self._offsets = np.array([time_of_day(t, zone) - t for t in self._ticks.tolist()])

    @classmethod
    def for_learning(cls, snapshot: Snapshot) -> Recording:
        """Read the latest days and the latest corrected ones, less the times that teach nothing."""
        history = snapshot.history
        modes = history.modes.between(-np.inf, snapshot.now)
        skipped = joined(spans_of((m.start, m.end) for m in modes if m.key != Mode.AWAY))
        recorded = {d for d in history.uses.days if d * DAY <= snapshot.now}
        recorded.add(day_number(snapshot.now))
        corrected = {
            day
            for correction in history.log.corrections
            for day in range(day_number(correction.span.start), day_number(correction.span.end) + 1)
        }
        pages: dict[int, dict[str, Spans]] = {}
        for days, most in (recorded, RECENT_DAYS + 1), (recorded & corrected, CORRECTED_DAYS):
            count = taken = 0
            for day in sorted(days - pages.keys(), reverse=True):
                if taken >= most or count >= MOST_USES:
                    break
                kept = {key: _unless(skipped, uses) for key, uses in _read(snapshot, day).items()}
                if size := sum(min(len(uses), COUNTED_A_DAY) for uses in kept.values()):
                    pages[day] = {k: joined(uses, FLICKER) for k, uses in kept.items() if len(uses)}
                    count, taken = count + size, taken + 1
        return cls(pages, snapshot)

    @classmethod
    def for_hindsight(cls, snapshot: Snapshot, since: float) -> Recording:
        """Read the days from `since` on, and enough before them to know what is usual."""
        today = day_number(snapshot.now)
        days = sorted({today, *(day for day in snapshot.history.uses.days if day < today)})
        wanted = sum((day + 2) * DAY > since for day in days)
        pages = {day: _read(snapshot, day) for day in days[-max(wanted + 1, RECENT_DAYS) :]}
        return cls(pages, snapshot)

    def thinned(self) -> Recording:
        """Return a copy in which the shortest pauses of a chattering object are closed."""
        thinned, most = copy(self), REPLAYED_A_DAY * ceil(self.duration / DAY)
        thinned.uses = dict(self.uses)
        for key, uses in self.uses.items():
            if len(uses) > most:
                thinned.uses[key] = joined(uses, np.sort(uses[1:, 0] - uses[:-1, 1])[-most] + 0.001)
        return thinned

    def events(self, since: float) -> Iterator[tuple[float, str, Usage]]:
        """Yield in order the starts and ends of the uses that end after `since`."""
        keys, usages = list(self.uses), (Usage.IN_USE, Usage.IDLE)
        later = [spans[spans[:, 1] >= since] for spans in self.uses.values()]
        times = np.concatenate([NO_SPANS, *later]).ravel()
        owners = np.repeat(np.arange(len(keys)), [spans.size for spans in later])
        ends = np.arange(len(times)) % 2
        # At one moment, earlier uses end first. Then come the starts, and the ends of pulses.
        order = np.lexsort((np.where(ends, np.where(times > np.roll(times, 1), 0, 2), 1), times))
        for block in np.array_split(order, len(order) // 4096 + 1):
            columns = times[block].tolist(), owners[block].tolist(), ends[block].tolist()
            for moment, owner, is_end in zip(*columns, strict=True):
                if moment < self.now or not is_end:
                    yield moment, keys[owner], usages[is_end]

    def of(self, objects: Iterable[str]) -> Spans:
        """Return the uses of some objects, in no order."""
        return np.concatenate([NO_SPANS, *(self.uses.get(key, NO_SPANS) for key in objects)])

    def onsets(self, objects: Iterable[str]) -> Floats:
        """Return the moments when any of the objects came into use, in order."""
        return np.sort(self.of(objects)[:, 0])

    def others(self, own: Container[str]) -> list[str]:
        """Return the other objects whose use shows that a person is doing something else."""
        return [key for key in self.uses if key not in own and key not in self.machines]

    def interrupters(self, timing: Timing) -> list[str]:
        """Return the objects that interrupt a bout."""
        return [key for key in self.others(()) if timing.interrupted_by(key)]

    def held(self, limits: dict[str, float]) -> Spans:
        """Return the times when any of the objects was in use and not merely left on."""
        uses = self.of(limits)
        allowed = np.repeat(list(limits.values()), [len(self.uses.get(k, ())) for k in limits])
        return joined(between(uses[:, 0], uses[:, 0] + np.minimum(lengths(uses), allowed)))

    def counts(self, spans: Spans, objects: Sequence[str]) -> Floats:
        """Return how often each object (a column) came into use in each span (a row)."""
        counts = np.zeros((len(spans), len(objects)))
        for column, key in enumerate(objects):
            onsets = self.uses.get(key, NO_SPANS)[:, 0]
            before, until = (
                onsets.searchsorted(spans[:, 0]),
                onsets.searchsorted(spans[:, 1], "right"),
            )
            counts[:, column] = until - before
        return counts

    def wall_clock(self, moments: Floats) -> Floats:
        """Return seconds since some local midnight."""
        offsets = self._offsets[np.maximum(self._ticks.searchsorted(moments, "right") - 1, 0)]
        local: Floats = moments + (offsets + DAY / 2) % DAY - DAY / 2
        return local

    def within_hours(self, activity: Activity, moments: Floats) -> Flags:
        """Flag the moments within the activity's hours."""
        first, length = window(activity)
        return (self.wall_clock(moments) - first) % DAY < length


def _read(snapshot: Snapshot, day: int) -> dict[str, Spans]:
    history, now = snapshot.history, snapshot.now
    start, end = day * DAY, min((day + 1) * DAY, now)
    names, keys, starts, ends = history.uses.columns(start, end)
    spans = between(starts, np.minimum(ends, now))
    return {names[key]: spans[keys == key] for key in set(keys.tolist())}


def _unless(skipped: Spans, uses: Spans) -> Spans:
    """Return the uses that began outside the skipped times."""
    return uses[~touching(skipped, uses[:, [0, 0]] + 0.001)] if len(skipped) else uses
