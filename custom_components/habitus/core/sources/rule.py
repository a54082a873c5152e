"""What every kind of in-use rule provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Any, ClassVar, NamedTuple, Self

from ..model import Usage

NOT_KNOWN = frozenset({"unavailable", "unknown", ""})


class EntityKind(NamedTuple):
    """What Home Assistant says that an entity is."""

    domain: str
    device_class: str | None = None
    unit: str | None = None


class Rule(ABC):
    """Reads an entity's state as usage. Each kind is a frozen dataclass, listed in `rules.py`."""

    # The entities that have a default rule of this kind: whole domains, and some sensors.
    DOMAINS: ClassVar[Collection[str]] = ()
    SENSOR_CLASSES: ClassVar[Collection[str]] = ()
    # A state means nothing without its unit.
    READS_UNITS: ClassVar[bool] = False

    # The unit in which it wants its readings. None takes them as they come.
    unit: str | None = None

    @classmethod
    @abstractmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        """Return the rule of this kind that such an entity has unless the user gives one."""

    @classmethod
    def from_stored(cls, data: Mapping[str, Any]) -> Self | None:
        """Return the rule of this kind that an object's stored data gives, if it gives one."""
        return None

    @property
    def signature(self) -> str:
        """A text that changes when the user changes the rule. It is stored, so it is a format."""
        return ""

    @abstractmethod
    def read(self, state: str, moment: float) -> tuple[Usage, ...]:
        """Return the usages that follow a change to `state`."""

    def suits(self, kind: EntityKind, state: str, options: Collection[str]) -> bool:
        """Return False if it plainly could never find this entity in use."""
        return self.default_for(kind) is not None

    def converted(self, convert: Callable[[float], float], unit: str) -> Self:
        """Return the same rule for readings in another unit."""
        return self
