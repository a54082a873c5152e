"""Watch the doors that stay shut at night."""

from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_STATE_CHANGED, STATE_OFF, STATE_ON
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ...config.references import entity_id_of
from ...const import CONF_NIGHT_DOORS, DEFAULT_NIGHT


@callback
def async_watch_night_doors(
    hass: HomeAssistant, entry: ConfigEntry, on_opened: Callable[[str], None]
) -> CALLBACK_TYPE:
    """Call `on_opened` with a door's stored id. One that comes back from an outage is not."""

    @callback
    def is_opening(data: EventStateChangedData) -> bool:
        old, new = data["old_state"], data["new_state"]
        return bool(old and new and old.state == STATE_OFF and new.state == STATE_ON)

    @callback
    def opened(event: Event[EventStateChangedData]) -> None:
        # Looked up each time, since a door's entity ID can change.
        for key in entry.options.get(CONF_NIGHT_DOORS, ()):
            if entity_id_of(hass, key) == event.data["entity_id"] and _is_night(entry):
                on_opened(key)

    return hass.bus.async_listen(EVENT_STATE_CHANGED, opened, is_opening)


def _is_night(entry: ConfigEntry) -> bool:
    dusk, dawn = (cv.time(entry.options.get(*field)) for field in DEFAULT_NIGHT.items())
    now = dt_util.now().time()
    return dusk <= now < dawn if dusk < dawn else not dawn <= now < dusk
