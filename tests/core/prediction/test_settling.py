from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history.corrections import confirmed_period
from custom_components.habitus.core.model import HOUR, MINUTE, Episode, Interval, Span
from custom_components.habitus.core.prediction.cases import gather
from custom_components.habitus.core.prediction.context import visits_of
from custom_components.habitus.core.prediction.settling import settledness, successions
from tests.core.prediction.household import ACTIVITIES, at, defined, lived, snapshot

WITH_SOFA = (*ACTIVITIES, *defined("sofa"))


def past_the_sofa(days):
    """Return a routine in which the way to everything leads past the sofa's sensor."""
    return [
        episode
        for real in lived(days)
        for episode in (Episode("sofa", real.start - 20, real.start - 10), real)
    ]


def learned_from(home):
    experience, totals = gather(home), Counter()
    for number, weight in zip(experience.cases.activity, experience.cases.weight, strict=True):
        totals[experience.activities[number].id] += weight
    return totals


def test_a_clean_routine_is_taken_at_its_word():
    assert settledness(visits_of(lived(5)), ACTIVITIES) == pytest.approx(1)


def test_what_is_only_passed_on_the_way_teaches_less_than_where_one_stays():
    totals = learned_from(snapshot(past_the_sofa(7), at(7, 0), WITH_SOFA))
    assert totals["sofa"] < 0.6 * (totals.total() - totals["sofa"])


def test_a_confirmed_visit_is_settled_however_brief():
    home = snapshot(episodes := past_the_sofa(7), at(7, 0), WITH_SOFA)
    keys = [activity.id for activity in WITH_SOFA]
    home.history.log.corrections = (confirmed_period("", Span(at(0, 0), at(7, 0)), keys, episodes),)
    cases = gather(home).cases
    assert cases.weight[~cases.in_gap].tolist() == [1] * (len(episodes) - 1)


def test_a_fragment_counts_for_less_than_the_stay_that_it_is_near():
    visits = [Interval("tea", 0, MINUTE), Interval("tea", 20 * MINUTE, HOUR)]
    fragment, stay = settledness(visits, ACTIVITIES)
    assert fragment < 0.35 < 0.95 < stay


@pytest.mark.parametrize(("hours", "weight"), [(1, 0.1), (8, 1)])
def test_a_snack_within_a_meal_is_its_echo_but_not_within_a_working_day(hours, weight):
    activities = Activity("long", ("fridge",), hours=(0, 9 * HOUR)), Activity("snack", ("fridge",))
    visits = [Interval("long", 0, hours * HOUR), Interval("snack", 10 * MINUTE, 20 * MINUTE)]
    assert settledness(visits, activities) == pytest.approx([1, weight])


def test_a_doubted_visit_passes_its_chance_on():
    a, b, c = (Interval(key, n * HOUR, n * HOUR + 1) for n, key in enumerate("abc"))
    assert list(successions([a, b, c], [1, 0.25, 1])) == [(a, b, 0.25), (a, c, 0.75), (b, c, 0.25)]


@given(
    st.lists(
        st.tuples(st.sampled_from("abc"), st.integers(0, 9000), st.sampled_from([0, 30, 4000])),
        min_size=1,
    )
)
def test_weights_are_chances(rows):
    activities = Activity("a", ("x",), hours=(0, HOUR)), Activity("b", ("x",)), *defined("c")
    visits = visits_of(Interval(key, start, start + length) for key, start, length in rows)
    weights = settledness(visits, activities)
    assert ((weights > 0) & (weights <= 1 + 1e-9)).all()
