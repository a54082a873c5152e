"""From reads to usage, for all the readers and tags of a home. It has no clock and does no I/O."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import inf

from ...model import MINUTE, Usage
from .coverage import Coverage
from .objects import Row, TaggedObject
from .pace import Pace
from .phase import Trace
from .tag import Path, Tag, TagMemory
from .watch import Watch

CHECK_PERIOD = 0.25
# An object that will be calm for these seconds even if it is not heard is passed over until then.
_SURVEY_PERIOD = 1.0
# Far less than the silence after which a tag drops a path.
_ROUTES_LAST = MINUTE
# Unassigned tags are followed too, so that one is ready when the user enrols it.
MOST_STRANGERS = 256
_STRANGER_LEAVES = 30.0
# Those heard within these seconds of the start of following were there before, and are not new.
_ALREADY_THERE = 5.0
_MOST_PATHS = 64
# When this many objects fall silent together and their antenna hears nothing else, it is the
# antenna that has failed. Silence stops counting at once, and after a while they are unknown.
_HUSH_OBJECTS = 3
_HUSH = 1.0
_HUSH_IS_DEAFNESS = 10.0
# Stands in where a reader gives phase but no strength.
_TYPICAL_RSSI = -60.0

type _Route = tuple[Watch, Tag, Path, Trace]


@dataclass(slots=True)
class DetectorMemory:
    """What is kept across a restart."""

    tags: dict[str, TagMemory] = field(default_factory=dict)
    switched_on: set[str] = field(default_factory=set)
    in_hand: set[str] = field(default_factory=set)


class Detector:
    """Routes each read to its tag and object, and announces changes of usage."""

    def __init__(
        self,
        on_usage: Callable[[float, str, Usage], None],
        memory: DetectorMemory | None = None,
        every_tag_as: TaggedObject | None = None,
    ) -> None:
        """With `every_tag_as`, each tag is an object of its own like that one, named by its EPC."""
        self.objects: dict[str, Watch] = {}
        self.strangers: dict[str, Watch] = {}
        self.now = -inf
        # For each reader, its listening antennas and since when each has been plugged in.
        self.listening: dict[str, dict[int, float]] = {}
        self._on_usage = on_usage
        self._saved = memory or DetectorMemory()
        self._every_tag_as = every_tag_as
        self._following_since = -inf
        self._coverages: dict[str, Coverage] = {}
        self._tags: dict[str, tuple[Tag, Watch]] = {}
        # By reader, antenna and EPC. The long way from a read to its trace is all cache misses.
        self._routes: dict[str, dict[int, dict[str, _Route]]] = {}
        self._restless: list[Watch] = []
        self._checked = self._surveyed = self._routed = -inf
        self._pace = Pace()
        self._hushed: dict[tuple[str, int], tuple[float, bool]] = {}

    def configure(self, readers: Iterable[str], objects: Iterable[TaggedObject]) -> None:
        """Set the readers and objects. What has been learned of a tag stays with it."""
        old_readers = self._coverages.keys()
        self._coverages = {id_: self._coverages.get(id_) or Coverage() for id_ in readers}
        self.listening = {id_: self.listening.get(id_, {}) for id_ in self._coverages}
        before, self.objects = self.objects, {}
        for definition in objects:
            watch = before.get(definition.id)
            if not watch or watch.definition != definition:
                watch = self._rewatch(definition, watch)
            self.objects[definition.id] = watch
        self._saved = DetectorMemory()
        self._tags = {tag.epc: (tag, w) for w in self.objects.values() for tag in w.tags}
        self.strangers = {epc: w for epc, w in self.strangers.items() if epc not in self._tags}
        self._tags |= {epc: (watch.tags[0], watch) for epc, watch in self.strangers.items()}
        if a_reader_left := bool(old_readers - self._coverages.keys()):
            for tag, _ in self._tags.values():
                tag.paths = {key: p for key, p in tag.paths.items() if key[0] in self._coverages}
        self._drop_shortcuts()
        if a_reader_left:
            self._check(thorough=True)
        else:
            self._judge([w for id_, w in self.objects.items() if w is not before.get(id_)])

    def set_antennas(self, reader: str, antennas: Iterable[int], time: float) -> None:
        """Note which of a reader's antennas are listening from `time` on."""
        listening = {antenna: self.listening[reader].get(antenna, time) for antenna in antennas}
        self.listening[reader] = listening
        # A reader that has rebooted or been retuned may give other phases.
        for antenna in self._coverages[reader].set_antennas(listening, time):
            for tag, _ in self._tags.values():
                if path := tag.paths.get((reader, antenna)):
                    path.trace.forget()
        self.now = max(self.now, time)
        self._check(thorough=True)

    def feed(self, reader: str, reads: list[Row], horizon: float, lost: bool = False) -> None:
        """Take what a reader heard up to `horizon`. `lost` says that some of it went missing."""
        if horizon - self._routed > _ROUTES_LAST:
            self._drop_shortcuts()
        coverage, routes = self._coverages[reader], self._routes[reader]
        coverage.note(reads, horizon)
        if lost:
            coverage.interrupt(horizon)
        for time, epc, antenna, channel, phase, rssi in reads:
            if not (route := routes[antenna].get(epc) or self._route(reader, antenna, epc)):
                continue
            watch, tag, path, trace = route
            strength = rssi or _TYPICAL_RSSI
            path.reads += 1
            path.rssi_sum += strength
            path.last, path.rssi = time, rssi
            tag.hear(time)
            if phase is None:
                continue
            if evidence := trace.step(time, channel, phase, strength):
                tag.disturbed = time
                was_in_hand = watch.motion.in_hand
                if watch.motion.weigh(time, evidence):
                    trace.tolerate()
                if watch.motion.in_hand and not was_in_hand:
                    self._surveyed = -inf
                    self._publish(watch, time)
                self._pace.note(time, watch.motion.progress)
            if tag.history is not None:
                tag.draw(time, trace.phase)
        self.now = max(self.now, horizon)
        if self.now - self._checked >= CHECK_PERIOD:
            self._check(thorough=self._check_hush())

    def follow_strangers(self, follow: bool) -> None:
        """Begin to follow the tags that belong to no object, or stop and forget them."""
        self._following_since = min(self._following_since, self.now) if follow else inf
        if not follow:
            for epc in self.strangers:
                del self._tags[epc]
            self.strangers = {}
            self._drop_shortcuts()

    def read_delay(self, reader: str) -> float:
        """Return the seconds for which a reader's next reads may wait and hold up no decision."""
        next_check = self._checked + CHECK_PERIOD
        return self._pace.wait(self.now, next_check, self._coverages[reader].round_time)

    def horizon(self, reader: str) -> float:
        """Return the time up to which everything that a reader heard has arrived."""
        return self._coverages[reader].horizon

    def save(self) -> DetectorMemory:
        """Return what to keep of the objects and their tags."""
        watches = self.objects.items()
        return DetectorMemory(
            tags={tag.epc: tag.remember() for _, watch in watches for tag in watch.tags},
            switched_on={id_ for id_, watch in watches if watch.switched_on},
            in_hand={id_ for id_, watch in watches if watch.motion.in_hand},
        )

    def _rewatch(self, definition: TaggedObject, old: Watch | None) -> Watch:
        """Return a watch for a new or changed object, which carries on where its tags were."""
        tags = []
        in_hand = definition.id in self._saved.in_hand
        for epc in definition.tags:
            if entry := self._tags.get(epc):
                tag, in_hand = entry[0], in_hand or entry[1].motion.in_hand
            else:
                tag = Tag(epc)
                tag.recall(self._saved.tags.get(epc, TagMemory()), self._coverages)
            tags.append(tag)
        switched_on = old.switched_on if old else definition.id in self._saved.switched_on
        watch = Watch(definition, tags, in_hand=in_hand, switched_on=switched_on)
        watch.usage = old.usage if old else Usage.UNKNOWN
        return watch

    def _route(self, reader: str, antenna: int, epc: str) -> _Route | None:
        if not (entry := self._tags.get(epc) or self._admit(epc)):
            return None
        tag, watch = entry
        if not (path := tag.paths.get((reader, antenna))):
            if len(tag.paths) >= _MOST_PATHS:
                return None
            path = tag.paths[reader, antenna] = Path(self._coverages[reader])
        route = self._routes[reader][antenna][epc] = watch, tag, path, path.trace
        return route

    def _admit(self, epc: str) -> tuple[Tag, Watch] | None:
        if self._every_tag_as:
            watches, like = self.objects, self._every_tag_as
        elif self._following_since < inf and len(self.strangers) < MOST_STRANGERS:
            watches, like = self.strangers, TaggedObject("", ())
        else:
            return None
        tag = Tag(epc)
        watch = watches[epc] = Watch(replace(like, id=epc, tags=(epc,)), [tag])
        watch.motion.may_be_a_seat = watches is self.strangers
        if self.now < self._following_since + _ALREADY_THERE:
            watch.motion.settle()
        entry = self._tags[epc] = (tag, watch)
        self._surveyed = -inf
        return entry

    def _drop_shortcuts(self) -> None:
        self._routes = {reader: defaultdict(dict) for reader in self._coverages}
        self._routed, self._surveyed = self.now, -inf

    def _check(self, thorough: bool) -> None:
        now = self._checked = self.now
        if thorough or now - self._surveyed > _SURVEY_PERIOD:
            watches, until = (
                (*self.objects.values(), *self.strangers.values()),
                now + _SURVEY_PERIOD,
            )
            self._restless = [w for w in watches if thorough or not w.is_calm(until)]
            self._surveyed = now
        self._judge([w for w in self._restless if thorough or not w.is_calm(now)])
        if len(self.strangers) >= MOST_STRANGERS:
            for epc, watch in list(self.strangers.items()):
                if now - watch.tags[0].last > _STRANGER_LEAVES:
                    del self.strangers[epc], self._tags[epc]
                    self._drop_shortcuts()

    def _judge(self, watches: list[Watch]) -> None:
        listening = any(coverage.since for coverage in self._coverages.values())
        for watch in watches:
            watch.check(self.now, listening)
            self._publish(watch, self.now)

    def _publish(self, watch: Watch, time: float) -> None:
        usage = watch.judge()
        if usage is not watch.usage:
            watch.usage = usage
            if self.objects.get(watch.definition.id) is watch:
                self._on_usage(time, watch.definition.id, usage)

    def _check_hush(self) -> bool:
        """Distrust antennas on which everything fell silent. Return whether one is now deaf."""
        deafened = False
        for reader, coverage in self._coverages.items():
            for antenna in list(coverage.since):
                last = coverage.last_read.get(antenna, -inf)
                if coverage.horizon - last < _HUSH:
                    continue
                key = reader, antenna
                if self._hushed.get(key, (None,))[0] != last:
                    self._hushed[key] = last, self._heard_on(key, last - 2 * _HUSH) >= _HUSH_OBJECTS
                if self._hushed[key][1]:
                    deafened |= coverage.hush(antenna, _HUSH_IS_DEAFNESS)
        return deafened

    def _heard_on(self, key: tuple[str, int], since: float) -> int:
        """Count the objects that an antenna has heard `since` a time."""
        return len(
            {
                id(watch)
                for tag, watch in self._tags.values()
                if (path := tag.paths.get(key)) and path.last >= since and not tag.silent
            }
        )
