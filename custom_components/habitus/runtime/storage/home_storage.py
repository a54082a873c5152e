"""Keep a running home in its database, from a thread that does one job at a time, in order."""

import asyncio
import logging
import shutil
import sqlite3
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryError, ConfigEntryNotReady, HomeAssistantError
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...core.engine import Engine
from ...core.history import Snapshot
from ...core.history.pages import day_number
from ...core.history.shelf import days_needed
from ...core.learning.revision import BACKFILLED
from ...core.model import HOUR, CausedEvent, Span
from ..health import (
    CANNOT_SAVE,
    INACCESSIBLE_STORE,
    RESTORED_STORE,
    UNREADABLE_STORE,
    async_report_loss,
    async_set_issue,
)
from .database import COPY, DAMAGED, FILE, Database, NewerFormatError, fall_back, is_damage
from .json_import import MISSHAPEN, import_json
from .tables import Contents, JournalLine, Tables

_LOGGER = logging.getLogger(__name__)

# True while Home Assistant makes a backup, which may outlast a reload.
BACKING_UP: HassKey[bool] = HassKey(f"{DOMAIN}_backing_up")

# While only objects are used, the journal stands in for the state this long, and for so many
# events. More would hold up a start.
LONGEST_JOURNAL, MOST_EVENTS = 3 * HOUR, 2000

# A thread that has been shut down raises RuntimeError.
_FAILURES = (sqlite3.Error, OSError, RuntimeError, *MISSHAPEN)


class Storage:
    """Opens the engine, and writes whatever has changed in it."""

    engine: Engine
    # What the readers, the meters and the messages remember, by name.
    documents: dict[str, Any]

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass, self._folder = hass, Path(hass.config.path(STORAGE_DIR, DOMAIN))
        self._thread = ThreadPoolExecutor(1, f"{DOMAIN}_storage")
        self._tables: Tables | None = None
        self._is_closed = False
        # Actions that change the home take turns, and the days that they load stay meanwhile.
        self.changing = asyncio.Lock()
        # Held while days move between the engine and the database.
        self._lock = asyncio.Lock()
        self._events: list[CausedEvent] = []
        self._event_count, self._saved_at, self._failed = 0, 0.0, False

    async def async_open(self) -> None:
        """Read all but the older days."""
        try:
            self.engine, self.documents = await self._async_read(Tables.load)
        except NewerFormatError as error:
            raise ConfigEntryError(
                translation_domain=DOMAIN, translation_key="newer_storage"
            ) from error
        except HomeAssistantError as error:
            raise ConfigEntryNotReady(
                translation_domain=DOMAIN, translation_key="cannot_read"
            ) from error

    async def async_close(self) -> None:
        """Finish the jobs that wait, and let go of the file."""
        self._is_closed = True
        with suppress(RuntimeError):
            self._thread.submit(self._close)
        await self._hass.async_add_executor_job(self._thread.shutdown)

    # Reading. A day that cannot be read raises HomeAssistantError, so it never looks empty.

    async def async_snapshot(self, *periods: Span) -> Snapshot:
        """Return the home with its last month and some periods. The engine stays as it is."""
        snapshot = self.engine.snapshot()
        recent = Span(snapshot.now - BACKFILLED, snapshot.now)

        def read(tables: Tables) -> None:
            for day in days:
                snapshot.history.load_day(day, tables.read_day(day))
            # An activity may have been deleted since the last save.
            snapshot.history.forget_activities_but({a.id for a in snapshot.activities})

        if days := snapshot.history.unloaded_days(recent, *periods):
            await self._async_read(read)
        return snapshot

    async def async_load(self, *periods: Span) -> None:
        """Give the engine the days of some periods that are about to be changed."""
        await self._async_load(self.engine.history.unloaded_days(*periods))

    async def async_load_needed(self) -> None:
        """Give the engine what the sensors and training read."""
        while missing := await self._async_needed() & self.engine.history.unloaded.keys():
            await self._async_load(missing)
        async_set_issue(self._hass, INACCESSIBLE_STORE, present=False)

    # Writing.

    def note(self, event: CausedEvent) -> None:
        """Keep an event for the journal's next line."""
        self._events.append(event)
        self._event_count += 1

    @callback
    def async_write_journal(self) -> None:
        """Append a line. Nothing waits for it, since that would cost more than recognition does."""
        line, self._events = JournalLine(self.engine.now, self._events), []
        with suppress(RuntimeError):
            self._thread.submit(self._run, lambda tables: tables.append(line))

    @property
    def is_behind(self) -> bool:
        """Whether anything has changed that the journal does not hold, or it has grown long."""
        age, today = self.engine.now - self._saved_at, day_number(self._saved_at)
        is_long = self._event_count > MOST_EVENTS or not 0 <= age < LONGEST_JOURNAL
        failed = self._failed or not (self._tables and self._tables.journal_is_whole)
        return failed or any(is_long or day != today for day in self.engine.changed_days)

    async def async_save_corrections(self) -> bool:
        """Write the corrections, and return whether they are on disk."""
        corrections = self.engine.corrections
        return await self._async_write(lambda tables: tables.save_corrections(corrections))

    async def async_save_document(self, name: str, value: Any) -> None:
        """Write one of the `documents` if it differs. If that fails, the next save has it too."""
        if value != self.documents.get(name):
            self.documents[name] = value
            if not await self._async_write(lambda tables: tables.save_document(name, value)):
                self._failed = True

    async def async_save(self, *, copy: bool = False, scrub: bool = False) -> bool:
        """Write all that has changed, and return whether it is on disk.

        `copy` also updates the nightly copy. `scrub` leaves what was erased in none of the files.
        """
        engine = self.engine
        # A day that has changed while it was not loaded is written once the two have been joined.
        with suppress(HomeAssistantError):
            await self._async_load(engine.changed_days)
        async with self._lock:
            state = {"engine": engine.save(), "zone": str(engine.zone)}
            contents = Contents(
                self.documents | {"state": state},
                engine.model_to_keep,
                {activity.id for activity in engine.activities},
                engine.history,
                engine.changed_days,
            )
            self._events, self._event_count, self._saved_at = [], 0, engine.now

            def save(tables: Tables) -> None:
                tables.copy_due |= copy
                tables.scrub_due |= scrub
                tables.save(contents)
                if not self._hass.data.get(BACKING_UP):
                    tables.tidy()

            if saved := await self._async_write(save):
                engine.mark_saved(contents.history)
        self._failed = not saved
        async_set_issue(self._hass, CANNOT_SAVE, present=not saved)
        return saved

    async def async_unload_spare(self) -> None:
        """Take from the engine the saved days that it does not need."""
        engine = self.engine
        async with self._lock:
            needed, stored = await self._async_needed(), await self._async_read(Tables.summaries)
            if not (self.changing.locked() or self.is_behind):
                spare = (stored.keys() & engine.history.days) - needed - engine.changed_days
                engine.unload_days({day: stored[day] for day in spare})

    async def _async_needed(self) -> set[int]:
        return await self._hass.async_add_executor_job(days_needed, self.engine.snapshot())

    async def _async_load(self, days: Iterable[int]) -> None:
        for day in sorted(self.engine.history.unloaded.keys() & days, reverse=True):
            async with self._lock:
                if day in self.engine.history.unloaded:
                    stored = await self._async_read(partial(Tables.read_day, day=day))
                    self.engine.load_day(day, stored)

    async def _async_read[T](self, job: Callable[[Tables], T]) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(self._run, job))
        except _FAILURES as error:
            # A job that comes after the stop says nothing of the file.
            if not self._is_closed:
                path, cause = str(self._folder / FILE), str(error)
                async_set_issue(
                    self._hass, INACCESSIBLE_STORE, present=True, path=path, error=cause
                )
            raise HomeAssistantError(
                translation_domain=DOMAIN, translation_key="cannot_read"
            ) from error

    async def _async_write(self, job: Callable[[Tables], None]) -> bool:
        try:
            # Later lines of the journal rest on a save, so it goes ahead even if this is cancelled.
            await asyncio.shield(asyncio.wrap_future(self._thread.submit(self._run, job)))
        except _FAILURES:
            return False
        return True

    # These run in the thread.

    def _run[T](self, job: Callable[[Tables], T]) -> T:
        """Do a job. If the file turns out to be damaged, do it again on the copy."""
        try:
            try:
                return job(self._open())
            except Exception as error:
                if not is_damage(error):
                    raise
                self._close()
                key = RESTORED_STORE if fall_back(self._folder) else UNREADABLE_STORE
                self._report(key, DAMAGED, error)
                return job(self._open())
        except _FAILURES as error:
            _LOGGER.error("Cannot use %s: %r", self._folder / FILE, error)
            raise

    def _open(self) -> Tables:
        if self._tables is None:
            is_new = not any((self._folder / name).exists() for name in (FILE, COPY))
            for name, error in import_json(self._folder).items() if is_new else ():
                self._report(UNREADABLE_STORE, name, error)
            database = Database(self._folder / FILE)
            try:
                database.check_structure()
                database.use_write_ahead_log()
                self._tables = Tables(database)
            except Exception:
                database.close()
                raise
        return self._tables

    def _close(self) -> None:
        if self._tables:
            self._tables.database.close()
            self._tables = None

    def _report(self, key: str, name: str, error: Exception) -> None:
        _LOGGER.error("%s is damaged: %r", path := str(self._folder / name), error)
        self._hass.loop.call_soon_threadsafe(async_report_loss, self._hass, key, path, str(error))


async def async_remove_all(hass: HomeAssistant) -> None:
    """Delete everything that Habitus has stored."""
    remove = partial(shutil.rmtree, hass.config.path(STORAGE_DIR, DOMAIN), ignore_errors=True)
    await hass.async_add_executor_job(remove)
