"""In use while a reading lies between limits."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, override

from ..model import Usage
from .rule import NOT_KNOWN, EntityKind, Rule

# About 10 W: above the standby of most appliances, and below their use.
_THRESHOLD_BY_UNIT = {"mW": 10_000.0, "W": 10.0, "kW": 0.01, "VA": 10.0, "mA": 100.0, "A": 0.1}


@dataclass(frozen=True)
class ThresholdRule(Rule):
    """In use while a number is above one limit and below another."""

    SENSOR_CLASSES = ("apparent_power", "current", "power", "volume_flow_rate")
    READS_UNITS = True

    above: float = -math.inf
    below: float = math.inf
    unit: str | None = None

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        if kind.domain == "sensor" and kind.device_class == "volume_flow_rate":
            return cls(above=0.0)
        if kind.domain == "sensor" and kind.unit in _THRESHOLD_BY_UNIT:
            return cls(above=_THRESHOLD_BY_UNIT[kind.unit], unit=kind.unit)
        return None

    @override
    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self | None:
        limits = {key: float(data[key]) for key in ("above", "below") if key in data}
        return cls(**limits, unit=data.get("unit")) if limits else None

    @property
    @override
    def signature(self) -> str:
        return f"{self.above} {self.below}"

    @override
    def read(self, state: str, moment: float) -> tuple[Usage, ...]:
        if not math.isfinite(value := number(state)):
            return (Usage.UNKNOWN,)
        return (Usage.IN_USE if self.above < value < self.below else Usage.IDLE,)

    @override
    def suits(self, kind: EntityKind, state: str, options: Collection[str]) -> bool:
        return math.isfinite(number(state)) or (state in NOT_KNOWN and kind.unit is not None)

    @override
    def converted(self, convert: Callable[[float], float], unit: str) -> Self:
        # Twelve digits drop the binary rounding error.
        above, below = sorted(float(f"{convert(limit):.12g}") for limit in (self.above, self.below))
        return replace(self, above=above, below=below, unit=unit)


def number(state: str) -> float:
    """Return a state as a number, or NaN."""
    try:
        return float(state)
    except ValueError:
        return math.nan
