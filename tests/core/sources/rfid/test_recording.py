import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.habitus.core.formats.reads import (
    read_recording,
    recording_text,
)
from custom_components.habitus.core.model import DAY, MINUTE, Usage
from custom_components.habitus.core.sources.rfid import (
    ObjectKind,
    Read,
    Sensitivity,
    TaggedObject,
    detect,
)
from custom_components.habitus.core.sources.rfid.detector import Detector
from custom_components.habitus.core.sources.rfid.recording import Recorder, batches
from tests.core.sources.rfid.rig import DATA
from tests.core.sources.rfid.test_detector import Rig, scene

finite = st.floats(-1e9, 1e9)
reads = st.builds(
    Read,
    time=st.floats(0, 20) | st.sampled_from([0.0, 1.0, 1e12]),
    epc=st.sampled_from("ab"),
    antenna=st.integers(0, 2),
    channel=st.integers(0, 1),
    phase=st.none() | finite,
    rssi=st.none() | finite,
)


@given(
    st.lists(reads, max_size=60).map(lambda r: sorted(r, key=lambda read: read.time)),
    st.sampled_from(ObjectKind),
)
def test_uses_lie_within_any_recording_and_never_overlap(recording, kind):
    last_end = {}
    for epc, start, end in detect(recording, kind):
        assert last_end.get(epc, recording[0].time) <= start <= end <= recording[-1].time
        last_end[epc] = end


def test_no_reads_no_uses():
    assert detect([], ObjectKind.HANDHELD) == []


def test_a_use_in_progress_ends_at_the_last_read():
    moving = [Read(step / 20, "a", 1, 1, step * 0.6 % 6.28, -50.0) for step in range(40)]
    ((epc, start, end),) = detect(moving, ObjectKind.HANDHELD)
    assert (epc, start < 0.5, end) == ("a", True, moving[-1].time)


def test_a_gap_of_ages_is_a_cover_that_starts_on_time_and_is_given_up():
    times = [*range(100), *range(10**12, 10**12 + 10)]
    ((_, start, end),) = detect(
        [Read(t / 10, "a", 1, 1, None, -50.0) for t in times], ObjectKind.COVERED
    )
    assert (start, end) == (pytest.approx(15, abs=1), pytest.approx(2 * DAY, rel=0.02))


def replayed(recorder, folder):
    (folder / "reads.csv").write_text(recording_text(recorder.finish()))
    reads, contexts = read_recording(folder / "reads.csv")
    return detect(reads, contexts=contexts)


@pytest.mark.parametrize("seed", range(3))
def test_a_recording_reproduces_what_happened_live(seed, tmp_path):
    _, script = scene(seed, ["a", "b", "c", "d", "e"], ["e"], tag_rate=6, antennas=(1, 2))
    changes = []
    detector = Detector(lambda *change: changes.append(change))
    pair, dull = (
        TaggedObject("b", ("b", "c")),
        TaggedObject("d", ("d",), sensitivity=Sensitivity.LOW),
    )
    seat = TaggedObject("e", ("e",), ObjectKind.COVERED)
    detector.configure(["r"], [TaggedObject("a", ("a",)), pair, dull, seat])
    detector.set_antennas("r", [1, 2], 0)
    for batch, horizon in batches(script.wait(5 * MINUTE)):
        detector.feed("r", batch, horizon)
    recorder, zero = Recorder(detector, script.time), script.time
    reads = [read for epc in "abde" * 2 for read in script.use(epc, 8 if epc == "e" else 2)]
    for batch, horizon in batches(reads):
        detector.feed("r", batch, horizon)
        recorder.take("r", batch)
    live = [(key, time - zero) for time, key, usage in changes if usage is Usage.IN_USE]
    uses = [(use.key, use.start) for use in replayed(recorder, tmp_path) if use.key != "c"]
    assert uses == [(key, pytest.approx(time, abs=0.4)) for key, time in live]
    assert len(detect(recorder.finish().reads)) != len(live), "the reads alone are not enough"


def test_a_recording_keeps_states_outages_and_a_silent_ending(tmp_path):
    rig = Rig(*(TaggedObject(epc, (epc,), ObjectKind.COVERED) for epc in "ab"))
    rig.run(30, "ab")
    rig.run(10, "a")
    recorder = Recorder(rig.detector, 40)

    def hear(start, end, heard):
        for time in (tenth / 10 for tenth in range(10 * start + 1, 10 * end + 1)):
            batch = [(time, epc, 1, 1, 1.0, -50.0) for epc in heard]
            rig.detector.feed("r", batch, time)
            recorder.take("r", batch)

    hear(40, 60, "a")
    rig.detector.set_antennas("r", [], 60)
    rig.detector.set_antennas("r", [1], 80)
    hear(80, 100, "a")
    hear(100, 120, "")
    assert [
        (key, round(start, -1), round(end)) for key, start, end in replayed(recorder, tmp_path)
    ] == [
        ("b", 0, 20),
        ("b", 40, 80),
        ("a", 60, 80),
    ]


def test_a_second_readers_antennas_are_told_apart():
    detector = Detector(lambda *_: None)
    detector.configure(["two", "one"], [])
    recorder = Recorder(detector, 5)
    recorder.take("two", [(4, "a", 1, 1, 1, -50), (7, "a", 1, 1, 1, -50)])
    recorder.take("one", [(6, "a", 1, 1, 1, -50)])
    assert [(read.time, read.antenna) for read in recorder.finish().reads] == [(1, 1), (2, 101)]


def recordings(name):
    if not DATA.exists():
        pytest.skip("needs the recordings")
    paths = sorted((DATA / "rfid" / name).glob("*.csv.gz"))
    assert paths
    return (read_recording(path).reads for path in paths)


@pytest.mark.parametrize("name", ["still_hopping", "still_crowded"])
def test_recorded_still_tags_are_never_in_use(name):
    for recording in recordings(name):
        assert not detect(recording, ObjectKind.HANDHELD)
        assert not detect(recording, ObjectKind.COVERED)


def test_recorded_carried_tags_are_in_use():
    assert all(detect(recording, ObjectKind.HANDHELD) for recording in recordings("carried"))


def test_recorded_noise_does_not_keep_an_object_in_the_hand():
    for recording in recordings("still_hopping"):
        moved = (r._replace(phase=r.phase + 12 * min(max(r.time - 11, 0), 2)) for r in recording)
        assert 13 < detect(moved, ObjectKind.HANDHELD)[-1].end < 19
