"""Read the user's subentries as the core's definitions."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import CONF_HOST, CONF_MODE, CONF_PORT
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.ulid import ulid_now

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
from ..core.care.roles import LeftOut, as_role, beyond_the_limit, only_conditions
from ..core.model import Nature, ObjectDefinition, Role
from ..core.sources.companions import Companion
from ..core.sources.crosscheck import RoomCheck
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
    entity_name,
    is_entity,
    last_known_name,
    object_id_of,
    sensor_of,
)
from .sources import Source, kind_of, read_source
from .watched import Survey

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
    # By entity ID, why each sensor that looks like a sign of life is not counted.
    left_out: dict[str, LeftOut] = field(default_factory=dict)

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
    found, survey = Definitions(), Survey(hass, entry)
    await survey.async_read_manifests()
    # The form asks for a rule where a draft's new entity has no sure one.
    saved = set(_referenced_ids(hass, entry)) if drafts else None

    def add_source(key: str, entity: str, rule: Rule | None = None) -> None:
        _add_source(hass, found, key, entity, rule, is_saved=saved is None or entity in saved)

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
            found.objects[key] = _tagged_object(hass, survey, key, kind)
        else:
            add_source(key, data[CONF_ENTITY], stored_rule(data))
    inputs = (key for activity in found.activities.values() for key in activity.inputs)
    async for key in _paced(key for key in inputs if key not in found.objects):
        add_source(key, key)
    await _async_give_roles(survey, found)
    if found.activities:
        _add_people(hass, entry, found)
    await _async_add_watched(hass, entry, survey, found)
    _add_visiting_hours(hass, entry, found)
    if len(found.objects) > READ_AT_ONCE:
        # What the caller does with so many takes long enough by itself.
        await asyncio.sleep(0)
    return found


async def _paced[T](items: Iterable[T]) -> AsyncIterator[T]:
    for count, item in enumerate(items, 1):
        yield item
        if count % READ_AT_ONCE == 0:
            await asyncio.sleep(0)


def _tagged_object(
    hass: HomeAssistant, survey: Survey, key: str, kind: ObjectKind
) -> ObjectDefinition:
    is_covered = kind is ObjectKind.COVERED
    return ObjectDefinition(
        key,
        nature=Nature.OCCUPIED if is_covered else Nature.ORDINARY,
        area=area_of(hass, sensor_of(hass, key, IN_USE) or ""),
        role=as_role(survey.choice(key) or (Role.REST if is_covered else Role.SIGN)),
    )


def _add_source(
    hass: HomeAssistant,
    found: Definitions,
    key: str,
    entity: str,
    rule: Rule | None = None,
    *,
    is_saved: bool = True,
) -> None:
    """Add an entity as an object that has no role yet."""
    source = found.sources[key] = read_source(hass, entity, rule, is_saved=is_saved)
    entity_id, kind, signature = source.entity_id, source.kind, rule.signature if rule else ""
    found.objects[key] = ObjectDefinition(
        entity,
        signature,
        nature_of(kind.domain, kind.device_class),
        kind.device_class,
        area_of(hass, entity_id or ""),
        role=Role.NONE,
        deleted=entity_id is None,
    )


async def _async_give_roles(survey: Survey, found: Definitions) -> None:
    """Give their roles to the entities that the definitions name."""
    conditions = only_conditions(found.activities.values())
    async for key, source in _paced(found.sources.items()):
        if source.entity_id is None:
            continue
        defined = found.objects[key]
        is_object = key not in conditions
        verdict = survey.choice(key) or survey.assess(
            defined.source, source.entity_id, is_object=is_object
        )
        found.objects[key] = replace(defined, role=as_role(verdict))
        _note_left_out(found, source.entity_id, defined.device_class, verdict)


def _note_left_out(
    found: Definitions, entity_id: str, device_class: str | None, verdict: Role | LeftOut
) -> None:
    if isinstance(verdict, LeftOut) and (device_class or verdict is LeftOut.IGNORED):
        found.left_out[entity_id] = verdict


async def _async_add_watched(
    hass: HomeAssistant, entry: ConfigEntry, survey: Survey, found: Definitions
) -> None:
    """Add the chosen exits and the other sensors that no definition names."""
    named = {source.entity_id for source in found.sources.values()}
    exits = {key: entity_id_of(hass, key) for key in entry.options.get(CONF_EXITS, ())}
    watched = {key: Role.EXIT for key, entity_id in exits.items() if entity_id not in named}
    settled = named | {*exits.values()}
    keys, signs = {}, {}
    async for entity_id in _paced(survey.sensors):
        if entity_id in settled or not survey.is_candidate(entity_id):
            continue
        keys[entity_id] = object_id_of(hass, entity_id)
        verdict = survey.assess(keys[entity_id], entity_id, is_object=False)
        device_class = survey.device_class(entity_id)
        _note_left_out(found, entity_id, device_class, verdict)
        if (role := as_role(verdict)) is not Role.NONE:
            signs[entity_id] = role, device_class
    for entity_id in beyond_the_limit(signs):
        found.left_out[entity_id] = LeftOut.TOO_MANY
        del signs[entity_id]
    watched |= {keys[entity_id]: role for entity_id, (role, _) in signs.items()}
    async for key in _paced(key for key in watched if key not in found.objects):
        _add_source(hass, found, key, key)
        role = watched[key] if found.sources[key].entity_id else Role.NONE
        found.objects[key] = replace(found.objects[key], context=True, role=role)


def _add_visiting_hours(hass: HomeAssistant, entry: ConfigEntry, found: Definitions) -> None:
    if visits := entry.options.get(CONF_VISITING_HOURS):
        if visits not in found.objects:
            _add_source(hass, found, visits, visits)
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
        if tracker:
            _check_by_person(found, entity_id_of(hass, tracker), found.sources[person].entity_id)


def _check_by_person(found: Definitions, tracker: str | None, person: str | None) -> None:
    """Let a person say when they are out, where their room tracker's device does not."""
    for key, source in found.sources.items():
        has_companion = source.companion and source.companion.entity_id
        if source.entity_id == tracker and RoomCheck.suits(source.rule) and not has_companion:
            found.sources[key] = replace(source, companion=Companion(RoomCheck, person))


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


def new_subentry(
    kind: SubentryType, title: str, data: Mapping[str, Any], key: str | None = None
) -> ConfigSubentry:
    """Return a subentry that is not stored yet, with this id or a new one."""
    return ConfigSubentry(
        data=MappingProxyType(dict(data)),
        subentry_id=key or ulid_now(),
        subentry_type=kind.value,
        title=title,
        unique_id=None,
    )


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
    return entity_name(hass, entity_id) if entity_id else last_known_name(hass, key)
