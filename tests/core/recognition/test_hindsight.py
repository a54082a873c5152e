"""The log."""

from dataclasses import replace

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history.corrections import confirmed_period
from custom_components.habitus.core.model import DAY, HOUR, NEVER, Episode, Interval, Span
from tests.core.recognition.homes import (
    Live,
    at,
    daily,
    logged,
    reviews,
    snapshot,
    unexplained,
    use,
)

TEA = Activity("tea", ("kettle",), end_delay=60)
AWAY = Activity("away", ("door",), until_next=True)


def spans(episodes):
    return [(episode.start, episode.end) for episode in episodes]


@pytest.mark.parametrize("reviewed_days", [0, 7])
def test_an_unfinished_episode_has_no_end(reviewed_days):
    uses = [*daily("kettle", 8, 120), Interval("kettle", at(9, 23), NEVER)]
    truth = [Episode("tea", at(day, 8), at(day, 8, 120)) for day in range(7)]
    home = snapshot([TEA], uses, reviews([TEA], truth, reviewed_days))
    assert list(map(unexplained, logged(home, "tea", since=at(9, 0)))) == [
        Episode("tea", at(9, 8), at(9, 8, 120), (("kettle", 1.0),)),
        Episode("tea", at(9, 23), NEVER, (("kettle", 1.0),)),
    ]


@pytest.mark.parametrize("door_open_for", [5, 4900])
def test_live_and_log_agree_on_an_object_that_sustains_a_silence(door_open_for):
    night = Activity("night", ("door",), ("bed",), until_next=True)
    start = at(1, 0)
    uses = [use("bed", start, 9000), use("door", start + 100, door_open_for)]
    uses += [use("kettle", start + 600), use("door", start + 7000), use("kettle", start + 20000)]
    assert spans(logged(snapshot([night], uses), "night")) == [(start + 100, start + 20000)]
    assert Live(night).play(*uses).on("night") == [(start + 160, start + 20000)]


def test_what_lies_after_the_snapshot_is_not_seen():
    home = replace(snapshot([TEA], daily("kettle", 8, 120)), now=at(2, 8, 60))
    finished = [(at(d, 8), at(d, 8, 120)) for d in (0, 1)]
    assert spans(logged(home, "tea")) == [*finished, (at(2, 8), NEVER)]


def test_an_empty_home_has_an_empty_log():
    assert logged(snapshot([TEA, AWAY], []), "tea") == []


def test_an_absence_of_days_is_whole_and_coming_home_is_not_another():
    uses = [use("door", at(1, 8)), use("door", at(9, 8)), use("kettle", at(9, 8, 1500))]
    assert spans(logged(snapshot([AWAY], uses), "away", at(9, 0))) == [(at(1, 8), at(9, 8))]


def test_a_sustaining_object_starts_no_episode():
    uses = [use("mug", at(1, 7)), use("mug", at(1, 8), 900), use("kettle", at(1, 8, 300))]
    home = snapshot([replace(TEA, sustaining=("mug",))], uses)
    assert spans(logged(home, "tea")) == [(at(1, 8, 300), at(1, 8, 900))]


def test_a_meal_is_the_greatest_bout_in_its_hours_and_the_rest_are_snacks():
    dinner = Activity("dinner", ("fridge", "hob"), hours=(17 * HOUR, 23 * HOUR))
    uses = daily("fridge", 19) + daily("hob", 19, 900, after=30) + daily("fridge", 22)
    home = snapshot([dinner, Activity("snack", ("fridge", "tin"))], uses)
    for activity, hour in ("dinner", 19), ("snack", 22):
        assert [e.start for e in logged(home, activity)] == [at(day, hour) for day in range(10)]


def test_a_shared_object_weighs_less_in_the_evidence():
    activities = [Activity("cook", ("fridge", "hob")), Activity("snack", ("fridge", "tin"))]
    uses = daily("fridge", 19) + daily("hob", 19, 900, after=30) + daily("fridge", 11)
    (first, heavy), (second, light) = logged(snapshot(activities, uses), "cook")[0].evidence
    assert (first, second, round(heavy + light, 2)) == ("hob", "fridge", 1)
    assert heavy > 2 * light


def test_an_undefined_object_that_always_follows_marks_the_end():
    home = snapshot([Activity("snack", ("fridge",))], daily("fridge", 11) + daily("door", 11.2))
    assert spans(logged(home, "snack"))[0] == (at(0, 11), at(0, 11.2))


def test_reviewed_days_teach_the_edges():
    truth = [Episode("tea", at(day, 8, -120), at(day, 8, 400)) for day in range(7)]
    days = [confirmed_period("", Span(at(d, 0), at(d, 0) + DAY), ["tea"], truth) for d in range(7)]
    home = snapshot([Activity("tea", ("kettle",))], daily("kettle", 8, 100), days)
    assert spans(logged(home, "tea", at(9, 0))) == [(at(9, 8, -120), at(9, 8, 400))]
