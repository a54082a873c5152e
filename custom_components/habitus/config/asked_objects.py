"""The objects that an activity's dialog makes for the rules that it asks for."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant, callback

from ..const import CONF_APPLIES, CONF_ENTITY, SubentryType
from ..core.activity import OBJECT_LISTS
from ..core.sources.rules import stored_rule
from .definitions import new_subentry, subentries

# Such an object goes with its last activity, and choosing its entity does not mean it.
CONF_ASKED = "asked"


def objects_reading(entry: ConfigEntry, entity: str) -> list[ConfigSubentry]:
    """Return the objects that have a rule of their own for the entity with this stored id."""
    return [s for s in entry.subentries.values() if s.data.get(CONF_ENTITY) == entity]


def object_for(
    entry: ConfigEntry, data: Mapping[str, Any], name: str, unsaved: Collection[ConfigSubentry]
) -> ConfigSubentry:
    """Return the object with this entity and rule, or else a new one with a name that is free."""
    for existing in objects_reading(entry, data[CONF_ENTITY]):
        if stored_rule(existing.data) == stored_rule(data):
            return existing
    taken = {s.title.casefold() for s in (*entry.subentries.values(), *unsaved)}
    titles = (f"{name} {number}" if number > 1 else name for number in count(1))
    title = next(title for title in titles if title.casefold() not in taken)
    return new_subentry(SubentryType.OBJECT, title, {**data, CONF_ASKED: True})


def unused_asked_objects(entry: ConfigEntry) -> set[str]:
    """Return the ids of those that no activity has."""
    activities = subentries(entry, SubentryType.ACTIVITY)
    used = {key for a in activities for field in OBJECT_LISTS for key in a.data.get(field, ())}
    return {
        key
        for key, s in entry.subentries.items()
        if CONF_ASKED in s.data
        and key not in used
        and not (CONF_APPLIES in s.data and s.data[CONF_ENTITY] in used)
    }


@callback
def async_remove_unused(hass: HomeAssistant, entry: ConfigEntry, keys: set[str]) -> None:
    """Delete those of these objects that are still there and still unused."""
    for key in keys & unused_asked_objects(entry):
        hass.config_entries.async_remove_subentry(entry, key)
