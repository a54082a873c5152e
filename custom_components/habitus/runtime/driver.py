"""Give the engine the clock that it does not have."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ..core.changes import Change
from ..core.clock import Clock
from ..core.engine import Engine
from ..core.engine.downtime import still_news
from ..core.model import NEVER, Usage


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
        self._wake_job = HassJob(self._async_wake, "habitus deadline", cancel_on_shutdown=True)
        self._cancel_wake: CALLBACK_TYPE | None = None
        self._wake_at = NEVER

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
        if self._cancel_wake:
            self._cancel_wake()
        self._cancel_wake, self._wake_at = None, NEVER

    @callback
    def async_settle(self) -> None:
        """Pass on what the engine has changed, and see that it is woken in time."""
        # Most events only put a deadline off. Waking early is cheaper than a new timer for each.
        if (deadline := self.engine.next_deadline) < self._wake_at:
            self.async_stop()
            self._wake_at = deadline
            delay = max(deadline - self._clock.latest, 0.001)
            self._cancel_wake = async_call_later(self._hass, delay, self._wake_job)
        if changes := self.engine.take_changes():
            self._on_changes(changes)

    @callback
    def _async_wake(self, _now: object) -> None:
        self._cancel_wake, self._wake_at = None, NEVER
        self.async_advance()
