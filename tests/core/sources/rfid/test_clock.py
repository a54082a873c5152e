import math

import pytest

from custom_components.habitus.core.sources.rfid.clock import KEEPALIVE_PERIOD, StreamClock


def place(clock, stamps, now):
    return [row[0] for row in clock.place([(s, "", 1, 1, None, None) for s in stamps], now)]


def test_intervals_are_kept_and_jumps_are_dropped():
    stamps = [9e8, 9e8 + 0.1, 2e9, 2e9 + 0.2, 5.0, 5.3]
    assert place(StreamClock(100), stamps, 101) == pytest.approx(
        [100, 100.1, 100.1, 100.3, 100.3, 100.6]
    )


def test_overtaken_report_neither_turns_time_back_nor_shifts_it():
    assert place(StreamClock(0), [50, 50.2, 50.1, 50.3], 1) == pytest.approx([0, 0.2, 0.2, 0.3])


def test_keepalives_carry_time_through_a_silence():
    clock = StreamClock(0)
    place(clock, [50], 0)
    for _ in range(20):
        clock.keepalive()
    assert clock.time == 20 * KEEPALIVE_PERIOD
    assert place(clock, [60.2], 10.2) == pytest.approx([10.2])


def test_reader_without_timestamps_cannot_run_ahead_of_its_keepalives():
    clock = StreamClock(0)
    assert place(clock, [math.nan], 0.2) == [0.2]
    assert place(clock, [math.nan], 30) == [KEEPALIVE_PERIOD]


@pytest.mark.parametrize("speed", [0.999, 1.001])
def test_drifting_crystal_stays_with_the_host(speed):
    clock = StreamClock(0)
    for tick in range(1, 20_000):
        place(clock, [1e6 + tick * speed], tick)
        clock.synchronise(tick)
    assert clock.time == pytest.approx(19_999, abs=0.01)
