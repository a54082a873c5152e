"""One tag: how it is usually heard, and whether it has fallen silent."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from ...model import DAY, HOUR
from .coverage import Coverage
from .phase import Trace

# The seconds and reads over which a tag's habits are learned, and those kept when it has moved.
_MEMORY, _FEWEST_READS = 600.0, 100
_MEMORY_AFTER_A_MOVE = 20.0
# How many usual gaps a silence must last, for a strong tag and for a faint one, in dBm. A faint
# tag is on the edge of waking, so a small change in the room may silence it for minutes.
_STRONG, _STRONG_GAPS = -58.0, 10.0
_FAINT, _FAINT_GAPS = -68.0, 80.0
# While a tag has been read little, its long gaps may be yet to come. After this many reads its
# usual gap still counts double, and two seconds are added.
_DOUBTFUL_READS = 30
# A gap is learned as at most these seconds plus this many mean gaps.
_LONG_GAP, _MOST_MEAN_GAPS = 2.0, 5
# A tag has vanished after a long gap plus this many usual ones.
_VANISHING_GAPS = 6
# A tag has faded below this strength in dBm and this many nepers from rest. That shows only at
# this many reads a second.
_FADED_RSSI, _FADED_LEVEL, _FADE_SHOWS_AT = -63.0, -1.0, 8.0
# This many reads close together end a silence. A stray one slips out from under a sleeper.
_RETURN_READS = 3
# With less than this share of its usual antennas listening, a tag's silence proves nothing.
_ENOUGH_COVERAGE = 0.25
# After a break in listening, the longest that it takes to confirm what was known before.
_CONFIRMATION = 5.0
_LOST_AFTER, _NEVER_HEARD_AFTER = 2 * DAY, HOUR
_TRACE_STEP, _TRACE_LENGTH = 0.1, 100


class TagMemory(NamedTuple):
    """What is kept of a tag across a restart."""

    span: float = 0.0
    squares: float = 0.0
    silent: bool = False
    absent: int = 0
    longest_absence: int = 0
    # Each reader, with the number, reads and mean strength of each antenna.
    paths: tuple[tuple[str, tuple[tuple[int, int, int], ...]], ...] = ()


@dataclass(slots=True, eq=False)
class Path:
    """A tag as one antenna hears it."""

    coverage: Coverage
    reads: float = 0.0
    rssi_sum: float = 0.0
    last: float = -inf
    rssi: float | None = None
    trace: Trace = field(init=False)

    def __post_init__(self) -> None:
        self.trace = Trace(self.coverage.channels)


@dataclass(slots=True, eq=False)
class Tag:
    """Judges silence against the tag's own gaps, which generalises RF-ARP's equation 1."""

    epc: str
    paths: dict[tuple[str, int], Path] = field(default_factory=dict)
    # The seconds that it was heard for, its reads, and the sum of the squared gaps.
    span: float = 0.0
    reads: float = 0.0
    _squares: float = 0.0
    last: float = -inf
    disturbed: float = -inf
    silent: bool = False
    # Whether an antenna can tell how it is.
    known: bool = False
    # It is known and not silent, which is all that most reads need to check.
    steady: bool = False
    # Whether its silences may come from its surroundings. A switch's are short and deliberate.
    learns_silences: bool = True
    history: deque[tuple[float, float]] | None = None
    # Seconds for which it has been listened for in vain, and the longest it came back from.
    _absent: float = 0.0
    _longest_absence: float = 0.0
    _limit: float = inf
    _examined: float = inf
    _unheard: float = 0.0
    _streak: int = 0

    @property
    def lost(self) -> bool:
        """Whether it has been silent for far longer than ever before."""
        usual = max(_LOST_AFTER, 3 * self._longest_absence)
        return self._absent > (usual if self.reads else _NEVER_HEARD_AFTER)

    @property
    def read_rate(self) -> float:
        """Reads a second, while it is heard."""
        return self.reads / self.span if self.span and self.reads else inf

    @property
    def usual_gap(self) -> float:
        """The length of the gap in which a random moment falls, so that long gaps weigh most."""
        return self._squares / self.span if self.span else 0.0

    @property
    def strength(self) -> float:
        """Its mean strength at the antenna that hears it best, in dBm."""
        return max([p.rssi_sum / p.reads for p in self.paths.values() if p.reads], default=_FAINT)

    @property
    def vanished(self) -> bool:
        """Whether it has been unheard for longer than a passer-by or a dead channel explains."""
        soon = self._unheard > _LONG_GAP + _VANISHING_GAPS * self.usual_gap
        return self.known and soon and (self.silent or self.strength > _FAINT)

    @property
    def cut_off(self) -> bool:
        """Whether it was still heard well at its last read. A tag in a shadow fades out first."""
        path = max(self.paths.values(), key=lambda path: path.last)
        watched = self.reads >= _FEWEST_READS and self.read_rate >= _FADE_SHOWS_AT
        faded = (path.rssi or -inf) < _FADED_RSSI and path.trace.level < _FADED_LEVEL
        return watched and not faded and self.strength > _FAINT

    def silence_limit(self, floor: float) -> float:
        """Return the longest gap that is no cause for suspicion."""
        faintness = min(1.0, max(0.0, (self.strength - _STRONG) / (_FAINT - _STRONG)))
        gaps: float = _STRONG_GAPS * (_FAINT_GAPS / _STRONG_GAPS) ** faintness
        doubt = _DOUBTFUL_READS / (self.reads + 1)
        return floor + gaps * self.usual_gap * (1 + doubt) + 2 * doubt

    def hear(self, time: float) -> None:
        """Note a read."""
        gap, self.last = time - self.last, time
        if not self.steady:
            self._hear_again(gap)
            return
        self.reads += 1
        if gap > 0:
            if gap > _LONG_GAP:
                gap = self._trim(gap)
            self.span += gap
            self._squares += gap * gap
            if self.span > _MEMORY and self.reads > _FEWEST_READS:
                self._fade(0.5)

    def examine(self, now: float, limit: float, listening: bool) -> None:
        """Decide whether it has been silent past `limit`, or is beyond telling."""
        self._limit = limit
        share, quiet, self._unheard = self._quiet()
        if not share or (share < _ENOUGH_COVERAGE and quiet > limit):
            self.known = False
        elif self._unheard > limit:
            self.known = self.silent = True
        elif not self.known and share >= _ENOUGH_COVERAGE:
            self.known = quiet > min(limit, _CONFIRMATION)
        self.steady = self.known and not self.silent and self.last > -inf
        missed = (self.known and self.silent) or (listening and not self.paths)
        if missed:
            self._absent += max(0.0, now - self._examined)
        self._examined = now if missed else inf

    def unsettle(self) -> None:
        """Give little weight to its habits so far, because it lies somewhere else now."""
        if self.span and self.reads:
            self._fade(min(1.0, max(_MEMORY_AFTER_A_MOVE / self.span, _FEWEST_READS / self.reads)))

    def draw(self, time: float, phase: float) -> None:
        """Add a point to the trace that is shown to the user."""
        history = self.history
        if history is not None and (not history or time - history[-1][0] >= _TRACE_STEP):
            history.append((time, phase))

    def start_drawing(self) -> None:
        """Keep a trace from now on."""
        if self.history is None:
            self.history = deque(maxlen=_TRACE_LENGTH)

    def remember(self) -> TagMemory:
        """Return what is worth keeping."""
        readers: dict[str, tuple[tuple[int, int, int], ...]] = {}
        for (reader, antenna), path in self.paths.items():
            if reads := round(path.reads):
                heard = antenna, reads, round(path.rssi_sum / path.reads)
                readers[reader] = (*readers.get(reader, ()), heard)
        habits = round(self.span, 2), round(self._squares, 3)
        absences = round(self._absent), round(self._longest_absence)
        return TagMemory(*habits, self.silent, *absences, tuple(readers.items()))

    def recall(self, memory: TagMemory, coverages: Mapping[str, Coverage]) -> None:
        """Take up what `remember` returned."""
        self.span, self._squares, self.silent, self._absent, self._longest_absence, paths = memory
        for reader, antennas in paths:
            for antenna, reads, rssi in antennas if reader in coverages else ():
                self.paths[reader, antenna] = Path(coverages[reader], reads, reads * rssi)
                self.reads += reads

    def _hear_again(self, gap: float) -> None:
        """Note a read of a tag that is new, silent, or has not been listened for."""
        self._streak = self._streak + 1 if gap < self._limit else 1
        if self.learns_silences and self.known and self._limit < gap < 3 * self._limit:
            # A silence this short may have been an ordinary gap. If they recur, the limit grows.
            self._squares += self._trim(gap) ** 2 * min(1.0, self.span / _MEMORY)
        if self.silent and self._streak < _RETURN_READS:
            return
        if self.reads:
            self._longest_absence = max(self._longest_absence, self._absent)
        self.reads += 1
        self.silent, self._absent, self._examined = False, 0.0, inf
        self.known = self.steady = True

    def _trim(self, gap: float) -> float:
        """Bound a gap, or each brief sitting that was missed would hide a longer one."""
        return min(gap, _LONG_GAP + _MOST_MEAN_GAPS / self.read_rate) if self.span else gap

    def _quiet(self) -> tuple[float, float, float]:
        """Return the share of its reads due from listening antennas, and their silence.

        The silence comes twice: on average, and discounted for deaf antennas and busy air.
        """
        total = share = quiet = weighed = 0.0
        for (_, antenna), path in self.paths.items():
            total += path.reads
            coverage = path.coverage
            if (since := coverage.since.get(antenna)) is not None:
                silence = path.reads * max(0.0, coverage.horizon - max(since, self.last))
                share += path.reads
                quiet += silence
                weighed += silence / coverage.crowding
        return (share / total, quiet / share, weighed / total) if share else (0.0, 0.0, 0.0)

    def _fade(self, keep: float) -> None:
        self.span *= keep
        self.reads *= keep
        self._squares *= keep
        for path in self.paths.values():
            path.reads *= keep
            path.rssi_sum *= keep
        # An antenna that no longer hears it is dropped.
        self.paths = {
            key: path
            for key, path in self.paths.items()
            if path.reads > 0.01 or self.last - path.last < _MEMORY
        }
