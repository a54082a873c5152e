"""What an activity's conditions mean, for recognition, prediction and the routine alike.

Hours and weekdays bar a start. Every other condition is a `Requirement` on something in the home.
"""

from collections.abc import Collection, Iterable, Mapping
from datetime import timedelta, tzinfo
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from .activity import Activity
from .history import History
from .history.pages import day_number
from .localtime import Hours, after_hours, at_time_of_day, local_date, opening_and_length
from .model import DAY, MINUTE, NEVER, Nature, ObjectDefinition, Span, Usage
from .spans import Spans, joined, spans_of, without

# People leave a sofa or a desk without having finished, and for longer after a longer stay.
TIMEOUT, LONGEST_TIMEOUT = 5 * MINUTE, 15 * MINUTE
PAUSE_SHARE = 0.2

_NOT_IN_USE = frozenset({Usage.IDLE, Usage.UNKNOWN})
_IN_USE = frozenset({Usage.IN_USE})
# Someone who cannot be located may well be at home.
_ELSEWHERE = frozenset({Usage.IDLE})


class Requirement(NamedTuple):
    """A condition on one object, or on an activity, which is "in use" while in progress."""

    key: str
    fails_when: frozenset[Usage]
    # The seconds for which it may fail before that ends an episode. None is as long as a pause.
    timeout: float | None = 0.0
    on_activity: bool = False
    # While it fails, nobody expects the activity.
    excuses: bool = False

    def timeout_after(self, age: float) -> float:
        """Return the seconds for which it may fail in an episode of this age."""
        if self.timeout is None:
            return min(max(TIMEOUT, PAUSE_SHARE * age), LONGEST_TIMEOUT)
        return self.timeout


def requirements(activity: Activity, objects: Mapping[str, ObjectDefinition]) -> list[Requirement]:
    """Return the conditions on other things that the definition sets."""

    def on_object(key: str, fails_when: frozenset[Usage]) -> Requirement:
        nature = objects[key].nature if key in objects else Nature.ORDINARY
        if nature in (Nature.MACHINE, Nature.CIRCUMSTANCE):
            return Requirement(key, fails_when, excuses=nature is Nature.CIRCUMSTANCE)
        return Requirement(key, fails_when, activity.end_delay)

    found = [on_object(key, _NOT_IN_USE) for key in activity.only_with]
    found += (on_object(key, _IN_USE) for key in activity.not_with)
    for keys, fails_when in (activity.only_while, _NOT_IN_USE), (activity.not_while, _IN_USE):
        found += (Requirement(k, fails_when, on_activity=True) for k in keys if k != activity.id)
    if activity.person:
        # A phone that wanders off at night must not end anyone's sleep.
        found.append(Requirement(activity.person, _ELSEWHERE, NEVER, excuses=True))
    return found


def unrecognised(
    activities: Collection[Activity], objects: Mapping[str, ObjectDefinition]
) -> frozenset[str]:
    """Return the objects that recognition does not see, such as people and schedules."""
    used = {key for activity in activities for key in activity.all_objects}
    # Unnamed sensors show who has left a place or the home, which only such activities ask.
    wants_context = any(activity.is_absence for activity in activities) or any(
        objects[key].device_class in ("motion", "occupancy") for key in used & objects.keys()
    )
    return (
        frozenset(
            key
            for key, defined in objects.items()
            if defined.nature is Nature.CIRCUMSTANCE or (defined.context and not wants_context)
        )
        - used
    )


def no_signs_of_life(
    activities: Collection[Activity], objects: Mapping[str, ObjectDefinition]
) -> frozenset[str]:
    """Return the objects whose use shows nothing of what people do, and so interrupts nothing."""
    # Naming a switch in a condition must not let it end someone's sleep.
    switches = {key for activity in activities for key in activity.condition_objects}
    switches -= {key for activity in activities for key in activity.all_objects}
    return frozenset(
        key
        for key, defined in objects.items()
        if defined.nature in (Nature.MACHINE, Nature.CIRCUMSTANCE)
        or (defined.nature is Nature.ORDINARY and key in switches)
    )


def failing_spans(requirement: Requirement, history: History, span: Span) -> Spans:
    """Return when a requirement on an object failed, within a period."""
    uses, outages = (
        joined(track.spans(*span, requirement.key)) for track in (history.uses, history.outages)
    )
    if Usage.IN_USE in requirement.fails_when:
        return uses.clip(*span)
    idle = without(spans_of([span]), uses)
    return idle if Usage.UNKNOWN in requirement.fails_when else without(idle, outages)


def barred(activity: Activity, days: Iterable[int], zone: tzinfo) -> list[Span]:
    """Return the spans around some UTC days in which hours or weekdays bar a start, in no order."""
    return [s for day in days for s in _barred_around(activity.hours, activity.weekdays, day, zone)]


def barred_until(activity: Activity, moment: float, zone: tzinfo) -> float:
    """Return `moment` if hours and weekdays allow a start then, or else when to ask again."""
    around = _barred_around(activity.hours, activity.weekdays, day_number(moment), zone)
    return max((end for start, end in around if start <= moment < end), default=moment)


def days_off(activity: Activity, span: Span, zone: tzinfo) -> list[Span]:
    """Return the days around a period that are not among the activity's weekdays, in no order."""
    days = range(day_number(span.start), day_number(span.end) + 1) if activity.weekdays else ()
    return [
        s for day in days for s in _days_off_around(activity.hours, activity.weekdays, day, zone)
    ]


def is_day_off(activity: Activity, moment: float, zone: tzinfo) -> bool:
    """Return whether a moment lies on a day that is not among the activity's weekdays."""
    return any(s.start <= moment < s.end for s in days_off(activity, Span(moment, moment), zone))


@lru_cache(maxsize=1024)
def _barred_around(hours: Hours, weekdays: tuple[int, ...], day: int, zone: tzinfo) -> list[Span]:
    first = local_date(day * DAY, zone)
    closed = [after_hours(hours, first + timedelta(days=n), zone) for n in (-1, 0, 1) if hours]
    return closed + _days_off_around(hours, weekdays, day, zone)


def _days_off_around(hours: Hours, weekdays: tuple[int, ...], day: int, zone: tzinfo) -> list[Span]:
    """Hours that wrap past midnight belong to the day on which they begin."""
    opens, length = opening_and_length(hours)
    turn = opens if opens + length > DAY else 0
    dates = (local_date(day * DAY, zone) + timedelta(days=n) for n in (-1, 0, 1))
    return [
        Span(at_time_of_day(date, turn, zone), at_time_of_day(date, turn + DAY, zone))
        for date in dates
        if weekdays and date.weekday() not in weekdays
    ]


def precedence(activities: Iterable[Activity]) -> list[Activity]:
    """Return the activities, each after those that it names. In a loop, the lower id is first."""
    left, ordered = {activity.id: activity for activity in activities}, []

    def place(key: str) -> None:
        if activity := left.pop(key, None):
            for other in sorted(activity.only_while + activity.not_while):
                place(other)
            ordered.append(activity)

    for key in sorted(left, reverse=True):
        place(key)
    return ordered


def loop_of_conditions(activities: Iterable[Activity]) -> list[str]:
    """Return activities whose conditions chase each other, if any. Two may exclude each other."""
    defined = {activity.id: activity for activity in activities}

    def needs(activity: Activity) -> Iterable[str]:
        yield from activity.only_while
        for key in activity.not_while:
            if (
                key == activity.id
                or key not in defined
                or activity.id not in defined[key].not_while
            ):
                yield key

    try:
        TopologicalSorter({key: needs(activity) for key, activity in defined.items()}).prepare()
    except CycleError as error:
        return list(error.args[1][1:])
    return []
