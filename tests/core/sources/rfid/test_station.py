import asyncio
import json
from dataclasses import replace

import pytest

from custom_components.habitus.core.sources.rfid import (
    AlreadyEnrolledError,
    ObjectKind,
    ReaderLostError,
    Station,
    TaggedObject,
    TagState,
    detect,
    recording,
)
from custom_components.habitus.core.sources.rfid.station import GRACE
from simulation.radio_room import Room
from tests.core.sources.rfid.rig import (
    BED,
    CUP,
    OBJECTS,
    SPARE,
    fast,
    home_with,
    make_reader,
    settings_of,
    warnings,
)


async def restart(home, objects=OBJECTS, meanwhile=lambda: None):
    await home.station.close()
    saved = json.loads(json.dumps(home.station.save(), allow_nan=False))
    meanwhile()
    await asyncio.sleep(5)
    home.start(objects, saved)


@fast
async def test_uses_come_and_go_and_a_passer_by_is_neither():
    async with home_with() as home:
        home.room.walk_by(CUP)
        home.room.walk_by(BED)
        assert await home.after(6) == {}
        home.room.pick_up(CUP)
        home.room.cover(BED)
        assert await home.after(15) == {"cup": ["in_use"], "bed": ["in_use"]}
        home.room.put_down(CUP)
        home.room.uncover(BED)
        assert await home.after(25) == {"cup": ["idle"], "bed": ["idle"]}


@fast
async def test_a_lone_tag_can_be_covered():
    reader = make_reader()
    reader.room.remove_tag(CUP)
    async with home_with(reader, OBJECTS[1:]) as home:
        home.room.cover(BED)
        assert await home.after(60) == {"bed": ["in_use"]}


@fast
async def test_restart_changes_nothing():
    async with home_with() as home:
        home.room.cover(BED)
        home.room.pick_up(CUP)
        await home.after(8)
        for _ in range(2):
            await restart(home)
            assert [home.station.usage(name) for name in ("cup", "bed")] == ["in_use"] * 2
            assert await home.after(GRACE + 5) == {}
        home.room.uncover(BED)
        home.room.put_down(CUP)
        assert await home.after(8) == {"cup": ["idle"], "bed": ["idle"]}


@fast
async def test_what_changed_during_a_restart_is_noticed():
    async with home_with() as home:
        home.room.pick_up(CUP)
        await home.after(4)
        await restart(home, meanwhile=lambda: (home.room.cover(BED), home.room.put_down(CUP)))
        assert await home.after(10) == {"cup": ["idle"], "bed": ["in_use"]}
        await restart(home, meanwhile=lambda: home.room.uncover(BED))
        assert await home.after(2) == {"bed": ["idle"]}


@fast
async def test_saved_usage_is_held_only_for_the_grace():
    async with home_with() as home:
        home.room.cover(BED)
        await home.after(8)
        await restart(home, meanwhile=lambda: setattr(home.reader, "busy", True))
        assert await home.after(GRACE - 1) == {}
        assert await home.after(2) == {"cup": ["unknown"], "bed": ["unknown"]}
        home.reader.busy = False
        assert await home.after(20) == {"cup": ["idle"], "bed": ["in_use"]}


@fast
async def test_getting_up_during_an_outage_gives_no_false_start():
    async with home_with() as home:
        home.room.cover(BED)
        await home.after(8)
        await home.reader.close()
        home.room.uncover(BED)
        await home.reader.start()
        assert (await home.after(10))["bed"] == ["unknown", "idle"]


@fast
async def test_switch_keeps_its_position_over_a_restart():
    lamp = [TaggedObject("lamp", (BED,), ObjectKind.SWITCH)]
    async with home_with(objects=lamp, settle=10) as home:
        home.room.cover(BED)
        assert await home.after(5) == {"lamp": ["in_use"]}
        await restart(home, lamp)
        assert await home.after(10) == {}
        home.room.uncover(BED)
        assert await home.after(3) == {}
        home.room.cover(BED)
        assert await home.after(5) == {"lamp": ["idle"]}


@pytest.mark.parametrize(
    "saved", [{"usage": 3}, {"usage": {"cup": "?"}}, {"detector": {"tags": {CUP: []}}}]
)
def test_unreadable_memory_is_dropped(saved, caplog):
    assert Station(print, print, saved).usage("cup") == "unknown"
    assert len(warnings(caplog)) == 1


@fast
async def test_configure_touches_only_what_changed():
    async with home_with() as home:
        readers = {"r": settings_of(home.reader)}
        home.room.cover(BED)
        await home.after(8)
        home.station.configure(readers, OBJECTS)
        home.station.configure(readers, [OBJECTS[1], TaggedObject("ghost", (SPARE,))])
        home.room.pick_up(CUP)
        assert await home.after(3) == {}
        assert [home.station.usage(name) for name in ("cup", "ghost")] == ["unknown"] * 2
        assert home.reader.connections == 1
        home.station.configure({"r": replace(readers["r"], power_dbm=29)}, OBJECTS[1:])
        assert await home.after(GRACE + 2) == {}
        assert (home.reader.connections, home.reader.rospec.power_index) == (2, 77)
        home.station.configure({}, OBJECTS[1:])
        assert await home.after(2) == {"bed": ["unknown"]}
        assert not home.reader.reading


@pytest.mark.parametrize(
    ("change", "refuses"), [({"power_dbm": 29}, {20}), ({"mode": 77}, ()), ({"antennas": (2,)}, ())]
)
@fast
async def test_objects_are_unknown_at_once_if_a_change_leaves_them_unheard(change, refuses):
    async with home_with() as home:
        home.room.cover(BED)
        await home.after(8)
        home.reader.refuses = set(refuses)
        home.station.configure({"r": settings_of(home.reader, **change)}, OBJECTS)
        assert await home.after(1) == {"cup": ["unknown"], "bed": ["unknown"]}
        home.reader.refuses = set()
        home.station.configure({"r": settings_of(home.reader)}, OBJECTS)
        assert await home.after(10) == {"cup": ["idle"], "bed": ["in_use"]}


@fast
async def test_a_refusal_leaves_what_another_reader_hears():
    async with home_with() as home, make_reader() as second:
        readers = {"r": settings_of(home.reader, power_dbm=29), "s": settings_of(second, mode=77)}
        home.station.configure(readers, OBJECTS)
        assert await home.after(GRACE + 2) == {}


@fast
async def test_readers_replaced_in_quick_succession(caplog):
    async with home_with() as home:
        for step, pause in enumerate((0, 0, 0.001, 0.01, 0.1, 0.2, 0)):
            readers = {f"r{step % 3}": settings_of(home.reader, power_dbm=23 + step)}
            home.station.configure(readers, OBJECTS)
            await asyncio.sleep(pause)
        assert await home.after(GRACE + 2) == {}
        assert home.station.status("r0").connected


@fast
async def test_two_readers_share_a_room_and_one_may_fail():
    first = make_reader()
    async with make_reader(first.room, plugged=(3,)) as second, home_with(first) as home:
        home.station.configure({"r": settings_of(first), "s": settings_of(second)}, OBJECTS)
        reads, _ = await home.station.record(GRACE)
        assert {read.antenna for read in reads} == {1, 103}
        assert [read.time for read in reads] == sorted(read.time for read in reads)
        second.frozen = True
        assert await home.after(10) == {}
        home.room.cover(BED)
        home.room.pick_up(CUP)
        assert await home.after(15) == {"cup": ["in_use"], "bed": ["in_use"]}


@fast
async def test_a_new_readers_grace_does_not_hide_another_readers_failure():
    async with home_with() as home, make_reader() as second:
        second.busy = True
        home.station.configure({"r": settings_of(home.reader), "s": settings_of(second)}, OBJECTS)
        await home.reader.close()
        assert await home.after(1) == {"cup": ["unknown"], "bed": ["unknown"]}


@pytest.mark.parametrize(
    ("act", "kind"), [("pick_up", "handheld"), ("carry_away", "handheld"), ("cover", "covered")]
)
@fast
async def test_enrolment_offers_the_tag_that_was_used(act, kind):
    reader = make_reader()
    reader.room.add_tag(SPARE, (1.4, 1.8, 0.8))
    reader.room.add_tag("1" * 24, (2.0, 2.2, 0.8))
    async with home_with(reader, OBJECTS[:1], settle=10) as home:
        home.room.cover(BED)
        await asyncio.sleep(8)
        start = home.room.clock()
        home.room.pick_up(CUP)
        getattr(home.room, act)(SPARE, start + 2)
        assert await home.station.find_tags(60) == [(SPARE, kind)]
        assert home.room.clock() - start < 10
        spare = TaggedObject("spare", (SPARE,), ObjectKind(kind))
        home.station.configure({"r": settings_of(reader)}, [OBJECTS[0], spare])
        assert home.station.usage("spare") == "in_use"


@pytest.mark.parametrize(
    ("act", "tag", "name"),
    [("pick_up", CUP, "cup"), ("cover", BED, "bed"), ("pick_up", BED, "bed")],
)
@fast
async def test_enrolment_names_the_object_whose_tag_was_used(act, tag, name):
    async with home_with(settle=10) as home:
        start = home.room.clock()
        getattr(home.room, act)(tag, start + 1)
        with pytest.raises(AlreadyEnrolledError) as raised:
            await home.station.find_tags(60)
        assert raised.value.object_id == name
        assert home.room.clock() - start < 16


@pytest.mark.parametrize("seed", [6, 9, 12])
@fast
async def test_enrolment_is_not_misled_by_a_user_who_sets_off_at_once(seed):
    reader = make_reader(Room(seed), seed=seed, plugged=(1, 2), tag_rate=70)
    room, epcs = reader.room, [f"{number:024x}" for number in range(30)]
    for epc in epcs:
        room.add_tag(epc)
    async with home_with(reader, (), settle=1) as home:
        room.visit(epcs[seed], arrival := room.clock() + 2 + seed % 3, stay=10)
        room.pick_up(epcs[seed], arrival + 0.3)
        assert (await home.station.find_tags(20))[0].epc == epcs[seed]


@fast
async def test_enrolment_passes_over_a_bed_that_was_in_use_already():
    async with home_with(settle=10) as home:
        home.room.cover(BED)
        await asyncio.sleep(8)
        assert await home.station.find_tags(20) == []


@pytest.mark.parametrize("frozen", [False, True])
@fast
async def test_enrolment_ends_when_the_reader_is_lost(frozen):
    async with home_with(objects=(), settle=0) as home:
        await asyncio.sleep(10)
        start = home.room.clock()
        search = asyncio.create_task(home.station.find_tags(60))
        await asyncio.sleep(1)
        if frozen:
            home.reader.frozen = True
        else:
            await home.reader.close()
        with pytest.raises(ReaderLostError, match="r"):
            await search
        assert home.room.clock() - start < 9


@fast
async def test_enrolment_times_out_and_can_be_cancelled():
    async with home_with(objects=()) as home:
        home.room.walk_by(CUP)
        assert await home.station.find_tags(8) == []
        search = asyncio.create_task(home.station.find_tags(60))
        await asyncio.sleep(1)
        search.cancel()
        await asyncio.wait([search])
        assert search.cancelled()


@fast
async def test_recording_replays_to_what_happened_live():
    async with home_with() as home:
        now = home.room.clock()
        home.room.pick_up(CUP, now + 3)
        home.room.put_down(CUP, now + 8)
        reads, contexts = await home.station.record(15)
        assert await home.after(0) == {"cup": ["in_use", "idle"]}
    assert 0 <= reads[0].time < reads[-1].time <= 15
    ((epc, start, end),) = detect(reads, contexts=contexts)
    assert (epc, start, end) == (CUP, pytest.approx(4, abs=1), pytest.approx(12, abs=1.5))


@fast
async def test_recording_is_bounded(monkeypatch):
    monkeypatch.setattr(recording, "MOST_RECORDED_READS", 25)
    async with home_with(settle=1) as home:
        assert len((await home.station.record(3)).reads) == 25
        for seconds in (0, 601, float("nan")):
            with pytest.raises(ValueError, match="up to 600 seconds"):
                await home.station.record(seconds)


@fast
async def test_signal_shows_the_four_states():
    async with home_with() as home:
        (signal,) = home.station.signal("cup")
        assert (signal.epc, signal.state) == (CUP, TagState.STILL)
        assert signal.read_rate == pytest.approx(20, abs=1)
        assert -60 < signal.rssi < -45
        assert signal.quality > 75
        home.room.cover(BED)
        home.room.walk_by(CUP)
        states = []
        for step in range(16):
            await asyncio.sleep(0.5)
            states.append(home.station.signal("cup")[0].state)
            if step == 12:
                home.room.pick_up(CUP)
        await asyncio.sleep(4)
        (cup,), (bed,) = home.station.signal("cup"), home.station.signal("bed")
        assert TagState.INTERFERED in states[:12]
        assert (cup.state, bed.state, bed.quality) == (TagState.PICKED_UP, TagState.COVERED, 0)
        ages = [age for age, _ in cup.trace]
        assert ages == sorted(ages, reverse=True)
        assert 50 < len(ages) <= 100
        assert home.station.signal("nothing") == []
