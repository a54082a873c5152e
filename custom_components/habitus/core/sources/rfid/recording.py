"""Run the detector over a recording."""

from collections.abc import Iterable, Iterator
from math import inf

from ...model import Interval, Usage
from .connection import BATCH_TIME
from .detector import CHECK_PERIOD, Detector
from .objects import ObjectKind, Row, Sensitivity, TaggedObject

_READER = "recording"


def detect(
    reads: Iterable[Row], kind: ObjectKind, sensitivity: Sensitivity = Sensitivity.MEDIUM
) -> list[Interval]:
    """Return the times at which each tag's sensor would have been on, had the reads been live.

    The reads come in order of time. A use that is still going on ends at the last one.
    """
    starts: dict[str, float] = {}
    uses: list[Interval] = []

    def note(time: float, epc: str, usage: Usage) -> None:
        if usage is Usage.IN_USE:
            starts[epc] = time
        elif epc in starts:
            start = starts.pop(epc)
            uses.append(Interval(epc, start, max(start, time)))

    detector = Detector(note, every_tag_as=TaggedObject("", (), kind, sensitivity))
    detector.configure([_READER], [])
    antennas: set[int] = set()
    for batch, horizon in batches(reads):
        if not antennas.issuperset(heard := [read[2] for read in batch]):
            antennas.update(heard)
            detector.set_antennas(_READER, antennas, batch[0][0])
        detector.feed(_READER, batch, horizon)
    uses += (Interval(epc, start, max(start, detector.now)) for epc, start in starts.items())
    return sorted(uses, key=lambda use: (use.start, use.key))


def batches(reads: Iterable[Row]) -> Iterator[tuple[list[Row], float]]:
    """Yield reads as a link would: in short batches, with empty ones through a silence."""
    batch: list[Row] = []
    opened = latest = -inf
    for read in reads:
        time = read[0]
        if batch and time - opened > BATCH_TIME:
            yield batch, latest
            batch = []
            # The steps grow, so that a gap of years takes no longer than one of minutes.
            waited = CHECK_PERIOD
            while latest + waited < time:
                yield [], latest + waited
                waited += max(CHECK_PERIOD, waited / 100)
        if not batch:
            opened = time
        batch.append(read)
        latest = max(latest, time)
    if batch:
        yield batch, latest
