"""Keep the database's files consistent while Home Assistant copies them."""

from homeassistant.core import HomeAssistant

from .runtime.home import loaded_home
from .runtime.storage.home_storage import BACKING_UP


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Save, and from then on only append. A save that fails must not fail the whole backup."""
    await _async_save(hass, backing_up=True)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Do what has waited for the backup."""
    await _async_save(hass, backing_up=False)


async def _async_save(hass: HomeAssistant, *, backing_up: bool) -> None:
    hass.data[BACKING_UP] = backing_up
    if (home := loaded_home(hass)) and home.ready:
        await home.saver.async_save()
