"""How the readers hear the tags now."""

import probatio
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.core import HomeAssistant

from ..config.references import entity_id_of
from ..const import DOMAIN
from ..core.sources.rfid import TagSignal
from ..runtime.home import Home
from .common import Json, async_readable_home

# The traces are read in the event loop, where the detector lives, so a page is small.
MOST_OBJECTS = 12
MOST_POINTS = 250


@websocket_command(
    {
        "type": f"{DOMAIN}/signals",
        probatio.Optional("search", default=""): probatio.All(str, probatio.Length(max=100)),
        probatio.Optional("offset", default=0): probatio.All(int, probatio.Range(min=0)),
        probatio.Optional("limit", default=MOST_OBJECTS): probatio.All(
            int, probatio.Range(1, MOST_OBJECTS)
        ),
    }
)
@async_response
async def get_signals(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with the readers, and one page of the tagged objects whose names match."""
    home, search = await async_readable_home(hass, connection.user), msg["search"].casefold()
    named = sorted((home.name(key).casefold(), key) for key in home.definitions.tagged)
    found = [key for name, key in named if search in name]
    signals = {
        "readers": [_reader(home, key) for key in home.definitions.readers],
        "total": len(found),
        "objects": [_object(home, key) for key in found[msg["offset"] :][: msg["limit"]]],
    }
    connection.send_result(msg["id"], signals)


def _reader(home: Home, key: str) -> Json:
    status = home.station.status(key)
    return {
        "name": home.name(key),
        "connected": status.connected,
        "reports_phase": status.reports_phase,
        "unplugged": status.unplugged,
    }


def _object(home: Home, key: str) -> Json:
    return {
        "id": key,
        "name": home.name(key),
        "entity_id": entity_id_of(home.hass, key),
        "usage": home.station.usage(key),
        "tags": [_tag(signal) for signal in home.station.signal(key)],
    }


def _tag(signal: TagSignal) -> Json:
    return {
        "epc": signal.epc,
        "state": signal.state,
        "read_rate": signal.read_rate,
        "rssi": signal.rssi,
        "quality": signal.quality,
        "trace": signal.trace[:: len(signal.trace) // MOST_POINTS + 1],
    }
