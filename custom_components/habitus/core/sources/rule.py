"""What every kind of in-use rule provides."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self, override

from ..model import Nature, Usage
from .meter import Meter, Scale

type Attributes = Mapping[str, Any]

NOT_KNOWN = frozenset({"unavailable", "unknown", ""})
NO_ATTRIBUTES: Attributes = MappingProxyType({})


class EntityKind(NamedTuple):
    """What Home Assistant says that an entity is."""

    domain: str
    device_class: str | None = None
    unit: str | None = None
    # Some states that a text sensor can have.
    states: tuple[str, ...] = ()


class Rule:
    """Reads an entity's state as usage. Each kind is a frozen dataclass, listed in `rules.py`."""

    # The domains, other than sensor, that have a default rule of this kind.
    DOMAINS: ClassVar[Collection[str]] = ()
    # A state means nothing without its unit.
    READS_UNITS: ClassVar[bool] = False
    # What the use of an entity with this default shows, if its domain does not tell.
    NATURE: ClassVar[Nature | None] = None
    # It tells when a use is over, so an activity need not wait for more.
    TIMED: ClassVar[bool] = False

    # The unit in which it wants its readings. None takes them as they come.
    unit: str | None = None
    # The attribute that it reads.
    attribute: str | None = None

    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        """Return the rule of this kind that such an entity has unless the user gives one."""
        return cls() if kind.domain in cls.DOMAINS else None

    @classmethod
    def likely_for(cls, kind: EntityKind) -> Self | None:
        """Return the rule of this kind that suits such an entity, even if not all its states."""
        return cls.default_for(kind)

    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self | None:
        """Return the rule of this kind that an object's stored data gives, if it gives one."""
        return None

    @property
    def signature(self) -> str:
        """A text that changes when the user changes the rule. It is stored, so it is a format."""
        return ""

    @property
    def metered(self) -> MeteredRule | None:
        """The rule whose meter reads the entity, if one state alone does not tell the usage."""
        return None

    def read(
        self, state: str, moment: float, attributes: Attributes = NO_ATTRIBUTES
    ) -> tuple[Usage, ...]:
        """Return the usages that follow a change to `state`."""
        return (self.usage(state, attributes),)

    def usage(self, state: str, attributes: Attributes) -> Usage:
        """Return what one state shows. To a rule that needs a meter, it shows nothing."""
        return Usage.UNKNOWN

    def subject(self, state: str, attributes: Attributes) -> str | None:
        """Return the text that it reads: the state, or an attribute, which may be absent."""
        if self.attribute is None or state == "unavailable":
            return state
        value = attributes.get(self.attribute)
        if value is None:
            return state if state in NOT_KNOWN else None
        return str(value)

    def suits(self, kind: EntityKind, state: str, options: Collection[str]) -> bool:
        """Return False if it plainly could never find this entity in use."""
        return self.default_for(kind) is not None

    def converted(self, convert: Callable[[float], float], unit: str) -> Self:
        """Return the same rule for readings in another unit."""
        return self

    def _of_attribute(self, signature: str) -> str:
        return f"{self.attribute}: {signature}" if self.attribute else signature


class MeteredRule(Rule, ABC):
    """A rule that learns from an entity's readings, and so needs a meter for each object."""

    READS_UNITS = TIMED = True
    # What it measures, which is stored with its meter, and the units that it can read.
    QUANTITY: ClassVar[str]
    SCALES: ClassVar[Mapping[str, Scale]]

    @property
    @override
    def metered(self) -> Self:
        return self

    @abstractmethod
    def meter(self, saved: Mapping[str, Any] | None = None) -> Meter:
        """Return a new meter, or a saved one. Raise ValueError if `saved` is not one."""

    def value(self, state: str, unit: str | None) -> float:
        """Return a reading in the meter's unit, or NaN."""
        if (scale := self.SCALES.get(unit or "")) is None:
            return math.nan
        return number(state) * scale.factor + scale.offset


def number(state: str) -> float:
    """Return a state as a number, or NaN."""
    try:
        return float(state)
    except ValueError:
        return math.nan
