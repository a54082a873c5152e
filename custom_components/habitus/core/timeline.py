"""Sets of intervals on the home's wall clock, which is the clock that habits follow."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import tzinfo
from typing import Self

import numpy as np

from .localtime import wall_times
from .model import DAY
from .spans import Flags, Floats, Spans, between, covered_until, joined, meets, spans_of

SATURDAY = 5


def is_weekend(wall: Floats) -> Flags:
    """Return whether wall times fall on a Saturday or Sunday."""
    return wall // DAY % 7 >= SATURDAY


@dataclass(frozen=True, slots=True)
class Timeline:
    """Disjoint intervals, in order."""

    starts: Floats
    ends: Floats

    @classmethod
    def of(cls, spans: Spans | Iterable[tuple[float, float]]) -> Self:
        """Return the union of any intervals."""
        return cls(*joined(spans if isinstance(spans, np.ndarray) else spans_of(spans)).T)

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def lengths(self) -> Floats:
        """The length of each interval."""
        return self.ends - self.starts

    def where(self, kept: Flags) -> Timeline:
        """Return some of the intervals."""
        return Timeline(self.starts[kept], self.ends[kept])

    def on_wall_clock(self, zone: tzinfo) -> Timeline:
        """Return the intervals in wall time. The hour that autumn repeats is folded onto itself."""
        starts, ends = wall_times(self.starts, zone), wall_times(self.ends, zone)
        return Timeline(*joined(between(starts, np.maximum(starts, ends))).T)

    def touches(self, starts: Floats, ends: Floats) -> Flags:
        """Return whether each period meets an interval."""
        return meets(between(self.starts, self.ends), starts, ends)

    def covered_until(self, moments: Floats) -> Floats:
        """Return how much of the time before each moment lies within the intervals."""
        return covered_until(between(self.starts, self.ends), moments)
