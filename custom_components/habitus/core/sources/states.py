"""In use in some states."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self, override

from ..model import Usage
from .rule import NOT_KNOWN, EntityKind, Rule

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


@dataclass(frozen=True)
class StateRule(Rule):
    """In use in any of some states."""

    DOMAINS = _STATES_BY_DOMAIN.keys()

    states: frozenset[str]

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        if kind.domain == "cover" and kind.device_class in _WINDOW_COVERINGS:
            return cls(_DRAWN)
        return cls(_STATES_BY_DOMAIN[kind.domain]) if kind.domain in cls.DOMAINS else None

    @override
    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self | None:
        return cls(frozenset(data["states"])) if data.get("states") else None

    @property
    @override
    def signature(self) -> str:
        return " ".join(sorted(self.states))

    @override
    def read(self, state: str, moment: float) -> tuple[Usage, ...]:
        if state in self.states:
            return (Usage.IN_USE,)
        return (Usage.UNKNOWN if state in NOT_KNOWN else Usage.IDLE,)

    @override
    def suits(self, kind: EntityKind, state: str, options: Collection[str]) -> bool:
        usual, binary = _STATES_BY_DOMAIN.get(kind.domain), {"on", "off"}
        if options or usual == _ON:
            return not self.states.isdisjoint(options or binary)
        if usual:
            return "on" in usual or not self.states <= binary
        return kind.unit is None
