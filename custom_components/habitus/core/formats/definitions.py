"""definitions.json: the fields of the activity form, under each activity's name."""

import json
import re
from collections.abc import Container, Iterable
from pathlib import Path

from ..activity import Activity
from ..conditions import loop_of_conditions
from .files import MEGABYTE, InputError, listed, quoted, read_json

MAX_DEFINITIONS_BYTES = 2 * MEGABYTE
MAX_ACTIVITIES = 200

# JSON can spell half a character, which no file can then hold.
_SURROGATE = re.compile(r"[\ud800-\udfff]")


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
    if loop := loop_of_conditions(activities):
        raise InputError(path, f"the conditions of {listed(loop)} form a loop")
    return activities


def definitions_text(activities: Iterable[Activity]) -> str:
    """Return the file that `read_definitions` reads back."""
    forms = {activity.id: activity.as_form() for activity in activities}
    return json.dumps(forms, ensure_ascii=False, indent=2) + "\n"


def _activity(name: str, form: object, defined: Container[str]) -> Activity:
    if not name.strip() or _SURROGATE.search(name):
        raise ValueError("its name must be text, and not blank")
    if not isinstance(form, dict):
        raise ValueError('it must look like {"objects": ["bed"]}')
    if (activity := Activity.from_form(name, form, defined)).excludes_itself:
        raise ValueError("it could never start, because not_while names something that it needs")
    return activity
