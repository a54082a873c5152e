"""Placing, naming and checking tags, with a reader on a socket."""

import asyncio

import pytest

from custom_components.habitus.core.sources.rfid import ObjectKind, ReaderLostError, TaggedObject
from custom_components.habitus.core.sources.rfid.bench import OUT_OF_RANGE, Bench
from custom_components.habitus.core.sources.rfid.check import Step, assess
from custom_components.habitus.core.sources.rfid.enrolment import Search
from custom_components.habitus.core.sources.rfid.guide import prompts
from custom_components.habitus.core.sources.rfid.recording import batches
from custom_components.habitus.core.sources.rfid.station import BENCH_LINGERS
from tests.core.sources.rfid.rig import (
    BED,
    CUP,
    OBJECTS,
    SPARE,
    fast,
    home_with,
    make_reader,
    settings_of,
)
from tests.core.sources.rfid.test_detector import Rig, scene


def order(bench):
    return sorted(bench.handled, key=bench.handled.get, reverse=True)


@fast
async def test_unassigned_tags_are_followed_only_while_someone_looks():
    async with home_with(objects=OBJECTS[:1]) as home:
        detector = home.station._detector  # noqa: SLF001
        assert not detector.strangers
        bench = home.station.open_bench()
        home.reader.tick = 0.5
        await asyncio.sleep(BENCH_LINGERS - 1)
        assert bench.unassigned() == [BED]
        await asyncio.sleep(2)
        assert not detector.strangers
        assert home.station.open_bench() is not bench
        assert await home.after(1) == {}


@fast
async def test_each_antenna_has_its_own_recent_figures():
    async with home_with(make_reader(plugged=(1, 2)), settle=1) as home:
        bench = home.station.open_bench()
        for wait in (2, 10):
            await asyncio.sleep(wait)
            near, far = bench.antennas([CUP])[CUP].values()
            assert [near.read_rate, far.read_rate] == pytest.approx([10, 10], abs=1.5)
            assert near.rssi > far.rssi + 3
        home.reader.set_antenna(2, plugged=False)
        home.room.cover(CUP)
        await asyncio.sleep(6.5)
        assert bench.antennas([CUP]) == {CUP: {("r", 1): (0, None)}}


@fast
async def test_what_was_handled_last_comes_first_and_stays_so_when_it_is_named():
    reader = make_reader()
    reader.room.add_tag(SPARE, (1.4, 1.8, 0.8))
    async with home_with(reader, OBJECTS[:1], settle=1) as home:
        bench = home.station.open_bench()
        await asyncio.sleep(12)
        assert order(bench) == []
        for epc, expected in ((CUP, [CUP]), (SPARE, [SPARE, CUP])):
            home.room.pick_up(epc)
            await asyncio.sleep(4)
            assert order(bench) == expected
        # Whoever holds the spare may be standing in front of the bed.
        home.room.cover(BED)
        home.room.put_down(CUP)
        await asyncio.sleep(8)
        assert order(bench)[0] == SPARE
        assert bench.handled[BED].kind is ObjectKind.COVERED
        named = [OBJECTS[0], TaggedObject("spare", (SPARE,))]
        home.station.configure({"r": settings_of(reader)}, named)
        await asyncio.sleep(1)
        assert (order(bench)[0], bench.unassigned()) == (SPARE, [BED])
        home.room.pick_up(CUP)
        await asyncio.sleep(3)
        assert order(bench)[0] == CUP


@pytest.mark.parametrize("seed", range(15))
def test_a_new_tag_that_is_sat_on_is_offered_as_a_seat(seed):
    _, script = scene(seed, ("seat", "other"), seats=["seat"])
    rig = Rig()
    rig.detector.follow_strangers(True)
    rig.feed(script.wait(30))
    bench, search, offered = Bench(rig.detector), Search(rig.detector), set()
    for batch, horizon in batches([*script.use("seat", 15), *script.wait(5)]):
        rig.detector.feed("r", batch, horizon)
        bench.take("r", batch)
        offered |= {found.kind for found in search.candidates() if found.epc == "seat"}
    assert offered == {bench.handled["seat"].kind} == {ObjectKind.COVERED}


@fast
async def test_a_tag_that_has_left_is_not_in_range_and_none_is_without_a_reader():
    async with home_with(objects=(), settle=0) as home:
        bench = home.station.open_bench()
        home.reader.tick = 0.5
        await asyncio.sleep(3)
        home.room.remove_tag(BED)
        for expected in ({CUP, BED}, {CUP}):
            await asyncio.sleep(OUT_OF_RANGE / 2 + 1)
            assert set(home.station.open_bench().unassigned()) == expected
        await home.reader.close()
        await asyncio.sleep(1)
        assert bench.unassigned() == []


@pytest.mark.parametrize("item", OBJECTS, ids=lambda item: item.kind)
@fast
async def test_someone_who_follows_the_prompts_passes_the_check(item):
    async with home_with() as home:
        room, (epc,), left = home.room, item.tags, []
        use, rest = (room.pick_up, room.put_down) if epc == CUP else (room.cover, room.uncover)
        acts = {Step.LEAVE: rest, Step.USE: use, None: rest, Step.WALK_PAST: room.walk_by}

        def obey(prompt, remaining):
            left.append(remaining)
            acts[prompt.step](epc, room.clock() + 1.5)

        home.reader.tick = 0.2
        recording, windows = await home.station.guide(item, prompts(item.kind), obey)
    assert {read.epc for read in recording.reads} == {epc}
    assert left[0] == pytest.approx(windows[-1].end, abs=1)
    assert left[0] < 180
    assessment = assess(recording, item, windows)
    assert assessment.outcomes[assessment.sensitivity] == (5, 5, 0)


@fast
async def test_a_check_ends_with_its_reader():
    async with home_with(settle=1) as home:
        home.reader.frozen, shown = True, []
        with pytest.raises(ReaderLostError):
            await home.station.guide(OBJECTS[0], prompts("handheld"), lambda *p: shown.append(p))
        assert len(shown) == 1
