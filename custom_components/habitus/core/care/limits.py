"""How long stillness normally lasts, after each object and at each hour."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta, tzinfo
from functools import cache

import numpy as np

from ..localtime import at_time_of_day, local_date, time_of_day, wall_times
from ..model import DAY, HOUR, MINUTE
from ..spans import Flags, Floats, distinct
from .signs import Stillness, Whereabouts

# A shorter stillness is normal anywhere.
SHORTEST = 5 * MINUTE
# A stillness tells of this many hours on either side of its start.
NEAR = 2
# An object's limits are learned once it has been used on this many days.
FEWEST_DAYS = 3
# The room above the longest stillness: some minutes, and a part that grows as its square root.
LEAST_ROOM = 15 * MINUTE
ROOM_AT_AN_HOUR = 27 * MINUTE
# After this many days the room is still twice that.
DOUBT = 2
# A sensor can miss someone on their way to rest. So any place gets this share of the stillest
# one's time, and all of a time that has followed this many places, over these hours either side.
MISSED_SHARE = 0.35
MANY_PLACES = 3
NEAR_ANYWHERE = 4
# Someone rests on an object that has been in use through this many stillnesses of this length.
RESTS, REST = 2, 30 * MINUTE
# Until a limit is learned, it is this much of the hours in which nearly everyone is up.
CAUTIOUS = 4 * HOUR
WAKING_HOURS = (8 * HOUR, 23 * HOUR)

_HOURS: Floats = np.arange(24, dtype=np.float64)

# For each hour of the day: the longest normal stillness, and the room above it.
type Hourly = Floats


@dataclass(frozen=True, slots=True, eq=False)
class Limits:
    """Stillness by object: after its use, and while it stays in use, as a bed does."""

    after: dict[str, Hourly] = field(default_factory=dict)
    during: dict[str, Hourly] = field(default_factory=dict)
    anywhere: Hourly = field(default_factory=lambda: np.zeros((24, 2)))

    def of(self, seen: Whereabouts, zone: tzinfo, leeway: float) -> float:
        """Return the seconds of stillness that are too many. `leeway` scales the room."""
        hour = int(time_of_day(seen.since, zone) // HOUR)
        tables = [self.anywhere, *(self.during[key] for key in seen.held if key in self.during)]
        limit = 0.0
        if (after := self.after.get(seen.place or "")) is None:
            limit = _cautious(seen.since, zone, CAUTIOUS * leeway**0.5)
        else:
            tables.append(after)
        return max(limit, *(table.item(hour, 0) + leeway * table.item(hour, 1) for table in tables))


def _cautious(start: float, zone: tzinfo, waking: float) -> float:
    day = local_date(start, zone)
    while True:
        rises, retires = (at_time_of_day(day, seconds, zone) for seconds in WAKING_HOURS)
        if (end := max(start, rises) + waking) <= retires:
            return end - start
        waking -= max(0, retires - max(start, rises))
        day += timedelta(days=1)


def learn_limits(normal: Sequence[Stillness], used: dict[str, Floats], zone: tzinfo) -> Limits:
    """Learn from the normal stillnesses, and the wall-clock hours in which each object was used."""
    rests = Counter(s.place for s in normal if s.place in s.held and s.length > REST)
    hours = (wall_times(np.array([s.start for s in normal]), zone) % DAY // HOUR).astype(int)
    after, during = (defaultdict[str, Floats](lambda: np.zeros(24)) for _ in range(2))
    for still, hour in zip(normal, hours.tolist(), strict=True):
        resting_on = (k for k in reversed(still.held) if rests[k] >= RESTS or k == still.place)
        longest = during[key] if (key := next(resting_on, None)) else after[still.place]
        longest[hour] = max(longest[hour], still.length)
    known = {key: found for key, found in used.items() if _days(found) >= FEWEST_DAYS}
    days = _days(np.concatenate([np.zeros(0), *used.values()]))
    return Limits(
        {key: _hourly(after[key], found) for key, found in known.items()},
        # Someone who is known to be resting gets twice the hours and twice the room.
        {
            key: _hourly(longest, used[key], 2 * NEAR) * (1, 2)
            for key, longest in during.items()
            if key in used
        },
        _anywhere(after.values(), days),
    )


def _days(wall_hours: Floats) -> int:
    return len(distinct(wall_hours // 24))


@cache
def _nearness(reach: int) -> Flags:
    """Flag, for each hour of the day (a row), the hours that lie within reach of it."""
    near: Flags = np.abs((_HOURS - _HOURS[:, None] + 12) % 24 - 12) <= reach
    return near


def _hourly(longest: Floats, used: Floats, reach: int = NEAR) -> Hourly:
    dates, hours = np.divmod(used.astype(np.intp), 24)
    diary = np.zeros((dates.max() - dates.min() + 1, 24))
    diary[dates - dates.min(), hours] = 1
    days = np.count_nonzero(diary @ _nearness(NEAR), axis=0)
    around = (longest * _nearness(reach)).max(axis=1)
    # At an hour when it is seldom used, whatever has ever followed it is normal.
    normal = np.maximum(np.where(days >= FEWEST_DAYS, around, longest.max()), SHORTEST)
    return np.column_stack((normal, _room(normal, np.maximum(days, FEWEST_DAYS)))).round()


def _anywhere(after: Iterable[Floats], days: int) -> Hourly:
    near = _nearness(NEAR_ANYWHERE)
    tops = [*np.zeros((MANY_PLACES, 24)), *((longest * near).max(axis=1) for longest in after)]
    ranked = np.sort(tops, axis=0)
    normal = np.maximum(ranked[-MANY_PLACES], MISSED_SHARE * ranked[-1])
    return np.column_stack((normal, _room(normal, max(days, 1)) / 2)).round()


def _room(normal: Floats, days: Floats | int) -> Floats:
    room: Floats = (LEAST_ROOM + ROOM_AT_AN_HOUR * np.sqrt(normal / HOUR)) * (1 + DOUBT / days)
    return room
