"""Turn the phase of one tag at one antenna into evidence that the tag moved.

RF-ARP thresholds the spread of raw phase, which fires whenever the reader hops. Here each read is
compared with its own channel's resting value, allowing for flips of pi, and judged in two ways:

- A leap is a wide step to further from rest than an echo could reach. An echo that turns the phase
  far is smooth and usually casts a shadow. Two leaps are enough, so this is quick.
- Travel is the phase covered from read to read, above all in one direction. It needs no history,
  and it works when a hand or body has weakened the signal.
"""

from dataclasses import dataclass, field
from math import exp, inf, log, pi, remainder, sqrt, tau
from struct import Struct
from typing import NamedTuple

from .channels import MOST_CHANNELS, Channels

# Strength is kept in nepers, so that an echo changes it about as much as it turns the phase.
_NEPERS_PER_DB = 0.11513
# A read that is closer than this to the last that counted shows nothing. This also makes the
# evidence depend on how far the tag moves rather than on how often it is read.
_DEADBAND = 0.3
# A channel's number, its resting strength and phase, the variance of that phase, and visits. Almost
# every read needs another, so they lie in one array, where fetching one is a single cache miss.
_BASELINE = Struct("qdddd")
_BASELINE_SIZE = _BASELINE.size
_pack, _unpack = _BASELINE.pack_into, _BASELINE.unpack_from

# A baseline learns from the first read of each visit. A fixed channel is visited this often.
_VISIT = 10.0
_LEARNING_RATE = 0.15
# The variance of a baseline that has been seen only once, perhaps in passing.
_FIRST_DOUBT = 0.1
# For this long after a brisk step, no new baseline is kept.
_BRISK_STEP, _RESTLESS = 0.45, 0.7
# The reads over which a tag's own jitter is learned, and the most that one read adds to it.
_JITTER_READS = 300
_LARGEST_JITTER = 0.5
# Until there are that many, it is averaged over those that there are and this many calm ones.
_CALM_START = 6

# How far from rest a still tag is found, in radians: always, and per neper of shadow.
_RIPPLE = 0.17
_RIPPLE_IN_SHADOW = 0.58
# The seconds for which a shadow's edge still counts, and the depth beyond which it adds no ripple.
_SHADOW_LINGERS, _DEEP_SHADOW = 0.24, 1.0
# The weights of the receiver's noise and of the tag's jitter.
_NOISE_IN_LEAP, _JITTER_IN_LEAP = 1.7, 1.2
# A hand turns the phase smoothly, so a leap counts not at all and in full with steps this long.
_SHORT_STEP, _WIDE_STEP = 0.37, 0.9
# Reads that come quicker than this tell the same thing, and share one leap between them.
_LEAP_TIME = 0.08
# A calm read this far from rest is flipped. Flips are counted over these reads, are expected of a
# faint tag in any case, and have this weight.
_FLIPPED, _FLIP_READS, _FLIPS_PER_NOISE, _FLIP_IN_LEAP = pi - 0.5, 20_000, 3.0, 2.1
# In nats: what counts for nothing, and what makes a pick-up.
_USUAL_SURPRISE, _CONVINCING_SURPRISE = 0.62, 10.5

# What is taken off each step for noise, for a doubtful baseline and for lasting jitter.
_NOISE_IN_TRAVEL, _DOUBT_IN_TRAVEL, _JITTER_IN_TRAVEL = 0.65, 0.8, 2.0
# What is added for each radian already covered in the same direction, up to a long run.
_RUN_IN_TRAVEL, _LONG_RUN = 0.58, 4.5
# A run is over when the tag has been seen calm for these seconds.
_RUN_ENDS = 1.0
# Noise jumps and turns back at once, which nothing with mass does. So a step counts for at most
# these radians a second until a run is under way, and turning back takes these seconds.
_STARTING_SPEED, _UNDER_WAY, _TURNING_TIME = 8.5, pi / 2, 0.22
# Reads that a reader stamps alike were at least this far apart.
_SHORTEST_GAP = 0.005


class Evidence(NamedTuple):
    """What one read adds to each case for a move. Either may be negative."""

    # A total of 1 makes a pick-up. Of that, the read has only a share if it came quickly.
    leap: float
    share: float
    # In radians.
    travel: float
    # The reads before this one that showed nothing.
    calm_reads: int


@dataclass(frozen=True, slots=True)
class TraceMemory:
    """What a trace has learned, which a recording carries."""

    # Each channel, with its resting strength and phase, the variance of that phase, and visits.
    baselines: tuple[tuple[int, float, float, float, int], ...] = ()
    jitter: float = 0.0
    comparisons: int = 0
    flips: float = 0.0
    flips_since: int = 0


def receiver_noise(rssi: float) -> float:
    """Return the standard deviation of phase at a strength, as measured on an R420."""
    noise: float = 0.045 * 10 ** (min(-60 - rssi, 30) / 22)
    return noise


@dataclass(slots=True, eq=False)
class Trace:
    """Phase and strength relative to each channel's resting values, so continuous across hops."""

    _channels: Channels
    _baselines: bytearray = field(default_factory=bytearray)
    _channel: int = 0
    _visit_ends: float = -inf
    _restless_until: float = -inf
    # Whether this visit is the channel's first.
    _fresh: bool = False
    _rest_level: float = 0.0
    _rest_phase: float = 0.0
    _doubt: float = 0.0
    # When the last read that counted came, and where it was from rest. `phase` is modulo pi.
    _counted_at: float = -inf
    phase: float = 0.0
    level: float = 0.0
    _away: float = 0.0
    _turn: float = 0.0
    _run: float = 0.0
    _shadow: float = 0.0
    _jitter: float = 0.0
    # The reads that had a baseline to be compared with, in all and up to the last that counted.
    comparisons: int = 0
    _counted: int = 0
    # The flips among those since a count.
    _flips: float = 0.0
    _flips_since: int = 0

    def forget(self) -> None:
        """Void the baselines, because the tag is no longer where they were learned."""
        self._baselines.clear()
        self._visit_ends = -inf

    def copy(self) -> Trace:
        """Return, quickly, a trace that has learned the same."""
        twin = Trace(self._channels)
        twin._baselines, twin._jitter = self._baselines.copy(), self._jitter
        twin.comparisons, twin._counted = self.comparisons, self._counted
        twin._flips, twin._flips_since = self._flips, self._flips_since
        return twin

    def remember(self) -> TraceMemory:
        """Return what it has learned."""
        channels = {number: channel for channel, number in self._channels.copy().items()}
        baselines = tuple(
            (channels[number], level, phase, doubt, int(visits))
            for number, level, phase, doubt, visits in _BASELINE.iter_unpack(self._baselines)
            if number in channels
        )
        jitter = self._jitter * (1 - 1 / _JITTER_READS) ** (self.comparisons - self._counted)
        return TraceMemory(baselines, jitter, self.comparisons, self._flips, self._flips_since)

    def recall(self, memory: TraceMemory) -> None:
        """Take up what `remember` returned."""
        self.forget()
        for channel, level, phase, doubt, visits in memory.baselines:
            self._keep(self._channels[channel], level, phase, doubt, visits)
        self._jitter, self.comparisons = memory.jitter, memory.comparisons
        self._counted = memory.comparisons
        self._flips, self._flips_since = memory.flips, memory.flips_since

    def step(self, time: float, channel: int, phase: float, rssi: float) -> Evidence | None:
        """Return the evidence in one read. A still tag gives none."""
        level, hop_doubt = rssi * _NEPERS_PER_DB, 0.0
        if channel != self._channel or time > self._visit_ends:
            hop_doubt = self._doubt
            self._channel, self._visit_ends = channel, time + _VISIT
            if not self._visit(time, channel, phase, level):
                return None
            hop_doubt = max(hop_doubt, self._doubt)
        self.comparisons += 1
        away = remainder(phase - self._rest_phase, tau)
        turn = remainder(away - self.phase, pi)
        swell = level - self._rest_level - self.level
        if turn * turn + swell * swell < _DEADBAND * _DEADBAND:
            if abs(away) > _FLIPPED:
                self._flips += 1
            return None
        if self._fresh and abs(turn) > _BRISK_STEP:
            # A baseline taken on the move would replay the movement when its channel returns.
            self._keep(self._channels[channel], 0.0, 0.0, 0.0, visits=0)
            self._restless_until = time + _RESTLESS
        return self._weigh(time, away, turn, swell, receiver_noise(rssi), hop_doubt)

    def tolerate(self) -> None:
        """Take the last step for the tag's own jitter."""
        self._jitter += min(self._turn**2, _LARGEST_JITTER) / _JITTER_READS

    def _keep(self, number: int, level: float, phase: float, doubt: float, visits: int) -> None:
        """Set a channel's baseline. With no visits, it has none."""
        place = number % MOST_CHANNELS * _BASELINE_SIZE
        self._baselines += bytes(max(0, place + _BASELINE_SIZE - len(self._baselines)))
        _pack(self._baselines, place, number if visits else 0, level, phase, doubt, visits)

    def _visit(self, time: float, channel: int, phase: float, level: float) -> bool:
        """Take up a channel's baseline and let it learn. Return whether there was one."""
        baselines, number = self._baselines, self._channels[channel]
        place = number % MOST_CHANNELS * _BASELINE_SIZE
        if place >= len(baselines) or (baseline := _unpack(baselines, place))[0] != number:
            if time > self._restless_until:
                self._keep(number, level, phase, _FIRST_DOUBT, 1)
            self._fresh = True
            self._rest_level, self._rest_phase, self._doubt = level, phase, _FIRST_DOUBT
            self.phase = self.level = self._away = 0.0
            self._counted_at = time
            return False
        self._fresh = False
        _, rest_level, rest_phase, doubt, visits = baseline
        self._rest_level, self._rest_phase, self._doubt = rest_level, rest_phase, doubt
        rate = _LEARNING_RATE
        if visits * rate < 1 - rate:
            visits += 1
            rate = 1 / visits
        away = remainder(phase - rest_phase, pi)
        if abs(remainder(phase - rest_phase, tau)) > pi - _DEADBAND:
            # Either this read or the baseline is flipped. The next visits will tell.
            rest_phase, doubt = remainder(rest_phase + pi, tau), max(doubt, _FIRST_DOUBT)
        rest_level += rate * (level - rest_level)
        doubt += rate * (away * away - doubt)
        _pack(baselines, place, number, rest_level, rest_phase + rate * away, doubt, visits)
        return True

    def _weigh(
        self, time: float, away: float, turn: float, swell: float, noise: float, hop_doubt: float
    ) -> Evidence:
        reads, self._counted = self.comparisons - self._counted, self.comparisons
        elapsed, self._counted_at = max(0.0, time - self._counted_at), time
        share = min(1.0, max(_SHORTEST_GAP, elapsed) / _LEAP_TIME)
        # Noise goes to and fro. A step that carries on would have been longer in the full time.
        stretch = 1 / share if turn * self._turn > 0 else 1.0
        self._turn = turn
        self.phase = remainder(self.phase + turn, pi)
        self.level += swell
        self._jitter *= (1 - 1 / _JITTER_READS) ** reads
        jitter = self._jitter * max(1.0, _JITTER_READS / (self.comparisons + _CALM_START))
        self._shadow = max(-self.level, self._shadow * exp(-elapsed / _SHADOW_LINGERS))
        leap = self._leap(away, stretch, noise, jitter, max(hop_doubt, self._doubt))
        slack = _NOISE_IN_TRAVEL * sqrt(noise * noise + jitter) + _DOUBT_IN_TRAVEL * sqrt(hop_doubt)
        slack += _JITTER_IN_TRAVEL * self._jitter
        return Evidence(leap, share, self._travel(elapsed, reads) - slack, reads - 1)

    def _leap(
        self, away: float, stretch: float, noise: float, jitter: float, doubt: float
    ) -> float:
        """Return how unlikely a read is of a still tag, as a share of a pick-up."""
        step, self._away = remainder(away - self._away, tau), away
        variance = _RIPPLE**2 + (_RIPPLE_IN_SHADOW * min(self._shadow, _DEEP_SHADOW)) ** 2 + doubt
        variance += (_NOISE_IN_LEAP * noise) ** 2 + _JITTER_IN_LEAP * jitter
        surprise = away * away / (2 * variance)
        # A read near half a turn from rest is either that far away, or close and flipped.
        if abs(away) > pi / 2:
            flip = self._flip_surprise(noise) * max(0.0, 1 - 2 * doubt / _FIRST_DOUBT)
            if (flipped := self.phase * self.phase / (2 * variance) + flip) < surprise:
                surprise, step = flipped, self._turn
        width = (abs(step) * stretch - _SHORT_STEP) / (_WIDE_STEP - _SHORT_STEP)
        return (surprise * min(1.0, max(0.0, width)) - _USUAL_SURPRISE) / _CONVINCING_SURPRISE

    def _flip_surprise(self, noise: float) -> float:
        """Return how unlikely a flip of pi is. In some reader modes it is an even chance."""
        if (reads := self.comparisons - self._flips_since) > _FLIP_READS:
            reads //= 2
            self._flips, self._flips_since = self._flips / 2, self.comparisons - reads
        chance = (self._flips + 1) / (reads + 2) + _FLIPS_PER_NOISE * noise * noise
        return _FLIP_IN_LEAP * max(0.0, -log(2 * chance))

    def _travel(self, elapsed: float, reads: int) -> float:
        """Return the length of the step, and more if it carries on the way the last ones went."""
        turn = self._turn
        if reads > 1 and elapsed > _RUN_ENDS:
            self._run = 0.0
        length, run = abs(turn), self._run if turn * self._run > 0 else 0.0
        if abs(run) <= _UNDER_WAY:
            length = min(length, _STARTING_SPEED * max(_SHORTEST_GAP, elapsed / reads))
        if turn * self._run < 0:
            length *= min(1.0, elapsed / _TURNING_TIME)
        self._run = run + turn
        return length * (1 + _RUN_IN_TRAVEL * min(abs(run), _LONG_RUN))
