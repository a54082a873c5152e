"""The guided check, acted out in the simulated room."""

import csv

import pytest

from custom_components.habitus.core.formats.reads import labelled_files, read_recording
from custom_components.habitus.core.sources.rfid import (
    ObjectKind,
    Sensitivity,
    TaggedObject,
    detect,
)
from custom_components.habitus.core.sources.rfid.check import Reason, Step, Window, assess, judged
from custom_components.habitus.core.sources.rfid.recording import Recorder
from tests.core.sources.rfid.test_detector import Rig, scene

HANDHELD, COVERED, SWITCH = ObjectKind
LOW, MEDIUM, HIGH = Sensitivity


def checked(
    kind=HANDHELD,
    tags=("a",),
    obeys=True,
    loss=0,
    alter=lambda read: read,
    arrange=lambda _room: None,
    **tuning,
):
    """Return the recording, the object and the windows of a check."""
    item = TaggedObject("thing", tags, kind)
    room, script = scene(tags=(*tags, "other"), seats=() if kind is HANDHELD else tags, **tuning)
    room.things["a"].loss = loss
    arrange(room)
    rig = Rig(item)
    rig.detector.set_antennas("r", tuning.get("antennas", [1]), 0)
    rig.feed(script.wait(30))
    recorder, zero = Recorder(rig.detector, script.time, tags), script.time
    windows, reads = [Window(Step.LEAVE, 0, 30)], list(script.wait(30))
    for _ in range(5):
        start = script.time - zero + 3
        windows.append(Window(Step.USE, start, start + 7))
        reads += [*(script.use("a", 7) if obeys else script.wait(13)), *script.wait(5)]
    windows.append(Window(Step.WALK_PAST, script.time - zero, script.time - zero + 20))
    reads += [*script.wait(4), *script.walk_by("a"), *script.walk_by("a"), *script.wait(8)]
    rig.feed(map(alter, reads), recorder)
    return recorder.finish(), item, windows


@pytest.mark.parametrize(
    ("kind", "tags"), [*((kind, ("a",)) for kind in ObjectKind), (HANDHELD, ("a", "b"))]
)
def test_a_well_placed_object_passes(kind, tags):
    result = assess(*checked(kind, tags))
    assert result.outcomes[MEDIUM] == (5, 5, 0)
    assert (result.sensitivity, result.reason) == (MEDIUM, Reason.GOOD)
    assert result.score > 95
    assert result.read_rate == pytest.approx(12, rel=0.1)


def shaken(start, end):
    return lambda read: read._replace(phase=read.phase + 9 * min(max(read.time, start), end))


@pytest.mark.parametrize(
    ("options", "reason", "most"),
    [
        ({"loss": 40}, Reason.UNHEARD, 0),
        ({"alter": lambda read: read._replace(phase=None)}, Reason.NO_PHASE, 0),
        ({"alter": lambda read: read._replace(rssi=read.rssi - 18)}, Reason.FAINT, 80),
        ({"tag_rate": 3}, Reason.SLOW, 70),
        ({"tag_rate": 7, "antennas": (1, 2)}, Reason.SLOW, 70),
        ({"alter": shaken(45, 48), "channel": 1}, Reason.RESTLESS, 85),
        ({"alter": shaken(164, 167), "channel": 1}, Reason.PASSERS_BY, 85),
        ({"obeys": False}, Reason.MISSED, 0),
        ({"obeys": False, "kind": COVERED}, Reason.STILL_READ, 0),
    ],
)
def test_what_is_wrong_is_named(options, reason, most):
    result = assess(*checked(**options))
    assert result.reason is reason
    assert result.score <= most


@pytest.mark.parametrize(
    ("kind", "act", "since", "until"),
    [
        (HANDHELD, "pick_up", 20, 999),
        (HANDHELD, "pick_up", 63, 999),
        (COVERED, "cover", 45, 999),
        (COVERED, "cover", 63, 999),
        (COVERED, "cover", 63, 143),
    ],
)
def test_one_long_use_is_not_five(kind, act, since, until):
    def arrange(room):
        getattr(room, act)("a", since)
        room.put_down("a", until)
        room.uncover("a", until)

    result = assess(*checked(kind, obeys=False, arrange=arrange))
    assert result.reason is Reason.STUCK
    # What is held may be seen to rest once, which makes it two uses.
    assert result.outcomes[MEDIUM].found <= 2
    assert result.score <= 40


def test_a_seat_that_stays_covered_after_the_last_use_is_stuck():
    result = assess(*checked(COVERED, alter=without((140, 999))))
    assert (result.outcomes[MEDIUM], result.reason) == ((5, 5, 1), Reason.STUCK)


def test_a_switch_that_toggles_twice_for_one_cover_fails():
    twice = ((start + 18 * n, start + 3.4 + 18 * n) for n in range(5) for start in (63, 67.5))
    result = assess(*checked(SWITCH, obeys=False, alter=without(*twice)))
    assert (result.outcomes[MEDIUM], result.reason) == ((5, 5, 5), Reason.REPEATED)


@pytest.mark.parametrize(
    ("kind", "since", "loss", "reason"),
    [
        *((kind, 0, 40, Reason.UNHEARD) for kind in ObjectKind),
        (COVERED, 25, 40, Reason.UNHEARD),
        (HANDHELD, 100, 40, Reason.UNHEARD),
        (HANDHELD, 0, 9, Reason.FAINT),
    ],
)
def test_an_object_is_as_good_as_its_worst_tag(kind, since, loss, reason):
    result = assess(*checked(kind, ("a", "b"), arrange=lambda room: room.cover("b", since, loss)))
    assert (result.reason, result.weakest_tag) == (reason, "b")
    assert result.score <= 75


def without(*spans):
    return lambda read: read._replace(epc="x") if any(a < read.time < b for a, b in spans) else read


def test_the_sensitivity_that_does_best_is_chosen():
    brief = without(*((64 + 18 * n, 67.5 + 18 * n) for n in range(5)))
    result = assess(*checked(COVERED, obeys=False, alter=brief))
    assert [outcome.found for outcome in result.outcomes.values()] == [0, 0, 5]
    assert result.sensitivity is HIGH
    shadowed = without((163, 168), *((63 + 18 * n, 72 + 18 * n) for n in range(5)))
    result = assess(*checked(COVERED, obeys=False, alter=shadowed))
    assert [outcome.false for outcome in result.outcomes.values()] == [0, 1, 1]
    assert (result.sensitivity, result.reason) == (LOW, Reason.GOOD)


def test_an_object_is_given_time_to_settle():
    windows = [(Step.LEAVE, 0, 30), (Step.USE, 30, 35), (Step.LEAVE, 35, 40), (Step.LEAVE, 40, 60)]
    assert judged([Window(*window) for window in windows]) == [
        (Step.LEAVE, 10, 30),
        (Step.USE, 30, 38),
        (Step.LEAVE, 45, 60),
    ]


def test_a_check_needs_a_use():
    recording, item, windows = checked()
    with pytest.raises(ValueError, match="at least one use"):
        assess(recording, item, windows[:1])


def test_the_saved_files_agree_with_each_other(tmp_path):
    files = labelled_files(*checked(COVERED, ("a", "b")))
    (tmp_path / "reads.csv").write_text(files["reads.csv"])
    reads, contexts = read_recording(tmp_path / "reads.csv")
    uses = detect(reads, contexts=contexts)
    truth = list(csv.DictReader(files["truth.csv"].splitlines()))
    assert {read.epc for read in reads} == {"a", "b"}
    assert len(truth) == 14
    for row in truth:
        first, last = float(row["start"]), float(row["end"])
        fired = any(key == row["epc"] and s <= last and e >= first for key, s, e in uses)
        assert (row["file"], row["expect"]) == ("reads.csv", "use" if fired else "quiet")
