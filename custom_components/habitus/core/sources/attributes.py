"""The entities whose use shows in an attribute, where they have it."""

import math
from dataclasses import dataclass
from typing import Self, override

from ..model import Usage
from .rule import NOT_KNOWN, Attributes, EntityKind, Rule, number

_AT_REST = frozenset({"idle", "off"})
_WINDOW_COVERINGS = frozenset({"blind", "curtain", "shade", "shutter"})
# Per cent open. People leave a gap for air or light.
DRAWN_UP_TO = 10


@dataclass(frozen=True)
class ActionRule(Rule):
    """In use while it heats, cools, dries or fans. If it does not say so, while it is not off."""

    DOMAINS = ("climate", "water_heater")

    attribute: str | None = "hvac_action"

    @override
    def usage(self, state: str, attributes: Attributes) -> Usage:
        if (action := self.subject(state, attributes) or state) in NOT_KNOWN:
            return Usage.UNKNOWN
        return Usage.IDLE if action in _AT_REST else Usage.IN_USE


@dataclass(frozen=True)
class AtHomeRule(Rule):
    """In use while someone is at home, or in a zone that lies within it."""

    DOMAINS = ("device_tracker", "person")

    attribute: str | None = "in_zones"

    @override
    def usage(self, state: str, attributes: Attributes) -> Usage:
        if state in NOT_KNOWN:
            return Usage.UNKNOWN
        at_home = state == "home" or "zone.home" in (attributes.get("in_zones") or ())
        return Usage.IN_USE if at_home else Usage.IDLE


@dataclass(frozen=True)
class DrawnRule(Rule):
    """In use while a blind or a curtain is drawn."""

    attribute: str | None = "current_position"

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        return cls() if kind.domain == "cover" and kind.device_class in _WINDOW_COVERINGS else None

    @override
    def usage(self, state: str, attributes: Attributes) -> Usage:
        if math.isfinite(position := number(self.subject(state, attributes) or "")):
            return Usage.IN_USE if position <= DRAWN_UP_TO else Usage.IDLE
        if state in NOT_KNOWN:
            return Usage.UNKNOWN
        return Usage.IN_USE if state in ("closed", "closing") else Usage.IDLE
