"""The people whom Home Assistant knows, and what tells where they are."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ..const import CONF_RESIDENTS, CONF_ROOM_TRACKERS
from ..core.model import Episode
from ..core.sources.companions import ROOM_SENSORS
from .references import entity_id_of, exists, object_id_of

PERSON_DOMAIN = "person"
ATTR_DEVICE_TRACKERS = "device_trackers"


def chosen_residents(hass: HomeAssistant, entry: ConfigEntry) -> list[str]:
    """Return the entity IDs of those whom the user has named as living here."""
    keys = entry.options.get(CONF_RESIDENTS, ())
    return [found for key in keys if (found := entity_id_of(hass, key))]


def people(hass: HomeAssistant, entry: ConfigEntry) -> dict[str, str | None]:
    """Return the id of everyone who may be at home, each with that of their room tracker."""
    devices = {
        state.entity_id: state.attributes.get(ATTR_DEVICE_TRACKERS) or []
        for state in hass.states.async_all(PERSON_DOMAIN)
    }
    # A resident may be only a phone.
    for resident in chosen_residents(hass, entry):
        if exists(hass, resident) and not any(resident in own for own in devices.values()):
            devices.setdefault(resident, [resident])
    chosen, found = entry.options.get(CONF_ROOM_TRACKERS, {}), {}
    for entity_id in sorted(devices):
        person = object_id_of(hass, entity_id)
        found[person] = chosen.get(person) or _room_sensor(hass, devices[entity_id])
    return found


def _room_sensor(hass: HomeAssistant, device_trackers: list[str]) -> str | None:
    registry = er.async_get(hass)
    for tracker in filter(None, map(registry.async_get, device_trackers)):
        for entity in er.async_entries_for_device(registry, tracker.device_id or ""):
            called = entity.translation_key or (entity.original_name or "").casefold()
            if entity.domain == Platform.SENSOR and called in ROOM_SENSORS:
                return object_id_of(hass, entity.entity_id)
    return None


def names_of_area(hass: HomeAssistant, area_id: str) -> frozenset[str]:
    """Return the states by which a room tracker may say that someone is in an area."""
    area = ar.async_get(hass).async_get_area(area_id)
    names = (area_id, area.name, *area.aliases) if area else (area_id,)
    return frozenset(form for name in names for form in (name, name.lower(), slugify(name)))


def person_of(hass: HomeAssistant, episode: Episode) -> str | None:
    """Return the entity ID of whoever an episode was, unless they have been deleted."""
    entity_id = episode.person and entity_id_of(hass, episode.person)
    return entity_id if entity_id and exists(hass, entity_id) else None
