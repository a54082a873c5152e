"""What the commands share."""

from collections.abc import Callable
from typing import Any

from homeassistant.auth.models import User
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.messages import construct_result_message
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.json import json_bytes

from ..actions.common import async_running_home
from ..config.references import entity_id_of
from ..runtime.access import may_read_history, may_read_object
from ..runtime.home import Home

type Json = dict[str, Any]


async def async_readable_home(hass: HomeAssistant, user: User) -> Home:
    """Return the running home, unless the user may not read its history."""
    home = await async_running_home(hass)
    if not may_read_history(hass, home.entry, user):
        raise Unauthorized
    return home


def readable_objects(home: Home, user: User) -> dict[str, Json]:
    """Describe the objects whose entities the user may read, in the order of their activities."""
    hass, definitions = home.hass, home.definitions
    used = (key for activity in definitions.activities.values() for key in activity.all_objects)
    return {
        key: {"id": key, "name": home.name(key), "entity_id": entity_id_of(hass, key)}
        for key in dict.fromkeys((*used, *definitions.objects))
        if may_read_object(hass, user, key)
    }


async def async_answer(
    hass: HomeAssistant, connection: ActiveConnection, msg: Json, build: Callable[[], object]
) -> None:
    """Build and encode a large result off the event loop, and send it."""
    result = await hass.async_add_executor_job(lambda: json_bytes(build()))
    connection.send_message(construct_result_message(msg["id"], result))
