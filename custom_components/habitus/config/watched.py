"""Find the home's motion and door sensors, which show where people are with nothing defined."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.util.hass_dict import HassKey

from ..const import CONF_EXITS, CONF_IGNORED, DOMAIN
from ..core.care.signs import role_of
from ..core.model import Role
from ..core.sources.rule import EntityKind
from ..core.suggestions.vocabulary import Vocabulary
from .references import area_of, entity_id_of, object_id_of
from .sources import kind_of

MOST_WATCHED = 100
MEANINGS: HassKey[Callable[[str], set[str]]] = HassKey(f"{DOMAIN}_meanings")

OF_PLACES = frozenset({"door", "motion", "occupancy"})
# The sensors of such a device are a camera's, a car's, a phone's or a robot's.
_NOT_OF_THE_HOUSE = frozenset(
    {Platform.CAMERA, Platform.DEVICE_TRACKER, Platform.LAWN_MOWER, Platform.VACUUM}
)


async def async_load_vocabulary(hass: HomeAssistant) -> None:
    """Read the words by which a front door and a garden are known."""
    vocabulary = await hass.async_add_executor_job(Vocabulary, hass.config.language)
    # Each reading of the definitions asks about the same names again, in the event loop.
    meanings: Callable[[str], set[str]] = lru_cache(maxsize=2048)(vocabulary.meanings)
    hass.data[MEANINGS] = meanings


def watched_sensors(
    hass: HomeAssistant, entry: ConfigEntry, named: set[str | None]
) -> Iterator[str]:
    """Yield the ids of the chosen exits and the indoor sensors, but for the `named` entities."""
    ignored = entry.options.get(CONF_IGNORED, ())
    yield from (
        key for key in entry.options.get(CONF_EXITS, ()) if entity_id_of(hass, key) not in named
    )
    found = (object_id_of(hass, entity_id) for entity_id in _indoor_sensors(hass, named))
    yield from islice((key for key in found if key not in ignored), MOST_WATCHED)


def role(
    hass: HomeAssistant, entry: ConfigEntry, key: str, entity_id: str, kind: EntityKind
) -> Role:
    """Return what an entity, whose id this is, shows of life."""
    if key in entry.options.get(CONF_EXITS, ()):
        return Role.EXIT
    domain, device_class = kind[:2]
    found = role_of(domain, device_class)
    if found is Role.NONE or key in entry.options.get(CONF_IGNORED, ()):
        return Role.NONE
    is_contact = device_class in (None, "door", "opening")
    if is_contact and _meanings(hass, entity_id) & {"front_door", "back_door"}:
        return Role.EXIT
    return Role.NONE if _is_outdoors(hass, entity_id, device_class) else found


def _indoor_sensors(hass: HomeAssistant, named: set[str | None]) -> Iterator[str]:
    registry = er.async_get(hass)
    # The registry has those whose integrations are still loading.
    registered = (e for e in registry.entities.values() if e.domain == Platform.BINARY_SENSOR)
    enabled = {entity.entity_id for entity in registered if not entity.disabled}
    enabled.update(hass.states.async_entity_ids(Platform.BINARY_SENSOR))
    for entity_id in sorted(enabled - named):
        if (device_class := kind_of(hass, entity_id).device_class) not in OF_PLACES:
            continue
        entity, state = registry.async_get(entity_id), hass.states.get(entity_id)
        is_group = state is not None and ATTR_ENTITY_ID in state.attributes
        is_foreign = entity is not None and _is_of_something_else(registry, entity)
        if not (is_group or is_foreign or _is_outdoors(hass, entity_id, device_class)):
            yield entity_id


def _is_of_something_else(registry: er.EntityRegistry, entity: er.RegistryEntry) -> bool:
    others = er.async_entries_for_device(registry, entity.device_id) if entity.device_id else ()
    return entity.entity_category is not None or any(o.domain in _NOT_OF_THE_HOUSE for o in others)


def _is_outdoors(hass: HomeAssistant, entity_id: str, device_class: str | None) -> bool:
    """Return whether it sees what is outside. A door to the garden is still opened from within."""
    if device_class not in ("motion", "occupancy"):
        return False
    area = ar.async_get(hass).async_get_area(area_of(hass, entity_id) or "")
    in_area = hass.data[MEANINGS](area.name) if area else set()
    return "outdoors" in in_area | _meanings(hass, entity_id)


def _meanings(hass: HomeAssistant, entity_id: str) -> set[str]:
    meanings, state = hass.data[MEANINGS], hass.states.get(entity_id)
    of_id = meanings(entity_id.partition(".")[2].replace("_", " "))
    return of_id | meanings(state.name) if state else of_id
