"""A file for each day. One that the engine does not need stays on disk until it is asked for."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant, callback

from ...core.engine import Engine
from ...core.history import History
from ...core.history.shelf import Summary, days_needed, days_touching, summary_of
from ...core.learning.revision import BACKFILLED
from ...core.model import DAY, Span
from .day_index import async_write_index, day_file
from .stored_file import DamagedError, InaccessibleError


class Days:
    """Moves days between their files and the engine."""

    def __init__(
        self,
        hass: HomeAssistant,
        engine: Engine,
        lock: asyncio.Lock,
        index: dict[int, Summary | None],
        in_state: int | None,
    ) -> None:
        """Take the day that the state file holds, whose own file is out of date if it has one."""
        self.on_disk, self.unloaded = set(index), index.keys() - {in_state}
        self._hass, self._engine, self._lock = hass, engine, lock
        self._summaries = {day: summary for day, summary in index.items() if summary}
        self._indexed = dict(self._summaries) if all(index.values()) else None
        self._inaccessible: set[int] = set()
        self._lost: list[int] = []
        # Loaded days that only a request has a use for, and those that one has lately asked for.
        self._spare: set[int] = set()
        self._asked: set[int] = set()

    @property
    def inaccessible(self) -> bool:
        """Whether a day that the engine needs cannot be got at."""
        return not self._inaccessible <= self._spare

    def take_lost(self) -> list[Span]:
        """Return the periods whose files were damaged, and that the recorder may give back."""
        days, self._lost = self._lost, []
        # With the days before, as nights span two.
        spans = (Span((day - 1) * DAY, (day + 1) * DAY) for day in days)
        return [span for span in spans if span.end > self._engine.now - BACKFILLED]

    async def async_load(self, days: Iterable[int]) -> None:
        """Give the engine those of some days that it lacks, newest first."""
        for day in sorted(self.unloaded.intersection(days), reverse=True):
            async with self._lock:
                await self._async_load(day)

    async def async_fetch(self, *periods: Span) -> bool:
        """Have the engine hold some periods, for minutes at least. Return whether it has them."""
        days = {day for period in periods for day in days_touching(self._known(), period)}
        await self._async_fetch(days)
        return self._inaccessible.isdisjoint(days)

    async def async_fetch_edges(self, span: Span) -> set[int] | None:
        """Fetch the days that lie partly in a period, or return None if that cannot be done.

        Return those that lie wholly in it, which need not be read to be erased.
        """
        known = self._known()
        touched = days_touching(known, span)
        whole = {
            d for d in touched if span.start <= known[d].earliest and (d + 1) * DAY <= span.end
        }
        await self._async_fetch(touched - whole)
        return whole if self.unloaded.isdisjoint(touched - whole) else None

    @callback
    def async_discard(self, days: Iterable[int]) -> None:
        """Have the next save erase the files of those of some days that are not loaded."""
        discarded = self.unloaded.intersection(days)
        self.unloaded -= discarded
        self._inaccessible -= discarded
        self._engine.changed_days.update(discarded)

    async def async_arrange(self) -> bool:
        """Load what the sensors and training read, and return whether there was any to load."""
        for day in sorted(self.unloaded - self._summaries.keys()):
            async with self._lock:
                if summary := await self._async_read(day, partial(summary_of, day)):
                    self._summaries[day] = summary
        tried: set[int] = set()
        while True:
            known, run = self._known(), self._hass.async_add_executor_job
            needed = await run(days_needed, self._engine.snapshot(), known)
            self._spare = (known.keys() - needed) & (
                self.on_disk - self.unloaded | self._inaccessible
            )
            if not (missing := (needed & self.unloaded) - tried):
                return bool(tried)
            tried |= missing
            await self.async_load(missing)

    async def async_erase_activities_but(self, defined: set[str]) -> None:
        """Erase the other activities from the days that are not loaded."""

        def erased(day: int, stored: dict[str, Any]) -> History:
            history = History.of_day(day, stored)
            history.forget_activities_but(defined)
            return history

        async def rewrite(day: int) -> None:
            async with self._lock:
                if history := await self._async_read(day, partial(erased, day)):
                    await self.async_write(day, history)

        for day, summary in list(self._summaries.items()):
            if day in self.unloaded and not defined.issuperset(summary.activities):
                # A write cannot be called off, so it keeps the lock even if this is cancelled.
                await asyncio.shield(self._hass.async_create_task(rewrite(day)))
        async with self._lock:
            await self.async_save_index()

    @callback
    def async_unload_spare(self) -> None:
        """Take from the engine what nobody has asked for since the last call."""
        if self._spare and not self._lock.locked():
            for day in self._spare - self._asked - self.unloaded - self._engine.changed_days:
                self._engine.unload_day(day)
                self._spare.remove(day)
                self.unloaded |= {day} & self.on_disk
        self._asked.clear()

    async def async_write(self, day: int, history: History) -> bool:
        """Write a day, and return whether that succeeded. The caller holds the lock."""
        summary = None

        def dump() -> dict[str, Any]:
            nonlocal summary
            stored = history.dump_day(day)
            summary = summary_of(day, stored) if stored else None
            return stored

        if written := await day_file(self._hass, day).async_write(dump):
            self._indexed = None
            if summary:
                self.on_disk.add(day)
                self._summaries[day] = summary
            else:
                self._note_gone(day)
        return written

    async def async_save_index(self) -> bool:
        """Write the index if it has changed. The caller holds the lock."""
        if (summaries := dict(self._summaries)) != self._indexed:
            if not await async_write_index(self._hass, summaries):
                return False
            self._indexed = summaries
        return True

    def _known(self) -> dict[int, Summary]:
        return {day: self._summaries.get(day) or Summary(day * DAY, ()) for day in self.on_disk}

    async def _async_fetch(self, days: set[int]) -> None:
        self._spare |= days & self.unloaded - self._inaccessible
        self._asked |= days
        await self.async_load(days)
        self._asked |= days

    async def _async_load(self, day: int) -> None:
        def parse(stored: dict[str, Any]) -> tuple[History, Summary]:
            return History.of_day(day, stored), summary_of(day, stored)

        if found := await self._async_read(day, parse):
            history, self._summaries[day] = found
            self.unloaded.remove(day)
            self._engine.load_day(history)

    async def _async_read[T](self, day: int, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Return what an unloaded day's file holds. The day may be loaded or erased meanwhile."""
        if day not in self.unloaded:
            return None
        try:
            found = await day_file(self._hass, day).async_read(parse)
        except InaccessibleError:
            self._inaccessible.add(day)
            return None
        except DamagedError:
            self._lost.append(day)
            found = None
        self._inaccessible.discard(day)
        if found is None:
            self._note_gone(day)
        return found if day in self.unloaded else None

    def _note_gone(self, day: int) -> None:
        self.on_disk.discard(day)
        self.unloaded.discard(day)
        self._summaries.pop(day, None)
