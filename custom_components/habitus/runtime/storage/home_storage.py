"""Keep a home on disk: its state, corrections, model and meters, and a file for each day."""

import asyncio
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core import plain
from ...core.engine import Engine, EngineState
from ...core.history import History
from ...core.history.pages import day_number, whole_milliseconds
from ...core.history.shelf import Summary
from ...core.learning.training import Model
from ...core.model import DAY, HOUR, Span
from ..health import CANNOT_SAVE, async_set_issue
from .corrections import ALL, LATEST, Batch, CorrectionFiles
from .day_index import day_of, read_index
from .days import Days
from .journal import Journal
from .stored_file import SET_ASIDE, DamagedError, StoredFile, storage_folder

# While only objects are used, the journal stands in for the state this long.
LONGEST_JOURNAL = 3 * HOUR


@dataclass(slots=True)
class _State:
    """The state file. It holds the day under way too, so the two agree after any crash."""

    engine: Engine
    day: int | None = None
    station: dict[str, Any] | None = None
    journal: int | None = None


class Storage:
    """Opens the engine, and writes whatever has changed in it."""

    def __init__(
        self,
        hass: HomeAssistant,
        state: _State,
        corrections: CorrectionFiles,
        index: dict[int, Summary | None],
    ) -> None:
        self.engine, self.saved_station = state.engine, state.station
        # A journal without its state is of no use, so a new state takes a number that none has.
        serial = int(time.time()) if state.journal is None else state.journal
        self.journal = Journal(storage_folder(hass) / "journal", serial)
        # A file has been set aside, and what can be regained of it has not been yet.
        self.damaged = False
        self._hass, self._lock, self._corrections = hass, asyncio.Lock(), corrections
        self.days = Days(hass, self.engine, self._lock, index, state.day)
        self._saved_model, self._saved_at = self.engine.model, self.engine.now
        self.saved_meters: dict[str, Any] = {}
        self._day_in_state = state.day
        self._failed = False

    @classmethod
    async def async_open(cls, hass: HomeAssistant) -> Self:
        """Read all but the older days. Raise InaccessibleError if that has to wait."""
        damaged = False

        async def read(name: str, parse: Any) -> Any:
            nonlocal damaged
            try:
                return await StoredFile(hass, name).async_read(parse)
            except DamagedError:
                damaged = True
                return None

        model = await read("model", partial(plain.load, Model))
        state = await read("state", partial(_parse_state, model)) or _new_state(model)
        batches = [await read(name, partial(plain.load, Batch)) for name in (ALL, LATEST)]
        corrections = CorrectionFiles(hass, *batches)
        await hass.async_add_executor_job(state.engine.load_corrections, corrections.saved)
        meters = await read("meters", dict)
        storage = cls(hass, state, corrections, await hass.async_add_executor_job(read_index, hass))
        storage.damaged, storage.saved_meters = damaged, meters or {}
        yesterday = day_number(state.engine.now) - 1
        await storage.days.async_load(day for day in storage.days.unloaded if day >= yesterday)
        return storage

    @property
    def is_behind(self) -> bool:
        """Whether anything has changed that the journal does not hold, or it has grown long."""
        engine = self.engine
        stale = self.journal.is_overgrown or not 0 <= engine.now - self._saved_at < LONGEST_JOURNAL
        return (
            self._failed
            or any(stale or day != self._day_in_state for day in engine.changed_days)
            or engine.model is not self._saved_model
            or engine.corrections is not self._corrections.saved
        )

    @property
    def is_incomplete(self) -> bool:
        """Whether a part of what was stored is missing from the engine."""
        return self.damaged or self.days.inaccessible

    async def async_save_corrections(self) -> bool:
        """Write the corrections if they have changed, and return whether they are on disk."""
        async with self._lock:
            return await self._corrections.async_save(self.engine.corrections, at_leisure=False)

    async def async_save(self, station: dict[str, Any] | None, meters: dict[str, Any]) -> bool:
        """Write all that has changed, and return whether it is on disk."""
        await self.days.async_load({day_number(self.engine.now), *self.engine.changed_days})
        async with self._lock:
            saved = await self._corrections.async_save(self.engine.corrections, at_leisure=True)
            saved &= await self._async_save_engine(station)
            saved &= await self._async_save_meters(meters)
            saved &= await self.days.async_save_index()
        self._failed = not saved
        async_set_issue(self._hass, CANNOT_SAVE, present=not saved)
        return saved

    async def async_remove_set_aside(self, span: Span, *, all_files: bool) -> None:
        """Delete the files that were set aside: those of the days that touch a period, or all."""

        def remove() -> None:
            for path in storage_folder(self._hass).rglob("*.*.*"):
                name, mark, *_ = path.name.split(".")
                day = day_of(name) if path.parent.name == "days" else None
                touched = day is not None and span.start < (day + 1) * DAY <= span.end + 2 * DAY
                if mark in (SET_ASIDE, "corrupt") and (all_files or touched):
                    path.unlink()

        await self._hass.async_add_executor_job(remove)

    async def _async_save_meters(self, meters: dict[str, Any]) -> bool:
        if meters != self.saved_meters:
            if not await StoredFile(self._hass, "meters").async_write(lambda: meters):
                return False
            self.saved_meters = meters
        return True

    async def _async_save_engine(self, station: dict[str, Any] | None) -> bool:
        engine = self.engine
        history, model, today = engine.history, engine.model_to_keep, day_number(engine.now)
        # Writing a day before it is loaded would lose what its file holds.
        if today in self.days.unloaded:
            return False
        serial, shown_model = self.journal.async_begin_next(engine.now), engine.model
        state = {"engine": engine.save(), "station": station, "zone": str(engine.zone)}
        changed = engine.changed_days
        if self._day_in_state is not None:
            changed.add(self._day_in_state)
        waiting = changed - self.days.unloaded
        changed -= waiting
        waiting.discard(today)
        self._day_in_state, self._saved_at = today, engine.now
        try:
            for day in sorted(waiting):
                if not await self.days.async_write(day, history):
                    # The state on disk may hold the only copy of this day.
                    return False
                waiting.remove(day)
        finally:
            changed |= waiting
        saved = True
        if model is not self._saved_model:
            saved = await StoredFile(self._hass, "model").async_write(partial(plain.dump, model))
            self._saved_model = shown_model if saved else self._saved_model

        def whole_state() -> dict[str, Any]:
            return {**state, "journal": serial, "day": today, "history": history.dump_day(today)}

        if not await StoredFile(self._hass, "state").async_write(whole_state):
            return False
        # A clock that was set back can leave a file of the day that the state now holds.
        if today in self.days.on_disk:
            await self.days.async_write(today, History())
        with suppress(OSError):
            await self._hass.async_add_executor_job(self.journal.drop_all, serial)
        return saved


async def async_remove_all(hass: HomeAssistant) -> None:
    """Delete everything that Habitus has stored."""
    remove = partial(shutil.rmtree, storage_folder(hass), ignore_errors=True)
    await hass.async_add_executor_job(remove)


def _new_state(model: Model | None) -> _State:
    now = whole_milliseconds(time.time())
    return _State(Engine(EngineState(now, now), dt_util.get_default_time_zone(), model))


def _parse_state(model: Model | None, data: dict[str, Any]) -> _State:
    state = plain.load(EngineState, data["engine"])
    state.training_due |= model is None
    # The habits are times of day in the zone that the home had.
    zone = dt_util.get_time_zone(data["zone"]) if data["zone"] else None
    engine = Engine(state, zone or dt_util.get_default_time_zone(), model)
    engine.load_day(History.of_day(data["day"], data["history"]))
    return _State(engine, data["day"], data["station"], data["journal"])
