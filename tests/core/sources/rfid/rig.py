"""A Station and simulated readers on real loopback sockets, in a loop whose time runs fast."""

import asyncio
import functools
import logging
import selectors
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from custom_components.habitus.core.sources.rfid import (
    ObjectKind,
    ReaderSettings,
    Station,
    TaggedObject,
)
from simulation.reader import SimulatedReader

DATA = Path(__file__).parents[5] / "shared" / "data"
CUP, BED, SPARE = "c" * 24, "b" * 24, "5" * 24
OBJECTS = (TaggedObject("cup", (CUP,)), TaggedObject("bed", (BED,), ObjectKind.COVERED))
SPEED = 200


class _Skipping(selectors.SelectSelector):
    """Waits a fraction of what it is asked to, and counts the whole if nothing came."""

    now = 1000.0

    def select(self, timeout=None):
        ready = super().select(timeout and timeout / SPEED)
        if timeout and not ready:
            self.now += timeout
        return ready


class FastLoop(asyncio.SelectorEventLoop):
    """Its time passes only while it is idle, so a loaded machine changes nothing."""

    def __init__(self):
        self.skipping = _Skipping()
        super().__init__(self.skipping)

    def time(self):
        return self.skipping.now


def stall(seconds):
    asyncio.get_running_loop().skipping.now += seconds


def fast(test):
    """Run an async test in a FastLoop, and fail it if it leaves tasks or swallowed errors."""

    @pytest.mark.usefixtures("socket_enabled")
    @functools.wraps(test)
    def run(*args, **kwargs):
        async def checked():
            errors = []
            asyncio.get_running_loop().set_exception_handler(lambda _, error: errors.append(error))
            await test(*args, **kwargs)
            await asyncio.sleep(1)
            assert asyncio.all_tasks() == {asyncio.current_task()}
            assert not errors

        asyncio.run(checked(), loop_factory=FastLoop)

    return run


def make_reader(room=None, **options):
    reader = SimulatedReader(room, **options)
    reader.tick = 0.1
    if room is None:
        reader.room.add_tag(CUP, (1.8, 1.6, 0.9))
        reader.room.add_tag(BED, (1.6, 2.6, 0.6))
    return reader


def settings_of(reader, **options):
    return ReaderSettings(reader.host, reader.port, **options)


@dataclass
class Home:
    reader: SimulatedReader
    station: Station = None
    changes: list = field(default_factory=list)
    statuses: list = field(default_factory=list)

    @property
    def room(self):
        return self.reader.room

    @property
    def status(self):
        return self.station.status("r")

    def start(self, objects=OBJECTS, saved=None, **options):
        self.station = Station(
            lambda *change: self.changes.append(change),
            lambda reader: self.statuses.append(self.station.status(reader)),
            saved,
        )
        self.station.configure({"r": settings_of(self.reader, **options)}, objects)

    async def after(self, seconds):
        """Return what each object went through in the next `seconds`, and since the last call."""
        await asyncio.sleep(seconds)
        seen = {}
        for name, usage in self.changes:
            seen.setdefault(name, []).append(usage.value)
        self.changes.clear()
        return seen


@asynccontextmanager
async def home_with(reader=None, objects=OBJECTS, settle=6, **options):
    async with reader or make_reader() as running:
        home = Home(running)
        home.start(objects, **options)
        try:
            if settle:
                assert await home.after(settle) == {item.id: ["idle"] for item in objects}
            yield home
        finally:
            await home.station.close()


@asynccontextmanager
async def serving(script):
    """Run a loopback server that calls `script(reader, writer)` for each client."""
    handlers = []

    async def handle(reader, writer):
        handlers.append(asyncio.current_task())
        try:
            await script(reader, writer)
            await reader.read()
        except OSError:
            pass
        finally:
            writer.close()

    async with await asyncio.start_server(handle, "127.0.0.1", 0) as server:
        yield ReaderSettings(*server.sockets[0].getsockname())
    await asyncio.gather(*handlers)


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]
