"""The detector alone, in the simulated room."""

import json
import math
import sys
from statistics import median

import pytest

from custom_components.habitus.core import plain
from custom_components.habitus.core.model import DAY, HOUR, MINUTE
from custom_components.habitus.core.sources.rfid import (
    ObjectKind,
    Sensitivity,
    TaggedObject,
    detect,
)
from custom_components.habitus.core.sources.rfid.detector import Detector, DetectorMemory
from custom_components.habitus.core.sources.rfid.motion import CARRIED_AWAY
from custom_components.habitus.core.sources.rfid.recording import batches
from simulation.radio import Radio, Tuning
from simulation.radio_room import Room
from simulation.radio_trials import Script, delay, false_uses

HANDHELD, COVERED, SWITCH = ObjectKind


def scene(seed=1, tags=("a",), seats=(), **tuning):
    room = Room(seed)
    for index, epc in enumerate(tags):
        room.add_tag(epc, (1.8, 1.2 + 0.1 * index, 0.9))
    return room, Script(Radio(room, Tuning(**{"tag_rate": 12} | tuning), seed), seed, seats)


class Rig:
    """A detector with one antenna, fed by hand."""

    def __init__(self, *objects, memory=None, now=0.0):
        self.changes = []
        self.detector = Detector(lambda _, name, usage: self.changes.append((name, usage)), memory)
        self.detector.configure(["r"], objects)
        self.detector.set_antennas("r", [1], now)

    def feed(self, reads, recorder=None):
        for batch, horizon in batches(reads):
            self.detector.feed("r", batch, horizon)
            if recorder:
                recorder.take("r", batch)

    def run(self, seconds, heard=(), step=0.1):
        """Let time pass with some tags lying still, and return the usages that were announced."""
        start = self.detector.now
        for tick in range(1, round(seconds / step) + 1):
            time = start + tick * step
            self.detector.feed("r", [(time, epc, 1, 1, 1.0, -50.0) for epc in heard], time)
        changes, self.changes = self.changes, []
        return [usage for _, usage in changes]

    def restarted(self):
        saved = json.loads(json.dumps(plain.dump(self.detector.save()), allow_nan=False))
        objects = (watch.definition for watch in self.detector.objects.values())
        return Rig(*objects, memory=plain.load(DetectorMemory, saved))


@pytest.mark.parametrize("channel", [None, 1], ids=["hopping", "fixed"])
@pytest.mark.parametrize(("rate", "antennas"), [(70, (1,)), (12, (1,)), (12, (1, 3)), (3, (1,))])
def test_pick_ups_are_found_and_passers_by_are_not(rate, antennas, channel):
    _, script = scene(tag_rate=rate, antennas=antennas, channel=channel)
    reads = list(script.wait(60 + 1000 / rate))
    for _ in range(3):
        reads += [*script.walk_by("a"), *script.walk_by("a", linger=5), *script.use("a", 15)]
        reads += script.wait(40)
    uses = detect(reads, HANDHELD)
    assert not false_uses(script.trials, uses, late=0)
    waits = [delay(trial, uses, late=0) for trial in script.trials if trial.used]
    assert median(waits) < 2 + 20 / rate
    assert len(uses) == 3


@pytest.mark.parametrize("channel", [None, 1], ids=["hopping", "fixed"])
def test_less_than_a_read_a_second(channel):
    _, script = scene(tag_rate=0.6, channel=channel)
    reads = [*script.wait(30 * MINUTE), *script.use("a", 30), *script.wait(10 * MINUTE)]
    ((_, start, end),) = detect(reads, HANDHELD)
    assert 0 < start - script.trials[0].start < 30
    assert end - script.trials[0].end < 2 * MINUTE
    assert not detect(reads, COVERED)


def test_no_warm_up_is_needed():
    room, script = scene(tag_rate=20)
    room.pick_up("a", 1)
    assert len(detect(script.wait(4), HANDHELD)) == 1


def test_sitting_is_found_and_standing_by_is_not():
    _, script = scene(seats=["a"])
    reads = list(script.wait(30))
    for _ in range(5):
        reads += [*script.walk_by("a", linger=10), *script.use("a", 20)]
    uses = detect(reads, COVERED)
    sittings = [trial for trial in script.trials if trial.used]
    assert len(uses) == len(sittings)
    for use, sitting in zip(uses, sittings, strict=True):
        assert 3 < use.start - sitting.start < 6
        assert 0 < use.end - sitting.end < 1.5


def test_neither_flips_of_pi_nor_single_wild_reads_are_movement():
    _, script = scene()
    reads = [
        read._replace(
            phase=(read.phase + math.pi * (index % 3) + 1.5 * (index % 97 == 96)) % math.tau
        )
        for index, read in enumerate(script.wait(5 * MINUTE))
    ]
    assert not detect(reads, HANDHELD)


def test_sensitivity_orders_the_delays():
    _, script = scene(seats=["b"], tags=["a", "b"])
    reads = [*script.wait(20), *script.use("a", 10), *script.use("b", 20)]
    for kind, epc in ((HANDHELD, "a"), (COVERED, "b")):
        low, medium, high = (
            next(use.start for use in detect(reads, kind, level) if use.key == epc)
            for level in Sensitivity
        )
        assert high <= medium <= low
        assert high < low


def test_object_carried_away_is_in_use_for_a_while_and_again_when_it_is_brought_back():
    room, script = scene()
    room.carry_away("a", 30)
    room.uncover("a", HOUR)
    room.put_down("a", HOUR + 5)
    away, back = detect(script.wait(HOUR + 60), HANDHELD)
    assert away.end - away.start == pytest.approx(CARRIED_AWAY, abs=5)
    assert HOUR < back.start < back.end < HOUR + 12


@pytest.mark.parametrize(
    ("turn", "fade", "then_silent", "expected"),
    [
        (0.4, 3, True, ["in_use", "idle"]),
        (0.05, 0, True, ["in_use", "idle"]),
        (0.05, 3, True, []),
        (0.4, 3, False, []),
    ],
    ids=["swings and vanishes", "is touched and cut off", "fades in a shadow", "swings and stays"],
)
def test_a_tag_that_vanishes_was_taken_unless_it_faded(turn, fade, then_silent, expected):
    rig = Rig(TaggedObject("cup", ("a",)))
    rig.run(10, "a")
    reads = [(10 + n / 20, "a", 1, 1, 1 + turn * n, -50.0 - fade * n) for n in range(1, 9)]
    if not then_silent:
        reads += [(10.4 + n / 20, *reads[-1][1:]) for n in range(1, 200)]
    rig.feed(reads)
    assert rig.run(CARRIED_AWAY + 10, step=0.5) == expected


def test_missed_sittings_do_not_hide_longer_ones():
    rig = Rig(TaggedObject("chair", ("a",), COVERED))
    rig.run(60, "a")
    for seconds in [3.5, 4, 5, 6, 8] * 10:
        rig.run(seconds, step=0.5)
        rig.run(20, "a")
    assert rig.run(10) == ["in_use"]


def test_phase_that_shifts_over_a_reconnection_is_not_movement():
    rig = Rig(TaggedObject("cup", ("a",)))
    for start, shift in ((0, 0), (400, 1.5)):
        rig.detector.set_antennas("r", [], start)
        rig.detector.set_antennas("r", [1], start)
        rig.feed(
            (start + n / 5, "a", 1, n % 9, 1 + shift * (n % 9 % 2), -50.0) for n in range(1900)
        )
    assert rig.run(0) == ["idle", "unknown", "idle"]


def test_a_hidden_handheld_object_is_not_in_use():
    rig = Rig(TaggedObject("cup", ("a",)))
    assert rig.run(10, "a") + rig.run(60) == ["idle"]


def test_an_objects_tags_join_their_evidence():
    def shake(*objects):
        rig = Rig(*objects)
        rig.run(10, "ab")
        rig.feed(
            (10 + step / 10, epc, 1, 1, 1 + 0.4 * step, -50.0)
            for step in range(1, 14)
            for epc in "ab"
        )
        return "in_use" in rig.run(0)

    assert shake(TaggedObject("both", ("a", "b")))
    assert not shake(TaggedObject("one", ("a",)), TaggedObject("other", ("b",)))


def test_a_tag_that_never_rests_is_taken_for_noisy():
    rig = Rig(TaggedObject("fan", ("a",)))
    rig.feed((step / 5, "a", 1, 1, 1 + math.sin(step), -50.0) for step in range(25_000))
    assert rig.run(0) == ["idle", "in_use", "idle"]


def test_any_covered_tag_puts_a_sofa_in_use():
    rig = Rig(TaggedObject("sofa", ("a", "b"), COVERED))
    assert rig.run(10, "ab") + rig.run(10, "a") + rig.run(10, "b") == [
        "idle",
        "in_use",
        "idle",
        "in_use",
    ]
    assert rig.run(10) + rig.run(1, "ab") == ["idle"]


def test_each_cover_toggles_a_switch():
    rig = Rig(TaggedObject("lamp", ("a",), SWITCH))
    assert rig.run(30, "a") + rig.run(1) + rig.run(5, "a") == ["idle"]
    for expected in ["in_use", "idle"] * 10:
        assert rig.run(3.5) + rig.run(10, "a") == [expected]


def test_a_night_in_bed_with_stray_reads_and_a_restart():
    rig = Rig(TaggedObject("bed", ("a",), COVERED))
    assert rig.run(30, "a") + rig.run(10) == ["idle", "in_use"]
    for _ in range(8):
        assert rig.run(HOUR, step=5) + rig.run(0.2, "a") == []
    rig = rig.restarted()
    assert rig.run(HOUR, step=5) + rig.run(1, "a") == ["in_use", "idle"]
    assert rig.run(6) == ["in_use"], "the night must not be learned as an ordinary gap"


def test_a_dead_tag_is_lost_and_no_longer_in_use():
    rig = Rig(TaggedObject("bed", ("a",), COVERED), TaggedObject("keys", ("b",)))
    rig.run(30, "ab")
    assert rig.run(1.5 * DAY, step=600) == ["in_use"]
    rig = rig.restarted()
    assert not any(watch.lost for watch in rig.detector.objects.values())
    assert rig.run(DAY, step=600) == ["in_use", "idle", "unknown"]
    assert all(watch.lost for watch in rig.detector.objects.values())
    assert rig.run(1, "ab") == ["idle"]
    rig.run(4 * DAY, step=600)
    assert not any(watch.lost for watch in rig.detector.objects.values()), "it has done so before"


def test_time_without_a_reader_loses_nothing_but_a_mistyped_tag_is_lost():
    rig = Rig(TaggedObject("typo", ("a",)))
    rig.detector.set_antennas("r", [], 0)
    rig.detector.set_antennas("r", [1], 9 * DAY)
    assert not rig.detector.objects["typo"].lost
    assert rig.run(2 * HOUR, step=60) == []
    assert rig.detector.objects["typo"].lost


def test_memory_is_bounded_whatever_is_read():
    rig = Rig(TaggedObject("cup", ("a",)))

    def churn(numbers):
        rig.feed((n / 500, epc, n % 97, n, 1.0, -50.0) for n in numbers for epc in ("a", str(n)))
        return sys.getallocatedblocks()

    warm = churn(range(20_000))
    assert churn(range(20_000, 70_000)) - warm < 25_000
