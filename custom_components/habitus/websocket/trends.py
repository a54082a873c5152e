"""Twelve weeks of each habit, and the changes that stand out."""

from datetime import date

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..runtime.queries import async_trends_for
from .common import Json, async_readable_home

_EPOCH = date(1970, 1, 1)


@websocket_command({"type": f"{DOMAIN}/trends"})
@async_response
async def get_trends(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with the figures in seconds and counts, which the panel words."""
    home = await async_readable_home(hass, connection.user)
    found = await async_trends_for(home, connection.user)
    rows = [
        {
            "activities": trend.activities,
            "measure": trend.measure,
            "weeks": trend.weeks,
            "before": trend.before,
            "compared": trend.compared,
            "shift": trend.shift and trend.shift._asdict(),
        }
        for trend in found.trends
    ]
    result = {
        "name": home.entry.options.get(CONF_NAME) or hass.config.location_name,
        "first_day": (found.dates[0] - _EPOCH).days,
        "days": found.kinds,
        "trends": rows,
    }
    connection.send_result(msg["id"], result)
