"""Say which days must be in memory. The others stay on disk, known only by their summaries."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..model import DAY, NEVER, Interval
from ..spans import joined, spans_of
from . import History, Mode, Snapshot
from .pages import day_number

# This covers the eight weeks that training reads, and the longest query that ends now.
RECENT_DAYS = 64
# It also reads the latest days that teach anything, and the latest corrected ones, however old.
TEACHING_DAYS = 16
CORRECTED_DAYS = 37


def days_needed(snapshot: Snapshot) -> set[int]:
    """Return the days that the sensors and training read, as far as the loaded ones show.

    Once they have all been loaded, the caller asks again.
    """
    history, needed = snapshot.history, _days_taught(snapshot, snapshot.history.unloaded)
    for activity in snapshot.activities:
        # The day of its latest episode, or a day on disk that may hold a later one.
        last = day_number(history.log.last_end(activity.id, snapshot.now) or 0)
        stored = (d for d, summary in history.unloaded.items() if activity.id in summary.activities)
        needed |= {last, max([last, *stored])}
    return _with_overhangs(needed, history)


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
    for day in set(history.days) - _with_overhangs(_days_taught(snapshot, ()), history):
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


def _with_overhangs(days: set[int], history: History) -> set[int]:
    """Add the later days under which something is filed that began on one of these."""
    earliest = {day: history.earliest(day) for day in history.days}
    earliest |= {day: summary.earliest for day, summary in history.unloaded.items()}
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
