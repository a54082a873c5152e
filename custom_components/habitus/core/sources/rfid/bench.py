"""What the readers hear now, kept only while someone is placing or naming tags."""

from collections import defaultdict, deque
from collections.abc import Collection
from math import inf
from statistics import fmean
from typing import NamedTuple

from .detector import CHECK_PERIOD, MOST_STRANGERS, Detector
from .objects import ObjectKind, Row, TagSignal
from .reception import describe
from .watch import Watch

# The seconds that an antenna's figures cover, and more batches than readers send in that time.
WINDOW = 5.0
_MOST_BATCHES = 1000
# An unassigned tag is out of range after this many seconds. Until then it may be sat on.
OUT_OF_RANGE = 120.0
# Whoever reaches for one thing shades others, so a cover ranks as if it were this much older.
_COVER_HANDICAP = 15.0


class AntennaSignal(NamedTuple):
    """How one antenna has heard a tag of late, in reads a second and dBm."""

    read_rate: float
    rssi: float | None


class Handling(NamedTuple):
    """The last time that a tag was picked up or covered. Later ones have a higher rank."""

    rank: float
    kind: ObjectKind


class _Seen(NamedTuple):
    in_hand: bool
    covered: bool


class Bench:
    """Each antenna's latest reads, and the order in which tags were handled."""

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._batches: deque[tuple[float, str, list[Row]]] = deque(maxlen=_MOST_BATCHES)
        self._opened = inf
        self._seen: dict[str, _Seen] = {}
        self._looked = -inf
        # By EPC, so that a tag keeps its rank when it is given a name.
        self.handled: dict[str, Handling] = {}

    @property
    def is_full(self) -> bool:
        """Whether there may be more unassigned tags than are followed."""
        return len(self._detector.strangers) >= MOST_STRANGERS

    def take(self, reader: str, reads: list[Row]) -> None:
        """Keep a batch that the detector has just been fed, even an empty one."""
        now, batches = self._detector.now, self._batches
        self._opened = min(self._opened, reads[0][0] if reads else now)
        batches.append((now, reader, reads))
        while now - batches[0][0] >= WINDOW:
            batches.popleft()
        if now - self._looked >= CHECK_PERIOD:
            self._look(now)

    def unassigned(self) -> list[str]:
        """Return the EPCs of the tags in range that belong to no object."""
        detector = self._detector
        if not any(detector.listening.values()):
            return []
        since = detector.now - OUT_OF_RANGE
        return [epc for epc, watch in detector.strangers.items() if watch.tags[0].last > since]

    def signal(self, epc: str) -> TagSignal:
        """Return how well an unassigned tag is heard."""
        watch = self._detector.strangers[epc]
        return describe(watch, watch.tags[0], self._detector.now)

    def antennas(self, epcs: Collection[str]) -> dict[str, dict[tuple[str, int], AntennaSignal]]:
        """Return for each tag the figures of every listening antenna, by reader and port."""
        wanted = set(epcs)
        heard: dict[tuple[str, str, int], list[float | None]] = defaultdict(list)
        for _, reader, reads in self._batches:
            for _, epc, antenna, _, _, rssi in reads:
                if epc in wanted:
                    heard[epc, reader, antenna].append(rssi)
        seconds = max(CHECK_PERIOD, min(WINDOW, self._detector.now - self._opened))
        listening = self._detector.listening
        paths = [(reader, port) for reader, ports in listening.items() for port in sorted(ports)]
        return {
            epc: {path: _figures(heard[epc, *path], seconds) for path in paths} for epc in wanted
        }

    def _look(self, now: float) -> None:
        """Note what has been picked up or covered since the last look."""
        detector, before = self._detector, self._seen
        self._seen, self._looked = {}, now
        for watches in (detector.objects, detector.strangers):
            for watch in watches.values():
                seen = _Seen(watch.motion.in_hand, watch.covered)
                for tag in watch.tags:
                    self._seen[tag.epc] = seen
                    if seen != (last := before.get(tag.epc) or _Seen(False, seen.covered)):
                        self._note_change(tag.epc, watch, last, now)
        for epc in self.handled.keys() - self._seen.keys():
            del self.handled[epc]

    def _note_change(self, epc: str, watch: Watch, last: _Seen, now: float) -> None:
        # A handheld object that is silent without having moved is only in a shadow.
        coverable = epc in self._detector.strangers or watch.definition.kind != ObjectKind.HANDHELD
        if watch.motion.in_hand:
            if not last.in_hand:
                self.handled[epc] = Handling(now, ObjectKind.HANDHELD)
        elif watch.covered and coverable and not last.covered:
            self.handled[epc] = Handling(now - _COVER_HANDICAP, ObjectKind.COVERED)


def _figures(strengths: list[float | None], seconds: float) -> AntennaSignal:
    known = [rssi for rssi in strengths if rssi is not None]
    return AntennaSignal(
        round(len(strengths) / seconds, 1), round(fmean(known), 1) if known else None
    )
