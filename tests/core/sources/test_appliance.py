import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.habitus.core.model import DAY, HOUR, MINUTE, Nature, Span, Usage
from custom_components.habitus.core.sources.appliance import ApplianceRule
from custom_components.habitus.core.sources.appliance.trace import MOST_STEPS, weighted_quantile
from custom_components.habitus.core.sources.rise import HumidityRule
from simulation.appliances import APPLIANCES, Appliance, Run, record, uses_found

RULE = ApplianceRule()


def assert_same_uses(found, real, since, early=2 * MINUTE, late=3 * MINUTE):
    found, real = ([use for use in uses if use[1] > since] for uses in (found, real))
    assert len(found) == len(real) > 0
    for (start, end), (real_start, real_end) in zip(found, real, strict=True):
        assert 0 <= start - real_start <= early
        assert -MINUTE <= end - real_end <= late


def learned(name, days=6):
    meter = RULE.meter()
    uses_found(meter, record(APPLIANCES[name], days, 7).readings, days * DAY)
    return meter


@pytest.mark.parametrize("name", APPLIANCES)
def test_each_use_is_one_episode_once_a_few_have_been_seen(name):
    readings, real = record(APPLIANCES[name], 7, 7, every=20 if "hovers" in name else 10)
    assert_same_uses(uses_found(RULE.meter(), readings, 7 * DAY), real, 4 * DAY, late=6 * MINUTE)


@pytest.mark.parametrize("name", ["washer", "dishwasher with a drying pause", "kettle"])
def test_a_plug_that_reports_once_a_minute(name):
    readings, real = record(APPLIANCES[name], 12, 7, every=60)
    found = uses_found(RULE.meter(), readings, 12 * DAY)
    assert_same_uses(found, real, 8 * DAY, 4 * MINUTE, 7 * MINUTE)


def test_a_kettle_ends_when_it_stops():
    readings, real = record(APPLIANCES["kettle"], 3, 7, every=1)
    assert_same_uses(uses_found(RULE.meter(), readings, 3 * DAY), real, DAY, 1, 5)


@pytest.mark.parametrize("name", ["kettle", "washer", "computer", "standby that hovers at 10 W"])
def test_the_first_day_needs_no_past(name):
    readings, real = record(APPLIANCES[name], 1, 7)
    assert_same_uses(uses_found(RULE.meter(), readings, DAY), real, 0, late=6 * MINUTE)


@pytest.mark.parametrize(("standby", "ripple"), [(0, 0), (0.5, 0.5), (10, 2.5), (17, 3), (-3, 1)])
def test_a_past_with_no_use_has_none_and_misses_none(standby, ripple):
    idle = Appliance(lambda rng: Run([]), standby, ripple=ripple)
    meter = RULE.meter()
    assert uses_found(meter, record(idle, 2, 7, every=30).readings, 2 * DAY) == []
    meter.take(2 * DAY, 60)
    assert meter.usage is Usage.IN_USE


def test_a_new_appliance_with_a_higher_standby_is_learned():
    meter = learned("lamp")
    readings, real = record(APPLIANCES["kettle"]._replace(standby=14), 7, 7, start=6 * DAY)
    assert_same_uses(uses_found(meter, readings, 13 * DAY), real, 10 * DAY)
    assert meter.found().standby == 14


def test_a_typed_limit_is_kept_whatever_is_learned():
    meter = ApplianceRule(10).meter()
    readings, real = record(APPLIANCES["television with wake-ups"], 5, 7)
    assert len(uses_found(meter, readings, 5 * DAY)) == 2 * len(real)
    assert meter.found().above == 10


@pytest.mark.parametrize(
    ("name", "nature"),
    [
        ("washer", Nature.MACHINE),
        ("dryer with a crease guard", Nature.MACHINE),
        ("fridge", Nature.MACHINE),
        ("kettle", Nature.ORDINARY),
        ("television with wake-ups", Nature.ORDINARY),
    ],
)
def test_what_runs_by_itself_is_a_machine(name, nature):
    assert (RULE.meter().nature, learned(name, 3).nature) == (Nature.MACHINE, nature)


def test_lower_limits_start_nothing_until_the_reading_rises():
    meter = RULE.meter()
    # It was on when first seen, so 20 W passed for its standby.
    meter.take(7 * DAY, 20)
    meter.learn_from(learned("lamp"))
    assert meter.found().above < 20
    assert uses_found(meter, [(7 * DAY + 60, 21), (8 * DAY, 0), (9 * DAY, 20)], 9 * DAY + 60) == [
        (9 * DAY, 9 * DAY + 60)
    ]


def test_limits_that_are_lower_after_a_restart_start_nothing():
    meter = RULE.meter()
    uses_found(meter, [(0, 0), (DAY - 60, 8)], DAY + 60)
    meter.take(DAY + 60, 8)
    restored = RULE.meter(meter.save())
    assert restored.found().above < 8 < meter.found().above
    assert uses_found(restored, [(DAY + 120, 8)], 2 * DAY) == []


def test_a_dropout_does_not_cut_a_cycle():
    meter, start = learned("dishwasher with a drying pause"), 7 * DAY
    readings = [(start, 2000), (start + 600, math.nan), (start + 1500, 70)]
    usages = [usage for moment, usage in meter.follow(readings, start + 1500) if moment >= start]
    assert usages == [Usage.IN_USE, Usage.UNKNOWN, Usage.IN_USE]


def test_a_saved_meter_goes_on_through_a_drying_pause():
    readings, real = record(APPLIANCES["dishwasher with a drying pause"], 6, 7)
    meter, paused = RULE.meter(), real[-1][1] - 10 * MINUTE
    uses_found(meter, [reading for reading in readings if reading[0] < paused], paused)
    restored = RULE.meter(json.loads(json.dumps(meter.save(), allow_nan=False)))
    rest = restored.follow([reading for reading in readings if reading[0] >= paused], 6 * DAY)
    assert 0 < next(moment for moment, usage in rest if usage is Usage.IDLE) - real[-1][1] < 120


def test_what_is_forgotten_is_gone():
    meter = learned("kettle")
    meter.forget(Span(2 * DAY, 4 * DAY))
    assert not [time for time in meter.save()["trace"]["times"] if 2 * DAY < time < 4 * DAY]
    assert meter.found()[:2] == (12, 4)
    meter.forget(Span(0, 6 * DAY))
    assert (meter.save()["trace"]["times"], meter.found().uses) == ([6 * DAY], 0)


def test_memory_is_bounded_in_size_and_in_time():
    meter = learned("standby that hovers at 10 W", 2)
    assert len(meter.save()["trace"]["times"]) <= MOST_STEPS
    assert meter.found().uses == 4
    uses_found(meter, [], 34 * DAY)
    assert min(meter.save()["trace"]["times"]) >= 3 * DAY


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from([RULE, ApplianceRule(10), HumidityRule()]),
    st.lists(
        st.tuples(
            st.sampled_from([0, 1, 30, 400, HOUR, 2 * DAY, -HOUR]),
            st.sampled_from([0, -5, 3, 12, 40, 90, 2000, 1e300, math.nan, math.inf]),
            st.sampled_from(["take", "take", "take", "restore", "forget"]),
        ),
        max_size=40,
    ),
)
def test_any_readings_leave_a_meter_sound(rule, steps):
    meter, now = rule.meter(), 100 * DAY
    for seconds, value, action in steps:
        now += seconds
        uses_found(meter, [(now, value)], now)
        if action == "restore":
            meter = rule.meter(json.loads(json.dumps(meter.save(), allow_nan=False)))
        elif action == "forget":
            meter.forget(Span(now - HOUR, now))
        assert (meter.usage is Usage.UNKNOWN) == (not math.isfinite(value))
        assert meter.deadline >= now
    uses_found(meter, [(now + 1, 0)], now + 2 * HOUR)
    assert meter.usage is Usage.IDLE


@settings(derandomize=True, max_examples=100)
@given(
    st.lists(st.tuples(st.integers(-5, 50), st.integers(0, 1000)), max_size=30),
    st.sampled_from([0.05, 0.2, 0.5, 0.9, 0.98]),
)
def test_a_weighted_quantile_is_numpys(pairs, share):
    values, weights = np.array(pairs, float).reshape(-1, 2).T
    expected = weights.any() and np.quantile(values, share, weights=weights, method="inverted_cdf")
    assert weighted_quantile(values, share, weights) == expected


@pytest.mark.parametrize("every", [2, 10])
@pytest.mark.parametrize(
    "wait",
    [
        [(30, 5.7), (4, 3), (4, 21)] * 500,
        [(45, 5), (20, 22)] * 300,
        [(60, 9), (5, 18)] * 300,
        [(40, 20), (5 * HOUR, 5.5)],
        [(5 * HOUR, 14)],
    ],
)
def test_the_first_wait_for_a_timer_is_no_washing(wait, every):
    washer = APPLIANCES["washer"]
    timed = washer._replace(run=lambda rng: washer.run(rng)._replace(before=wait))
    readings, real = record(timed, 2, 7, every, start=4 * DAY)
    assert_same_uses(uses_found(learned("washer", 4), readings, 6 * DAY), real, 0)


def test_blips_after_a_wash_do_not_keep_it_going():
    washer, blips = APPLIANCES["washer"], [(25, 5.7), (4, 21)] * 500
    left = washer._replace(run=lambda rng: washer.run(rng)._replace(after=blips))
    readings, real = record(left, 2, 7, 2, start=4 * DAY)
    assert_same_uses(uses_found(learned("washer", 4), readings, 6 * DAY), real, 0)
