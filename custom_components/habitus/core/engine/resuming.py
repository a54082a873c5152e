"""Bring a restored meter up to the present, in step with the engine."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..model import Span, Usage
from ..sources.meter import Meter
from .gaps import RESTART


class Stop(NamedTuple):
    """When the engine stopped, and what it then knew of an object."""

    time: float
    usage: Usage
    in_use_since: float | None


def resumed(
    meter: Meter, readings: Sequence[tuple[float, float]], stop: Stop, gap: Span
) -> list[tuple[float, Usage]]:
    """Give a meter its readings, of which `gap` has none. Return what the engine has missed."""

    def follow(first: float, last: float) -> list[tuple[float, Usage]]:
        return list(meter.follow((r for r in readings if first < r[0] <= last), last))

    follow(-math.inf, stop.time)
    if stop.usage is not Usage.UNKNOWN:
        meter.agree(stop.time, stop.in_use_since)
    missed = follow(stop.time, gap.start)
    if gap.end - gap.start > RESTART:
        meter.take(max(gap.start, meter.heard), math.nan)
    missed += follow(gap.start, readings[-1][0] if readings else gap.start)
    # A meter that has had no reading yet says nothing of the entity.
    return [change for change in missed if change[1] is not Usage.UNKNOWN or change[0] <= gap.start]
