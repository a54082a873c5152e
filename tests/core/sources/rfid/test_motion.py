"""What is and is not a pick-up, on signals that are shaped like the recorded ones."""

from statistics import median

import numpy as np
import pytest

from custom_components.habitus.core.sources.rfid import TaggedObject, detect
from custom_components.habitus.core.sources.rfid.detector import DetectorMemory
from custom_components.habitus.core.sources.rfid.tag import TagMemory
from simulation.radio import Radio, Tuning
from simulation.radio_room import Room
from simulation.radio_trials import Script, delay
from tests.core.sources.rfid.test_detector import Rig


def reads_of(times, phases, strengths=-55.0, channels=1):
    columns = (
        column.tolist() for column in np.broadcast_arrays(times, channels, phases, strengths)
    )
    return [(t, "a", 1, c, p % (2 * np.pi), s) for t, c, p, s in zip(*columns, strict=True)]


def bump(times, middle, length):
    return np.cos(np.pi * np.clip((times - middle) / length, -0.5, 0.5)) ** 2


@pytest.mark.parametrize("rate", [8, 20, 40, 70])
@pytest.mark.parametrize("radians", [2, 3])
def test_a_short_arm_movement_is_found_however_quickly_it_is_read(rate, radians):
    times = np.arange(0, 2.2, 1 / rate)
    noise = np.random.default_rng(0).normal(0, 0.04, len(times))
    assert len(detect(reads_of(times, radians * bump(times, 1.1, 1.6) + noise))) == 1


@pytest.mark.parametrize("fault", ["noise", "a wild read", "a late hop"])
def test_a_still_tag_is_not_picked_up_as_a_hopping_reader_starts(fault):
    times, false = np.arange(0, 3, 1 / 70), 0
    for random in map(np.random.default_rng, range(100)):
        channels = ((times + random.uniform(0, 0.2)) // 0.2).astype(int)
        phases = random.uniform(0, 6.28, 20)[channels]
        phases += random.normal(0, 0.24 if fault == "noise" else 0.07, len(times))
        if fault == "a wild read":
            phases[random.integers(1, 30)] += random.uniform(1, 2)
        if fault == "a late hop":
            channels[np.flatnonzero(channels == 1)[0]] = 0
        false += bool(detect(reads_of(times, phases, -63.0, channels)))
    assert false <= 1


def test_a_hand_nearby_after_a_long_rest_is_seldom_a_pick_up():
    """It turns the phase by up to 2 rad and back within a second or so, and casts a shadow."""
    rest = np.concatenate([visit * 10.1 + np.arange(0, 0.5, 1 / 40) for visit in range(-20, 0)])
    times, false = np.r_[rest, np.arange(0, 3, 1 / 40)], 0
    for random in map(np.random.default_rng, range(100)):
        length = random.uniform(0.8, 1.4)
        phases = random.uniform(0.5, 2) * bump(times, 1.5, length)
        phases += random.normal(0, 0.02, len(times))
        shadow = random.uniform(3, 9) * bump(times, random.uniform(1.3, 1.7), 1.5 * length)
        false += bool(detect(reads_of(times, phases, -50 - shadow)))
    assert false <= 3


@pytest.mark.parametrize(
    ("swing", "fade", "taken"),
    [(0, 7, True), (3.5, 12, True), (0, 12, False)],
    ids=["near the reader's floor", "swings, pauses and fades", "fades in a shadow"],
)
def test_a_weak_tag_that_is_taken_away(swing, fade, taken):
    times = np.arange(0, 30, 1 / 60)
    phases = swing * np.clip((times - 28.7) / 0.6, 0, 1)
    reads = reads_of(times, phases, -58 - fade * np.clip((times - 29.4) / 0.6, 0, 1))
    uses = detect([*reads, (40, "next", 1, 1, 0, -50)])
    assert [28.7 < use.start < 33 for use in uses] == [True] * taken


def test_a_pick_up_is_found_in_half_a_second_at_the_read_rate_of_forty_tags():
    waits = []
    for seed in range(80):
        room = Room(seed)
        room.add_tag("a", loss=seed % 4)
        script = Script(Radio(room, Tuning((1, 2), capacity=480 / 40), seed), seed)
        uses = detect([*script.wait(150), *script.use("a", 5)])
        waits.append(delay(script.trials[0], uses, late=0) or np.inf)
    assert median(waits) <= 0.5


def test_a_silent_tag_that_only_a_removed_reader_had_heard_can_come_back_moving():
    memory = DetectorMemory({"a": TagMemory(3, 0.3, True, paths=(("gone", ((1, 30, -50),)),))})
    rig = Rig(TaggedObject("cup", ("a",)), memory=memory)
    times = np.arange(0, 2, 0.1)
    rig.feed(reads_of(times, 7 * times))
    assert rig.run(0)[-1] == "in_use"


def test_tags_that_were_there_before_anyone_looked_are_no_newcomers():
    times = np.arange(0, 2, 0.1)
    rig = Rig()
    rig.detector.follow_strangers(False)
    rig.run(10, "a")
    assert not rig.detector.strangers
    rig.detector.follow_strangers(True)
    ripple = 2 * bump(times, 0.8, 1.6)
    rig.feed(reads_of(times + 10, ripple))
    rig.run(8, "a")
    rig.feed((read[0], "b", *read[2:]) for read in reads_of(times + 20, ripple))
    moved = {epc: watch.motion.moves > 0 for epc, watch in rig.detector.strangers.items()}
    assert moved == {"a": False, "b": True}
    rig.detector.follow_strangers(False)
    assert not rig.detector.strangers
