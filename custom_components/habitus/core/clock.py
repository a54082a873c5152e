"""Decide how far to believe a wall clock. A Raspberry Pi has no battery for its own."""

from .model import DAY, HOUR, MINUTE, NEVER, Span

# A clock that is behind by less is simply waited for.
TOLERANCE = MINUTE
# One that falls behind by more is disbelieved for this long, in which it is usually set right.
DOUBTED_FOR = HOUR
# No clock that reads earlier than 2025 is ever believed.
EARLIEST = 1_735_689_600
# The wall clock has leapt if it gains this much on the monotonic one, or a timer is this late.
STEP = 10 * MINUTE
OVERSLEPT = 3 * HOUR


class Clock:
    """Gives the engine's time from readings of the system's clocks."""

    def __init__(self, latest: float) -> None:
        self.latest = latest
        # What is added to a wall clock that is not believed, and until when.
        self._offset, self._doubted_until = 0.0, 0.0
        self._skew = NEVER

    def peek(self, wall: float, last_gap: Span | None) -> float:
        """Return the time, without taking it as a reading."""
        return wall + self._offset_for(wall, last_gap)

    def read(
        self, wall: float, monotonic: float, deadline: float, last_gap: Span | None
    ) -> tuple[float, bool]:
        """Return the time, and whether it has leapt since the last reading.

        It is earlier than the last only if the clock was rightly set back.
        """
        offset = self._offset_for(wall, last_gap)
        if offset and not self._offset:
            self._doubted_until = self.latest + DOUBTED_FOR
        now, skew = wall + offset, wall + offset - monotonic
        stepped = skew - self._skew > STEP and now - self.latest > STEP
        self.latest, self._offset, self._skew = now, offset, skew
        return now, stepped or now > deadline + OVERSLEPT

    def _offset_for(self, wall: float, last_gap: Span | None) -> float:
        latest, kept = self.latest, wall + self._offset
        if wall >= latest - TOLERANCE or undoes(last_gap, latest, wall):
            return 0.0
        if not self._offset or not latest - TOLERANCE <= kept <= latest + OVERSLEPT:
            return latest - wall
        return 0.0 if kept >= self._doubted_until and wall > EARLIEST else self._offset


def undoes(gap: Span | None, latest: float, wall: float) -> bool:
    """Return whether a clock that falls from `latest` to `wall` takes back a long leap ahead."""
    if gap is None or not gap.start - TOLERANCE <= wall < gap.end:
        return False
    leap = gap.end - gap.start
    return max(DAY, leap) / 2 <= latest - wall <= leap + HOUR
