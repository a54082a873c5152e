"""Read the definitions again when the entry or its entities change."""

import asyncio
from collections.abc import Awaitable, Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..config.definitions import Definitions, async_current_definitions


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

    async def _async_read(self) -> None:
        try:
            while self._requested and not self.stopped:
                self._requested = False
                await self._on_read(await async_current_definitions(self._hass, self._entry))
        finally:
            self._idle.set()
