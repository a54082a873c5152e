"""One day as far as it has gone, which each part of its account reads."""

from dataclasses import replace
from datetime import timedelta

import numpy as np

from ..care.survey import Survey
from ..history import Snapshot
from ..localtime import at_time_of_day, day_span, wall_times
from ..model import DAY, Span
from ..spans import Floats, Spans, between, lengths, spans_of, touching
from .facts import Hidden, LiveFacts, Moment
from .usual import UsualDay, compared, wall_midnight


class Day:
    """The history, the live state and the usual day, as one reader may know them."""

    def __init__(
        self, snapshot: Snapshot, live: LiveFacts, usual: UsualDay, hidden: Hidden
    ) -> None:
        self.live, self.usual, self.hidden = live, usual, hidden
        self.date, self.zone, self.now = usual.date, snapshot.zone, snapshot.now
        self.history, self.span = snapshot.history, day_span(usual.date, snapshot.zone)
        self.is_today = self.now < self.span.end
        # The part that has passed.
        self.past = Span(self.span.start, min(self.now, self.span.end))
        # The next day is there for the night that begins on this one.
        read = replace(snapshot, now=min(self.now, self.span.end + DAY))
        self.survey = Survey(read, live.sensors, [self.date, self.date + timedelta(days=1)])
        self._objects = snapshot.objects
        self.activities = [a for a in snapshot.activities if a.id not in hidden.keys]

    def at(self, clock: float) -> float:
        """Return the moment at which the day's clock reads so many seconds."""
        return at_time_of_day(self.date, clock, self.zone)

    def on_the_clock(self, moments: Floats) -> Floats:
        """Return the reverse of `at`, for an array of any shape."""
        walls = wall_times(moments.ravel(), self.zone).reshape(moments.shape)
        return walls - wall_midnight(self.date, self.zone)

    @property
    def clock_now(self) -> float:
        """The present on the day's clock."""
        return float(self.on_the_clock(np.array([self.now]))[0])

    def compared(self, time: float | None, usual: Floats) -> Moment:
        """Return a time beside the times of day of the usual days."""
        return compared(time, self.past.end, usual, self.date, self.zone)

    def within(self, spans: Spans, least: float = 0) -> Spans:
        """Return the spans, whole, that share some seconds with the day so far."""
        spans = spans[touching(spans_of([self.past]), spans)]
        kept: Spans = spans[lengths(spans.clip(*self.past)) > least]
        return kept

    def unless_hidden(self, key: str | None) -> str | None:
        """Return a person or an object, or None if it is hidden or no longer exists."""
        return key if key in self._objects and key not in self.hidden.keys else None

    def is_silent(self, sensor: str) -> bool:
        """Return whether a sensor seems to work, but has not been set off for days."""
        return sensor in self.live.quiet and sensor not in self.history.outages.open

    def place_of(self, sensor: str) -> str | None:
        """Return a sensor's area, or else itself, unless it is hidden."""
        return self.unless_hidden(sensor) and self.live.sensors.areas.get(sensor, sensor)

    def as_open(self, spans: Spans) -> tuple[Span, ...]:
        """Return spans of which those that reach the present end at NEVER."""
        ends = np.where(spans[:, 1] >= self.survey.period.end, np.inf, spans[:, 1])
        return tuple(map(Span._make, between(spans[:, 0], ends).tolist()))
