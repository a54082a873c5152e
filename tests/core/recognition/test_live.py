"""What the activity sensors do before anything is learned."""

import json
import re
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.habitus.core import plain
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.model import DAY, HOUR, NEVER, Episode, Usage
from custom_components.habitus.core.recognition import RecognitionModel, kind_of
from custom_components.habitus.core.recognition.model import Classifier
from tests.core.recognition.homes import Live, at, unexplained, use

T = at(0, 8)
TEA = Activity("tea", ("kettle",))
AWAY = Activity("away", ("door",), until_next=True)
SNACK = Activity("snack", ("fridge",))
DRINK = Activity("drink", ("fridge", "glass"))
BREAKFAST = Activity("breakfast", ("fridge", "toaster"), hours=(6 * HOUR, 10 * HOUR))


def model_of(activity, **learned):
    return RecognitionModel(profiles={activity.id: replace(kind_of(activity).assumed(), **learned)})


def test_starts_at_once_and_ends_a_minute_after_the_last_use():
    live = Live(TEA).play(use("kettle", T, 120), use("kettle", T + 150, 50))
    assert live.on("tea") == [(T, T + 260)]
    assert unexplained(live.changes[-1][1]) == Episode("tea", T, T + 200, (("kettle", 1.0),))


@pytest.mark.parametrize("delay", [0, 3, 900])
@pytest.mark.parametrize("seconds", [0, 30])
def test_a_fixed_end_delay_is_obeyed(delay, seconds):
    live = Live(replace(TEA, end_delay=delay)).play(use("kettle", T, seconds), use("tap", T + 31))
    assert live.on("tea") == [(T, T + seconds + delay)]


def test_lasts_until_the_last_object_is_put_down():
    live = Live(Activity("read", ("book", "lamp"))).play(use("book", T, 9 * HOUR), use("lamp", T))
    assert live.on("read") == [(T, T + 9 * HOUR + 60)]


def test_a_sustaining_object_holds_but_never_starts():
    live = Live(replace(TEA, sustaining=("mug",)))
    live.play(use("mug", T, 100), use("kettle", T + 500), use("mug", T + 520, 600))
    assert live.on("tea") == [(T + 500, T + 1180)]


def test_activities_overlap():
    live = Live(TEA, SNACK).play(use("kettle", T, 200), use("fridge", T + 50))
    assert (live.on("tea"), live.on("snack")) == ([(T, T + 260)], [(T + 50, T + 115)])


@pytest.mark.parametrize(("hour", "expected"), [(8, "breakfast"), (15, "drink")])
def test_hours_decide_a_shared_object(hour, expected):
    live = Live(DRINK, BREAKFAST).play(use("fridge", at(0, hour)))
    assert list(live.recogniser.in_progress) == [expected]


def test_an_object_of_its_own_lets_an_activity_keep_a_shared_one():
    live = Live(DRINK, Activity("cook", ("hob", "fridge")))
    live.play(use("hob", T, 600), use("fridge", T + 100))
    assert (live.on("cook"), live.on("drink")) == ([(T, T + 660)], [])


def test_a_meal_that_runs_over_does_not_become_the_next_one():
    lunch = replace(BREAKFAST, id="lunch", hours=(10 * HOUR, 14 * HOUR))
    live = Live(BREAKFAST, lunch).play(use("toaster", at(0, 10, -60), 300))
    assert (len(live.on("breakfast")), live.on("lunch")) == (1, [])


@pytest.mark.parametrize("day", [(2027, 3, 28), (2027, 10, 31)])
def test_starts_when_its_hours_begin_on_the_nights_when_clocks_change(day):
    zone = ZoneInfo("Europe/Berlin")
    midnight, five = (datetime(*day, hour, tzinfo=zone).timestamp() for hour in (0, 5))
    live = Live(Activity("lie in", ("bed",), hours=(5 * HOUR, 11 * HOUR)), zone=zone)
    assert live.play(use("bed", midnight, 9 * HOUR)).on("lie in") == [
        (five, midnight + 9 * HOUR + 60)
    ]


def test_hours_wrap_past_midnight():
    live = Live(replace(TEA, hours=(22 * HOUR, 2 * HOUR)))
    live.play(*(use("kettle", at(0, hour)) for hour in (1, 12, 23)))
    assert [start for start, _ in live.on("tea")] == [at(0, 1), at(0, 23)]


@pytest.mark.parametrize("back", ["door", "kettle"])
def test_away_begins_with_silence_and_ends_with_any_use(back):
    live = Live(AWAY).play(use("door", T), use(back, T + HOUR), use("kettle", T + HOUR + 300))
    assert live.on("away") == [(T + 60, T + HOUR)]
    assert unexplained(live.changes[-1][1]) == Episode("away", T, T + HOUR, (("door", 1.0),))


def test_answering_the_door_is_not_leaving():
    assert Live(AWAY).play(use("door", T), use("kettle", T + 30)).on("away") == []


def test_a_return_that_stays_silent_was_a_departure_after_all():
    live = Live(AWAY).play(use("door", T), use("door", T + 600), use("kettle", T + 5 * HOUR))
    assert live.on("away") == [(T + 60, T + 600), (T + 2400, T + 5 * HOUR)]


def test_shutting_a_door_that_stood_open_all_day_begins_the_night():
    sleep = Activity("sleep", ("door",), hours=(22 * HOUR, 7 * HOUR), until_next=True)
    live = Live(sleep).play(use("door", at(0, 9), 14 * HOUR), use("door", at(1, 8)))
    assert live.on("sleep") == [(at(0, 23, 60), at(1, 8))]


def test_no_silence_lasts_for_ever():
    assert Live(AWAY).play(use("door", T)).on("away") == [(T + 60, T + 30 * DAY)]


def test_a_lost_use_ends_as_of_when_it_was_last_known():
    live = Live(TEA).see(T, "kettle").call("lose", T + HOUR, "kettle", T + 100)
    assert live.on("tea") == [(T, T + HOUR)]
    assert live.changes[-1][1].end == T + 100


def test_a_use_that_was_lost_a_moment_ago_keeps_its_end_delay():
    live = Live(TEA).see(T, "kettle").call("lose", T + 110, "kettle", T + 100)
    assert live.on("tea") == [(T, T + 160)]


def test_losing_an_open_door_is_not_shutting_it():
    live = Live(AWAY).see(T, "door").play(use("kettle", T + 20))
    assert live.call("lose", T + HOUR, "door", T + 100).on("away") == []


def test_resting_says_when_an_episode_in_its_end_delay_will_have_ended():
    live = Live(TEA, AWAY).see(T, "kettle")
    assert live.recogniser.resting("tea") is None
    assert live.see(T + 100, "kettle", Usage.IDLE).recogniser.resting("tea") == (T + 100, T + 160)
    assert live.play(use("door", T + 200)).wait(T + HOUR).recogniser.resting("away") is None


def test_a_cut_keeps_what_is_under_way_and_no_earlier_time():
    live = Live(TEA, SNACK, AWAY).play(use("fridge", T - HOUR)).see(T, "kettle")
    live.play(use("door", T + 10)).wait(T + 900)
    told = list(live.changes)
    live.call("cut", T + 900, T + 800)
    assert live.changes == told
    assert {key: e.start for key, e in live.recogniser.in_progress.items()} == {
        "tea": T + 800,
        "away": T + 800,
    }
    numbers = map(float, re.findall(r"\d{9,}", json.dumps(plain.dump(live.state))))
    assert min(numbers) == T + 800


def test_a_cut_does_not_reopen_a_decision():
    only_at_first = Classifier({"bias": 1.0, "lasted 60": -5.0})
    doubtful = Live(TEA, model=model_of(TEA, online=Classifier({"bias": -1.0})))
    doubtful.see(T, "kettle").wait(T + 3 * HOUR)
    doubtful.call(
        "configure", T + 3 * HOUR, [TEA], doubtful.zone, model_of(TEA, online=only_at_first)
    )
    assert doubtful.call("cut", T + 3 * HOUR, T + 3 * HOUR).changes == []


def test_a_training_ends_nothing_on_the_spot():
    live = Live(TEA).see(T, "kettle")
    rules = replace(kind_of(TEA).assumed().rules, limits={"kettle": 100.0})
    live.call("configure", T + 900, [TEA], live.zone, model_of(TEA, rules=rules))
    assert live.on("tea")[0][1] > T + 900


def test_an_object_found_in_use_ends_no_absence():
    live = Live(AWAY, TEA).play(use("door", T)).call("find_in_use", T + HOUR, "kettle")
    assert live.recogniser.in_progress.keys() == {"away", "tea"}


def test_after_the_clock_is_set_back_a_cut_lets_an_episode_end_as_usual():
    live = Live(TEA).play(use("kettle", T + 400 * DAY, 100))
    assert live.recogniser.cut(T, T) == ()
    assert live.on("tea")[0][1] == T + 60


def test_a_machine_ends_no_absence():
    live = Live(AWAY, machines=frozenset({"robot"}))
    live.play(use("door", T), use("robot", T + HOUR, 900), use("kettle", T + 3 * HOUR))
    assert live.on("away") == [(T + 60, T + 3 * HOUR)]


def test_ended_by_hand_it_stays_off_until_a_fresh_use():
    live = Live(TEA).see(T, "kettle").call("end", T + 10, "tea")
    live.see(T + 20, "kettle", Usage.IDLE).see(T + 22, "kettle")
    live.see(T + 99, "kettle", Usage.IDLE)
    assert live.play(use("kettle", T + 200)).on("tea") == [(T, T + 10), (T + 200, T + 265)]


def test_started_by_hand_it_lasts_half_an_hour():
    assert Live(TEA).call("start", T, "tea").play(use("tap", T + 9)).on("tea") == [(T, T + 1800)]


def test_started_by_hand_its_objects_take_over():
    live = Live(TEA).call("start", T, "tea").play(use("kettle", T + 60, 3000))
    assert live.on("tea") == [(T, T + 3120)]


def test_away_by_hand_survives_going_out_of_the_door():
    live = Live(AWAY).call("start", T, "away")
    live.play(use("lamp", T + 20), use("door", T + 300), use("lamp", T + HOUR))
    assert live.on("away") == [(T, T + HOUR)]


@pytest.mark.parametrize("left", [(), (replace(TEA, objects=("pot",)),)])
def test_an_episode_ends_with_its_definition_or_its_object(left):
    live = Live(TEA).see(T, "kettle").redefine(T + 10, *left)
    assert live.recogniser.next_deadline == NEVER
    assert live.on("tea") == [(T, T + 10)]


def test_an_episode_survives_an_edit_and_follows_it():
    live = Live(TEA).play(use("kettle", T)).redefine(T + 10, replace(TEA, end_delay=600))
    assert live.on("tea") == [(T, T + 605)]


def test_a_new_activity_starts_if_its_object_is_in_use():
    live = Live().see(T, "kettle").redefine(T + 10, TEA).see(T + 20, "kettle", Usage.IDLE)
    assert live.on("tea") == [(T + 10, T + 80)]
