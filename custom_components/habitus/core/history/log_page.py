"""One day's recognised episodes, packed: a year of them as objects would take tens of megabytes."""

from collections.abc import Container, Iterable
from collections.abc import Set as AbstractSet
from functools import lru_cache
from itertools import count
from struct import Struct
from sys import intern
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ..model import NEVER, Episode, Reason
from ..spans import Flags, Spans, between
from .pages import whole_milliseconds

EVIDENCE_KEPT, REASONS_KEPT = 6, 5

_NO_EVIDENCE, _NO_REASONS = (-1, 0) * EVIDENCE_KEPT, (-1, -1, 0) * REASONS_KEPT
_ROW = np.dtype(
    [
        ("activity", np.int16),
        ("start", np.float64),
        ("end", np.float64),
        # Each is an object and its weight in hundredths.
        ("evidence", np.int16, (EVIDENCE_KEPT, 2)),
        # Each is -1 if there is none. The confidence is in hundredths.
        ("person", np.int16),
        ("confidence", np.int8),
        # Each is a key, a subject or -1, and a weight in hundredths.
        ("reasons", np.int16, (REASONS_KEPT, 3)),
    ]
)
# The same row, since numpy takes ten times as long to make one.
_PACKED = Struct(f"=hdd{len(_NO_EVIDENCE)}hhb{len(_NO_REASONS)}h")


class _Numbers(dict[str | None, int]):
    """Numbers names as they come. The first is None, with -1."""

    def __missing__(self, name: str) -> int:
        return self.setdefault(intern(name), len(self) - 1)


# The same page is added to all day long.
@lru_cache(maxsize=2)
def _numbered(names: tuple[str, ...]) -> dict[str | None, int]:
    return dict(zip((None, *names), count(-1)))


class Page(NamedTuple):
    """It never changes, so copies of the log share it. Rows give ids as places in `names`."""

    names: tuple[str, ...] = ()
    rows: NDArray[Any] = np.zeros(0, _ROW)
    earliest: float = NEVER

    def plus(self, episodes: Iterable[Episode]) -> Page:
        """Return a page that has these episodes too."""
        numbers = _Numbers(_numbered(self.names))

        def row(episode: Episode) -> bytes:
            used, reasons = list[int](), list[int]()
            for key, weight in episode.evidence[:EVIDENCE_KEPT]:
                used += numbers[key], round(100 * weight)
            for key, subject, weight in episode.reasons[:REASONS_KEPT]:
                reasons += numbers[key], numbers[subject], round(100 * weight)
            return _PACKED.pack(
                numbers[episode.activity],
                whole_milliseconds(episode.start),
                whole_milliseconds(episode.end),
                *used,
                *_NO_EVIDENCE[len(used) :],
                numbers[episode.person],
                -1 if episode.confidence is None else round(100 * episode.confidence),
                *reasons,
                *_NO_REASONS[len(reasons) :],
            )

        added = np.frombuffer(b"".join(map(row, episodes)), _ROW)
        rows = np.frombuffer(b"".join([self.rows.data, added.data]), _ROW)
        names = self.names + cast(tuple[str, ...], tuple(numbers)[len(self.names) + 1 :])
        return Page(names, rows, min([self.earliest, *added["start"].tolist()]))

    @property
    def spans(self) -> Spans:
        """When each episode started and ended."""
        return between(self.rows["start"], self.rows["end"])

    def where(self, kept: Flags) -> Page:
        """Return a page with only some of the rows: this one, if that is all of them."""
        if kept.all():
            return self
        rows = self.rows.compress(kept)
        return Page(self.names, rows, float(rows["start"].min(initial=NEVER)))

    def of(self, activities: Container[str]) -> Page:
        """Return a page with only these activities' episodes."""
        present = map(
            self.names.__getitem__, np.bincount(self.rows["activity"]).nonzero()[0].tolist()
        )
        if all(map(activities.__contains__, present)):
            return self
        return self.where(self._are_of(activities))

    def without(self, activity: str, wholes: Spans) -> Page:
        """Return a page without an activity's episodes that lie within any of some spans."""
        doomed = self._are_of({activity})
        starts, ends = self.spans[doomed].T[..., None]
        doomed[doomed] = ((wholes[:, 0] <= starts) & (ends <= wholes[:, 1])).any(axis=1)
        return self.where(~doomed)

    def episodes(
        self, start: float = -NEVER, end: float = NEVER, only: AbstractSet[str] | None = None
    ) -> list[Episode]:
        """Return the episodes that touch a period, of some activities or of all."""
        names, rows = self.names, self.rows
        if only is not None and only.isdisjoint(names):
            return []
        wanted = (rows["start"] <= end) & (rows["end"] >= start)
        if only is not None:
            wanted &= self._are_of(only)
        if not len(rows := rows.compress(wanted)):
            return []
        columns = (rows[field].tolist() for field in _ROW.names or ())
        return [
            Episode(
                names[key],
                first,
                last,
                tuple((names[o], w / 100) for o, w in used if o >= 0),
                person=names[person] if person >= 0 else None,
                confidence=confidence / 100 if confidence >= 0 else None,
                reasons=tuple(
                    Reason(names[k], names[o] if o >= 0 else None, w / 100)
                    for k, o, w in why
                    if k >= 0
                ),
            )
            for key, first, last, used, person, confidence, why in zip(*columns, strict=True)
        ]

    def _are_of(self, activities: Container[str]) -> Flags:
        named = np.fromiter(map(activities.__contains__, self.names), bool, len(self.names))
        return named.take(self.rows["activity"])
