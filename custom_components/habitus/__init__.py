"""Habitus tells a home what its people are doing, and what they will do next."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.typing import ConfigType

from . import frontend
from .actions import async_register_actions
from .config.watched import async_load_vocabulary
from .const import DOMAIN
from .runtime.assist.triggers import SentenceTriggers
from .runtime.health import async_clear_issues
from .runtime.home import HabitusConfigEntry, Home
from .runtime.recorder.erasure import async_erase_entities
from .runtime.storage.home_storage import Storage, async_remove_all
from .runtime.telling.reporter import Reporter

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)

PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.SENSOR,
    Platform.SWITCH,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists with or without a home."""
    async_register_actions(hass)
    await frontend.async_register(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: HabitusConfigEntry) -> bool:
    """Set up the home. Its history is loaded afterwards, in the background."""
    storage = Storage(hass)
    # This also runs if the set-up fails.
    entry.async_on_unload(storage.async_close)
    await storage.async_open()
    await async_load_vocabulary(hass)
    entry.runtime_data = home = Home(hass, entry, storage)
    home.teller.checks.append(Reporter(home).async_check)
    await home.async_read_definitions()
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await frontend.async_show_panel(hass)
    SentenceTriggers(home).async_start()
    home.async_start()
    return True


async def async_unload_entry(hass: HomeAssistant, entry: HabitusConfigEntry) -> bool:
    """Save and stop the home."""
    entry.runtime_data.closing = True
    if unloaded := await hass.config_entries.async_unload_platforms(entry, PLATFORMS):
        await entry.runtime_data.async_stop()
        # Through a reload it stays, or whoever has it open would be sent away.
        if entry.disabled_by:
            frontend.async_hide_panel(hass)
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: HabitusConfigEntry) -> None:
    """Erase the home's data. An ignored reader's entry has none."""
    if entry.unique_id == DOMAIN:
        await async_remove_all(hass)
        async_clear_issues(hass)
        frontend.async_hide_panel(hass)
        entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
        # Not at once: the entities are removed next, which the recorder records too.
        erasure = async_erase_entities(hass, [entity.entity_id for entity in entities])
        hass.async_create_task(erasure, eager_start=False)
