"""definitions.json: the fields of the activity form, under each activity's name."""

import json
import re
from collections.abc import Container, Iterable
from pathlib import Path

from ..activity import Activity
from ..contradictions import Flaw, contradictions, flaw_of_form
from .files import MEGABYTE, InputError, listed, quoted, read_json

MAX_DEFINITIONS_BYTES = 2 * MEGABYTE
MAX_ACTIVITIES = 200

# JSON can spell half a character, which no file can then hold.
SURROGATE = re.compile(r"[\ud800-\udfff]")

_MESSAGES = {
    Flaw.EXPECTED_AND_NEVER_OVERDUE: "expected_by and never_overdue contradict each other",
    Flaw.EXPECTED_BEFORE_HOURS: "expected_by must be later than the beginning of its hours",
    Flaw.INVALID_HOURS: "hours must be two different times",
    Flaw.LEAST_ABOVE_MOST: "at_most must be longer than at_least",
    Flaw.LOOP_OF_CONDITIONS: "their conditions form a loop",
    Flaw.NEEDS_AND_EXCLUDES: "it could never start: not_while names something that it needs",
    Flaw.NEVER_TOGETHER: "its hours and weekdays never meet those of its only_while",
    Flaw.STARTS_AND_SUSTAINS: "an object cannot be in both objects and sustaining",
    Flaw.TOO_LONG: "at_least and end_delay can each be up to 12 hours",
}


def read_definitions(path: Path) -> list[Activity]:
    """Return the activities, in the file's order."""
    definitions = read_json(path, MAX_DEFINITIONS_BYTES)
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
    if found := next(contradictions({a.id: a for a in activities}, {}), None):
        raise InputError(path, f"{listed(found.activities)}: {_MESSAGES[found.flaw]}")
    return activities


def definitions_text(activities: Iterable[Activity]) -> str:
    """Return the file that `read_definitions` reads back."""
    forms = {activity.id: activity.as_form() for activity in activities}
    return json.dumps(forms, ensure_ascii=False, indent=2) + "\n"


def _activity(name: str, form: object, defined: Container[str]) -> Activity:
    if not name.strip() or SURROGATE.search(name):
        raise ValueError("its name must be text, and not blank")
    if not isinstance(form, dict):
        raise ValueError('it must look like {"objects": ["bed"]}')
    activity = Activity.from_form(name, form, defined)
    if flaw := flaw_of_form(form):
        raise ValueError(_MESSAGES[flaw])
    return activity
