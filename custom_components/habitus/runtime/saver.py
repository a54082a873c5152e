"""Decide when the home is written, and when its old days go."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_time_change, async_track_time_interval

from ..const import CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS
from ..core.changes import (
    Cleared,
    DoorOpened,
    Ended,
    Raised,
    Reminded,
    SaveDue,
    SensorsQuiet,
    Started,
    Unmonitored,
)
from .driver import Driver
from .feed import Feed
from .storage.home_storage import Storage

# A kill loses no more than this, and the recorder gives that back.
JOURNAL_INTERVAL = timedelta(minutes=5)
SAVE_INTERVAL = timedelta(minutes=30)
# After midnight's training, and before Home Assistant purges its recorder and makes its backup.
UPKEEP_TIME = (3, 30, 0)

# These go into the journal at once, so that none is told again after a kill.
_TOLD_ONCE = {Started, Ended, Unmonitored, Raised, Reminded, Cleared, DoorOpened, SensorsQuiet}


class Saver:
    """Runs from when the engine has caught up with the present."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, storage: Storage, driver: Driver, feed: Feed
    ) -> None:
        self._hass, self._entry, self._storage = hass, entry, storage
        self._driver, self._feed = driver, feed
        self._timers: list[CALLBACK_TYPE] = []
        self._is_due = False

    @callback
    def async_start(self) -> None:
        """Start the timers."""
        self._timers = [
            async_track_time_interval(self._hass, self._async_write_journal, JOURNAL_INTERVAL),
            async_track_time_interval(self._hass, self._async_save_if_behind, SAVE_INTERVAL),
            async_track_time_change(self._hass, self.async_upkeep, *UPKEEP_TIME),
        ]

    @callback
    def async_stop(self) -> None:
        """Write no more, unless asked."""
        while self._timers:
            self._timers.pop()()

    @callback
    def async_follow(self, kinds: Collection[type]) -> None:
        """Write what some kinds of change call for."""
        if not _TOLD_ONCE.isdisjoint(kinds):
            self._storage.async_write_journal()
        if SaveDue in kinds and not self._is_due:
            self._is_due = True
            self._entry.async_create_task(
                self._hass, self._async_save_if_behind(), eager_start=False
            )

    async def async_save(self, *, copy: bool = False, scrub: bool = False) -> bool:
        """Write what has changed, and return whether it is on disk."""
        self._is_due, feed = False, self._feed
        self._storage.documents |= {"station": feed.station.save(), "meters": feed.meters.save()}
        return await self._storage.async_save(copy=copy, scrub=scrub)

    async def async_upkeep(self, _now: object = None) -> None:
        """Erase the days past the retention limit, check the file and update its copy."""
        if self._timers:
            with self._driver.now():
                self._driver.engine.retain(
                    self._entry.options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS)
                )
            if await self.async_save(copy=True):
                # Storage has raised a repair if it cannot read, and the days can wait.
                with suppress(HomeAssistantError):
                    await self._storage.async_unload_spare()

    @callback
    def _async_write_journal(self, _now: object) -> None:
        self._driver.async_advance()
        self._storage.async_write_journal()

    async def _async_save_if_behind(self, _now: object = None) -> None:
        if self._timers and (self._is_due or self._storage.is_behind):
            await self.async_save()
