"""What use reveals of objects: which are left on, which interrupt, and which mark an end."""

import math
from itertools import compress

import numpy as np

from ...activity import Activity
from ...model import DAY, HOUR, MINUTE, NEVER
from ...spans import NO_SPANS, Floats, Spans, between, lengths, widened
from ..labels import Labels
from ..model import FLICKER, Limits
from ..weights import MARGIN
from .table import UseTable

LONG_USE = 10 * MINUTE
# How much must be seen before any use is disbelieved.
ENOUGH_TIME = 2.5 * DAY
# An object is often left on if its long uses have this share of the home's usual bustle around
# them, or keep less regular hours than this.
AS_USUAL = 0.45
REGULAR = 0.6
# The share of cases from which something counts as what usually happens.
USUALLY = 0.7
# An object interrupts if it comes after the episodes this many times more often than within them.
AFTER_TO_WITHIN = 4


def left_on_limits(table: UseTable, activity: Activity) -> Limits:
    """Return the seconds after which a use stops counting, for the objects that need a limit."""
    durations, limits = lengths(table.of(activity.objects)), {}
    if not len(durations) or table.duration < ENOUGH_TIME:
        return {}
    median = float(np.median(durations))
    others = table.others(activity.objects + activity.sustaining)
    for key in activity.objects:
        uses = table.uncut.get(key, NO_SPANS)
        if _often_left_on(table, uses, median, others):
            limits[key] = max(MINUTE, 5 * median)
        elif median < MINUTE and (not len(uses) or np.median(lengths(uses)) < MINUTE):
            second_longest = np.sort(np.append(lengths(uses), (0, 0)))[-2]
            limits[key] = 2 * max(LONG_USE, float(second_longest))
    return limits


def _often_left_on(table: UseTable, uses: Spans, median: float, others: list[str]) -> bool:
    """Return whether life goes on as usual through the long uses, as it does not around a bed."""
    long = uses[lengths(uses) > LONG_USE]
    if not len(long) or min(median, float(np.quantile(lengths(uses), 0.25))) > 2 * MINUTE:
        return False
    bustle = (np.unique(table.of(others)[:, 0] // LONG_USE) + 0.5) * LONG_USE
    amid = np.diff(bustle.searchsorted(widened(long, -LONG_USE / 2, -2 * MINUTE)))
    usual = lengths(long).sum() * len(bustle) / table.duration
    # The mean resultant length of their times of day.
    turns = np.exp(1j * long * math.tau / DAY)
    regularity = abs(lengths(turns).sum()) / (lengths(long).sum() * math.tau / DAY)
    ignored = amid.sum() > AS_USUAL * usual or regularity < REGULAR
    return bool(ignored and amid.mean() >= (1.5 if median < MINUTE else 4))


def longest_pause(table: UseTable, own: Limits, pause: float) -> float:
    """Double the pause while longer silences usually end with the activity's own objects.

    A mat that feels a sleeper only when they turn has pauses of an hour.
    """
    held = table.held(own)
    rests, resumptions = held[:-1, 1], held[1:, 0]
    others = table.next_onsets(table.others(own), rests)
    silences, resumed = np.minimum(resumptions, others) - rests, resumptions < others
    while pause < HOUR:
        reached = silences > pause
        bridged = np.count_nonzero(reached & resumed & (silences <= 2 * HOUR))
        if bridged < max(table.duration / DAY / 3 + 2, USUALLY * np.count_nonzero(reached)):
            break
        pause *= 2
    return pause


def used_within(table: UseTable, activity: Activity, margin: float) -> frozenset[str]:
    """Return the objects used alone between two uses of a door, as a toilet is at night."""
    others, doors = table.others(activity.objects), table.onsets(activity.objects)
    gaps = between(doors[:-1] + margin, doors[1:] - margin)
    used = table.counts(gaps[lengths(gaps) > HOUR], others) > 0
    quiet = used[used.sum(axis=1) <= min(2, len(others) // 5)]
    return frozenset(compress(others, quiet.sum(axis=0) >= max(2, len(quiet) / 8)))


def resumed_after(table: UseTable, own: Limits, pause: float) -> frozenset[str] | None:
    """Return the other objects after which its own are mostly used again. None means all."""
    held, others = table.held(own), table.others(own)
    # Whatever is used while someone lies in a bed was used by someone else, or by a pet.
    seated = widened(table.held({k: own[k] for k in own if k in table.seats}), -MINUTE, -MINUTE)
    if table.counts(seated[lengths(seated) > 0], others).sum() > table.duration / DAY:
        return None
    gaps = between(held[:, 1], np.append(held[:, 0], NEVER)[1:])
    gaps = gaps[lengths(gaps) > FLICKER]
    ends, resumed = np.minimum(gaps[:, 1], gaps[:, 0] + pause) - 0.001, lengths(gaps) <= pause
    intruded = table.counts(between(gaps[:, 0], ends), others) > 0
    # Among people, other objects are used all the while.
    if intruded[resumed].any(axis=1).sum() >= USUALLY * (intruded.any(axis=1).sum() + 1):
        return None
    return frozenset(compress(others, 2 * intruded[resumed].sum(axis=0) > intruded.sum(axis=0)))


def used_in_pauses(table: UseTable, labels: Labels, own: Limits) -> frozenset[str]:
    """Return the other objects that are used in the pauses of episodes, not just after them."""
    held, (starts, ends) = table.held(own), labels.episodes.T
    slack = np.minimum(MARGIN, 0.2 * (ends - starts))
    first, second, third = starts + 2 * slack, ends - slack, ends + LONG_USE / 2
    others = table.others(own)

    def episodes_with_each(since: Floats, until: Floats) -> Floats:
        used = table.counts(between(since, np.nextafter(until, -NEVER)), others, held) > 0
        totals: Floats = np.vecdot(np.ascontiguousarray(used.T, float), labels.weights)
        return totals

    within, after = episodes_with_each(first, second), episodes_with_each(second, third)
    return frozenset(compress(others, AFTER_TO_WITHIN * within > after))


def closing_uses(table: UseTable, own: Limits, bouts: Spans, ends: Floats) -> Floats:
    """Move the bouts' ends to the use of an object in no definition, if it usually comes next."""
    rests = bouts[:, 1]
    if unnamed := table.others(table.defined):
        nexts = table.next_onsets(table.others(own), rests)
        closed = table.counts(between(nexts, nexts), unnamed) > 0
        closed &= (nexts < rests + 2 * LONG_USE)[:, None]
        moved = closed[:, closed.mean(axis=0) >= USUALLY].any(axis=1)
        ends = np.where(moved, np.minimum(nexts, np.append(bouts[1:, 0] - 1, NEVER)), ends)
    return np.maximum(ends, rests)
