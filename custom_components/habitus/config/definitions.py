"""Read the user's subentries as the core's definitions."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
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
    CONF_EXITS,
    CONF_IGNORED,
    CONF_KIND,
    CONF_NIGHT_DOORS,
    CONF_NOT_WHILE,
    CONF_NOTIFY,
    CONF_POWER,
    CONF_RESIDENTS,
    CONF_ROOM_TRACKERS,
    CONF_SATELLITE,
    CONF_SENSITIVITY,
    CONF_SESSION,
    CONF_SPEAKER,
    CONF_TAGS,
    CONF_UNIT,
    CONF_VISITING_HOURS,
    CONF_VOICE,
    SubentryType,
)
from ..core.activity import Activity
from ..core.model import Nature, ObjectDefinition, Role
from ..core.sources.nature import nature_of
from ..core.sources.rfid import ObjectKind, ReaderSettings, Sensitivity, TaggedObject
from ..core.sources.rule import Rule
from ..core.sources.rules import stored_rule
from ..core.sources.states import StateRule
from .people import names_of_area, people
from .references import (
    IN_USE,
    area_of,
    async_note_entities,
    entity_id_of,
    is_entity,
    last_known_name,
    sensor_of,
)
from .sources import Source, kind_of, read_source
from .watched import role, watched_sensors

# Looking up hundreds of entities in a row would hold up the event loop.
READ_AT_ONCE = 50


@dataclass(slots=True, eq=False)
class Definitions:
    """A home as the user has defined it."""

    activities: dict[str, Activity] = field(default_factory=dict)
    activity_names: dict[str, str] = field(default_factory=dict)
    readers: dict[str, ReaderSettings] = field(default_factory=dict)
    tagged: dict[str, TaggedObject] = field(default_factory=dict)
    # The objects that are entities, with their own rule or the default one.
    sources: dict[str, Source] = field(default_factory=dict)

    objects: dict[str, ObjectDefinition] = field(default_factory=dict)

    @property
    def chosen_objects(self) -> list[str]:
        """The objects that the user has named, without those that are only watched."""
        return [key for key, defined in self.objects.items() if not defined.context]

    def activities_using(self, object_id: str) -> list[str]:
        """Return the ids of the activities that refer to an object."""
        return [a.id for a in self.activities.values() if object_id in a.inputs]


async def async_read_definitions(
    hass: HomeAssistant, entry: ConfigEntry, drafts: Iterable[ConfigSubentry] = ()
) -> Definitions:
    """Return the entry's definitions, with each entity under its present ID, and any drafts."""
    found = Definitions()
    add_source = partial(_add_source, hass, entry, found)
    parts = {**entry.subentries, **{draft.subentry_id: draft for draft in drafts}}
    # An object whose rule applies stands in for its entity.
    ruled = {s.data[CONF_ENTITY]: key for key, s in parts.items() if CONF_APPLIES in s.data}
    for activity in _as_stored(hass, parts):
        is_ruled = not ruled.keys().isdisjoint(activity.inputs)
        found.activities[activity.id] = (
            activity.renamed(lambda key: ruled.get(key, key)) if is_ruled else activity
        )
    async for key, subentry in _paced(parts.items()):
        data = subentry.data
        if subentry.subentry_type == SubentryType.ACTIVITY:
            found.activity_names[key] = subentry.title
        elif subentry.subentry_type == SubentryType.READER:
            found.readers[key] = read_reader(data)
        elif CONF_TAGS in data:
            kind, sensitivity = ObjectKind(data[CONF_KIND]), Sensitivity(data[CONF_SENSITIVITY])
            found.tagged[key] = TaggedObject(key, tuple(data[CONF_TAGS]), kind, sensitivity)
            nature = Nature.OCCUPIED if kind is ObjectKind.COVERED else Nature.ORDINARY
            area = area_of(hass, sensor_of(hass, key, IN_USE) or "")
            found.objects[key] = ObjectDefinition(key, nature=nature, area=area)
        else:
            add_source(key, data[CONF_ENTITY], stored_rule(data))
    inputs = (key for activity in found.activities.values() for key in activity.inputs)
    async for key in _paced(key for key in inputs if key not in found.objects):
        add_source(key, key)
    if found.activities:
        _add_people(hass, entry, found)
    await _async_add_watched(hass, entry, found)
    if len(found.objects) > READ_AT_ONCE:
        # What the caller does with so many takes long enough by itself.
        await asyncio.sleep(0)
    return found


async def _paced[T](items: Iterable[T]) -> AsyncIterator[T]:
    for count, item in enumerate(items, 1):
        yield item
        if count % READ_AT_ONCE == 0:
            await asyncio.sleep(0)


def _add_source(
    hass: HomeAssistant,
    entry: ConfigEntry,
    found: Definitions,
    key: str,
    entity: str,
    rule: Rule | None = None,
) -> None:
    source = found.sources[key] = read_source(hass, entity, rule)
    entity_id, kind, signature = source.entity_id, source.kind, rule.signature if rule else ""
    if entity_id is None:
        found.objects[key] = ObjectDefinition(entity, signature, role=Role.NONE)
        return
    found.objects[key] = ObjectDefinition(
        entity,
        signature,
        nature_of(kind.domain, kind.device_class),
        kind.device_class,
        area_of(hass, entity_id),
        role=role(hass, entry, entity, entity_id, kind),
    )


async def _async_add_watched(hass: HomeAssistant, entry: ConfigEntry, found: Definitions) -> None:
    """Add the sensors that no definition names, and the visiting hours."""
    named = {source.entity_id for source in found.sources.values()}
    unnamed = (key for key in watched_sensors(hass, entry, named) if key not in found.objects)
    async for key in _paced(unnamed):
        _add_source(hass, entry, found, key, key)
        found.objects[key] = replace(found.objects[key], context=True)
    if visits := entry.options.get(CONF_VISITING_HOURS):
        if visits not in found.objects:
            _add_source(hass, entry, found, visits, visits)
        found.objects[visits] = replace(
            found.objects[visits], nature=Nature.CIRCUMSTANCE, role=Role.VISITS
        )


def _add_people(hass: HomeAssistant, entry: ConfigEntry, found: Definitions) -> None:
    """Add an object for each person's being at home, and in each area that an activity uses."""
    used = (key for activity in found.activities.values() for key in activity.all_objects)
    areas = sorted({area for key in used if (area := found.objects[key].area)})
    for person, tracker in people(hass, entry).items():
        placed = ObjectDefinition(person, nature=Nature.CIRCUMSTANCE, person=person, role=Role.NONE)
        found.objects[person] = replace(placed, context=person not in found.objects)
        found.sources[person] = read_source(hass, person)
        for area in areas if tracker else ():
            key, rule = f"{person} in {area}", StateRule(names_of_area(hass, area))
            found.objects[key] = replace(placed, source=tracker or "", area=area, context=True)
            found.sources[key] = read_source(hass, tracker or "", rule)


async def async_current_definitions(hass: HomeAssistant, entry: ConfigEntry) -> Definitions:
    """Note in the entry what its entities now are, and return its definitions."""
    _async_pin_units(hass, entry)
    async_note_entities(hass, entry, _referenced_ids(hass, entry))
    return await async_read_definitions(hass, entry)


@callback
def _async_pin_units(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Give limits that were stored with no unit the one that their entity has now."""
    for subentry in subentries(entry, SubentryType.OBJECT):
        data = subentry.data
        if (rule := stored_rule(data)) and rule.READS_UNITS and rule.unit is None:
            entity_id = entity_id_of(hass, data[CONF_ENTITY])
            if entity_id and (unit := kind_of(hass, entity_id)[2]):
                pinned = data | {CONF_UNIT: unit}
                hass.config_entries.async_update_subentry(entry, subentry, data=pinned)


def _referenced_ids(hass: HomeAssistant, entry: ConfigEntry) -> Iterator[str]:
    """Yield the id of everything that the entry's definitions and options refer to."""
    for option in CONF_RESIDENTS, CONF_EXITS, CONF_IGNORED, CONF_NOTIFY, CONF_NIGHT_DOORS:
        yield from entry.options.get(option, ())
    single = CONF_VISITING_HOURS, CONF_SATELLITE, CONF_SPEAKER, CONF_VOICE
    yield from filter(None, map(entry.options.get, single))
    for pair in entry.options.get(CONF_ROOM_TRACKERS, {}).items():
        yield from pair
    for activity in _as_stored(hass, entry.subentries):
        yield from activity.inputs + activity.only_while
    for subentry in entry.subentries.values():
        if CONF_ENTITY in subentry.data:
            yield subentry.data[CONF_ENTITY]


def _as_stored(hass: HomeAssistant, parts: Mapping[str, ConfigSubentry]) -> Iterator[Activity]:
    forms = {key: s.data for key, s in parts.items() if s.subentry_type == SubentryType.ACTIVITY}
    for key, data in forms.items():
        # An activity or an object of ours that has been deleted can exclude nothing.
        excluded = [k for k in data.get(CONF_NOT_WHILE, ()) if k in parts or is_entity(hass, k)]
        yield Activity.from_form(key, {**data, CONF_NOT_WHILE: excluded}, forms)


def read_reader(data: Mapping[str, Any]) -> ReaderSettings:
    """Return the reader that a subentry's data defines."""
    optional = {"power_dbm": CONF_POWER, "mode": CONF_MODE, "session": CONF_SESSION}
    given = {name: data[key] for name, key in optional.items() if key in data}
    antennas = tuple(data.get(CONF_ANTENNAS, ()))
    return ReaderSettings(data[CONF_HOST], data[CONF_PORT], antennas, **given)


def subentries(entry: ConfigEntry, kind: SubentryType) -> list[ConfigSubentry]:
    """Return the entry's subentries of one kind."""
    return [subentry for subentry in entry.subentries.values() if subentry.subentry_type == kind]


def entities_behind(hass: HomeAssistant, entry: ConfigEntry, objects: Iterable[str]) -> list[str]:
    """Return the entity that each object reads, or a tagged one's own sensor, where it exists."""
    own = entry.subentries
    keys = (own[key].data.get(CONF_ENTITY, key) if key in own else key for key in objects)
    return [entity_id for key in keys if (entity_id := entity_id_of(hass, key))]


def name_of(hass: HomeAssistant, entry: ConfigEntry, key: str) -> str:
    """Return what the user calls an activity, an object or a reader."""
    if subentry := entry.subentries.get(key):
        return subentry.title
    entity_id = entity_id_of(hass, key)
    state = hass.states.get(entity_id) if entity_id else None
    return state.name if state else entity_id or last_known_name(hass, key)
