"""The texts that Habitus words itself, where Home Assistant has no way to translate them."""

from datetime import datetime

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_cached_translations, async_get_translations
from homeassistant.util import dt as dt_util

from ..const import DOMAIN


async def async_load_texts(hass: HomeAssistant) -> None:
    """Load them for a flow that may run before Habitus is set up, which otherwise loads them."""
    await async_get_translations(hass, hass.config.language, "common", [DOMAIN])


def local_time(moment: float) -> str:
    """Return a time as automations and files get it."""
    return datetime.fromtimestamp(moment, dt_util.get_default_time_zone()).isoformat()


def text(hass: HomeAssistant, key: str, /, **placeholders: object) -> str:
    """Return a `common` translation in the home's language, or else in English."""
    path = f"component.{DOMAIN}.common.{key}"
    shown = {
        name: decimal(hass, str(value)) if isinstance(value, float) else value
        for name, value in placeholders.items()
    }
    # Just after a change of language, the new one is not loaded yet.
    for language in (hass.config.language, "en"):
        if found := async_get_cached_translations(hass, language, "common", DOMAIN).get(path):
            return found.format(**shown)
    return key


def decimal(hass: HomeAssistant, number: str) -> str:
    """Return a written number with the decimal mark of the home's language."""
    return number.replace(".", text(hass, "decimal_mark"))
