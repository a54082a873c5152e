"""All the readers and tagged objects of a home, on the running event loop."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from ... import plain
from ...model import MINUTE, Usage
from .bench import Bench
from .check import Window
from .detector import CHECK_PERIOD, Detector, DetectorMemory
from .enrolment import AlreadyEnrolledError, ReaderLostError, Search
from .guide import Prompt
from .link import Link
from .objects import Candidate, ObjectKind, Row, TaggedObject, TagSignal
from .reader import ReaderProblem, ReaderSettings, ReaderStatus
from .reception import describe
from .recording import Recorder, Recording
from .watch import Watch

_LOGGER = logging.getLogger(__name__)

# Seconds for which objects keep their usage while a reader is first being connected.
GRACE = 20.0
# A reader that is starting up, or letting go of its last client, may yet read within the grace.
_PASSING = (None, ReaderProblem.CANNOT_CONNECT, ReaderProblem.BUSY)
LONGEST_RECORDING = 10 * MINUTE
# Seconds for which the bench stays open after the last look, as while a phone's screen is off.
BENCH_LINGERS = 120.0
# Seconds for an object's other tags to show themselves, and for a tag that the user merely stands
# in front of to be heard again or outranked.
_SEARCH_SETTLES = {ObjectKind.HANDHELD: 1.0, ObjectKind.COVERED: 2.0}
# Seconds for a new tag to show itself once an enrolled object has: someone else may be using that.
_ENROLLED_SETTLES = 8.0
_SHORTEST_SLEEP = 0.05
# A reader that comes or goes changes all its objects. Only so many are told in a turn of the loop.
_CHANGES_A_TURN = 4


@dataclass(slots=True)
class _Saved:
    usage: dict[str, Usage] = field(default_factory=dict)
    detector: DetectorMemory = field(default_factory=DetectorMemory)


class Station:
    """Runs the links and the detector, and announces only real changes."""

    def __init__(
        self,
        on_usage: Callable[[str, Usage], None],
        on_reader: Callable[[str], None],
        saved: dict[str, Any] | None = None,
    ) -> None:
        try:
            memory = plain.load(_Saved, saved or {})
        except ValueError as error:
            _LOGGER.warning(
                "What was saved of the tags is unreadable and will be relearned: %s", error
            )
            memory = _Saved()
        self._on_usage = on_usage
        self._on_reader = on_reader
        self._usage = memory.usage
        self._detector = Detector(self._announce, memory.detector)
        self._configured: tuple[dict[str, ReaderSettings], list[TaggedObject]] | None = None
        self._links: dict[str, Link] = {}
        self._running: dict[str, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._held: set[str] = set()
        self._untold: deque[tuple[str, Usage]] = deque()
        self._told = 0
        self._next_turn: asyncio.Handle | None = None
        self._grace: asyncio.TimerHandle | None = None
        self._recorders: list[Recorder] = []
        self._bench: Bench | None = None
        self._bench_closes: asyncio.TimerHandle | None = None
        self._close_bench()

    def configure(
        self, readers: Mapping[str, ReaderSettings], objects: Iterable[TaggedObject]
    ) -> None:
        """Set the readers and objects, touching only those that changed. Return at once."""
        objects = list(objects)
        if self._configured == (readers, objects):
            return
        self._configured = dict(readers), objects
        self._usage = {item.id: self.usage(item.id) for item in objects}
        stale = [id_ for id_, link in self._links.items() if readers.get(id_) != link.settings]
        for reader in stale:
            del self._links[reader]
            self._running.pop(reader).cancel()
        fresh = [reader for reader in readers if reader not in self._links]
        if fresh:
            self._hold()
        self._detector.configure(readers, objects)
        # A reader takes one client, so a new link waits until the old ones have let go.
        leaving = self._tasks.difference(self._running.values())
        for reader in fresh:
            self._start(reader, readers[reader], leaving)
        watches = self._detector.objects
        self._held = {
            id_ for id_ in self._held & watches.keys() if watches[id_].usage is Usage.UNKNOWN
        }
        if not readers:
            self._end_grace()
        for reader in stale:
            if reader in readers:
                self._on_reader(reader)

    async def close(self) -> None:
        """Stop the readers and leave them free. Usage stays as it was, ready to be saved."""
        self._untold.clear()
        for timer in filter(None, (self._grace, self._bench_closes, self._next_turn)):
            timer.cancel()
        for task in self._running.values():
            task.cancel()
        self._running.clear()
        self._links.clear()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def save(self) -> dict[str, Any]:
        """Return what the next Station needs to carry on, as plain JSON values."""
        saved: dict[str, Any] = plain.dump(_Saved(self._usage, self._detector.save()))
        return saved

    def usage(self, object_id: str) -> Usage:
        """Return whether an object is in use."""
        return self._usage.get(object_id, Usage.UNKNOWN)

    def status(self, reader_id: str) -> ReaderStatus:
        """Return how a reader is."""
        link = self._links.get(reader_id)
        return link.status if link else ReaderStatus()

    def signal(self, object_id: str) -> list[TagSignal]:
        """Return how well each of an object's tags is heard."""
        watch = self._detector.objects.get(object_id)
        return [describe(watch, tag, self._detector.now) for tag in watch.tags] if watch else []

    def lost_objects(self) -> list[str]:
        """Return the objects that have been silent far beyond their own habits."""
        return [id_ for id_, watch in self._detector.objects.items() if watch.lost]

    def open_bench(self) -> Bench:
        """Follow the unassigned tags too, until nobody has asked for a while."""
        if self._bench_closes:
            self._bench_closes.cancel()
        loop = asyncio.get_running_loop()
        self._bench_closes = loop.call_later(BENCH_LINGERS, self._close_bench)
        if self._bench is None:
            self._bench = Bench(self._detector)
            self._detector.follow_strangers(True)
        return self._bench

    async def find_tags(self, timeout: float) -> list[Candidate]:  # noqa: ASYNC109
        """Return the unassigned tags that are moved or covered next, best first, or none.

        Raise AlreadyEnrolledError if only an object's tag is, and ReaderLostError if a reader goes.
        """
        self.open_bench()
        search, readers = Search(self._detector), self.connected()
        clock = asyncio.get_running_loop().time
        deadline = clock() + timeout
        enrolled = None
        while clock() < deadline:
            await asyncio.sleep(CHECK_PERIOD)
            self._require(readers)
            self.open_bench()
            if found := search.candidates():
                await asyncio.sleep(_SEARCH_SETTLES[found[0].kind])
                if found := search.candidates():
                    return found
            if handled := search.handled_object():
                enrolled, deadline = handled, min(deadline, clock() + _ENROLLED_SETTLES)
        if enrolled:
            raise AlreadyEnrolledError(enrolled)
        return []

    async def record(self, seconds: float) -> Recording:
        """Return the next reads of all readers."""
        if not 0 < seconds <= LONGEST_RECORDING:
            raise ValueError(f"A recording lasts up to {LONGEST_RECORDING} seconds, not {seconds}")
        with self._recorder(asyncio.get_running_loop().time()) as recorder:
            await asyncio.sleep(seconds)
        return await asyncio.to_thread(recorder.finish)

    async def guide(
        self, item: TaggedObject, script: list[Prompt], show: Callable[[Prompt, float], None]
    ) -> tuple[Recording, list[Window]]:
        """Record an object while `show` is given each prompt and the seconds left in all.

        Raise ReaderLostError if a reader goes.
        """
        clock, readers = asyncio.get_running_loop().time, self.connected()
        zero, windows = clock(), []
        with self._recorder(zero, item.tags) as recorder:
            for number, prompt in enumerate(script):
                start = clock()
                show(prompt, sum(later.seconds for later in script[number:]))
                while (left := start + prompt.seconds - clock()) > 0:
                    await asyncio.sleep(min(max(left, _SHORTEST_SLEEP), CHECK_PERIOD))
                    self._require(readers)
                if prompt.step:
                    windows.append(Window(prompt.step, start - zero, clock() - zero))
        return await asyncio.to_thread(recorder.finish), windows

    def connected(self) -> list[str]:
        """Return the readers that are reading."""
        return [reader for reader, link in self._links.items() if link.status.connected]

    def _require(self, readers: list[str]) -> None:
        for reader in readers or self._links:
            if not self.status(reader).connected:
                raise ReaderLostError(reader)

    @contextmanager
    def _recorder(self, start: float, epcs: Collection[str] | None = None) -> Iterator[Recorder]:
        self._recorders.append(recorder := Recorder(self._detector, start, epcs))
        try:
            yield recorder
        finally:
            self._recorders.remove(recorder)

    def _close_bench(self) -> None:
        self._bench = None
        self._detector.follow_strangers(False)

    def _start(self, reader: str, settings: ReaderSettings, after: set[asyncio.Task[None]]) -> None:
        loop = asyncio.get_running_loop()
        self._detector.set_antennas(reader, (), loop.time())
        taken = {link.place for link in self._links.values()}
        link = self._links[reader] = Link(
            settings,
            partial(self._take, reader),
            partial(self._detector.set_antennas, reader),
            partial(self._note_status, reader),
            place=next(place for place in count() if place not in taken),
        )

        async def run() -> None:
            if after:
                await asyncio.wait(after)
            await link.run()

        task = self._running[reader] = loop.create_task(run(), name=f"habitus reader {reader}")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _take(self, reader: str, reads: list[Row], horizon: float, lost: bool) -> float:
        # A link that was just removed may deliver once more before it stops.
        if reader not in self._links:
            return 0.0
        self._detector.feed(reader, reads, horizon, lost)
        for recorder in self._recorders:
            recorder.take(reader, reads)
        if self._bench:
            self._bench.take(reader, reads)
        return self._detector.read_delay(reader)

    def _note_status(self, reader: str) -> None:
        """Stop holding the objects that no antenna is about to hear."""
        for object_id in sorted(self._held):
            watch = self._detector.objects[object_id]
            if not self._may_be_heard(watch):
                self._held.discard(object_id)
                self._announce(self._detector.now, object_id, watch.usage)
        self._on_reader(reader)

    def _may_be_heard(self, watch: Watch) -> bool:
        if paths := [path for tag in watch.tags for path in tag.paths]:
            return any(self._may_listen(*path) for path in paths)
        # Its reader has been replaced, so any may hear it.
        return any(link.status.problem in _PASSING for link in self._links.values())

    def _may_listen(self, reader: str, antenna: int) -> bool:
        status = self.status(reader)
        if status.connected:
            return antenna in self._detector.listening[reader]
        return status.problem in _PASSING

    def _announce(self, _time: float, object_id: str, usage: Usage) -> None:
        if usage is not Usage.UNKNOWN:
            self._held.discard(object_id)
        if object_id not in self._held:
            self._untold.append((object_id, usage))
            self._tell()

    def _tell(self) -> None:
        while self._untold and self._told < _CHANGES_A_TURN:
            object_id, usage = self._untold.popleft()
            if object_id in self._usage and usage is not self._usage[object_id]:
                if not self._told:
                    self._next_turn = asyncio.get_running_loop().call_soon(self._take_turn)
                self._told += 1
                self._usage[object_id] = usage
                self._on_usage(object_id, usage)

    def _take_turn(self) -> None:
        self._told = 0
        self._tell()

    def _hold(self) -> None:
        """Spare the objects a spell of unknown for a restart or a change of settings."""
        if self._grace:
            self._grace.cancel()
        self._held = set(self._usage)
        self._grace = asyncio.get_running_loop().call_later(GRACE, self._end_grace)

    def _end_grace(self) -> None:
        self._held.clear()
        for object_id, watch in list(self._detector.objects.items()):
            self._announce(self._detector.now, object_id, watch.usage)
