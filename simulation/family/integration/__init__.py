"""An integration that plays the states which `simulation.family.furnishing` has written."""

import asyncio
import time
from collections.abc import Iterable
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance
from homeassistant.helpers.storage import Store

DOMAIN = "family"
# The time that the recorder takes over a commit grows with the square of its states.
COMMITTED_TOGETHER = 200


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Tell the recorder of the past at once, and play the future as it comes."""
    script = await Store[dict[str, Any]](hass, 1, DOMAIN).async_load() or {}
    attributes = {entity["id"]: _register(hass, entry, entity) for entity in script["entities"]}

    async def play(changes: Iterable[tuple[float, str, str]]) -> None:
        for number, (moment, entity_id, state) in enumerate(changes):
            if moment > time.time():
                await asyncio.sleep(moment - time.time())
            hass.states.async_set(entity_id, state, attributes[entity_id], timestamp=moment)
            if number % COMMITTED_TOGETHER == 0:
                get_instance(hass).async_get_commit_future()

    # The task starts eagerly, so the past is told before this returns.
    entry.async_create_background_task(hass, play(script["changes"]), DOMAIN)
    return True


def _register(hass: HomeAssistant, entry: ConfigEntry, entity: dict[str, Any]) -> dict[str, Any]:
    """Add an entity with its device and area, and return the attributes of its states."""
    devices, device = dr.async_get(hass), None
    if name := entity["device"]:
        device = devices.async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={(DOMAIN, name)}, name=name
        )
        if entity["area"]:
            area = ar.async_get(hass).async_get_or_create(entity["area"])
            devices.async_update_device(device.id, area_id=area.id)
    domain, key = split_entity_id(entity["id"])
    er.async_get(hass).async_get_or_create(
        domain,
        DOMAIN,
        key,
        suggested_object_id=key,
        config_entry=entry,
        device_id=device.id if device else None,
        entity_category=entity["category"] and EntityCategory(entity["category"]),
        has_entity_name=True,
        original_device_class=entity["device_class"],
        original_name=entity["name"] or None,
        translation_key=entity["translation_key"],
    )
    return {"friendly_name": f"{name} {entity['name']}".strip(), **entity["attributes"]}
