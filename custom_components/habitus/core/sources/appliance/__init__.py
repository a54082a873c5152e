"""In use while an appliance runs, by its power or its current."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self, override

from ... import plain
from ..meter import Meter, Scale
from ..rule import EntityKind, MeteredRule
from .meter import ApplianceMeter, Memory

# The mains are at 100 to 240 V. The limits are learned, so only the rough size matters.
_VOLTS = 150.0
WATTS = {
    unit: Scale(factor)
    for units, factor in (
        (("mW", "mVA"), 0.001),
        (("W", "VA"), 1.0),
        (("kW", "kVA"), 1000.0),
        (("MW",), 1e6),
        (("mA",), _VOLTS / 1000),
        (("A",), _VOLTS),
    )
    for unit in units
}


@dataclass(frozen=True)
class ApplianceRule(MeteredRule):
    """Learns an appliance's cycle and, unless one is typed, its limit."""

    QUANTITY = "power"
    SCALES = WATTS

    typed_watts: float | None = None

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        return cls() if kind.domain == "sensor" and kind.unit in WATTS else None

    @override
    def meter(self, saved: Mapping[str, Any] | None = None) -> Meter:
        return ApplianceMeter(self.typed_watts, plain.load(Memory, saved or {}))
