"""In use while a reading lies between limits."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, override

from ..model import Usage
from .appliance import WATTS, ApplianceRule
from .rule import NOT_KNOWN, Attributes, EntityKind, MeteredRule, Rule, number


@dataclass(frozen=True)
class ThresholdRule(Rule):
    """In use while a number is above one limit and below another."""

    READS_UNITS = True

    above: float = -math.inf
    below: float = math.inf
    unit: str | None = None
    attribute: str | None = None

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        return cls(above=0.0) if kind[:2] == ("sensor", "volume_flow_rate") else None

    @override
    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self | None:
        limits = {key: float(data[key]) for key in ("above", "below") if key in data}
        if not limits:
            return None
        attribute = data.get("attribute")
        return cls(**limits, unit=None if attribute else data.get("unit"), attribute=attribute)

    @property
    @override
    def signature(self) -> str:
        return self._of_attribute(f"{self.above} {self.below}")

    @property
    @override
    def metered(self) -> MeteredRule | None:
        """A lower limit on power is kept as typed, and the cycle is learned above it."""
        if self.unit in WATTS and self.above >= 0 and self.below == math.inf:
            return ApplianceRule(self.above * WATTS[self.unit].factor)
        return None

    @override
    def usage(self, state: str, attributes: Attributes) -> Usage:
        if (text := self.subject(state, attributes)) is None:
            # A light that is off has no brightness.
            return Usage.IDLE
        if not math.isfinite(value := number(text)):
            return Usage.UNKNOWN
        return Usage.IN_USE if self.above < value < self.below else Usage.IDLE

    @override
    def suits(self, kind: EntityKind, state: str, options: Collection[str]) -> bool:
        if self.attribute:
            return True
        return math.isfinite(number(state)) or (state in NOT_KNOWN and kind.unit is not None)

    @override
    def converted(self, convert: Callable[[float], float], unit: str) -> Self:
        # Twelve digits drop the binary rounding error.
        above, below = sorted(float(f"{convert(limit):.12g}") for limit in (self.above, self.below))
        return replace(self, above=above, below=below, unit=unit)
