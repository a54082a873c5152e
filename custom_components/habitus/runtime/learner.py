"""Back-fill and train in the background."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_call_later
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..core.learning.training import TrainingInput, TrainingResult, train
from ..core.model import HOUR, Fault
from .driver import Driver
from .feed import Feed
from .health import TRAINING_FAILED, async_set_issue
from .recorder.reading import async_learned_meter, async_recorded_past, recorded_sources
from .signals import async_update_panel
from .storage.home_storage import Storage

_LOGGER = logging.getLogger(__name__)

# The training under way. It outlives a reload, so that the next one can wait for it.
TRAINING: HassKey[asyncio.Future[TrainingResult]] = HassKey(f"{DOMAIN}_training")

RETRY_AFTER = HOUR
# A home that was short of memory once has nothing for the user to repair.
FAILURES_TO_REPORT = 3


def _train_apart(given: TrainingInput) -> TrainingResult:
    """Train in a thread that then ends, so that the next training takes over its heap.

    glibc keeps freed memory for each thread, so in time every one of the pool's would hold as much.
    """
    with ThreadPoolExecutor(1, f"{DOMAIN}_training") as apart:
        return apart.submit(train, given).result()


class Learner:
    """Runs one round of learning at a time, until none is due."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        driver: Driver,
        feed: Feed,
        storage: Storage,
    ) -> None:
        # From 0 to 1 while back-filling, and otherwise None.
        self.progress: float | None = None
        self._hass, self._entry, self._driver = hass, entry, driver
        self._engine, self._feed, self._meters = driver.engine, feed, feed.meters
        self._storage = storage
        self._task: asyncio.Task[None] | None = None
        self._retry_job = HassJob(self.async_request, "habitus retry", cancel_on_shutdown=True)
        self._cancel_retry: CALLBACK_TYPE | None = None
        self._requested = False
        self._failures = 0

    @callback
    def async_request(self, _now: object = None) -> None:
        """Do whatever is due, once the round under way has finished."""
        self._requested = True
        if self._task is None or self._task.done():
            self._task = self._entry.async_create_background_task(
                self._hass, self._async_learn(), "habitus learning", eager_start=False
            )

    async def async_wait(self) -> None:
        """Return when nothing is being learned."""
        while self._task and not self._task.done():
            await asyncio.wait([self._task])

    @callback
    def async_cancel(self) -> None:
        """Abandon the round under way. It stays due."""
        self._async_cancel_retry()
        self._engine.abandon_training()
        if self._task:
            self._task.cancel()
            self._task = None

    async def async_wait_for_thread(self) -> None:
        """Return when an abandoned training has ended, since nothing can interrupt its thread."""
        while thread := self._hass.data.get(TRAINING):
            await asyncio.wait([thread])

    async def async_load_days(self) -> bool:
        """Give the engine the days that it needs, and return whether it has them all."""
        unloaded, failed = self._engine.history.unloaded, True
        with suppress(HomeAssistantError):
            await self._storage.async_load_needed()
            failed = False
        with self._driver.now():
            if self._engine.history.unloaded != unloaded:
                self._engine.finish_loading()
            self._engine.report(Fault.STORAGE_UNREADABLE, present=failed)
        return not failed

    async def _async_learn(self) -> None:
        self._async_cancel_retry()
        has_days = True
        try:
            while self._requested:
                self._requested = False
                # Days that are missing would be learned as days on which nothing happened.
                if not (has_days := await self.async_load_days()):
                    break
                await self._async_prime()
                await self._async_backfill()
                if self._engine.training_due:
                    await self._async_train()
        finally:
            self._async_show_progress(None)
        if self._engine.wanted or self._engine.training_due or not has_days:
            self._cancel_retry = async_call_later(self._hass, RETRY_AFTER, self._retry_job)

    async def _async_prime(self) -> None:
        """Calibrate each new meter on the recorder's past. The history stays as it is."""
        for key, one in list(self._meters.by_object.items()):
            if not one.primed:
                try:
                    snapshot = self._engine.snapshot()
                    past = await async_learned_meter(self._hass, snapshot, one.source, one.rule)
                except Exception:
                    _LOGGER.exception("Cannot read past readings from the recorder")
                    return
                self._meters.async_prime(key, one, past)

    async def _async_backfill(self) -> None:
        hass, engine, all_wanted = self._hass, self._engine, self._engine.wanted
        sources = recorded_sources(hass, self._feed.definitions)
        for done, wanted in enumerate(all_wanted):
            # The last step is the training that follows.
            self._async_show_progress(done / (len(all_wanted) + 1))
            try:
                source, one = sources[wanted.object], self._meters.by_object.get(wanted.object)
                meter = one.meter if one and one.primed else None
                past = await async_recorded_past(hass, engine.snapshot(), wanted, source, meter)
            except Exception:
                _LOGGER.exception("Cannot read past use from the recorder")
                return
            with self._driver.now():
                engine.backfill(past)

    async def _async_train(self) -> None:
        hass, engine = self._hass, self._engine
        await self.async_wait_for_thread()
        try:
            hass.data[TRAINING] = thread = hass.async_add_executor_job(
                _train_apart, engine.begin_training()
            )
            thread.add_done_callback(lambda _: hass.data.pop(TRAINING))
            result = await asyncio.shield(thread)
        except Exception:
            engine.abandon_training()
            self._failures += 1
            if self._failures == 1:
                _LOGGER.exception("Training failed, so the previous model stays in use")
        else:
            self._failures = 0
            with self._driver.now() as now:
                engine.adopt(now, result)
        failing = self._failures >= FAILURES_TO_REPORT
        async_set_issue(self._hass, TRAINING_FAILED, present=failing)
        with self._driver.now():
            engine.report(Fault.TRAINING_FAILED, present=failing)

    @callback
    def _async_cancel_retry(self) -> None:
        if self._cancel_retry:
            self._cancel_retry()
            self._cancel_retry = None

    @callback
    def _async_show_progress(self, progress: float | None) -> None:
        if progress != self.progress:
            self.progress = progress
            async_update_panel(self._hass)
