"""What unlabelled use reveals of an activity's objects: which are left on, and what interrupts."""

import math
from itertools import compress

import numpy as np

from ..model import DAY, HOUR, MINUTE, Activity
from ..spans import Floats, Spans, between, following, lengths, widened
from .model import FLICKER, PASSAGE, Profile
from .recording import Recording

LONG_USE = 10 * MINUTE
BRIEF_USE = MINUTE
# How much must be seen before any use is disbelieved.
ENOUGH_USES = 10
ENOUGH_TIME = 2.5 * DAY
# An object that is only ever used briefly is believed for at least this long.
LONGEST_BRIEF_USE = 20 * MINUTE
# An object is often left on if a quarter of its long uses pass this, and if they have this share
# of the home's usual bustle around them or keep less regular hours than this.
LEFT_ON_FOR = 75 * MINUTE
AS_USUAL = 0.45
REGULAR = 0.6
# It is then believed for this many times the activity's median use.
LEFT_ON_AFTER = 5
# An object is tolerated if the activity goes on after it at least this often.
RESUMES = 0.5
# If it goes on after this share of all intrusions, they are someone else's and none interrupts.
CROWDED = 0.7
# A silence is a pause if the activity goes on after it, with nothing between, this often.
SILENT = 0.75
LONGEST_SILENT_PAUSE = HOUR


def use_limits(recording: Recording, activity: Activity) -> dict[str, float]:
    """Return the seconds after which each object has merely been left on or open."""
    limits = Profile.assumed(activity).timing.limits
    durations = lengths(recording.of(activity.objects))
    fixed = activity.until_next or activity.end_delay is not None
    if fixed or len(durations) < ENOUGH_USES or recording.duration < ENOUGH_TIME:
        return limits
    median = float(np.median(durations))
    others = recording.onsets(recording.others(limits))
    lively = (np.unique(others // LONG_USE) + 0.5) * LONG_USE
    for key in activity.objects:
        uses = recording.of([key])
        if _often_left_on(uses, median, lively, recording.duration):
            limits[key] = max(BRIEF_USE, LEFT_ON_AFTER * median)
        elif median < BRIEF_USE and (not len(uses) or np.median(lengths(uses)) < BRIEF_USE):
            second_longest = np.sort(np.append(lengths(uses), (0, 0)))[-2]
            limits[key] = max(LONGEST_BRIEF_USE, 2 * float(second_longest))
    return limits


def _often_left_on(uses: Spans, median: float, lively: Floats, duration: float) -> bool:
    """Return whether life goes on as usual through the long uses, as it does not around a bed.

    `median` is that of all the activity's uses, and `lively` marks each stretch with other use.
    """
    long = uses[lengths(uses) > LONG_USE]
    if not len(long) or np.quantile(lengths(long), 0.75) < LEFT_ON_FOR:
        return False
    if min(median, float(np.quantile(lengths(uses), 0.25))) > 2 * BRIEF_USE:
        return False
    amid = np.diff(lively.searchsorted(widened(long, -LONG_USE / 2, -2 * MINUTE)))
    usual = lengths(long).sum() * len(lively) / duration
    turns = np.exp(1j * long * math.tau / DAY)
    regularity = abs(lengths(turns).sum()) / (lengths(long).sum() * math.tau / DAY)
    ignored = amid.sum() > AS_USUAL * usual or regularity < REGULAR
    return bool(ignored and amid.mean() >= (1.5 if median < BRIEF_USE else 4))


def longest_pause(recording: Recording, own: dict[str, float], held: Spans, pause: float) -> float:
    """Lengthen the pause while such silences usually end with the activity's own objects.

    A mat that feels a sleeper only when they turn has pauses of an hour.
    """
    rests, resumptions = held[:-1, 1], held[1:, 0]
    others = following(recording.onsets(recording.others(own)), rests)
    silences, resumed = np.minimum(resumptions, others) - rests, resumptions < others
    while pause < LONGEST_SILENT_PAUSE:
        reached = silences > pause
        bridged = np.count_nonzero(reached & resumed & (silences <= 2 * LONGEST_SILENT_PAUSE))
        if bridged < max(recording.duration / DAY / 3 + 2, SILENT * np.count_nonzero(reached)):
            break
        pause *= 2
    return pause


def restless(recording: Recording, activity: Activity) -> frozenset[str]:
    """Return the objects that stir alone between two uses of a door, as a pet makes them do."""
    others = recording.others(activity.objects)
    doors = recording.onsets(activity.objects)
    gaps = between(doors[:-1] + PASSAGE, doors[1:] - PASSAGE)
    used = recording.counts(gaps[lengths(gaps) > HOUR], others) > 0
    empty = used[used.sum(axis=1) <= min(2, len(others) // 5)]
    return frozenset(compress(others, empty.sum(axis=0) >= max(2, len(empty) / 8)))


def tolerated(
    recording: Recording, own: dict[str, float], held: Spans, pause: float
) -> frozenset[str] | None:
    """Return the other objects after which the activity's own are usually used again."""
    rests, resumptions = held[:, 1], np.append(held[1:, 0], np.inf)
    resumes = resumptions - rests <= pause
    horizons = np.where(resumptions > rests + FLICKER, np.minimum(resumptions, rests + pause), 0)

    def resumed_after(objects: list[str]) -> float:
        intrudes = following(recording.onsets(objects), rests) < horizons
        return (np.count_nonzero(resumes & intrudes) + 0.3) / (np.count_nonzero(intrudes) + 1)

    others = recording.others(own)
    if resumed_after(others) >= CROWDED:
        return None
    return frozenset(key for key in others if resumed_after([key]) >= RESUMES)
