"""Give each object its entity's state, as corrected by the entity's companion if it has one."""

from collections.abc import Callable, Mapping

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State, callback

from ..config.sources import Source
from ..core.model import NEVER
from ..core.sources.crosscheck import CrossCheck
from .timer import TIMER_SLACK, Timer


class CheckedStates:
    """Calls `on_change` with an object whose state is corrected by the passing of time."""

    def __init__(
        self, hass: HomeAssistant, clock: Callable[[], float], on_change: Callable[[str], None]
    ) -> None:
        self._hass, self._clock, self._on_change = hass, clock, on_change
        self._sources: Mapping[str, Source] = {}
        self._checks: dict[str, CrossCheck] = {}
        self.timer = Timer(hass, clock, self._async_wake)

    @callback
    def async_configure(self, sources: Mapping[str, Source]) -> None:
        """Keep the checks that are still of the same kind and entity, and start the others."""
        before, self._checks = self._checks, {}
        earlier, self._sources = self._sources, sources
        for key, source in sources.items():
            if source.companion is None:
                continue
            old = earlier.get(key)
            is_same = old and (old.entity_id, old.companion) == (source.entity_id, source.companion)
            self._checks[key] = before[key] if is_same else source.companion.check()
            self.async_update(key)

    @callback
    def async_update(self, key: str) -> None:
        """Take the present states of an object's entity and its companion."""
        source = self._sources[key]
        if source.companion is None:
            return
        check, now = self._checks[key], self._clock()
        if source.companion.entity_id:
            other = self._hass.states.get(source.companion.entity_id)
            check.take_companion(now, other.state if other else STATE_UNAVAILABLE)
        if own := self._hass.states.get(source.entity_id or ""):
            check.take(min(own.last_changed_timestamp, now), own.state)
        if check.deadline <= now:
            check.meet_deadline()
        self.timer.async_wake_by(check.deadline)

    def get(self, key: str) -> State | None:
        """Return the state to go by."""
        source, check = self._sources.get(key), self._checks.get(key)
        state = self._hass.states.get(source.entity_id or "") if source else None
        if state is None or check is None or check.state == state.state:
            return state
        return State(state.entity_id, check.state, state.attributes)

    @callback
    def _async_wake(self) -> None:
        now = self._clock() + TIMER_SLACK
        for key, check in list(self._checks.items()):
            if check.deadline <= now:
                check.meet_deadline()
                self._on_change(key)
        deadlines = (check.deadline for check in self._checks.values())
        self.timer.async_wake_by(min(deadlines, default=NEVER))
