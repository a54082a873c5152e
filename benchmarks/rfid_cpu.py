"""Compare the CPU that Habitus and sllurp's own client spend on 200 tags at 1,100 reads/s."""

import argparse
import asyncio
import bisect
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from sllurp.llrp import LLRPReaderClient, LLRPReaderConfig

from habitus.sources.rfid import ObjectKind, ReaderSettings, Station, TaggedObject
from habitus.sources.rfid.connection import Connection, connect
from habitus.sources.rfid.handshake import Handshake
from habitus.sources.rfid.rospec import Plan, rospecs
from simulation.radio import Heard, Radio, Tuning
from simulation.reader import SimulatedReader


def epcs(count: int) -> list[str]:
    """Return the EPCs of the tags in a room that has so many."""
    return [f"{number:024x}" for number in range(count)]


EPCS = epcs(200)
WARM_UP, SECONDS, ROUNDS = 12, 10, 3
LOOK_PERIOD, PAGE = 0.4, 40
# Seconds between the reader's writes.
DELIVERIES = {"one read per segment": 0.0005, "22 reads per segment": 0.02}


class RadioAhead(Radio):
    """Works out its reads in advance, so that each can be sent on its own, on time."""

    _ready: list[Heard]

    def skip_to(self, time: float) -> None:
        """Drop what was worked out."""
        super().skip_to(time)
        self._ready = []

    def listen(self, until: float) -> list[Heard]:
        """Return the reads that are due."""
        if not self._ready or self._ready[-1].time < until:
            self._ready += super().listen(until + 0.2)
        due = bisect.bisect(self._ready, until, key=lambda read: read.time)
        reads, self._ready = self._ready[:due], self._ready[due:]
        return reads


async def serve(tick: float, tags: int, impinj: bool) -> None:
    """Be the reader, with one object in the hand and someone walking about."""
    async with SimulatedReader(plugged=(1, 2), impinj=impinj) as reader:
        reader.tick, room = tick, reader.room
        reader.radio = RadioAhead(room, Tuning())
        for epc in epcs(tags):
            room.add_tag(epc, loss=-3)
        room.pick_up(EPCS[0])
        print(reader.port, flush=True)
        while True:
            room.walk_by(EPCS[1])
            await asyncio.sleep(10)


@contextmanager
def served(tick: float, tags: int = len(EPCS), impinj: bool = True) -> Iterator[ReaderSettings]:
    """Run the reader in another process."""
    command = [sys.executable, "-m", __spec__.name, "--serve", json.dumps([tick, tags, impinj])]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as reader:
        try:
            assert reader.stdout
            yield ReaderSettings("127.0.0.1", int(reader.stdout.readline()), mode=0)
        finally:
            reader.terminate()


async def habitus(settings: ReaderSettings, report: bool = False) -> float:
    """Return the share of a core spent on receiving, decoding and detecting."""
    changes: list[object] = []
    station = Station(lambda *change: changes.append(change), lambda _: None)
    kinds = [ObjectKind.HANDHELD] * 160 + [ObjectKind.COVERED] * 40
    station.configure({"r" * 26: settings}, map(TaggedObject, EPCS, zip(EPCS), kinds, strict=True))
    await asyncio.sleep(WARM_UP)
    start, changed = time.process_time(), len(changes)
    await asyncio.sleep(SECONDS)
    spent = time.process_time() - start
    if report:
        print(f"state changes in {SECONDS} s: {len(changes) - changed}")
        print(f"reads/s: {len((await station.record(5)).reads) / 5:.0f}")
        start = time.process_time()
        saved = station.save()
        took = 1000 * (time.process_time() - start)
        print(f"saving: {took:.1f} ms, {len(json.dumps(saved, separators=',:')) / 1000:.0f} kB")
    await station.close()
    return spent / SECONDS


def longest_callback(settings: ReaderSettings) -> None:
    """Print the CPU time of the socket callback, which does all the work."""
    untimed, times = Connection.buffer_updated, []

    def timed(connection: Connection, nbytes: int) -> None:
        start = time.thread_time()
        untimed(connection, nbytes)
        times.append(1000 * (time.thread_time() - start))

    Connection.buffer_updated = timed  # type: ignore[method-assign]
    asyncio.run(habitus(settings, report=True))
    Connection.buffer_updated = untimed  # type: ignore[method-assign]
    print(f"callback: median {median(times):.2f} ms, longest {max(times):.2f} ms")


async def unassigned(settings: ReaderSettings) -> None:
    """Print the cost of the same tags when none has an object, unwatched and watched."""
    station = Station(lambda *_: None, lambda _: None)
    station.configure({"r": settings}, [])
    for watched in (False, True):
        bench = station.open_bench() if watched else None
        await asyncio.sleep(WARM_UP)
        start = time.process_time()
        # As often, and for as many tags, as the Tags page asks.
        for _ in range(round(SECONDS / LOOK_PERIOD)):
            await asyncio.sleep(LOOK_PERIOD)
            if bench:
                for epc in bench.antennas(bench.unassigned()[:PAGE]):
                    bench.signal(epc)
        share = (time.process_time() - start) / SECONDS
        print(f"unassigned and {'watched' if watched else 'unwatched'}: {share:.2%}")
    await station.close()


async def plan(settings: ReaderSettings) -> Plan:
    """Return the configuration that Habitus would use."""
    async with connect(settings) as connection:
        return await Handshake(connection).survey(settings)


def sllurp(settings: ReaderSettings) -> float:
    """Return the share of a core that sllurp's client spends handing the same reads to nobody."""
    # A reader takes one client at a time, and needs a moment to see the last one go.
    time.sleep(1)
    rospec = next(rospecs(asyncio.run(plan(settings)), 1))
    time.sleep(1)
    # A search mode makes sllurp turn on Impinj's extensions.
    config = LLRPReaderConfig({"impinj_search_mode": 2, "keepalive_interval": 500})
    client = LLRPReaderClient(settings.host, settings.port, config)
    client.llrp.rospec = rospec
    reports: list[None] = []
    client.add_tag_report_callback(lambda *_: reports.append(None))
    client.connect()
    time.sleep(2)
    start, before = time.process_time(), len(reports)
    time.sleep(SECONDS)
    spent, count = time.process_time() - start, len(reports) - before
    client.disconnect(1)
    # Its polite farewell can miss the reader's answer, and its thread would then read on.
    client.hard_disconnect()
    client.join(5)
    time.sleep(1)
    if count < 1000 * SECONDS:
        raise RuntimeError(f"sllurp got only {count} reads")
    return spent / SECONDS


def main() -> None:
    """Alternate the two clients on one reader, which runs in another process."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", type=json.loads, help=argparse.SUPPRESS)
    if reader := parser.parse_args().serve:
        asyncio.run(serve(*reader))
    for delivery, tick in DELIVERIES.items():
        with served(tick) as settings:
            pairs = [(asyncio.run(habitus(settings)), sllurp(settings)) for _ in range(ROUNDS)]
            ours, theirs = map(median, zip(*pairs, strict=True))
            print(f"{delivery}: ours {ours:.2%}, sllurp {theirs:.2%}, ratio {ours / theirs:.2f}")
            longest_callback(settings)
            asyncio.run(unassigned(settings))


if __name__ == "__main__":
    main()
