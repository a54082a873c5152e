"""Whether one object is in the hand, from the evidence of all its tags, antennas and readers."""

from math import inf

from ...model import HOUR, MINUTE
from .phase import Evidence
from .tag import Tag

# At any sensitivity, a leap takes more than one read can give.
_LEAST_LEAP = 0.9
# Radians of travel that make a pick-up of a briskly read tag.
_TRAVEL = 15.0
# A slowly read tag needs less, down to this share, because a passer-by spoils fewer of its reads.
_BRISK_RATE, _SLOW_SHARE = 12.0, 0.7
# A baseline learned while someone stood close replays them when they have gone. So for a tag at
# rest, travel that leans on a doubtful one has only this weight, unless the tag is read so
# sparsely that it has no other steps.
_DOUBTFUL_WEIGHT, _SPARSE_RATE = 0.4, 4.0
# How much of each case drains away in a second. Below this read rate it drains by the read.
_LEAP_LEAK, _TRAVEL_LEAK, _LEAK_RATE = 0.4, 1.0, 4.0
# A tag that has only just appeared is far likelier to be moving than one that was seen at rest.
# It needs this share of the travel, rising with calm reads and, if most are calm, with its age.
_NEWCOMER_SHARE, _SETTLING_READS, _SETTLING = 0.08, 100, (2.0, 5.0)
# The shares of the travel that keep an object in the hand, that make a pick-up if silence follows
# at once, and below which a step is taken for the tag's own jitter.
_HOLDING_SHARE, _SWING_SHARE, _JITTER_SHARE = 0.15, 0.25, 0.2
_AT_ONCE = 1.0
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
    """Two leaky sums of evidence, either of which makes a pick-up."""

    def __init__(self, tags: list[Tag], caution: float, in_hand: bool = False) -> None:
        self.in_hand = in_hand
        # How often movement has been confirmed.
        self.moves = 0
        self._tags = tags
        self._caution = caution
        # When that last was, and first in this use. After a restart, when a tag is first known.
        self._moved = self._taken = inf
        self._comparisons = self._count_comparisons()
        self._leap = self._travel = 0.0
        # When the last evidence came, and when it was last weighed for a vanishing.
        self._time = self._vanished = -inf
        # Its calm and other reads since it appeared, and how long its tags had been heard by then.
        self._calm_reads = _SETTLING_READS if self._time_heard() > _SETTLING[1] else 0
        self._restless_reads = 0.0
        self._appeared = 0.0

    def weigh(self, time: float, evidence: Evidence) -> bool:
        """Add the evidence of one read. Return whether it should count as the tag's own jitter."""
        rate = self._read_rate()
        elapsed = min(max(0.0, time - self._time), MINUTE) * min(1.0, rate / _LEAK_RATE)
        self._time = time
        self._calm_reads += evidence.calm_reads
        # Reads that are far apart differ for many reasons.
        self._restless_reads += min(1.0, rate / _BRISK_RATE)
        self._leap = max(0.0, max(0.0, self._leap - _LEAP_LEAK * elapsed) + evidence.leap)
        # In the hand, even slow movement adds up.
        before = self._travel if self.in_hand else max(0.0, self._travel - _TRAVEL_LEAK * elapsed)
        needed = self._needed_travel(rate)
        share = _HOLDING_SHARE if self.in_hand else self._settledness()
        travel = evidence.travel
        if evidence.doubtful and share == 1 and rate > _SPARSE_RATE:
            travel = min(travel, travel * _DOUBTFUL_WEIGHT)
        self._travel = max(0.0, before + travel)
        if self._leap >= max(self._caution, _LEAST_LEAP) or self._travel >= needed * share:
            self._confirm(time)
        if self.in_hand:
            return time - self._taken > _LONGEST_USE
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
            if heard - self._time < _AT_ONCE and self._was_taken():
                self._confirm(now)

    def _was_taken(self) -> bool:
        """Return whether an object that vanished was taken, and is not just in a shadow."""
        swung = self._travel >= self._needed_travel(self._read_rate()) * _SWING_SHARE
        return swung or max(self._tags, key=lambda tag: tag.last).cut_off

    def _read_rate(self) -> float:
        return sum([tag.read_rate for tag in self._tags])

    def _needed_travel(self, rate: float) -> float:
        briskness = min(1.0, rate / _BRISK_RATE)
        return self._caution * _TRAVEL * (_SLOW_SHARE + (1 - _SLOW_SHARE) * briskness)

    def _settledness(self) -> float:
        if self._calm_reads >= _SETTLING_READS:
            return 1.0
        young, old = _SETTLING
        age = max(0.0, self._time_heard() - self._appeared - young) / (old - young)
        calm_share = (self._calm_reads + 1) / (self._calm_reads + 1 + self._restless_reads)
        settled = min(1.0, self._calm_reads / _SETTLING_READS + min(1.0, age) * calm_share)
        return _NEWCOMER_SHARE + (1 - _NEWCOMER_SHARE) * settled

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
            self._calm_reads, self._restless_reads = 0, 0.0
            self._appeared = self._time_heard()

    def _time_heard(self) -> float:
        return max((tag.span for tag in self._tags), default=0.0)

    def _restart(self) -> None:
        self._leap = self._travel = 0.0
        for tag in self._tags:
            for path in tag.paths.values():
                path.trace.forget()

    def _count_comparisons(self) -> int:
        return sum(path.trace.comparisons for tag in self._tags for path in tag.paths.values())
