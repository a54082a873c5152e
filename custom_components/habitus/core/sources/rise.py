"""In use while humidity or temperature rises quickly, as from a shower or a hob."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self, override

import numpy as np

from .. import plain
from ..model import DAY, HOUR, MINUTE, NEVER, Nature, Span, Usage
from .meter import REMEMBERED, Found, Meter, Scale
from .rule import EntityKind, MeteredRule

# A rise is quick if it comes within this. Many sensors report only every ten minutes.
WINDOW = 12 * MINUTE
# A use lasts this long after its last steep reading, unless it falls by these shares of its rise
# and of the limit.
HOLD = 10.5 * MINUTE
FALL_OF_RISE = 0.1
FALL_OF_LIMIT = 0.25
# A use goes on with each further rise of this share of the limit.
STEEP = 0.4
# A room that recovers from an airing does not get this share of the limit above its usual level,
# which is its mean over about this long.
ABOVE_USUAL = 0.75
USUAL_OVER = 6 * HOUR
# The limit is this share of the room's larger rises, once it has had this many, this often.
SHARE_OF_RISES = 0.35
ENOUGH_RISES = 3
ONE_EVERY = 4 * DAY
MOST_RISES = 200


class Limits(NamedTuple):
    """The rise that is a use: before any is known, and the least and the most that is learned."""

    assumed: float
    least: float
    most: float


class Rise(NamedTuple):
    """A past rise, large enough for the least limit."""

    time: float
    size: float


@dataclass(slots=True)
class Climb:
    """A rise that is under way, and may be large enough for a use."""

    since: float
    base: float
    peak: float
    # The latest steep reading, and its time.
    anchor: float
    steep_at: float
    is_use: bool = False


@dataclass(slots=True)
class Memory:
    """What is saved."""

    heard: float = 0.0
    since: float = NEVER
    usual: float = math.nan
    latest: float = math.nan
    is_known: bool = False
    rises: list[Rise] = field(default_factory=list)
    climb: Climb | None = None


class RiseMeter(Meter):
    """In use from a quick rise until the reading levels off or falls."""

    def __init__(self, limits: Limits, nature: Nature, memory: Memory | None = None) -> None:
        self._memory = memory = memory or Memory()
        super().__init__(memory.heard)
        self._limits, self._nature, self._read_at = limits, nature, memory.heard
        # The window's rising minima, each with the time at which a new reading took its place.
        self._lows: deque[tuple[float, float]] = deque()
        self._is_known, self._limit = memory.is_known, self._learned_limit()
        self._settle()

    @property
    @override
    def nature(self) -> Nature:
        return self._nature

    @override
    def found(self) -> Found:
        uses = sum(rise.size >= self._limit for rise in self._memory.rises)
        return Found(uses, math.ceil(self._watched() / DAY - 0.01), rise=self._limit)

    @override
    def agree(self, moment: float, in_use_since: float | None) -> None:
        memory = self._memory
        if in_use_since is None:
            memory.climb = None
        elif not (memory.climb and memory.climb.is_use):
            # Its level is not known, so it lasts as long as a rise that has just stopped.
            memory.climb = Climb(in_use_since, math.nan, math.nan, math.nan, moment, is_use=True)
        self._settle()

    @override
    def learn_from(self, earlier: Self) -> None:
        memory, past = self._memory, earlier._memory
        memory.rises[:0] = (rise for rise in past.rises if rise.time < memory.since)
        if past.since < memory.since and not math.isnan(past.usual):
            memory.since, memory.usual = past.since, past.usual
        self._limit = self._learned_limit()

    @override
    def for_the_past(self) -> Self:
        return type(self)(Limits(self._limit, self._limit, self._limit), self._nature)

    @override
    def forget(self, span: Span) -> None:
        memory = self._memory
        memory.rises = [rise for rise in memory.rises if not span.start <= rise.time < span.end]
        memory.since, self.heard = span.erased(memory.since), span.erased(self.heard)
        if climb := memory.climb:
            climb.since, climb.steep_at = span.erased(climb.since), span.erased(climb.steep_at)
        elif span.end > self.heard - USUAL_OVER:
            memory.usual = memory.latest
        self._limit = self._learned_limit()
        self._settle()

    @override
    def save(self) -> dict[str, Any]:
        self._drop_old_rises()
        memory = replace(self._memory, heard=self.heard, is_known=self._is_known)
        saved: dict[str, Any] = plain.dump(memory)
        return saved

    @override
    def _take(self, moment: float, value: float) -> None:
        memory, was_known, self._is_known = self._memory, self._is_known, not math.isnan(value)
        if self._is_known:
            elapsed = moment - self._read_at
            if math.isnan(memory.usual):
                memory.usual, memory.since = value, min(memory.since, moment)
            elif was_known or elapsed <= WINDOW:
                memory.usual -= (memory.latest - memory.usual) * math.expm1(-elapsed / USUAL_OVER)
                # A sensor reports on a change, so the last reading has held until now.
                while self._lows and self._lows[-1][1] >= memory.latest:
                    self._lows.pop()
                self._lows.append((moment, memory.latest))
            while self._lows and self._lows[0][0] < moment - WINDOW:
                self._lows.popleft()
            memory.latest = value
            self._climb(moment, value, self._lows[0][1] if self._lows else value)
        if was_known or self._is_known:
            self._read_at = moment
        self._settle()

    def _climb(self, moment: float, value: float, low: float) -> None:
        memory = self._memory
        if (climb := memory.climb) is None:
            if not self._has_risen(value, low, self._limits.least):
                return
            climb = memory.climb = Climb(moment, low, value, value, moment)
        elif math.isnan(climb.base):
            climb.base, climb.peak, climb.anchor = min(memory.usual, value), value, value
        elif value >= climb.anchor + STEEP * self._limit:
            climb.anchor, climb.steep_at = value, moment
        climb.peak = max(climb.peak, value)
        if self._has_risen(value, climb.base, self._limit) and not climb.is_use:
            climb.is_use, climb.anchor, climb.steep_at = True, value, moment
        if climb.peak - value > max(
            FALL_OF_RISE * (climb.peak - climb.base), FALL_OF_LIMIT * self._limit
        ):
            self._end(climb)

    def _has_risen(self, value: float, low: float, limit: float) -> bool:
        return value - low >= limit and value - self._memory.usual >= ABOVE_USUAL * limit

    @override
    def _meet_deadline(self, moment: float) -> None:
        if climb := self._memory.climb:
            self._end(climb)
        self._settle()

    def _end(self, climb: Climb) -> None:
        memory = self._memory
        memory.climb = None
        self._lows.clear()
        if not math.isnan(climb.base):
            memory.rises.append(Rise(climb.since, climb.peak - climb.base))
            self._drop_old_rises()
            self._limit = self._learned_limit()

    def _drop_old_rises(self) -> None:
        latest = self._memory.rises[-MOST_RISES:]
        self._memory.rises = [rise for rise in latest if rise.time > self.heard - REMEMBERED]

    def _watched(self) -> float:
        return min(max(self.heard - self._memory.since, 0), REMEMBERED)

    def _learned_limit(self) -> float:
        sizes, limits = [rise.size for rise in self._memory.rises], self._limits
        if len(sizes) < max(ENOUGH_RISES, self._watched() / ONE_EVERY):
            return limits.assumed
        limit = SHARE_OF_RISES * float(np.quantile(sizes, 0.75))
        return min(max(limit, limits.least), limits.most)

    def _settle(self) -> None:
        climb = self._memory.climb
        self.deadline = climb.steep_at + HOLD if climb else NEVER
        if self._is_known:
            self.usage = Usage.IN_USE if climb and climb.is_use else Usage.IDLE
        else:
            self.usage = Usage.UNKNOWN

    @override
    def _set_back(self, moment: float) -> None:
        memory = self._memory
        memory.rises = [rise for rise in memory.rises if rise.time < moment]
        memory.since, self._read_at = min(memory.since, moment), moment
        self._lows.clear()
        if climb := memory.climb:
            climb.since, climb.steep_at = min(climb.since, moment), min(climb.steep_at, moment)


@dataclass(frozen=True)
class HumidityRule(MeteredRule):
    """A quick rise in relative humidity, in points."""

    QUANTITY = "humidity"
    SCALES = {"%": Scale()}  # noqa: RUF012

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        return cls() if kind[:2] == ("sensor", "humidity") else None

    @override
    def meter(self, saved: Mapping[str, Any] | None = None) -> Meter:
        return RiseMeter(Limits(12, 8, 15), Nature.ORDINARY, plain.load(Memory, saved or {}))


@dataclass(frozen=True)
class TemperatureRule(MeteredRule):
    """A quick rise in temperature, in degrees Celsius. The heating may be its cause."""

    NATURE = Nature.MACHINE
    QUANTITY = "temperature"
    SCALES = {"°C": Scale(), "°F": Scale(5 / 9, -160 / 9), "K": Scale(1, -273.15)}  # noqa: RUF012

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        is_one = kind.device_class == "temperature" or kind.unit in ("°C", "°F")
        return cls() if kind.domain == "sensor" and is_one else None

    @override
    def meter(self, saved: Mapping[str, Any] | None = None) -> Meter:
        return RiseMeter(Limits(3, 2, 8), Nature.MACHINE, plain.load(Memory, saved or {}))
