"""An activity's definition, and its form: the same in a subentry and in definitions.json."""

import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from .model import DAY, HOUR, MINUTE

FIELDS = (
    "objects",
    "sustaining",
    "hours",
    "weekdays",
    "only_while",
    "not_while",
    "at_least",
    "person",
    "until_next",
    "end_delay",
    "expected_by",
    "at_most",
    "never_overdue",
)
# The fields that list objects.
OBJECT_LISTS = ("objects", "sustaining", "only_while", "not_while")
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_TIME_OF_DAY = re.compile(r"(\d{1,2}):([0-5]\d)(?::([0-5]\d))?")


@dataclass(frozen=True, slots=True)
class Activity:
    """The user's definition of an activity."""

    id: str
    objects: tuple[str, ...]
    # These keep it going but never start it.
    sustaining: tuple[str, ...] = ()
    # From and to, in seconds after local midnight. They may wrap past midnight.
    hours: tuple[int, int] | None = None
    # It continues until something else is used.
    until_next: bool = False
    # Seconds from the last use to the end. None lets Habitus learn it.
    end_delay: float | None = None
    # The activities of which none may be in progress, and those that all must be.
    not_while: tuple[str, ...] = ()
    only_while: tuple[str, ...] = ()
    # The same for objects in use. The form lists them together with the activities.
    not_with: tuple[str, ...] = ()
    only_with: tuple[str, ...] = ()
    # Seconds that it must go on before it counts.
    at_least: float = 0.0
    # The days on which it starts, from Monday as 0. None at all means every day.
    weekdays: tuple[int, ...] = ()
    # The object that is in use while the person whose activity it is, is at home.
    person: str | None = None
    # The user's own limits: seconds after local midnight by which it starts, and seconds it lasts.
    expected_by: int | None = None
    at_most: float | None = None
    # It is better missed.
    never_overdue: bool = False

    @property
    def all_objects(self) -> tuple[str, ...]:
        """Those that start it, and those that keep it going."""
        return self.objects + self.sustaining

    @property
    def condition_objects(self) -> tuple[str, ...]:
        """Those that its conditions name."""
        return self.only_with + self.not_with + ((self.person,) if self.person else ())

    @property
    def inputs(self) -> tuple[str, ...]:
        """Every object that it refers to."""
        return tuple(dict.fromkeys(self.all_objects + self.condition_objects))

    @property
    def is_absence(self) -> bool:
        """Whether it is like going out: a silence after a door, at any hour."""
        return self.until_next and not self.hours

    @property
    def as_recognised(self) -> Self:
        """The definition without what only its notices read."""
        return replace(self, expected_by=None, at_most=None, never_overdue=False)

    @property
    def is_gated(self) -> bool:
        """Whether it has a condition other than hours and weekdays."""
        return bool(self.only_while or self.not_while or self.condition_objects or self.at_least)

    @classmethod
    def from_form(
        cls, activity_id: str, form: Mapping[str, Any], activities: Container[str] = ()
    ) -> Self:
        """Read a form whose conditions may name these activities. Raise ValueError if it is bad."""
        if unknown := [key for key in form if key not in FIELDS]:
            raise ValueError(f"{unknown[0][:60]!r} is not one of {', '.join(FIELDS)}")
        given = {key: value for key, value in form.items() if value is not None}
        if not (objects := _names(given, "objects")):
            raise ValueError("objects must name at least one object")
        if not isinstance(expected_by := given.get("expected_by", ""), str):
            raise ValueError('expected_by must be a time, like "10:00"')
        if expected_by and given.get("never_overdue"):
            raise ValueError("expected_by and never_overdue contradict each other")
        if not isinstance(person := given.get("person", ""), str):
            raise ValueError('person must be one name, like "person.ada"')
        only, never = _names(given, "only_while"), _names(given, "not_while")
        return cls(
            activity_id,
            objects,
            sustaining=tuple(key for key in _names(given, "sustaining") if key not in objects),
            hours=_hours(given.get("hours")),
            until_next=_flag(given, "until_next"),
            end_delay=_seconds(given, "end_delay"),
            not_while=tuple(key for key in never if key in activities),
            only_while=tuple(key for key in only if key in activities),
            not_with=tuple(key for key in never if key not in activities),
            only_with=tuple(key for key in only if key not in activities),
            at_least=_seconds(given, "at_least") or 0.0,
            weekdays=_weekdays(given.get("weekdays", [])),
            person=person or None,
            expected_by=_clock_seconds(expected_by) if expected_by else None,
            at_most=_seconds(given, "at_most") or None,
            never_overdue=_flag(given, "never_overdue"),
        )

    def as_form(self) -> dict[str, Any]:
        """Return what `from_form` reads back."""
        form = {
            "objects": self.objects,
            "sustaining": self.sustaining,
            "hours": self.hours and [_clock_text(moment) for moment in self.hours],
            "weekdays": [WEEKDAYS[day] for day in self.weekdays],
            "only_while": self.only_while + self.only_with,
            "not_while": self.not_while + self.not_with,
            "at_least": self.at_least,
            "person": self.person,
            "until_next": self.until_next,
            "expected_by": self.expected_by is not None and _clock_text(self.expected_by),
            "at_most": self.at_most,
            "never_overdue": self.never_overdue,
        }
        delay = {} if self.end_delay is None else {"end_delay": self.end_delay}
        return {key: value for key, value in form.items() if value} | delay

    def renamed(
        self, objects: Callable[[str], str] = str, activities: Callable[[str], str] = str
    ) -> Self:
        """Return it with other ids for all that it refers to."""

        def each(rename: Callable[[str], str], keys: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(map(rename, keys)))

        starting = each(objects, self.objects)
        return replace(
            self,
            id=activities(self.id),
            objects=starting,
            sustaining=tuple(key for key in each(objects, self.sustaining) if key not in starting),
            not_while=each(activities, self.not_while),
            only_while=each(activities, self.only_while),
            not_with=each(objects, self.not_with),
            only_with=each(objects, self.only_with),
            person=self.person and objects(self.person),
        )


def _flag(form: Mapping[str, Any], field: str) -> bool:
    if not isinstance(flag := form.get(field, False), bool):
        raise ValueError(f"{field} must be true or false")
    return flag


def _seconds(form: Mapping[str, Any], field: str) -> float | None:
    seconds: float | None = form.get(field)
    if seconds is not None and (type(seconds) not in (int, float) or not 0 <= seconds <= DAY):
        raise ValueError(f"{field} must be a number of seconds from 0 to {DAY}")
    return seconds


def _weekdays(days: object) -> tuple[int, ...]:
    if not isinstance(days, list | tuple) or any(day not in WEEKDAYS for day in days):
        raise ValueError(f"weekdays must be a list of some of {', '.join(WEEKDAYS)}")
    chosen = tuple(number for number, day in enumerate(WEEKDAYS) if day in days)
    return chosen if len(chosen) < len(WEEKDAYS) else ()


def _names(form: Mapping[str, Any], field: str) -> tuple[str, ...]:
    names = form.get(field, [])
    if not isinstance(names, list | tuple) or not all(
        isinstance(name, str) and name for name in names
    ):
        raise ValueError(f'{field} must be a list of names, like ["kettle", "cup"]')
    return tuple(dict.fromkeys(names))


def _hours(hours: object) -> tuple[int, int] | None:
    match hours:
        case None | []:
            return None
        case [str(start), str(end)]:
            return _clock_seconds(start), _clock_seconds(end)
    raise ValueError('hours must be two times, like ["06:00", "11:30"]')


def _clock_seconds(text: str) -> int:
    if parts := _TIME_OF_DAY.fullmatch(text.strip()):
        hour, minute, second = (int(part) for part in parts.groups("0"))
        if (moment := hour * HOUR + minute * MINUTE + second) <= DAY:
            return moment
    raise ValueError(f"{text[:60]!r} is not a time of day like 06:00 or 18:30")


def _clock_text(moment: int) -> str:
    text = f"{moment // HOUR:02}:{moment % HOUR // MINUTE:02}:{moment % MINUTE:02}"
    return text.removesuffix(":00")
