"""Which activities may explain away the use of another's objects."""

from collections.abc import Container, Iterable

from ...activity import Activity
from ...localtime import within_hours
from .kinds import kind_of


def rivals(
    own: Activity, others: Iterable[Activity], yields_to: Container[str] = ()
) -> list[Activity]:
    """Return those that the definitions imply, and those that corrections have taught."""
    return [other for other in others if other.id in yields_to or _competes(own, other)]


def _competes(own: Activity, other: Activity) -> bool:
    objects = set(own.objects)
    if own is other or objects.isdisjoint(other.objects):
        return False
    if kind_of(own).still or kind_of(other).still:
        return False
    if other.is_gated or other.weekdays:
        # It would take uses that its conditions then keep it from explaining.
        return False
    if own.hours and other.hours and objects == set(other.objects):
        # Meals that take turns cannot silence each other.
        return not (
            within_hours(own.hours, other.hours[0]) or within_hours(other.hours, own.hours[0])
        )
    # One that has all of its objects would silence it.
    return not objects.issubset(other.objects + other.sustaining)
