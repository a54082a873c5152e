"""An activity's definition, and its form: the same in a subentry and in definitions.json."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from .model import DAY, HOUR, MINUTE

FIELDS = ("objects", "sustaining", "hours", "until_next", "end_delay", "not_while")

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
    # The ids of the activities during which it does not start.
    not_while: tuple[str, ...] = ()

    @property
    def all_objects(self) -> tuple[str, ...]:
        """Those that start it, and those that keep it going."""
        return self.objects + self.sustaining

    @classmethod
    def from_form(cls, activity_id: str, form: Mapping[str, Any]) -> Self:
        """Read a form. Raise ValueError, with the cause, if it defines no activity."""
        if unknown := [key for key in form if key not in FIELDS]:
            raise ValueError(f"{unknown[0][:60]!r} is not one of {', '.join(FIELDS)}")
        given = {key: value for key, value in form.items() if value is not None}
        if not (objects := _names(given, "objects")):
            raise ValueError("objects must name at least one object")
        if not isinstance(until_next := given.get("until_next", False), bool):
            raise ValueError("until_next must be true or false")
        delay = given.get("end_delay")
        if delay is not None and (type(delay) not in (int, float) or not 0 <= delay <= DAY):
            raise ValueError(f"end_delay must be a number of seconds from 0 to {DAY}")
        sustaining = tuple(key for key in _names(given, "sustaining") if key not in objects)
        hours, not_while = _hours(given.get("hours")), _names(given, "not_while")
        return cls(activity_id, objects, sustaining, hours, until_next, delay, not_while)

    def as_form(self) -> dict[str, Any]:
        """Return what `from_form` reads back."""
        form = {
            "objects": self.objects,
            "sustaining": self.sustaining,
            "hours": self.hours and [_clock_text(moment) for moment in self.hours],
            "until_next": self.until_next,
            "not_while": self.not_while,
        }
        delay = {} if self.end_delay is None else {"end_delay": self.end_delay}
        return {key: value for key, value in form.items() if value} | delay

    def renamed(
        self,
        objects: Callable[[str], str] = str,
        activities: Callable[[str], str | None] = str,
    ) -> Self:
        """Return it with other ids for all that it refers to. An activity with none is dropped."""
        starting = tuple(dict.fromkeys(map(objects, self.objects)))
        sustaining = dict.fromkeys(map(objects, self.sustaining))
        return replace(
            self,
            id=activities(self.id) or self.id,
            objects=starting,
            sustaining=tuple(key for key in sustaining if key not in starting),
            not_while=tuple(filter(None, map(activities, self.not_while))),
        )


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
