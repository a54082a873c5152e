from datetime import date

import pytest

from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.model import HOUR, MINUTE, Episode
from custom_components.habitus.core.routine import train_routine
from tests.core.prediction.household import at, lived, snapshot

TEA = [("tea", 7.5, 10)]


def learned(episodes, day, key="tea", **more):
    return train_routine(snapshot(episodes, at(day, 0), **more)).habits.get(key)


def hours(windows):
    return [round(2 * window.usual / HOUR) / 2 % 24 for window in windows]


def test_usual_times_and_durations_are_found():
    wash = learned(lived(14), 14, "wash")
    assert (hours(wash.weekdays), wash.usual_duration) == ([7, 22], 10 * MINUTE)
    assert wash.weekend == wash.weekdays
    for o in wash.weekdays:
        assert o.opens < o.earliest <= o.usual <= o.latest < o.closes < o.usual + 2 * HOUR
        assert o.reliable


def test_a_window_may_straddle_midnight():
    (window,) = learned(lived(range(1, 15), [("tea", 0, 10)], jitter=30), 15).weekdays
    assert min(window.usual, 24 * HOUR - window.usual) < 20 * MINUTE
    assert window.reliable


def test_a_few_days_establish_nothing():
    assert learned(lived(2, TEA), 2) is None
    tea = learned(lived(4, TEA), 4)
    assert (tea.long_after, tea.overdue_after, tea.weekdays) == (None, None, ())


def test_weekends_are_set_apart_when_they_differ():
    free = [day for day in range(28) if day % 7 >= 5]
    episodes = lived(sorted(set(range(28)) - set(free)), TEA) + lived(free, [("tea", 10, 40)])
    tea = learned(episodes, 28)
    assert (hours(tea.weekdays), hours(tea.weekend)) == ([7.5], [10])
    assert (tea.usual_duration, tea.weekend_duration) == (10 * MINUTE, 40 * MINUTE)
    assert tea.long_after < 30 * MINUTE < 40 * MINUTE < tea.weekend_long_after


def test_what_is_often_skipped_is_expected_but_never_overdue():
    tea = learned(lived([day for day in range(20) if day % 5 != 2], TEA), 20)
    assert [(o.share, o.reliable) for o in tea.weekdays] == [(0.8, False)]
    assert tea.overdue_after > 48 * HOUR


def test_days_away_do_not_spoil_a_habit():
    episodes, away = lived([*range(8), *range(13, 16)], TEA), [(Mode.AWAY, at(8, 0), at(13, 0))]
    assert learned(episodes, 16, modes=away).weekdays[0].reliable
    at_home = episodes + lived(16, [("cook", 18, 30)])
    assert not any(window.reliable for window in learned(at_home, 16).weekdays)


@pytest.mark.parametrize("absent", [range(8, 10), range(8, 15)])
def test_days_on_which_the_whole_home_was_still_teach_nothing(absent):
    tea = learned(lived([day for day in range(19) if day not in absent], TEA), 19)
    assert tea.weekdays[0].reliable
    assert tea.overdue_after < 24 * HOUR


def test_a_home_that_is_still_every_weekend_expects_nothing_then():
    tea = learned(lived([day for day in range(17) if day % 7 < 5], TEA), 17)
    assert not any(window.reliable for window in tea.weekend)
    assert tea.overdue_after > 48 * HOUR


def test_a_changed_time_is_given_up_in_three_days_and_relearned_in_ten():
    episodes = lived(30, TEA) + lived(range(30, 40), [("tea", 11, 10)])
    assert learned(episodes, 33).weekdays == ()
    assert [(hours([o]), o.reliable) for o in learned(episodes, 40).weekdays] == [([11], True)]


def test_one_stuck_episode_does_not_raise_the_limit():
    stuck = Episode("tea", at(5, 12), at(5, 20))
    assert learned([*lived(14, TEA), stuck], 14).long_after == 15 * MINUTE


def test_the_limit_is_on_the_sensor_which_outlasts_the_log():
    home = snapshot(lived(14, TEA), at(14, 0), live=False)
    for episode in lived(14, TEA):
        home.history.live.add("tea", episode.start, episode.end + 20 * MINUTE)
    tea = train_routine(home).habits["tea"]
    assert (tea.usual_duration, tea.long_after > 30 * MINUTE) == (10 * MINUTE, True)


@pytest.mark.parametrize("first", [date(2026, 3, 22), date(2026, 10, 18)], ids=["spring", "autumn"])
def test_a_change_of_the_clocks_does_not_blur_a_habit(first):
    home = snapshot(lived(14, TEA, first=first, jitter=0), at(14, 0, first))
    (window,) = train_routine(home).habits["tea"].weekdays
    assert window.earliest == window.latest == 7.5 * HOUR
