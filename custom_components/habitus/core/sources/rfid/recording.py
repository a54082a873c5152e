"""Record what the detector is given, and run it over a recording."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from ...model import Interval, Usage
from .detector import CHECK_PERIOD, Detector, DetectorMemory
from .objects import ObjectKind, Read, Row, Sensitivity, TaggedObject
from .phase import Trace, TraceMemory
from .tag import Tag, TagMemory
from .watch import Watch

MOST_RECORDED_READS = 200_000
# A recording has no column for the reader, so the second one's antennas are 101, 102 and so on.
_ANTENNAS_PER_READER = 100
# A replay is never late, so its batches need not follow the pace of a link.
_BATCH_TIME = 0.05
_READER = "recording"
_LARGEST = 1e12


@dataclass(frozen=True, slots=True)
class TagContext:
    """What the reads alone do not tell of a tag. Without it, a replay starts from ignorance."""

    epc: str
    # Its object's tags and settings, and how that object was at the start.
    tags: tuple[str, ...]
    kind: ObjectKind
    sensitivity: Sensitivity
    in_hand: bool
    switched_on: bool
    # What had been learned of it, and of its phase at each antenna.
    memory: TagMemory
    traces: tuple[tuple[int, TraceMemory], ...]
    # Each antenna, with the start and end of a time for which it listened.
    listening: tuple[tuple[int, float, float], ...] = ()

    def validate(self) -> None:
        """Raise ValueError if no detector could have been in this state."""
        amounts = [*self.memory[:-1], *(time for span in self.listening for time in span[1:])]
        signed: list[float] = []
        for _, reads, rssi in (heard for _, antennas in self.memory.paths for heard in antennas):
            amounts.append(reads - 1)
            signed.append(rssi)
        for _, trace in self.traces:
            amounts += trace.jitter, trace.flips, trace.comparisons - trace.flips_since
            amounts.append(trace.comparisons)
            for _, level, phase, doubt, visits in trace.baselines:
                amounts += doubt, visits
                signed += level, phase
        sound = all(0 <= number < _LARGEST for number in (*amounts, *map(abs, signed)))
        if not sound or self.epc not in self.tags:
            raise ValueError(self.epc)


class Recording(NamedTuple):
    """Reads in order of time."""

    reads: list[Read]
    contexts: Sequence[TagContext] = ()

    @property
    def end(self) -> float:
        """When it stopped, as far as it tells."""
        ends = [span[2] for context in self.contexts for span in context.listening]
        return max([*ends, *(read.time for read in self.reads[-1:])], default=0.0)


class Recorder:
    """Collects reads from `start` on, of all tags or only of `epcs`, and times them from zero."""

    def __init__(
        self, detector: Detector, start: float, epcs: Collection[str] | None = None
    ) -> None:
        self._detector, self._start, self._epcs = detector, start, epcs
        self._readers = sorted(detector.listening)
        self._reads: list[Read] = []
        self._listened: dict[tuple[int, float], float] = {}
        self._starts = [
            (self._context(watch, tag), self._traces(tag))
            for watch in (*detector.objects.values(), *detector.strangers.values())
            for tag in watch.tags
            if epcs is None or tag.epc in epcs
        ]

    def take(self, reader: str, reads: list[Row]) -> None:
        """Add a batch that the detector has just been fed, even an empty one."""
        if len(self._reads) >= MOST_RECORDED_READS:
            return
        start, shift, epcs = self._start, self._shift(reader), self._epcs
        self._reads += (
            Read(time - start, epc, antenna + shift, channel, phase, rssi)
            for time, epc, antenna, channel, phase, rssi in reads
            if time >= start and (epcs is None or epc in epcs)
        )
        del self._reads[MOST_RECORDED_READS:]
        if (end := self._detector.horizon(reader) - start) > 0:
            for antenna, since in self._detector.listening[reader].items():
                self._listened[antenna + shift, max(0.0, since - start)] = end

    def finish(self) -> Recording:
        """Return what has been collected. Any thread may, once nothing more is taken."""
        listening = tuple((*key, end) for key, end in self._listened.items())
        contexts = [
            replace(
                context,
                listening=listening,
                traces=tuple((antenna, trace.remember()) for antenna, trace in traces.items()),
            )
            for context, traces in self._starts
        ]
        return Recording(sorted(self._reads, key=lambda read: read.time), contexts)

    def _shift(self, reader: str) -> int:
        if reader not in self._readers:
            self._readers.append(reader)
        return _ANTENNAS_PER_READER * self._readers.index(reader)

    def _traces(self, tag: Tag) -> dict[int, Trace]:
        return {
            antenna + self._shift(reader): path.trace.copy()
            for (reader, antenna), path in tag.paths.items()
        }

    def _context(self, watch: Watch, tag: Tag) -> TagContext:
        memory, definition = tag.remember(), watch.definition
        antennas = tuple(
            (antenna + self._shift(reader), reads, rssi)
            for reader, heard in memory.paths
            for antenna, reads, rssi in heard
        )
        return TagContext(
            tag.epc,
            definition.tags,
            definition.kind,
            definition.sensitivity,
            watch.motion.in_hand,
            watch.switched_on,
            memory._replace(paths=((_READER, antennas),)),
            traces=(),
        )


def detect(
    reads: Iterable[Row],
    kind: ObjectKind | None = None,
    sensitivity: Sensitivity | None = None,
    contexts: Sequence[TagContext] = (),
) -> list[Interval]:
    """Return the times at which the sensor of each tag's object would have been on, live.

    The reads come in order of time. A use that is still going on ends with the recording. `kind`
    and `sensitivity` overrule the contexts. A tag that has none is an object of its own.
    """
    starts: dict[str, float] = {}
    uses: list[Interval] = []

    def note(time: float, key: str, usage: Usage) -> None:
        if usage is Usage.IN_USE:
            starts[key] = time
        elif key in starts:
            start = starts.pop(key)
            uses.append(Interval(key, start, max(start, time)))

    usual = TaggedObject("", (), kind or ObjectKind.HANDHELD, sensitivity or Sensitivity.MEDIUM)
    memory = DetectorMemory(
        {context.epc: context.memory for context in contexts},
        {context.tags[0] for context in contexts if context.switched_on},
        {context.tags[0] for context in contexts if context.in_hand},
    )
    detector = Detector(note, memory, every_tag_as=usual)
    objects = {
        TaggedObject(c.tags[0], c.tags, kind or c.kind, sensitivity or c.sensitivity)
        for c in contexts
    }
    detector.configure([_READER], sorted(objects, key=lambda item: item.id))
    _play(detector, reads, contexts)
    uses += (Interval(key, start, max(start, detector.now)) for key, start in starts.items())
    of_tags = (
        use._replace(key=epc) for use in uses for epc in detector.objects[use.key].definition.tags
    )
    return sorted(of_tags, key=lambda use: (use.start, use.key))


def _play(detector: Detector, reads: Iterable[Row], contexts: Sequence[TagContext]) -> None:
    spans = {span for context in contexts for span in context.listening}
    end = max((span[2] for span in spans), default=-inf)
    changes = sorted({time for _, *times in spans for time in times if 0 < time < end})
    stated = {span[0] for span in spans}
    # An antenna of which nothing is stated listens from its first read on.
    others: set[int] = set()

    def listen(time: float) -> None:
        antennas = {antenna for antenna, start, stop in spans if start <= time < stop}
        detector.set_antennas(_READER, antennas | others, time)

    if contexts:
        listen(0.0)
        traces = {context.epc: dict(context.traces) for context in contexts}
        for tag in (tag for watch in detector.objects.values() for tag in watch.tags):
            for (_, antenna), path in tag.paths.items():
                path.trace.recall(traces.get(tag.epc, {}).get(antenna, TraceMemory()))
    for batch, horizon in batches(reads, *((0.0, end) if spans else ())):
        while changes and changes[0] <= horizon:
            listen(changes.pop(0))
        if new := {read[2] for read in batch} - stated - others:
            others |= new
            listen(batch[0][0])
        detector.feed(_READER, batch, horizon)


def batches(
    reads: Iterable[Row], start: float = inf, end: float = -inf
) -> Iterator[tuple[list[Row], float]]:
    """Yield reads in short batches, with empty ones through a silence.

    Give `start` and `end` if there may be a silence before the first read or after the last.
    """
    batch: list[Row] = []
    opened = latest = start
    for read in reads:
        time = read[0]
        if time - opened > _BATCH_TIME:
            yield batch, latest
            batch = []
            yield from _silence(latest, time)
        if not batch:
            opened = latest = time
        batch.append(read)
        latest = max(latest, time)
    if batch:
        yield batch, latest
    if end > latest:
        yield from _silence(latest, end)
        yield [], end


def _silence(start: float, end: float) -> Iterator[tuple[list[Row], float]]:
    # The steps grow, so that a gap of years takes no longer than one of minutes.
    waited = CHECK_PERIOD
    while start + waited < end:
        yield [], start + waited
        waited += max(CHECK_PERIOD, waited / 100)
