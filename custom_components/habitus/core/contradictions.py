"""What can be wrong with definitions. Every way to make or change one asks here.

Reading does not, so that whatever was once stored still opens.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from functools import reduce
from operator import and_, or_
from typing import Any, NamedTuple

from .activity import WEEKDAYS, Activity
from .conditions import loop_of_conditions
from .localtime import opening_and_length
from .model import DAY, HOUR, MINUTE, NEVER
from .routine.windows import SMALL_HOURS

LONGEST_WAIT = 12 * HOUR
# An episode goes on after its hours, as a night's sleep does, but is not counted on for longer.
LONGEST_OVERRUN = 8 * HOUR
_WEEK_MINUTES = len(WEEKDAYS) * DAY // MINUTE


class Flaw(StrEnum):
    """The values are the keys of the translated errors."""

    EXPECTED_AND_NEVER_OVERDUE = "expected_and_never_overdue"
    EXPECTED_BEFORE_HOURS = "expected_before_hours"
    INVALID_HOURS = "invalid_hours"
    LEAST_ABOVE_MOST = "least_above_most"
    LOOP_OF_CONDITIONS = "loop_of_conditions"
    NEEDS_AND_EXCLUDES = "needs_and_excludes"
    NEVER_TOGETHER = "never_together"
    STARTS_AND_SUSTAINS = "starts_and_sustains"
    TOO_LONG = "too_long"


class Contradiction(NamedTuple):
    """A flaw, and the ids of the activities that have it."""

    flaw: Flaw
    activities: tuple[str, ...]


def flaw_of_form(form: Mapping[str, Any]) -> Flaw | None:
    """Return a flaw that `Activity.from_form` would hide, or could not read."""
    if None in (form.get("hours") or ()):
        return Flaw.INVALID_HOURS
    if form.get("expected_by") and form.get("never_overdue"):
        return Flaw.EXPECTED_AND_NEVER_OVERDUE
    if not set(form["objects"]).isdisjoint(form.get("sustaining") or ()):
        return Flaw.STARTS_AND_SUSTAINS
    if max(form.get(field) or 0 for field in ("at_least", "end_delay")) > LONGEST_WAIT:
        return Flaw.TOO_LONG
    return Flaw.TOO_LONG if (form.get("at_most") or 0) > DAY else None


def contradictions(
    activities: Mapping[str, Activity], sensors: Mapping[str, str]
) -> Iterator[Contradiction]:
    """Yield what is wrong. `sensors` has the activity behind each object that is one's sensor."""

    def behind(objects: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sensors[key] for key in objects if key in sensors)

    fed = (replace(a, only_while=a.only_while + behind(a.inputs)) for a in activities.values())
    if loop := loop_of_conditions(fed):
        yield Contradiction(Flaw.LOOP_OF_CONDITIONS, tuple(sorted(loop)))
    linked = {
        key: replace(
            a,
            only_while=a.only_while + behind(a.only_with),
            not_while=a.not_while + behind(a.not_with),
        )
        for key, a in activities.items()
    }
    for key, activity in linked.items():
        needed = _needed_by(activity, linked)
        starters = [linked[other] for other in behind(activity.objects)]
        only_starters = starters if len(starters) == len(activity.objects) else []
        checks = {
            Flaw.INVALID_HOURS: activity.hours and activity.hours[0] == activity.hours[1],
            Flaw.LEAST_ABOVE_MOST: activity.at_least >= (activity.at_most or NEVER),
            Flaw.EXPECTED_BEFORE_HOURS: _is_expected_before_hours(activity),
            Flaw.NEEDS_AND_EXCLUDES: _excludes(activity, needed, behind(activity.all_objects)),
            Flaw.NEVER_TOGETHER: not _has_a_time(activity, needed, only_starters),
        }
        yield from (Contradiction(flaw, (key,)) for flaw, found in checks.items() if found)


def _needed_by(activity: Activity, activities: Mapping[str, Activity]) -> list[Activity]:
    """Return the activities under its Only while, those under theirs, and so on."""
    found, waiting = {activity.id: activity}, list(activity.only_while)
    while waiting:
        if (key := waiting.pop()) not in found and key in activities:
            found[key] = activities[key]
            waiting += found[key].only_while
    return list(found.values())[1:]


def _excludes(activity: Activity, needed: list[Activity], used: tuple[str, ...]) -> bool:
    """Return whether a Not while names what it uses, or what it or a needed activity needs."""
    together = [activity, *needed]
    barred_objects = {key for each in together for key in each.not_with}
    barred_activities = {key for each in together for key in each.not_while}
    return bool(
        set(activity.not_with) & {*activity.all_objects, activity.person}
        or set(activity.not_while) & set(used)
        or barred_objects.issuperset(activity.objects)
        or barred_objects & {key for each in together for key in each.only_with}
        or barred_activities & {each.id for each in needed}
    )


def _is_expected_before_hours(activity: Activity) -> bool:
    if activity.expected_by is None or activity.hours is None:
        return False
    by, (opens, length) = activity.expected_by, opening_and_length(activity.hours)
    is_within = 0 < (by - opens) % DAY <= length
    # A deadline in the night, such as a bedtime, belongs to the evening before.
    is_that_night = by <= SMALL_HOURS and opens >= DAY // 2
    return by <= opens and not (is_within or is_that_night)


def _has_a_time(activity: Activity, needed: list[Activity], starters: list[Activity]) -> bool:
    """Return whether it may start while all the needed ones, and any starter, may be going on."""

    def going_on(other: Activity) -> int:
        # Without hours of its own, it means whole days, and not the tail of the day before.
        overrun = max(LONGEST_OVERRUN, other.at_most or 0) if activity.hours else 0
        return _minutes_of_week(other, overrun)

    minutes = reduce(and_, map(going_on, needed), _minutes_of_week(activity, 0))
    return bool(minutes & reduce(or_, map(going_on, starters)) if starters else minutes)


def _minutes_of_week(activity: Activity, overrun: float) -> int:
    """Return a bit for each minute of the week in its hours, or in the overrun after them."""
    opens, length = opening_and_length(activity.hours)
    one_day = (1 << max(1, int(length + overrun) // MINUTE)) - 1
    days = activity.weekdays or range(len(WEEKDAYS))
    bits = reduce(or_, (one_day << (day * DAY + opens) // MINUTE for day in days))
    past_sunday, within = divmod(bits, 1 << _WEEK_MINUTES)
    return past_sunday | within
