"""What the rules that calibrate themselves share. Like the engine, a meter has no clock."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Self

from ..clock import TOLERANCE
from ..model import DAY, NEVER, Nature, Span, Usage

# What is older teaches nothing, so a meter follows the seasons and a new appliance.
REMEMBERED = 28 * DAY

type Readings = Iterable[tuple[float, float]]


class Scale(NamedTuple):
    """From an entity's unit to a meter's."""

    factor: float = 1.0
    offset: float = 0.0


class Found(NamedTuple):
    """What a meter has learned. An appliance has a standby and a limit, and a room a rise."""

    uses: int
    days: int
    standby: float | None = None
    above: float | None = None
    rise: float | None = None
    # The longest pause, in seconds, that has been seen within a use.
    longest_pause: float = 0.0
    runs_by_itself: bool = False

    def in_scale(self, scale: Scale) -> Self:
        """Return it in an entity's unit, to three digits."""
        standby, above, rise = (
            None if value is None else float(f"{value / scale.factor:.3g}")
            for value in (self.standby, self.above, self.rise)
        )
        return self._replace(standby=standby, above=above, rise=rise)


class Meter(ABC):
    """Reads one object's numbers as usage, and learns from them. NaN is an unknown reading."""

    def __init__(self, heard: float) -> None:
        self.usage = Usage.UNKNOWN
        # When it must be advanced if no reading comes before.
        self.deadline = NEVER
        # The latest time that it was given.
        self.heard = heard
        # The latest use ended because the limits moved, and not because the reading did.
        self.reconsidered = False

    def take(self, moment: float, value: float) -> None:
        """Take a reading. The deadlines before it must have been met."""
        if moment < self.heard:
            if moment < self.heard - TOLERANCE:
                self._set_back(moment)
            else:
                moment = self.heard
        self.heard = moment
        self._take(moment, value if math.isfinite(value) else math.nan)

    def begin(self, moment: float, value: float) -> None:
        """Take the first reading under a new rule, which owes nothing to the old one."""
        self.agree(moment, None)
        self.take_stock(moment)
        self.take(moment, value)

    def meet_deadline(self) -> None:
        """Advance to the deadline."""
        self.heard = max(self.heard, self.deadline)
        self._meet_deadline(self.heard)

    def take_stock(self, moment: float) -> None:
        """Learn at once from all that it has been given, which held until this time."""
        self.heard = max(self.heard, moment)

    def follow(self, readings: Readings, until: float) -> Iterator[tuple[float, Usage]]:
        """Take readings in order, and yield each change of usage with its time. Some repeat."""
        for moment, value in readings:
            if self.deadline <= moment:
                yield from self.pass_time(moment)
            before = self.usage
            self.take(moment, value)
            if self.usage is not before or before is Usage.UNKNOWN:
                yield self.heard, self.usage
        yield from self.pass_time(until)

    def pass_time(self, until: float) -> Iterator[tuple[float, Usage]]:
        """Meet the deadlines up to a time, and yield the usage after each."""
        while self.deadline <= until:
            self.meet_deadline()
            yield self.heard, self.usage

    @property
    @abstractmethod
    def nature(self) -> Nature:
        """What a use shows of where people are."""

    @abstractmethod
    def found(self) -> Found:
        """Return what it has learned, in its own unit."""

    @abstractmethod
    def agree(self, moment: float, in_use_since: float | None) -> None:
        """Take from the history whether a use is under way, since that is saved more often."""

    @abstractmethod
    def learn_from(self, earlier: Self) -> None:
        """Add what another meter has learned of the time before this one began."""

    @abstractmethod
    def for_the_past(self) -> Self:
        """Return a meter that reads the past by what this one knows now."""

    @abstractmethod
    def forget(self, span: Span) -> None:
        """Erase a period, and what was learned from it. A use that is under way goes on."""

    @abstractmethod
    def save(self) -> dict[str, Any]:
        """Return plain values, from which its rule restores it."""

    @abstractmethod
    def _take(self, moment: float, value: float) -> None: ...

    @abstractmethod
    def _meet_deadline(self, moment: float) -> None: ...

    @abstractmethod
    def _set_back(self, moment: float) -> None:
        """Carry on at an earlier time."""
