"""What the trees read: how lately each object was used, and what the other rules make of it.

`recency_row` describes the present, and `Recencies` many past moments alike.
"""

from collections.abc import Mapping, Sequence
from math import log1p

import numpy as np

from ..localtime import wall_times
from ..model import DAY, HOUR, MINUTE, NEVER
from ..spans import (
    NO_SPANS,
    Floats,
    Spans,
    between,
    first_inside,
    first_outside,
    following,
    joined,
    preceding,
    widened,
)
from .model import Cause, Trees
from .state import Use
from .use_table import UseTable

# Seconds after the latest event at which the trees are asked again.
LOOKS = (15, 60, 180, 600, 1800, 3600)
# The trees may keep an episode going for this long after its bout has closed.
OVERRUN = 10 * MINUTE
# Ages are read on a log scale, from about this unit up to this limit.
_UNIT, _OLDEST = 5, 4 * HOUR


def recency_row(
    trees: Trees, uses: Mapping[str, Use], now: float, clock: float, began: float, accepted: float
) -> list[float]:
    """Describe a moment. Its bout `began` and was `accepted` at these times, or NEVER."""
    row: list[float] = []
    unused = Use(-NEVER, -NEVER)
    for key in trees.own + trees.others:
        use = uses.get(key, unused)
        row += _age(now - use.since), _age(now - use.until)
    own = 2 * len(trees.own)
    fresh, idle = min(row[:own:2]), min(row[1:own:2])
    other = min(row[own::2], default=_age(NEVER))
    row += idle, other, idle - other, fresh - other, clock / HOUR, (clock / HOUR + 12) % 24
    row += began <= now, _age(now - began), accepted <= now, _age(now - accepted)
    return row


def next_look(stirred: float, now: float) -> float:
    """Return when to ask the trees again if nothing happens after `stirred`."""
    return next((stirred + age for age in LOOKS if stirred + age > now + 0.001), NEVER)


def causes(trees: Trees) -> list[Cause]:
    """Return what each column stands for, those that look ahead included."""
    objects: list[Cause] = [("used", key) for key in trees.own]
    objects += (("context", key) for key in trees.others)
    general = "silence context stayed stayed time time duration duration rules rules"
    ahead = "silence duration context stayed silence context rules rules"
    return [
        *(cause for cause in objects for _ in range(2)),
        *((key, None) for key in general.split()),
        *objects,
        *((key, None) for key in ahead.split()),
    ]


class Recencies:
    """The moments at which the trees would have been asked, and their features."""

    def __init__(
        self, table: UseTable, own: Sequence[str], others: Sequence[str], bouts: Spans, found: Spans
    ) -> None:
        """Take the activity's bouts, and when the other rules `found` it going on."""
        self._table, self._own, self._others = table, own, others
        self._bouts, self._found = bouts, found
        # The present cannot tell a flicker from the end of a use.
        self._uses = {key: table.with_flicker(key) for key in (*own, *others)}

    def stretches(self, within: Spans, *, ahead: bool) -> Spans:
        """Return the time from each decision point in these periods to the next."""
        awake = joined(widened(self._bouts, ahead * OVERRUN, OVERRUN))
        events = np.unique(np.concatenate((self._bouts, self._found, *self._uses.values())))
        gaps = np.diff(events, append=NEVER)
        looks = [events[gaps > age] + age for age in LOOKS]
        starts = np.unique(np.concatenate((events, *looks, awake.ravel(), within.ravel())))
        stretches = between(starts[:-1], starts[1:])
        for periods in awake, within:
            stretches = stretches[first_outside(periods, stretches[:, 0]) > stretches[:, 0]]
        return stretches

    def features(self, moments: Floats, *, ahead: bool) -> Floats:
        """Return the `recency_row` of each moment. With `ahead`, what came next is added."""
        table, columns = self._table, []
        for key, uses in self._uses.items():
            columns.append(_ages(moments - preceding(table.onsets([key]), moments)))
            columns.append(_ages(moments - _last_inside(uses, moments)))
        own = 2 * len(self._own)
        fresh, idle = np.min(columns[:own:2], axis=0), np.min(columns[1:own:2], axis=0)
        other = _ages(moments - preceding(table.onsets(self._others), moments))
        hour = wall_times(moments, table.zone) % DAY / HOUR
        columns += idle, other, idle - other, fresh - other, hour, (hour + 12) % 24
        for spans in self._bouts, self._found:
            inside = first_outside(spans, moments) > moments
            columns += (
                inside.astype(float),
                inside * _ages(moments - preceding(spans[:, 0], moments)),
            )
        return np.column_stack(columns + (self._ahead(moments) if ahead else []))

    def _ahead(self, moments: Floats) -> list[Floats]:
        later = moments + 0.001
        columns = [_ages(first_inside(uses, later) - later) for uses in self._uses.values()]
        own = joined(np.concatenate([NO_SPANS, *(self._uses[key] for key in self._own)]))
        onsets = self._table.onsets(self._others)
        back, other = first_inside(own, later), following(onsets, later)
        return [
            *columns,
            _ages(back - later),
            _ages(first_outside(own, later) - later),
            _ages(other - later),
            _ages(back - later) - _ages(other - later),
            _ages(back - _last_inside(own, moments)),
            _ages(other - preceding(onsets, moments)),
            _ages(first_inside(self._found, later) - later),
            _ages(first_outside(self._found, later) - later),
        ]


def _age(seconds: float) -> float:
    return log1p((min(_OLDEST, seconds)) / _UNIT) if seconds > 0 else 0.0


def _ages(seconds: Floats) -> Floats:
    ages: Floats = np.log1p(seconds.clip(0, _OLDEST) / _UNIT)
    return ages


def _last_inside(uses: Spans, moments: Floats) -> Floats:
    """Move each moment that lies in no use back to the end of the last."""
    ends = np.append(-NEVER, uses[:, 1])[uses[:, 0].searchsorted(moments, "right")]
    moved: Floats = np.minimum(moments, ends)
    return moved
