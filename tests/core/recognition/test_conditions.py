"""Conditions hold live and in the log alike."""

from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.conditions import TIMEOUT, loop_of_conditions
from custom_components.habitus.core.model import HOUR, Episode, Nature, ObjectDefinition
from tests.core.recognition.homes import Live, at, daily, learn, logged, reviews, snapshot, use

T = at(1, 19)
TV = Activity("tv", ("screen",), only_with=("sofa",))
EXACT = Activity("it", ("own",), end_delay=0)
OBJECTS = {"rota": ObjectDefinition(nature=Nature.CIRCUMSTANCE)}


def both(activities, uses, key="it", zone=UTC):
    live = Live(*activities, zone=zone, objects=OBJECTS).play(*uses).on(key)
    log = logged(snapshot(activities, uses, zone=zone, objects=OBJECTS), key)
    return live, [(episode.start, episode.end) for episode in log]


def agreed(activities, uses, zone=UTC):
    live, log = both(activities, uses, zone=zone)
    assert log == [pytest.approx(span, abs=0.01) for span in live]
    return live


def test_it_waits_for_the_sofa_and_ends_when_that_has_been_left_for_good():
    uses = [use("screen", T, 4 * HOUR), use("sofa", T + 600, 1000), use("sofa", T + 1800, 1800)]
    live, log = both([TV], uses, "tv")
    assert live == [(T + 600, T + HOUR + 600)]
    assert log == [(T + 600, T + HOUR)]


def test_it_starts_again_when_the_condition_holds_again():
    uses = [use("own", T, 900), use("sofa", T - 50, 150), use("sofa", T + 500, 900)]
    assert agreed([replace(EXACT, only_with=("sofa",))], uses) == [(T, T + 100), (T + 500, T + 900)]


def test_every_only_while_must_hold_and_no_not_while():
    activity = replace(EXACT, only_with=("a", "b"), not_with=("c", "d"))
    uses = [use("own", T, 900), use("a", T, 900), use("b", T + 100, 900), use("c", T, 200)]
    assert agreed([activity], [*uses, use("d", T + 700, 900)]) == [(T + 200, T + 700)]


def test_a_use_that_is_over_when_the_condition_comes_starts_nothing():
    activity = replace(EXACT, only_with=("sofa",), end_delay=600)
    assert agreed([activity], [use("own", T, 60), use("sofa", T + 100, 900)]) == []


def test_a_schedule_ends_it_at_once():
    uses = [use("own", T, 900), use("rota", T - HOUR, HOUR + 300)]
    assert agreed([Activity("it", ("own",), only_with=("rota",))], uses) == [(T, T + 300)]


@pytest.mark.parametrize("order", [1, -1])
def test_everyone_in_bed_follows_two_other_activities(order):
    ada, ben = (Activity(key, (f"{key} bed",), end_delay=0) for key in ("ada", "ben"))
    everyone = Activity("it", ("ada bed", "ben bed"), only_while=("ada", "ben"))
    uses = [use("ada bed", T, 8 * HOUR), use("ben bed", T + HOUR, 6 * HOUR)]
    assert agreed([everyone, ada, ben][::order], uses) == [(T + HOUR, T + 7 * HOUR)]


@pytest.mark.parametrize("order", [1, -1])
def test_a_condition_sees_what_the_conditions_of_another_have_left(order):
    resting = Activity("resting", ("sofa",), end_delay=0, only_with=("rota",))
    watching = Activity("watching", ("screen",), end_delay=0, only_while=("resting",))
    unrelated = Activity("unrelated", ("desk",), at_least=60)
    activities = [replace(EXACT, only_while=("watching",)), unrelated, watching, resting]
    uses = [use(key, T, 3 * HOUR) for key in ("own", "screen", "sofa", "desk")]
    assert agreed(activities[::order], [*uses, use("rota", T + HOUR, HOUR)]) == [
        (T + HOUR, T + 2 * HOUR)
    ]


def test_at_least_turns_it_on_late_and_logs_it_whole():
    uses = [use("own", T, 100), use("own", T + HOUR, 400)]
    live, log = both([Activity("it", ("own",), at_least=120, end_delay=60)], uses)
    assert (live, log) == ([(T + HOUR + 120, T + HOUR + 460)], [(T + HOUR, T + HOUR + 400)])


def test_at_least_counts_the_pauses_between_uses():
    uses = [use("own", T + after) for after in (0, 100, 200)]
    live, log = both([Activity("it", ("own",), at_least=150, end_delay=120)], uses)
    assert (live, log) == ([(T + 200, T + 325)], [(T, T + 205)])


def test_someone_who_passes_the_sofa_has_not_watched_at_least_a_minute():
    uses = [use("screen", T, 4 * HOUR), use("sofa", T + 600, 30), use("sofa", T + HOUR, 900)]
    live, log = both([replace(TV, at_least=60)], uses, "tv")
    assert [live[0][0], log] == [T + HOUR + 60, [(T + HOUR, T + HOUR + 900)]]


def test_people_who_keep_passing_the_sofa_do_not_add_up_to_at_least():
    passing = [use("sofa", T + 200 * turn, 20) for turn in range(1, 8)]
    assert both([replace(TV, at_least=300)], [use("screen", T, HOUR), *passing], "tv") == ([], [])


@pytest.mark.parametrize(("age", "timeout"), [(60, TIMEOUT), (8 * HOUR, 3 * TIMEOUT)])
def test_a_long_episode_outlasts_a_longer_pause(age, timeout):
    live, _ = both([TV], [use("screen", T, 10 * HOUR), use("sofa", T, age)], "tv")
    assert live == [(T, T + age + timeout)]


def test_it_starts_only_while_its_person_is_at_home_and_outlasts_their_phone():
    uses = [use("own", T, 900), use("ada", T + 100, 200), use("own", T + HOUR, 900)]
    assert agreed([replace(EXACT, person="ada")], uses) == [(T + 100, T + 900)]


@pytest.mark.parametrize("zone", [UTC, ZoneInfo("Pacific/Auckland"), ZoneInfo("America/Denver")])
def test_weekdays_are_those_of_the_home(zone):
    found = agreed([replace(EXACT, weekdays=(0, 2))], daily("own", 3, days=range(7)), zone)
    assert sorted(datetime.fromtimestamp(start, zone).weekday() for start, _ in found) == [0, 2]


def test_hours_that_wrap_belong_to_the_day_on_which_they_begin():
    friday_night = replace(EXACT, hours=(22 * HOUR, 2 * HOUR), weekdays=(4,))
    found = agreed([friday_night], daily("own", 1, days=range(7)) + daily("own", 23, days=range(7)))
    assert [f"{datetime.fromtimestamp(t, UTC):%a %H}" for t, _ in found] == ["Fri 23", "Sat 01"]


def test_an_absence_waits_for_the_phone_to_leave():
    away = Activity("it", ("door",), until_next=True, not_with=("rota",))
    uses = [use("rota", T - HOUR, HOUR + 200), use("door", T), use("kettle", T + HOUR)]
    assert agreed([away], uses) == [(T + 200, T + HOUR)]


def test_an_activity_that_its_conditions_hold_back_silences_no_other():
    snack = Activity("it", ("fridge", "tin"))
    uses = daily("fridge", 8)
    for condition in {"only_with": ("sofa",)}, {"weekdays": (0,)}:
        breakfast = Activity("meal", ("fridge", "hob"), hours=(7 * HOUR, 9 * HOUR), **condition)
        assert both([snack, breakfast], uses) == both([snack], uses)


def test_no_condition_ends_what_was_started_by_hand():
    live = Live(replace(EXACT, only_with=("sofa",))).call("start", T, "it").wait(T + 900)
    assert set(live.recogniser.in_progress) == {"it"}


def test_taking_a_condition_away_starts_what_it_held_back():
    live = Live(TV).see(T, "screen").redefine(T + 100, replace(TV, only_with=()))
    assert live.recogniser.in_progress["tv"].start == T + 100


def test_confirmed_days_do_not_teach_it_to_doubt_a_television_that_is_left_on():
    uses = daily("screen", 12, 10 * HOUR) + daily("sofa", 19, HOUR, range(0, 10, 3))
    truth = [Episode("tv", at(day, 19), at(day, 20)) for day in range(0, 7, 3)]
    model = learn([TV], uses, reviews([TV], truth))
    live = Live(TV, model=model).play(
        use("screen", at(11, 12), 10 * HOUR), use("sofa", at(11, 19), HOUR)
    )
    assert live.on("tv") == [(at(11, 19), at(11, 20, 720))]


@pytest.mark.parametrize(
    ("edges", "is_loop"),
    [
        ("a+b b+a", True),
        ("a+b b-a", True),
        ("a-b b-c c-a", True),
        ("a+a", True),
        ("a-a", True),
        ("a-b b-a", False),
        ("a+b a+c b+c c-d d-c", False),
    ],
)
def test_loops_are_found(edges, is_loop):
    def named(key, sign):
        return tuple(edge[2] for edge in edges.split() if edge[:2] == key + sign)

    home = [Activity(k, ("o",), only_while=named(k, "+"), not_while=named(k, "-")) for k in "abcd"]
    assert bool(loop_of_conditions(home)) == is_loop


@given(
    st.lists(st.tuples(st.sampled_from("abc"), st.integers(1, 20), st.integers(1, 20)), min_size=8),
    st.sampled_from([{"only_with": ("b",)}, {"not_with": ("b",)}, {"person": "b"}, {}]),
    st.sampled_from([{"only_while": ("other",)}, {"not_while": ("other",)}, {}]),
    st.sampled_from([0, 150]),
)
def test_the_sensor_and_the_log_agree(rows, on_object, on_activity, at_least):
    uses, free = [], {"a": T, "b": T + 17, "c": T + 39}
    for key, pause, length in rows:
        uses.append(use(key, free[key] + 60 * pause, 60 * length))
        free[key] = uses[-1].end
    activity = Activity("it", ("a",), end_delay=0, at_least=at_least, **on_object, **on_activity)
    live, log = both([activity, Activity("other", ("c",), end_delay=0)], uses)
    assert log == [pytest.approx((on - at_least, off), abs=0.01) for on, off in live]
