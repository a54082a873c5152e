"""Read the definitions again when the entry or its entities change."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.event import (
    async_call_later,
    async_track_state_added_domain,
    async_track_state_removed_domain,
    async_track_time_interval,
)

from ..config.definitions import Definitions, async_current_definitions
from ..config.people import PERSON_DOMAIN
from ..config.watched import is_worth_a_look
from .renames import async_watch_areas, async_watch_devices, async_watch_entities

# No event tells when a sensor that is not watched changes its name or its device class.
REREAD_INTERVAL = timedelta(days=1)
BURST = timedelta(seconds=5)


class Rereader:
    """One reading follows another. It may take several turns of the loop, so callers wait."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        on_read: Callable[[Definitions], Awaitable[None]],
    ) -> None:
        self._hass, self._entry, self._on_read = hass, entry, on_read
        self._requested = self.stopped = False
        self._idle = asyncio.Event()
        self._idle.set()
        self._watchers: list[CALLBACK_TYPE] = []
        self._cancel_burst: CALLBACK_TYPE = lambda: None

    @callback
    def async_watch(self, definitions: Callable[[], Definitions]) -> None:
        """Read them after whatever may change them, other than an edit."""
        hass, reread = self._hass, self.async_request
        self._watchers = [
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, reread),
            async_watch_entities(hass, definitions, reread),
            async_watch_areas(hass, reread),
            async_watch_devices(hass, self._entry),
            async_track_state_added_domain(hass, PERSON_DOMAIN, reread),
            async_track_state_removed_domain(hass, PERSON_DOMAIN, reread),
            async_track_state_added_domain(hass, Platform.BINARY_SENSOR, self._async_sensor_added),
            async_track_time_interval(hass, reread, REREAD_INTERVAL),
        ]

    @callback
    def async_request(self, _event: object = None) -> None:
        """Read them, once the reading under way has finished."""
        self._requested = True
        if self._idle.is_set():
            self._idle.clear()
            self._entry.async_create_task(self._hass, self._async_read(), "habitus definitions")

    async def async_wait(self) -> None:
        """Return when every request so far has been met."""
        await self._idle.wait()

    @callback
    def async_stop(self) -> None:
        """Begin no more readings."""
        self.stopped = True
        self._cancel_burst()
        while self._watchers:
            self._watchers.pop()()

    @callback
    def _async_sensor_added(self, event: Event[EventStateChangedData]) -> None:
        state = event.data["new_state"]
        if state and is_worth_a_look(self._hass, state):
            # An integration adds its sensors in a burst, after which they are read once.
            self._cancel_burst()
            self._cancel_burst = async_call_later(self._hass, BURST, self.async_request)

    async def _async_read(self) -> None:
        try:
            while self._requested and not self.stopped:
                self._requested = False
                await self._on_read(await async_current_definitions(self._hass, self._entry))
        finally:
            self._idle.set()
