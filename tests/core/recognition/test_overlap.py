"""Defining one activity does not silence another, unless the user says so."""

from dataclasses import replace
from itertools import permutations

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history.corrections import replacement
from custom_components.habitus.core.model import HOUR, CorrectionKind, Episode
from tests.core.recognition.homes import Live, at, daily, learn, logged, reviews, snapshot, use

T = at(0, 19)
EVENING = (17 * HOUR, 22 * HOUR)
DINNER = Activity("dinner", ("hob", "fridge"), hours=EVENING)
SNACK = Activity("snack", ("fridge",))
POLITE_SNACK = replace(SNACK, not_while=("dinner",))
TV = Activity("tv", ("tv",))
KITCHEN = daily("hob", 19, 900) + daily("fridge", 19, after=100) + daily("fridge", 11)
KITCHEN += daily("fridge", 21, 40) + daily("fridge", 16.99, 200) + daily("hob", 21, 60, after=-20)


def outcome(activities, uses, key, corrections=()):
    """Return an activity's starts on the first day, after training, and in the log."""
    model = learn(activities, uses, corrections)
    live = [Live(*activities, model=m).play(*uses).on(key) for m in (None, model)]
    log = [(e.start, e.end) for e in logged(snapshot(activities, uses, corrections), key)]
    return [[start for start, _ in spans] for spans in (*live, log)]


@pytest.mark.parametrize("hours", [None, EVENING])
@pytest.mark.parametrize(
    "other",
    [
        DINNER,
        replace(DINNER, hours=None),
        replace(DINNER, objects=("fridge",)),
        replace(DINNER, objects=("fridge",), hours=None),
        replace(DINNER, objects=("fridge",), hours=(16 * HOUR, 20 * HOUR)),
        replace(DINNER, objects=("hob",), hours=None),
    ],
)
def test_an_activity_within_another_keeps_every_episode(hours, other):
    snack = replace(SNACK, hours=hours)
    alone = outcome([snack], KITCHEN, "snack")
    assert all(len(starts) >= 20 for starts in alone)
    assert outcome([snack, other], KITCHEN, "snack") == alone


def test_a_brief_use_that_every_visit_has_keeps_its_own_episodes():
    hands, toilet = Activity("hands", ("tap",)), Activity("toilet", ("presence",))
    uses = daily("presence", 8, 300) + daily("tap", 8, after=200)
    assert outcome([hands, toilet], uses, "hands") == [[at(d, 8, 200) for d in range(10)]] * 3


def test_corrections_teach_an_activity_to_give_way():
    uses = daily("hob", 19, 900) + daily("fridge", 19, after=100) + daily("fridge", 11)
    false = [Episode("snack", at(day, 19, 100), at(day, 19, 165)) for day in range(3)]
    deletions = [replacement(str(e.start), CorrectionKind.DELETE, e, None) for e in false]
    _, *taught = outcome([SNACK, DINNER], uses, "snack", deletions)
    assert taught == [[at(day, 11) for day in range(10)]] * 2


def test_a_few_deletions_among_many_episodes_silence_nothing():
    activities = [Activity("bathroom", ("bath",)), Activity("motion", ("hall", "bath"))]
    uses = [
        u for hour in range(3, 23, 2) for u in daily("hall", hour) + daily("bath", hour, after=20)
    ]
    false = [Episode("bathroom", at(day, 3, 20), at(day, 3, 85)) for day in range(3)]
    deletions = [replacement(str(e.start), CorrectionKind.DELETE, e, None) for e in false]
    assert all(len(starts) >= 80 for starts in outcome(activities, uses, "bathroom", deletions))


def test_confirming_both_teaches_neither_to_give_way():
    uses = daily("hob", 19, 900) + daily("fridge", 19, after=100)
    truth = [Episode("snack", at(day, 19, 100), at(day, 19, 165)) for day in range(7)]
    found = outcome([SNACK, DINNER], uses, "snack", reviews([SNACK], truth))
    assert found == [[at(day, 19, 100) for day in range(10)]] * 3


@pytest.mark.parametrize("activities", list(permutations([POLITE_SNACK, DINNER])))
@pytest.mark.parametrize("fridge_after", [0, 100])
def test_not_while_holds_whichever_use_comes_first(activities, fridge_after):
    uses = daily("fridge", 19, after=fridge_after) + daily("hob", 19, 900, after=3)
    found = outcome(activities, uses + daily("fridge", 11), "snack")
    assert found == [[at(day, 11) for day in range(10)]] * 3


def test_not_while_holds_when_corrections_have_moved_the_edges():
    uses = daily("fridge", 19) + daily("hob", 19, 900, after=3) + daily("fridge", 11)
    truth = [Episode("snack", at(d, h, -120), at(d, h, 60)) for d in range(7) for h in (11, 19)]
    home = snapshot([POLITE_SNACK, DINNER], uses, reviews([SNACK], truth))
    assert [e.start for e in logged(home, "snack", at(9, 0))] == [at(9, 11, -120)]


def both(activities, uses, key, corrections=()):
    """Return when the sensor was on, and the log."""
    log = logged(snapshot(activities, uses, corrections), key)
    return Live(*activities).play(*uses).on(key), [(e.start, e.end) for e in log]


def test_it_starts_when_the_other_ends_only_if_its_object_is_still_in_use():
    activities = [replace(SNACK, not_while=("tv",), end_delay=600), TV]
    live, log = both(activities, [use("tv", T, 900), use("fridge", T + 100, 2000)], "snack")
    assert live == [(T + 960, T + 2700)]
    assert log == [(pytest.approx(T + 960, abs=0.01), T + 2100)]
    assert both(activities, [use("tv", T, 900), use("fridge", T + 800)], "snack") == ([], [])


@pytest.mark.parametrize("after", [0, 200])
def test_a_fixed_end_delay_excludes_too(after):
    activities = [replace(SNACK, not_while=("tv",)), replace(TV, end_delay=300)]
    uses = [use("tv", T, 0), use("fridge", T + after + 0.001)]
    assert both(activities, uses, "snack") == ([], [])


def test_it_ends_when_the_other_starts_later():
    activities = [replace(SNACK, not_while=("tv",), end_delay=0), TV]
    uses = [use("fridge", T, 300), use("tv", T + 100, 900)]
    assert both(activities, uses, "snack") == ([(T, T + 100)], [(T, T + 100)])


def test_the_use_that_ends_an_absence_may_start_what_the_absence_excluded():
    activities = [replace(SNACK, not_while=("away",)), Activity("away", ("door",), until_next=True)]
    live, log = both(activities, [use("door", T - HOUR), use("fridge", T)], "snack")
    assert [live[0][0], log[0][0]] == [T, T]


def test_an_absence_starts_when_what_excluded_it_ends_and_keeps_its_evidence():
    away = Activity("away", ("door",), until_next=True, not_while=("tv",))
    uses = [use("tv", T, 900), use("door", T + 100), use("kettle", T + HOUR)]
    (episode,) = logged(snapshot([away, TV], uses), "away")
    assert (round(episode.start), episode.evidence) == (T + 960, (("door", 1.0),))
    assert Live(away, TV).play(*uses).on("away") == [(T + 960, T + HOUR)]


def test_itself_and_unknown_activities_exclude_nothing():
    odd, uses = replace(SNACK, not_while=("snack", "deleted")), daily("fridge", 11)
    assert both([odd], uses, "snack") == both([SNACK], uses, "snack")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("first", "winner"), [("shared", "a"), ("a", "a"), ("b", "b")])
def test_of_two_that_exclude_each_other_the_first_wins_and_then_the_lower_id(order, first, winner):
    pair = [Activity(key, (key, "shared"), not_while=(other,)) for key, other in ("ab", "ba")]
    uses = [use(first, T), *(use(key, T + 20, 100) for key in "ab")]
    for key in "ab":
        assert [len(found) for found in both(pair[::order], uses, key)] == [key == winner] * 2


def test_starting_by_hand_overrides_not_while():
    live = Live(POLITE_SNACK, DINNER).see(T, "hob").call("start", T + 10, "snack")
    assert set(live.recogniser.in_progress) == {"dinner", "snack"}


def test_an_episode_that_the_user_added_excludes_in_the_log():
    added = replacement("", CorrectionKind.ADD, None, Episode("tv", T, T + 900))
    activities = [replace(SNACK, not_while=("tv",)), TV]
    assert both(activities, [use("fridge", T + 100)], "snack", [added])[1] == []
