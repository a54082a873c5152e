import math

import pytest

from custom_components.habitus.core.model import DAY, HOUR, MINUTE, Span
from custom_components.habitus.core.sources.rise import HumidityRule, TemperatureRule
from simulation.appliances import record_bathroom, uses_found

RULE = HumidityRule()


@pytest.mark.parametrize(("rise", "every"), [(40, 10), (40, 600), (15, 60), (15, 300)])
def test_each_shower_is_one_use(rise, every):
    readings, real = record_bathroom(7, 7, rise, every)
    found = [use for use in uses_found(RULE.meter(), readings, 7 * DAY) if use[0] > 4 * DAY]
    assert len(found) == 3
    for (start, end), (real_start, real_end) in zip(found, real[4:], strict=True):
        assert real_start < start < real_start + 5 * MINUTE + every
        assert real_end - MINUTE < end < real_end + 11 * MINUTE + every


def test_weather_and_the_recovery_from_an_airing_are_no_use():
    assert uses_found(RULE.meter(), record_bathroom(5, 7, 0).readings, 5 * DAY) == []


def test_a_sensor_that_was_silent_for_hours_still_shows_a_rise():
    assert len(uses_found(RULE.meter(), [(0, 45), (5 * HOUR, 80)], DAY)) == 1


def test_a_change_across_an_outage_is_no_rise():
    assert uses_found(RULE.meter(), [(0, 45), (60, math.nan), (5 * HOUR, 80)], DAY) == []


@pytest.mark.parametrize(("unit", "cold", "warm", "hot"), [("°C", 20, 22, 25), ("°F", 68, 72, 77)])
def test_a_hob_is_a_rise_in_any_unit(unit, cold, warm, hot):
    rule = TemperatureRule()
    states = [(0, cold), (HOUR, warm), (2 * HOUR, cold), (3 * HOUR, hot)]
    readings = [(time, rule.value(str(state), unit)) for time, state in states]
    assert [start for start, _ in uses_found(rule.meter(), readings, DAY)] == [3 * HOUR]


def test_the_limit_follows_the_room_and_is_forgotten():
    meter = RULE.meter()
    uses_found(meter, record_bathroom(5, 7, 15).readings, 5 * DAY)
    assert (meter.found().uses, meter.found().rise) == (5, 8)
    meter.forget(Span(0, 5 * DAY))
    assert (meter.save()["rises"], meter.found().rise) == ([], 12)
