"""Read the user's subentries as the core's definitions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import (
    CONF_HOST,
    CONF_MODE,
    CONF_PORT,
)
from homeassistant.core import HomeAssistant, callback

from ..const import (
    CONF_ANTENNAS,
    CONF_APPLIES,
    CONF_ENTITY,
    CONF_KIND,
    CONF_POWER,
    CONF_RESIDENTS,
    CONF_SENSITIVITY,
    CONF_SESSION,
    CONF_TAGS,
    CONF_UNIT,
    SubentryType,
)
from ..core.activity import Activity
from ..core.model import Nature, ObjectDefinition
from ..core.sources.nature import nature_of
from ..core.sources.rfid import ObjectKind, ReaderSettings, Sensitivity, TaggedObject
from ..core.sources.rule import Rule
from ..core.sources.rules import stored_rule
from .references import entity_id_of, last_known_name
from .sources import Source, kind_of, read_source


@dataclass(slots=True)
class Definitions:
    """A home as the user has defined it."""

    activities: dict[str, Activity] = field(default_factory=dict)
    activity_names: dict[str, str] = field(default_factory=dict)
    readers: dict[str, ReaderSettings] = field(default_factory=dict)
    tagged: dict[str, TaggedObject] = field(default_factory=dict)
    # The objects that are entities, with their own rule or the default one.
    sources: dict[str, Source] = field(default_factory=dict)

    objects: dict[str, ObjectDefinition] = field(default_factory=dict)

    def activities_using(self, object_id: str) -> list[str]:
        """Return the ids of the activities that an object starts or sustains."""
        return [a.id for a in self.activities.values() if object_id in a.all_objects]


def read_definitions(hass: HomeAssistant, entry: ConfigEntry) -> Definitions:
    """Return the entry's definitions, with each entity under its present ID."""
    found = Definitions()
    for key, subentry in entry.subentries.items():
        data = subentry.data
        if subentry.subentry_type == SubentryType.ACTIVITY:
            found.activities[key] = read_activity(entry, key, data)
            found.activity_names[key] = subentry.title
        elif subentry.subentry_type == SubentryType.READER:
            found.readers[key] = read_reader(data)
        elif CONF_TAGS in data:
            kind, sensitivity = ObjectKind(data[CONF_KIND]), Sensitivity(data[CONF_SENSITIVITY])
            found.tagged[key] = TaggedObject(key, tuple(data[CONF_TAGS]), kind, sensitivity)
            nature = Nature.OCCUPIED if kind is ObjectKind.COVERED else Nature.ORDINARY
            found.objects[key] = ObjectDefinition(key, nature=nature)
        else:
            _add_source(hass, found, key, data[CONF_ENTITY], stored_rule(data))
    for activity in found.activities.values():
        for object_id in activity.all_objects:
            if object_id not in found.objects:
                _add_source(hass, found, object_id, object_id, None)
    return found


def _add_source(
    hass: HomeAssistant, found: Definitions, key: str, entity: str, rule: Rule | None
) -> None:
    source = found.sources[key] = read_source(hass, entity, rule)
    nature = nature_of(*kind_of(hass, source.entity_id)[:2]) if source.entity_id else None
    found.objects[key] = ObjectDefinition(
        entity, rule.signature if rule else "", nature or Nature.ORDINARY
    )


@callback
def async_pin_units(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Give limits that were stored with no unit the one that their entity has now."""
    for subentry in subentries(entry, SubentryType.OBJECT):
        data = subentry.data
        if (rule := stored_rule(data)) and rule.READS_UNITS and rule.unit is None:
            entity_id = entity_id_of(hass, data[CONF_ENTITY])
            if entity_id and (unit := kind_of(hass, entity_id)[2]):
                pinned = data | {CONF_UNIT: unit}
                hass.config_entries.async_update_subentry(entry, subentry, data=pinned)


def referenced_ids(entry: ConfigEntry) -> Iterator[str]:
    """Yield the id of everything that the entry's definitions and options refer to."""
    yield from entry.options.get(CONF_RESIDENTS, ())
    for subentry in entry.subentries.values():
        if subentry.subentry_type == SubentryType.ACTIVITY:
            yield from Activity.from_form(subentry.subentry_id, subentry.data).all_objects
        if CONF_ENTITY in subentry.data:
            yield subentry.data[CONF_ENTITY]


def read_activity(entry: ConfigEntry, activity_id: str, data: Mapping[str, Any]) -> Activity:
    """Return the activity that a subentry's data defines."""
    # An object whose rule applies stands in for its entity.
    ruled = {
        s.data[CONF_ENTITY]: key for key, s in entry.subentries.items() if CONF_APPLIES in s.data
    }
    return Activity.from_form(activity_id, data).renamed(
        lambda key: ruled.get(key, key), lambda key: key if key in entry.subentries else None
    )


def read_reader(data: Mapping[str, Any]) -> ReaderSettings:
    """Return the reader that a subentry's data defines."""
    optional = {"power_dbm": CONF_POWER, "mode": CONF_MODE, "session": CONF_SESSION}
    given = {name: data[key] for name, key in optional.items() if key in data}
    antennas = tuple(data.get(CONF_ANTENNAS, ()))
    return ReaderSettings(data[CONF_HOST], data[CONF_PORT], antennas, **given)


def subentries(entry: ConfigEntry, kind: SubentryType) -> list[ConfigSubentry]:
    """Return the entry's subentries of one kind."""
    return [subentry for subentry in entry.subentries.values() if subentry.subentry_type == kind]


def name_of(hass: HomeAssistant, entry: ConfigEntry, key: str) -> str:
    """Return what the user calls an activity, an object or a reader."""
    if subentry := entry.subentries.get(key):
        return subentry.title
    entity_id = entity_id_of(hass, key)
    state = hass.states.get(entity_id) if entity_id else None
    return state.name if state else entity_id or last_known_name(hass, key)
