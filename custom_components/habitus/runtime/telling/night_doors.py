"""Watch the doors that stay shut at night."""

from collections.abc import Callable
from datetime import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ...config.references import entity_id_of
from ...const import CONF_NIGHT_DOORS, DEFAULT_NIGHT


@callback
def async_watch_night_doors(
    hass: HomeAssistant, entry: ConfigEntry, on_opened: Callable[[str], None]
) -> CALLBACK_TYPE:
    """Call `on_opened` with a door's stored id. One that comes back from an outage is not."""
    chosen: list[str] = entry.options.get(CONF_NIGHT_DOORS, [])
    doors: dict[str, str] = {}
    tracking: list[CALLBACK_TYPE] = []

    @callback
    def changed(event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if old and new and (old.state, new.state) == (STATE_OFF, STATE_ON) and _is_night(entry):
            on_opened(doors[new.entity_id])

    @callback
    def track(_event: object = None) -> None:
        found = {entity_id: key for key in chosen if (entity_id := entity_id_of(hass, key))}
        if found != doors:
            while tracking:
                tracking.pop()()
            doors.clear()
            doors.update(found)
            tracking.append(async_track_state_change_event(hass, list(doors), changed))

    track()
    stop_following = hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, track)

    @callback
    def stop() -> None:
        stop_following()
        while tracking:
            tracking.pop()()

    return stop


def _is_night(entry: ConfigEntry) -> bool:
    dusk, dawn = (time.fromisoformat(entry.options.get(*field)) for field in DEFAULT_NIGHT.items())
    now = dt_util.now().time()
    return dusk <= now < dawn if dusk < dawn else not dawn <= now < dusk
