from dataclasses import replace
from datetime import UTC

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.changes import Alarmed, LifeResumed, SensorsQuiet
from custom_components.habitus.core.engine import NOBODY
from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.model import (
    ALL_TIME,
    DAY,
    HOUR,
    MINUTE,
    Interval,
    Life,
    ObjectDefinition,
    Span,
    Usage,
)
from tests.core.care.flat import OBJECTS, Flat, at, days, use


@pytest.fixture(scope="module")
def ten_days():
    flat = Flat().live(days(range(10)))
    flat.run_until(at(10, 0, 1))
    assert flat.told() == []
    return flat


@pytest.fixture
def flat(ten_days):
    """A home that has been learned, just after the resident went into the bathroom at 09:00."""
    return ten_days.restarted().live([use("bed", at(10, 0, 2), 400), *morning(10)])


def morning(day):
    return [use("chair", at(day, 6, 50), 129), use("bathroom", at(day, 9))]


def minutes_to_notice(flat, since):
    flat.run_until(since + DAY)
    (alarmed,) = (told for told in flat.told() if told.time > since)
    return (alarmed.time - since) / MINUTE


def test_a_fall_in_the_bathroom_is_noticed_within_the_half_hour_and_says_where(flat):
    assert 15 < minutes_to_notice(flat, at(10, 9)) < 35
    assert flat.told()[0][1:] == (Life.STILL, (at(10, 9), "bathroom"))
    assert (flat.engine.life, flat.engine.last_sign) == (Life.STILL, (at(10, 9), "bathroom"))


def test_an_armchair_may_be_still_for_hours_but_not_for_ever(flat):
    flat.engine.observe(at(10, 9, 2), "chair", Usage.IN_USE)
    assert 3 * 60 < minutes_to_notice(flat, at(10, 9, 2)) < 6 * 60


@pytest.mark.parametrize(("hour", "noticed"), [(9, 13), (21, 24 + 10), (2, 12)])
def test_on_the_first_day_the_limit_is_four_waking_hours(hour, noticed):
    flat = Flat().live([use("bed", at(0, 0), 1), use("bathroom", at(0, hour), 0)])
    flat.run_until(at(2, 0))
    assert flat.told()[-1].time == at(0, noticed)


def test_sensitivity_moves_the_limit(flat):
    def delay(leeway):
        twin = flat.restarted()
        twin.engine.set_leeway(twin.engine.now, leeway)
        return minutes_to_notice(twin, at(10, 9))

    assert delay(0.5) + 5 < delay(1) < delay(2) - 5


def test_lamps_robots_and_what_a_robot_sets_off_are_no_sign_of_life(flat):
    expected = minutes_to_notice(flat.restarted(), at(10, 9))
    for minute in range(5, 120, 5):
        flat.live([use("lamp", at(10, 9, minute)), use("robot", at(10, 9, minute))])
        flat.engine.observe(at(10, 9, minute + 1), "hall", Usage.IN_USE, NOBODY)
        flat.engine.observe(at(10, 9, minute + 2), "hall", Usage.IDLE)
    assert minutes_to_notice(flat, at(10, 9)) == expected
    assert flat.told(LifeResumed) == []


def test_a_sensor_that_comes_back_in_use_gives_no_all_clear(flat):
    flat.run_until(at(10, 10))
    flat.engine.observe(at(10, 10), "chair", Usage.UNKNOWN)
    flat.engine.observe(at(10, 12), "chair", Usage.IN_USE)
    assert flat.engine.life is Life.STILL
    flat.live([use("hall", at(10, 13))])
    assert [told[1:] for told in flat.told(LifeResumed)] == [
        (Life.STILL, (at(10, 13), "hall"), at(10, 9))
    ]
    assert flat.engine.life is Life.ACTIVE


def test_going_out_is_no_collapse_and_a_night_out_is_told_once(flat):
    flat.live([use("hall", at(10, 9, 5)), use("door", at(10, 9, 5.1), 0.1)])
    assert flat.engine.life is Life.OUT
    flat.run_until(at(13, 0))
    assert [told[:2] for told in flat.told()] == [(at(11, 3), Life.OUT_ALL_NIGHT)]
    flat.live([use("door", at(13, 10)), use("hall", at(13, 10, 1))])
    assert (flat.engine.life, len(flat.told(LifeResumed))) == (Life.ACTIVE, 1)


def test_a_fall_just_after_coming_home_is_noticed(flat):
    flat.live([use("door", at(10, 9, 5)), use("door", at(10, 12))])
    assert minutes_to_notice(flat, at(10, 12)) == pytest.approx(4 * 60, abs=1)
    assert flat.told()[0].alarm is Life.STILL


def test_a_phone_that_comes_home_without_a_sign_of_its_owner_is_noticed(flat):
    flat.engine.set_mode(at(10, 9, 5), Mode.AWAY, on=True)
    flat.engine.set_mode(at(10, 12), Mode.AWAY, on=False)
    assert minutes_to_notice(flat, at(10, 9)) == 7 * 60


def test_neither_a_drifting_phone_nor_a_brief_dropout_delays_the_notice(flat):
    expected = minutes_to_notice(flat.restarted(), at(10, 9))
    flat.engine.observe(at(10, 9, 2), "bathroom", Usage.UNKNOWN)
    flat.engine.observe(at(10, 9, 4), "bathroom", Usage.IDLE)
    flat.engine.set_mode(at(10, 9, 8), Mode.AWAY, on=True)
    flat.engine.set_mode(at(10, 9, 18), Mode.AWAY, on=False)
    assert minutes_to_notice(flat, at(10, 9)) == expected


def test_someone_whose_phone_is_elsewhere_is_still_looked_after(flat):
    flat.engine.set_mode(at(10, 9, 5), Mode.AWAY, on=True)
    flat.live([use("bathroom", at(10, 10))])
    assert minutes_to_notice(flat, at(10, 10)) < 35


def test_a_chair_that_comes_back_in_use_is_a_place_of_rest(flat):
    flat.engine.observe(at(10, 9, 1), "chair", Usage.UNKNOWN)
    flat.engine.observe(at(10, 9, 10), "chair", Usage.IN_USE)
    assert minutes_to_notice(flat, at(10, 9)) > 3 * 60


def test_a_door_that_only_looks_like_an_exit_hides_no_fall():
    objects = OBJECTS | {"door": ObjectDefinition()}
    showering = Activity("showering", ("bathroom",), until_next=True)
    flat = Flat(showering, objects=objects).live(days(range(6)) + morning(6)[1:], at(6, 9))
    assert flat.engine.witnesses.exits == set()


def test_of_two_doors_in_definitions_the_one_that_is_left_by_becomes_an_exit():
    doors = [Activity(key, (key,), until_next=True) for key in ("door", "bathroom")]
    flat = Flat(*doors, objects=OBJECTS | {"door": ObjectDefinition()})
    assert flat.engine.witnesses.exits == set()
    flat.live(
        [
            use(key, at(d, h))
            for d in range(3)
            for h, key in ((9, "bathroom"), (10, "door"), (12, "door"))
        ]
    )
    assert flat.engine.witnesses.exits == {"door"}


def test_a_sensor_that_a_pet_sets_off_in_the_empty_home_is_no_longer_trusted():
    flat = Flat()
    for day in range(4):
        flat.live([use("kitchen", at(day, 8))]).engine.set_mode(at(day, 9), Mode.AWAY, on=True)
        flat.live([use("hall", at(day, 11))]).engine.set_mode(at(day, 13), Mode.AWAY, on=False)
    assert {"hall", "kitchen"} & flat.engine.witnesses.bodily == {"kitchen"}


def three_falls(flat, answer):
    """Return the minutes to the notice of a fourth, after three of two hours each."""
    for day in range(10, 13):
        flat.run_until(at(day, 10))
        answer(flat.engine)
        flat.live(
            [
                use("hall", at(day, 11)),
                use("chair", at(day, 11, 1), 180),
                use("hall", at(day, 14, 2)),
            ]
        )
        flat.live([u for u in days([day]) if u.start > at(day, 14, 30)])
        flat.live([use("bed", at(day + 1, 0, 2), 400), *morning(day + 1)])
    return minutes_to_notice(flat, at(13, 9))


def test_incidents_never_teach_that_stillness_is_normal(flat):
    assert three_falls(flat, lambda engine: engine.acknowledge(engine.now, false_alarm=False)) < 35


def test_one_unanswered_notice_teaches_nothing_and_a_false_alarm_does(flat):
    flat.live([use("hall", at(10, 11))])

    def delay_next_day(flat):
        flat.live([u for u in days([10]) if u.start > at(10, 12)])
        return minutes_to_notice(
            flat.live([use("bed", at(11, 0, 2), 400), *morning(11)]), at(11, 9)
        )

    assert delay_next_day(flat.restarted()) < 35
    assert flat.engine.acknowledge(flat.engine.now, false_alarm=True)
    assert delay_next_day(flat) > 120


def test_the_same_unanswered_notice_three_times_is_a_habit(flat):
    assert three_falls(flat, lambda engine: None) > 120


def test_a_home_with_one_sensor_stops_crying_wolf():
    flat = Flat().live([use("kitchen", at(day, 7)) for day in range(12)])
    assert 0 < len(flat.told()) <= 4
    assert 24 * 60 < minutes_to_notice(flat, at(11, 7) + 3 * HOUR) + 180 < 28 * 60


def test_with_every_sensor_dead_it_is_unmonitored_and_says_so_once(flat):
    expected = minutes_to_notice(flat.restarted(), at(10, 9))
    for number, key in enumerate(
        sorted(flat.engine.witnesses.bodily, key=lambda k: k == "bathroom")
    ):
        flat.engine.observe(at(10, 9, 2) + number, key, Usage.UNKNOWN)
    assert flat.engine.life is Life.UNMONITORED
    flat.run_until(at(11, 9))
    assert (flat.told(), [len(told.objects) for told in flat.told(SensorsQuiet)]) == ([], [5])
    flat.engine.observe(at(11, 9), "hall", Usage.IDLE)
    assert minutes_to_notice(flat, at(11, 9)) == 4 * 60 > expected


def test_a_dead_sensor_elsewhere_delays_nothing_and_a_notice_outlasts_them_all(flat):
    expected = minutes_to_notice(flat.restarted(), at(10, 9))
    flat.engine.observe(at(10, 9, 2), "kitchen", Usage.UNKNOWN)
    assert minutes_to_notice(flat, at(10, 9)) == expected
    for key in flat.engine.witnesses.bodily:
        flat.engine.observe(flat.engine.now, key, Usage.UNKNOWN)
    assert flat.engine.life is Life.STILL


def test_a_sensor_that_falls_silent_is_told_once(ten_days):
    flat = ten_days.restarted()
    flat.live(
        [use for use in days(range(10, 17)) if use.key != "hall" and use.start > flat.engine.now]
    )
    assert [told.objects for told in flat.told(SensorsQuiet)] == [("hall",)]


def test_a_visitor_gives_no_all_clear_and_does_not_take_the_resident_out(flat):
    visit = [
        use("visits", at(10, 12), 120),
        use("door", at(10, 12, 10)),
        use("hall", at(10, 12, 11)),
    ]
    flat.live([*visit, use("door", at(10, 13))])
    assert (flat.engine.life, flat.engine.last_sign.object) == (Life.STILL, "bathroom")
    flat.live([use("hall", at(10, 15))])
    flat.live(
        [
            u._replace(start=u.start + 4 * HOUR, end=u.end + 4 * HOUR)
            for u in (*visit, use("door", at(10, 13)))
        ]
    )
    flat.run_until(at(10, 23))
    assert flat.engine.life is Life.STILL


def test_a_power_cut_puts_the_notice_off_only_by_its_own_length(flat):
    expected = minutes_to_notice(flat.restarted(), at(10, 9))
    flat.run_until(at(10, 9, 10))
    flat.engine.skip(at(10, 9, 40), {})
    assert minutes_to_notice(flat, at(10, 9)) == pytest.approx(expected + 30)


def test_forgetting_erases_the_last_sign_and_raises_nothing(flat):
    flat.engine.forget(at(10, 9, 10), Span(at(10, 8), at(10, 9, 10)))
    assert (flat.engine.last_sign, flat.engine.life) == (None, Life.ACTIVE)
    flat.engine.forget(at(10, 9, 11), ALL_TIME)
    assert "bathroom" not in str(flat.engine.save()["vigil"])
    assert minutes_to_notice(flat, at(10, 9, 11)) == 4 * 60


def test_an_edit_raises_and_clears_nothing(flat):
    flat.run_until(at(10, 10))
    objects = OBJECTS | {"sofa": replace(OBJECTS["chair"], source="sofa")}
    flat.engine.configure(at(10, 10), [], UTC, objects, {"sofa": Usage.IN_USE})
    flat.run_until(at(10, 20))
    assert (len(flat.told()), flat.engine.life) == (1, Life.STILL)


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(sorted(OBJECTS)),
            st.sampled_from([1, 20, 300]),
            st.sampled_from([0, 90]),
        ),
        max_size=12,
    )
)
def test_notices_and_all_clears_alternate_and_a_restart_changes_nothing(steps):
    steady, restarted, told, now = Flat(), Flat(), [], at(0, 6)
    for key, pause, minutes in steps:
        interval = Interval(key, now + pause * MINUTE, now := now + (pause + minutes) * MINUTE)
        steady.live([interval])
        told += restarted.live([interval]).told(Alarmed | LifeResumed)
        restarted = restarted.restarted()
    assert told == steady.told(Alarmed | LifeResumed)
    assert [type(change) for change in told] == ([Alarmed, LifeResumed] * len(told))[: len(told)]
