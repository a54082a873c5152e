from datetime import date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from simulation.care.entities import BED, MOTION, PILL_BOX
from simulation.care.life import NAME, Mishaps, live
from simulation.care.sensors import DEVICES, ROOM_OF, report
from simulation.diaries import DAY, HOUR
from simulation.household import Stretch

ZONE = ZoneInfo("Europe/Berlin")
FIRST, DAYS = date(2026, 10, 12), 28


@pytest.fixture(scope="module")
def life():
    return live(FIRST, DAYS, ZONE, seed=1)


def local(moment):
    return datetime.fromtimestamp(moment, ZONE)


def onsets(states, *entities):
    return sorted(t for entity in entities for t, state in states[entity.id] if state == "on")


def test_a_seed_gives_one_home(life):
    assert live(FIRST, DAYS, ZONE, seed=1) == life
    assert live(FIRST, DAYS, ZONE, seed=2) != life
    assert report(life, 1) == report(life, 1)


def test_she_does_one_thing_at_a_time_in_a_known_room_even_as_the_clocks_change(life):
    diary = life.diaries[NAME]
    assert (diary[0].start, diary[-1].end) == (life.start, life.start + DAYS * DAY + HOUR)
    assert all(a.start < a.end == b.start for a, b in pairwise(diary))
    assert {stay.key for stay in diary} == {*ROOM_OF, "away"}


def test_her_days_are_alike_but_not_the_same(life):
    lunches = [local(stay.start) for stay in life.doing("eating_lunch")]
    assert [lunch.date() for lunch in lunches] == [FIRST + timedelta(n) for n in range(DAYS)]
    assert {lunch.hour for lunch in lunches} == {12, 13}
    trips = [local(stay.start).date() for stay in life.doing("on_a_night_trip")]
    assert {trips.count(lunch.date()) for lunch in lunches} == {0, 1, 2}


def test_each_entity_reports_changes_in_order_and_nothing_moves_while_she_is_out(life):
    states = report(life, 1)
    assert list(states) == [entity.id for entity in DEVICES]
    for series in states.values():
        assert len(series) > 10
        assert all(a[0] <= b[0] and a[1] != b[1] for a, b in pairwise(series))
    moves, outings = onsets(states, *MOTION.values()), life.doing("away")
    assert len(outings) > 10
    assert not [t for t in moves for _, start, end in outings if start + 1 < t < end - 1]


def test_mishaps_show_in_the_sensors_and_leave_the_days_before_alone(life):
    day, midnight = FIRST + timedelta(3), life.start + 3 * DAY
    troubled = live(FIRST, DAYS, ZONE, 1, Mishaps(late_morning=day, fall=day))
    before = [stay for stay in life.diaries[NAME] if stay.end < midnight]
    assert troubled.diaries[NAME][: len(before)] == before

    states = report(troubled, 1)
    assert [state for t, state in states[BED.id] if t < midnight + 9.5 * HOUR][-1] == "on"
    (fall,) = troubled.doing("on_the_floor")
    assert local(fall.start).date() == day
    assert not [t for t in onsets(states, *DEVICES) if fall.start < t < fall.end - 1]


def test_an_outage_hides_one_sensor_for_its_time(life):
    outage = Stretch(PILL_BOX.id, life.start + DAY, life.start + 2 * DAY)
    states = report(life, 1, [outage])
    during = [change for change in states[PILL_BOX.id] if outage.start <= change[0] <= outage.end]
    assert during == [(outage.start, "unavailable"), (outage.end, "off")]
    assert states[BED.id] == report(life, 1)[BED.id]
