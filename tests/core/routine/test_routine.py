from datetime import date
from zoneinfo import ZoneInfo

import pytest

from custom_components.habitus.core.model import DAY, HOUR, MINUTE, Episode, RoutineState
from custom_components.habitus.core.routine import (
    Routine,
    RoutineModel,
    RoutineProgress,
    train_routine,
)
from tests.core.prediction.household import (
    ACTIVITIES,
    BERLIN,
    MONDAY,
    at,
    defined,
    lived,
    play,
    run_until,
    snapshot,
)

OVERDUE, LONG = RoutineState.OVERDUE, RoutineState.RUNNING_LONG
TEA = [("tea", 7.5, 10)]


class Watched:
    """A routine trained up to a midnight, and the notices that the shell would raise."""

    def __init__(self, episodes, day=14, first=MONDAY):
        self.routine = Routine(RoutineProgress(), ACTIVITIES, BERLIN, RoutineModel())
        self.notices, self.states = [], {}
        self.relearn(episodes, at(day, 0, first))

    def __call__(self, now):
        for key in self.routine.take_changed():
            state = self.routine.statuses[key].state
            if state in (OVERDUE, LONG) and state != self.states.get(key):
                self.notices.append((key, state, now))
            self.states[key] = state

    def relearn(self, episodes, now, zone=BERLIN):
        self.until(now)
        home = snapshot(episodes, now, zone=zone)
        recent = home.history.log.between(now - 8 * DAY, now)
        self.routine.configure(now, ACTIVITIES, zone, train_routine(home), recent)
        self(now)

    def until(self, now):
        run_until(self.routine, now, self)
        return self.notices

    def play(self, episodes):
        play(self.routine, episodes, self)

    def silence(self, now, *keys):
        self.until(now)
        self.routine.silence(now, frozenset(keys))
        self(now)

    @property
    def tea(self):
        return self.routine.statuses["tea"]


@pytest.fixture
def home():
    return Watched(lived(14, TEA, jitter=0))


def test_ordinary_weeks_raise_no_notice():
    episodes = lived(28, jitter=12)
    home = Watched(episodes, day=0)
    for day in range(28):
        today = [e for e in episodes if at(day, 6.75) <= e.start < at(day + 1, 6.75)]
        home.play(today)
        home.relearn(episodes, at(day + 1, 6.75))
    assert home.notices == []
    assert set(home.states.values()) == {RoutineState.ON_TRACK}


def test_nothing_is_said_until_the_habit_is_established():
    home = Watched(lived(4, TEA), day=4)
    home.play([Episode("tea", at(6, 7), at(6, 20))])
    assert (home.notices, home.tea.state, home.tea.expected) == ([], RoutineState.LEARNING, None)


def test_a_missed_window_is_overdue_once_and_until_it_is_done(home):
    assert home.tea.expected == at(14, 7.5)
    assert home.until(at(14, 23)) == [("tea", OVERDUE, at(14, 8.25))]
    assert home.tea.state == OVERDUE
    home.play([Episode("tea", at(14, 23.1), at(14, 23.2))])
    assert (home.tea.state, home.tea.expected) == (RoutineState.ON_TRACK, at(15, 7.5))


def test_each_missed_window_has_its_own_notice():
    home = Watched(lived(14, [("tea", 8, 5), ("tea", 20, 5)], jitter=0))
    times = [time for _, _, time in home.until(at(15, 12))]
    assert times == [at(14, 8.75), at(14, 20.75), at(15, 8.75)]


def test_doing_it_early_keeps_the_window(home):
    home.play([Episode("tea", at(14, 5), at(14, 5.1))])
    assert (home.tea.expected, home.until(at(15, 7))) == (at(15, 7.5), [])


def test_an_activity_with_no_set_time_is_overdue_after_a_day_without_it():
    episodes = [e for day in range(14) for e in lived([day], [("tea", 8 + day * 5 % 11, 10)])]
    home = Watched(episodes)
    assert home.tea.expected is None
    ((_, state, time),) = home.until(at(20, 0))
    assert (state, at(14, 18) < time < at(15, 0)) == (OVERDUE, True)


def test_running_long_is_said_once_and_ends_with_the_episode(home):
    home.play([Episode("tea", at(14, 7.5), at(14, 12))])
    assert home.notices == [("tea", LONG, at(14, 7.5) + 15 * MINUTE)]
    assert (home.tea.state, home.tea.usual_duration) == (RoutineState.ON_TRACK, 10 * MINUTE)


def test_a_long_silence_excuses_the_window_for_the_whole_day(home):
    home.silence(at(14, 6), "tea")
    assert home.tea.expected is None
    home.silence(at(14, 11))
    assert home.until(at(15, 9)) == [("tea", OVERDUE, at(15, 8.25))]


def test_leaving_after_the_usual_time_only_puts_the_notice_off(home):
    home.play(lived([14], TEA, jitter=0))
    home.silence(at(15, 8), "tea")
    home.silence(at(15, 17))
    assert home.until(at(16, 7)) == [("tea", OVERDUE, at(15, 19.5))]


def test_a_silence_that_ends_before_the_window_excuses_nothing(home):
    home.silence(at(14, 1), "tea")
    home.silence(at(14, 6))
    assert home.until(at(14, 12)) == [("tea", OVERDUE, at(14, 8.25))]


def test_a_short_silence_delays_a_notice_and_never_repeats_it(home):
    for start in (8.2, 9):
        home.silence(at(14, start), "tea")
        home.silence(at(14, start + 0.1))
    assert (home.notices, home.tea.state) == ([("tea", OVERDUE, at(14, 8.3))], OVERDUE)


def test_leaving_withdraws_a_notice_and_a_holiday_raises_none(home):
    home.silence(at(14, 9), "tea")
    home.until(at(14, 10))
    assert home.tea.state == RoutineState.ON_TRACK
    home.silence(at(24, 15))
    assert (len(home.until(at(25, 7))), home.tea.expected) == (1, at(25, 7.5))


def test_an_episode_that_spans_an_outage_is_not_running_long(home):
    home.routine.follow(at(14, 7.5), Episode("tea", at(14, 7.5)))
    home.silence(at(14, 7.6), "tea")
    home.silence(at(14, 9))
    assert home.until(at(14, 12)) == []


def test_relearning_neither_moves_an_announced_time_nor_repeats_a_notice(home):
    later = lived(14, [("tea", 7.9, 10)], jitter=0)
    home.relearn(later, at(14, 7.2))
    assert home.tea.expected == at(14, 7.5)
    home.relearn(lived(14, [("tea", 8.5, 10)], jitter=0), at(14, 8.7))
    assert len(home.until(at(15, 0))) == 1


def test_an_episode_added_by_the_user_clears_overdue(home):
    home.relearn(lived(15, TEA, jitter=0), at(14, 10))
    assert (len(home.notices), home.tea.state) == (1, RoutineState.ON_TRACK)


@pytest.mark.parametrize("first", [date(2026, 3, 15), date(2026, 10, 11)], ids=["spring", "autumn"])
@pytest.mark.parametrize("hour", [2.5, 7.5])
def test_on_the_night_the_clocks_change_there_is_one_notice_by_the_wall_clock(first, hour):
    past = lived(14, [("tea", hour, 60)], first=first, jitter=0)
    missed, kept = Watched(past, first=first), Watched(past, first=first)
    assert missed.tea.expected == at(14, hour, first)
    ((_, _, time),) = missed.until(at(15, 0, first))
    assert 45 * MINUTE <= time - at(14, hour, first) <= 105 * MINUTE
    kept.play(lived([14, 15], [("tea", hour, 10)], first=first, jitter=0))
    assert kept.notices == []


@pytest.mark.parametrize("first", [date(2026, 3, 14), date(2026, 10, 10)], ids=["spring", "autumn"])
def test_the_night_the_clocks_change_is_not_a_long_sleep(first):
    home = Watched(lived(13, [("sleep", 23, 480)], first=first, jitter=0), first=first)
    home.play([Episode("sleep", at(14, 23, first), at(15, 7, first))])
    assert home.notices == []


def test_a_new_zone_moves_the_window_to_its_wall_clock(home):
    london = ZoneInfo("Europe/London")
    model = train_routine(snapshot(lived(14, TEA, jitter=0), at(14, 0)))
    home.routine.configure(at(14, 1), ACTIVITIES, london, model, [])
    assert home.tea.expected == at(14, 7.5, zone=london) == at(14, 7.5) + HOUR
    home.relearn(lived(14, TEA, jitter=0), at(14, 2), ZoneInfo("Asia/Tokyo"))
    assert home.tea.expected == at(14, 7.5)


def test_activities_that_appear_and_vanish_are_reported(home):
    home.routine.configure(at(14, 1), defined("tea", "read"), BERLIN, RoutineModel(), [])
    assert set(home.routine.take_changed()) == {"read", *(a.id for a in ACTIVITIES)}
    assert (list(home.routine.statuses), home.routine.take_changed()) == (["tea", "read"], ())
