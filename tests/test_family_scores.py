"""Floors for the generated family home, untaught. `benchmarks/family.py` has the figures."""

import pytest

from benchmarks.family import VARIANTS, tally, trial
from simulation.family.definitions import DEFINITIONS

WEEKS = 4


@pytest.fixture(scope="module")
def tallies():
    return trial(0, WEEKS, DEFINITIONS)


def test_what_counts_as_a_false_start_and_as_a_restart():
    found = tally([(10, 20), (30, 40), (50, 60)], [(0, 5), (12, 14), (16, 32), (70, 80)])
    assert found._replace(delays=sorted(found.delays)) == (3, [-14, 2], 2, 0, 25)
    assert tally([(10, 20)], [(12, 14), (16, 18)]) == (1, [2], 0, 1, 0)


@pytest.mark.parametrize("activity", DEFINITIONS)
def test_under_one_false_start_a_week_and_most_episodes_found(tallies, activity):
    episodes, delays, false_starts, restarts, _ = tallies[activity]
    assert false_starts + restarts < WEEKS
    assert len(delays) >= 0.8 * episodes > WEEKS


def test_the_sofa_ends_a_viewing_when_the_television_is_left_on(tallies):
    alone = {"watching_tv": VARIANTS["Objects alone"]["watching_tv"]}
    assert (
        trial(0, WEEKS, alone)["watching_tv"].wrongly_on > 1.5 * tallies["watching_tv"].wrongly_on
    )
