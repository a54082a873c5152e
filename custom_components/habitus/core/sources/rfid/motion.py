"""Whether one object is in the hand, from the evidence of all its tags, antennas and readers."""

from math import inf

from ...model import HOUR, MINUTE
from .newcomer import SETTLED_AGE, Newcomer
from .phase import Evidence
from .tag import Tag

# At any sensitivity, no single read may make a pick-up.
_MOST_OF_A_READ = 0.85
# Radians of travel that make a pick-up.
_TRAVEL = 15.0
# How much of each sum drains away in a second. Below this read rate it drains by the read.
_LEAP_LEAK, _TRAVEL_LEAK, _LEAK_RATE = 0.3, 1.15, 4.0
# A tag that has only just appeared is far likelier to be moving than one that was seen at rest.
# It starts with these shares of the travel that is needed, and of its leak.
_NEWCOMER_SHARE, _NEWCOMER_LEAK = 0.05, 0.15
# The shares of the travel that keep an object in the hand, and below which a step is taken for the
# tag's own jitter.
_HOLDING_SHARE, _JITTER_SHARE = 0.15, 0.2
# This much of a pick-up is a swing. It is enough if the tag vanishes within these seconds.
_SWING, _AT_ONCE = 0.25, 1.5
# Movement that goes on for longer than this, such as a fan's, is taken for jitter too.
_LONGEST_USE = HOUR

# An object has been put down when these seconds and comparisons have passed without movement.
RELEASE = 3.0
_RELEASE_COMPARISONS = 16
# The longest wait for those comparisons, which a slowly read tag seldom gives.
_LONGEST_RELEASE = MINUTE
# How long an object stays in the hand after it has been carried out of range.
CARRIED_AWAY = 3 * MINUTE


class Motion:
    """Two leaky sums of evidence, which together make a pick-up."""

    def __init__(self, tags: list[Tag], caution: float, in_hand: bool = False) -> None:
        self.in_hand = in_hand
        # How often movement has been confirmed.
        self.moves = 0
        # The share of a pick-up that the evidence made at its last read, unless it was in the hand.
        self.progress = 0.0
        # A tag that belongs to no object may be on a seat, which is cut off just as a taken one is.
        self.may_be_a_seat = False
        self._tags = tags
        self._caution = caution
        # When that last was, and first in this use. After a restart, when a tag is first known.
        self._moved = self._taken = inf
        self._comparisons = self._count_comparisons()
        self._leap = self._travel = 0.0
        # When the last evidence came, the last swing, and the last weighing of a vanishing.
        self._time = self._swung = self._vanished = -inf
        self._newcomer = None if self._time_heard() > SETTLED_AGE else Newcomer()

    def settle(self) -> None:
        """Take it for an object that has been at rest for some time."""
        self._newcomer = None

    def weigh(self, time: float, evidence: Evidence) -> bool:
        """Add the evidence of one read. Return whether it should count as the tag's own jitter."""
        rate, caution = self._read_rate(), self._caution
        elapsed = min(max(0.0, time - self._time), MINUTE) * min(1.0, rate / _LEAK_RATE)
        self._time = time
        share = leak = 1.0
        if self._newcomer:
            settled = self._newcomer.settledness(evidence, rate, self._time_heard())
            share = _NEWCOMER_SHARE + (1 - _NEWCOMER_SHARE) * settled
            leak = _NEWCOMER_LEAK + (1 - _NEWCOMER_LEAK) * settled
            if settled >= 1:
                self.settle()
        if self.in_hand:
            # In the hand, even slow movement adds up.
            share, leak = _HOLDING_SHARE, 0.0
        leap = evidence.share * min(evidence.leap, _MOST_OF_A_READ * min(1.0, caution)) / caution
        self._leap = max(0.0, max(0.0, self._leap - _LEAP_LEAK * elapsed) + leap)
        before = max(0.0, self._travel - _TRAVEL_LEAK * leak * elapsed)
        needed = caution * _TRAVEL
        self._travel = max(0.0, before + min(evidence.travel, _MOST_OF_A_READ * needed * share))
        if (total := self._leap + self._travel / needed) >= _SWING:
            self._swung = time
        if total >= 1 or self._travel >= needed * share:
            self._confirm(time)
        if self.in_hand:
            self.progress = 0.0
            return time - self._taken > _LONGEST_USE
        self.progress = max(total, self._travel / (needed * share))
        return before <= needed * _JITTER_SHARE

    def check(self, now: float) -> None:
        """Let time pass."""
        heard = max(tag.last for tag in self._tags)
        if self.in_hand:
            if self._moved == inf and any(tag.known for tag in self._tags):
                self._moved = self._taken = now
            if self._is_put_down(now, heard):
                self._release()
        elif self._time > self._vanished and all(tag.vanished for tag in self._tags):
            self._vanished = now
            if self._was_taken(heard):
                self._confirm(now)

    def _was_taken(self, heard: float) -> bool:
        """Return whether an object that vanished was taken, and is not just in a shadow."""
        cut_off = not self.may_be_a_seat and max(self._tags, key=lambda tag: tag.last).cut_off
        return heard - (self._time if cut_off else self._swung) < _AT_ONCE

    def _read_rate(self) -> float:
        return sum([tag.read_rate for tag in self._tags])

    def _is_put_down(self, now: float, heard: float) -> bool:
        still_for = heard - self._moved
        enough = self._count_comparisons() - self._comparisons >= _RELEASE_COMPARISONS
        release = RELEASE if enough else _LONGEST_RELEASE
        return still_for > release or now - self._moved > CARRIED_AWAY

    def _confirm(self, time: float) -> None:
        if not self.in_hand:
            self._taken = time
        self.in_hand, self._moved = True, time
        self.moves += 1
        self._comparisons = self._count_comparisons()
        self._restart()

    def _release(self) -> None:
        self.in_hand, self._vanished = False, self._time
        self._restart()
        for tag in self._tags:
            tag.unsettle()
        # One that is out of range will be a newcomer when it is brought back.
        if all(tag.silent for tag in self._tags):
            self._newcomer = Newcomer(self._time_heard())

    def _time_heard(self) -> float:
        return max((tag.span for tag in self._tags), default=0.0)

    def _restart(self) -> None:
        self._leap = self._travel = 0.0
        self._swung = -inf
        for tag in self._tags:
            for path in tag.paths.values():
                path.trace.forget()

    def _count_comparisons(self) -> int:
        return sum(path.trace.comparisons for tag in self._tags for path in tag.paths.values())
