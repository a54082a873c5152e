"""The one estimate of who is at home: doors, beds, phones, lags, radars and pets."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.changes import Cleared, Raised, Started
from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.model import (
    DAY,
    HOUR,
    MINUTE,
    Distrust,
    Interval,
    Life,
    ObjectDefinition,
    Role,
    Usage,
)
from tests.core.care.flat import OBJECTS, Flat, at, days, use

ROOMS = {
    "door": ObjectDefinition(device_class="door", role=Role.EXIT),
    "fridge": ObjectDefinition(device_class="door"),
    "bed": OBJECTS["bed"],
    "radar": ObjectDefinition(device_class="occupancy", area="lounge", context=True),
    "zone": ObjectDefinition(device_class="occupancy", area="lounge", context=True),
    **{
        key: ObjectDefinition(device_class="motion", area=key, context=True)
        for key in ("hall", "bathroom", "kitchen")
    },
}
NO_DOOR = {key: defined for key, defined in ROOMS.items() if key != "door"}
GOING_OUT = Activity("out", ("door",), until_next=True)


def leaving(time):
    return [use("hall", time - 40), use("door", time, 0.1)]


def returning(time):
    return [use("door", time, 0.1), use("hall", time + 3)]


def phone(flat, time, **people):
    flat.run_until(time)
    flat.engine.locate(time, people, chosen=False)
    return flat


def kinds(flat, until, since=0):
    flat.run_until(until)
    return [kind for _, kind in flat.notices(since)]


def test_a_door_is_no_going_out_while_the_bed_stays_in_use():
    flat = Flat(GOING_OUT, objects=ROOMS)
    flat.engine.observe(at(0, 5), "bed", Usage.IN_USE)
    assert kinds(flat.live(leaving(at(0, 6))), at(0, 20)) == ["inactivity"]
    flat.engine.observe(at(0, 20), "bed", Usage.IDLE)
    flat.run_until(at(1, 1))
    assert (flat.told(Started), flat.log) == ([], [])


def test_a_radar_that_holds_on_for_a_while_does_not_keep_them_in():
    flat = Flat(GOING_OUT, objects=ROOMS).live([use("radar", at(0, 8), 63), *leaving(at(0, 9))])
    assert (flat.engine.life, list(flat.engine.in_progress)) == (Life.OUT, ["out"])


@pytest.mark.parametrize(
    "uses",
    [
        [*leaving(at(0, 9)), use("door", at(0, 10), 0.1)],
        [*leaving(at(0, 9)), use("kitchen", at(0, 10))],
        [*leaving(at(0, 9)), use("kitchen", at(0, 9, 0.9))],
        [*leaving(at(0, 9)), use("kitchen", at(0, 9, 0.3))],
        [use("radar", at(0, 8), 14 * 60), *leaving(at(0, 9))],
    ],
)
def test_going_out_is_on_under_the_notice_of_an_outing_and_under_no_other(uses):
    flat = Flat(GOING_OUT, objects=ROOMS).live(uses)
    flat.run_until(at(0, 23))
    ((time, kind),) = flat.notices()
    is_on = any(
        span.start <= time < span.end for span in flat.engine.history.live.between(time, time)
    )
    assert is_on == (kind == "not_back")


@pytest.mark.parametrize("gone_for", [4, 180])
def test_a_fall_on_coming_in_is_a_fall_at_home(gone_for):
    flat = Flat(objects=ROOMS).live([*leaving(at(0, 9)), *returning(at(0, 9, gone_for))])
    assert kinds(flat, at(1, 1)) == ["inactivity"]


def test_each_sensor_is_allowed_its_own_lag():
    def day(number):
        late = use("kitchen", at(number, 9) + 100)
        return [*leaving(at(number, 9)), late, *returning(at(number, 11))]

    flat = Flat(objects=ROOMS).live(day(0), at(0, 10))
    assert flat.engine.life is Life.ACTIVE
    flat.live([*returning(at(0, 11)), *day(1), *day(2)], at(2, 10))
    assert flat.engine.life is Life.OUT
    assert flat.live([use("bathroom", at(2, 9, 3))]).engine.life is Life.ACTIVE


def test_a_long_hold_is_learned_and_is_no_return():
    def left_after(sittings):
        uses = [use("radar", at(0, 2 * n), (30, 50, 30, 75)[n % 4]) for n in range(sittings)]
        flat = Flat(objects=ROOMS).live([*uses, use("radar", at(2, 8), 89), *leaving(at(2, 9))])
        return flat.engine.life

    assert (left_after(0), left_after(20)) == (Life.ACTIVE, Life.OUT)


@pytest.mark.parametrize(("on", "off"), [(0.05, 20), (15, 5), (40, 0.3), (1, 100)])
@pytest.mark.parametrize("again", ["radar", "zone"])
def test_a_radar_that_finds_someone_lying_still_again_is_no_sign(on, off, again):
    blips = range(round(20 * 60 / (on + off)))
    uses = [use(again, at(0, 9, 15 + n * (on + off)), on) for n in blips]
    flat = Flat(objects=ROOMS).live([use("hall", at(0, 8, 59)), use("radar", at(0, 9), 10), *uses])
    ((time, kind),) = flat.notices()
    assert (kind, flat.engine.life, time < at(0, 17)) == ("inactivity", Life.STILL, True)


def test_walking_between_two_rooms_with_radars_is_a_sign_each_time():
    objects = ROOMS | {"zone": ObjectDefinition(device_class="occupancy", area="study")}
    uses = [use(("radar", "zone")[n % 2], at(0, 8, 40 * n), 40.5) for n in range(20)]
    flat = Flat(objects=objects).live(uses)
    assert (flat.notices(), flat.engine.last_sign.time) == ([], uses[-1].start)


def test_an_occupancy_sensor_that_behaves_like_a_motion_sensor_is_believed_as_one():
    uses = [use(("hall", "radar")[n % 2], at(0, 8, 20 * n), 1.5) for n in range(40)]
    flat = Flat(objects=ROOMS).live([*uses, *(use("radar", at(1, 7, 30 * n)) for n in range(24))])
    assert (flat.notices(at(1, 7)), flat.engine.last_sign.time) == ([], at(1, 18, 30))


def test_a_mat_that_flickers_in_the_night_is_still_a_sleep():
    uses = [use("bed", at(0, 22, 50 * n), 49.5) for n in range(11)]
    assert Flat(objects=ROOMS).live([use("hall", at(0, 21, 58)), *uses]).notices(at(0, 22)) == []


@pytest.mark.parametrize(
    ("objects", "by_door", "away"),
    [(ROOMS, False, False), (ROOMS, True, True), (NO_DOOR, False, True)],
)
def test_a_phone_is_no_going_out_unless_a_door_agrees_or_there_is_none(objects, by_door, away):
    flat = phone(Flat(objects=objects), at(0, 1), mum=True).live([use("bed", at(0, 1), 7 * 60)])
    flat.live(leaving(at(0, 9))[: 1 + by_door])
    phone(flat, at(0, 9, 5), mum=False)
    assert (Mode.AWAY in flat.engine.modes) == away
    assert kinds(flat, at(0, 22)) == ["not_back" if away else "inactivity"]


@pytest.mark.parametrize("objects", [ROOMS, NO_DOOR])
def test_a_phone_that_comes_and_goes_neither_silences_a_notice_nor_ends_it(objects):
    flat = phone(Flat(objects=objects), at(0, 1), mum=True)
    flat.live([use("bed", at(0, 1), 7 * 60), use("bathroom", at(0, 9))])
    for hour in range(10, 30):
        phone(phone(flat, at(0, hour), mum=False), at(0, hour, 20), mum=True)
    assert flat.notices()[0][0] < at(0, 14)
    assert [told for told in flat.told(Cleared) if told.sign] == []


def test_a_relatives_phone_tells_nothing_of_the_resident():
    flat = phone(Flat(objects=NO_DOOR), at(0, 1), daughter=False)
    phone(flat, at(0, 8), daughter=True).live([use("bathroom", at(0, 9))])
    phone(flat, at(0, 9, 5), daughter=False)
    assert kinds(flat, at(0, 22), at(0, 9)) == ["inactivity"]


def out_each_day(stirring, *, tracked):
    flat = Flat(objects=ROOMS)
    for day in range(5):
        people = {"mum": True} if tracked else {}
        phone(flat, at(day, 7), **people).live([use("fridge", at(day, 8)), *leaving(at(day, 9))])
        phone(flat, at(day, 9, 5), **dict.fromkeys(people, False))
        flat.live([use(key, at(day, 11)) for key in stirring])
        life = flat.engine.life
        phone(flat, at(day, 13), **people).live(
            [*returning(at(day, 13)), use("fridge", at(day, 19))]
        )
    return flat.engine.distrusted, life


def test_a_sensor_that_a_pet_sets_off_while_the_phones_are_away_is_distrusted():
    assert out_each_day(["kitchen"], tracked=True) == ({"kitchen": Distrust.PET}, Life.OUT)


def test_with_no_phone_to_tell_it_still_counts_but_ends_no_outing():
    assert out_each_day(["kitchen"], tracked=False) == ({}, Life.OUT)


@pytest.mark.parametrize(
    "stirring", [["kitchen", "fridge"], ["kitchen", "hall", "bathroom", "radar"]]
)
def test_someone_who_has_no_phone_is_not_taken_for_a_pet(stirring):
    assert out_each_day(stirring, tracked=True) == ({}, Life.ACTIVE)


def test_a_door_that_only_looks_like_an_exit_hides_no_fall():
    objects = OBJECTS | {"door": ObjectDefinition()}
    showering = Activity("showering", ("bathroom",), until_next=True)
    assert Flat(showering, objects=objects).live(days(range(6))).engine.witnesses.exits == set()


def test_of_two_doors_in_definitions_the_one_that_is_left_by_becomes_an_exit():
    doors = [Activity(key, (key,), until_next=True) for key in ("door", "bathroom")]
    flat = Flat(*doors, objects=OBJECTS | {"door": ObjectDefinition()})
    assert flat.engine.witnesses.exits == set()
    each_day = (9, "bathroom"), (10, "door"), (12, "door")
    flat.live([use(key, at(day, hour)) for day in range(3) for hour, key in each_day])
    assert flat.engine.witnesses.exits == {"door"}


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(sorted(ROOMS)),
            st.sampled_from([5, 2 * MINUTE, 20 * MINUTE, 5 * HOUR]),
            st.sampled_from([0, 20, 90 * MINUTE]),
        ),
        max_size=12,
    )
)
def test_a_restart_changes_no_notice_and_one_always_comes(steps):
    steady, restarted = Flat(GOING_OUT, objects=ROOMS), Flat(GOING_OUT, objects=ROOMS)
    told, now = [], at(0, 6)
    for key, pause, length in steps:
        interval = Interval(key, now + pause, now := now + pause + length)
        steady.live([interval])
        told += restarted.live([interval]).told(Raised | Cleared)
        restarted = restarted.restarted()
    assert told == steady.told(Raised | Cleared)
    steady.run_until(now + DAY / 2)
    assert steady.engine.life in (Life.STILL, Life.NOT_BACK, Life.OUT_ALL_NIGHT)


def test_a_silence_behind_an_inner_door_does_not_last_through_days_away():
    showering = Activity("showering", ("bathroom",), until_next=True)
    flat = Flat(GOING_OUT, showering, objects=OBJECTS)
    for day in 0, 1, 2, 3, 4, 5, 9:
        # Nothing but the front door is used between the morning's shower and the evening's.
        back = day + 3 * (day == 5)
        doors = use("door", at(day, 8, 30)), use("door", at(back, 18))
        evening = [
            use(key, at(back, 19, 9 * n)) for n, key in enumerate(("bathroom", "hall", "chair"))
        ]
        flat.live([use("bathroom", at(day, 8)), *doors, *evening])
    spans = flat.engine.history.live.between(at(0, 0), at(10, 0), "showering")
    assert max(span.end - span.start for span in spans) < HOUR
    assert max(episode.duration for episode in flat.log if episode.activity == "showering") < DAY
