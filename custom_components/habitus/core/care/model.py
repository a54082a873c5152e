"""Learn what is normal for someone who is looked after."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from ..history import Mode, Snapshot
from ..history.dropouts import real_outages
from ..history.pieces import only, pieces, thinned
from ..history.track import Columns
from ..localtime import time_of_day, wall_times
from ..model import DAY, HOUR, MINUTE, Shift, Span
from ..spans import Floats, Spans, by_name, distinct, joined, lengths, shared, spans_of, widened
from .limits import SHORTEST, WAKING_HOURS, Limits, learn_limits
from .signs import Reputations, Stillness, absence_doors, stillnesses, witnesses
from .trends import shifts

WINDOW = 42 * DAY
# Notices that nobody answers show a habit once this many began this near one time of day.
RECURRENCES = 3
SAME_TIME = 3 * HOUR
LONGEST_REST = 14 * HOUR
# People go out for this long by an exit, at least once in this many uses.
OUTING = HOUR
USES_PER_OUTING = 30
# A sensor that fires in half of the times when everyone is away, and in this many, sees a pet.
RESTLESS_ABSENCES = 3
# Phones report a departure or a return this much late, or early.
PHONE_LAG = 15 * MINUTE
# A sensor that was used on this many days is silent once it has missed this many hours with a
# use, over this many times its longest gap in days.
SILENT_AFTER_DAYS, MISSED_HOURS, SILENT_GAPS = 7, 30, 3


@dataclass(frozen=True, slots=True, eq=False)
class CareModel:
    """The limits of stillness, the sensors that mislead, and what has changed lately."""

    limits: Limits = field(default_factory=Limits)
    reputations: Reputations = field(default_factory=Reputations)
    # They seem to work, but have not been set off for far longer than usual.
    silent: frozenset[str] = frozenset()
    shifts: tuple[Shift, ...] = ()


def train_care(snapshot: Snapshot) -> tuple[CareModel, list[Span]]:
    """Return the model, and the recent times when the resident was out by a door."""
    now, period = snapshot.now, Span(snapshot.now - WINDOW, snapshot.now)
    home, doors = (snapshot.activities, snapshot.objects), absence_doors(snapshot.activities)
    defined = witnesses(*home, Reputations())
    restless = _restless(snapshot, defined.bodily - defined.exits - doors)
    uses = thinned(snapshot.history.uses, period, defined.bodily - restless, defined.exits | doors)
    found = list(stillnesses(uses, defined.exits | doors, now, SHORTEST))
    known = Reputations(restless, *_sort_doors(snapshot, doors, uses, found))
    if (trusted := witnesses(*home, known)).exits != defined.exits | doors:
        found = list(stillnesses(uses, trusted.exits, now, SHORTEST))
    used = _hours_of_use(snapshot, period, defined.bodily - restless)
    limits = learn_limits(_normal(snapshot, found, used.keys()), used, snapshot.zone)
    outings = [Span(still.start, still.end) for still in found if still.out]
    return CareModel(limits, known, _silent(used), shifts(snapshot, trusted)), outings


def _hours_of_use(snapshot: Snapshot, period: Span, objects: Collection[str]) -> dict[str, Floats]:
    """Return the hours, counted on the wall clock, in which each object's uses began or ended."""
    found = []
    for names, owners, starts, ends in pieces(snapshot.history.uses, *period, objects):
        edges, keys = np.concatenate((starts, ends)), np.tile(owners, 2)
        past = (edges < period.end) & (edges >= period.start)
        hours = np.floor(wall_times(edges[past], snapshot.zone) / HOUR).astype(np.int64)
        # One number stands for an hour and an object.
        found.append(distinct(hours * len(names) + keys[past]))
    hours, keys = np.divmod(distinct(np.concatenate(found)), len(names))
    return by_name(names, keys, hours.astype(float))


def _modes(snapshot: Snapshot, *wanted: Mode) -> Spans:
    found = snapshot.history.modes.between(snapshot.now - WINDOW, snapshot.now)
    return joined(spans_of((m.start, min(m.end, snapshot.now)) for m in found if m.key in wanted))


def _normal(
    snapshot: Snapshot, found: Sequence[Stillness], sensors: Collection[str]
) -> list[Stillness]:
    """Return the stillnesses at home that were fully watched, and were no incident."""
    over = [still for still in found if still.ended_by and not still.out]
    spans = spans_of((still.start, still.end) for still in over)
    outages = real_outages(snapshot.history, snapshot.now - WINDOW, snapshot.now)
    unseen = spans_of((o.start, min(o.end, snapshot.now)) for o in outages if o.key in sensors)
    sound = shared(joined(np.concatenate((unseen, _modes(snapshot, *Mode)))), spans) < SHORTEST
    notices = snapshot.history.notices.between(snapshot.now - WINDOW, snapshot.now)
    noticed = shared(joined(spans_of(notice[1:] for notice in notices)), spans) >= SHORTEST
    unanswered = list(compress(over, sound & noticed))
    habitual = (still for still in unanswered if _recurs(still, unanswered, snapshot))
    return [*compress(over, sound & ~noticed), *habitual]


def _recurs(still: Stillness, unanswered: Sequence[Stillness], snapshot: Snapshot) -> bool:
    """Return whether a stillness that raised a notice is a habit rather than an incident."""
    alike = [other for other in unanswered if 1 / 2 <= other.length / still.length <= 2]
    if still.length > LONGEST_REST:
        # Only a home with very few sensors is still for so long, and then on most days.
        watched = snapshot.now - min(other.start for other in alike)
        return len(alike) >= RECURRENCES and sum(other.length for other in alike) >= watched / 2
    clocks = wall_times(np.array([still.start, *(other.start for other in alike)]), snapshot.zone)
    apart = np.abs((clocks[1:] - clocks[0] + DAY / 2) % DAY - DAY / 2)
    return bool(np.count_nonzero(apart <= SAME_TIME) >= RECURRENCES)


def _restless(snapshot: Snapshot, objects: frozenset[str]) -> frozenset[str]:
    empty = widened(_modes(snapshot, Mode.AWAY), -PHONE_LAG, -PHONE_LAG)
    empty = empty[lengths(empty) >= OUTING]
    enough = max(RESTLESS_ABSENCES, len(empty) / 2)

    def set_off(start: float, end: float) -> set[str]:
        found = pieces(snapshot.history.uses, max(start, snapshot.now - WINDOW), end)
        return {p.names[key] for p in found for key in distinct(p.keys[p.starts >= start]).tolist()}

    absences = empty[empty[:, 1] >= snapshot.now - WINDOW].tolist() if len(empty) >= enough else []
    times = Counter(key for absence in absences for key in set_off(*absence))
    return frozenset(key for key in objects if times[key] >= enough)


def _sort_doors(
    snapshot: Snapshot, doors: frozenset[str], uses: Columns, found: Sequence[Stillness]
) -> tuple[frozenset[str], frozenset[str]]:
    """Return the doors that people have been seen to go out by, and those seen not to be such."""
    rises, retires = WAKING_HOURS
    outings = Counter(
        still.place
        for still in found
        if still.ended_by == still.place
        and still.length >= OUTING
        and rises <= time_of_day(still.start, snapshot.zone) <= retires - 3 * OUTING
    )
    counts = {key: len(only(uses, {key}).keys) for key in doors}
    outer = {key for key in doors if outings[key] >= max(2, counts[key] / USES_PER_OUTING)}
    inner = {key for key in doors - outer if counts[key] >= USES_PER_OUTING * (outings[key] + 1)}
    return frozenset(outer), frozenset(inner)


def _silent(used: dict[str, Floats]) -> frozenset[str]:
    """Return the silent sensors. Only days with some sign count, so a holiday silences none."""
    lived = distinct(np.concatenate([np.zeros(0), *used.values()]) // 24)

    def is_silent(hours: Floats) -> bool:
        days = lived.searchsorted(distinct(hours // 24))
        since, hours_a_day = len(lived) - 1 - days[-1], len(hours) / (days[-1] - days[0] + 1)
        longest_gap = np.diff(days).max(initial=1)
        enough = len(days) >= SILENT_AFTER_DAYS and since * hours_a_day >= MISSED_HOURS
        return bool(enough and since >= SILENT_GAPS * longest_gap)

    return frozenset(key for key, hours in used.items() if is_silent(hours))
