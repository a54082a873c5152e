"""Every fault of the link ends in recovery, one warning, and no false "covered"."""

import asyncio
import itertools
import random

import pytest

from custom_components.habitus.core.sources.rfid import (
    ObjectKind,
    ReaderProblem,
    Station,
    TaggedObject,
)
from custom_components.habitus.core.sources.rfid.detector import MOST_STRANGERS
from simulation import reader_codec as codec
from simulation.reader_codec import Message
from tests.core.sources.rfid.rig import (
    BED,
    CUP,
    OBJECTS,
    fast,
    home_with,
    make_reader,
    serving,
    stall,
    warnings,
)

OUTAGE = {"cup": ["unknown", "idle"], "bed": ["unknown", "idle"]}


@fast
async def test_reboot(caplog):
    async with home_with() as home:
        await home.reader.close()
        await asyncio.sleep(20)
        assert (home.status.connected, home.status.problem) == (False, "cannot_connect")
        await home.reader.start()
        assert await home.after(15) == OUTAGE
        assert (home.status.connected, home.status.problem) == (True, None)
    assert len(warnings(caplog)) == 1


@fast
async def test_half_open_connection(caplog):
    async with home_with() as home:
        home.reader.frozen = True
        await asyncio.sleep(6.5)
        assert not home.status.connected
        home.reader.frozen = False
        assert await home.after(12) == OUTAGE
    (warning,) = warnings(caplog)
    assert "no answer" in warning


@fast
async def test_busy_reader_is_retried_with_backoff(caplog):
    reader = make_reader()
    reader.busy = True
    async with home_with(reader, settle=0) as home:
        assert await home.after(240) == {}
        # At 0, 1, 3, 7, 15, 31, 63, 123 and 183 s.
        assert reader.connections == 9
        assert [status.problem for status in home.statuses] == [ReaderProblem.BUSY]
        reader.busy = False
        assert await home.after(5) == {"cup": ["idle"], "bed": ["idle"]}
    (warning,) = warnings(caplog)
    assert "another program" in warning


@fast
async def test_flapping_is_one_outage_and_a_later_one_is_another(caplog):
    async with home_with() as home:
        for wait in (3, 4, 6 + 40, 3):
            await home.reader.close()
            await home.reader.start()
            assert await home.after(wait) == OUTAGE
    assert len(warnings(caplog)) == 2


@fast
async def test_split_frames(caplog):
    reader = make_reader()
    reader.chunk_size = 7
    async with home_with(reader) as home:
        home.room.pick_up(CUP)
        assert await home.after(3) == {"cup": ["in_use"]}
    assert not warnings(caplog)


@pytest.mark.parametrize(
    "garbage",
    [
        b"HTTP/1.1 400 Bad Request\r\n",
        codec.HEADER.pack(1 << 10 | 61, 0xFFFF_FFFF, 1),
        codec.HEADER.pack(1 << 10 | 61, 3, 1),
        # A credible length, which would swallow the next few minutes of reads.
        codec.HEADER.pack(1 << 10 | 61, 1_000_000, 1),
        codec.frame(Message.RO_ACCESS_REPORT, bytes(62))[:30],
        codec.event(0, codec.parameter(247, "HH", 1, 1)) * 1000,
    ],
    ids=["text", "huge", "short", "long", "cut", "flood of events"],
)
@fast
async def test_broken_stream(garbage, caplog):
    async with home_with() as home:
        home.reader.send(garbage)
        assert await home.after(12) == OUTAGE
    assert len(warnings(caplog)) == 1


@fast
async def test_well_framed_nonsense_is_skipped(caplog):
    async with home_with() as home:
        home.reader.send(codec.frame(999, b"unknown type"))
        home.reader.send(codec.frame(Message.RO_ACCESS_REPORT, b"\x00\xf0\x00\x09\x8d\x01"))
        home.reader.send(codec.frame(Message.RO_ACCESS_REPORT, b"\x00\xf0\x00\x00" * 4))
        home.reader.send(codec.frame(Message.READER_EVENT_NOTIFICATION, b"\xff" * 9))
        home.reader.send(codec.frame(Message.RO_ACCESS_REPORT, bytes(100_000)))
        assert await home.after(8) == {}
        assert home.reader.connections == 1
    assert not warnings(caplog)


@fast
async def test_jumping_clock(caplog):
    async with home_with() as home:
        for jump in (8e8, -3600, 20, -0.3, 1.2, -9e8):
            home.reader.clock_offset += jump
            assert await home.after(3) == {}
        home.room.cover(BED)
        home.room.pick_up(CUP)
        assert await home.after(8) == {"cup": ["in_use"], "bed": ["in_use"]}
    assert not warnings(caplog)


@fast
async def test_stalled_loop_loses_nothing(caplog):
    async with home_with() as home:
        now = home.room.clock()
        home.room.pick_up(CUP, now + 1)
        home.room.put_down(CUP, now + 3)
        stall(9)
        assert await home.after(3) == {"cup": ["in_use", "idle"]}
        assert home.reader.connections == 1
    assert not warnings(caplog)


@fast
async def test_stall_so_long_that_the_reader_hangs_up(caplog):
    async with home_with() as home:
        stall(40)
        assert await home.after(5) == OUTAGE
    assert len(warnings(caplog)) == 1


@fast
async def test_unplugged_antenna(caplog):
    async with home_with() as home:
        assert home.status.unplugged == ()
        home.reader.set_antenna(1, plugged=False)
        await asyncio.sleep(15)
        assert (home.status.connected, home.status.unplugged) == (True, (1,))
        home.reader.set_antenna(1, plugged=True)
        assert await home.after(2) == OUTAGE
        assert home.status.unplugged == ()
    assert len(warnings(caplog)) == 1


@fast
async def test_another_antenna_carries_on():
    async with home_with(make_reader(plugged=(1, 3))) as home:
        home.reader.set_antenna(1, plugged=False)
        assert await home.after(15) == {}
        home.room.cover(BED)
        assert await home.after(20) == {"bed": ["in_use"]}


@fast
async def test_antenna_plugged_in_later():
    async with home_with(make_reader(plugged=()), settle=0) as home:
        assert await home.after(3) == {}
        assert home.status.unplugged == (1, 2, 3, 4)
        home.reader.set_antenna(1, plugged=True)
        assert await home.after(2) == {"cup": ["idle"], "bed": ["idle"]}
        assert home.status.unplugged == ()


@fast
async def test_antenna_that_dies_unannounced():
    reader = make_reader()
    reader.room.add_tag("d" * 24, (1.5, 2.0, 0.5))
    objects = (*OBJECTS, TaggedObject("chair", ("d" * 24,), ObjectKind.COVERED))
    async with home_with(reader, objects) as home:
        reader.config.events.clear()
        reader.set_antenna(1, plugged=False)
        await asyncio.sleep(20)
        reader.set_antenna(1, plugged=True)
        assert await home.after(2) == OUTAGE | {"chair": ["unknown", "idle"]}


@fast
async def test_reader_that_stops_reading(caplog):
    async with home_with() as home:
        home.reader.end_rospec()
        assert await home.after(8) == OUTAGE
    (warning,) = warnings(caplog)
    assert "stopped reading" in warning


@fast
async def test_lost_reports_are_not_silence():
    async with home_with() as home:
        home.room.cover(BED)
        for _ in range(8):
            home.reader.overflow()
            assert await home.after(2) == {}
        assert await home.after(8) == {"bed": ["in_use"]}


@fast
async def test_flood_of_strangers():
    async with home_with() as home:
        strangers = [f"{number:024x}" for number in range(3500)]
        bench = home.station.open_bench()
        for epc in strangers:
            home.room.add_tag(epc, (1.5, 2.0, 1.0))
        assert await home.after(25) == {}
        assert (len(bench.unassigned()), bench.is_full) == (MOST_STRANGERS, True)
        for epc in strangers:
            home.room.remove_tag(epc)
        assert await home.after(40) == {}
        home.room.add_tag("e" * 24, (1.5, 2.0, 1.0))
        home.room.pick_up("e" * 24, home.room.clock() + 2)
        assert await home.station.find_tags(10) == [("e" * 24, ObjectKind.HANDHELD)]


@fast
async def test_reader_without_phase_still_gives_covered_objects(caplog):
    async with home_with(make_reader(impinj=False), session=2) as home:
        assert home.status.reports_phase is False
        home.room.pick_up(CUP)
        home.room.cover(BED)
        assert await home.after(10) == {"bed": ["in_use"]}
    (warning,) = warnings(caplog)
    assert "reports no phase" in warning


@fast
async def test_fuzzed_stream_never_says_covered():
    chance = random.Random(3)
    async with home_with() as home:
        send, writes = home.reader.send, itertools.count()

        def corrupt(data):
            data = bytearray(data)
            if data and next(writes) % 12 == 0:
                data[chance.randrange(len(data))] = chance.randrange(256)
            send(bytes(data))

        home.reader.send = corrupt
        seen = await home.after(120)
        home.reader.send = send
        assert home.reader.connections > 2
        assert "in_use" not in seen["bed"] + seen["cup"]
        await asyncio.sleep(70)
        assert home.station.usage("bed") == "idle"


@fast
async def test_silent_port_holds_up_nothing(caplog):
    async def say_nothing(_reader, _writer):
        pass

    async with serving(say_nothing) as settings:
        station = Station(lambda *_: None, lambda _: None)
        station.configure({"r": settings}, OBJECTS)
        await asyncio.sleep(15)
        assert station.status("r").problem is ReaderProblem.UNRESPONSIVE
        start = asyncio.get_running_loop().time()
        await station.close()
        assert asyncio.get_running_loop().time() == start
    assert len(warnings(caplog)) == 1
