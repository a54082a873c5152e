"""Say which days must be in memory. The others stay on disk, known only by their summaries."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from sys import intern
from typing import Any, NamedTuple

from ..model import DAY, NEVER, Interval, Span
from ..spans import joined, spans_of
from . import History, Mode, Snapshot
from .pages import day_number

# This covers the eight weeks that training reads, and the longest query that ends now.
RECENT_DAYS = 64
# It also reads the latest days that teach anything, and the latest corrected ones, however old.
TEACHING_DAYS = 16
CORRECTED_DAYS = 37


class Summary(NamedTuple):
    """What is known of a stored day without reading it."""

    # The earliest start of what ended on it, which may lie on any day before.
    earliest: float
    activities: tuple[str, ...]


def summary_of(day: int, stored: dict[str, Any]) -> Summary:
    """Summarise what `History.dump_day` returned."""
    tracks, log = (track for name, track in stored.items() if name != "log"), stored.get("log", ())
    milliseconds = min([0, *(min(times[::2]) for track in tracks for times in track.values())])
    earliest = min([day * DAY + milliseconds / 1000, *(row[1] for row in log)])
    activities = {*stored.get("live", ()), *(row[0] for row in log)}
    return Summary(earliest, tuple(sorted(map(intern, activities))))


def days_touching(summaries: Mapping[int, Summary], span: Span) -> set[int]:
    """Return the days that may hold a part of a period, or of an episode that touches it."""
    start, end = span.start - DAY, span.end + DAY
    return {d for d, found in summaries.items() if (d + 1) * DAY > start and found.earliest <= end}


def days_needed(snapshot: Snapshot, summaries: Mapping[int, Summary]) -> set[int]:
    """Return the days that the sensors and training read, as far as the loaded ones show.

    Once they have all been loaded, the caller asks again.
    """
    needed = _days_taught(snapshot, summaries)
    for activity in snapshot.activities:
        needed |= _with_last_episode(snapshot, activity.id, summaries)
    return _with_overhangs(needed, {day: found.earliest for day, found in summaries.items()})


def untaught_times(history: History, until: float) -> list[Interval]:
    """Return the modes in which use teaches recognition nothing."""
    return [mode for mode in history.modes.between(-NEVER, until) if mode.key != Mode.AWAY]


def corrected_days(history: History) -> set[int]:
    """Return the days that a correction touches."""
    ruled = {(day_number(c.span.start), day_number(c.span.end)) for c in history.log.corrections}
    return {day for first, last in ruled for day in range(first, last + 1)}


def for_training(snapshot: Snapshot) -> Snapshot:
    """Return the home without the old days that somebody's query may have loaded."""
    history = snapshot.history.copy()
    earliest = {day: history.earliest(day) for day in history.days}
    for day in earliest.keys() - _with_overhangs(_days_taught(snapshot, ()), earliest):
        history.unload_day(day)
    return replace(snapshot, history=history)


def _days_taught(snapshot: Snapshot, on_disk: Iterable[int]) -> set[int]:
    history, now = snapshot.history, snapshot.now
    days = sorted({*on_disk, *history.days}, reverse=True)
    untaught = joined(spans_of(mode[1:] for mode in untaught_times(history, NEVER)))
    unused = set(history.days).difference(history.uses.days)

    def teaches(day: int) -> bool:
        covered = (untaught[:, 0] <= day * DAY) & ((day + 1) * DAY <= untaught[:, 1])
        return not (day in unused or day * DAY > now or covered.any())

    corrected = corrected_days(history)
    # Counted too, so that the days before a leap of the clock are there when it comes back.
    needed = {*days[:RECENT_DAYS], *(day for day in days if day > now / DAY - RECENT_DAYS)}
    needed |= _until(days, teaches, TEACHING_DAYS)
    return needed | _until((day for day in days if day in corrected), teaches, CORRECTED_DAYS)


def _with_overhangs(days: set[int], earliest: Mapping[int, float]) -> set[int]:
    """Add the later days under which something is filed that began on one of these."""
    return days | {
        later
        for later, start in earliest.items()
        if not days.isdisjoint(range(day_number(start), later))
    }


def _until(days: Iterable[int], counts: Callable[[int], bool], wanted: int) -> set[int]:
    """Return the first days, up to the one with which enough have counted."""
    taken = set()
    for day in days:
        if wanted:
            taken.add(day)
            wanted -= counts(day)
    return taken


def _with_last_episode(
    snapshot: Snapshot, activity: str, summaries: Mapping[int, Summary]
) -> set[int]:
    """Return an activity's days back to its latest episode, or to the first that is not loaded."""
    last, loaded = snapshot.history.log.last_end(activity, snapshot.now), set(snapshot.history.days)
    later = (day for day in sorted(summaries, reverse=True) if (day + 1) * DAY > (last or 0))
    own = (day for day in later if activity in summaries[day].activities)
    return _until(own, lambda day: day not in loaded, 1)
