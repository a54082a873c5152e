"""Readers that are not a new R420 under FCC rules, and what other programs leave behind."""

import asyncio

import pytest

from custom_components.habitus.core.sources.rfid import Station, probe
from simulation import reader_codec as codec
from simulation.reader_codec import Message
from tests.core.sources.rfid.rig import (
    BED,
    CUP,
    OBJECTS,
    fast,
    home_with,
    make_reader,
    settings_of,
    warnings,
)

# Impinj's parameters, as the simulator names them.
FIXED_FREQUENCIES, REDUCED_POWER, PHASE, DOPPLER = -26, -27, -52, -67


async def heard(home, seconds):
    return (await home.station.record(seconds)).reads


@pytest.mark.parametrize("first_power", [0, 1])
@pytest.mark.parametrize("dbm", [10, 10.25, 30])
@fast
async def test_the_power_is_what_was_asked_wherever_the_table_starts(first_power, dbm):
    reader = make_reader(impinj=False, first_power=first_power)
    async with home_with(reader, settle=0, power_dbm=dbm):
        await asyncio.sleep(1)
        assert reader.reading
        assert reader.radio.tuning.power_dbm == dbm


@fast
async def test_a_reader_that_need_not_hop_uses_every_channel():
    async with home_with(make_reader(hopping=False)) as home:
        assert not home.status.info.hopping
        assert {read.channel for read in await heard(home, 17)} == {1, 2, 3, 4}
        assert await home.after(20) == {}
        home.room.pick_up(CUP)
        assert await home.after(3) == {"cup": ["in_use"]}


@pytest.mark.parametrize("impinj", [False, True])
@fast
async def test_readers_that_cannot_choose_get_a_channel_each(impinj):
    one, two, three = (make_reader(hopping=False, impinj=impinj) for _ in range(3))
    async with one, two, three:
        one.refuses = two.refuses = three.refuses = {FIXED_FREQUENCIES}
        station = Station(lambda *_: None, lambda _: None)
        station.configure({"1": settings_of(one), "2": settings_of(two)}, OBJECTS)
        await asyncio.sleep(1)
        assert (one.rospec.channel, two.rospec.channel) == (1, 2)
        station.configure({"2": settings_of(two), "3": settings_of(three)}, OBJECTS)
        await asyncio.sleep(1)
        assert (two.rospec.channel, three.rospec.channel) == (2, 1)
        await station.close()


@pytest.mark.parametrize("impinj", [False, True])
@pytest.mark.parametrize("left", [{"mask": "cc"}, {"sensitivity": 3}], ids=str)
@fast
async def test_what_another_program_stored_hides_no_tag(left, impinj):
    reader = make_reader(impinj=impinj)
    reader.stored = codec.ROSpec(**left)
    async with home_with(reader) as home:
        assert {read.epc for read in await heard(home, 1)} == {CUP, BED}
    assert reader.stored == codec.ROSpec(**left)


@fast
async def test_stored_weak_channels_are_used_at_full_power():
    reader = make_reader()
    reader.stored = codec.ROSpec(weak_channels=tuple(range(1, 17)))
    async with home_with(reader) as home:
        assert len({read.channel for read in await heard(home, 11)}) == 50


@pytest.mark.parametrize("impinj", [False, True])
@fast
async def test_what_a_report_leaves_out_is_as_before(impinj):
    reader = make_reader(plugged=(3,), impinj=impinj)
    reader.terse = True
    async with home_with(reader) as home:
        reads = await heard(home, 3)
        assert {read.antenna for read in reads} == {3}
        assert all(read.channel and read.rssi for read in reads)
        assert all((read.phase is not None) == impinj for read in reads)


@fast
async def test_an_antenna_on_a_hub():
    async with home_with(make_reader(ports=32, plugged=(29,))) as home:
        assert {read.antenna for read in await heard(home, 1)} == {29}


@pytest.mark.parametrize(
    ("unknown", "phase"), [(DOPPLER, True), (REDUCED_POWER, True), (PHASE, False)]
)
@fast
async def test_old_firmware_gives_what_it_can(unknown, phase):
    reader = make_reader()
    reader.refuses = {unknown}
    async with home_with(reader) as home:
        assert home.status.reports_phase is phase
        assert reader.rospec.dual_target


@pytest.mark.parametrize(
    "slow", [Message.GET_READER_CONFIG, Message.SET_READER_CONFIG, Message.ADD_ROSPEC]
)
@fast
async def test_a_slow_reader_is_waited_for(slow, caplog):
    async with make_reader() as reader:
        reader.delays = {slow: 10}
        assert await probe(settings_of(reader))
    async with home_with(reader, settle=14):
        assert reader.connections == 2
    assert not warnings(caplog)


@pytest.mark.parametrize(("moment", "slowness"), [(20, 0), (20.3, 8), (20.6, 0), (20.9, 8)])
@fast
async def test_a_reader_that_silently_stops_is_restarted_before_anything_seems_covered(
    moment, slowness, caplog
):
    async with home_with(settle=moment) as home:
        home.reader.stuck, home.reader.delays = True, {Message.ADD_ROSPEC: slowness}
        assert await home.after(15) == {}
        # News of the end of the ROSpec that was replaced.
        home.reader.send(codec.event(0, codec.parameter(249, "BII", 1, 1, 0)))
        assert await heard(home, 1)
        assert (home.reader.connections, home.reader.rospecs_added) == (1, 2)
    assert not warnings(caplog)


@fast
async def test_a_night_on_the_only_tag_is_not_disturbed_by_restarts(caplog):
    reader = make_reader()
    reader.room.remove_tag(CUP)
    reader.tick = 0.5
    async with home_with(reader, OBJECTS[1:]) as home:
        home.room.cover(BED)
        assert await home.after(7) == {"bed": ["in_use"]}
        assert await home.after(293) == {}
        # Ever more seldom, down to once a minute.
        assert 8 <= reader.rospecs_added <= 11
        reader.stuck = True
        home.room.uncover(BED)
        assert await home.after(65) == {"bed": ["idle"]}
    assert not warnings(caplog)


@fast
async def test_a_reader_that_cannot_be_restarted_is_unavailable():
    async with home_with() as home:
        home.reader.stuck, home.reader.refuses = True, {Message.ADD_ROSPEC}
        assert await home.after(10) == {"cup": ["unknown"], "bed": ["unknown"]}
        assert home.status.problem == "refused"
