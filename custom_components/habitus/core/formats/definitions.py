"""definitions.json: the fields of the activity form, under each activity's name."""

import json
import re
from collections import Counter
from collections.abc import Container, Iterable
from pathlib import Path
from typing import Any

from ..model import DAY, HOUR, MINUTE, Activity
from .files import MEGABYTE, InputError, open_text, quoted

MAX_DEFINITIONS_BYTES = 2 * MEGABYTE
MAX_ACTIVITIES = 200
FIELDS = ("objects", "sustaining", "hours", "until_next", "end_delay", "not_while")

# JSON can spell half a character, which no file can then hold.
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_TIME_OF_DAY = re.compile(r"(\d{1,2}):([0-5]\d)(?::([0-5]\d))?")


def read_definitions(path: Path) -> list[Activity]:
    """Return the activities, in the file's order."""
    try:
        with open_text(path, MAX_DEFINITIONS_BYTES) as file:
            definitions = json.load(file, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(path, f"is not valid JSON: {error.msg}", error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise InputError(path, str(error)) from error
    if not isinstance(definitions, dict) or not definitions:
        raise InputError(path, 'must define activities, like {"sleeping": {"objects": ["bed"]}}')
    if len(definitions) > MAX_ACTIVITIES:
        raise InputError(path, f"defines more than the limit of {MAX_ACTIVITIES} activities")
    activities = []
    for name, form in definitions.items():
        try:
            activities.append(_activity(name, form, definitions))
        except ValueError as error:
            raise InputError(path, f"activity {quoted(name)}: {error}") from error
    return activities


def definitions_text(activities: Iterable[Activity]) -> str:
    """Return the file that `read_definitions` reads back."""
    forms = {activity.id: _form(activity) for activity in activities}
    return json.dumps(forms, ensure_ascii=False, indent=2) + "\n"


def _form(activity: Activity) -> dict[str, Any]:
    form: dict[str, Any] = {"objects": activity.objects}
    if activity.sustaining:
        form["sustaining"] = activity.sustaining
    if activity.hours:
        form["hours"] = [_clock_text(moment) for moment in activity.hours]
    if activity.until_next:
        form["until_next"] = True
    if activity.end_delay is not None:
        form["end_delay"] = activity.end_delay
    if activity.not_while:
        form["not_while"] = activity.not_while
    return form


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"has {quoted(key)} twice")
    return dict(pairs)


def _activity(name: str, form: object, defined: Container[str]) -> Activity:
    if not name.strip() or _SURROGATE.search(name):
        raise ValueError("its name must be text, and not blank")
    if not isinstance(form, dict):
        raise ValueError('it must look like {"objects": ["bed"]}')
    if unknown := [key for key in form if key not in FIELDS]:
        raise ValueError(f"{quoted(unknown[0])} is not one of {', '.join(FIELDS)}")
    given = {key: value for key, value in form.items() if value is not None}
    if not (objects := _names(given, "objects")):
        raise ValueError("objects must name at least one object")
    if not isinstance(until_next := given.get("until_next", False), bool):
        raise ValueError("until_next must be true or false")
    delay = given.get("end_delay")
    if delay is not None and (type(delay) not in (int, float) or not 0 <= delay <= DAY):
        raise ValueError(f"end_delay must be a number of seconds from 0 to {DAY}")
    sustaining = tuple(key for key in _names(given, "sustaining") if key not in objects)
    not_while = _names(given, "not_while")
    if strangers := [key for key in not_while if key == name or key not in defined]:
        raise ValueError(
            f"not_while must name other activities, and {quoted(strangers[0])} is none"
        )
    hours = _hours(given.get("hours"))
    return Activity(name, objects, sustaining, hours, until_next, delay, not_while)


def _names(form: dict[str, Any], field: str) -> tuple[str, ...]:
    names = form.get(field, [])
    if not isinstance(names, list) or not all(isinstance(name, str) and name for name in names):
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
    raise ValueError(f"{quoted(text)} is not a time of day like 06:00 or 18:30")


def _clock_text(moment: int) -> str:
    text = f"{moment // HOUR:02}:{moment % HOUR // MINUTE:02}:{moment % MINUTE:02}"
    return text.removesuffix(":00")
