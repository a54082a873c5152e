"""Keep a home on disk: its state, corrections, model and meters, and a file for each day."""

import asyncio
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import partial
from typing import Any, Self

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core import plain
from ...core.engine import Engine, EngineState
from ...core.history.pages import day_number, whole_milliseconds
from ...core.learning.training import Model
from ...core.model import DAY, Correction, Span
from ..health import CANNOT_SAVE, async_set_issue
from .journal import Journal
from .stored_file import SET_ASIDE, DamagedError, InaccessibleError, StoredFile, storage_folder


@dataclass(slots=True)
class _State:
    """The state file. It holds the day under way too, so the two agree after any crash."""

    engine: Engine
    day: int | None = None
    station: dict[str, Any] | None = None
    journal: int | None = None


@dataclass(frozen=True, slots=True)
class _Corrections:
    corrections: tuple[Correction, ...] = ()


class Storage:
    """Opens the engine, and writes whatever has changed in it."""

    def __init__(self, hass: HomeAssistant, state: _State, days: set[int], damaged: bool) -> None:
        self.engine, self.saved_station = state.engine, state.station
        # A journal without its state is of no use, so a new state takes a number that none has.
        serial = int(time.time()) if state.journal is None else state.journal
        self.journal = Journal(hass, storage_folder(hass) / "journal", serial)
        # A file has been set aside, and what can be regained of it has not been yet.
        self.damaged = damaged
        self._hass = hass
        self._days_on_disk, self._unloaded_days = days, days - {state.day}
        self._inaccessible_days: set[int] = set()
        self._lost_days: list[int] = []
        self._saved_corrections = self.engine.corrections
        self._saved_model = self.engine.model
        self.saved_meters: dict[str, Any] = {}
        self._day_in_state = state.day
        self._failed = False
        self._lock = asyncio.Lock()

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
        if stored := await read("corrections", partial(plain.load, _Corrections)):
            state.engine.load_corrections(stored.corrections)
        meters = await read("meters", dict)
        storage = cls(hass, state, await hass.async_add_executor_job(_stored_days, hass), damaged)
        storage.saved_meters = meters or {}
        await storage.async_load_days(since=day_number(state.engine.now) - 1)
        return storage

    @property
    def is_behind(self) -> bool:
        """Whether anything has happened since the last complete save."""
        engine = self.engine
        return (
            self._failed
            or bool(engine.changed_days)
            or engine.model is not self._saved_model
            or engine.corrections is not self._saved_corrections
        )

    @property
    def is_incomplete(self) -> bool:
        """Whether a part of what was stored is missing from the engine."""
        return self.damaged or bool(self._inaccessible_days)

    async def async_load_days(self, since: int = 0) -> None:
        """Read the days that have not been read, newest first."""
        for day in sorted((day for day in self._unloaded_days if day >= since), reverse=True):
            async with self._lock:
                if day in self._unloaded_days:
                    await self._async_load_day(day)

    def take_lost(self) -> list[Span]:
        """Return the periods whose files were damaged, and the days before, as nights span two."""
        days, self._lost_days = self._lost_days, []
        return [Span((day - 1) * DAY, (day + 1) * DAY) for day in days]

    async def async_save_corrections(self) -> bool:
        """Write the corrections if they have changed, and return whether they are on disk."""
        async with self._lock:
            if (corrections := self.engine.corrections) is self._saved_corrections:
                return True
            store = StoredFile(self._hass, "corrections")
            if saved := await store.async_write(partial(plain.dump, _Corrections(corrections))):
                self._saved_corrections = corrections
            return saved

    async def async_save(self, station: dict[str, Any] | None, meters: dict[str, Any]) -> bool:
        """Write all that has changed, and return whether it is on disk."""
        saved = await self.async_save_corrections()
        async with self._lock:
            saved &= await self._async_save_engine(station)
            saved &= await self._async_save_meters(meters)
        self._failed = not saved
        async_set_issue(self._hass, CANNOT_SAVE, present=not saved)
        return saved

    async def async_remove_set_aside(self, span: Span, *, all_files: bool) -> None:
        """Delete the files that were set aside: those of the days that touch a period, or all."""

        def remove() -> None:
            for path in storage_folder(self._hass).rglob("*.*.*"):
                name, mark, *_ = path.name.split(".")
                day = _day_of(name) if path.parent.name == "days" else None
                touched = day is not None and span.start < (day + 1) * DAY <= span.end + 2 * DAY
                if mark in (SET_ASIDE, "corrupt") and (all_files or touched):
                    path.unlink()

        await self._hass.async_add_executor_job(remove)

    async def _async_load_day(self, day: int) -> None:
        try:
            await self._day_file(day).async_read(partial(self.engine.load_day, day), in_loop=True)
        except InaccessibleError:
            self._inaccessible_days.add(day)
            return
        except DamagedError:
            self.damaged = True
            self._lost_days.append(day)
        self._unloaded_days.remove(day)
        self._inaccessible_days.discard(day)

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
        if today in self._unloaded_days:
            return False
        serial, shown_model = self.journal.async_begin_next(engine.now), engine.model
        state = {"engine": engine.save(), "station": station, "zone": str(engine.zone)}
        changed = engine.changed_days
        if self._day_in_state is not None:
            changed.add(self._day_in_state)
        waiting = changed - self._unloaded_days
        changed -= waiting
        waiting.discard(today)
        self._day_in_state = today
        try:
            for day in sorted(waiting):
                if not await self._day_file(day).async_write(partial(history.dump_day, day)):
                    # The state on disk may hold the only copy of this day.
                    return False
                waiting.remove(day)
                self._days_on_disk.add(day)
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
        if today in self._days_on_disk and await self._day_file(today).async_write({}):
            self._days_on_disk.remove(today)
        with suppress(OSError):
            await self._hass.async_add_executor_job(self.journal.drop_all, serial)
        return saved

    def _day_file(self, day: int) -> StoredFile:
        return StoredFile(self._hass, f"days/{datetime.fromtimestamp(day * DAY, UTC):%Y-%m-%d}")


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
    engine.load_day(data["day"], data["history"])
    return _State(engine, data["day"], data["station"], data["journal"])


def _day_of(name: str) -> int:
    return (date.fromisoformat(name) - date(1970, 1, 1)).days


def _stored_days(hass: HomeAssistant) -> set[int]:
    paths = storage_folder(hass).glob("days/[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]")
    return {_day_of(path.name) for path in paths}
