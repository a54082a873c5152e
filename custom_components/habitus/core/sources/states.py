"""In use in some states."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self, override

from ..model import Usage
from .rule import NOT_KNOWN, Attributes, EntityKind, Rule

_ON = frozenset({"on"})
_OPEN = frozenset({"open", "opening", "closing"})
_STATES_BY_DOMAIN = {
    "binary_sensor": _ON,
    "calendar": _ON,
    "cover": _OPEN,
    "fan": _ON,
    "humidifier": _ON,
    "input_boolean": _ON,
    "lawn_mower": frozenset({"mowing"}),
    "light": _ON,
    "lock": frozenset({"unlocked", "unlocking", "open", "opening"}),
    "media_player": frozenset({"on", "playing", "buffering"}),
    "remote": _ON,
    "schedule": _ON,
    "sun": frozenset({"above_horizon"}),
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
    attribute: str | None = None

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        return cls(_STATES_BY_DOMAIN[kind.domain]) if kind.domain in cls.DOMAINS else None

    @override
    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self | None:
        return cls(frozenset(data["states"]), data.get("attribute")) if data.get("states") else None

    @property
    @override
    def signature(self) -> str:
        return self._of_attribute(" ".join(sorted(self.states)))

    @override
    def usage(self, state: str, attributes: Attributes) -> Usage:
        if (value := self.subject(state, attributes)) in self.states:
            return Usage.IN_USE
        return Usage.UNKNOWN if value in NOT_KNOWN else Usage.IDLE

    @override
    def suits(self, kind: EntityKind, state: str, options: Collection[str]) -> bool:
        if self.attribute:
            return True
        usual, binary = _STATES_BY_DOMAIN.get(kind.domain), {"on", "off"}
        if options or usual == _ON:
            return not self.states.isdisjoint(options or binary)
        if usual:
            return "on" in usual or not self.states <= binary
        return kind.unit is None
