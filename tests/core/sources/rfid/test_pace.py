"""What saves work changes no decision, and holds none up."""

import asyncio
from itertools import pairwise
from statistics import mean

import pytest

from benchmarks.rfid_simulated import link_waits
from custom_components.habitus.core.model import MINUTE
from custom_components.habitus.core.sources.rfid import TaggedObject, detect, detector
from custom_components.habitus.core.sources.rfid.channels import MOST_CHANNELS, Channels
from custom_components.habitus.core.sources.rfid.detector import CHECK_PERIOD
from custom_components.habitus.core.sources.rfid.phase import Trace
from tests.core.sources.rfid.rig import fast, home_with, make_reader
from tests.core.sources.rfid.test_detector import COVERED, HANDHELD, Rig, scene


@pytest.mark.parametrize("rate", [70, 12])
def test_a_link_wakes_seldom_and_a_pick_up_waits_little(rate):
    _, script = scene(tags="abc", tag_rate=rate)
    reads = list(script.wait(MINUTE))
    for _ in range(20):
        reads += [*script.use("a", 3), *script.wait(20)]
    waits, wakings = link_waits(reads, "abc")
    assert len(waits) >= 18
    assert mean(waits) < 0.03
    assert 1 / CHECK_PERIOD < wakings < 12


@pytest.mark.parametrize("kind", [HANDHELD, COVERED])
def test_passing_over_calm_objects_changes_no_use(kind, monkeypatch):
    _, script = scene(tags="abcd", seats="cd")
    reads = list(script.wait(MINUTE))
    for epc in "acbdca":
        reads += [*script.use(epc, 12), *script.walk_by(epc), *script.wait(10)]
    uses = detect(reads, kind)
    monkeypatch.setattr(detector, "_SURVEY_PERIOD", -1e-9)
    assert detect(reads, kind) == uses != []


def test_an_antenna_that_a_tag_has_dropped_can_hear_it_again():
    rig = Rig(TaggedObject("cup", ("a",)))
    (tag,) = rig.detector.objects["cup"].tags
    rig.feed([(0.0, "a", 2, 1, 1.0, -50.0)])
    rig.run(50 * MINUTE, "a", step=1)
    assert list(tag.paths) == [("r", 1)]
    rig.feed([(rig.detector.now, "a", 2, 1, 1.0, -50.0)])
    assert tag.paths["r", 2].reads == 1


def test_no_channel_is_given_the_baseline_of_another():
    trace = Trace(Channels())
    for step in range(5 * MOST_CHANNELS):
        channel = 902_750 + 128 * (step // 2)
        # A second visit, at a phase that is the channel's own, shows nothing.
        assert trace.step(20.0 * step, channel, channel % 7 * 0.9, -50.0) is None
    assert trace.comparisons == 5 * MOST_CHANNELS // 2
    memory, twin = trace.copy().remember(), Trace(Channels())
    twin.recall(memory)
    assert 0 < len(memory.baselines) <= MOST_CHANNELS
    assert sorted(twin.remember().baselines) == sorted(trace.remember().baselines)


@fast
async def test_a_lost_reader_changes_only_a_few_objects_in_a_turn_of_the_loop(monkeypatch):
    reader, loop, turns = make_reader(), asyncio.get_running_loop(), []
    objects = [TaggedObject(str(number), (f"{number:024x}",)) for number in range(30)]
    for item in objects:
        reader.room.add_tag(item.tags[0], loss=-3)
    async with home_with(reader, objects) as home:
        run_once = loop._run_once  # noqa: SLF001
        monkeypatch.setattr(
            loop, "_run_once", lambda: (run_once(), turns.append(len(home.changes)))
        )
        await reader.close()
        await asyncio.sleep(1)
        steps = [after - before for before, after in pairwise([0, *turns])]
        assert max(steps) == 4
        assert await home.after(1) == {item.id: ["unknown"] for item in objects}
