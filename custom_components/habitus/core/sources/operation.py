"""In use while an appliance says that it runs, or a phone that it charges."""

from dataclasses import dataclass
from typing import Self, override

from ..model import Nature, Usage
from .rule import Attributes, EntityKind, Rule
from .stages import IN_A_CYCLE, Stage, is_out_of_touch, spelled, stage_of

_PLUGGED_IN = frozenset(
    {"charging", "chargingreduced", "full", "fullcharge", "charged", "chargecomplete"}
)
_BATTERY = frozenset({"charging", "notcharging", "discharging", "full"})


def is_battery_state(state: str) -> bool:
    """Return whether a state is one that a phone gives of its battery."""
    return spelled(state) in _BATTERY


def _told(kind: EntityKind) -> list[str]:
    return [state for state in kind.states if not is_out_of_touch(state)]


@dataclass(frozen=True)
class OperationRule(Rule):
    """In use from the start of a programme to its end, pauses included."""

    NATURE = Nature.MACHINE
    TIMED = True

    @override
    @classmethod
    def likely_for(cls, kind: EntityKind) -> Self | None:
        works = kind.domain == "sensor" and Stage.WORKING in map(stage_of, kind.states)
        return cls() if works else None

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        # A list of programmes or modes has other names too, or no state in which nothing runs.
        stages = set(map(stage_of, _told(kind)))
        is_sure = None not in stages and not stages.issubset(IN_A_CYCLE)
        return cls.likely_for(kind) if is_sure else None

    @override
    def usage(self, state: str, attributes: Attributes) -> Usage:
        if (stage := stage_of(state)) is None:
            return Usage.UNKNOWN
        return Usage.IN_USE if stage in IN_A_CYCLE else Usage.IDLE


@dataclass(frozen=True)
class ChargingRule(Rule):
    """In use while it is on its charger. A phone resumes charging by itself in the night."""

    NATURE = Nature.MACHINE

    @override
    @classmethod
    def likely_for(cls, kind: EntityKind) -> Self | None:
        if kind.domain != "sensor" or OperationRule.likely_for(kind):
            return None
        # A sensor that lists no options is known by its one present state.
        alone = len(kind.states) == 1 and is_battery_state(kind.states[0])
        return cls() if alone or "charging" in map(spelled, kind.states) else None

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        is_sure = all(spelled(state) in _PLUGGED_IN or stage_of(state) for state in _told(kind))
        return cls.likely_for(kind) if is_sure else None

    @override
    def usage(self, state: str, attributes: Attributes) -> Usage:
        if is_out_of_touch(state):
            return Usage.UNKNOWN
        return Usage.IN_USE if spelled(state) in _PLUGGED_IN else Usage.IDLE
