"""Learn what is normal for someone who is looked after."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..history import Mode, Snapshot
from ..history.dropouts import real_outages
from ..history.track import Columns
from ..localtime import time_of_day, wall_times
from ..model import DAY, HOUR, MINUTE, Role, Shift, Span
from ..spans import Floats, Spans, joined, lengths, meets, shared, spans_of, widened
from .limits import SHORTEST, WAKING_HOURS, Limits, learn_limits
from .signs import Stillness, Witnesses, only, stillnesses, witnesses
from .trends import shifts

WINDOW = 42 * DAY
# Notices that nobody answers show a habit once this many began this near one time of day, and
# each was over by itself within this time.
RECURRENCES = 3
SAME_TIME = 3 * HOUR
LONGEST_HABIT = 14 * HOUR
# A door that nobody has gone out by for this long, in so many days of its use, is an inner one.
OUTING = HOUR
DAYS_TO_TELL = 7
# A sensor that fires in half of the times when everyone is away, and in this many, sees a pet.
RESTLESS_ABSENCES = 3
# Phones report a departure or a return this much late, or early.
PHONE_LAG = 15 * MINUTE
# A sensor is silent after this many days of life without it, and this many times its longest gap.
SILENT_DAYS = 3


@dataclass(frozen=True, slots=True, eq=False)
class CareModel:
    """The limits of stillness, the sensors that mislead, and what has changed lately."""

    limits: Limits = field(default_factory=Limits)
    restless: frozenset[str] = frozenset()
    inner_doors: frozenset[str] = frozenset()
    # They seem to work, but have not been set off for far longer than usual.
    silent: frozenset[str] = frozenset()
    shifts: tuple[Shift, ...] = ()


def train_care(snapshot: Snapshot) -> tuple[CareModel, list[Span]]:
    """Return the model, and the recent times when the resident was out by a door."""
    now = snapshot.now
    everything = snapshot.history.uses.columns(now - WINDOW, now)
    defined = witnesses(snapshot.activities, snapshot.objects)
    restless = _restless(snapshot, only(everything, defined.bodily - defined.exits))
    uses = only(everything, defined.bodily - restless)
    used = _hours_of_use(snapshot, uses)
    found = list(stillnesses(uses, defined.exits, now, SHORTEST))
    inner_doors = _inner_doors(snapshot, defined, found, used)
    if inner_doors:
        found = list(stillnesses(uses, defined.exits - inner_doors, now, SHORTEST))
    limits = learn_limits(_normal(snapshot, found, used.keys()), used, snapshot.zone)
    outings = [Span(still.start, still.end) for still in found if still.out]
    trusted = defined.without(restless, inner_doors)
    model = CareModel(limits, restless, inner_doors, _silent(used), shifts(snapshot, trusted))
    return model, outings


def _hours_of_use(snapshot: Snapshot, uses: Columns) -> dict[str, Floats]:
    """Return the hours, counted on the wall clock, in which each object's uses began or ended."""
    edges, keys = np.concatenate((uses.starts, uses.ends)), np.tile(uses.keys, 2)
    past = (edges < snapshot.now) & (edges >= snapshot.now - WINDOW)
    # Every zone's hours begin on a quarter of an hour.
    quarters, index = np.unique(edges[past] // (HOUR / 4), return_inverse=True)
    hours, keys = (wall_times(quarters * (HOUR / 4), snapshot.zone) // HOUR)[index], keys[past]
    return {uses.names[key]: np.unique(hours[keys == key]) for key in np.unique(keys).tolist()}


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
    spoiled = _modes(snapshot, *(mode for mode in Mode if mode is not Mode.STILL))
    sound = shared(joined(np.concatenate((unseen, spoiled))), spans) < SHORTEST
    noticed = shared(_modes(snapshot, Mode.STILL), spans) >= SHORTEST
    unanswered = [over[index] for index in np.flatnonzero(sound & noticed)]

    def recurs(still: Stillness) -> bool:
        clock = time_of_day(still.start, snapshot.zone)
        alike = (
            abs((time_of_day(other.start, snapshot.zone) - clock + DAY / 2) % DAY - DAY / 2)
            for other in unanswered
            if still.length / 2 <= other.length <= min(2 * still.length, LONGEST_HABIT)
        )
        return still.length <= LONGEST_HABIT and sum(a <= SAME_TIME for a in alike) >= RECURRENCES

    return [over[i] for i in np.flatnonzero(sound & ~noticed)] + list(filter(recurs, unanswered))


def _restless(snapshot: Snapshot, uses: Columns) -> frozenset[str]:
    empty = widened(_modes(snapshot, Mode.AWAY), -PHONE_LAG, -PHONE_LAG)
    empty = empty[lengths(empty) >= OUTING]
    enough = max(RESTLESS_ABSENCES, len(empty) / 2)

    def absences_with(key: int) -> int:
        onsets = uses.starts[uses.keys == key]
        return int(meets(np.column_stack((onsets, onsets)), *empty.T).sum())

    keys = np.unique(uses.keys).tolist() if len(empty) >= enough else []
    return frozenset(uses.names[key] for key in keys if absences_with(key) >= enough)


def _inner_doors(
    snapshot: Snapshot, defined: Witnesses, found: Sequence[Stillness], used: dict[str, Floats]
) -> frozenset[str]:
    """Return the doors that only seem exits, as a bathroom's does in a definition of showering."""
    rises, retires = WAKING_HOURS
    gone_by = {
        still.place
        for still in found
        if still.out
        and still.length >= OUTING
        and rises <= time_of_day(still.start, snapshot.zone) <= retires - 3 * OUTING
    }
    return frozenset(
        key
        for key in defined.exits - gone_by
        if snapshot.objects[key].role is not Role.EXIT
        and len(np.unique(used.get(key, np.zeros(0)) // 24)) >= DAYS_TO_TELL
    )


def _silent(used: dict[str, Floats]) -> frozenset[str]:
    """Days are counted only where some sensor was set off, so that a holiday silences none."""
    lived = np.unique(np.concatenate([np.zeros(0), *used.values()]) // 24)

    def is_silent(hours: Floats) -> bool:
        days = lived.searchsorted(np.unique(hours // 24))
        since = len(lived) - 1 - days[-1]
        return len(days) >= DAYS_TO_TELL and since >= SILENT_DAYS * np.diff(days).max()

    return frozenset(key for key, hours in used.items() if is_silent(hours))
