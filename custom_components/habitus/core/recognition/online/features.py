"""The features of a bout, each in [0, 1]. Their names are keys of the stored weights."""

from collections.abc import Sequence
from itertools import islice
from math import cos, exp, log1p, sin, tau

from ...activity import Activity
from ...localtime import within_hours
from ...model import DAY, HOUR, MINUTE
from ..model import FLICKER, Features, Profile
from ..segmentation.kind import FULL_EFFORT, Kind
from ..state import Bout, LastBout, Memory

# Seconds into a bout at which it has a decision point, though nothing new was used.
DECISION_POINTS = (15, 60, 180, 600, 1800)
_EFFORT_FADES = 3 * HOUR
_RECENCY_FADES = 15 * MINUTE
_LASTED = [(seconds, f"lasted {seconds}") for seconds in DECISION_POINTS]
_BUSY = [(seconds, f"busy {seconds}") for seconds in (5, 14, 55, 170, 550)]
_PARTS_OF_DAY = [f"hour {hour}" for hour in range(0, 24, 3)]
# How many of the latest objects make up the context.
_CONTEXT = 10


def describe(
    memory: Memory,
    kind: Kind,
    profile: Profile,
    rivals: Sequence[Activity],
    now: float,
    clock: float,
) -> Features:
    """Describe an activity's open bout. `clock` is the time of day."""
    bout, angle = memory.bouts[kind.activity.id], clock * tau / DAY
    features = {"bias": 1.0, "sin": (1 + sin(angle)) / 2, "cos": (1 + cos(angle)) / 2}
    features[_PARTS_OF_DAY[int(clock * len(_PARTS_OF_DAY) / DAY)]] = 1.0
    _add_progress(features, kind, profile, bout, now)
    _add_context(features, memory, bout, now)
    if last := memory.last_bouts.get(kind.activity.id):
        age = bout.start - last.end
        features["spent"] = min(last.effort * _fading(age, _EFFORT_FADES) / FULL_EFFORT, 1.0)
        features["again"] = _fading(age, _RECENCY_FADES)
        if age < kind.return_window:
            features["returned"] = 1.0
    if kind.activity.hours and bout.eligible > bout.start:
        began = clock - (now - bout.start)
        theirs = any(within_hours(rival.hours, began) for rival in rivals)
        if theirs and not within_hours(kind.activity.hours, began):
            features["early"] = 1.0
    for rival in rivals:
        if rival.id in memory.bouts and within_hours(rival.hours, clock):
            _add_rivalry(features, memory, kind.activity, rival, now, clock)
    return features


def remembered(last: LastBout | None, bout: Bout, effort: float) -> LastBout:
    """Return what later features need of a closed bout and those before it."""
    earlier = last.effort * _fading(bout.close - last.end, _EFFORT_FADES) if last else 0
    return LastBout(bout.close, bout.close - bout.start, effort + earlier)


def _fading(age: float, scale: float) -> float:
    return exp(-age / scale) if age > 0 else 1.0


def _add_progress(features: Features, kind: Kind, profile: Profile, bout: Bout, now: float) -> None:
    lasted, rested = now - bout.start, now - bout.quiet
    busy = lasted - bout.idle - (rested if rested > FLICKER else 0)
    if now - kind.active_until(bout) > FLICKER:
        features["still"] = 1.0
    if profile.rules.place and bout.quiet <= now:
        features["left" if bout.interrupted else "stayed"] = 1.0
    for amount, steps in (lasted, _LASTED), (busy, _BUSY):
        for seconds, name in steps:
            if amount + 0.001 < seconds:
                break
            features[name] = 1.0
    for object_id in bout.uses:
        features["used " + object_id] = 1.0
    features["weight"] = profile.share(bout.uses)
    for name in ("two objects", "three objects")[: len(bout.uses) - 1]:
        features[name] = 1.0
    if (count := sum(bout.uses.values())) > 1:
        features["uses"] = min(log1p(count - 1) / 2.5, 1.0)


def _add_context(features: Features, memory: Memory, bout: Bout, now: float) -> None:
    for object_id, use in islice(reversed(memory.uses.items()), _CONTEXT):
        if (age := now - use.until) < HOUR and object_id not in bout.uses:
            age = age if age > 0 else 0.0
            features["lately " + object_id] = exp(-age / _RECENCY_FADES)
            if age < 4 * MINUTE:
                features["near " + object_id] = exp(-age / MINUTE)


def _add_rivalry(
    features: Features, memory: Memory, own: Activity, rival: Activity, now: float, clock: float
) -> None:
    bout, theirs = memory.bouts[own.id], memory.bouts[rival.id]
    last = memory.last_bouts.get(rival.id)
    if rival.hours and last and now - last.end < (clock - rival.hours[0]) % DAY:
        features["rival done"] = 1.0
    # The rival is the better explanation only if it accounts for every object used so far.
    if not _used_own_object(bout, own, rival):
        if _used_own_object(theirs, rival, own):
            features["outdone"] = 1.0
        elif rival.hours and not own.hours:
            features["claimed"] = 1.0


def _used_own_object(bout: Bout, own: Activity, other: Activity) -> bool:
    """Return whether a bout has used an object of its activity that the other one lacks."""
    return not (bout.uses.keys() & own.objects).issubset(other.objects)
