"""Everything that has happened in a home, which is all that training may see."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import tzinfo
from enum import StrEnum
from heapq import heappop, heappush
from typing import Any, NamedTuple

from ..activity import Activity
from ..model import ALL_TIME, DAY, NEVER, Interval, ObjectDefinition, Span, Usage, UsageEvent
from .log import Log
from .track import Track

UNANSWERED = "unanswered"
PHONES_AWAY = "phones_away"


class Mode(StrEnum):
    """A state of the whole home in which its routine does not apply."""

    PAUSED = "paused"
    AWAY = "away"
    # The user said so afterwards.
    UNUSUAL = "unusual"
    # Habitus was not running, or was told to forget: in either, an empty log means nothing.
    BLIND = "blind"
    FORGOTTEN = "forgotten"
    # There was a notice of no sign of life, and it was real.
    INCIDENT = "incident"


class Summary(NamedTuple):
    """What is known of a stored day without reading it."""

    # The earliest start of what ended on it, which may lie on any day before.
    earliest: float
    activities: tuple[str, ...]


class History:
    """Object use, outages, live recognition and the log, stored one UTC day at a time."""

    def __init__(self) -> None:
        self.changed_days: set[int] = set()
        # The days that are only on disk. They can be erased, but not read.
        self.unloaded: dict[int, Summary] = {}
        # Keyed by object: when it was in use, and when its usage was unknown.
        self.uses = Track(self.changed_days)
        self.outages = Track(self.changed_days)
        # Keyed by object: when it counted as idle, since an automation or a robot had set it off.
        self.automated = Track(self.changed_days)
        # Keyed by activity: when its sensor was on.
        self.live = Track(self.changed_days)
        # Keyed by Mode.
        self.modes = Track(self.changed_days)
        # Under UNANSWERED: the silences that raised a notice of which nothing more is known.
        self.notices = Track(self.changed_days)
        # Under PHONES_AWAY: from a departure that the phones joined in, until one of them is back.
        self.departures = Track(self.changed_days)
        self.log = Log(self.changed_days)

    @property
    def tracks(self) -> dict[str, Track]:
        """The tracks, under the names that storage gives them."""
        return {
            "uses": self.uses,
            "outages": self.outages,
            "live": self.live,
            "modes": self.modes,
            "automated": self.automated,
            "notices": self.notices,
            "departures": self.departures,
        }

    @property
    def days(self) -> list[int]:
        """The UTC days in memory that hold anything, oldest first."""
        return sorted({day for part in self._parts.values() for day in part.days})

    @property
    def _parts(self) -> dict[str, Track | Log]:
        return {**self.tracks, "log": self.log}

    def copy(self) -> History:
        """Return an independent history, in microseconds, for another thread to read."""
        twin = History()
        twin.unloaded = dict(self.unloaded)
        for name, part in self._parts.items():
            setattr(twin, name, part.copy(twin.changed_days))
        return twin

    def earliest(self, day: int) -> float:
        """Return the earliest start of what ended on a day."""
        return min(part.earliest(day) for part in self._parts.values())

    def unloaded_days(self, *periods: Span) -> set[int]:
        """Return those that may hold a part of some periods, or of an episode that touches one."""
        return {
            day
            for start, end in periods
            for day, summary in self.unloaded.items()
            if (day + 2) * DAY > start and summary.earliest <= end + DAY
        }

    def usage(self, object_id: str) -> Usage:
        """Return an object's present usage."""
        if object_id in self.uses.open:
            return Usage.IN_USE
        return Usage.UNKNOWN if object_id in self.outages.open else Usage.IDLE

    def record(self, moment: float, object_id: str, usage: Usage) -> None:
        """Note an object's usage from now on."""
        self.uses.set(object_id, moment, on=usage is Usage.IN_USE)
        self.outages.set(object_id, moment, on=usage is Usage.UNKNOWN)

    def forget(self, span: Span) -> None:
        """Erase everything within the span. The days at its edges must have been loaded."""
        whole = (d for d, (start, _) in self.unloaded.items() if start >= span.start)
        self.drop_days([day for day in whole if (day + 1) * DAY <= span.end])
        for part in self._parts.values():
            part.forget(span)

    def forget_activities_but(self, defined: Collection[str]) -> None:
        """Erase all that is known of the other activities."""
        self.live.forget(ALL_TIME, {key for key in self.live.keys if key not in defined})
        self.log.forget_activities_but(defined)

    def retime(self, since: float, corrected: Callable[[float], float]) -> None:
        """Correct the times after `since`, which a wrong clock gave."""
        for part in self._parts.values():
            part.retime(since, corrected)

    def drop_days(self, days: Iterable[int]) -> None:
        """Erase whatever ended on some days."""
        for day in days:
            self.unloaded.pop(day, None)
            for part in self._parts.values():
                part.drop_day(day)

    def keep_last(self, count: int) -> list[int]:
        """Erase and return all but the newest days. Since it counts, a wrong clock erases none."""
        expired = sorted({*self.days, *self.unloaded})[:-count]
        self.drop_days(expired)
        if expired:
            self.log.forget_corrections(Span(-NEVER, (expired[-1] + 1) * DAY))
        return expired

    def dump_day(self, day: int) -> dict[str, Any]:
        """Return one day as plain values, or an empty dict if it holds nothing."""
        return {name: kept for name, part in self._parts.items() if (kept := part.dump_day(day))}

    def mark_saved(self, saved: History) -> None:
        """Count as unchanged the days that are the same as in a copy, which has been written."""
        parts = self._parts.items()
        for day in self.changed_days - saved.unloaded.keys():
            if all(part.page(day) is saved._parts[name].page(day) for name, part in parts):
                self.changed_days.remove(day)

    @classmethod
    def of_day(cls, day: int, stored: dict[str, Any]) -> History:
        """Return a history of only what `dump_day` returned."""
        history = cls()
        for name, kept in stored.items():
            history._parts[name].load_day(day, kept)
        return history

    def load_day(self, day: int, stored: History) -> None:
        """Add a stored day to whatever has been recorded on it since."""
        self.unloaded.pop(day, None)
        self.merge(stored)

    def merge(self, loaded: History) -> None:
        """Add what has finished in another history."""
        for name, track in self.tracks.items():
            track.merge(loaded.tracks[name])
        self.log.merge(loaded.log)
        self.changed_days |= loaded.changed_days

    def unload_day(self, day: int) -> None:
        """Let go of a day that is kept elsewhere."""
        for part in self._parts.values():
            part.unload_day(day)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A home at one moment, detached from the running engine."""

    now: float
    # Nothing is known of the time before this.
    since: float
    zone: tzinfo
    activities: tuple[Activity, ...]
    history: History
    # The objects that run by themselves, whose use shows nothing of where people are.
    machines: frozenset[str] = frozenset()
    objects: Mapping[str, ObjectDefinition] = field(default_factory=dict)
    # When each activity was last changed so that it finds other episodes.
    redefined: Mapping[str, float] = field(default_factory=dict)
    # The sensors that seem to be set off in an empty home.
    pets: frozenset[str] = frozenset()


def usage_events(
    uses: Iterable[Interval], outages: Iterable[Interval] = ()
) -> Iterator[UsageEvent]:
    """Yield the starts and ends of intervals in order, joining the overlaps of one object."""
    marked = [(interval, Usage.IN_USE) for interval in uses]
    marked += ((interval, Usage.UNKNOWN) for interval in outages)
    marked.sort(key=lambda pair: pair[0].start)
    ends: list[tuple[float, str]] = []
    current: dict[str, tuple[float, Usage]] = {}

    def finished(moment: float, continued: str | None) -> Iterator[UsageEvent]:
        while ends and ends[0][0] <= moment:
            end, key = heappop(ends)
            if key in current and current[key][0] == end and (end, key) != (moment, continued):
                del current[key]
                yield UsageEvent(end, key, Usage.IDLE)

    for (key, start, end), usage in marked:
        # In use to unknown, and back, passes through no idle moment.
        switches = key in current and current[key][1] is not usage
        yield from finished(start, key if switches else None)
        if key in current and current[key][1] is usage:
            current[key] = max(end, current[key][0]), usage
        else:
            current[key] = end, usage
            yield UsageEvent(start, key, usage)
        if end < NEVER:
            heappush(ends, (end, key))
    yield from finished(NEVER, None)
