"""Follow the names, areas and entity IDs that the user changes in Home Assistant's registries."""

from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..config.definitions import Definitions
from ..config.validation import name_problem
from ..const import DOMAIN, SubentryType
from .signals import async_update_panel


@callback
def async_watch_entities(
    hass: HomeAssistant, definitions: Callable[[], Definitions], on_source: Callable[[], None]
) -> CALLBACK_TYPE:
    """Call `on_source` when a source changes, or an entity may have taken a lost one's place."""

    @callback
    def changed(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data, watched = event.data, {s.entity_id for s in definitions().sources.values()}
        has_new_id = data["action"] == "create" or "old_entity_id" in data
        if watched & {data["entity_id"], data.get("old_entity_id", "")} or (
            has_new_id and None in watched
        ):
            on_source()
        # The panel shows names, and gives the actions entity IDs.
        if data["action"] == "update":
            async_update_panel(hass)

    return hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, changed)


@callback
def async_watch_areas(hass: HomeAssistant, on_change: Callable[[object], None]) -> CALLBACK_TYPE:
    """Call `on_change` when a device is moved, or an area is renamed."""

    @callback
    def is_move(data: dr.EventDeviceRegistryUpdatedData) -> bool:
        return data["action"] == "update" and "area_id" in data["changes"]

    moves = hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, on_change, is_move)
    renames = hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, on_change)

    @callback
    def stop() -> None:
        moves()
        renames()

    return stop


@callback
def async_watch_devices(hass: HomeAssistant, entry: ConfigEntry) -> CALLBACK_TYPE:
    """Give an activity, object or reader the name that the user gives its device."""

    @callback
    def is_rename(data: dr.EventDeviceRegistryUpdatedData) -> bool:
        return data["action"] == "update" and "name_by_user" in data["changes"]

    @callback
    def renamed(event: Event[dr.EventDeviceRegistryUpdatedData]) -> None:
        async_update_panel(hass)
        device = dr.async_get(hass).async_get(event.data["device_id"])
        if device is None or not (name := (device.name_by_user or "").strip()):
            return
        for key in (key for domain, key in device.identifiers if domain == DOMAIN):
            subentry = entry.subentries.get(key)
            if subentry and not name_problem(
                entry, SubentryType(subentry.subentry_type), name, key
            ):
                hass.config_entries.async_update_subentry(entry, subentry, title=name)

    return hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, renamed, is_rename)
