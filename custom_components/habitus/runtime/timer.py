"""One timer for a deadline that keeps moving."""

from asyncio import TimerHandle
from collections.abc import Callable

from homeassistant.core import HomeAssistant, callback

from ..core.model import NEVER

# A timer may fire a hair before its time.
TIMER_SLACK = 0.001


class Timer:
    """Most events only put a deadline off, and waking early is cheaper than a timer for each."""

    def __init__(
        self, hass: HomeAssistant, clock: Callable[[], float], on_due: Callable[[], None]
    ) -> None:
        self.due = NEVER
        self._loop, self._clock, self._on_due = hass.loop, clock, on_due
        self._handle: TimerHandle | None = None

    @callback
    def async_wake_by(self, deadline: float) -> None:
        """Call back at this time, unless an earlier one is set."""
        if deadline < self.due:
            self.async_cancel()
            self.due, delay = deadline, max(deadline - self._clock(), TIMER_SLACK)
            self._handle = self._loop.call_later(delay, self._async_fire)

    @callback
    def async_cancel(self) -> None:
        """Do not call back."""
        if self._handle:
            self._handle.cancel()
        self._handle, self.due = None, NEVER

    @callback
    def _async_fire(self) -> None:
        self._handle, self.due = None, NEVER
        self._on_due()
