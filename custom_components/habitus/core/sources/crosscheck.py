"""Correct an entity's state by what a second entity says. Like a meter, a check has no clock."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from heapq import merge
from typing import Any, ClassVar, NamedTuple, override

from ..model import MINUTE, NEVER
from .rule import NO_ATTRIBUTES, NOT_KNOWN, Rule
from .stages import IN_A_CYCLE, Stage, stage_of
from .states import StateRule

# How far one entity of a device may lag behind another. Many are polled once a minute.
LAG = 90.0
# A room tracker that has found nobody for this long has not just missed a signal.
OUT_OF_RANGE = 5 * MINUTE


class Change(NamedTuple):
    """An entity's state from some time on."""

    time: float
    state: str
    attributes: Mapping[str, Any]


class CrossCheck(ABC):
    """Takes the states of an entity and of its companion, and says what the first should read."""

    # What the entity reads as while it is overruled.
    AT_REST: ClassVar[str]

    def __init__(self) -> None:
        self._own = self._companion = ""
        self._overruled = False
        # When the overruling ends or begins, unless either entity changes first.
        self.deadline = NEVER

    @property
    def state(self) -> str:
        """The state to go by."""
        return self.AT_REST if self._overruled else self._own

    def take(self, moment: float, state: str) -> None:
        """Take the entity's state."""
        if state != self._own:
            self._own = state
            self._own_changed(moment)

    def take_companion(self, moment: float, state: str) -> None:
        """Take the companion's state. Of two at the same time, it comes first."""
        if state != self._companion:
            self._companion = state
            self._companion_changed(moment)

    @abstractmethod
    def meet_deadline(self) -> None:
        """Advance to the deadline."""

    def follow(
        self, own: Iterable[Change], companion: Iterable[Change], until: float
    ) -> Iterator[Change]:
        """Yield the entity's changes as corrected, with those that its companion or time makes."""
        told, attributes = "", NO_ATTRIBUTES
        both = merge(
            ((change, False) for change in companion),
            ((change, True) for change in own),
            key=lambda pair: pair[0].time,
        )
        for change, is_own in both:
            if (deadline := self.deadline) <= change.time:
                self.meet_deadline()
                yield Change(deadline, told := self.state, attributes)
            if is_own:
                attributes = change.attributes
                self.take(change.time, change.state)
            else:
                self.take_companion(change.time, change.state)
            if is_own or self.state != told:
                yield Change(change.time, told := self.state, attributes)
        if (deadline := self.deadline) <= until:
            self.meet_deadline()
            yield Change(deadline, self.state, attributes)

    @abstractmethod
    def _own_changed(self, moment: float) -> None: ...

    @abstractmethod
    def _companion_changed(self, moment: float) -> None: ...


class _StaleStateCheck(CrossCheck):
    """For an entity that may go on showing a use that its companion knows to be over."""

    def __init__(self) -> None:
        super().__init__()
        # Its latest known state, which it may repeat after an outage.
        self._known: str | None = None
        # After a start, its companion may come back a moment later than it does.
        self._unconfirmed = False

    @property
    @override
    def state(self) -> str:
        if self._own in ("", "unavailable"):
            return self._own
        return "unavailable" if self._unconfirmed else super().state

    @override
    def take_companion(self, moment: float, state: str) -> None:
        if self._unconfirmed and state != "unavailable":
            self._unconfirmed, self.deadline = False, NEVER
        super().take_companion(moment, state)

    @override
    def meet_deadline(self) -> None:
        self._believe()

    @override
    def _own_changed(self, moment: float) -> None:
        if self._own in NOT_KNOWN or self._own == self._known:
            return
        before, self._known = self._known, self._own
        if before is not None:
            self._moved(moment, before)
        elif self._companion == "unavailable" and not self._overruled:
            self._unconfirmed, self.deadline = True, moment + LAG

    def _believe(self) -> None:
        self._overruled = self._unconfirmed = False
        self.deadline = NEVER

    @abstractmethod
    def _moved(self, moment: float, before: str) -> None:
        """Take note that it has gone from one known state to another."""


class SupplyCheck(_StaleStateCheck):
    """A plug that is switched off draws nothing, though its last reading may stay."""

    AT_REST = "0"

    def __init__(self) -> None:
        super().__init__()
        self._off_since = NEVER

    @override
    def _companion_changed(self, moment: float) -> None:
        if self._companion == "off" and self._off_since == NEVER:
            self._overruled, self.deadline = True, NEVER
            # One that is off from the first may have been so for any time.
            self._off_since = -NEVER if self._known is None else moment
        elif self._companion == "on" and self._off_since != NEVER:
            self._off_since = NEVER
            if self._overruled:
                # If no new reading comes, it draws what it drew before.
                self.deadline = moment + LAG

    @override
    def _moved(self, moment: float, before: str) -> None:
        # Power that still varies long after the switch went off does not pass through it.
        if not 0 <= moment - self._off_since <= LAG:
            self._believe()


class PhaseCheck(_StaleStateCheck):
    """A machine does not run while its phase says that it waits for its timer or has finished."""

    AT_REST = "off"

    @property
    @override
    def state(self) -> str:
        # Some have no value between cycles.
        if self._own == "unknown" and stage_of(self._companion) is Stage.AT_REST:
            return self.AT_REST
        return super().state

    @override
    def _companion_changed(self, moment: float) -> None:
        stage = stage_of(self._companion)
        if stage is Stage.OUTSIDE:
            self._overruled, self.deadline = True, NEVER
        elif stage is not Stage.AT_REST and self._companion not in NOT_KNOWN:
            self._believe()

    @override
    def _moved(self, moment: float, before: str) -> None:
        stage, ran = stage_of(self._companion), before == "on" or stage_of(before) in IN_A_CYCLE
        if stage is Stage.AT_REST and not ran:
            # The phase has yet to say whether this start is a delayed one.
            self._overruled, self.deadline = True, moment + LAG
        elif stage is not Stage.OUTSIDE:
            self._believe()


class RoomCheck(CrossCheck):
    """A room tracker has no value while its person is out of range, and so in none of its rooms."""

    AT_REST = "not_home"

    def __init__(self) -> None:
        super().__init__()
        self._lost_at = NEVER

    @classmethod
    def suits(cls, rule: Rule | None) -> bool:
        """Return whether a rule names rooms, and not the states of being in none."""
        if not isinstance(rule, StateRule) or rule.attribute:
            return False
        return rule.states.isdisjoint((*NOT_KNOWN, cls.AT_REST))

    @override
    def meet_deadline(self) -> None:
        self._overruled, self.deadline = True, NEVER

    @override
    def _own_changed(self, moment: float) -> None:
        self._lost_at = min(self._lost_at, moment) if self._own in NOT_KNOWN else NEVER
        self._companion_changed(moment)

    @override
    def _companion_changed(self, moment: float) -> None:
        if self._companion != "home" and self._companion not in NOT_KNOWN:
            # Just after a start, neither has found them yet.
            wait = LAG
        else:
            wait = OUT_OF_RANGE if self._own == "unknown" else NEVER
        due = self._lost_at + wait
        self._overruled = due <= moment or (self._overruled and due < NEVER)
        self.deadline = NEVER if self._overruled else due
