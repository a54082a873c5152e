"""Translate between entity IDs, which users see and change, and the stable ids that are stored.

An object's id is the subentry ID of a Habitus object, or else the entity's registry ID. Only an
entity that is not in the registry is known by its entity ID. The entry's data notes where each
entity was last found, so one that is registered anew, as after a power cut, keeps its id.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_ENTITIES, Platform
from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import entity_registry as er

from ..const import CONF_TITLES, DOMAIN
from .texts import text

IN_PROGRESS = "in_progress"
IN_USE = "in_use"


def unique_id(owner: str, key: str) -> str:
    """Return the unique ID of one of a subentry's, or the entry's, entities."""
    return f"{owner}_{key}"


def sensor_of(hass: HomeAssistant, subentry_id: str, key: str) -> str | None:
    """Return the entity ID of an activity's IN_PROGRESS or an object's IN_USE sensor."""
    wanted = unique_id(subentry_id, key)
    return er.async_get(hass).async_get_entity_id(Platform.BINARY_SENSOR, DOMAIN, wanted)


def owner_of(hass: HomeAssistant, entity_id: str, key: str) -> str | None:
    """Return the subentry ID of which the entity is the IN_PROGRESS or IN_USE sensor."""
    entity = er.async_get(hass).async_get(entity_id)
    if entity and entity.platform == DOMAIN and entity.translation_key == key:
        return entity.config_subentry_id
    return None


def object_id_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return the object id under which an entity is stored."""
    if subentry_id := owner_of(hass, entity_id, IN_USE):
        return subentry_id
    if (entity := er.async_get(hass).async_get(entity_id)) is None:
        return entity_id
    noted = (key for key, (registry_id, _) in _last_found(hass).items() if registry_id == entity.id)
    return next(noted, entity.id)


def entity_id_of(hass: HomeAssistant, object_id: str) -> str | None:
    """Return the present entity ID of an object id, or None if it has been deleted."""
    if valid_entity_id(object_id):
        return object_id
    if entity := _registered(hass, object_id):
        return entity.entity_id
    return sensor_of(hass, object_id, IN_USE)


@callback
def async_note_entities(hass: HomeAssistant, entry: ConfigEntry, ids: Iterable[str]) -> None:
    """Note where the entities with these ids are and what each object is called, or last was."""
    entities, titles = {}, {}
    last_found, last_titles = _last_found(hass), _noted(hass, CONF_TITLES)
    for key in dict.fromkeys(ids):
        if subentry := entry.subentries.get(key):
            titles[key] = subentry.title
            continue
        if not valid_entity_id(key) and (entity := _registered(hass, key)):
            entities[key] = [entity.id, entity.entity_id]
        elif key in last_found:
            entities[key] = last_found[key]
        state = hass.states.get(entity_id_of(hass, key) or key)
        if title := state.name if state else last_titles.get(key):
            titles[key] = title
    noted = {**entry.data, CONF_ENTITIES: entities, CONF_TITLES: titles}
    hass.config_entries.async_update_entry(entry, data={key: v for key, v in noted.items() if v})


def last_known_name(hass: HomeAssistant, object_id: str) -> str:
    """Return the name that a deleted object had, or failing that its entity ID."""
    if title := _noted(hass, CONF_TITLES).get(object_id):
        return str(title)
    if found := _last_found(hass).get(object_id):
        return found[-1]
    return object_id if valid_entity_id(object_id) else text(hass, "deleted_object")


def entity_name(hass: HomeAssistant, entity_id: str) -> str:
    """Return what users see an entity called, also when it is disabled or gone."""
    if state := hass.states.get(entity_id):
        return state.name
    if title := _noted(hass, CONF_TITLES).get(object_id_of(hass, entity_id)):
        return str(title)
    entity = er.async_get(hass).async_get(entity_id)
    return (entity and er.async_get_full_entity_name(hass, entity)) or entity_id


def _noted(hass: HomeAssistant, what: str) -> Mapping[str, Any]:
    entry = hass.config_entries.async_entry_for_domain_unique_id(DOMAIN, DOMAIN)
    return entry.data.get(what, {}) if entry else {}


def _last_found(hass: HomeAssistant) -> Mapping[str, list[str]]:
    return _noted(hass, CONF_ENTITIES)


def _registered(hass: HomeAssistant, object_id: str) -> er.RegistryEntry | None:
    found = map(er.async_get(hass).async_get, _last_found(hass).get(object_id, [object_id]))
    return next(filter(None, found), None)


def is_entity(hass: HomeAssistant, object_id: str) -> bool:
    """Return whether an id is that of an entity, even a deleted one, and not of a subentry."""
    known = object_id in _last_found(hass) or _registered(hass, object_id)
    return valid_entity_id(object_id) or bool(known)


def area_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the id of the area that an entity or its device is in."""
    entity = er.async_get(hass).async_get(entity_id)
    return er.async_get_effective_area_id(hass, entity) if entity else None


def exists(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether an entity has a state, or may yet get one."""
    return bool(hass.states.get(entity_id) or er.async_get(hass).async_get(entity_id))
