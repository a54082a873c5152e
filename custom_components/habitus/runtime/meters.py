"""Keep a meter for each object whose rule calibrates itself, and give it readings and a clock."""

import logging
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant, State, callback

from ..config.definitions import Definitions
from ..config.sources import Source
from ..core.model import NEVER, Span
from ..core.sources.meter import Meter
from ..core.sources.rule import MeteredRule
from .timer import TIMER_SLACK, Timer

_LOGGER = logging.getLogger(__name__)


@dataclass(slots=True)
class Metered:
    """An object's meter, and what it reads."""

    source: Source
    rule: MeteredRule
    meter: Meter
    # The stable id of the entity and the quantity. What was learned of another does not apply.
    reads: str
    # It has been given the recorder's past.
    primed: bool = False

    def value(self, state: State | None) -> float:
        """Return a state as a reading."""
        return self.source.value(state.state, state.attributes) if state else math.nan

    def save(self) -> dict[str, Any]:
        """Return plain values."""
        return {"reads": self.reads, "primed": self.primed, "memory": self.meter.save()}


class Meters:
    """Calls `on_change` with an object, and the state that moved it if any, when it may differ."""

    def __init__(
        self,
        hass: HomeAssistant,
        clock: Callable[[], float],
        state_of: Callable[[str], State | None],
        on_change: Callable[[str, State | None], None],
        saved: Mapping[str, Any],
    ) -> None:
        self.by_object: dict[str, Metered] = {}
        self._clock, self._state_of, self._on_change = clock, state_of, on_change
        # Of the objects whose entities have yet to say what they are.
        self._saved = dict(saved)
        self._running = False
        self.timer = Timer(hass, clock, self._async_wake)

    @callback
    def async_configure(self, definitions: Definitions) -> None:
        """Keep the meters that still read the same, and start the others."""
        before, self.by_object = self.by_object, {}
        for key, source in definitions.sources.items():
            old, rule = before.get(key), source.metered
            if rule is None:
                # An entity that is unavailable may have lost its unit.
                if old and source.rule is None and source.entity_id == old.source.entity_id:
                    self.by_object[key] = old
                continue
            reads = f"{definitions.objects[key].source} {rule.QUANTITY}"
            if old and (old.rule, old.reads) == (rule, reads):
                old.source, self.by_object[key] = source, old
                continue
            saved = old.save() if old else self._saved.pop(key, None)
            self.by_object[key] = new = _restored(source, rule, reads, saved)
            if self._running:
                new.meter.begin(self._clock(), new.value(self._state_of(key)))
        unread = {key for key, source in definitions.sources.items() if source.rule is None}
        self._saved = {key: saved for key, saved in self._saved.items() if key in unread}
        self._async_schedule()

    @callback
    def async_take_present(self, now: float) -> None:
        """Give each meter its entity's state, and tell nobody."""
        for key, one in self.by_object.items():
            for _ in one.meter.follow([(now, one.value(self._state_of(key)))], now):
                pass

    @callback
    def async_start(self) -> None:
        """Follow the readings from now on."""
        self._running = True
        for key in list(self.by_object):
            self.async_take(key, self._state_of(key))
        self._async_schedule()

    @callback
    def async_stop(self) -> None:
        """Take no more readings."""
        self._running = False
        self.timer.async_cancel()

    @callback
    def async_take(self, key: str, state: State | None) -> None:
        """Take an object's new state."""
        if not self._running:
            return
        one, now = self.by_object[key], self._clock()
        meter = one.meter
        if meter.deadline <= now:
            self._async_pass_time(key, meter, now)
        before = meter.usage
        meter.take(now, one.value(state))
        if meter.usage is not before:
            self._on_change(key, state)
        self.timer.async_wake_by(meter.deadline)

    @callback
    def async_prime(self, key: str, one: Metered, past: Meter) -> None:
        """Give a meter what was learned from the recorder, unless it has been replaced since."""
        if self.by_object.get(key) is one:
            one.primed = True
            one.meter.learn_from(past)
            self._on_change(key, None)
            self._async_schedule()

    @callback
    def async_forget(self, span: Span) -> None:
        """Erase a period from every meter."""
        now, self._saved = self._clock(), {}
        for key, one in list(self.by_object.items()):
            one.meter.forget(Span(max(span.start, 0), min(span.end, now)))
            self._on_change(key, None)
        self._async_schedule()

    def save(self) -> dict[str, Any]:
        """Return plain values."""
        return self._saved | {key: one.save() for key, one in self.by_object.items()}

    @callback
    def _async_pass_time(self, key: str, meter: Meter, now: float) -> None:
        for _ in meter.pass_time(now):
            self._on_change(key, None)

    @callback
    def _async_schedule(self) -> None:
        if self._running:
            deadlines = (one.meter.deadline for one in self.by_object.values())
            self.timer.async_wake_by(min(deadlines, default=NEVER))

    @callback
    def _async_wake(self) -> None:
        now = self._clock() + TIMER_SLACK
        for key, one in list(self.by_object.items()):
            self._async_pass_time(key, one.meter, now)
        self._async_schedule()


def _restored(source: Source, rule: MeteredRule, reads: str, saved: Any) -> Metered:
    try:
        if saved and saved["reads"] == reads:
            return Metered(source, rule, rule.meter(saved["memory"]), reads, saved["primed"])
    except (KeyError, TypeError, ValueError) as error:
        _LOGGER.warning(
            "Calibrating %s afresh, as its record is damaged: %r", source.entity_id, error
        )
    return Metered(source, rule, rule.meter(), reads)
