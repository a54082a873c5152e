"""Intervals over years, packed into ten bytes each and filed under the UTC day that they end on."""

from array import array
from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model import DAY, NEVER, Interval, Span
from ..spans import Flags, Indices, Spans, between
from .pages import Pages, day_number

# For each key, pairs of milliseconds: from the day's beginning to the start, and the duration.
type StoredIntervals = dict[str, list[int]]

_DAY_MS = DAY * 1000
# The low bits hold the milliseconds into the day, and the rest a duration of up to two years.
_END_BITS = 27
_LONGEST_MS = 2**36 - 1


def outside(start: float, end: float, span: Span) -> list[Span]:
    """Return the parts of a stretch of time that lie outside `span`."""
    if end < span.start or start > span.end:
        return [Span(start, end)]
    parts = Span(start, span.start), Span(span.end, end)
    return [part for part in parts if part.start < part.end]


class Columns(NamedTuple):
    """Intervals by start, with no Python object for each. `keys` index into `names`."""

    names: Sequence[str]
    keys: NDArray[np.int64]
    starts: NDArray[np.float64]
    ends: NDArray[np.float64]

    @property
    def spans(self) -> Spans:
        """The starts and ends, side by side."""
        return np.column_stack((self.starts, self.ends))


@lru_cache(maxsize=8)
def _ranks(names: tuple[str, ...]) -> Indices:
    return np.argsort(np.argsort(names))


class _Page:
    """The intervals that ended on one day."""

    __slots__ = ("earliest", "keys", "times")

    def __init__(self, keys: bytes = b"", times: bytes = b"", earliest: float = NEVER) -> None:
        self.keys, self.times, self.earliest = array("H", keys), array("q", times), earliest

    def milliseconds(
        self, wanted: Flags | None = None
    ) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
        """Return the keys, and the starts and ends counted from the day's beginning."""
        keys, times = np.array(self.keys, np.int64), np.array(self.times, np.int64)
        if wanted is not None:
            rows = np.flatnonzero(wanted.take(keys))
            keys, times = keys[rows], times[rows]
        ends = times & (2**_END_BITS - 1)
        return keys, ends - (times >> _END_BITS), ends


class Track:
    """The finished and unfinished intervals of many keys."""

    def __init__(self, changed_days: set[int]) -> None:
        self.open: dict[str, float] = {}
        self._pages = Pages[_Page](changed_days)
        # Pages that no copy shares, and so may be written in place.
        self._owned: set[int] = set()
        self._numbers: dict[str, int] = {}

    def copy(self, changed_days: set[int]) -> Track:
        """Return an independent track that shares each page until either side writes to it."""
        twin = Track(changed_days)
        twin.open, twin._pages = dict(self.open), self._pages.shared_with(changed_days)
        twin._numbers = dict(self._numbers)
        self._owned.clear()
        return twin

    @property
    def days(self) -> Iterable[int]:
        """The days on which an interval ended."""
        return self._pages.keys()

    @property
    def keys(self) -> Iterable[str]:
        """Every key that the track has had since it was loaded."""
        return self._numbers.keys()

    def earliest(self, day: int) -> float:
        """Return the earliest start of the intervals that ended on a day."""
        return self._pages.earliest(day)

    def page(self, day: int) -> object:
        """Return a day's page, which a copy shares until either writes to it."""
        return self._pages.get(day)

    def set(self, key: str, moment: float, *, on: bool) -> None:
        """Start or finish the key's interval, unless that is already so."""
        if on and key not in self.open:
            self.open[key] = moment
            self._pages.changed.add(day_number(moment))
        elif not on and key in self.open:
            self.add(key, min(self.open.pop(key), moment), moment)

    def add(self, key: str, start: float, end: float) -> None:
        """Record a finished interval."""
        end_ms = round(end * 1000)
        day, into_day = divmod(end_ms, _DAY_MS)
        page = self._writable(day)
        page.keys.append(self._number(key))
        page.times.append(min(end_ms - round(start * 1000), _LONGEST_MS) << _END_BITS | into_day)
        page.earliest = min(page.earliest, start)
        self._pages.changed.add(day)

    def between(self, start: float, end: float, key: str | None = None) -> list[Interval]:
        """Return the whole intervals that touch the period, unfinished ones too, by start."""
        names, keys, starts, ends = self.columns(start, end, None if key is None else [key])
        named = map(names.__getitem__, keys.tolist())
        return list(map(Interval, named, starts.tolist(), ends.tolist(), strict=True))

    def spans(self, start: float, end: float, key: str) -> Spans:
        """Return what `between` does of one key, as an array."""
        return between(*self.columns(start, end, [key])[2:])

    def columns(self, start: float, end: float, only: Iterable[str] | None = None) -> Columns:
        """Return what `between` does, of some keys or of all, as arrays."""
        unfinished = np.array([self._number(name) for name in self.open], np.int64)
        names = tuple(self._numbers)
        wanted = np.full(len(names), only is None)
        wanted[[self._numbers[name] for name in only or () if name in self._numbers]] = True
        pieces = [(unfinished, np.array([*self.open.values()]), np.full(len(unfinished), NEVER))]
        days = (self._seconds(day, wanted) for day in self._pages.touching(start, end))
        found = []
        for keys, starts, ends in chain(pieces, days):
            rows = (ends >= start) & (starts <= end) & wanted[keys]
            found.append((keys[rows], starts[rows], ends[rows]))
        keys, starts, ends = map(np.concatenate, zip(*found, strict=True))
        # Ties go by name, as the numbers differ after a restart.
        order = np.lexsort((_ranks(names)[keys], ends, starts))
        return Columns(names, keys[order], starts[order], ends[order])

    def forget(self, span: Span, only: Container[str] | None = None) -> None:
        """Erase everything within the span, of some keys or of all."""
        for key, since in self.open.items():
            if since < span.end and (only is None or key in only):
                if since < span.start:
                    self.add(key, since, span.start)
                self.open[key] = span.end
        names = list(self._numbers)
        spared = np.array([only is not None and name not in only for name in names], bool)
        for day in self._pages.touching(*span) if not spared.all() else ():
            page = self._pages[day]
            if only is None and self._pages.lies_within(day, *span):
                self.drop_day(day)
                continue
            if spared.take(page.keys).all():
                continue
            keys, starts, ends = self._seconds(day)
            clear = (ends < span.start) | (starts > span.end) | spared[keys]
            if clear.all():
                continue
            self.drop_day(day)
            if clear.any():
                kept = np.array(page.keys)[clear].tobytes(), np.array(page.times)[clear].tobytes()
                self._pages[day] = _Page(*kept, float(starts[clear].min()))
            for row in np.flatnonzero(~clear & ((starts < span.start) | (ends > span.end))):
                for part in outside(float(starts[row]), float(ends[row]), span):
                    self.add(names[keys[row]], *part)

    def retime(self, since: float, corrected: Callable[[float], float]) -> None:
        """Correct the times of everything that ended after `since`, or has not ended."""
        moved = [row for row in self.between(day_number(since) * DAY, NEVER) if row.end < NEVER]
        for day in [day for day in self._pages if day >= day_number(since)]:
            self.drop_day(day)
        for key, start, end in moved:
            self.add(key, corrected(start), corrected(end))
        self.open = {key: corrected(start) for key, start in self.open.items()}

    def drop_day(self, day: int) -> None:
        """Erase the intervals that ended on a day."""
        self.unload_day(day)
        self._pages.changed.add(day)

    def dump_day(self, day: int) -> StoredIntervals:
        """Return the intervals that ended on a day, as plain numbers."""
        keys, starts, ends = self._pages.get(day, _Page()).milliseconds()
        names, pairs = list(self._numbers), np.column_stack([starts, ends - starts])
        return {names[key]: pairs[keys == key].ravel().tolist() for key in set(keys.tolist())}

    def load_day(self, day: int, stored: StoredIntervals) -> None:
        """Take what `dump_day` returned, as all of that day."""
        flat = np.fromiter(chain.from_iterable(stored.values()), np.int64)
        starts, durations = flat.reshape(-1, 2).T
        ends, counts = starts + durations, [len(numbers) // 2 for numbers in stored.values()]
        if sum(counts) != len(ends) or ((ends < 0) | (ends >= _DAY_MS) | (durations < 0)).any():
            raise ValueError("These intervals do not end on their day")
        keys = np.repeat([self._number(key) for key in stored], counts).astype(np.uint16)
        times, earliest = durations << _END_BITS | ends, (day * _DAY_MS + int(starts.min())) / 1000
        self._pages[day] = _Page(keys.tobytes(), times.tobytes(), earliest)

    def merge(self, loaded: Track) -> None:
        """Add the finished intervals of another track. Their days do not count as changed."""
        numbers = np.array([self._number(key) for key in loaded._numbers], np.uint16)
        for day, added in loaded._pages.items():
            page = self._pages.get(day, _Page())
            self._pages[day] = _Page(
                numbers[added.keys].tobytes() + page.keys.tobytes(),
                added.times.tobytes() + page.times.tobytes(),
                min(added.earliest, page.earliest),
            )

    def unload_day(self, day: int) -> None:
        """Let go of a day that is kept elsewhere."""
        self._pages.pop(day, None)
        self._owned.discard(day)

    def _seconds(
        self, day: int, wanted: Flags | None = None
    ) -> tuple[NDArray[np.int64], NDArray[np.float64], NDArray[np.float64]]:
        keys, starts, ends = self._pages[day].milliseconds(wanted)
        return keys, (starts + day * _DAY_MS) / 1000, (ends + day * _DAY_MS) / 1000

    def _writable(self, day: int) -> _Page:
        if day not in self._owned:
            page = self._pages.get(day, _Page())
            self._pages[day] = _Page(page.keys.tobytes(), page.times.tobytes(), page.earliest)
            self._owned.add(day)
        return self._pages[day]

    def _number(self, key: str) -> int:
        return self._numbers.setdefault(key, len(self._numbers))
