"""When the watch asks and tells, and what ends a notice."""

from dataclasses import replace
from datetime import UTC

import pytest

from custom_components.habitus.core.changes import Cleared, DoorOpened, Reminded, SensorsQuiet
from custom_components.habitus.core.engine import NOBODY
from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.model import (
    ALL_TIME,
    DAY,
    HOUR,
    MINUTE,
    Answer,
    Distrust,
    Life,
    NoticeKind,
    Span,
    Usage,
)
from tests.core.care.flat import OBJECTS, Flat, at, days, use

FALL = at(10, 9)


@pytest.fixture(scope="module")
def ten_days():
    flat = Flat().live(days(range(10)))
    flat.run_until(at(10, 0, 1))
    assert flat.notices() == []
    return flat


@pytest.fixture
def flat(ten_days):
    """A home that has been learned, just after the resident went into the bathroom at 09:00."""
    return ten_days.restarted().live([use("bed", at(10, 0, 2), 400), *morning(10)])


@pytest.fixture
def usual(flat):
    """The minutes from that fall to its notice."""
    return minutes_to_notice(flat.restarted(), FALL)


def morning(day):
    return [use("chair", at(day, 6, 50), 129), use("bathroom", at(day, 9))]


def minutes_to_notice(flat, since):
    flat.run_until(since + DAY)
    return (flat.notices(since)[0][0] - since) / MINUTE


def until_asked(flat):
    while not flat.engine.notices:
        flat.run_until(flat.engine.next_deadline)
    (question,) = flat.engine.notices
    assert question.kind is NoticeKind.CHECK_IN
    return question


def all_clears(flat):
    return [told for told in flat.told(Cleared) if told.notice.kind is not NoticeKind.CHECK_IN]


def test_a_fall_in_the_bathroom_is_noticed_within_an_hour_and_a_half_and_says_where(flat):
    assert 30 < minutes_to_notice(flat, FALL) < 90
    assert (flat.engine.life, flat.engine.last_sign) == (Life.STILL, (FALL, "bathroom"))


def test_a_bed_and_a_chair_make_it_quicker(usual):
    unfurnished = {key: OBJECTS[key] for key in OBJECTS.keys() - {"bed", "chair"}}
    uses = [u for u in (*days(range(10)), *morning(10)) if u.key in unfurnished]
    assert minutes_to_notice(Flat(objects=unfurnished).live(uses), FALL) > 1.5 * usual


def test_an_armchair_may_be_still_for_hours_but_not_for_ever(flat):
    flat.engine.observe(at(10, 9, 2), "chair", Usage.IN_USE)
    assert 3 * 60 < minutes_to_notice(flat, at(10, 9, 2)) < 7 * 60


@pytest.mark.parametrize(("hour", "least", "most"), [(8, 2, 4.5), (14, 2, 5), (23, 7, 12)])
def test_on_the_first_day_it_goes_by_the_hours_that_most_people_keep(hour, least, most):
    flat = Flat().live([use("hall", at(0, hour / 2)), use("bathroom", at(0, hour))])
    assert least * 60 <= minutes_to_notice(flat, at(0, hour)) <= most * 60


def test_sensitivity_moves_the_limit(flat):
    def delay(caution):
        twin = flat.restarted()
        twin.engine.set_caution(twin.engine.now, caution)
        return minutes_to_notice(twin, FALL)

    assert delay(1 / 3) + 5 < delay(1) < delay(3) - 5


def test_lamps_robots_and_what_a_robot_sets_off_are_no_sign_of_life(flat, usual):
    for minute in range(5, 120, 5):
        flat.live([use("lamp", at(10, 9, minute)), use("robot", at(10, 9, minute))])
        flat.engine.observe(at(10, 9, minute + 1), "hall", Usage.IN_USE, NOBODY)
        flat.engine.observe(at(10, 9, minute + 2), "hall", Usage.IDLE)
    assert (minutes_to_notice(flat, FALL), all_clears(flat)) == (usual, [])


def test_a_sensor_that_comes_back_in_use_gives_no_all_clear(flat):
    flat.engine.observe(at(10, 11), "chair", Usage.UNKNOWN)
    flat.engine.observe(at(10, 12), "chair", Usage.IN_USE)
    assert flat.engine.life is Life.STILL
    flat.live([use("hall", at(10, 13))])
    assert [(c.sign, c.since, c.door) for c in all_clears(flat)] == [
        ((at(10, 13), "hall"), FALL, None)
    ]
    assert flat.engine.life is Life.ACTIVE


def test_a_door_under_a_notice_is_told_as_that_and_the_all_clear_says_so(flat):
    flat.live([use("door", at(10, 12), 0.1), use("door", at(10, 12, 0.3), 0.1)])
    assert [told.door for told in flat.told(DoorOpened)] == ["door"]
    assert (flat.engine.life, flat.engine.last_sign.object) == (Life.STILL, "bathroom")
    flat = flat.restarted().live([use("hall", at(10, 12, 2))])
    assert [told.door for told in all_clears(flat)] == ["door"]


def test_reminders_grow_rarer_and_stop_at_an_answer(flat):
    flat.run_until(at(11, 9))
    raised, times = flat.notices()[0][0], [told.time for told in flat.told(Reminded)]
    assert [time - raised for time in times[:4]] == [900, 1800, 2700, 3600]
    assert len(times) < 20
    assert flat.engine.answer(flat.engine.now, Answer.SEEN)
    flat.run_until(at(14, 9))
    assert (len(flat.told(Reminded)), flat.engine.life) == (len(times), Life.STILL)


def test_the_button_of_an_old_notice_does_not_cancel_a_new_one(flat):
    flat.run_until(at(10, 11))
    (old,) = flat.engine.notices
    flat.live([use("bathroom", at(10, 12))]).run_until(at(10, 18))
    assert not flat.engine.answer(at(10, 18), Answer.ALL_WELL, old.id)
    assert (flat.engine.life, flat.engine.acknowledged) == (Life.STILL, False)


def test_after_a_false_alarm_the_watch_goes_on(flat):
    assert flat.engine.answer(at(10, 11), Answer.ALL_WELL)
    assert flat.engine.life is Life.ACTIVE
    assert 30 < minutes_to_notice(flat, at(10, 11)) < 120


def test_a_check_in_that_nobody_could_put_leaves_the_notice_its_own_time(flat, usual):
    asked = until_asked(flat).raised
    assert (flat.engine.life, minutes_to_notice(flat, FALL)) == (Life.ACTIVE, usual)
    assert asked < FALL + (usual - 10) * MINUTE


@pytest.mark.parametrize("restarts", [False, True])
def test_ten_minutes_without_an_answer_raise_the_notice(flat, restarts):
    question = until_asked(flat)
    for delay in 0, 30:
        flat.engine.await_answer(question.raised + delay, question.id)
    assert minutes_to_notice(flat.restarted() if restarts else flat, question.raised) == 10


@pytest.mark.parametrize("by", ["sign", Answer.ALL_WELL, Answer.SEEN])
def test_any_sign_or_answer_ends_a_check_in(flat, by):
    question = until_asked(flat)
    flat.engine.await_answer(question.raised, question.id)
    if by == "sign":
        flat.live([use("hall", question.raised + MINUTE)])
    else:
        assert flat.engine.answer(question.raised + MINUTE, by, question.id)
    flat.run_until(question.raised + 30 * MINUTE)
    assert (flat.notices(), flat.engine.notices) == ([], ())


def test_asking_for_help_raises_the_notice_at_once(flat):
    question = until_asked(flat)
    assert flat.engine.answer(question.raised + 5, Answer.HELP, question.id)
    assert (flat.engine.life, flat.engine.notices[0].called_for) == (Life.STILL, True)


@pytest.mark.parametrize("learned", [False, True])
@pytest.mark.parametrize(
    ("key", "hour"), [("bed", 22.5), ("bed", 13), ("bed", 5), ("hall", 23), ("bathroom", 3)]
)
def test_a_sleeper_is_never_asked(ten_days, learned, key, hour):
    flat, start = (ten_days.restarted(), at(11, hour)) if learned else (Flat(), at(0, hour))
    flat.engine.observe(max(start - HOUR, flat.engine.now), "bed", Usage.IDLE)
    flat.live([use("kitchen", start - MINUTE)])
    flat.engine.observe(start, key, Usage.IN_USE)
    flat.run_until(start + DAY)
    assert [told.notice.kind for told in flat.told() if told.time > start] == ["inactivity"]


def test_an_outage_does_not_put_a_check_in_off_into_the_night(ten_days):
    def kinds(minutes_out):
        flat = ten_days.restarted().live([use("hall", at(10, 20, 40))])
        for time, usage in (5, Usage.UNKNOWN), (5 + minutes_out, Usage.IDLE):
            for key in flat.engine.witnesses.bodily:
                flat.engine.observe(at(10, 20, 40 + time), key, usage)
        flat.run_until(at(11, 9))
        return [told.notice.kind for told in flat.told() if told.time > at(10, 20, 40)]

    assert (kinds(1), kinds(50)) == (["check_in", "inactivity"], ["inactivity"])


def gone_out(flat):
    return flat.live([use("hall", at(10, 9, 5)), use("door", at(10, 9, 5.6), 0.1)])


def test_being_out_expires_and_a_night_out_is_told_once(flat):
    assert gone_out(flat).engine.life is Life.OUT
    flat.run_until(at(13, 0))
    (first, kind), second = flat.notices()
    assert (kind, second) == ("not_back", (at(11, 3), "out_all_night"))
    assert at(10, 12) < first <= at(10, 21, 5)
    flat.live([use("door", at(13, 10)), use("hall", at(13, 10, 1))])
    assert (flat.engine.life, len(all_clears(flat))) == (Life.ACTIVE, 1)


def test_someone_who_leaves_in_the_night_is_missed_before_it_ends(flat):
    flat.live([use("hall", at(11, 0, 59)), use("door", at(11, 1), 0)]).run_until(at(11, 6))
    assert flat.notices(at(11, 1)) == [(at(11, 5), "not_back"), (at(11, 5), "out_all_night")]


@pytest.mark.parametrize("answer", [Answer.SEEN, Answer.ALL_WELL])
@pytest.mark.parametrize("back", ["hall", "door"])
def test_an_answer_rests_the_watch_through_a_holiday_and_no_longer(flat, answer, back):
    gone_out(flat).engine.answer(at(10, 22), answer)
    flat = flat.restarted()
    flat.run_until(at(24, 12))
    assert flat.told() == []
    flat.live([use(back, at(24, 12))])
    assert minutes_to_notice(flat, at(24, 12)) <= 12 * 60


def lie_there(flat, day, until):
    flat.live([use("hall", at(day, until)), *(u for u in days([day]) if u.start > at(day, until))])
    return flat.live([use("bed", at(day + 1, 0, 2), 400), *morning(day + 1)])


@pytest.mark.parametrize("answered", [False, True])
def test_three_falls_do_not_teach_that_lying_there_is_normal(flat, answered):
    for day in range(10, 13):
        flat.run_until(at(day, 11))
        if answered:
            flat.engine.answer(flat.engine.now, Answer.SEEN)
        lie_there(flat, day, 12)
    assert minutes_to_notice(flat, at(13, 9)) < 90


def test_a_false_alarm_teaches_even_after_the_all_clear(flat):
    flat.live([use("hall", at(10, 11, 30))])
    assert flat.engine.answer(flat.engine.now, Answer.ALL_WELL, flat.told()[-1].notice.id)
    assert minutes_to_notice(lie_there(flat, 10, 11.6), at(11, 9)) > 120


def test_paused_learning_does_not_pause_the_watch(flat, usual):
    flat.engine.set_mode(at(10, 9, 1), Mode.PAUSED, on=True)
    assert minutes_to_notice(flat, FALL) == usual


@pytest.mark.parametrize("minutes", [6, 40])
def test_an_outage_puts_the_notice_off_only_by_its_own_length(flat, usual, minutes):
    for time, usage in (10, Usage.UNKNOWN), (10 + minutes, Usage.IDLE):
        for key in flat.engine.witnesses.bodily:
            flat.engine.observe(at(10, 9, time), key, usage)
    assert minutes_to_notice(flat, FALL) == pytest.approx(usual + minutes)


def test_so_does_a_power_cut(flat, usual):
    flat.run_until(at(10, 9, 10))
    flat.engine.skip(at(10, 9, 40), {})
    assert minutes_to_notice(flat, FALL) == pytest.approx(usual + 30)


def test_with_every_sensor_dead_the_notice_still_comes_and_says_so(flat):
    for number, key in enumerate(sorted(flat.engine.witnesses.bodily)):
        flat.engine.observe(at(10, 9, 2) + number, key, Usage.UNKNOWN)
    assert flat.engine.life is Life.UNMONITORED
    assert minutes_to_notice(flat, FALL) == pytest.approx(12 * 60, abs=1)
    assert flat.engine.notices[0].unwatched
    assert [len(told.objects) for told in flat.told(SensorsQuiet)] == [5]


def test_a_dead_sensor_elsewhere_delays_nothing_and_a_notice_outlasts_them_all(flat, usual):
    flat.engine.observe(at(10, 9, 2), "kitchen", Usage.UNKNOWN)
    assert minutes_to_notice(flat, FALL) == usual
    for key in flat.engine.witnesses.bodily:
        flat.engine.observe(flat.engine.now, key, Usage.UNKNOWN)
    assert flat.engine.life is Life.STILL


def test_a_stuck_mat_delays_nothing_and_is_reported_until_it_moves(flat):
    flat.engine.observe(at(10, 9, 2), "bed", Usage.IN_USE)
    flat.live([u for u in days([10]) if u.start > at(10, 9, 30) and u.key != "bed"], at(10, 20, 30))
    flat.engine.observe(flat.engine.now, "chair", Usage.IDLE)
    fell = flat.live([use("bathroom", flat.engine.now + MINUTE)]).engine.now
    assert minutes_to_notice(flat, fell) < 120
    assert flat.restarted().engine.distrusted == {"bed": Distrust.STUCK}
    flat.engine.observe(flat.engine.now, "bed", Usage.IDLE)
    assert (flat.engine.distrusted, flat.engine.life) == ({}, Life.STILL)


@pytest.mark.parametrize("is_back", [True, False])
def test_a_mat_that_lets_go_of_a_sleeper_raises_nothing_at_once(ten_days, is_back):
    uses = [use("bed", at(10, 0, 2), 232), use("bed", at(10, 3, 54.1), 5.9)]
    flat = ten_days.restarted().live(uses + [use("bed", at(10, 4, 0.1), 170)] * is_back)
    flat.run_until(at(10, 7))
    assert flat.notices() == ([] if is_back else [(at(10, 4, 30), NoticeKind.INACTIVITY)])


def test_a_sensor_that_falls_silent_is_told_once(ten_days):
    flat = ten_days.restarted()
    flat.live([u for u in days(range(10, 17)) if u.key != "hall" and u.start > flat.engine.now])
    assert [told.objects for told in flat.told(SensorsQuiet)] == [("hall",)]


def test_a_visitor_gives_no_all_clear_and_does_not_take_the_resident_out(flat):
    def visit(hour):
        doors = use("door", at(10, hour, 10)), use("door", at(10, hour + 1))
        return [use("visits", at(10, hour), 120), use("hall", at(10, hour, 11)), *doors]

    flat.live(visit(12))
    assert (flat.engine.life, flat.engine.last_sign.object) == (Life.STILL, "bathroom")
    flat.live([use("hall", at(10, 14, 30)), *visit(15)]).run_until(at(11, 4))
    assert [kind for _, kind in flat.notices(at(10, 15))] == ["inactivity"]


def test_a_leap_of_the_clock_that_is_taken_back_leaves_no_notice(flat):
    flat.run_until(at(10, 9, 10))
    flat.engine.skip(at(400, 9), {})
    assert flat.engine.notices == ()
    flat.engine.advance(at(400, 9, 5))
    assert flat.engine.notices[0].unwatched
    flat.engine.advance(at(10, 9, 15))
    flat.collect()
    assert (flat.engine.life, all_clears(flat)[0].sign) == (Life.ACTIVE, None)


def test_a_leap_of_the_clock_takes_back_no_real_notice(flat):
    gone_out(flat).run_until(at(10, 22))
    flat.engine.skip(at(400, 9), {})
    assert flat.engine.life is Life.NOT_BACK
    flat.engine.advance(at(400, 9, 5))
    flat.engine.advance(at(10, 22, 5))
    assert flat.engine.life is Life.OUT_ALL_NIGHT


def test_a_sensor_that_is_found_in_use_after_a_stop_gives_no_all_clear(flat):
    flat.run_until(at(10, 11))
    flat.engine.skip(at(10, 12), {"bed": Usage.IN_USE})
    flat.engine.observe(at(10, 12), "bed", Usage.IN_USE)
    assert flat.engine.life is Life.STILL
    assert flat.live([use("hall", at(10, 12))]).engine.life is Life.ACTIVE


def test_forgetting_erases_the_last_sign_and_raises_nothing(flat):
    flat.engine.forget(at(10, 9, 10), Span(at(10, 8), at(10, 9, 10)))
    assert (flat.engine.last_sign, flat.engine.life) == (None, Life.ACTIVE)
    flat.engine.forget(at(10, 9, 11), ALL_TIME)
    saved = flat.engine.save()
    assert "bathroom" not in str([saved["monitor"], saved["presence"]])
    assert 2 * 60 < minutes_to_notice(flat, at(10, 9, 11)) < 5 * 60


def test_an_edit_raises_and_clears_nothing(flat):
    flat.run_until(at(10, 11))
    objects = OBJECTS | {"sofa": replace(OBJECTS["chair"], source="sofa")}
    flat.engine.configure(at(10, 11), [], UTC, objects, {"sofa": Usage.IN_USE})
    flat.run_until(at(10, 20))
    assert (len(flat.notices()), flat.engine.life) == (1, Life.STILL)
