"""The activity form's fields, and how what is typed there is stored."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.selector import BooleanSelector, DurationSelector, TimeSelector

from ..config.people import PERSON_DOMAIN
from ..config.references import IN_PROGRESS, entity_id_of, object_id_of, owner_of, sensor_of
from ..config.sources import read_source
from ..config.validation import chosen_object_id
from ..const import (
    CONF_AT_LEAST,
    CONF_AT_MOST,
    CONF_END_DELAY,
    CONF_EXPECTED_BY,
    CONF_HOURS,
    CONF_NEVER_OVERDUE,
    CONF_NOT_WHILE,
    CONF_OBJECTS,
    CONF_ONLY_WHILE,
    CONF_PERSON,
    CONF_SUSTAINING,
    CONF_UNTIL_NEXT,
    CONF_WEEKDAYS,
)
from ..core.activity import OBJECT_LISTS, WEEKDAYS
from ..core.model import MINUTE
from .common import NAME_FIELD, OBJECTS_SELECTOR, SECTION_MORE, choice, collapsed, entities

CONF_FROM = "from"
CONF_TO = "to"
SECTION_NOTICES = "notices"

_DURATIONS = (CONF_AT_LEAST, CONF_END_DELAY, CONF_AT_MOST)
_NOTICES = (CONF_EXPECTED_BY, CONF_AT_MOST, CONF_NEVER_OVERDUE)

PERSON_SELECTOR = entities(PERSON_DOMAIN)
SCHEMA = probatio.Schema(
    {
        **NAME_FIELD,
        probatio.Optional(CONF_OBJECTS): OBJECTS_SELECTOR,
        **collapsed(
            {
                CONF_PERSON: PERSON_SELECTOR,
                CONF_ONLY_WHILE: OBJECTS_SELECTOR,
                CONF_NOT_WHILE: OBJECTS_SELECTOR,
                CONF_FROM: TimeSelector(),
                CONF_TO: TimeSelector(),
                CONF_WEEKDAYS: choice(CONF_WEEKDAYS, WEEKDAYS, multiple=True),
                CONF_AT_LEAST: DurationSelector(),
                CONF_SUSTAINING: OBJECTS_SELECTOR,
                CONF_UNTIL_NEXT: BooleanSelector(),
                CONF_END_DELAY: DurationSelector(),
            }
        ),
        **collapsed(
            {
                CONF_EXPECTED_BY: TimeSelector(),
                CONF_AT_MOST: DurationSelector(),
                CONF_NEVER_OVERDUE: BooleanSelector(),
            },
            SECTION_NOTICES,
        ),
    }
)


def named_activity(hass: HomeAssistant, field: str, entity_id: str) -> str | None:
    """Return the activity that a condition names by its sensor."""
    is_condition = field in (CONF_ONLY_WHILE, CONF_NOT_WHILE)
    return owner_of(hass, entity_id, IN_PROGRESS) if is_condition else None


def as_stored(
    hass: HomeAssistant, entry: ConfigEntry, typed: Mapping[str, Any], before: Mapping[str, Any]
) -> dict[str, Any]:
    """Return a subentry's data for what was typed over what it had `before`."""
    given = {**typed, **typed.get(SECTION_MORE, {}), **typed.get(SECTION_NOTICES, {})}

    def stored(field: str, entity_id: str) -> str:
        key = object_id_of(hass, entity_id)
        # An object that is already in the activity stays what it is, with its history.
        is_kept = key in before.get(field, ())
        # One rule for a room tracker says nothing of the next, so the dialog asks each time.
        is_asked = read_source(hass, key).rule is None
        chosen = key if is_kept or is_asked else chosen_object_id(hass, entry, entity_id)
        return named_activity(hass, field, entity_id) or chosen

    def clock(field: str) -> str | None:
        return f"{cv.time(given[field]):%H:%M}" if field in given else None

    data: dict[str, Any] = {
        field: list(dict.fromkeys(stored(field, chosen) for chosen in given.get(field, ())))
        for field in OBJECT_LISTS
    }
    # A picker cannot be emptied once it has been touched, so zero means that there is none.
    data |= {field: timedelta(**given.get(field, {})).total_seconds() for field in _DURATIONS}
    hours = [clock(CONF_FROM), clock(CONF_TO)]
    data |= {
        CONF_HOURS: any(hours) and hours,
        CONF_WEEKDAYS: [day for day in WEEKDAYS if day in given.get(CONF_WEEKDAYS, ())],
        CONF_PERSON: CONF_PERSON in given and object_id_of(hass, given[CONF_PERSON]),
        CONF_UNTIL_NEXT: given.get(CONF_UNTIL_NEXT),
        CONF_EXPECTED_BY: clock(CONF_EXPECTED_BY),
        CONF_NEVER_OVERDUE: given.get(CONF_NEVER_OVERDUE),
    }
    return {field: value for field, value in data.items() if value}


def as_typed(hass: HomeAssistant, subentry: ConfigSubentry) -> dict[str, Any]:
    """Return what the form shows of a stored activity. What has been deleted is left out."""
    data = subentry.data

    def shown(key: str) -> str | None:
        return sensor_of(hass, key, IN_PROGRESS) or entity_id_of(hass, key)

    more: dict[str, Any] = {
        f: list(filter(None, map(shown, data.get(f, ())))) for f in OBJECT_LISTS
    }
    more |= {CONF_UNTIL_NEXT: CONF_UNTIL_NEXT in data, CONF_WEEKDAYS: data.get(CONF_WEEKDAYS, [])}
    if data.get(CONF_PERSON) and (person := shown(data[CONF_PERSON])):
        more[CONF_PERSON] = person
    if CONF_HOURS in data:
        more[CONF_FROM], more[CONF_TO] = (f"{hour}:00" for hour in data[CONF_HOURS])
    for field in data.keys() & _DURATIONS:
        minutes, seconds = divmod(round(data[field]), MINUTE)
        more[field] = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds}
    if CONF_EXPECTED_BY in data:
        more[CONF_EXPECTED_BY] = f"{data[CONF_EXPECTED_BY]}:00"
    more[CONF_NEVER_OVERDUE] = CONF_NEVER_OVERDUE in data
    notices = {field: more.pop(field) for field in _NOTICES if field in more}
    shown_first = {CONF_NAME: subentry.title, CONF_OBJECTS: more.pop(CONF_OBJECTS)}
    return shown_first | {SECTION_MORE: more, SECTION_NOTICES: notices}
