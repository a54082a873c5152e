import random
from dataclasses import replace
from datetime import UTC

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.care.survey import DayKind
from custom_components.habitus.core.care.trends import shifts, trends
from custom_components.habitus.core.changes import Shifted
from custom_components.habitus.core.history import History, Mode, Snapshot
from custom_components.habitus.core.model import HOUR, VISITOR, Episode, Measure, Span
from custom_components.habitus.core.presence import Traits, sensors_of
from tests.core.care.flat import COOKING, MIDNIGHT, OBJECTS, SLEEPING, Flat, at, days, use

TRUSTED = sensors_of([SLEEPING, COOKING], OBJECTS, Traits())


def home(uses, length, activities=(SLEEPING, COOKING)):
    """Return a home whose log is simply its objects' use."""
    history = History()
    for key, start, end in uses:
        history.uses.add(key, start, end)
    history.log.add(
        Episode(a.id, start, end)
        for a in activities
        for key, start, end in uses
        if key in a.objects and (not a.hours or a.hours[0] <= start % (24 * HOUR) < a.hours[1])
    )
    return Snapshot(at(length, 0, 1), MIDNIGHT, UTC, tuple(activities), history, objects=OBJECTS)


def marked(snapshot):
    return {(*shift.activities, shift.measure): shift for shift in shifts(snapshot, TRUSTED)}


def row(snapshot, *subject):
    (found,) = (
        t for t in trends(snapshot, TRUSTED).trends if (*t.activities, t.measure) == subject
    )
    return found


@pytest.mark.parametrize("seed", range(3))
def test_a_steady_life_has_its_figures_and_no_mark(seed):
    snapshot = home(days(range(49), seed), 49)
    assert marked(snapshot) == {}
    assert row(snapshot, Measure.NIGHT_TRIPS).weeks == [None] * 5 + [1] * 7
    assert row(snapshot, "cooking", Measure.COUNT).before == 3
    assert row(snapshot, Measure.RISING).last_week == pytest.approx(7 * HOUR, abs=900)
    assert row(snapshot, Measure.BEDTIME).last_week == pytest.approx(22.6 * HOUR, abs=900)


@pytest.mark.parametrize(
    ("habits", "subject", "before", "after"),
    [
        ({"trips": 2}, (Measure.NIGHT_TRIPS,), 1, 2),
        ({"meals": (12.5,)}, ("cooking", Measure.COUNT), 3, 1),
        ({"rises": 7.75}, (Measure.RISING,), 7 * HOUR, 7.75 * HOUR),
    ],
)
def test_a_change_is_marked_while_it_lasts(habits, subject, before, after):
    uses = days(range(35)) + days(range(35, 49), **habits)
    shift = marked(home(uses, 49))[subject]
    assert (shift.before, shift.after) == pytest.approx((before, after), rel=0.03)
    assert marked(home(uses + days(range(49, 56)), 56)) == {}


def test_one_odd_day_is_no_trend():
    uses = days(range(41)) + days([41], rises=11.5, trips=5, meals=())
    assert marked(home(uses, 42)) == {}


def test_meals_that_take_turns_are_also_counted_together():
    meals = [
        Activity(k, ("kitchen",), hours=(h * HOUR, (h + 4) * HOUR))
        for k, h in (("b", 6), ("a", 11))
    ]
    assert row(home(days(range(7)), 7, meals), "b", "a", Measure.COUNT).last_week == 2


@pytest.mark.parametrize(
    ("mode", "kind"),
    [(Mode.BLIND, DayKind.BLIND), (Mode.PAUSED, DayKind.PAUSED), (Mode.AWAY, DayKind.AWAY)],
)
def test_days_that_were_not_lived_as_usual_count_for_nothing(mode, kind):
    snapshot = home(days(range(39)) + days(range(39, 42), meals=(), trips=4), 42)
    snapshot.history.modes.add(mode.value, at(39, 0), at(42, 0))
    assert trends(snapshot, TRUSTED).kinds[-4:] == [DayKind.COUNTED, kind, kind, kind]
    assert row(snapshot, "cooking", Measure.COUNT).last_week == 3
    assert marked(snapshot) == {}


def test_a_holiday_is_known_by_the_door_alone():
    uses = [*days(range(35)), use("door", at(35, 0, 1)), use("door", at(41, 23))]
    assert trends(home(uses, 42), TRUSTED).kinds[-7:] == [DayKind.AWAY] * 7


def test_a_dead_sensor_a_new_definition_and_a_visitor_make_no_trend():
    uses = days(range(35)) + days(range(35, 49), meals=())
    assert ("cooking", Measure.COUNT) in marked(home(uses, 49))
    dead = home(uses, 49)
    dead.history.outages.add("kitchen", at(35, 0), at(49, 0))
    assert marked(dead) == marked(replace(home(uses, 49), redefined={"cooking": at(35, 0)})) == {}
    visited = home(days(range(49)), 49)
    teas = [(at(day, 16), at(day, 16, 30)) for day in range(35, 49)]
    visited.history.log.add(Episode("cooking", *tea, person=VISITOR) for tea in teas)
    assert marked(visited) == {}


def test_the_engine_tells_a_trend_once_also_across_a_restart():
    flat = Flat(SLEEPING).live(days(range(22)) + days(range(22, 32), trips=3))
    assert [told.shift.measure for told in flat.told(Shifted)] == [Measure.NIGHT_TRIPS]
    again = flat.restarted().live(days(range(32, 34), trips=3))
    assert again.told(Shifted) == []


@pytest.mark.parametrize("mode", [Mode.FORGOTTEN, Mode.BLIND])
@pytest.mark.parametrize(
    "hole", [(45, 0, 46, 0), (45, 22, 46, 0.5), (46, 5, 46, 7.5)], ids=["day", "evening", "morning"]
)
def test_the_edge_of_a_hole_is_no_bedtime_rising_or_short_night(hole, mode):
    nights = [use("bed", at(day, 23), 8 * 60) for day in range(-1, 49)]
    snapshot = home(nights + [use("kitchen", at(day, 12), 20) for day in range(49)], 49)
    span = Span(at(*hole[:2]), at(*hole[2:]))
    snapshot.history.forget(span)
    snapshot.history.modes.add(mode.value, *span)
    assert row(snapshot, Measure.BEDTIME).last_week == pytest.approx(23 * HOUR)
    assert row(snapshot, Measure.RISING).last_week == pytest.approx(7 * HOUR)
    assert row(snapshot, "sleeping", Measure.START).last_week == pytest.approx(23 * HOUR)
    assert row(snapshot, "sleeping", Measure.DURATION).last_week == 8 * HOUR


@pytest.mark.parametrize("seed", range(3))
def test_what_is_done_morning_and_evening_alike_has_no_usual_start(seed):
    chance, brushing = random.Random(seed), Activity("brushing", ("brush",))
    uses = [use("brush", at(d, h), chance.uniform(1, 4)) for d in range(49) for h in (8, 22.5)]
    snapshot = home(days(range(49)) + uses, 49, [brushing])
    assert row(snapshot, "brushing", Measure.START).weeks == [None] * 12
    assert row(snapshot, "brushing", Measure.COUNT).last_week == 2


def test_a_usual_start_is_of_one_time_of_day_even_when_that_is_skipped():
    viewing = Activity("viewing", ("screen",))
    uses = [use("screen", at(day, 8), 20) for day in range(49)]
    uses += (use("screen", at(day, 20), 120) for day in range(49) if day % 3)
    found = row(home(days(range(49)) + uses, 49, [viewing]), "viewing", Measure.START)
    assert found.weeks[-7:] == pytest.approx([20 * HOUR] * 7)


def test_a_change_and_its_figure_have_the_same_weeks_before():
    uses = days(range(35)) + days(range(35, 49), rises=7.75)
    found = row(home(uses, 49), Measure.RISING)
    assert found.shift.days == 14
    assert found.before == found.shift.before == pytest.approx(7 * HOUR, abs=300)
