"""The description of a bout that the gates judge. Every value lies in [0, 1]."""

from collections.abc import Sequence
from itertools import islice
from math import cos, exp, log1p, sin, tau

from ..model import DAY, HOUR, MINUTE, Activity
from .memory import Bout, Memory, Past
from .model import FLICKER, Features

# Seconds into a bout at which the gate looks again, though nothing new was used.
LOOKS = (15, 60, 180, 600, 1800)
# A silence that is shorter is not an absence, and one can come back from nothing but an absence.
SHORTEST_ABSENCE = 3 * MINUTE
_LASTED = [(seconds, f"lasted {seconds}") for seconds in LOOKS]
_BUSY = [(seconds, f"busy {seconds}") for seconds in (5, 14, 55, 170, 550)]
_PARTS_OF_DAY = [f"hour {hour}" for hour in range(0, 24, 3)]
# How many of the latest objects make up the context.
_CONTEXT = 10
_EFFORT_FADES = 3 * HOUR
_FULL_EFFORT = 4


def window(activity: Activity) -> tuple[float, float]:
    """Return the time of day when the activity's hours begin, and how long they last."""
    first, last = activity.hours or (0, 0)
    return first, (last - first) % DAY or DAY


def within_hours(activity: Activity, clock: float) -> bool:
    """Return whether a time of day lies within the activity's hours."""
    first, length = window(activity)
    return (clock - first) % DAY < length


def describe(
    memory: Memory, activity: Activity, rivals: Sequence[Activity], now: float, clock: float
) -> Features:
    """Describe the activity's bout. `rivals` are those that share an object with it."""
    bout = memory.bouts[activity.id]
    angle = clock * tau / DAY
    features = {
        "bias": 1.0,
        "sin": 0.5 + 0.5 * sin(angle),
        "cos": 0.5 + 0.5 * cos(angle),
        _PARTS_OF_DAY[int(clock * len(_PARTS_OF_DAY) / DAY)]: 1.0,
    }
    _add_progress(features, activity, bout, now)
    _add_context(features, memory, bout, now)
    if past := memory.past.get(activity.id):
        _add_past(features, activity, past, bout.start - past.end)
    began = clock - (now - bout.start)
    if not within_hours(activity, began) and any(within_hours(rival, began) for rival in rivals):
        features["early"] = 1.0
    for rival in rivals:
        if (theirs := memory.bouts.get(rival.id)) and within_hours(rival, clock):
            _add_rivalry(features, activity, bout, rival, theirs)
            if _had_its_turn(memory, rival, now, clock):
                features["rival done"] = 1.0
    return features


def remembered(past: Past | None, activity: Activity, bout: Bout) -> Past | None:
    """Return the activity's past with a closed bout added to it."""
    duration = bout.close - bout.start
    if activity.until_next and duration < SHORTEST_ABSENCE:
        return past
    effort: float = _FULL_EFFORT if activity.until_next else len(bout.uses)
    if past:
        effort += past.effort * _fading(bout.close - past.end, _EFFORT_FADES)
    return Past(bout.close, duration, effort)


def _had_its_turn(memory: Memory, activity: Activity, now: float, clock: float) -> bool:
    """Return whether the activity has had a bout since its hours last began."""
    past = memory.past.get(activity.id)
    return bool(activity.hours and past and now - past.end < (clock - activity.hours[0]) % DAY)


def _fading(age: float, scale: float) -> float:
    return exp(-age / scale) if age > 0 else 1.0


def _add_progress(features: Features, activity: Activity, bout: Bout, now: float) -> None:
    lasted = now - bout.start
    busy = lasted - bout.idle
    if now - bout.quiet > FLICKER:
        busy -= now - bout.quiet
        if not activity.until_next:
            features["still"] = 1.0
    for amount, steps in (lasted, _LASTED), (busy, _BUSY):
        for seconds, name in steps:
            if amount + 0.001 < seconds:
                break
            features[name] = 1.0
    for object_id in bout.uses:
        features["used " + object_id] = 1.0
    if len(bout.uses) > 1:
        features["two objects"] = 1.0
    if len(bout.uses) > 2:
        features["three objects"] = 1.0
    if (count := sum(bout.uses.values())) > 1:
        features["uses"] = min(log1p(count - 1) / 2.5, 1.0)


def _add_context(features: Features, memory: Memory, bout: Bout, now: float) -> None:
    for object_id, use in islice(reversed(memory.uses.items()), _CONTEXT):
        if (age := now - use.until) < HOUR and object_id not in bout.uses:
            features["lately " + object_id] = _fading(age, 15 * MINUTE)
            if age < 4 * MINUTE:
                features["near " + object_id] = _fading(age, MINUTE)


def _add_past(features: Features, activity: Activity, past: Past, age: float) -> None:
    features["spent"] = min(past.effort * _fading(age, _EFFORT_FADES) / _FULL_EFFORT, 1.0)
    features["again"] = _fading(age, 15 * MINUTE)
    if activity.until_next and activity.hours is None and age < SHORTEST_ABSENCE:
        features["returned"] = 1.0


def _add_rivalry(
    features: Features, activity: Activity, bout: Bout, rival: Activity, theirs: Bout
) -> None:
    """Note a rival that explains every object used so far, and is the better explanation."""
    if any(used not in rival.objects and used in activity.objects for used in bout.uses):
        return
    if any(used not in activity.objects and used in rival.objects for used in theirs.uses):
        features["outdone"] = 1.0
    elif rival.hours and not activity.hours:
        features["claimed"] = 1.0
