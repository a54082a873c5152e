"""Find the home's sensors that show signs of life, and the facts that decide their roles."""

from collections.abc import Iterator
from functools import cached_property

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import entity_sources
from homeassistant.loader import Integration, async_get_integrations
from homeassistant.util.hass_dict import HassKey

from ..const import CONF_EXITS, CONF_IGNORED, DOMAIN
from ..core.care.roles import (
    CONTACTS,
    DETECTORS,
    SIGN_CLASSES,
    WEIGHING,
    Device,
    Facts,
    LeftOut,
    Meanings,
    Origin,
    Trait,
    assess,
    may_be_watched,
    meanings_in,
)
from ..core.model import Role
from ..core.suggestions.candidates import Signal, signal_of
from .references import area_of

MEANINGS: HassKey[Meanings] = HassKey(f"{DOMAIN}_meanings")
# The origin of each integration's entities.
ORIGINS: HassKey[dict[str, Origin]] = HassKey(f"{DOMAIN}_origins")


_TRAIT_BY_DOMAIN: dict[str, Trait] = {
    Platform.CAMERA: Trait.CAMERA,
    Platform.CLIMATE: Trait.THERMOSTAT,
    Platform.DEVICE_TRACKER: Trait.MOBILE,
    Platform.LAWN_MOWER: Trait.ROBOT,
    Platform.VACUUM: Trait.ROBOT,
    Platform.WATER_HEATER: Trait.THERMOSTAT,
}
# Their devices are browsers, phones and computers, which their entities need not show.
_OF_COMPUTERS = frozenset({"browser_mod", "mobile_app"})
_OF_CARS = frozenset({"mileage", "odometer"})
# A zone of a picture has none of these classes.
_OF_HARDWARE = frozenset(
    {"battery", "humidity", "illuminance", "signal_strength", "tamper", "temperature", "voltage"}
)


async def async_load_vocabulary(hass: HomeAssistant) -> None:
    """Read the words by which a front door and a garden are known."""
    hass.data[MEANINGS] = await hass.async_add_executor_job(meanings_in, hass.config.language)


def is_worth_a_look(hass: HomeAssistant, state: State) -> bool:
    """Return whether a binary sensor that has just appeared may be one to watch."""
    if device_class := state.attributes.get(ATTR_DEVICE_CLASS):
        return device_class in CONTACTS | DETECTORS
    return may_be_watched((state.name,), hass.data[MEANINGS])


class Survey:
    """The home's sensors at one reading of the definitions. Each device is looked at once."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry | None) -> None:
        """Go through the registry, which has those whose integrations are still loading."""
        self._hass, self._options = hass, entry.options if entry else {}
        self._registry, self._meanings = er.async_get(hass), hass.data[MEANINGS]
        self._origins = hass.data.setdefault(ORIGINS, {})
        self._devices: dict[str | None, Device] = {None: Device()}
        self._with_cameras: set[str | None] = set()
        self._cameras: set[str | None] = set()
        self._platforms: set[str] = set()
        self._sensors = set(hass.states.async_entity_ids(Platform.BINARY_SENSOR))
        for entity in self._registry.entities.values():
            domain = entity.domain
            if domain == "camera":
                self._with_cameras.add(entity.config_entry_id)
                self._cameras.add(entity.device_id)
            elif domain == "event":
                self._platforms.add(entity.platform)
            elif domain == "binary_sensor" or (domain == "sensor" and _class(entity) in WEIGHING):
                self._take(entity)

    def _take(self, entity: er.RegistryEntry) -> None:
        self._platforms.add(entity.platform)
        if entity.platform == DOMAIN:
            self._sensors.discard(entity.entity_id)
        elif not entity.disabled:
            self._sensors.add(entity.entity_id)

    @property
    def sensors(self) -> list[str]:
        """The binary sensors and the weighing ones, but for Habitus's own."""
        return sorted(self._sensors)

    async def async_read_manifests(self) -> None:
        """Learn which of the integrations that are new since the last reading are helpers."""
        sources = entity_sources(self._hass)
        unregistered = self._sensors - self._registry.entities.keys()
        self._platforms.update(sources[key]["domain"] for key in unregistered if key in sources)
        if new := self._platforms - self._origins.keys():
            for domain, found in (await async_get_integrations(self._hass, new)).items():
                self._origins[domain] = _origin(found)

    def device_class(self, entity_id: str) -> str | None:
        """Return an entity's class, also before it has a state."""
        if state := self._hass.states.get(entity_id):
            return state.attributes.get(ATTR_DEVICE_CLASS)
        entity = self._registry.async_get(entity_id)
        return _class(entity) if entity else None

    def is_candidate(self, entity_id: str) -> bool:
        """Return, cheaply, whether a sensor that nothing names is worth assessing."""
        device_class = self.device_class(entity_id)
        if device_class is None or device_class in WEIGHING:
            return may_be_watched(self._names(entity_id), self._meanings)
        return device_class in SIGN_CLASSES

    def choice(self, key: str) -> Role | LeftOut | None:
        """Return what the user has said of an object in the settings, if anything."""
        if key in self._options.get(CONF_EXITS, ()):
            return Role.EXIT
        return LeftOut.IGNORED if key in self._options.get(CONF_IGNORED, ()) else None

    def assess(self, key: str, entity_id: str, *, is_object: bool) -> Role | LeftOut:
        """Return the role of an entity, whose id this is, or why it has none."""
        entity, choice = self._registry.async_get(entity_id), self.choice(key)
        area = ar.async_get(self._hass).async_get_area(area_of(self._hass, entity_id) or "")
        facts = Facts(
            entity_id.partition(".")[0],
            self.device_class(entity_id),
            self._names(entity_id),
            area.name if area else "",
            self._device(entity.device_id if entity else None),
            self._origin_of(entity_id, entity),
            is_object=is_object,
            chosen_exit=choice is Role.EXIT,
            ignored=choice is LeftOut.IGNORED,
        )
        return assess(facts, self._meanings)

    def _names(self, entity_id: str) -> tuple[str, ...]:
        object_id = entity_id.partition(".")[2].replace("_", " ")
        if state := self._hass.states.get(entity_id):
            return object_id, state.name
        entity = self._registry.async_get(entity_id)
        return object_id, er.async_get_full_entity_name(self._hass, entity) if entity else ""

    def _origin_of(self, entity_id: str, entity: er.RegistryEntry | None) -> Origin:
        state, source = self._hass.states.get(entity_id), entity_sources(self._hass).get(entity_id)
        is_group = state is not None and isinstance(
            state.attributes.get(ATTR_ENTITY_ID), list | tuple | set
        )
        # Some locks list their door among the diagnostics.
        is_diagnostic = entity and entity.entity_category and _class(entity) != "door"
        if is_group or is_diagnostic:
            return Origin.CALCULATED
        platform = entity.platform if entity else source["domain"] if source else ""
        return self._origins.get(platform, Origin.SENSED)

    def _device(self, device_id: str | None) -> Device:
        if device_id not in self._devices:
            entry = dr.async_get(self._hass).async_get(device_id or "")
            self._devices[device_id] = self._described(entry) if entry else Device()
        return self._devices[device_id]

    def _described(self, device: dr.AnyDeviceEntry) -> Device:
        name = device.name_by_user or device.name or ""
        parts = er.async_entries_for_device(
            self._registry, device.id, include_disabled_entities=True
        )
        traits = set(self._traits(parts))
        if isinstance(device, dr.ChildDeviceEntry):
            whole = self._device(device.parent_device_id)
            return Device(name, whole.model, whole.traits | traits)
        is_hardware = device.connections or any(_class(part) in _OF_HARDWARE for part in parts)
        by_camera = device.via_device_id is not None and device.via_device_id in self._cameras
        if not is_hardware and (by_camera or device.config_entry_id in self._recorders):
            traits.add(Trait.BESIDE_CAMERAS)
        return Device(name, device.model or "", frozenset(traits))

    def _traits(self, parts: list[er.RegistryEntry]) -> Iterator[Trait]:
        domains = {part.domain for part in parts}
        yield from (_TRAIT_BY_DOMAIN[domain] for domain in domains & _TRAIT_BY_DOMAIN.keys())
        for part in parts:
            if part.platform in _OF_COMPUTERS or part.translation_key in _OF_CARS:
                yield Trait.MOBILE
            elif part.domain == Platform.LIGHT and Platform.MEDIA_PLAYER in domains:
                if "screen" in self._meanings(part.original_name or ""):
                    yield Trait.MOBILE
            elif _tells_of_a_programme(part) and Platform.LOCK not in domains:
                yield Trait.MACHINE

    @cached_property
    def _recorders(self) -> set[str]:
        """The config entries that have cameras, and nothing that marks a hub of real sensors."""
        return {
            entry_id
            for entry_id in filter(None, self._with_cameras)
            if not any(
                map(_is_of_a_hub, er.async_entries_for_config_entry(self._registry, entry_id))
            )
        }


def _class(entity: er.RegistryEntry) -> str | None:
    return entity.device_class or entity.original_device_class


def _is_of_a_hub(entity: er.RegistryEntry) -> bool:
    return entity.domain == Platform.LOCK or _class(entity) in CONTACTS


def _tells_of_a_programme(entity: er.RegistryEntry) -> bool:
    device_class, key = _class(entity), entity.translation_key
    if entity.entity_category or not (
        device_class == "running" or (device_class == "enum" and key)
    ):
        return False
    return signal_of(entity.domain, device_class, key) is Signal.OPERATION


def _origin(integration: Integration | Exception) -> Origin:
    if not isinstance(integration, Integration):
        return Origin.SENSED
    kind, iot_class = integration.integration_type, integration.iot_class
    if iot_class == "calculated" or kind == "system":
        return Origin.CALCULATED
    if kind == "helper":
        return Origin.TEMPLATE if iot_class == "local_push" else Origin.THRESHOLD
    # MQTT is a service too, but one to which real sensors push.
    return Origin.SERVICE if kind == "service" and iot_class != "local_push" else Origin.SENSED
