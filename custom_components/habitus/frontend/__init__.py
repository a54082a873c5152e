"""Serve the panel and the card, so that neither needs a dashboard resource."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from .. import websocket
from ..const import DOMAIN

BUNDLE = Path(__file__).with_name("habitus.js")
BUNDLE_URL: HassKey[str] = HassKey(f"{DOMAIN}_bundle_url")


async def async_register(hass: HomeAssistant) -> None:
    """Serve the bundle, load the card on every page and answer their commands."""
    # Browsers cache the bundle for good, so its address changes with its content.
    digest = sha256(await hass.async_add_executor_job(BUNDLE.read_bytes)).hexdigest()
    url = hass.data[BUNDLE_URL] = f"/{DOMAIN}_static/{digest[:12]}/{BUNDLE.name}"
    await hass.http.async_register_static_paths([StaticPathConfig(url, str(BUNDLE))])
    frontend.add_extra_js_url(hass, url)
    websocket.async_register(hass)


async def async_show_panel(hass: HomeAssistant) -> None:
    """Put the panel in the sidebar."""
    if not frontend.async_panel_exists(hass, DOMAIN):
        await panel_custom.async_register_panel(
            hass,
            frontend_url_path=DOMAIN,
            webcomponent_name="habitus-panel",
            sidebar_title="Habitus",
            sidebar_icon="mdi:chart-timeline",
            module_url=hass.data[BUNDLE_URL],
        )


@callback
def async_hide_panel(hass: HomeAssistant) -> None:
    """Take the panel out of the sidebar."""
    frontend.async_remove_panel(hass, DOMAIN, warn_if_unknown=False)
