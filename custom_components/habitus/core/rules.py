"""What the state of an ordinary entity says about its use."""

import math
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from .model import Nature, Usage

# An event entity's state is the time of its last event. An older one was only restored.
FRESH_EVENT = 5.0

_NOT_KNOWN = frozenset({"unavailable", "unknown", ""})
_ON = frozenset({"on"})
_OPEN = frozenset({"open", "opening", "closing"})
_DRAWN = frozenset({"closed", "closing"})
_WINDOW_COVERINGS = frozenset({"blind", "curtain", "shade", "shutter"})
_STATES_BY_DOMAIN = {
    "binary_sensor": _ON,
    "cover": _OPEN,
    "fan": _ON,
    "humidifier": _ON,
    "input_boolean": _ON,
    "lawn_mower": frozenset({"mowing"}),
    "light": _ON,
    "lock": frozenset({"unlocked", "unlocking", "open", "opening"}),
    "media_player": frozenset({"on", "playing", "buffering"}),
    "remote": _ON,
    "switch": _ON,
    "timer": frozenset({"active"}),
    "vacuum": frozenset({"cleaning"}),
    "valve": _OPEN,
}
_EVENT_DOMAINS = frozenset({"button", "event", "input_button", "scene", "tag"})
# About 10 W: above the standby of most appliances, and below their use.
_THRESHOLD_BY_UNIT = {"mW": 10_000.0, "W": 10.0, "kW": 0.01, "VA": 10.0, "mA": 100.0, "A": 0.1}

_MACHINE_DOMAINS = frozenset({"climate", "humidifier", "lawn_mower", "vacuum", "water_heater"})
# With no device class, a binary sensor is most often a home-made pressure mat.
_OCCUPIED_BINARY_CLASSES = frozenset({None, "motion", "occupancy", "presence", "vibration"})

DOMAINS = sorted({*_STATES_BY_DOMAIN, *_EVENT_DOMAINS})


@dataclass(frozen=True, slots=True)
class StateRule:
    """In use in any of some states."""

    states: frozenset[str]

    def read(self, state: str, moment: float) -> tuple[Usage, ...]:
        """Return the usage that follows a change to `state`."""
        if state in self.states:
            return (Usage.IN_USE,)
        return (Usage.UNKNOWN if state in _NOT_KNOWN else Usage.IDLE,)


@dataclass(frozen=True, slots=True)
class ThresholdRule:
    """In use while a number is above one limit and below another."""

    above: float = -math.inf
    below: float = math.inf
    # Whoever calls `read` converts to this first. None takes a reading as it comes.
    unit: str | None = None

    def read(self, state: str, moment: float) -> tuple[Usage, ...]:
        """Return the usage that follows a change to `state`."""
        try:
            value = float(state)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            return (Usage.UNKNOWN,)
        return (Usage.IN_USE if self.above < value < self.below else Usage.IDLE,)


@dataclass(frozen=True, slots=True)
class EventRule:
    """In use for an instant at each press or scan."""

    def read(self, state: str, moment: float) -> tuple[Usage, ...]:
        """Return the usages that follow a change to `state`."""
        try:
            fresh = abs(moment - datetime.fromisoformat(state).timestamp()) <= FRESH_EVENT
        except ValueError:
            # Its state is "unknown" until the first event.
            return (Usage.IDLE if state == "unknown" else Usage.UNKNOWN,)
        return (Usage.IDLE, Usage.IN_USE, Usage.IDLE) if fresh else (Usage.IDLE,)


type Rule = StateRule | ThresholdRule | EventRule


@cache
def default_rule(
    domain: str, device_class: str | None = None, unit: str | None = None
) -> Rule | None:
    """Return the rule that an entity of this kind has unless the user gives one."""
    if domain in _EVENT_DOMAINS:
        return EventRule()
    if domain == "cover" and device_class in _WINDOW_COVERINGS:
        return StateRule(_DRAWN)
    if domain in _STATES_BY_DOMAIN:
        return StateRule(_STATES_BY_DOMAIN[domain])
    if domain == "sensor" and device_class == "volume_flow_rate":
        return ThresholdRule(above=0.0)
    if domain == "sensor" and unit in _THRESHOLD_BY_UNIT:
        return ThresholdRule(above=_THRESHOLD_BY_UNIT[unit], unit=unit)
    return None


def nature_of(domain: str, device_class: str | None = None) -> Nature:
    """Return what the use of an entity of this kind shows of where people are."""
    if domain in _MACHINE_DOMAINS:
        return Nature.MACHINE
    if (domain == "binary_sensor" and device_class in _OCCUPIED_BINARY_CLASSES) or (
        domain == "sensor" and device_class in ("pressure", "weight")
    ):
        return Nature.OCCUPIED
    return Nature.ORDINARY
