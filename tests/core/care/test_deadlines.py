"""The user's own limits, visiting hours, and what is better missed."""

from dataclasses import replace
from datetime import UTC

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.changes import Answered, Cleared, Reminded
from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.model import HOUR, MINUTE, VISITOR, Answer, RoutineState, Usage
from tests.core.care.flat import COOKING, OBJECTS, SLEEPING, Flat, at, use

OVERDUE, LONG = "overdue", "running_long"
TEA = replace(COOKING, expected_by=10 * HOUR)


def notices(flat, until):
    flat.run_until(until)
    return [(told.time, told.notice.kind) for told in flat.told() if told.notice.activity]


def state(flat):
    return next(iter(flat.engine.statuses.values())).state


def test_a_deadline_works_from_the_first_day_once_a_day_and_until_it_is_done():
    flat = Flat(TEA)
    assert state(flat) is RoutineState.ON_TRACK
    assert notices(flat, at(1, 12)) == [(at(0, 10), OVERDUE), (at(1, 10), OVERDUE)]
    assert state(flat.restarted()) == OVERDUE
    assert state(flat.live([use("kitchen", at(1, 15))])) is RoutineState.ON_TRACK


@pytest.mark.parametrize(("hour", "kept"), [(9.9, True), (4.5, True), (2, False), (-9, False)])
def test_only_a_start_in_its_own_day_keeps_a_deadline(hour, kept):
    flat = Flat(TEA).live([use("kitchen", at(0, 8)), use("kitchen", at(1, hour))])
    assert notices(flat, at(1, 11)) == [(at(1, 10), OVERDUE)] * (not kept)


def test_last_nights_sleep_does_not_keep_tonights_bedtime():
    flat = Flat(replace(SLEEPING, expected_by=HOUR)).live([use("bed", at(0, 0.5), 7 * 60)])
    assert notices(flat, at(1, 2)) == [(at(1, 1), OVERDUE)]


def test_a_deadline_keeps_to_the_days_of_the_week():
    assert notices(Flat(replace(TEA, weekdays=(1, 3))), at(7, 0)) == [
        (at(d, 10), OVERDUE) for d in (1, 3)
    ]


def test_a_deadline_that_is_set_after_its_time_waits_for_tomorrow():
    flat = Flat(COOKING)
    flat.engine.configure(at(0, 15), [TEA], UTC, OBJECTS)
    assert notices(flat, at(1, 11)) == [(at(1, 10), OVERDUE)]


def outing(left, back):
    return [
        use("hall", left - MINUTE),
        use("door", left),
        use("door", back),
        use("hall", back + 40),
    ]


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    ("left", "back", "told"),
    [
        (at(0, 9, 52), at(0, 10, 4), at(0, 10, 19)),
        (at(0, 8), at(0, 15), at(0, 15, 15)),
        (at(0, 8), at(0, 9, 55), at(0, 10, 10)),
        (at(0, 8), at(0, 9), at(0, 10)),
        (at(0, 8), at(3, 8), at(3, 10)),
        (at(0, 8), at(3, 12), at(3, 12, 15)),
    ],
)
def test_an_outing_delays_a_deadline_and_never_cancels_it(left, back, told, restarts):
    flat = Flat(TEA).live(outing(left, back))
    assert notices(flat, back + MINUTE) == []
    assert notices(flat.restarted() if restarts else flat, told + HOUR) == [(told, OVERDUE)]


def test_a_deadline_is_kept_by_doing_it_on_coming_home():
    flat = Flat(TEA).live([*outing(at(0, 8), at(0, 12)), use("kitchen", at(0, 12, 10))])
    assert notices(flat, at(0, 20)) == []


def test_a_pause_waives_a_deadline():
    flat = Flat(TEA)
    for hour, on in (8, True), (12, False):
        flat.engine.set_mode(at(0, hour), Mode.PAUSED, on=on)
    assert notices(flat, at(1, 11)) == [(at(1, 10), OVERDUE)]


def test_a_deadline_replaces_the_learned_one():
    def missed(activity):
        uses = [use("hall", at(day, h)) for day in range(15) for h in range(0, 24, 2)]
        flat = Flat(activity).live(uses + [use("kitchen", at(day, 7), 4) for day in range(14)])
        return [time for time, _ in notices(flat, at(14, 23))]

    assert missed(COOKING)[0] < at(14, 9)
    assert missed(TEA) == [at(14, 10)]


def test_an_overdue_notice_is_reminded_of_until_answered_and_cleared_when_done():
    flat = Flat(TEA)
    flat.run_until(at(0, 10, 31))
    (notice,) = (notice for notice in flat.engine.notices if notice.activity)
    for _ in range(2):
        assert flat.engine.answer(at(0, 10, 31), Answer.ALL_WELL, notice.id)
    flat.live([use("kitchen", at(0, 11, 30))])
    life = [c for c in flat.told(Reminded | Answered | Cleared) if c.notice.id == notice.id]
    assert [(type(change), change.time) for change in life] == [
        (Reminded, at(0, 10, 15)),
        (Reminded, at(0, 10, 30)),
        (Answered, at(0, 10, 31)),
        (Cleared, at(0, 11, 30)),
    ]


@pytest.mark.parametrize("away", [False, True])
def test_at_most_works_from_the_first_day_even_in_an_empty_home(away):
    flat = Flat(replace(COOKING, at_most=45 * MINUTE)).live([use("kitchen", at(0, 8), 40)])
    flat.engine.observe(at(0, 12), "kitchen", Usage.IN_USE)
    flat.live([use("door", at(0, 12, 5))] * away)
    assert notices(flat.restarted(), at(0, 20)) == [(at(0, 12, 45), LONG)]


def test_a_carers_tea_is_logged_but_is_not_the_residents():
    flat = Flat(TEA).live([use("visits", at(0, 8), 90), use("kitchen", at(0, 9), 5)])
    assert notices(flat, at(0, 11)) == [(at(0, 10), OVERDUE)]
    assert [episode.person for episode in flat.log] == [VISITOR]
    assert (flat.engine.tally("cooking").count, flat.engine.tally("cooking").last_done) == (0, None)
    flat.run_until(at(1, 1))
    assert ([episode.person for episode in flat.log], state(flat)) == ([VISITOR], OVERDUE)


def test_the_sleep_that_a_carer_helps_to_is_the_residents():
    flat = Flat(replace(SLEEPING, expected_by=22 * HOUR))
    flat.live([use("visits", at(0, 20), 60), use("bed", at(0, 20, 30), 600)])
    assert (notices(flat, at(1, 9)), [episode.person for episode in flat.log]) == ([], [None])


@pytest.mark.parametrize(
    ("hour", "options", "missed"),
    [(8, {}, True), (3, {}, False), (8, {"never_overdue": True}, False)],
)
def test_what_is_better_missed_is_never_overdue(hour, options, missed):
    flat = Flat(Activity("it", ("bathroom",), end_delay=60, **options))
    uses = [use("hall", at(day, h)) for day in range(17) for h in range(0, 24, 2)]
    flat.live(uses + [use("bathroom", at(day, hour, 10), 4) for day in range(14)])
    assert bool(notices(flat, at(17, 0))) == missed
