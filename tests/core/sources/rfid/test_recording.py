import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.habitus.core.formats.reads import read_reads
from custom_components.habitus.core.model import DAY
from custom_components.habitus.core.sources.rfid import ObjectKind, Read, detect
from tests.core.sources.rfid.rig import DATA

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


def recordings(name):
    if not DATA.exists():
        pytest.skip("needs the recordings")
    paths = sorted((DATA / "rfid" / name).glob("*.csv.gz"))
    assert paths
    return map(read_reads, paths)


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
