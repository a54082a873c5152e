"""Give the engine the clock that it does not have."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from homeassistant.core import HomeAssistant, callback

from ..core.changes import Change
from ..core.clock import Clock
from ..core.engine import Engine
from ..core.engine.downtime import still_news
from ..core.model import NEVER, Usage
from .timer import Timer

STEPS_AT_ONCE = 10


async def async_run_steps(steps: Iterator[None]) -> None:
    """Take the engine through a long job, and let the loop run meanwhile."""
    for step, _ in enumerate(steps, 1):
        if step % STEPS_AT_ONCE == 0:
            await asyncio.sleep(0)


class Driver:
    """Wakes the engine at its deadlines and passes on what it changes."""

    def __init__(
        self,
        hass: HomeAssistant,
        engine: Engine,
        on_changes: Callable[[list[Change]], None],
        usages: Callable[[], Mapping[str, Usage]],
    ) -> None:
        self._hass, self.engine, self._on_changes, self._usages = hass, engine, on_changes, usages
        self._clock = Clock(engine.now)
        self.timer = Timer(hass, self.read_clock, self.async_advance)

    def read_clock(self) -> float:
        """Return the time, leaving the engine as it is."""
        return self._clock.peek(time.time(), self.engine.last_gap)

    @callback
    def async_take_up(self) -> float:
        """Return the time up to which the caller will bring the engine, from where this goes on."""
        return self._clock.read(time.time(), self._hass.loop.time(), NEVER, self.engine.last_gap)[0]

    @callback
    def async_time(self) -> float:
        """Bring the engine up to the present, which is returned. Follow with `async_settle`."""
        engine, before = self.engine, self._clock.latest
        now, leapt = self._clock.read(
            time.time(), self._hass.loop.time(), engine.next_deadline, engine.last_gap
        )
        if leapt:
            engine.advance(before)
            engine.skip(now, self._usages())
            self._on_changes(still_news(engine, engine.take_changes()))
        engine.advance(now)
        return engine.now

    @callback
    def async_advance(self) -> None:
        """Bring the engine up to the present, and pass on what that changed."""
        self.async_time()
        self.async_settle()

    @contextmanager
    def now(self) -> Iterator[float]:
        """Give the time for calls to the engine, and afterwards pass on what they changed."""
        try:
            yield self.async_time()
        finally:
            self.async_settle()

    @callback
    def async_stop(self) -> None:
        """Stop waking the engine."""
        self.timer.async_cancel()

    @callback
    def async_settle(self) -> None:
        """Pass on what the engine has changed, and see that it is woken in time."""
        self.timer.async_wake_by(self.engine.next_deadline)
        if changes := self.engine.take_changes():
            self._on_changes(changes)
