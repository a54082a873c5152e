"""Find the entity that can tell when another one's state is wrong."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .appliance import WATTS
from .crosscheck import CrossCheck, PhaseCheck, RoomCheck, SupplyCheck
from .operation import OperationRule
from .rule import EntityKind, Rule
from .stages import IN_A_CYCLE, Stage, stage_of
from .states import StateRule

# What room-tracking integrations call the sensor that they give a tracked device.
ROOM_SENSORS = frozenset({"area", "room"})
# These words say what an entity tells, and not of which socket or compartment.
_COMMON_WORDS = re.compile(
    r"switch|outlet|socket|relay|plug|channel|output|power|current|consumption|active|apparent"
    r"|electric|energy|w|state|status|machine|appliance|job|phase|cycle|program|programme|progress"
    r"|operation|operational|operating|running|stage"
)
_PHASE_NAME = re.compile(r"\b(phase|progress|stage|job state|job status)$")


class Sibling(NamedTuple):
    """One of a device's entities."""

    entity_id: str
    kind: EntityKind
    # What its integration calls it. A device's main entity has no name.
    name: str

    @property
    def words(self) -> list[str]:
        """The words and the numbers in its name."""
        return re.findall(r"[^\W\d_]+|\d+", self.name.casefold())

    @property
    def part(self) -> frozenset[str]:
        """The words that say which part of the device it tells of."""
        return frozenset(word for word in self.words if not _COMMON_WORDS.fullmatch(word))

    @property
    def channel(self) -> list[str]:
        """The numbers in its name."""
        return [word for word in self.words if word.isdigit()]

    def is_named_like(self, other: Sibling) -> bool:
        """Return whether their full names show that they belong to one device."""
        if other.kind.domain == "device_tracker":
            return bool(self.part - ROOM_SENSORS) and self.part - ROOM_SENSORS <= other.part
        return bool(self.part) and self.part == other.part


class Companion(NamedTuple):
    """How an entity is checked, and by which. A room tracker may have to do without one."""

    check: type[CrossCheck]
    entity_id: str | None


def check_for(
    own: Sibling, rule: Rule | None, is_an_area: Callable[[str], bool]
) -> type[CrossCheck] | None:
    """Return the check that suits an entity under a rule."""
    if rule is None or rule.attribute:
        return None
    if own.kind.domain == "sensor" and own.kind.unit in WATTS:
        return SupplyCheck
    if isinstance(rule, OperationRule):
        return PhaseCheck
    if not isinstance(rule, StateRule):
        return None
    if own.kind[:2] == ("binary_sensor", "running"):
        return PhaseCheck if rule.states == {"on"} else None
    if own.kind.domain != "sensor" or not RoomCheck.suits(rule):
        return None
    if all(stage_of(state) in IN_A_CYCLE for state in rule.states):
        return PhaseCheck
    tracks_rooms = ROOM_SENSORS.intersection(own.words[-1:]) or any(map(is_an_area, rule.states))
    return RoomCheck if tracks_rooms else None


def companion_of(
    own: Sibling, check: type[CrossCheck], siblings: Sequence[Sibling]
) -> Companion | None:
    """Return the one among the other entities of its device that can check an entity."""
    if check is RoomCheck:
        trackers = [one.entity_id for one in siblings if one.kind.domain == "device_tracker"]
        return Companion(check, min(trackers, default=None))
    found = _supplies(own, siblings) if check is SupplyCheck else _phases(own, siblings)
    return Companion(check, found[0].entity_id) if len(found) == 1 else None


def _supplies(own: Sibling, siblings: Sequence[Sibling]) -> list[Sibling]:
    switches = [one for one in siblings if one.kind.domain == "switch"]
    if alike := [one for one in switches if one.part == own.part]:
        return alike
    # In another language, a socket is known by its class or by having no name but its number.
    sockets = [
        one for one in switches if one.kind.device_class == "outlet" or one.part <= set(one.channel)
    ]
    if own.channel:
        return [one for one in sockets if one.channel == own.channel]
    return sockets


def _phases(own: Sibling, siblings: Sequence[Sibling]) -> list[Sibling]:
    def fit(one: Sibling) -> tuple[int, int, int]:
        outside = [stage_of(state) for state in one.kind.states].count(Stage.OUTSIDE)
        return len(own.part & one.part), -len(own.part ^ one.part), outside

    phases = [one for one in siblings if _tells_phases(one) and not _are_twins(own, one)]
    best = max(map(fit, phases), default=None)
    return [one for one in phases if fit(one) == best]


def _tells_phases(one: Sibling) -> bool:
    if one.kind == EntityKind("sensor"):
        # It lists no options.
        return bool(_PHASE_NAME.search(" ".join(one.words)))
    stages = [stage_of(state) for state in one.kind.states]
    # A list of programmes may have one that keeps warm, among many names that are not known.
    is_known = 3 * stages.count(None) <= len(stages)
    # The result of the last run stays "completed" all through the next.
    has_both = Stage.OUTSIDE in stages and any(stage in IN_A_CYCLE for stage in stages)
    return one.kind.domain == "sensor" and is_known and has_both


def _are_twins(one: Sibling, other: Sibling) -> bool:
    """Return whether they have much the same states, as those of a double oven's halves do."""
    states, others = set(one.kind.states), set(other.kind.states)
    return len(states & others) > 0.75 * len(states | others)
